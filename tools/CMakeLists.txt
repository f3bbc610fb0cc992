# Programs that make the files under data/.
