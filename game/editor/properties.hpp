#pragma once

#include "editor/bench.hpp"

// The right-hand panel's two forms, as Dear ImGui widgets in the window that is open.
namespace wallslide::editor {

/// The selected thing's properties, and buttons to turn, copy, link and delete it.
void draw_selection(Bench& bench, const Situation& situation, Requests& requests);

/// The level's name, hint, theme and settings.
void draw_level_form(Bench& bench, const Situation& situation, Requests& requests);

}  // namespace wallslide::editor
