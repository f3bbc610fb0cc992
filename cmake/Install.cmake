# What `cmake --install` copies, beside the collision library itself, and how CPack wraps it.
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/wallslide)
write_basic_package_version_file(wallslide-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT wallslide NAMESPACE wallslide:: FILE wallslide-targets.cmake DESTINATION ${config_folder})
install(FILES cmake/wallslide-config.cmake ${PROJECT_BINARY_DIR}/wallslide-config-version.cmake
        DESTINATION ${config_folder})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)  # The name that Debian looks for.
if(NOT WALLSLIDE_GAME)
  return()
endif()

# The program looks for ../share/wallslide, so these two do not follow CMAKE_INSTALL_BINDIR and DATADIR.
install(TARGETS wallslide DESTINATION bin)
install(DIRECTORY data shaders ${font_folder} DESTINATION share/wallslide)
install(FILES cmake/wallslide.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES cmake/wallslide.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES README.md ${notices} DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

# install_link(FOLDER NAME TARGET), with both paths from the prefix.
function(install_link folder name target)
  cmake_path(RELATIVE_PATH target BASE_DIRECTORY ${folder})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/links)
  file(CREATE_LINK ${target} ${PROJECT_BINARY_DIR}/links/${name} SYMBOLIC)
  install(FILES ${PROJECT_BINARY_DIR}/links/${name} DESTINATION ${folder})
endfunction()
install_link(games wallslide bin/wallslide)  # Where Debian looks for a game.
if(NOT IS_ABSOLUTE ${CMAKE_INSTALL_DOCDIR})  # So that the manual's paths hold from its own folder, as in a checkout.
  install_link(${CMAKE_INSTALL_DOCDIR} data share/wallslide/data)
  install_link(${CMAKE_INSTALL_DOCDIR} shaders share/wallslide/shaders)
  install_link(${CMAKE_INSTALL_DOCDIR} LICENSE ${CMAKE_INSTALL_DOCDIR}/copyright)
endif()

function(install_gzipped file folder)
  cmake_path(GET file FILENAME name)
  execute_process(COMMAND gzip -9 --no-name --stdout ${file} OUTPUT_FILE ${PROJECT_BINARY_DIR}/${name}.gz COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.gz DESTINATION ${folder})
endfunction()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cmake/wallslide.6)
install_gzipped(${PROJECT_SOURCE_DIR}/cmake/wallslide.6 ${CMAKE_INSTALL_MANDIR}/man6)
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(CPACK_GENERATOR TGZ)
find_program(SHLIBDEPS_PROGRAM dpkg-shlibdeps)
if(SHLIBDEPS_PROGRAM)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
string(TOLOWER wallslide-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_CONTACT "The Wallslide developers <no-address@wallslide.invalid>" CACHE STRING
    "The maintainer that the .deb names")
# Debian wants a changelog, if only of one entry.
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${PROJECT_BINARY_DIR}/debian/changelog "wallslide (${PROJECT_VERSION}) unstable; urgency=medium\n\n"
     "  * Wallslide ${PROJECT_VERSION}, as README.md describes it.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
install_gzipped(${PROJECT_BINARY_DIR}/debian/changelog ${CMAKE_INSTALL_DOCDIR})
set(CPACK_PACKAGE_DESCRIPTION "It has a campaign and an endless mode, and opens mazes from text, images, Tiled
maps and 3D models. Its collision library is included, for use from CMake.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# Whatever the umask of the build.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libglx-mesa0, libegl-mesa0, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libglm-dev)
include(CPack)
