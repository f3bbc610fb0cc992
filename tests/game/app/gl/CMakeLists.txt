wallslide_tests(gl wallslide_app)
