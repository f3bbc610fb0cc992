wallslide_tests(gl wallslide_editor)
add_dependencies(test_e2e wallslide)
