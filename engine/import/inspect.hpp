#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "level/level.hpp"
#include "level/load_options.hpp"

// How a file was read, as plain data to show beside the level, so that a wrong guess can be seen and put right.
namespace wallslide::importer {

using namespace level;

inline constexpr int kMaxRasterSide = 512;

/// A symbol of a text, a colour of a picture, or a tile or a layer of a map.
struct Part {
  std::string name;   // What RoleChoice::part calls it. Empty if its role cannot be changed.
  std::string label;  // For a list: "'#'", "tile 5", "layer Walls".
  std::string glyph;  // One character to draw in its cells, or empty.
  Srgb colour{0.5F};
  PartRole role = PartRole::floor;  // In the reading that was taken.
};

/// The file as its author sees it. A side of more than kMaxRasterSide is sampled down.
struct PartRaster {
  int width = 0;
  int height = 0;
  std::vector<std::uint16_t> cells;  // Indices into the parts, row by row. A layer may be in no cell.
};

struct Inspection {
  std::string format;
  ImportChoice choice;
  std::vector<Part> parts;
  PartRaster source;
  std::optional<Level> level;  // As load_level() gives it,
  Error refusal;               // or else why that fails.
};

/// Fails only if the file cannot be decoded or an option does not fit it, and not because no reading is a maze.
/// A format without parts, such as a model, shows its walls from above.
Result<Inspection> inspect(const std::filesystem::path& path, const LoadOptions& options = {});
Result<Inspection> inspect_bytes(std::string_view bytes, const std::filesystem::path& path,
                                 const LoadOptions& options = {});

/// The options as a command line spells them, such as {"--reading", "2", "--as", "x=wall"}.
[[nodiscard]] std::vector<std::string> option_arguments(const LoadOptions& options);

/// Quoted for a POSIX shell, if it needs that.
[[nodiscard]] std::string shell_word(const std::string& word);

/// The arguments on one line, as such words.
[[nodiscard]] std::string option_text(const LoadOptions& options);

}  // namespace wallslide::importer
