#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "settings/table.hpp"
#include "view/overlay.hpp"

// What the panels share, on Dear ImGui. They work between an Overlay's begin() and end().
namespace wallslide::view {

/// A window that fills `rect`, in the small type.
void panel(const Overlay& overlay, const char* name, const Rect& rect, const std::function<void()>& content);

/// One that stands out while it is chosen. With no width it fits its label, which may be any text.
bool button(const std::string& label, bool is_chosen, float width = 0);

/// It wraps, and takes no format string.
void write(std::string_view words, Colour colour);

/// "Push factor" for "push_factor".
[[nodiscard]] std::string title_of(std::string_view name);

/// A slider or buttons, as suits the setting.
void edit_setting(const settings::Setting& setting, Settings& settings);

/// In this frame, as the panels see it.
[[nodiscard]] bool pressed_escape();

}  // namespace wallslide::view
