#pragma once

#include <algorithm>
#include <filesystem>
#include <string_view>

#include "level/draft.hpp"

// Each format is one file with two functions, and a row in the table in load.cpp. An Error from a reader need not name
// the level's file. The namespace keeps the readers' many small types from clashing with others of the same name.
namespace wallslide::formats {

struct Source {
  std::string_view bytes;
  std::string_view text;  // The bytes through decode_text(); empty for an image.
  const std::filesystem::path& path;
  const LoadOptions& options;
};

/// The absolute path of a file that the level refers to.
[[nodiscard]] inline std::filesystem::path path_beside(const std::filesystem::path& level, std::string name) {
  std::ranges::replace(name, '\\', '/');
  std::error_code ignored;
  return (std::filesystem::absolute(level, ignored).parent_path() / name).lexically_normal();
}

bool is_native(const Source& source);
Result<Draft> read_native(const Source& source);

bool is_image(const Source& source);
Result<Draft> read_image(const Source& source);
Result<Draft> read_pixels(const Source& source);

bool is_model(const Source& source);
Result<Draft> read_model(const Source& source);

bool is_tiled(const Source& source);
Result<Draft> read_tiled(const Source& source);

bool is_moving_ai(const Source& source);
Result<Draft> read_moving_ai(const Source& source);

bool is_cub3d(const Source& source);
Result<Draft> read_cub3d(const Source& source);

bool is_micromouse(const Source& source);
Result<Draft> read_micromouse(const Source& source);

bool is_hex(const Source& source);
Result<Draft> read_hex(const Source& source);

bool is_line_art(const Source& source);
Result<Draft> read_line_art(const Source& source);

bool is_text(const Source& source);
Result<Draft> read_text_grid(const Source& source);

}  // namespace wallslide::formats
