# Read by find_package(wallslide). It gives the target wallslide::collision.
if(TARGET wallslide::collision)
  return()
endif()

# The project may have its own GLM, and before 0.9.9.8 the target had no namespace.
if(NOT TARGET glm::glm AND NOT TARGET glm)
  include(CMakeFindDependencyMacro)
  find_dependency(glm CONFIG)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/wallslide-targets.cmake)
target_link_libraries(wallslide::collision INTERFACE $<IF:$<TARGET_EXISTS:glm::glm>,glm::glm,glm>)
