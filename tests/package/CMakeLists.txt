# scripts/check-package runs the example as a project of its own. Here it gets this project's warnings and lint.
add_executable(embed_example ${PROJECT_SOURCE_DIR}/docs/examples/embed/main.cpp)
wallslide_configure(embed_example)
target_link_libraries(embed_example PRIVATE wallslide::collision)
