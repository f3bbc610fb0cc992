wallslide_bench(wallslide_level)

find_package(Jolt CONFIG QUIET PATHS ${PROJECT_SOURCE_DIR}/build/peers)
if(Jolt_FOUND)
  # The library is a Distribution build, and its headers must not see the definitions of any other configuration.
  get_target_property(definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
  string(GENEX_STRIP "${definitions}" definitions)
  set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${definitions};NDEBUG")
  # A target of its own keeps Jolt's -mavx2 away from our side of the comparison.
  add_library(jolt_peer STATIC jolt/jolt_peer.cpp)
  wallslide_configure(jolt_peer)
  target_link_libraries(jolt_peer PRIVATE Jolt::Jolt)
  target_link_libraries(bench_collision PRIVATE jolt_peer)
  target_compile_definitions(bench_collision PRIVATE WALLSLIDE_HAS_JOLT)
endif()
