find_package(ZLIB REQUIRED)
wallslide_tests(plain wallslide_rules ZLIB::ZLIB)
