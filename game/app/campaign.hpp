#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/loading.hpp"
#include "app/saved_progress.hpp"

namespace wallslide::app {

struct CampaignLevel {
  std::filesystem::path file;
  std::string name;
  bool in_order = true;  // Or else an extra, which leads nowhere.
  int revision = 1;
};

/// The levels that the menus offer, and what the player has finished of them.
struct Campaign {
  std::vector<CampaignLevel> levels;         // Those in order come first.
  std::string key = {};                      // Of its records: the folder's path, or empty for the shipped levels.
  std::filesystem::path progress_file = {};  // Empty if nothing is to be kept.
  SavedProgress progress = {};

  /// Null if the file is none of `levels`.
  [[nodiscard]] const CampaignLevel* find(const std::filesystem::path& file) const;
  [[nodiscard]] std::optional<double> best_time(const CampaignLevel& level) const;
  /// The best time in the latest earlier revision of the level that has one.
  [[nodiscard]] std::optional<double> earlier_time(const CampaignLevel& level) const;
  /// The first level in order that is not finished, or else the first such maze.
  [[nodiscard]] LevelRequest unfinished() const;
  /// The endless mode follows the last level.
  [[nodiscard]] std::optional<LevelRequest> after(const LevelRequest& place) const;

  // These two return whether there is something to save.
  bool finish(const LevelRequest& place, double seconds);
  bool note_recent(const std::filesystem::path& file);

  Status load();
  Status save();
};

/// The levels of a folder, by name and in any format, without the files that they use, such as textures. Those that
/// begin with a digit are played in order; if none does, all are.
Result<std::vector<CampaignLevel>> list_levels(const std::filesystem::path& folder);

/// Of files that came together, such as a model with its textures, the one that is the level. There is at least one.
[[nodiscard]] std::filesystem::path likeliest_level(const std::vector<std::filesystem::path>& files);

/// A folder's levels, or with an empty path the shipped ones, and the user's file of progress.
Result<Campaign> open_campaign(const std::filesystem::path& folder);

/// The level that is being played, recent files and the user's folder of levels, but none of the campaign's.
[[nodiscard]] std::vector<CampaignLevel> own_levels(const Campaign& campaign, const std::filesystem::path& played);

}  // namespace wallslide::app
