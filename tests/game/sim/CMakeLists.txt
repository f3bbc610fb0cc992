wallslide_tests(plain wallslide_soak)
