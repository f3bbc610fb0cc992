find_package(glfw3 3.3 CONFIG REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS EGL)
wallslide_module(PUBLIC wallslide_core wallslide_collision PRIVATE glfw OpenGL::EGL)
