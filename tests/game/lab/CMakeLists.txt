find_package(pugixml CONFIG REQUIRED)
wallslide_tests(plain wallslide_lab pugixml::pugixml)
