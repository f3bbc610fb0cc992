#pragma once

#include <tuple>

#include "app/game.hpp"
#include "app/job.hpp"
#include "render/debug_lines.hpp"
#include "view/debug_log.hpp"
#include "view/tuning_panel.hpp"

namespace wallslide::app {

/// The tools over a running game: the tuning panel, the keys for the push factor, and the debug view.
class Tuning {
 public:
  bool panel_open = false;
  view::DebugLog log;

  void use_keys(Game& game, const platform::DeviceInput& input);
  /// Keeps the debug view's list of problems current. A check takes as long as a load, so it waits until it is wanted.
  void check_level(const rules::Run& run, double patience);
  [[nodiscard]] bool busy() const { return check_.running(); }

  /// What the debug view draws in the world, and a replay's stored path.
  [[nodiscard]] std::vector<render::DebugLine> lines(const Game& game) const;
  /// Between the overlay's begin() and end(). `room` loses what is covered. Returns what was done in the panel.
  [[nodiscard]] std::optional<view::PanelEdit> draw(const Game& game, view::Overlay& overlay, view::Rect& room,
                                                    std::span<const render::DebugLine> lines) const;

 private:
  bool debug_shown_ = false;
  std::vector<level::Problem> problems_;
  std::tuple<int, settings::PlayerSettings, settings::SimulationSettings>
      checked_;  // The world and the settings that they are for.
  Job<std::vector<level::Problem>> check_;
};

void apply_panel_edit(Game& game, view::PanelEdit edit);

}  // namespace wallslide::app
