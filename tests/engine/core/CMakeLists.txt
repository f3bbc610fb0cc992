wallslide_tests(plain wallslide_core)
