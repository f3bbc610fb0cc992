#pragma once

#include "platform/file_watch.hpp"
#include "view/level_view.hpp"

namespace wallslide {

/// A LevelView that keeps up with its run, the preset, the shader files and the level's own textures and models.
class LiveView {
 public:
  static Result<LiveView> create(const Run& run, VideoPreset preset, const std::filesystem::path& resources,
                                 Warnings& warnings);

  /// The view refers to the run's world, so call this between any change of that and the next frame. `seconds` have
  /// passed since the last call.
  void follow(const Run& run, VideoPreset preset, double seconds, Warnings& warnings);

  /// Why the shaders in use are not those of the files, if they are not.
  [[nodiscard]] const Status& shaders() const { return shaders_; }
  [[nodiscard]] LevelView& view() { return view_; }

 private:
  LiveView(LevelView view, FileWatch shader_watch, VideoPreset preset)
      : view_(std::move(view)), shader_watch_(std::move(shader_watch)), preset_(preset) {}
  void note_shown(const Run& run);

  LevelView view_;
  FileWatch shader_watch_;
  FileWatch look_watch_;
  Status shaders_;
  VideoPreset preset_;
  int world_ = 0;  // Run::worlds.
  PlayerSettings player_;
};

}  // namespace wallslide
