#pragma once

#include "platform/file_watch.hpp"
#include "view/level_view.hpp"

namespace wallslide::cli {

/// A LevelView that keeps up with its run, the preset, the shader files and the level's own textures and models.
class LiveView {
 public:
  static Result<LiveView> create(const rules::Run& run, settings::VideoPreset preset,
                                 const std::filesystem::path& resources, render::Warnings& warnings);

  /// The view refers to the run's world, so call this between any change of that and the next frame. `seconds` have
  /// passed since the last call.
  void follow(const rules::Run& run, settings::VideoPreset preset, double seconds, render::Warnings& warnings);

  /// Why the shaders in use are not those of the files, if they are not.
  [[nodiscard]] const Status& shaders() const { return shaders_; }
  [[nodiscard]] view::LevelView& view() { return view_; }

 private:
  LiveView(view::LevelView view, platform::FileWatch shader_watch, settings::VideoPreset preset)
      : view_(std::move(view)), shader_watch_(std::move(shader_watch)), preset_(preset) {}
  void note_shown(const rules::Run& run);

  view::LevelView view_;
  platform::FileWatch shader_watch_;
  platform::FileWatch look_watch_;
  Status shaders_;
  settings::VideoPreset preset_;
  int world_ = 0;  // Run::worlds.
  settings::PlayerSettings player_;
};

}  // namespace wallslide::cli
