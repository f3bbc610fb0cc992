#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/result.hpp"

namespace wallslide::app {

inline constexpr int kProgressFormat = 2;  // Format 1 is the same, without `recent` and `campaigns`.
inline constexpr int kMostMazes = 1'000'000;

/// What the player has finished.
struct SavedProgress {
  /// Seconds, by campaign and level. The shipped campaign's key is empty, and its levels are named without an ending.
  std::map<std::pair<std::string, std::string>, double> best_times = {};
  int mazes = 0;                         // Of the endless mode.
  std::vector<std::string> recent = {};  // Level files, the latest first.

  [[nodiscard]] std::optional<double> best_time(const std::string& campaign, const std::string& level) const;
  /// Keeps the better of each, and puts the other's recent files last.
  void merge(const SavedProgress& other);
};

/// Nothing is finished if there is no such file. A damaged file is renamed, and the Error says to what. One that is of
/// a later format, or cannot be read, is an Error too, and stays as it is.
Result<SavedProgress> read_progress(const std::filesystem::path& file);

/// Merges `progress` with what the file holds now, since another game may be running, and writes it atomically. It
/// never replaces a file that it cannot understand.
Status save_progress(const std::filesystem::path& file, SavedProgress& progress);

}  // namespace wallslide::app
