#include "commands/play/live_view.hpp"

#include "view/staging.hpp"

namespace wallslide {
namespace fs = std::filesystem;
namespace {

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

Result<LiveView> LiveView::create(const Run& run, VideoPreset preset, const fs::path& resources, Warnings& warnings) {
  FileWatch shader_watch(shader_files(resources / "shaders"));
  WS_TRY(LevelView view, LevelView::create(run.world, {run.settings, {.preset = preset}}, warnings, resources));
  LiveView live(std::move(view), std::move(shader_watch), preset);
  live.note_shown(run);
  return live;
}

void LiveView::follow(const Run& run, VideoPreset preset, double seconds, Warnings& warnings) {
  if (std::exchange(preset_, preset) != preset || shader_watch_.changed(seconds))
    shaders_ = view_.reload_shaders(preset);
  const PlayerSettings before = std::exchange(player_, run.settings.player);
  const bool roof_moves =
      before != player_ && roof_height(run.world.level, before) != roof_height(run.world.level, player_);
  if (world_ == run.worlds && !roof_moves && !view_.is_stale() && !look_watch_.changed(seconds)) return;
  if (world_ != run.worlds) view_.forget_map();
  note_shown(run);
  view_.show(run.world, player_, warnings);
}

void LiveView::note_shown(const Run& run) {
  world_ = run.worlds;
  player_ = run.settings.player;
  look_watch_ = FileWatch(look_files(run.world.level.look));
}

}  // namespace wallslide
