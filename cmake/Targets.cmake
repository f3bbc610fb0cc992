# The language level, warnings and sanitizers that every target of the project shares.
function(wallslide_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  if(NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    return()
  endif()
  # Fused multiply-adds would make a simulation differ between compilers and processors.
  target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
    -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2 -Wno-missing-field-initializers)
  if(EMSCRIPTEN)  # size_t has 32 bits there, and a count is checked against its limit before it becomes one.
    target_compile_options(${target} PRIVATE -Wno-shorten-64-to-32 -Wno-unused-private-field)
  endif()
  if(WALLSLIDE_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(WALLSLIDE_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    target_compile_options(${target} PRIVATE ${sanitizers} -D_GLIBCXX_ASSERTIONS)
    target_link_options(${target} PUBLIC ${sanitizers})
  endif()
endfunction()

# Makes the library wallslide_<folder> from every source in the calling folder and below it. Its headers are included
# as "<folder>/name.hpp". The arguments go to target_link_libraries. Most of the compiler's time goes into
# headers, so a fast build joins the module's sources into one (a unity build): private names must differ within it.
function(wallslide_module)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH include_root)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  if(EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "/platform/desktop/")
  else()
    list(FILTER sources EXCLUDE REGEX "/platform/browser/")
  endif()
  add_library(wallslide_${folder} STATIC ${sources})
  wallslide_configure(wallslide_${folder})
  target_include_directories(wallslide_${folder} PUBLIC $<BUILD_INTERFACE:${include_root}>)
  target_link_libraries(wallslide_${folder} ${ARGN})
  set_target_properties(wallslide_${folder} PROPERTIES UNITY_BUILD ${WALLSLIDE_FAST_BUILD} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# For a module whose own code is no measurable part of a frame or a load. -O1 compiles it in two thirds of the time.
function(wallslide_optimise_lightly target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()
