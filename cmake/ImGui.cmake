# Dear ImGui, as imgui::imgui. Debian's has a pkg-config file, and conda-forge's and vcpkg's have a CMake package.
find_package(imgui CONFIG QUIET)
if(NOT TARGET imgui::imgui)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
  target_include_directories(PkgConfig::imgui INTERFACE ${imgui_INCLUDEDIR}/backends)
  add_library(imgui::imgui ALIAS PkgConfig::imgui)
endif()
