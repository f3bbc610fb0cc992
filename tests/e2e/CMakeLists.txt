wallslide_tests(gl wallslide_assets)
add_dependencies(test_e2e wallslide)
