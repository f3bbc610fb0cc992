include(${PROJECT_SOURCE_DIR}/cmake/ImGui.cmake)
wallslide_module(PUBLIC wallslide_rules wallslide_render wallslide_platform PRIVATE imgui::imgui ${CMAKE_DL_LIBS})
