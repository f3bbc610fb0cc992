find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
include(GoogleTest)

# Tests take longer to compile than to run, and the code that they test is optimised anyway.
set(test_optimisation -O0)

add_compile_definitions(WALLSLIDE_DATA_DIR="${PROJECT_SOURCE_DIR}/data")

add_library(test_support STATIC support/support.cpp)
wallslide_configure(test_support)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC wallslide_core GTest::gmock)
target_compile_definitions(test_support PRIVATE
  WALLSLIDE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" WALLSLIDE_PROGRAM="$<TARGET_FILE:wallslide>")

if(WALLSLIDE_FAST_BUILD)
  # A target of its own precompiles the tests' headers, since a test program has definitions that the others lack.
  file(CONFIGURE OUTPUT test_headers.cpp CONTENT "")
  add_library(test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/test_headers.cpp)
  wallslide_configure(test_headers)
  target_compile_options(test_headers PRIVATE ${test_optimisation})
  target_link_libraries(test_headers PRIVATE test_support)
  target_precompile_headers(test_headers PRIVATE <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map>
    <memory> <optional> <span> <string> <unordered_map> <variant> <vector> <fmt/format.h> <glm/geometric.hpp>
    <gmock/gmock.h>)
endif()

add_custom_target(tests_without_gl)

# Makes one test program from every source in the calling folder. LABEL is `plain` for tests that need no GL, which
# also run under the sanitizers, or `gl`. The other arguments are libraries.
function(wallslide_tests label)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
  string(REGEX REPLACE "^(engine|game)/" "" folder ${folder})
  string(REPLACE / _ folder ${folder})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  set(target test_${folder})
  add_executable(${target} ${sources})
  wallslide_configure(${target})
  target_compile_options(${target} PRIVATE ${test_optimisation})
  if(WALLSLIDE_FAST_BUILD)
    target_precompile_headers(${target} REUSE_FROM test_headers)
    target_compile_options(${target} PRIVATE -Wno-error=invalid-pch)  # A misfit only costs time.
  endif()
  target_link_libraries(${target} PRIVATE ${ARGN} test_support GTest::gmock_main)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  if(label STREQUAL "plain")
    add_dependencies(tests_without_gl ${target})
  else()
    set(environment ENVIRONMENT "ASAN_OPTIONS=detect_leaks=0")  # The GL driver leaks when it is unloaded.
  endif()
  gtest_discover_tests(${target} DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES LABELS ${label} TIMEOUT 600 ${environment})
endfunction()

# Makes the program bench_<folder> for scripts/bench. The arguments are libraries.
function(wallslide_bench)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(bench_${folder} ${sources})
  wallslide_configure(bench_${folder})
  target_include_directories(bench_${folder} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(bench_${folder} PRIVATE ${ARGN})
  set_target_properties(bench_${folder} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt engine/*/CMakeLists.txt game/*/CMakeLists.txt
                                 game/*/gl/CMakeLists.txt bench/*/CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
