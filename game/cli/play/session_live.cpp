// How a PlaySession takes changes while it runs: from saved files, the tuning keys and the panel.
#include <fmt/format.h>

#include <cmath>

#include "cli/console.hpp"
#include "cli/play/session.hpp"
#include "cli/world_input.hpp"
#include "view/tuning_panel.hpp"

namespace wallslide::cli {
namespace fs = std::filesystem;
namespace {

constexpr double kPushStep = 0.05;          // Metres.
constexpr std::size_t kStoredTicks = 1500;  // Of the stored path, each way.

}  // namespace

void PlaySession::follow_files(double seconds) {
  if (setup_.config && setup_.config->changed(seconds)) reload_config();
  const bool side_file_saved = side_watch_.changed(seconds);
  if ((setup_.level_watch.changed(seconds) || side_file_saved) && !setup_.replay) reload_level();
  if (setup_.recorder != nullptr) set_fault(Fault::recording, setup_.recorder->health());
}

void PlaySession::reload_config() {
  Settings changed = settings_;
  const Result<std::string> news = setup_.config->reload(changed);
  set_fault(Fault::config, news ? Status() : news.error());
  if (!news) return;
  apply(changed);
  if (!news->empty()) announce(*news);
}

void PlaySession::reload_level() {
  Result<rules::World> world = read_world(setup_.place.file, setup_.level_arguments, run_.settings);
  set_fault(Fault::level, world ? Status() : world.error());
  if (!world) return;
  run_.edit(*std::move(world));
  side_watch_ = platform::FileWatch(run_.world.level.side_files);
  announce("The level has been reloaded");
}

void PlaySession::set_fault(Fault source, const Status& status) {
  const std::string message = status ? "" : core::describe(status.error());
  if (std::exchange(faults_[source], message) != message && !status) print_warning(message);
}

std::vector<std::string> PlaySession::standing_faults() const {
  std::vector<std::string> messages;
  for (const auto& [source, message] : faults_) {
    if (!message.empty()) messages.push_back(message);
  }
  return messages;
}

void PlaySession::apply(const Settings& changed) {
  settings_ = changed;
  if (!setup_.replay) run_.retune(settings_.sim);
}

void PlaySession::keep_view_current(double seconds) {
  render::Warnings warnings;
  view_->follow(run_, settings_.video.preset, seconds, warnings);
  for (const std::string& warning : warnings) tell(warning);
  set_fault(Fault::shaders, view_->shaders());
}

void PlaySession::use_tuning_keys(const platform::DeviceInput& input) {
  const settings::KeySettings& keys = settings_.keys;
  const bool is_paused = pages_.size() == 1 && pages_.front().page == Page::paused;
  if (!playing() && !is_paused) return;
  if (input.pressed_any(keys.tuning_panel)) {
    tuning_ = is_paused || !tuning_;
    pages_.clear();
  }
  debug_.shown = debug_.shown != input.pressed_any(keys.debug_view);
  const auto presses_of = [&](const core::KeyList& bound) {
    return std::ranges::count_if(input.presses, [&](core::Key key) { return std::ranges::count(bound, key) > 0; });
  };
  const auto steps = static_cast<double>(presses_of(keys.push_more) - presses_of(keys.push_less));
  if (steps == 0 || setup_.replay) return;
  step_setting(*settings::find_setting("collision.push_factor"), steps * kPushStep);
  announce(fmt::format("Push factor {} m", settings_.sim.collision.push_factor));
}

void PlaySession::step_setting(const settings::Setting& setting, double step) {
  Settings changed = settings_;
  const double before = setting.field.get(changed);
  const double stepped = std::clamp(std::round((before + step) * 1000) / 1000, setting.min, setting.max);
  setting.field.set(changed, setting.field.kind == settings::SettingKind::flag ? 1 - before : stepped);
  apply(changed);
}

bool PlaySession::save(const fs::path& file, std::span<const settings::Setting* const> changed) {
  const Result<std::string> news = setup_.config->save(file, changed, settings_);
  if (!news) tell("not saved: " + core::describe(news.error()));
  if (news && !news->empty()) tell(*news);
  return news && news->empty();
}

std::vector<render::DebugLine> PlaySession::lines() {
  std::vector<render::DebugLine> all = debug_.lines(run_);
  if (setup_.replay && (debug_.shown || setup_.replay->difference())) {
    std::vector<Vec3> path;
    for (const replay::RecordedTick& tick : setup_.replay->ticks_around(kStoredTicks))
      path.push_back(tick.end.position);
    view::add_path(all, path, view::palette::kExit);
  }
  return all;
}

/// Between the overlay's begin() and end().
void PlaySession::draw_tools(std::span<const render::DebugLine> lines, view::Rect& room) {
  if (!playing() || hud_.map_open) return;
  if (tuning_) room.max.x -= view::tuning_panel_width(*overlay_);
  debug_.draw(*overlay_, room, run_, lines);
  if (!tuning_) return;
  view::PanelNotes notes{
      setup_.config ? setup_.config->stored() : Settings(), setup_.config ? setup_.config->tuning_file().string() : "",
      fmt::format("[{}] Close   [{}] Debug view\nHold the right mouse button to look about",
                  prompts_.first(settings_.keys.tuning_panel), prompts_.first(settings_.keys.debug_view)),
      setup_.replay.has_value()};
  Settings changed = settings_;
  if (setup_.replay) changed.sim = notes.stored.sim = run_.settings;
  const bool saves = view::draw_tuning_panel(*overlay_, changed, notes);
  const std::vector<const settings::Setting*> unsaved = settings::differing_settings(changed, notes.stored);
  if (setup_.replay) changed.sim = settings_.sim;
  apply(changed);
  if (saves && save(notes.file, unsaved)) announce("Saved into " + notes.file);
}

}  // namespace wallslide::cli
