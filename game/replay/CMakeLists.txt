wallslide_module(PUBLIC wallslide_sim)
set_source_files_properties(recorder.cpp PROPERTIES COMPILE_DEFINITIONS WALLSLIDE_VERSION="${PROJECT_VERSION}")
