# The embedding example inside a parent that is hard to please. scripts/check-package builds it.
cmake_minimum_required(VERSION 3.22)
project(parent LANGUAGES CXX)

# It has its own GLM, under the old name, and allows no other.
find_path(glm_folder glm/vec3.hpp REQUIRED)
add_library(glm INTERFACE)
target_include_directories(glm INTERFACE ${glm_folder})
set(CMAKE_DISABLE_FIND_PACKAGE_glm ON)

set(example ${PROJECT_SOURCE_DIR}/../../../docs/examples/embed)
add_subdirectory(${example} example)
set_target_properties(embed PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT WALLSLIDE_URL)
  find_package(wallslide REQUIRED)  # An imported target is seen only in the folder that found it.
endif()

# It has headers named like ours, which must neither hide ours nor be hidden by them.
set(own_headers ${PROJECT_BINARY_DIR}/own)
file(CONFIGURE OUTPUT ${own_headers}/collision/mover.hpp CONTENT "struct OwnMover {};\n")
file(CONFIGURE OUTPUT ${own_headers}/core/text.hpp CONTENT "struct OwnText {};\n")
file(CONFIGURE OUTPUT own.cpp CONTENT [[
#include "collision/mover.hpp"
#include "core/text.hpp"
struct Own : OwnMover, OwnText {};
]])
add_library(own INTERFACE)
target_include_directories(own INTERFACE ${own_headers})

# And it links the library into shared ones.
add_library(own_first SHARED ${example}/main.cpp ${PROJECT_BINARY_DIR}/own.cpp)
add_library(own_last SHARED ${example}/main.cpp ${PROJECT_BINARY_DIR}/own.cpp)
target_link_libraries(own_first PRIVATE own wallslide::collision)
target_link_libraries(own_last PRIVATE wallslide::collision own)
