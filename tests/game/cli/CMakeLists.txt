wallslide_tests(program nlohmann_json::nlohmann_json)
add_dependencies(test_cli wallslide)
