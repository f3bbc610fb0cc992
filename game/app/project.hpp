#pragma once

#include "app/loading.hpp"
#include "editor/level_file.hpp"
#include "platform/window.hpp"

// What the editor is opened on, and where that will be saved. An import, a generated maze and a shipped level are
// never written over: each becomes a new native file.
namespace wallslide::app {

struct Project {
  editor::LevelFile file;
  std::string text;
  std::shared_ptr<const rules::Definitions> definitions = {};
};

/// Where work that is not saved outlasts a crash. Empty if the user has no home.
[[nodiscard]] std::filesystem::path unsaved_folder();

/// A native level, or one room if there is no such file yet.
Result<Project> project_at(const std::filesystem::path& file);

enum class NewLevel { room, maze };
/// Among the user's own levels.
Result<Project> new_project(NewLevel kind);

/// The level that is being played. `in_place` lets a shipped level be changed where it is, if it can be written.
Result<Project> project_of(const LevelRequest& place, const rules::World& world, bool in_place = false);

/// For a download or a link. `settings` are those in force.
Result<platform::SharedLevel> shared(const Project& project, const Level& level, const Settings& settings);

}  // namespace wallslide::app
