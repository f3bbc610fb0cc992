# Copies the game's one font and its licence into share/wallslide, so that the program never has to search for a font.
find_file(WALLSLIDE_FONT DejaVuSans-Bold.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH DOC "The TrueType font that the game ships"
          PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu TTF dejavu-sans-fonts dejavu truetype fonts)
find_file(WALLSLIDE_FONT_LICENCE NAMES copyright LICENSE REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
          DOC "The licence of that font"
          PATHS /usr/share/doc/fonts-dejavu-core /usr/share/licenses/ttf-dejavu /usr/share/licenses/dejavu-sans-fonts)
set(font_folder ${PROJECT_BINARY_DIR}/share/wallslide/font)
configure_file(${WALLSLIDE_FONT} ${font_folder}/font.ttf COPYONLY)
configure_file(${WALLSLIDE_FONT_LICENCE} ${font_folder}/LICENCE COPYONLY)
