#include "import/text/blocks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "import/roles.hpp"
#include "import/text/notes.hpp"
#include "import/text/symbols.hpp"
#include "import/text/wall_bits.hpp"

namespace wallslide::importer {
namespace {

constexpr std::u32string_view kBlocks = U"█▓▒■⬛🧱";
constexpr std::size_t kRivalSymbols = 4;     // The commonest so many are tried as the wall.
constexpr std::size_t kMostWallSymbols = 6;  // Beside numbers.
constexpr double kLeastExplained = 0.8;      // Of a maze's cells, the share that are wall, floor or marks.

// How usual a symbol is as a wall. A reading's prior is that of its wall over the best that the maze has.
constexpr double kSureWall = 1.4;
constexpr double kUsualWall = 0.9;
constexpr double kUnknownSymbol = 0.8;
constexpr double kUsualFloor = 0.25;
constexpr std::pair<std::u32string_view, double> kWallCustoms[] = {
    {U"#", 1.5},  {kBlocks, kSureWall}, {U"1%XxWw@", kUsualWall}, {U"*+|=", 0.85},
    {U"0", 0.77}, {U"Oo_-", 0.7},       {U" .·░⬜□", kUsualFloor}};

// The prior of taking a further symbol for wall too.
constexpr double kAnotherWallInRuns = 1;      // It is a number too, and lies in runs.
constexpr double kAnotherLetterInRuns = 0.9;  // It is no number, but lies in runs and on the border.
constexpr double kAnotherWallAlone = 0.8;     // It is scattered, as things to pick up are.
constexpr double kCostsAsWalls = 0.6;
constexpr double kWallsLeftOut = 0.85;  // And the prior of reading one of the first sort as floor.

struct Survey {
  const Table& table;
  const GivenMarks& given;
  Census census = take_census(table.sheet);
  std::u32string common = {};  // The symbols that are there more than once, commonest first.

  [[nodiscard]] double custom(char32_t symbol) const {
    for (const auto& [symbols, weight] : kWallCustoms) {
      if (among(symbol, symbols)) return weight;
    }
    const std::string name = table.name_of(symbol);
    const Role role = role_of_cell(name);
    if (role != Role::none) return role == Role::wall ? kSureWall : kUsualFloor;
    return name == "-1" || name == "255" ? kUsualWall : kUnknownSymbol;
  }
  [[nodiscard]] char32_t most_usual(std::u32string_view symbols) const {
    return std::ranges::max(symbols, {}, [&](char32_t symbol) { return custom(symbol); });
  }
  [[nodiscard]] bool is_number(char32_t symbol) const { return table.number_of(symbol).has_value(); }

  [[nodiscard]] double prior_as_another_wall(char32_t symbol, char32_t main) const {
    const Tally& tally = census.at(symbol);
    if (custom(symbol) >= kSureWall) return kAnotherWallInRuns;
    if (is_number(symbol) && !is_number(main)) return kCostsAsWalls;
    if (2 * tally.in_runs < tally.count) return kAnotherWallAlone;
    if (symbol == '|' && tally.on_border > 2) return kAnotherWallInRuns;  // The side of a frame.
    return is_number(symbol) ? kAnotherWallInRuns : tally.on_border > 2 ? kAnotherLetterInRuns : kAnotherWallAlone;
  }
};

double prior_of_walls(const Survey& survey, std::u32string_view walls) {
  if (walls.empty()) return kUsualFloor;
  const char32_t main = survey.most_usual(walls);
  const char32_t rival = survey.common.empty() ? main : survey.most_usual(survey.common);
  const bool is_lone = count_of(survey.census, main) == 1;  // Beside a likely wall and a floor, it is a mark.
  if (is_lone && survey.common.size() > 1 && survey.custom(rival) > kUsualFloor && !is_usual_mark(rival))
    return kUsualFloor;
  const double best = std::max(survey.custom(main), survey.custom(rival));
  double others = 1;
  bool has_floor = false;
  for (const char32_t symbol : survey.common) {
    if (symbol == main) continue;
    const double as_wall = survey.prior_as_another_wall(symbol, main);
    if (among(symbol, walls)) {
      others = std::min(others, as_wall);
    } else if (std::exchange(has_floor, true) && as_wall == kAnotherWallInRuns && !among(symbol, kFloorSymbols)) {
      others = std::min(others, kWallsLeftOut);
    }
  }
  return others * survey.custom(main) / best;
}

/// Among dots, many kinds of number may be the pieces of a wall, as on a Pac-Man board. So may any usual wall be.
std::u32string wall_pieces(const Survey& survey) {
  std::u32string pieces;
  std::size_t numbers = 0;
  for (const auto& [symbol, tally] : survey.census) {
    numbers += survey.is_number(symbol) ? 1 : 0;
    if (survey.is_number(symbol) || (survey.custom(symbol) >= kUsualWall && !is_usual_mark(symbol))) pieces += symbol;
  }
  return numbers > kRivalSymbols && survey.census.contains('.') ? pieces : U"";
}

std::vector<std::u32string> wall_sets(const Survey& survey) {
  std::vector<std::u32string> sets;
  const auto add = [&](std::u32string walls) {
    if (!walls.empty() && std::ranges::count(sets, walls) == 0) sets.push_back(std::move(walls));
  };
  std::u32string blocks(kBlocks);
  std::erase_if(blocks, [&](char32_t block) { return !survey.census.contains(block); });
  add(survey.census.contains('#') ? U"#" : blocks);
  if (sets.empty() && !survey.common.empty()) add({survey.most_usual(survey.common)});
  const std::u32string rivals = survey.common.substr(0, kRivalSymbols);
  const bool has_sure_wall = survey.census.contains('#') || !blocks.empty();
  for (const char32_t symbol : rivals) {
    if (!has_sure_wall || !is_usual_mark(symbol)) add({symbol});
  }
  if (!has_sure_wall) add(wall_pieces(survey));
  for (const char32_t floor : rivals) {
    std::u32string walls = survey.common;
    std::erase_if(walls, [&](char32_t symbol) {
      const bool is_blank = survey.custom(symbol) <= kUsualFloor || (symbol == '0' && floor != '1');
      return symbol == floor || is_blank || (is_usual_mark(symbol) && symbol != '@');
    });
    const auto is_number = [&](char32_t symbol) { return survey.is_number(symbol); };
    if (std::cmp_less_equal(std::ssize(walls) - std::ranges::count_if(walls, is_number), kMostWallSymbols)) add(walls);
  }
  return sets;
}

/// Why a text is no maze when read so; empty if it may be one. A maze is nearly all walls, floor and marks.
std::string objection_to(const Survey& survey, const Meanings& meanings) {
  const Sheet& sheet = survey.table.sheet;
  const Census& census = survey.census;
  const bool both_marks = meanings.starts.size() == 1 && count_of(census, meanings.starts[0]) == 1 &&
                          is_usual_mark(meanings.starts[0]) && !meanings.exits.empty();
  std::size_t explained = 0;
  std::size_t commonest_other = 0;
  std::size_t in_runs = 0;
  std::size_t walls = 0;
  for (const auto& [symbol, tally] : census) {
    if (meanings.explains(symbol)) explained += tally.count;
    if (!meanings.explains(symbol)) commonest_other = std::max(commonest_other, tally.count);
    if (among(symbol, meanings.walls)) walls += tally.count;
    in_runs += tally.in_runs;
  }
  const std::size_t cells = static_cast<std::size_t>(sheet.width) * sheet.rows.size();
  const bool is_sure = walls > 0 && survey.custom(survey.most_usual(meanings.walls)) >= kSureWall;
  const bool is_plain = meanings.walls == U"#" && commonest_other == 0;
  if (std::min(sheet.width, sheet.height()) < 3 && !both_marks && !is_plain)
    return fmt::format(
        "it is too small, as only {} x {} cells{} look like one", sheet.width, sheet.height(),
        sheet.rows.empty() || sheet.rows[0].line == 0 ? "" : fmt::format(", at line {},", sheet.rows[0].line));
  if (walls == 0 && (!both_marks || census.size() > 4)) return "no symbol in it looks like a wall";
  const bool is_jumble = census.size() > kRivalSymbols && 3 * in_runs < cells && !is_sure;
  if (is_jumble || static_cast<double>(explained + commonest_other) < kLeastExplained * static_cast<double>(cells))
    return "it has too many different symbols";
  constexpr int kWidestRecord = 6;  // Characters or fields.
  const auto numbers = std::ranges::count_if(survey.common, [&](char32_t symbol) { return survey.is_number(symbol); });
  if (sheet.width <= kWidestRecord && sheet.height() > 6 * sheet.width && std::cmp_greater(numbers, kRivalSymbols))
    return "it is a long list of numbers, in a layout that is not known";
  const auto full = [&](const SheetRow& row) { return 2 * std::ssize(row.symbols) >= sheet.width; };
  if (!both_marks && 2 * std::ranges::count_if(sheet.rows, full) < sheet.height())
    return "most of its lines are far shorter than the longest";
  return {};
}

/// --walls lists symbols side by side, or whole cells such as -1 between commas.
Result<std::u32string> given_walls(const Survey& survey, std::string_view option) {
  std::u32string walls;
  for (const std::string_view word : words_of(option, ",")) {
    const auto found = survey.table.symbols.find(word);
    walls += found == survey.table.symbols.end() ? symbols_of(word) : std::u32string(1, found->second);
  }
  if (option.find(',') != std::string_view::npos) walls += ',';
  std::erase_if(walls, [&](char32_t wall) { return !survey.census.contains(wall); });
  if (!walls.empty()) return walls;
  return Error{fmt::format("--walls is '{}', but the maze has no such symbol", option)};
}

/// Each kind of wall gets a material: the theme's while they last, and then colours.
void paint_walls(const Survey& survey, const Meanings& meanings, Level& level) {
  constexpr std::string_view kThemed[] = {"wall", "other_wall", "metal", "crate", "trim"};
  std::u32string kinds = meanings.walls;
  std::ranges::stable_sort(kinds, std::greater<>(), [&](char32_t symbol) { return count_of(survey.census, symbol); });
  // The strokes of a drawing are all one wall.
  std::erase_if(kinds,
                [](char32_t symbol) { return among(symbol, U"+-|_=") || (symbol >= 0x2500 && symbol < 0x2580); });
  if (kinds.size() < 2) return;
  std::map<char32_t, MaterialId> ids;
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    ids[kinds[i]] = add_material(
        level.look, i < std::size(kThemed)
                        ? LevelMaterial{std::string(kThemed[i])}
                        : LevelMaterial{.name = colour_name(distinct_colour(i)), .colour = distinct_colour(i)});
  }
  Grid& grid = *level.grid;
  grid.materials.resize(grid.cells.size());
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    if (grid.cells[i] == kSolid) grid.materials[i] = ids[survey.table.sheet.at(grid.cell(i))];
  }
}

Grid grid_of(const Sheet& sheet, const Meanings& meanings) {
  Grid grid = *make_grid(sheet.width, sheet.height());
  std::array<bool, 128> ascii{};
  for (const char32_t wall : meanings.walls) {
    if (wall < ascii.size()) ascii[wall] = true;
  }
  for (int row = 0; row < grid.rows; ++row) {
    const std::u32string& symbols = sheet.rows[row].symbols;
    for (int column = 0; column < grid.columns; ++column) {
      const char32_t symbol = column < std::ssize(symbols) ? symbols[column] : meanings.padding;
      const bool is_wall = symbol < ascii.size() ? ascii[symbol] : among(symbol, meanings.walls);
      grid.cells[grid.index({column, row})] = is_wall ? kSolid : 0;
    }
  }
  return grid;
}

std::string walls_in_words(const Table& table, std::u32string walls) {
  std::ranges::sort(walls);
  std::vector<std::string> names;
  for (const char32_t wall : walls.substr(0, 12)) names.push_back("'" + table.name_of(wall) + "'");
  if (names.empty()) return "no walls";
  return fmt::format("{}{} {} wall", fmt::join(names, ", "), walls.size() > names.size() ? " and more" : "",
                     names.size() > 1 ? "are" : "is");
}

/// A lone symbol is only guessed to be a mark, so it gives way to the numbers for that mark.
void defer_to(const GivenMarks& given, Meanings& meanings) {
  if (meanings.unsure.empty() || (!given.start && !given.exit)) return;
  std::erase(meanings.starts, meanings.unsure[0]);
  std::erase(meanings.exits, meanings.unsure[0]);
  if (!given.start || !given.exit) (given.start ? meanings.exits : meanings.starts) += meanings.unsure;
  if (given.start && given.exit) meanings.unsure.clear();
}

Reading block_reading(const Survey& survey, const std::u32string& walls, Reading reading, const LoadOptions& options) {
  const Table& table = survey.table;
  Meanings meanings = choose_meanings(table, survey.census, walls, options);
  defer_to(survey.given, meanings);
  Draft& draft = reading.draft;
  reading.family = walls_in_words(table, walls) + reading.description;
  reading.description = walls_in_words(table, meanings.walls) + reading.description;
  if (options.walls.empty()) {
    reading.prior *= prior_of_walls(survey, walls);
    draft.guess(walls_in_words(table, meanings.walls) + " (--walls, --invert)");
    if (const std::string why = objection_to(survey, meanings); !why.empty()) {
      reading.least = kNever;
      reading.objection = no_maze(walls.empty() ? why : why + " (--walls)");
    }
  } else {
    for (const auto& [symbol, tally] : survey.census) meanings.floors += symbol;
  }
  if (table.is_drawn && !walls.empty() && survey.custom(survey.most_usual(walls)) >= kSureWall && reading.least == 0)
    reading.sure = kStated;
  if (walls == U"0" && survey.census.contains('1')) reading.sure = kConvincing;  // It goes against custom.
  Grid& grid = draft.level.grid.emplace(grid_of(table.sheet, meanings));
  if (options.invert) invert(grid);
  add_marks(table, survey.census, meanings, draft);
  for (const auto* list : {&draft.starts, &draft.exits, &draft.actors}) {
    for (const Mark& mark : *list) grid.cells[grid.index(mark.cell)] = 0;
  }
  std::erase_if(draft.letters, [&](const LetterMark& mark) { return grid.solid(mark.cell); });
  if (!options.invert) paint_walls(survey, meanings, draft.level);
  show_symbols(table, survey.census, meanings, reading);
  for (Part& part : reading.parts) {
    if (options.invert && part.role <= PartRole::wall)
      part.role = part.role == PartRole::wall ? PartRole::floor : PartRole::wall;
  }
  return reading;
}

}  // namespace

Status offer_block_readings(const Table& table, const GivenMarks& given, const Reading& model,
                            const LoadOptions& options, Readings& readings) {
  constexpr std::size_t kMaxSymbols = 4096;
  WS_CHECK(make_grid(table.sheet.width, table.sheet.height()));
  Survey survey{table, given};
  if (survey.census.size() > kMaxSymbols) return no_maze("it has too many different symbols");
  for (const auto& [symbol, tally] : survey.census) {
    if (tally.count > 1) survey.common += symbol;
  }
  std::ranges::stable_sort(survey.common, std::greater<>(),
                           [&](char32_t symbol) { return count_of(survey.census, symbol); });
  std::vector<std::u32string> sets = wall_sets(survey);
  const bool is_all_floor = survey.census.size() == 1 && among(survey.census.begin()->first, kFloorSymbols);
  if (sets.empty() || is_all_floor || survey.custom(survey.most_usual(sets.front())) <= kUsualFloor) sets = {U""};
  if (!options.walls.empty()) {
    sets.resize(1);
    WS_TRY(sets.front(), given_walls(survey, options.walls));
  }
  if (sets.front().empty() && survey.common.size() == 2 && survey.common.find(' ') != std::u32string::npos) {
    Reading drawn = model;  // Dots are floor by custom, but among spaces they may draw the walls.
    drawn.least = kConvincing;
    drawn.objection = no_maze("no symbol in it looks like a wall");
    offer_with_marks(block_reading(survey, {survey.common[survey.common[0] == ' ' ? 1 : 0]}, drawn, options), given,
                     readings);
  }
  for (const std::u32string& walls : sets)
    offer_with_marks(block_reading(survey, walls, model, options), given, readings);
  return {};
}

Status offer_table(const Table& table, const GivenMarks& given, const Reading& model, const LoadOptions& options,
                   Readings& readings) {
  WS_CHECK(offer_block_readings(table, given, model, options, readings));
  if (options.walls.empty()) offer_wall_bits(table, given, model, readings);
  return {};
}

}  // namespace wallslide::importer
