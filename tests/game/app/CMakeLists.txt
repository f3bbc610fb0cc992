wallslide_tests(plain wallslide_app)
