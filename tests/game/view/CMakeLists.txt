wallslide_tests(gl wallslide_view)
