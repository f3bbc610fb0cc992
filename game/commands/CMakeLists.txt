find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
wallslide_module(PUBLIC wallslide_view wallslide_soak wallslide_replay wallslide_compare PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS WALLSLIDE_VERSION="${PROJECT_VERSION}")
