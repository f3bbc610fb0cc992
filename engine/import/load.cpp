#include "import/load.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "assets/image.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "import/choice.hpp"
#include "import/formats.hpp"
#include "import/score.hpp"

namespace wallslide::importer {
namespace {

enum Takes : unsigned { kWalls = 1, kLayer = 2, kInvert = 4, kScale = 8, kUp = 16, kRoles = 32 };

struct Format {
  std::string_view name;
  bool (*detect)(const Source&);  // Null if it is only ever asked for by name.
  Result<Readings> (*read)(const Source&);
  unsigned takes = 0;  // The options that mean something to it, beside those that every format takes.
};

Result<Readings> read_native_file(const Source& source) { return only_reading("a native level", read_native(source)); }

/// The first that knows the content reads it, so the surest signs come first.
constexpr std::array kFormats{
    Format{"image", is_image, read_image, kInvert | kScale | kRoles},
    Format{"pixels", nullptr, read_pixels, kInvert | kScale | kRoles},
    Format{"ldtk", is_ldtk, read_ldtk, kWalls | kLayer | kInvert | kScale | kRoles},
    Format{"model", is_model, read_model, kScale | kUp},
    Format{"quake", is_quake, read_quake, kScale},
    Format{"svg", is_svg, read_svg, kInvert | kScale | kRoles},
    Format{"tiled", is_tiled, read_tiled, kWalls | kLayer | kInvert | kScale | kRoles},
    Format{"json", is_json, read_json, kWalls | kInvert | kScale | kRoles},
    Format{"native", is_native, read_native_file},
    Format{"movingai", is_moving_ai, read_moving_ai, kScale},
    Format{"cub3d", is_cub3d, read_cub3d, kScale | kRoles},
    Format{"micromouse", is_micromouse, read_micromouse, kScale | kRoles},
    Format{"hex", is_hex, read_hex, kScale},
    Format{"lineart", is_line_art, read_line_art, kScale | kRoles},
    Format{"text", is_text, read_text_grid, kWalls | kInvert | kScale | kRoles},
};

Result<const Format*> choose_format(const Source& source) {
  const std::string wanted = core::lower_case(source.options.format);
  if (std::string kind = wanted.empty() && !is_model(source) ? foreign_kind(source) : ""; !kind.empty())
    return Error{std::move(kind)};
  for (const Format& format : kFormats) {
    if (wanted.empty() ? format.detect != nullptr && format.detect(source) : format.name == wanted) return &format;
  }
  if (!wanted.empty()) {
    return Error{fmt::format("--format must be one of {}; found '{}'", fmt::join(format_names(), ", "), wanted)};
  }
  return Error{
      "this is no level: it is not text in UTF-8 or in UTF-16 with a byte-order mark, nor a whole PNG, JPEG, BMP or "
      "GIF image, nor a whole glTF, OBJ, FBX, STL or DAE model"};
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
  WS_CHECK(check(!options.roles.empty(), kRoles, "--as"));
  return check(options.up.has_value(), kUp, "--up");
}

Result<Readings> ranked_readings(const Format& format, const Source& source, const LoadOptions& options) {
  WS_TRY(Readings readings, format.read({source.bytes, source.text, source.path, options}));
  WS_CHECK(chosen_level(options, static_cast<std::size_t>(readings.levels)));
  if (readings.all.empty()) return Error{"it shows no maze"};
  readings.rank();
  return readings;
}

Status check_parts(const Reading& reading, const LoadOptions& options) {
  std::vector<std::string_view> names;
  for (const Part& part : reading.parts) {
    if (!part.name.empty()) names.push_back(part.name);
  }
  for (const RoleChoice& choice : options.roles) {
    if (std::ranges::count(names, choice.part) > 0) continue;
    names.resize(std::min<std::size_t>(names.size(), 40));
    return Error{
        fmt::format("--as names '{}', which is no part of this reading; {}", choice.part,
                    names.empty() ? "it has none" : fmt::format("its parts are '{}'", fmt::join(names, "', '")))};
  }
  return {};
}

/// --as and --invert change the reading that would be taken without them, and never which one that is.
Result<Reading> amended(const Format& format, const Source& source, const std::string& family) {
  WS_TRY(Readings readings, ranked_readings(format, source, source.options));
  auto same = std::ranges::find_if(readings.all, [&](const Reading& one) {
    return one.family == family || std::ranges::count(one.twins, family) > 0;
  });
  // A picture may be traced otherwise once its ink has changed. What comes before the semicolon names the ink.
  const std::string stem = family.substr(0, family.find(';') + 1);
  if (same == readings.all.end())
    same = std::ranges::find_if(readings.all, [&](const Reading& one) { return one.family.starts_with(stem); });
  Reading& reading = same == readings.all.end() ? readings.all.front() : *same;
  WS_CHECK(check_parts(reading, source.options));
  reading.least = 0;
  return std::move(reading);
}

bool is_settled_by(const LoadOptions& options) {
  return options.reading > 0 || options.invert || !options.roles.empty() || !options.walls.empty() ||
         !options.layers.empty();
}

/// Why the best reading may be wrong; empty if there is no cause to think so.
std::string doubt_about(const std::vector<Reading>& ranked) {
  constexpr double kClearScore = 0.7;  // Under it a maze lacks a frame or corridors, and shape is weak evidence.
  const Reading& best = ranked.front();
  const double close =
      best.score >= kClearScore || best.sure <= kLikely ? 0.88 : 0.75;  // A rival's share of the score.
  const std::string other =
      ranked.size() < 2 ? ""
                        : fmt::format("; --reading 2 takes \"{}\" ({:.2f})", ranked[1].description, ranked[1].score);
  if (ranked.size() > 1 && ranked[1].is_admitted() && ranked[1].score >= close * best.score)
    return fmt::format("it was read as \"{}\" ({:.2f}), and another reading is nearly as good{}", best.description,
                       best.score, other);
  if (best.score >= best.sure) return {};
  return fmt::format("it was read as \"{}\" ({:.2f}), which is little like a maze{}", best.description, best.score,
                     other);
}

Result<Reading> choose_in(const Source& source) {
  const LoadOptions& options = source.options;
  if (core::trimmed(assets::image_kind(source.bytes).empty() ? source.text : source.bytes).empty())
    return Error{"the file is empty"};
  WS_TRY(const Format* format, choose_format(source));
  WS_CHECK(check_options(*format, options));
  options.progress("Reading the level", 0.1);
  LoadOptions unamended = options;
  unamended.invert = false;
  unamended.roles.clear();
  WS_TRY(Readings readings, ranked_readings(*format, source, unamended));
  if (options.reading > std::ssize(readings.all))
    return Error{fmt::format("--reading is {}, but the file has only {}", options.reading, readings.all.size())};

  ImportChoice made{.reading = std::max(options.reading, 1), .levels = readings.levels};
  for (const Reading& one : readings.all) made.readings.push_back({one.description, one.score});
  const std::string doubt = is_settled_by(options) ? "" : doubt_about(readings.all);
  Reading reading = std::move(readings.all[made.reading - 1]);
  readings.all.clear();
  if (options.reading > 0) reading.least = 0;
  if (!reading.is_admitted() && !options.invert) reading.family.clear();  // --as is then all that there is to go by.
  if (options.invert || !options.roles.empty()) {
    WS_TRY(reading, amended(*format, source, reading.family));
  }
  Draft& draft = reading.draft;
  made.doubtful = !doubt.empty();
  if (made.doubtful) draft.warn("doubtful-reading", doubt);
  if (made.levels > 1 && options.level == 0) draft.guess(fmt::format("the first of {} levels (--level)", made.levels));
  draft.level.choice = std::move(made);
  draft.level.format = format->name;
  draft.level.needs_exit = format->read != read_native_file;
  return reading;
}

/// A file that was copied from Markdown with its fence. The lines keep their numbers.
std::string unfenced(std::string text) {
  constexpr std::string_view kFence = "```";
  const std::size_t close = core::trimmed(text).starts_with(kFence) ? text.find("\n```", text.find(kFence)) : 0;
  if (close == 0 || close == std::string::npos || core::trimmed(std::string_view(text).substr(close)) != kFence)
    return text;
  text.resize(close + 1);
  return text.erase(text.find(kFence), text.find('\n', text.find(kFence)) - text.find(kFence));
}

Error blamed_on(const std::filesystem::path& path, Error error) {
  if (error.file.empty()) error.file = path.string();
  return error;
}

}  // namespace

Result<Reading> choose_reading(std::string_view bytes, const std::filesystem::path& path, const LoadOptions& options) {
  const std::string text = assets::image_kind(bytes).empty() ? unfenced(core::decode_text(bytes)) : "";
  Result<Reading> reading = choose_in({bytes, text, path, options});
  if (!reading) return blamed_on(path, reading.error());
  return reading;
}

Result<Level> build_level(Reading reading, const std::filesystem::path& path, const LoadOptions& options) {
  if (!reading.is_admitted()) return blamed_on(path, reading.objection);
  Draft& draft = reading.draft;
  Level& level = draft.level;
  if (level.needs_exit && !options.start && !options.exit && has_short_route(draft)) {
    draft.warn("short-route", "the exit is only a step or two from the start, so one may be misread (--start, --exit)",
               draft.exits[0].place);
  }
  if (level.name.empty()) level.name = path.stem().string();
  if (level.grid && options.scale) level.grid->cell_size = *options.scale;
  Result<Level> built = finish_level(std::move(draft), options);
  if (!built) return blamed_on(path, built.error());
  if (built->needs_exit && built->start && built->start == built->exit && !options.exit)
    built->problems.push_back(
        {.code = "short-route", .message = "the start is walled in, so it is the exit too (--start)"});
  return built;
}

Result<Level> load_level(const std::filesystem::path& path, const LoadOptions& options) {
  WS_TRY(const std::string bytes, core::read_file(path));
  return parse_level(bytes, path, options);
}

Result<Level> parse_level(std::string_view bytes, const std::filesystem::path& path, const LoadOptions& options) {
  WS_TRY(Reading reading, choose_reading(bytes, path, options));
  return build_level(std::move(reading), path, options);
}

std::vector<std::string_view> format_names() {
  std::vector<std::string_view> names(kFormats.size());
  std::ranges::transform(kFormats, names.begin(), &Format::name);
  return names;
}

}  // namespace wallslide::importer
