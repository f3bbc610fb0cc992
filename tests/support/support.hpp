#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "support/modules.hpp"

namespace wallslide::test {

/// The value, or a failed test.
template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(describe(result.error()));
  return *std::move(result);
}

[[nodiscard]] std::string repeated(std::string_view text, std::size_t count);

/// A path in the source tree, such as "data/config.toml".
std::filesystem::path source_path(std::string_view relative);

/// The built game. A suite that runs it needs `add_dependencies(test_<folder> wallslide)`.
std::filesystem::path program_path();

/// A new empty folder that is removed with this object.
class TempFolder {
 public:
  TempFolder();
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  [[nodiscard]] std::string path(std::string_view name = "") const { return (root_ / name).string(); }
  /// Writes a file, with any folders above it, and returns its path.
  std::string write(std::string_view name, std::string_view content) const;

 private:
  std::filesystem::path root_;
};

/// A whole file, or nothing if it cannot be read.
std::string contents(const std::filesystem::path& path);

struct Finished {
  int status = 0;  // The exit status, or 128 plus the signal that ended it.
  std::string out;
  std::string err;
};

/// Runs the game in an empty working folder, with no display and no user's config. `environment` holds NAME=value.
Finished run_wallslide(const std::vector<std::string>& arguments, const std::vector<std::string>& environment = {});

}  // namespace wallslide::test
