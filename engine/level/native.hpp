#pragma once

#include <filesystem>
#include <string_view>

#include "level/draft.hpp"

namespace wallslide::level {

/// A level file that is being read. An Error from a reader need not name it.
struct Source {
  std::string_view bytes;
  std::string_view text;  // The bytes through decode_text(); empty for an image.
  const std::filesystem::path& path;
  const LoadOptions& options;
};

/// The absolute path of a file that the level refers to.
[[nodiscard]] std::filesystem::path path_beside(const std::filesystem::path& level, std::string name);

bool is_native(const Source& source);
Result<Draft> read_native(const Source& source);

}  // namespace wallslide::level
