find_package(fmt CONFIG REQUIRED)
find_package(tomlplusplus CONFIG REQUIRED)
wallslide_module(PUBLIC fmt::fmt tomlplusplus::tomlplusplus)
