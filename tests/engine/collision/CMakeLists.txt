wallslide_tests(plain wallslide_core wallslide::collision rapidcheck)
