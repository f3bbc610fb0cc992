# Links the program for a browser, and lays the static site out in site/.
set(site ${PROJECT_BINARY_DIR}/site)
file(MAKE_DIRECTORY ${site})
set_target_properties(wallslide PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${site})
target_link_options(wallslide PRIVATE -O2 -fwasm-exceptions -lembind -lidbfs.js
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0
  -sEXPORTED_RUNTIME_METHODS=callMain,FS,ENV
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sINITIAL_MEMORY=128MB -sSTACK_SIZE=4MB
  "SHELL:--preload-file \"${PROJECT_SOURCE_DIR}/data@/share/wallslide/data\""
  "SHELL:--preload-file \"${PROJECT_SOURCE_DIR}/shaders@/share/wallslide/shaders\""
  "SHELL:--preload-file \"${font_folder}/font.ttf@/share/wallslide/font/font.ttf\"")
file(GLOB_RECURSE packed CONFIGURE_DEPENDS data/* shaders/*)
set_property(TARGET wallslide APPEND PROPERTY LINK_DEPENDS ${packed})

file(GLOB pages CONFIGURE_DEPENDS web/page/*)
foreach(page IN LISTS pages ITEMS ${PROJECT_SOURCE_DIR}/cmake/wallslide.svg ${notices})
  configure_file(${page} ${site}/ COPYONLY)
endforeach()

# The page shows its progress against these sizes, which a server that compresses does not tell.
add_custom_command(TARGET wallslide POST_BUILD WORKING_DIRECTORY ${site} VERBATIM
                   COMMAND sh -c "echo \"[$(wc -c <wallslide.wasm), $(wc -c <wallslide.data)]\" >sizes.json")
