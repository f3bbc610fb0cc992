#pragma once

#include <optional>
#include <vector>

#include "cli/play/saved_progress.hpp"
#include "rules/world.hpp"

namespace wallslide::cli {

/// Something to play: a level file, or a maze of the endless mode.
struct Destination {
  std::filesystem::path file = {};
  int maze = 0;  // From 1, if there is no file.
};

struct CampaignLevel {
  std::filesystem::path file;
  std::string name;
  bool in_order = true;  // Or else an extra, which leads nowhere.
};

/// The levels that the menus offer, and what the player has finished of them.
struct Campaign {
  std::vector<CampaignLevel> levels;  // Those in order come first.
  SavedProgress progress;

  /// Null if the destination is none of `levels`.
  [[nodiscard]] const CampaignLevel* find(const Destination& place) const;
  [[nodiscard]] std::optional<double> best_time(const CampaignLevel& level) const;
  /// The first level in order that is not finished, or else the first such maze.
  [[nodiscard]] Destination unfinished() const;
  /// The endless mode follows the last level.
  [[nodiscard]] std::optional<Destination> after(const Destination& place) const;
  /// False if the destination is a level of the user's own, of which nothing is kept.
  bool finish(const Destination& place, double seconds);
};

/// The .toml files of a folder, by name. Those that begin with a digit are played in order; if none does, all are.
Result<std::vector<CampaignLevel>> list_levels(const std::filesystem::path& folder);

/// The same for every player. Later ones are larger and more dangerous.
[[nodiscard]] rules::GameLevel endless_maze(int number, std::shared_ptr<const rules::Definitions> definitions);

}  // namespace wallslide::cli
