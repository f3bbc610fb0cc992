include(${PROJECT_SOURCE_DIR}/cmake/Glad.cmake)
wallslide_module(PUBLIC wallslide_assets wallslide_platform wallslide_glad)
