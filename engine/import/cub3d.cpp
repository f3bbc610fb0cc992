// cub3D scenes: keys for textures and colours, then a map of 1 for wall, 0 for floor, and N, S, E or W for the start.
#include <fmt/format.h>

#include <algorithm>

#include "assets/image.hpp"
#include "core/text.hpp"
#include "import/formats.hpp"
#include "import/text/symbols.hpp"

namespace wallslide::importer {
namespace {

constexpr std::u32string_view kFacings = U"NESW";  // A quarter turn apart, from yaw 0.

constexpr std::pair<std::string_view, std::filesystem::path LevelTextures::*> kTextureKeys[] = {
    {"no", &LevelTextures::north}, {"so", &LevelTextures::south}, {"we", &LevelTextures::west},
    {"ea", &LevelTextures::east},  {"f", &LevelTextures::floor},  {"c", &LevelTextures::ceiling}};

struct Entry {
  std::string key;  // In lower case.
  std::string_view value;
};

Entry entry_of(const Line& line) {
  const std::string_view text = core::trimmed(line.text);
  const std::size_t end = std::min(text.find_first_of(" \t"), text.size());
  return {core::lower_case(text.substr(0, std::min<std::size_t>(end, 8))), core::trimmed(text.substr(end))};
}

/// A key can be a digit, so it takes more than the first character to tell a row of the map.
bool is_map_row(const Line& line) {
  const std::string_view text = core::trimmed(line.text);
  if (text.find_first_of("./,;:") != std::string_view::npos || text.find_first_of("01") == std::string_view::npos)
    return false;
  const auto digits = std::ranges::count_if(text, [](char symbol) { return is_digit(symbol); });
  return is_digit(text[0]) || (text.find_first_of(" \t") != 1 && 2 * digits > std::ssize(text));
}

std::optional<Srgb> parse_colour(std::string_view text) {
  const auto parts = words_of(text, " \t,;");
  if (parts.size() != 3) return std::nullopt;
  Srgb colour;
  for (int i = 0; i < 3; ++i) {
    const auto part = core::parse_integer(parts[i]);
    if (!(part >= 0 && part <= 255)) return std::nullopt;
    colour[i] = static_cast<float>(*part) / 255;
  }
  return colour;
}

void read_colour(const Entry& entry, const Line& line, Draft& draft) {
  auto& colour = entry.key == "f" ? draft.level.look.floor_colour : draft.level.look.ceiling_colour;
  colour = parse_colour(entry.value);
  if (colour) return;
  draft.warn("bad-colour", fmt::format("a colour is R,G,B, each from 0 to 255; found '{}'", entry.value.substr(0, 60)),
             {line.number});
}

/// A texture's path is relative to where the game was run: mostly the map's own folder, or one a little above it.
std::optional<std::filesystem::path> find_texture(const Source& source, std::string_view name) {
  for (const std::string above : {"", "../", "../../"}) {
    std::filesystem::path path = path_beside(source.path, (name.starts_with('/') ? "" : above) + std::string(name));
    if (assets::load_image(path)) return path;
  }
  return std::nullopt;
}

void read_keys(std::span<const Line> lines, const Source& source, Draft& draft) {
  std::vector<std::string> seen;
  std::vector<Line> unread;
  for (const Line& line : lines) {
    const Entry entry = entry_of(line);
    const auto* slot = std::ranges::find(kTextureKeys, entry.key, [](const auto& pair) { return pair.first; });
    if (slot == std::end(kTextureKeys)) continue;
    if (std::ranges::count(seen, entry.key) > 0) {
      draft.warn("repeated-key", "this key was given before, and the first one counts", {line.number});
      continue;
    }
    seen.push_back(entry.key);
    if (entry.key.size() == 1 && entry.value.find_first_of("./") == std::string_view::npos) {
      read_colour(entry, line, draft);
    } else if (auto path = find_texture(source, entry.value)) {
      draft.level.look.textures.*slot->second = *std::move(path);
    } else {
      unread.push_back(line);
    }
  }
  if (unread.empty()) return;
  draft.warn("missing-texture",
             fmt::format("{} of the textures cannot be found or read, such as '{}'; the theme's are used",
                         unread.size(), entry_of(unread[0]).value.substr(0, 200)),
             {unread[0].number});
}

/// The longest stretch of map rows.
std::span<const Line> find_map(std::span<const Line> lines) {
  std::span<const Line> longest;
  for (auto first = lines.begin(); first != lines.end();) {
    const auto end = std::find_if_not(first, lines.end(), is_map_row);
    if (end - first > std::ssize(longest)) longest = {first, end};
    first = std::find_if(end, lines.end(), is_map_row);
  }
  return longest;
}

void check_layout(std::span<const Line> lines, std::span<const Line> map, Draft& draft) {
  if (const Line& last = map.back(); last.number != lines.back().number) {
    draft.warn("map-not-last", "the map should come last, but lines follow it", {(&last + 1)->number});
  }
  const auto gap =
      std::ranges::adjacent_find(map, [](const Line& a, const Line& b) { return b.number > a.number + 1; });
  if (gap != map.end())
    draft.warn("blank-line", "the map has an empty line in it, which is skipped", {gap->number + 1});
}

/// A space is void, which is solid here. Floor beside the void or the edge means a hole in the wall.
void check_closed(const Sheet& sheet, const Grid& grid, Draft& draft) {
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    const Cell cell = grid.cell(i);
    const auto is_void = [&](const Side& side) {
      return !grid.holds(beside(cell, side)) || sheet.at(beside(cell, side)) == ' ';
    };
    if (grid.solid(cell) || std::ranges::none_of(kSides, is_void)) continue;
    draft.warn("not-closed", "the map is not closed: a wall is missing beside this cell, so one is added",
               sheet.place(cell));
    draft.level.problems.back().position = grid.centre(cell);
    return;
  }
}

/// Small letters are sprites, unless the whole map is in small letters. So is d among them; alone, it is a door.
Meanings cub3d_meanings(const Table& table, const Census& census, const LoadOptions& options) {
  Meanings meanings{.walls = U"1 ", .floors = U"023456789"};  // Digits are sprites.
  const bool has_capitals = std::ranges::any_of(kFacings, [&](char32_t facing) { return census.contains(facing); });
  meanings.starts = has_capitals ? kFacings : U"nesw";
  meanings.letters['D'] = 'D';
  const auto is_sprite = [](const auto& entry) {
    return entry.first >= 'a' && entry.first <= 'z' && entry.first != 'd';
  };
  if (has_capitals) meanings.floors += U"abcdefghijklmnopqrstuvwxyz";
  if (!has_capitals || std::ranges::none_of(census, is_sprite)) meanings.letters['d'] = 'D';
  apply_roles(table, census, options, meanings);
  return meanings;
}

bool is_doorway(const Grid& grid, Cell cell) {
  const auto wall = [&](const Side& side) { return !grid.holds(beside(cell, side)) || grid.solid(beside(cell, side)); };
  return wall(kEast) == wall(kWest) && wall(kNorth) == wall(kSouth) && wall(kEast) != wall(kNorth);
}

/// 2 is a sprite in some dialects and a door in others, so it is a door if every 2 is in a doorway.
bool twos_are_doors(const Sheet& sheet, const Grid& grid) {
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    if (sheet.at(grid.cell(i)) == '2' && !is_doorway(grid, grid.cell(i))) return false;
  }
  return true;
}

/// Older scenes put a space between cells.
Result<Table> map_cells(std::span<const Line> map) {
  Table table;
  WS_TRY(table.sheet, make_sheet(map));
  if (is_spaced(table.sheet)) halve(table.sheet);
  return table;
}

}  // namespace

bool is_cub3d(const Source& source) {
  int wall_keys = 0;
  Line line;
  for (LineReader reader(source.text); reader.next(line);) {
    const Entry entry = entry_of(line);
    const bool names_file = entry.value.find_first_of("./") != std::string_view::npos;
    if (names_file && (entry.key == "no" || entry.key == "so" || entry.key == "we" || entry.key == "ea")) ++wall_keys;
    if ((entry.key == "f" || entry.key == "c") && parse_colour(entry.value.substr(0, 80))) ++wall_keys;
  }
  return wall_keys >= 2 || core::lower_case(source.path.extension().string()) == ".cub";
}

Result<Readings> read_cub3d(const Source& source) {
  WS_TRY(const std::vector<Line> lines, filled_lines(source.text));
  const std::span<const Line> map = find_map(lines);
  if (map.size() < 2) return Error{"there is no map: it should end with rows of 1 for wall and 0 for floor"};
  WS_TRY(const Table table, map_cells(map));
  const Sheet& sheet = table.sheet;
  WS_TRY(Grid grid, make_grid(sheet.width, sheet.height()));
  grid.cell_size = source.options.scale.value_or(grid.cell_size);
  const Census census = take_census(sheet);
  Meanings meanings = cub3d_meanings(table, census, source.options);
  for (std::size_t i = 0; i < grid.cells.size(); ++i)
    grid.cells[i] = among(sheet.at(grid.cell(i)), meanings.walls) ? kSolid : 0;
  if (!chosen_role(source.options, "2") && twos_are_doors(sheet, grid)) meanings.letters['2'] = 'D';

  Reading reading{.description = "a cub3D scene", .sure = kStated};
  Draft& draft = reading.draft;
  draft.gaps_are_faults = true;
  read_keys(lines, source, draft);
  check_layout(lines, map, draft);
  add_marks(table, census, meanings, draft);
  draft.level.guesses.clear();  // The format itself says what its marks are.
  if (draft.starts.empty()) {
    draft.warn("no-start", "the map has no start; mark one with N, S, E or W (--start)");
  } else if (const std::size_t facing = kFacings.find(upper_case(sheet.at(draft.starts[0].cell)));
             facing < kFacings.size()) {
    draft.level.start_yaw = 90.0 * static_cast<double>(facing);
  }
  check_closed(sheet, grid, draft);
  draft.level.grid = std::move(grid);
  show_symbols(table, census, meanings, reading);
  Readings readings;
  readings.offer(std::move(reading));
  return readings;
}

}  // namespace wallslide::importer
