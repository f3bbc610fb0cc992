wallslide_tests(program nlohmann_json::nlohmann_json wallslide_assets)
add_dependencies(test_cli wallslide)
