#include "app/tuning.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "rules/level_check.hpp"
#include "view/debug_geometry.hpp"
#include "view/debug_panels.hpp"

namespace wallslide::app {
namespace {

constexpr double kPushStep = 0.05;          // Metres.
constexpr std::size_t kStoredTicks = 1500;  // Of the stored path, each way.

void step_push_factor(Game& game, double steps) {
  game.step_setting(*settings::find_setting("collision.push_factor"), steps * kPushStep);
  const double factor = game.settings.sim.collision.push_factor;
  const bool is_saved = factor == game.config.stored().sim.collision.push_factor;
  game.announce(fmt::format("Push factor {} m{}", factor, is_saved ? "" : ", not saved. Settings can save it"));
}

}  // namespace

void Tuning::use_keys(Game& game, const platform::DeviceInput& input) {
  const settings::KeySettings& keys = game.settings.keys;
  panel_open = panel_open != input.pressed_any(keys.tuning_panel);
  debug_shown_ = debug_shown_ != input.pressed_any(keys.debug_view);
  const auto presses_of = [&](const core::KeyList& bound) {
    return std::ranges::count_if(input.presses, [&](core::Key key) { return std::ranges::count(bound, key) > 0; });
  };
  const auto steps = static_cast<double>(presses_of(keys.push_more) - presses_of(keys.push_less));
  if (steps != 0 && game.source->replay() == nullptr) step_push_factor(game, steps);
}

void Tuning::check_level(const rules::Run& run, double patience) {
  const std::tuple now(run.worlds, run.settings.player, run.settings.simulation);
  const bool starts = debug_shown_ && !busy() && std::exchange(checked_, now) != now;
  if (starts) {
    problems_ = {{.message = "checking the level..."}};
    check_.start(
        [source = rules::GameLevel{run.world.level, run.world.definitions}, settings = run.settings]() mutable {
          settings.monsters.enabled = false;  // They need no map here.
          std::erase_if(source.level.problems, [](const level::Problem& old) { return old.code == "start-in-wall"; });
          return rules::check_level(rules::make_world(std::move(source), settings), settings).problems;
        });
  }
  if (auto found = check_.take(starts ? patience : 0)) problems_ = *std::move(found);
}

std::vector<render::DebugLine> Tuning::lines(const Game& game) const {
  std::vector<render::DebugLine> all;
  if (debug_shown_) all = view::debug_geometry(game.run, log, problems_);
  if (const replay::Replay* replay = game.source->replay();
      replay != nullptr && (debug_shown_ || replay->difference())) {
    std::vector<Vec3> path;
    for (const replay::RecordedTick& tick : replay->ticks_around(kStoredTicks)) path.push_back(tick.end.position);
    view::add_path(all, path, view::palette::kExit);
  }
  return all;
}

std::optional<view::PanelEdit> Tuning::draw(const Game& game, view::Overlay& overlay, view::Rect& room,
                                            std::span<const render::DebugLine> lines) const {
  if (panel_open) room.max.x -= view::tuning_panel_width(overlay);
  if (debug_shown_) view::draw_debug_panels(overlay, room, game.run, log, lines, problems_);
  if (!panel_open) return std::nullopt;
  const settings::KeySettings& keys = game.settings.keys;
  view::PanelNotes notes{game.config.stored(), game.config.tuning_file().string(),
                         fmt::format("[{}] Close   [{}] Debug view\nHold the right mouse button to look about",
                                     game.prompts.first(keys.tuning_panel), game.prompts.first(keys.debug_view)),
                         game.source->replay() != nullptr};
  Settings shown = game.settings;
  if (notes.rules_locked) shown.sim = notes.stored.sim = game.run.settings;
  return view::draw_tuning_panel(overlay, shown, notes);
}

void apply_panel_edit(Game& game, view::PanelEdit edit) {
  Settings stored = game.config.stored();
  if (game.source->replay() != nullptr) edit.settings.sim = stored.sim = game.settings.sim;
  game.apply(edit.settings);
  if (!edit.saves) return;
  const std::filesystem::path file = game.config.tuning_file();
  if (game.save(file, settings::differing_settings(edit.settings, stored)))
    game.announce("Saved into " + file.string());
}

}  // namespace wallslide::app
