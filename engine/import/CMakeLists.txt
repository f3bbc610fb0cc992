find_package(nlohmann_json CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
wallslide_module(PUBLIC wallslide_level wallslide_assets
                 PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd)
