find_package(fmt CONFIG REQUIRED)
find_package(tomlplusplus CONFIG REQUIRED)
wallslide_module(PUBLIC fmt::fmt tomlplusplus::tomlplusplus)
# Built here, so that reading and writing files does not need the platform's windows and sound.
target_sources(wallslide_core PRIVATE ../platform/disk.cpp)
