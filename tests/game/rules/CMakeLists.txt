wallslide_tests(plain wallslide_lab)
