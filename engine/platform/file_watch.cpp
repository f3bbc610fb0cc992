#include "platform/file_watch.hpp"

#include <utility>

namespace wallslide::platform {
namespace fs = std::filesystem;

FileWatch::FileWatch(std::vector<fs::path> files) : files_(std::move(files)), reported_(look()), seen_(reported_) {}

bool FileWatch::changed(double seconds) {
  constexpr double kSecondsBetweenLooks = 0.08;
  since_look_ += seconds;
  if (since_look_ < kSecondsBetweenLooks) return false;
  since_look_ = 0;
  const Stamps before = std::exchange(seen_, look());
  return seen_ == before && std::exchange(reported_, seen_) != seen_;
}

FileWatch::Stamps FileWatch::look() const {
  Stamps stamps;
  std::error_code ignored;  // A missing file has a stamp of its own.
  for (const fs::path& file : files_)
    stamps.emplace_back(fs::last_write_time(file, ignored), fs::file_size(file, ignored));
  return stamps;
}

}  // namespace wallslide::platform
