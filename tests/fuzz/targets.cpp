// What libFuzzer and the tests both feed bytes to. docs/robustness.md lists the targets.
#include "targets.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "assets/image.hpp"
#include "assets/model.hpp"
#include "assets/model_preflight.hpp"
#include "core/text.hpp"
#include "import/load.hpp"
#include "import/svg/drawing.hpp"
#include "level/limits.hpp"
#include "level/native_writer.hpp"
#include "replay/recording_file.hpp"
#include "support/config_text.hpp"
#include "support/game_data.hpp"

namespace wallslide::test {
namespace {

/// No such folder exists, so neither do the textures and tilesets that an input names beside it.
const char* const kInput = "/nonexistent/wallslide/fuzz/input";

FuzzOutcome refusal_of(const Error& error) {
  return {describe(error), error.message.empty() || error.file.empty() ? "a refusal must give a file and a cause" : ""};
}

/// False for NaN too.
bool within_reach(const Vec3& point) { return contains({Vec3(-kMaxCoordinate), Vec3(kMaxCoordinate)}, {point, point}); }
bool is_sound(const Aabb& box) { return within_reach(box.min) && within_reach(box.max) && meets(box, box); }

std::string fault_in(const Level& level) {
  if (!std::ranges::all_of(level.boxes, is_sound)) return "a box is inside out or past the limit";
  if (!std::ranges::all_of(level.entities, is_sound, &Entity::box)) return "an entity is inside out or past the limit";
  if (!within_reach(level.start.value_or(Vec3(0))) || !within_reach(level.exit.value_or(Vec3(0)))) {
    return "a mark is past the limit";
  }
  if (!level.grid) return {};
  if (std::max(level.grid->columns, level.grid->rows) > kMaxGridSide) return "the grid is past the limit";
  return level.start && (level.exit || !level.needs_exit) ? "" : "a level with a grid lacks its start or its exit";
}

/// What `convert` writes must load as the same level.
std::string fault_in_copy(const Level& level, const Schema& schema) {
  const Result<Level> copy = parse_level(native_text(level, "/", schema), kInput, {.schema = schema});
  if (!copy) return "its native copy is refused: " + describe(copy.error());
  const bool same = copy->boxes == level.boxes && copy->start == level.start && copy->exit == level.exit &&
                    std::ranges::is_permutation(copy->entities, level.entities);
  return same ? "" : "its native copy differs";
}

FuzzOutcome load(std::string_view bytes, LoadOptions options) {
  constexpr std::size_t kMostCellsCopied = 2500;  // Larger copies slow the search and show nothing new.
  // To make and copy the schema takes as long as to trace a small picture, which places no entities.
  static const Schema schema = with_schema().schema;
  if (image_kind(bytes).empty()) options.schema = schema;
  const Result<Level> level = parse_level(bytes, kInput, options);
  if (!level) return refusal_of(level.error());
  const std::string fault = fault_in(*level);
  const bool small = !level->grid || level->grid->cells.size() <= kMostCellsCopied;
  return {"", fault.empty() && small ? fault_in_copy(*level, options.schema) : fault};
}

/// Loads as `plain` says, and for some lengths of input once more with one of `others`.
FuzzOutcome load(std::string_view bytes, const LoadOptions& plain, std::initializer_list<LoadOptions> others) {
  FuzzOutcome outcome = load(bytes, plain);
  const std::size_t pick = bytes.size() % (2 * others.size());
  if (outcome.fault.empty() && pick < others.size()) outcome.fault = load(bytes, others.begin()[pick]).fault;
  return outcome;
}

FuzzOutcome fuzz_text(std::string_view bytes) {
  if (!model_kind(bytes).empty() || !image_kind(bytes).empty() || bytes.find("<svg") != std::string_view::npos)
    return {"this is for another target"};
  return load(bytes, {},
              {{.format = "text", .walls = "#1", .invert = true},
               {.format = "text", .reading = 2, .roles = {{"#", PartRole::floor}, {"0", PartRole::start}}},
               {.level = 2},
               {.format = "lineart"},
               {.format = "hex"},
               {.format = "micromouse"},
               {.format = "movingai"},
               {.scale = 1e4, .start = Cell{1, 1}, .exit = Cell{0, 2}}});
}

FuzzOutcome fuzz_cub3d(std::string_view bytes) {
  return load(bytes, {.format = "cub3d"}, {{.format = "cub3d", .scale = 1e-3, .start = Cell{1, 1}}});
}

FuzzOutcome fuzz_tiled(std::string_view bytes) {
  return load(
      bytes, {.format = "tiled"},
      {{.format = "tiled", .walls = "1,5-8", .scale = 0.5}, {.format = "tiled", .layers = {"Walls"}, .invert = true}});
}

FuzzOutcome fuzz_json(std::string_view bytes) {
  return load(bytes, {.format = "json"},
              {{.format = "json", .walls = "1", .invert = true}, {.format = "json", .level = 2}});
}

FuzzOutcome fuzz_ldtk(std::string_view bytes) {
  return load(bytes, {.format = "ldtk"}, {{.format = "ldtk", .scale = 0.5, .roles = {{"1", PartRole::floor}}}});
}

FuzzOutcome fuzz_quake(std::string_view bytes) {
  return load(bytes, {.format = "quake"}, {{.format = "quake", .scale = 1}});
}

/// Up to the picture that it is drawn as. What reads that has a target of its own.
FuzzOutcome fuzz_svg(std::string_view bytes) {
  const Result<SvgDrawing> drawing = draw_svg(bytes);
  if (!drawing) return refusal_of({drawing.error().message, kInput});
  return {"", check_image_size(drawing->image.width, drawing->image.height) ? "" : "its picture is past the limit"};
}

FuzzOutcome fuzz_native(std::string_view bytes) {
  return load(bytes, {.format = "native"}, {{.format = "native", .start = Cell{1, 1}, .exit = Cell{2, 1}}});
}

/// Time goes with the pixels, and few are needed: a low strip is wide enough to take every path. scripts/limits tries
/// large pictures.
constexpr std::size_t kMostPixels = 1 << 12;

/// R and G are red and green, # is black, a space is white, and any other byte is the grey of its value.
std::string bgr_of(char symbol) {
  if (symbol == 'R' || symbol == 'G') return {'\0', symbol == 'G' ? '\xFF' : '\0', symbol == 'R' ? '\xFF' : '\0'};
  return std::string(3, symbol == '#' ? '\0' : symbol == ' ' ? '\xFF' : symbol);
}

std::string bmp_of(const std::vector<std::string>& rows) {
  const std::size_t width = rows.empty() ? 0 : rows[0].size() / 3;
  std::string bytes = "BM";
  for (const std::size_t field : std::array<std::size_t, 13>{0, 0, 54, 40, width, rows.size(), 24 << 16 | 1}) {
    for (const int shift : {0, 8, 16, 24}) bytes += static_cast<char>(field >> shift);
  }
  for (auto row = rows.rbegin(); row != rows.rend(); ++row) bytes += *row + std::string(width % 4, '\0');
  return bytes;
}

/// Changes to a packed image seldom leave a picture, so any other bytes are drawn as one, a block for each symbol. The
/// first line's two digits are the pixels across an even and an odd column or row.
std::string drawn(std::string_view text) {
  constexpr std::size_t kLongestSide = 160;  // Pixels; enough to be traced as a free drawing.
  const std::vector<std::string_view> lines = split(text, '\n');
  if (lines.size() < 2 || lines[0].size() < 2) return bmp_of({});
  const auto pixels = [&](std::size_t index) { return std::max(lines[0][index % 2] & 15, 1); };
  std::vector<std::string> rows;
  for (std::size_t y = 1;
       y < lines.size() && !lines[y].empty() && (rows.empty() || rows.size() * rows[0].size() < 3 * kMostPixels / 2);
       ++y) {
    std::string row;
    for (std::size_t x = 0; x < lines[1].size() && row.size() < 3 * kLongestSide; ++x) {
      const std::string colour = bgr_of(x < lines[y].size() ? lines[y][x] : ' ');
      for (int i = 0; i < pixels(x); ++i) row += colour;
    }
    rows.insert(rows.end(), pixels(y - 1), row);
  }
  return bmp_of(rows);
}

FuzzOutcome fuzz_image(std::string_view bytes) {
  const std::string image = image_kind(bytes).empty() ? drawn(bytes) : std::string(bytes);
  const auto [width, height] = declared_size(image);
  if (check_image_size(width, height) && std::cmp_greater(width * height, kMostPixels))
    return {"this is too slow to fuzz"};
  return load(image, {}, {{.format = "pixels"}, {.invert = true, .scale = 0.3}});
}

/// What is read of a model before Assimp is given it.
FuzzOutcome fuzz_model(std::string_view bytes) {
  const std::string_view kind = model_kind(bytes);
  if (kind.empty()) return {"this is no model"};
  const Result<std::uint64_t> triangles = declared_triangles(kind, bytes);
  return triangles ? FuzzOutcome{} : refusal_of({triangles.error().message, kInput});
}

/// The bytes are a config file, and their last line is a --set too.
FuzzOutcome fuzz_settings(std::string_view bytes) {
  const Result<Settings> read = parse_config(bytes, kInput);
  FuzzOutcome outcome = read ? FuzzOutcome{} : refusal_of(read.error());
  Settings settings = read ? *read : Settings{};
  if (!apply_assignment(settings, split(trimmed(bytes), '\n').back()) && !read) return outcome;
  const std::string text = format_config(settings);
  const Result<Settings> copy = parse_config(text, kInput);
  if (!copy || format_config(*copy) != text) outcome.fault = "the settings do not read back as they are printed";
  return outcome;
}

bool is_sound_tick(const RecordedTick& tick) {
  const Input& command = tick.input;
  const Vec3& place = tick.end.position;
  return std::abs(command.forward) <= 2 && std::abs(command.right) <= 2 && std::isfinite(command.yaw) &&
         std::isfinite(command.pitch) && std::isfinite(place.x + place.y + place.z);
}

FuzzOutcome fuzz_recording(std::string_view bytes) {
  const Result<Recording> read = parse_recording(bytes, kInput);
  if (!read) return refusal_of(read.error());
  if (!std::ranges::all_of(read->ticks, is_sound_tick)) return {"", "a tick has a number that is out of range"};
  const bool in_order = std::ranges::is_sorted(read->changes, {}, &RecordedChange::after_ticks) &&
                        (read->changes.empty() || read->changes.back().after_ticks <= read->ticks.size());
  return {"", in_order ? "" : "the changes do not follow the ticks"};
}

constexpr FuzzTarget kTargets[] = {{"text", fuzz_text},   {"cub3d", fuzz_cub3d},       {"tiled", fuzz_tiled},
                                   {"image", fuzz_image}, {"native", fuzz_native},     {"model", fuzz_model},
                                   {"json", fuzz_json},   {"ldtk", fuzz_ldtk},         {"quake", fuzz_quake},
                                   {"svg", fuzz_svg},     {"settings", fuzz_settings}, {"recording", fuzz_recording}};

const FuzzTarget& chosen_target() {
  const char* const name = std::getenv("WALLSLIDE_FUZZ_TARGET");
  if (const FuzzTarget* target = find_fuzz_target(name != nullptr ? name : "")) return *target;
  std::fputs("WALLSLIDE_FUZZ_TARGET must name a folder in tests/fuzz/seeds\n", stderr);
  std::_Exit(2);
}

}  // namespace

std::span<const FuzzTarget> fuzz_targets() { return kTargets; }

const FuzzTarget* find_fuzz_target(std::string_view name) {
  const FuzzTarget* found = std::ranges::find(kTargets, name, &FuzzTarget::name);
  return found == std::end(kTargets) ? nullptr : found;
}

}  // namespace wallslide::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto& target = wallslide::test::chosen_target();
  const std::string fault = target.run({reinterpret_cast<const char*>(data), size}).fault;
  if (fault.empty()) return 0;
  std::fprintf(stderr, "Broken promise: %s\n", fault.c_str());
  std::abort();
}
