wallslide_tests(plain wallslide_cli)
