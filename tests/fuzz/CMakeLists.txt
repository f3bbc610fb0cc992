set(parsers wallslide_import wallslide_settings wallslide_replay)
wallslide_tests(plain ${parsers})

option(WALLSLIDE_FUZZ "Build fuzz_parsers, which needs clang; the preset `fuzz` sets this" OFF)
if(WALLSLIDE_FUZZ)
  # Tracing each comparison takes two thirds of the time in loops over pixels and cells. Words are still traced, by memcmp.
  target_compile_options(wallslide_import PRIVATE -fno-sanitize-coverage=trace-cmp)
  add_executable(fuzz_parsers targets.cpp)
  wallslide_configure(fuzz_parsers)
  target_include_directories(fuzz_parsers PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(fuzz_parsers PRIVATE ${parsers} -fsanitize=fuzzer)
  set_target_properties(fuzz_parsers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endif()
