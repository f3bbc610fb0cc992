#pragma once

#include <filesystem>
#include <vector>

namespace wallslide::platform {

/// Notices that files have been saved, made or removed. It goes by their names, times and sizes, so it follows an
/// editor that saves by renaming, and works on any file system.
class FileWatch {
 public:
  explicit FileWatch(std::vector<std::filesystem::path> files = {});

  /// Once for each change, when the files have been still for a moment: a save may take several steps. `seconds` have
  /// passed since the last call.
  [[nodiscard]] bool changed(double seconds);

 private:
  using Stamps = std::vector<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;
  [[nodiscard]] Stamps look() const;

  std::vector<std::filesystem::path> files_;
  Stamps reported_;
  Stamps seen_;
  double since_look_ = 0;  // Seconds.
};

}  // namespace wallslide::platform
