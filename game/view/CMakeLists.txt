find_package(PkgConfig REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
wallslide_module(PUBLIC wallslide_rules wallslide_render wallslide_platform PRIVATE PkgConfig::imgui ${CMAKE_DL_LIBS})
