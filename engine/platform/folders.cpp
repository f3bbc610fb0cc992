#include "platform/folders.hpp"

#include <cstdlib>

namespace wallslide::platform {
namespace fs = std::filesystem;
namespace {

/// The XDG specification has empty and relative paths ignored.
std::optional<fs::path> absolute_path_in(const char* variable) {
  const char* value = std::getenv(variable);
  if (value == nullptr || !fs::path(value).is_absolute()) return std::nullopt;
  return value;
}

}  // namespace

Result<fs::path> resource_folder() {
  std::error_code code;
  WS_TRY(const fs::path here, program_folder());
  for (const fs::path& base : {here, here.parent_path()}) {
    fs::path folder = base / "share/wallslide";
    if (fs::is_directory(folder / "data", code) && fs::is_directory(folder / "shaders", code)) return folder;
  }
  return Error{"the game's data is missing: there is no share/wallslide with the folders data and shaders in " +
               here.string() + " or in the folder above it. Keep bin and share together, or install the game again"};
}

std::optional<fs::path> user_config_folder() {
  if (const auto folder = absolute_path_in("XDG_CONFIG_HOME")) return *folder / "wallslide";
  if (const auto home = absolute_path_in("HOME")) return *home / ".config/wallslide";
  return std::nullopt;
}

std::optional<fs::path> user_data_folder() {
  if (const auto folder = absolute_path_in("XDG_DATA_HOME")) return *folder / "wallslide";
  if (const auto home = absolute_path_in("HOME")) return *home / ".local/share/wallslide";
  return std::nullopt;
}

}  // namespace wallslide::platform
