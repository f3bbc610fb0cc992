find_package(PkgConfig REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
wallslide_module(PUBLIC wallslide_view wallslide_import PRIVATE PkgConfig::imgui)
