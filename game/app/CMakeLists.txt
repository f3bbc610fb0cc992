find_package(Threads REQUIRED)
wallslide_module(PUBLIC wallslide_editor wallslide_replay Threads::Threads)
