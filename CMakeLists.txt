cmake_minimum_required(VERSION 3.22)
project(wallslide VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "A first-person maze game in which nobody slips through a wall or sticks to one")

option(WALLSLIDE_GAME "Build the game; OFF builds only the collision library" ${PROJECT_IS_TOP_LEVEL})
option(WALLSLIDE_TESTS "Build the tests, the benchmarks and the asset generator" ${WALLSLIDE_GAME})
option(WALLSLIDE_INSTALL "Add the rules for cmake --install" ${PROJECT_IS_TOP_LEVEL})
option(WALLSLIDE_WERROR "Treat compiler warnings as errors" OFF)
option(WALLSLIDE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(WALLSLIDE_FAST_BUILD "Unity builds and precompiled headers: faster, but they hide a missing #include" ON)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
  endif()
endif()

if(WALLSLIDE_INSTALL)
  include(GNUInstallDirs)
endif()

include(cmake/Targets.cmake)
if(EMSCRIPTEN)
  include(cmake/WebLibraries.cmake)
endif()
add_subdirectory(engine/collision)

if(WALLSLIDE_GAME)
  foreach(folder IN ITEMS engine/core engine/assets engine/platform engine/level engine/import engine/render engine/nav
                          game/settings game/rules game/replay game/lab game/view game/editor game/app game/cli)
    add_subdirectory(${folder})
  endforeach()

  add_executable(wallslide game/main.cpp)
  wallslide_configure(wallslide)
  target_link_libraries(wallslide PRIVATE wallslide_cli)

  # The program looks for share/wallslide near itself, so no path is compiled in.
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/wallslide)
  foreach(folder IN ITEMS data shaders)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/wallslide/${folder} SYMBOLIC)
  endforeach()
  include(cmake/Font.cmake)
  include(cmake/Notices.cmake)
  if(EMSCRIPTEN)
    include(cmake/Web.cmake)
  endif()
endif()

if(WALLSLIDE_GAME AND WALLSLIDE_TESTS)
  enable_testing()
  add_subdirectory(docs/examples/minimal_maze)
  add_subdirectory(tools)
  add_subdirectory(tests)
endif()

if(WALLSLIDE_INSTALL)
  include(cmake/Install.cmake)
endif()
