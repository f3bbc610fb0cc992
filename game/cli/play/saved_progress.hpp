#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "core/result.hpp"

namespace wallslide::cli {

inline constexpr int kProgressFormat = 1;
inline constexpr int kMostMazes = 1'000'000;

/// What the player has finished.
struct SavedProgress {
  std::map<std::string, double> best_times;  // Seconds, by the name of the level's file without its ending.
  int mazes = 0;                             // Of the endless mode.

  /// Keeps the better of each.
  void merge(const SavedProgress& other);
};

/// Nothing is finished if there is no such file. A damaged file is renamed, and the Error says to what. One that is of
/// a later format, or cannot be read, is an Error too, and stays as it is.
Result<SavedProgress> read_progress(const std::filesystem::path& file);

/// Merges `progress` with what the file holds now, since another game may be running, and writes it atomically. It
/// never replaces a file that it cannot understand.
Status save_progress(const std::filesystem::path& file, SavedProgress& progress);

}  // namespace wallslide::cli
