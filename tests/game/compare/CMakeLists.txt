find_package(pugixml CONFIG REQUIRED)
wallslide_tests(plain wallslide_compare pugixml::pugixml)
