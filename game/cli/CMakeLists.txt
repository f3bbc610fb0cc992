find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
wallslide_module(PUBLIC wallslide_app wallslide_lab PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(wallslide_cli PRIVATE WALLSLIDE_VERSION="${PROJECT_VERSION}")
