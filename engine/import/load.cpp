#include "import/load.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "assets/image.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "import/formats.hpp"

namespace wallslide::importer {
namespace {

enum Takes : unsigned { kWalls = 1, kLayer = 2, kInvert = 4, kScale = 8, kUp = 16 };

struct Format {
  std::string_view name;
  bool (*detect)(const Source&);  // Null if it is only ever asked for by name.
  Result<Draft> (*read)(const Source&);
  unsigned takes = 0;  // The options that mean something to it, beside the start and the exit.
};

/// The first that knows the content reads it, so the surest signs come first.
constexpr std::array kFormats{
    Format{"image", is_image, read_image, kInvert | kScale},
    Format{"pixels", nullptr, read_pixels, kInvert | kScale},
    Format{"model", is_model, read_model, kScale | kUp},
    Format{"tiled", is_tiled, read_tiled, kWalls | kLayer | kInvert | kScale},
    Format{"native", is_native, read_native},
    Format{"movingai", is_moving_ai, read_moving_ai, kScale},
    Format{"cub3d", is_cub3d, read_cub3d, kScale},
    Format{"micromouse", is_micromouse, read_micromouse, kScale},
    Format{"hex", is_hex, read_hex, kScale},
    Format{"lineart", is_line_art, read_line_art, kScale},
    Format{"text", is_text, read_text_grid, kWalls | kInvert | kScale},
};

Result<const Format*> choose_format(const Source& source) {
  const std::string wanted = core::lower_case(source.options.format);
  for (const Format& format : kFormats) {
    if (wanted.empty() ? format.detect != nullptr && format.detect(source) : format.name == wanted) return &format;
  }
  if (!wanted.empty()) {
    return Error{fmt::format("--format must be one of {}; found '{}'", fmt::join(format_names(), ", "), wanted)};
  }
  return Error{
      "this is no level: it is not text in UTF-8 or in UTF-16 with a byte-order mark, nor a whole PNG, JPEG, BMP or "
      "GIF image, nor a whole glTF, OBJ, FBX, STL or "
      "DAE model"};
}

Status check_options(const Format& format, const LoadOptions& options) {
  const auto check = [&](bool given, Takes option, std::string_view name) -> Status {
    if (!given || (format.takes & option) != 0) return {};
    return Error{fmt::format("{} means nothing for a level in the format '{}' (--format)", name, format.name)};
  };
  WS_CHECK(check(!options.walls.empty(), kWalls, "--walls"));
  WS_CHECK(check(!options.layers.empty(), kLayer, "--layer"));
  WS_CHECK(check(options.invert, kInvert, "--invert"));
  WS_CHECK(check(options.scale.has_value(), kScale, "--scale"));
  return check(options.up.has_value(), kUp, "--up");
}

Result<Level> read_source(const Source& source) {
  if (core::trimmed(assets::image_kind(source.bytes).empty() ? source.text : source.bytes).empty())
    return Error{"the file is empty"};
  WS_TRY(const Format* format, choose_format(source));
  WS_CHECK(check_options(*format, source.options));
  source.options.progress("Reading the level", 0.1);
  WS_TRY(Draft draft, format->read(source));
  Level& level = draft.level;
  level.format = format->name;
  level.needs_exit = format->read != read_native;
  if (level.name.empty()) level.name = source.path.stem().string();
  if (level.grid && source.options.scale) level.grid->cell_size = *source.options.scale;
  return finish_level(std::move(draft), source.options);
}

}  // namespace

Result<Level> load_level(const std::filesystem::path& path, const LoadOptions& options) {
  WS_TRY(const std::string bytes, core::read_file(path));
  return parse_level(bytes, path, options);
}

Result<Level> parse_level(std::string_view bytes, const std::filesystem::path& path, const LoadOptions& options) {
  const std::string text = assets::image_kind(bytes).empty() ? core::decode_text(bytes) : "";
  Result<Level> level = read_source({bytes, text, path, options});
  if (level || !level.error().file.empty()) return level;
  return Error{level.error().message, path.string(), level.error().line, level.error().column};
}

std::vector<std::string_view> format_names() {
  std::vector<std::string_view> names(kFormats.size());
  std::ranges::transform(kFormats, names.begin(), &Format::name);
  return names;
}

}  // namespace wallslide::importer
