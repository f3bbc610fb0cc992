wallslide_tests(plain wallslide_nav)
