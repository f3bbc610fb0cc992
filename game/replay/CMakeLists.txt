wallslide_module(PUBLIC wallslide_rules)
target_compile_definitions(wallslide_replay PRIVATE WALLSLIDE_VERSION="${PROJECT_VERSION}")
