find_package(ZLIB REQUIRED)
wallslide_tests(program nlohmann_json::nlohmann_json ZLIB::ZLIB)
add_dependencies(test_bad_input wallslide)
