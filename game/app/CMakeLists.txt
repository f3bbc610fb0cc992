find_package(Threads REQUIRED)
wallslide_module(PUBLIC wallslide_view wallslide_replay Threads::Threads)
