# make_assets writes data/textures and data/sounds. The target `assets` runs it. scripts/models writes data/models.
find_package(PkgConfig REQUIRED)
pkg_check_modules(asset_writers REQUIRED IMPORTED_TARGET stb sndfile)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(make_assets ${sources})
wallslide_configure(make_assets)
target_link_libraries(make_assets PRIVATE wallslide_core wallslide_collision PkgConfig::asset_writers)
add_custom_target(assets COMMAND make_assets ${PROJECT_SOURCE_DIR}/data VERBATIM)
