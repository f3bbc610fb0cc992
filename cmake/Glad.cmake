# Generates the GL loader, as the library wallslide_glad. --reproducible makes glad use its own copy of the GL
# specification instead of downloading one.
enable_language(C)
find_program(GLAD_PROGRAM glad REQUIRED)

set(glad_folder ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
  COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3,gles2=3.0 --merge
          --extensions GL_KHR_debug,GL_EXT_texture_filter_anisotropic --out-path ${glad_folder} c
  COMMENT "Generating the GL loader"
  VERBATIM)
add_library(wallslide_glad STATIC ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h)
target_include_directories(wallslide_glad SYSTEM PUBLIC ${glad_folder}/include)
