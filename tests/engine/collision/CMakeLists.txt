wallslide_tests(plain wallslide::collision rapidcheck)
