#include "cli/play/campaign.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "import/load.hpp"
#include "rules/maze_recipe.hpp"
#include "view/theme.hpp"

namespace wallslide::cli {
namespace fs = std::filesystem;

const CampaignLevel* Campaign::find(const Destination& place) const {
  std::error_code ignored;
  const auto found = std::ranges::find_if(
      levels, [&](const CampaignLevel& level) { return equivalent(level.file, place.file, ignored); });
  return found == levels.end() ? nullptr : &*found;
}

std::optional<double> Campaign::best_time(const CampaignLevel& level) const {
  const auto found = progress.best_times.find(level.file.stem().string());
  return found == progress.best_times.end() ? std::nullopt : std::optional(found->second);
}

Destination Campaign::unfinished() const {
  for (const CampaignLevel& level : levels) {
    if (level.in_order && !best_time(level)) return {level.file};
  }
  return {.maze = progress.mazes + 1};
}

std::optional<Destination> Campaign::after(const Destination& place) const {
  if (place.maze > 0) return Destination{.maze = place.maze + 1};
  const CampaignLevel* level = find(place);
  if (level == nullptr || !level->in_order) return std::nullopt;
  if (level != &levels.back() && level[1].in_order) return Destination{level[1].file};
  return Destination{.maze = progress.mazes + 1};
}

bool Campaign::finish(const Destination& place, double seconds) {
  const CampaignLevel* level = find(place);
  if (level != nullptr) progress.merge({.best_times = {{level->file.stem().string(), seconds}}});
  progress.merge({.mazes = std::min(place.maze, kMostMazes)});
  return level != nullptr || place.maze > 0;
}

Result<std::vector<CampaignLevel>> list_levels(const fs::path& folder) {
  std::vector<CampaignLevel> levels;
  std::error_code code;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, code)) {
    if (entry.path().extension() != ".toml") continue;
    const std::string stem = entry.path().stem().string();
    const Result<Level> level = importer::load_level(entry.path());  // One that is broken says why when it is chosen.
    levels.push_back(
        {entry.path(), level && !level->name.empty() ? level->name : stem, stem[0] >= '0' && stem[0] <= '9'});
  }
  if (code) return Error{"cannot list the levels: " + code.message(), folder.string()};
  if (levels.empty()) return Error{"there is no .toml level in this folder", folder.string()};
  if (std::ranges::none_of(levels, &CampaignLevel::in_order)) {
    for (CampaignLevel& level : levels) level.in_order = true;
  }
  std::ranges::sort(levels, {}, [](const CampaignLevel& level) { return std::pair(!level.in_order, level.file); });
  return levels;
}

rules::GameLevel endless_maze(int number, std::shared_ptr<const rules::Definitions> definitions) {
  const int side = std::min(11 + 2 * number, 45);
  const int cells = side * side;
  const std::string_view theme = std::array{"dungeon", "garden", "base"}[number % 3];
  Level level = rules::generate_maze({.columns = side,
                                      .rows = side,
                                      .seed = static_cast<std::uint64_t>(number),
                                      .loops = cells / 60,
                                      .rooms = cells / 130,
                                      .monsters = std::min(1 + 2 * number, cells / 25),
                                      .keys = std::min((number + 1) / 2, 3),
                                      .theme = std::string(theme)},
                                     *definitions);
  level.name = fmt::format("Maze {}", number);
  return {std::move(level), std::move(definitions)};
}

}  // namespace wallslide::cli
