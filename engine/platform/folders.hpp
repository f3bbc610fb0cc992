#pragma once

#include <filesystem>
#include <optional>

#include "core/result.hpp"

namespace wallslide::platform {

/// Where the running program really is, whatever link it was started by.
Result<std::filesystem::path> program_folder();

/// The folder that holds `data` and `shaders`: share/wallslide, beside the running program or one level above it.
Result<std::filesystem::path> resource_folder();

/// The TrueType font that the game ships.
[[nodiscard]] inline std::filesystem::path font_file() { return resource_folder().value_or("") / "font/font.ttf"; }

/// Wallslide's folder in the user's configuration folder (XDG). It need not exist. Nothing if the user has no home.
[[nodiscard]] std::optional<std::filesystem::path> user_config_folder();

/// The same, in the user's data folder.
[[nodiscard]] std::optional<std::filesystem::path> user_data_folder();

/// Where the user keeps levels of their own.
[[nodiscard]] inline std::optional<std::filesystem::path> user_levels_folder() {
  const auto folder = user_data_folder();
  return folder ? std::optional(*folder / "levels") : std::nullopt;
}

}  // namespace wallslide::platform
