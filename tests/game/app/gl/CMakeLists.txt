wallslide_tests(gl wallslide_cli)
