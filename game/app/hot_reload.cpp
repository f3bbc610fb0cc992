#include "app/hot_reload.hpp"

#include <algorithm>
#include <utility>

#include "view/level_scene.hpp"

namespace wallslide::app {
namespace {

namespace fs = std::filesystem;

constexpr double kSilentLoadSeconds = 0.3;  // A shorter load shows no progress.

std::vector<fs::path> shader_files(const fs::path& folder) {
  std::error_code ignored;
  return {fs::directory_iterator(folder, ignored), fs::directory_iterator()};
}

/// Those that shape a world, beside the level's own file.
std::vector<fs::path> side_files(const rules::World& world) {
  std::vector<fs::path> files = world.level.side_files;
  for (const rules::DefinitionFile& file : world.definitions->files) files.push_back(file.path);
  return files;
}

}  // namespace

void reload_config(Game& game, double seconds) {
  if (!game.config.changed(seconds)) return;
  Settings changed = game.settings;
  const Result<std::string> news = game.config.reload(changed);
  game.set_fault(Fault::config, news ? Status() : news.error());
  if (!news) return;
  game.apply(changed);
  if (!news->empty()) game.announce(*news);
}

LevelLoader::Arrival LevelLoader::update(Game& game, double seconds, double patience) {
  if (std::exchange(watched_world_, game.run.worlds) != game.run.worlds)
    side_watch_ = platform::FileWatch(side_files(game.run.world));
  is_stale_ |= watch_.changed(seconds);
  is_stale_ |= side_watch_.changed(seconds);
  const bool starts = !busy() && (next_ || (is_stale_ && follows_file_ && game.source->replay() == nullptr));
  if (starts) {
    start(game, next_.value_or(game.place), next_ ? Arrival::level : Arrival::edit);
    next_.reset();
    is_stale_ = false;
  }
  std::optional<Result<LoadedLevel>> loaded = job_.take(starts ? patience : 0);
  loading_seconds_ += seconds;
  const std::scoped_lock lock(progress_.mutex);
  game.hud.loading = busy() && loading_seconds_ > kSilentLoadSeconds ? std::optional(progress_.value) : std::nullopt;
  return loaded ? finish(game, *std::move(loaded)) : Arrival::none;
}

void LevelLoader::start(const Game& game, LevelRequest place, Arrival kind) {
  loading_ = place;
  kind_ = kind;
  loading_watch_ = platform::FileWatch({place.file});
  loading_seconds_ = 0;
  progress_.value = {"Loading", 0};
  place.options.on_progress = [this](std::string_view stage, double fraction) {
    const std::scoped_lock lock(progress_.mutex);
    progress_.value = {std::string(stage), fraction};
  };
  job_.start([place = std::move(place), config = game.config.layers()] { return load_level(place, config); });
}

LevelLoader::Arrival LevelLoader::finish(Game& game, Result<LoadedLevel> loaded) {
  if (kind_ == Arrival::edit && !follows_file_) return Arrival::none;
  if (!loaded && kind_ == Arrival::level) game.warn(core::describe(loaded.error()));
  if (loaded || kind_ == Arrival::edit) game.set_fault(Fault::level, loaded ? Status() : loaded.error());
  if (!loaded) return kind_ == Arrival::level ? Arrival::refusal : Arrival::none;
  print_guesses(loading_.file, loaded->world.level);
  print_problems(loading_.file, loaded->world.level);
  adopt_settings(game, *loaded);
  if (kind_ == Arrival::edit) {
    game.run.edit(std::move(loaded->world));
    game.announce("The level has been reloaded");
  } else {
    game.run.restart(std::move(loaded->world));
    game.source = std::make_unique<LiveSource>(game.run);
    game.place = loading_;
    watch_ = loading_watch_;
    follows_file_ = true;
    is_stale_ = false;
  }
  return kind_;
}

Result<LiveView> LiveView::create(Game& game, const fs::path& resources) {
  platform::FileWatch shader_watch(shader_files(resources / "shaders"));
  render::Warnings warnings;
  WS_TRY(view::LevelView view,
         view::LevelView::create(game.run.world, {game.run.settings, game.settings.video}, warnings, resources));
  LiveView live(std::move(view), std::move(shader_watch), game.settings.video.preset);
  live.note_shown(game, warnings);
  return live;
}

void LiveView::note_pace(Game& game, double seconds) {
  constexpr double kSlowFrame = 1.0 / 25;   // Seconds. A menu's 30 frames a second are not slow.
  constexpr double kLongestCounted = 0.25;  // So that one stall, as in a load, decides nothing.
  constexpr double kPatience = 2;
  const settings::VideoSettings& video = game.settings.video;
  const bool is_capped = video.frame_cap > 0 && 1.1 / video.frame_cap > kSlowFrame;
  const bool may_yield =
      video.preset == settings::VideoPreset::automatic && view_.renderer().quality() == render::Quality::high;
  slow_seconds_ =
      may_yield && !is_capped && seconds > kSlowFrame ? slow_seconds_ + std::min(seconds, kLongestCounted) : 0;
  if (slow_seconds_ > kPatience && !std::exchange(is_too_slow_, true))
    game.announce("The picture is plainer now, so that it runs smoothly");
}

void LiveView::follow(Game& game, double seconds) {
  const rules::Run& run = game.run;
  const bool yields = is_too_slow_ && game.settings.video.preset == settings::VideoPreset::automatic;
  const settings::VideoPreset preset = yields ? settings::VideoPreset::fast : game.settings.video.preset;
  if (std::exchange(preset_, preset) != preset || shader_watch_.changed(seconds))
    game.set_fault(Fault::shaders, view_.reload_shaders(preset));
  const settings::PlayerSettings before = std::exchange(player_, run.settings.player);
  const bool roof_moves =
      before != player_ && view::roof_height(run.world.level, before) != view::roof_height(run.world.level, player_);
  if (world_ == run.worlds && !roof_moves && !view_.is_stale() && !look_watch_.changed(seconds)) return;
  if (world_ != run.worlds) {
    view_.automap() = {};
    view_.sparks() = {};
  }
  render::Warnings warnings;
  view_.show(run.world, player_, warnings);
  note_shown(game, warnings);
}

void LiveView::note_shown(Game& game, const render::Warnings& warnings) {
  world_ = game.run.worlds;
  player_ = game.run.settings.player;
  look_watch_ = platform::FileWatch(level::files_of(game.run.world.level.look));
  for (const std::string& warning : warnings) game.warn(warning);
}

}  // namespace wallslide::app
