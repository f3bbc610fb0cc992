# The libraries for a build with Emscripten, under the names that the modules look for. Those that are headers alone
# are the system's own, linked into a private folder, since /usr/include holds a C library that must not be seen. The
# others are compiled from the Debian sources that scripts/web has unpacked in WALLSLIDE_WEB_SOURCES.
enable_language(C)
set(WALLSLIDE_WEB_SOURCES "" CACHE PATH "A folder with the sources of assimp, imgui, pugixml, libsndfile, zlib and libzstd")
set(sources ${WALLSLIDE_WEB_SOURCES})
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
add_compile_options(-fwasm-exceptions)

# With these, find_package() and pkg_check_modules() leave the targets below as they are.
foreach(package IN ITEMS glm fmt tomlplusplus tl-expected fastfloat assimp nlohmann_json pugixml zlib cli11 imgui pkgconfig
                         threads)
  file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config.cmake)
endforeach()
function(pkg_check_modules)
endfunction()

set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(folder IN ITEMS glm fmt toml++ tl fast_float nlohmann CLI stb utf8cpp)
  file(CREATE_LINK /usr/include/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
set(UTF8CPP_INCLUDE_DIR ${headers}/utf8cpp CACHE PATH "")
set(stb_INCLUDE_DIRS ${headers}/stb)
foreach(target IN ITEMS glm::glm fmt::fmt tomlplusplus::tomlplusplus tl::expected FastFloat::fast_float
                        nlohmann_json::nlohmann_json CLI11::CLI11 Threads::Threads)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${headers})
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

# web_library(NAME ALIAS INCLUDE_FOLDER GLOB...). They are built for size.
function(web_library name alias include)
  list(TRANSFORM ARGN PREPEND ${sources}/)
  file(GLOB files ${ARGN})
  add_library(${name} STATIC ${files})
  add_library(${alias} ALIAS ${name})
  target_include_directories(${name} SYSTEM PUBLIC ${sources}/${include})
  target_compile_options(${name} PRIVATE -w -Os)
endfunction()

web_library(zlib ZLIB::ZLIB zlib zlib/[a-fi-z]*.c)
web_library(zstd PkgConfig::zstd libzstd/lib libzstd/lib/common/*.c libzstd/lib/decompress/*.c)
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM)
web_library(pugixml pugixml::pugixml pugixml/src pugixml/src/pugixml.cpp)
web_library(imgui imgui::imgui imgui imgui/imgui.cpp imgui/imgui_[dtw][rai]*.cpp imgui/backends/imgui_impl_opengl3.cpp)
target_compile_definitions(imgui PRIVATE IMGUI_IMPL_OPENGL_ES3)
target_include_directories(imgui SYSTEM PUBLIC ${sources}/imgui/backends PRIVATE ${headers})

# Assimp's own build wants parts that Debian has taken out, so the importers and the steps in use are named here.
set(importers Obj STL FBX Collada glTF glTF2)
set(steps ValidateDataStructure TriangulateProcess GenFaceNormalsProcess DropFaceNormalsProcess ArmaturePopulate
          ProcessHelper ConvertToLHProcess)
list(TRANSFORM importers REPLACE ".+" "assimp/code/AssetLib/\\0/*.cpp")
list(TRANSFORM steps REPLACE ".+" "assimp/code/PostProcessing/\\0.cpp")
web_library(assimp assimp::assimp assimp/include assimp/code/Common/*.cpp assimp/code/Material/*.cpp ${importers} ${steps}
            zlib/contrib/minizip/ioapi.c zlib/contrib/minizip/unzip.c)
get_target_property(files assimp SOURCES)
list(FILTER files EXCLUDE REGEX "Export|Subdivision|StandardShapes|Bitmap")
set_target_properties(assimp PROPERTIES SOURCES "${files}")
file(READ ${sources}/assimp/code/Common/ImporterRegistry.cpp registry)
file(READ ${sources}/assimp/code/Common/PostStepRegistry.cpp step_registry)
string(REGEX MATCHALL "ASSIMP_BUILD_NO_[A-Z0-9_]+_(IMPORTER|PROCESS)" left_out "${registry}${step_registry}")
list(FILTER left_out EXCLUDE REGEX "NO_(OBJ|STL|FBX|COLLADA|GLTF[12]?|VALIDATEDS|TRIANGULATE|(GEN|DROP)FACENORMALS|ARMATUREPOPULATE)_")
list(REMOVE_DUPLICATES left_out)
target_compile_definitions(assimp PRIVATE ${left_out} ASSIMP_BUILD_NO_EXPORT ASSIMP_BUILD_NO_OWN_ZLIB IOAPI_NO_64
                           RAPIDJSON_HAS_STDSTRING=1 RAPIDJSON_NOMEMBERITERATORCLASS)
set(GIT_COMMIT_HASH 0)
set(ASSIMP_VERSION_MAJOR 5)
set(ASSIMP_VERSION_MINOR 2)
set(ASSIMP_VERSION_PATCH 5)
set(ASSIMP_PACKAGE_VERSION 0)
configure_file(${sources}/assimp/revision.h.in ${headers}/revision.h)
configure_file(${sources}/assimp/include/assimp/config.h.in ${headers}/assimp/config.h)
target_include_directories(assimp SYSTEM PUBLIC ${headers} PRIVATE ${headers}/utf8cpp ${sources}/assimp/code
                           ${sources}/assimp/contrib/rapidjson/include ${sources}/zlib/contrib/minizip)
target_link_libraries(assimp PRIVATE zlib pugixml)
foreach(header IN ITEMS algorithm map memory sstream string vector)
  target_precompile_headers(assimp PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:<${header}$<ANGLE-R>>")
endforeach()

# With no outside codecs, so it reads WAV and AIFF, but not Ogg or FLAC.
foreach(option IN ITEMS BUILD_PROGRAMS BUILD_EXAMPLES BUILD_TESTING ENABLE_EXTERNAL_LIBS ENABLE_MPEG ENABLE_CPACK
                        ENABLE_PACKAGE_CONFIG INSTALL_PKGCONFIG_MODULE INSTALL_MANPAGES)
  set(${option} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${sources}/libsndfile libsndfile EXCLUDE_FROM_ALL)
target_compile_options(sndfile PRIVATE -w -Os)
add_library(sound INTERFACE)
add_library(PkgConfig::sound ALIAS sound)
target_link_libraries(sound INTERFACE sndfile openal)
