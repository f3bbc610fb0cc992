#include "app/project.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "core/disk.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "core/toml_edit.hpp"
#include "level/native_writer.hpp"
#include "platform/folders.hpp"
#include "rules/maze_recipe.hpp"

namespace wallslide::app {
namespace {

namespace fs = std::filesystem;

fs::path whole_path(const fs::path& path) {
  std::error_code ignored;
  return fs::absolute(path, ignored).lexically_normal();
}

fs::path own_folder() { return whole_path(platform::user_levels_folder().value_or(".")); }

bool is_shipped(const fs::path& file) {
  std::error_code ignored;
  return fs::equivalent(file.parent_path(), platform::resource_folder().value_or("") / "data/levels", ignored);
}

Project converted(const Level& level, const fs::path& file, std::shared_ptr<const rules::Definitions> definitions) {
  std::string text = level::native_text(level, file.parent_path(), rules::game_schema(*definitions));
  return {{file}, std::move(text), std::move(definitions)};
}

}  // namespace

fs::path unsaved_folder() {
  const std::optional<fs::path> folder = platform::user_data_folder();
  return folder ? *folder / "unsaved" : fs::path();
}

Result<Project> project_at(const fs::path& file) {
  Project project{{whole_path(file)}, editor::new_room()};
  const auto beside = definitions_with_neighbours({project.file.path});
  WS_TRY(project.definitions, beside ? beside : game_definitions());
  if (std::error_code ignored; !fs::exists(file, ignored)) return project;
  WS_TRY(project.file.on_disk, core::read_file(file));
  project.text = core::decode_text(project.file.on_disk);
  return project;
}

Result<Project> new_project(NewLevel kind) {
  std::vector<fs::path> taken;
  for (const editor::Unsaved& work : editor::list_unsaved(unsaved_folder())) taken.push_back(work.file.path);
  WS_TRY(Project project,
         project_at(editor::free_name(own_folder(), kind == NewLevel::room ? "my-level" : "my-maze", taken)));
  if (kind == NewLevel::room) return project;
  Level maze = rules::generate_maze({.seed = std::random_device()(), .loops = 4, .rooms = 2}, *project.definitions);
  maze.name = "My maze";
  return converted(maze, project.file.path, project.definitions);
}

Result<Project> project_of(const LevelRequest& place, const rules::World& world, bool in_place) {
  if (place.maze > 0)
    return converted(world.level, editor::free_name(own_folder(), fmt::format("maze-{}", place.maze)),
                     world.definitions);
  const fs::path file = whole_path(place.file);
  const std::string stem = file.stem().string();
  if (world.level.format != "native") {
    const fs::path folder = core::may_write(file.parent_path()) ? file.parent_path() : own_folder();
    return converted(world.level, editor::free_name(folder, stem), world.definitions);
  }
  WS_TRY(Project project, project_at(file));
  if (!is_shipped(file) || (in_place && core::may_write(file))) return project;
  project.file = {editor::free_name(own_folder(), stem)};
  WS_TRY(project.text, editor::rehomed(project.text, world.level, file, project.file.path));
  return project;
}

Result<platform::SharedLevel> shared(const Project& project, const Level& level, const Settings& settings) {
  platform::SharedLevel result{project.file.path.filename().string(), project.text, project.text,
                               !level::files_of(level.look).empty()};
  for (const settings::Setting& setting : settings::rule_settings()) {
    const std::string value = settings::value_text(setting, settings);
    const bool is_in_level = std::ranges::count(level.settings, setting.key, &level::LevelSetting::key) > 0;
    if (!is_in_level && value == settings::value_text(setting, Settings())) continue;
    WS_TRY(result.text_with_settings,
           core::with_value(result.text_with_settings,
                            {"settings", std::string(setting.section()), std::string(setting.name())}, value));
  }
  return result;
}

}  // namespace wallslide::app
