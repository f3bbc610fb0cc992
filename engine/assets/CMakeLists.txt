find_package(assimp CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED stb)
wallslide_module(PUBLIC wallslide_core wallslide_collision
                 PRIVATE assimp::assimp nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB)
target_include_directories(wallslide_assets SYSTEM PRIVATE ${stb_INCLUDE_DIRS})
# stb's code is not ours to mend: it shifts signed values and copies empty ranges from null.
set_source_files_properties(stb.cpp PROPERTIES COMPILE_OPTIONS "-w;-fno-sanitize=undefined"
                                               SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
