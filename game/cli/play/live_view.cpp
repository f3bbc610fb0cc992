#include "cli/play/live_view.hpp"

#include "view/level_scene.hpp"

namespace wallslide::cli {
namespace fs = std::filesystem;
namespace {

std::vector<fs::path> shader_files(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) files.push_back(entry);
  return files;
}

std::vector<fs::path> look_files(const level::Look& look) {
  std::vector<fs::path> files;
  for (const auto& [key, member] : level::kTextureSlots) files.push_back(look.textures.*member);
  for (const level::LevelModel& model : look.models) files.push_back(model.file);
  std::ranges::sort(files);
  files.erase(std::unique(files.begin(), files.end()), files.end());
  return files;
}

}  // namespace

Result<LiveView> LiveView::create(const rules::Run& run, settings::VideoPreset preset, const fs::path& resources,
                                  render::Warnings& warnings) {
  platform::FileWatch shader_watch(shader_files(resources / "shaders"));
  WS_TRY(view::LevelView view,
         view::LevelView::create(run.world, {run.settings, {.preset = preset}}, warnings, resources));
  LiveView live(std::move(view), std::move(shader_watch), preset);
  live.note_shown(run);
  return live;
}

void LiveView::follow(const rules::Run& run, settings::VideoPreset preset, double seconds, render::Warnings& warnings) {
  if (std::exchange(preset_, preset) != preset || shader_watch_.changed(seconds))
    shaders_ = view_.reload_shaders(preset);
  const settings::PlayerSettings before = std::exchange(player_, run.settings.player);
  const bool roof_moves =
      before != player_ && view::roof_height(run.world.level, before) != view::roof_height(run.world.level, player_);
  if (world_ == run.worlds && !roof_moves && !view_.is_stale() && !look_watch_.changed(seconds)) return;
  if (world_ != run.worlds) view_.forget_map();
  note_shown(run);
  view_.show(run.world, player_, warnings);
}

void LiveView::note_shown(const rules::Run& run) {
  world_ = run.worlds;
  player_ = run.settings.player;
  look_watch_ = platform::FileWatch(look_files(run.world.level.look));
}

}  // namespace wallslide::cli
