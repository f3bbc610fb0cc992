#pragma once

#include <string>
#include <string_view>

#include "settings/table.hpp"
#include "view/overlay.hpp"

// What the panels share, on Dear ImGui. They work between an Overlay's begin() and end().
namespace wallslide::view {

/// Gives ImGui's widgets the game's colours, at a layout_unit().
void set_style(float unit);

/// It wraps, and takes no format string.
void write(std::string_view words, Colour colour);

/// "Push factor" for "push_factor".
[[nodiscard]] std::string title_of(std::string_view name);

/// A slider or buttons, as suits the setting.
void edit_setting(const settings::Setting& setting, Settings& settings);

}  // namespace wallslide::view
