# Part of Wallslide's own build, since only the collision library is installed. It links nothing of game/.
add_executable(minimal_maze main.cpp)
wallslide_configure(minimal_maze)
target_link_libraries(minimal_maze PRIVATE wallslide_import wallslide_render)
set_target_properties(minimal_maze PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})  # Beside share/.
