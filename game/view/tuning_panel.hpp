#pragma once

#include <string>

#include "settings/settings.hpp"
#include "view/overlay.hpp"

namespace wallslide::view {

/// What the panel shows beside the settings in force.
struct PanelNotes {
  Settings stored;            // As the config has them.
  std::string file;           // That Save writes to; empty if there is none.
  std::string keys;           // How to close it and to look about.
  bool rules_locked = false;  // As in a replay.
};

/// What the user did in the panel.
struct PanelEdit {
  Settings settings;
  bool saves = false;
};

/// In pixels.
[[nodiscard]] float tuning_panel_width(const Overlay& overlay);

/// Every setting of the table, at the right of the frame, for the mouse to change. Call it between the overlay's
/// begin() and end().
[[nodiscard]] PanelEdit draw_tuning_panel(Overlay& overlay, Settings settings, const PanelNotes& notes);

}  // namespace wallslide::view
