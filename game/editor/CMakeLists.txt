include(${PROJECT_SOURCE_DIR}/cmake/ImGui.cmake)
wallslide_module(PUBLIC wallslide_view wallslide_import PRIVATE imgui::imgui)
wallslide_optimise_lightly(wallslide_editor)
