if(NOT TARGET glm::glm)
  find_package(glm CONFIG REQUIRED)
endif()
wallslide_module(PUBLIC glm::glm)
add_library(wallslide::collision ALIAS wallslide_collision)

# The name by which other projects include the library.
file(GENERATE OUTPUT include/wallslide/collision.hpp CONTENT "#pragma once\n\n#include \"collision/mover.hpp\"\n")
target_include_directories(wallslide_collision INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include>)
