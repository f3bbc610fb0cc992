// How a PlaySession follows its files, and its tuning panel and debug view.
#include <fmt/format.h>

#include <cmath>

#include "commands/check_report.hpp"
#include "commands/console.hpp"
#include "commands/play/session.hpp"
#include "commands/world_input.hpp"
#include "view/debug_panels.hpp"
#include "view/staging.hpp"
#include "view/tuning_panel.hpp"

namespace wallslide {
namespace fs = std::filesystem;
namespace {

constexpr double kPushStep = 0.05;          // Metres.
constexpr std::size_t kStoredTicks = 1500;  // Of the stored path, each way.

std::vector<fs::path> shader_files(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) files.push_back(entry);
  return files;
}

std::vector<fs::path> look_files(const Look& look) {
  std::vector<fs::path> files;
  for (const auto& [key, member] : kTextureSlots) files.push_back(look.textures.*member);
  for (const LevelModel& model : look.models) files.push_back(model.file);
  std::ranges::sort(files);
  files.erase(std::unique(files.begin(), files.end()), files.end());
  return files;
}

}  // namespace

void PlaySession::watch_shaders() { shader_watch_ = FileWatch(shader_files(setup_.resources / "shaders")); }

void PlaySession::follow_files(double seconds) {
  if (setup_.config && setup_.config->changed(seconds)) reload_config();
  if (setup_.level_watch.changed(seconds) && !setup_.replay) reload_level();
  if (shader_watch_.changed(seconds)) set_fault(Fault::shaders, view_->reload_shaders(settings_.video.preset));
  if (look_watch_.changed(seconds)) show_level();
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
  Result<World> world = read_world(setup_.place.file, setup_.level_arguments, run_.settings);
  set_fault(Fault::level, world ? Status() : world.error());
  if (!world) return;
  run_.edit(*std::move(world));
  announce("The level has been reloaded");
}

void PlaySession::set_fault(Fault source, const Status& status) {
  const std::string message = status ? "" : describe(status.error());
  if (std::exchange(faults_[source], message) != message && !status) print_warning(message);
  hud_.faults.clear();
  for (const auto& [from, text] : faults_) {
    if (!text.empty()) hud_.faults.push_back(text);
  }
}

void PlaySession::apply(const Settings& changed) {
  const bool new_preset = changed.video.preset != settings_.video.preset;
  settings_ = changed;
  if (!setup_.replay) run_.retune(settings_.sim);
  if (new_preset) set_fault(Fault::shaders, view_->reload_shaders(settings_.video.preset));
}

/// The view refers to the run's world, and its ceiling is as high as the player needs.
void PlaySession::keep_view_current() {
  const PlayerSettings before = std::exchange(shown_player_, run_.settings.player);
  const Level& level = run_.world.level;
  if (before != shown_player_) problems_.reset();
  if (shown_world_ != run_.worlds || view_->is_stale() ||
      (before != shown_player_ && roof_height(level, before) != roof_height(level, shown_player_))) {
    show_level();
  }
}

void PlaySession::show_level() {
  Warnings warnings;
  view_->show(run_.world, run_.settings.player, warnings);
  if (shown_world_ != run_.worlds) view_->forget_map();
  note_shown_level(warnings);
}

void PlaySession::note_shown_level(const Warnings& warnings) {
  shown_world_ = run_.worlds;
  shown_player_ = run_.settings.player;
  look_watch_ = FileWatch(look_files(run_.world.level.look));
  problems_.reset();
  for (const std::string& warning : warnings) tell(warning);
}

void PlaySession::use_tuning_keys(const Input& input) {
  const KeySettings& keys = settings_.keys;
  const bool is_paused = pages_.size() == 1 && pages_.front().page == Page::paused;
  if (!playing() && !is_paused) return;
  if (input.pressed_any(keys.tuning_panel)) {
    tuning_ = is_paused || !tuning_;
    pages_.clear();
  }
  debugging_ = debugging_ != input.pressed_any(keys.debug_view);
  const auto presses_of = [&](const KeyList& bound) {
    return std::ranges::count_if(input.presses, [&](Key key) { return std::ranges::count(bound, key) > 0; });
  };
  const auto steps = static_cast<double>(presses_of(keys.push_more) - presses_of(keys.push_less));
  if (steps == 0 || setup_.replay) return;
  step_setting(*find_setting("collision.push_factor"), steps * kPushStep);
  announce(fmt::format("Push factor {} m", settings_.sim.collision.push_factor));
}

void PlaySession::step_setting(const Setting& setting, double step) {
  Settings changed = settings_;
  const double before = setting.field.get(changed);
  const double stepped = std::clamp(std::round((before + step) * 1000) / 1000, setting.min, setting.max);
  setting.field.set(changed, setting.field.kind == SettingKind::flag ? 1 - before : stepped);
  apply(changed);
}

bool PlaySession::save(const fs::path& file, std::span<const Setting* const> changed) {
  const Result<std::string> news = setup_.config->save(file, changed, settings_);
  if (!news) tell("not saved: " + describe(news.error()));
  if (news && !news->empty()) tell(*news);
  return news && news->empty();
}

std::vector<Stroke> PlaySession::strokes() {
  std::vector<Stroke> all;
  if (debugging_) {
    if (!problems_) problems_ = check_level(run_.world, run_.settings).problems;
    all = debug_strokes(run_, log_, *problems_);
  }
  if (setup_.replay && (debugging_ || setup_.replay->difference())) {
    std::vector<Vec3> path;
    for (const RecordedTick& tick : setup_.replay->ticks_around(kStoredTicks)) path.push_back(tick.end.position);
    add_path(all, path, ink::kExit);
  }
  return all;
}

/// Between the overlay's begin() and end().
void PlaySession::draw_tools(std::span<const Stroke> strokes) {
  if (!playing() || hud_.map_open) return;
  if (debugging_) draw_debug_panels(*overlay_, run_, log_, strokes, *problems_);
  if (!tuning_) return;
  PanelNotes notes{setup_.config ? setup_.config->stored() : Settings(),
                   setup_.config ? setup_.config->tuning_file().string() : "",
                   fmt::format("[{}] Close   [{}] Debug view\nHold the right mouse button to look about",
                               prompts_.first(settings_.keys.tuning_panel), prompts_.first(settings_.keys.debug_view)),
                   setup_.replay.has_value()};
  Settings changed = settings_;
  if (setup_.replay) changed.sim = notes.stored.sim = run_.settings;
  const bool saves = draw_tuning_panel(*overlay_, changed, notes);
  const std::vector<const Setting*> unsaved = differing_settings(changed, notes.stored);
  if (setup_.replay) changed.sim = settings_.sim;
  apply(changed);
  if (saves && save(notes.file, unsaved)) announce("Saved into " + notes.file);
}

}  // namespace wallslide
