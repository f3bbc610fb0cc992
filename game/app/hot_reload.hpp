#pragma once

#include <mutex>

#include "app/game.hpp"
#include "app/job.hpp"
#include "view/level_view.hpp"

// Keeping a running game up with its files: the config, the level, definitions, shaders, textures and models.
namespace wallslide::app {

void reload_config(Game& game, double seconds);

/// Loads levels on another thread while the game goes on: a new one when asked, and the present one when it is saved.
class LevelLoader {
 public:
  enum class Arrival { none, edit, level, refusal };

  /// `watch` is of the present level's file. It was begun before that was read, so that no save is missed.
  explicit LevelLoader(platform::FileWatch watch) : watch_(std::move(watch)) {}

  /// A file that does not load leaves the game as it was.
  void travel(LevelRequest place) { next_ = std::move(place); }
  /// The editor has taken the level over, and watches its file. It lasts until the next travel().
  void let_go() { follows_file_ = false; }
  /// One frame. It waits at most `patience` seconds for a load, and says what it has put into the game.
  Arrival update(Game& game, double seconds, double patience);
  [[nodiscard]] bool busy() const { return job_.running(); }
  [[nodiscard]] const LevelRequest& last_request() const { return loading_; }

 private:
  struct Progress {
    std::mutex mutex;
    view::LoadProgress value;
  };

  void start(const Game& game, LevelRequest place, Arrival kind);
  Arrival finish(Game& game, Result<LoadedLevel> loaded);

  platform::FileWatch watch_;
  platform::FileWatch side_watch_;
  int watched_world_ = 0;
  bool is_stale_ = false;
  bool follows_file_ = true;
  std::optional<LevelRequest> next_;

  LevelRequest loading_;
  Arrival kind_ = Arrival::none;
  platform::FileWatch loading_watch_;
  double loading_seconds_ = 0;
  Progress progress_;
  Job<Result<LoadedLevel>> job_;
};

/// A LevelView that keeps up with its run, the preset, the shader files and the level's own textures and models.
class LiveView {
 public:
  static Result<LiveView> create(Game& game, const std::filesystem::path& resources);

  /// The view refers to the run's world, so call this between any change of that and the next frame.
  void follow(Game& game, double seconds);
  /// With the preset left to the game, it gives up `high` where that runs slowly.
  void note_pace(Game& game, double seconds);
  [[nodiscard]] view::LevelView& view() { return view_; }

 private:
  LiveView(view::LevelView view, platform::FileWatch shader_watch, settings::VideoPreset preset)
      : view_(std::move(view)), shader_watch_(std::move(shader_watch)), preset_(preset) {}
  void note_shown(Game& game, const render::Warnings& warnings);

  view::LevelView view_;
  platform::FileWatch shader_watch_;
  platform::FileWatch look_watch_;
  settings::VideoPreset preset_;
  int world_ = 0;  // Run::worlds.
  double slow_seconds_ = 0;
  bool is_too_slow_ = false;
  settings::PlayerSettings player_;
};

}  // namespace wallslide::app
