wallslide_bench(wallslide_view)
target_compile_definitions(bench_render PRIVATE QUAD_SHADERS="${CMAKE_CURRENT_SOURCE_DIR}")
