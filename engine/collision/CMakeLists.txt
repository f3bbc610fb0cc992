# A parent project may have its own GLM, and before 0.9.9.8 the target had no namespace.
if(NOT TARGET glm::glm AND NOT TARGET glm)
  find_package(glm CONFIG REQUIRED)
endif()
set(glm_target $<IF:$<TARGET_EXISTS:glm::glm>,glm::glm,glm>)
wallslide_module(PUBLIC $<BUILD_INTERFACE:${glm_target}>)
add_library(wallslide::collision ALIAS wallslide_collision)

# It can be linked into a shared library, and its functions are still inlined into each other.
set_target_properties(wallslide_collision PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME collision)
target_compile_options(wallslide_collision PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-semantic-interposition>)

# Users of the library see only wallslide/, laid out as it is installed, so that engine/ cannot hide their own headers.
set(include_folder ${CMAKE_CURRENT_BINARY_DIR}/include)
set_target_properties(wallslide_collision PROPERTIES INTERFACE_INCLUDE_DIRECTORIES $<BUILD_INTERFACE:${include_folder}>)
configure_file(collision.hpp ${include_folder}/wallslide/collision.hpp COPYONLY)
set(headers aabb.hpp body_memory.hpp box_world.hpp mover.hpp released.hpp response.hpp)
foreach(header IN LISTS headers)
  file(CONFIGURE OUTPUT ${include_folder}/wallslide/collision/${header}
       CONTENT "#include \"@CMAKE_CURRENT_SOURCE_DIR@/@header@\"\n" @ONLY)
endforeach()

if(WALLSLIDE_INSTALL)
  target_compile_definitions(wallslide_collision INTERFACE $<INSTALL_INTERFACE:WALLSLIDE_PREBUILT>)
  install(TARGETS wallslide_collision EXPORT wallslide INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(FILES collision.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/wallslide)
  install(FILES ${headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/wallslide/collision)
endif()
