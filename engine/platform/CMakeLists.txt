find_package(glfw3 3.3 CONFIG REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS EGL)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sound REQUIRED IMPORTED_TARGET openal sndfile)
wallslide_module(PUBLIC wallslide_core wallslide_collision PRIVATE glfw OpenGL::EGL PkgConfig::sound)
set_source_files_properties(disk.cpp PROPERTIES HEADER_FILE_ONLY ON)  # It is built as part of core.
