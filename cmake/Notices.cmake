# Gathers the licences of the libraries that are compiled into the program, in the file that `notices` names.
# Debian's `copyright` files have them. On another system, give the packages' own file with -DWALLSLIDE_NOTICES.
set(WALLSLIDE_NOTICES "" CACHE FILEPATH "The notices of the libraries compiled in, if they are not Debian's")
set(notices ${PROJECT_BINARY_DIR}/THIRD-PARTY-NOTICES.txt)

function(write_notices)
  set(files)
  foreach(package IN ITEMS libglm-dev libstb-dev libimgui-dev libcli11-dev nlohmann-json3-dev libutfcpp-dev
                           libexpected-dev libfast-float-dev libfmt-dev libtomlplusplus-dev python3-glad fonts-dejavu-core)
    list(APPEND files "${package}=/usr/share/doc/${package}/copyright")
  endforeach()
  if(EMSCRIPTEN)
    foreach(library IN ITEMS assimp pugixml libsndfile zlib libzstd)
      list(APPEND files "${library}=${WALLSLIDE_WEB_SOURCES}/${library}/debian/copyright")
    endforeach()
    list(APPEND files "emscripten=${EMSCRIPTEN_ROOT_PATH}/LICENSE" "musl=${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT"
                      "libc++=${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT"
                      "the LGPL, for libsndfile=/usr/share/common-licenses/LGPL-2.1" "Wallslide=${PROJECT_SOURCE_DIR}/LICENSE")
  endif()
  if(WALLSLIDE_NOTICES)
    set(files "the libraries=${WALLSLIDE_NOTICES}")
  endif()

  set(text "Wallslide holds parts of these libraries, under these terms.\n")
  foreach(entry IN LISTS files)
    string(REGEX MATCH "^([^=]+)=(.*)" entry "${entry}")
    set(terms "Its notice was not found when this was built.\n")
    if(EXISTS ${CMAKE_MATCH_2})
      file(READ ${CMAKE_MATCH_2} terms)
    endif()
    string(APPEND text "\n======== ${CMAKE_MATCH_1} ========\n\n${terms}")
  endforeach()
  file(WRITE ${notices} "${text}")
endfunction()
write_notices()
