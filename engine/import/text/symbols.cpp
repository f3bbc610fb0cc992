#include "import/text/symbols.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "import/roles.hpp"

namespace wallslide::importer {
namespace {

// In order of preference.
constexpr std::u32string_view kStarts = U"SsPp@☻☺🙂😀🚶🏃🐭🐁🟢🟩";
constexpr std::u32string_view kExits = U"EeFfGg$⚑⚐🏁🚩🧀🎯🚪🔴🟥";
constexpr std::u32string_view kActors = U"Mm👹👾👻";

/// A start and an exit that go together, if each is there just once: A to B, mouse to cheese, départ to arrivée.
constexpr std::u32string_view kPairs[] = {U"AB", U"ab", U"AZ", U"MC", U"mc", U"RC", U"DA", U"da",
                                          U"IO", U"io", U"EX", U"ex", U"EF", U"OX", U"ox", U"o*"};
/// These need no other exit beside them: S is then the way out, as in início and saída.
constexpr std::u32string_view kPairsToS[] = {U"IS", U"is", U"iS"};

constexpr double kBackward = 1.0 / 3;  // Most mazes run from the top left, so a guess past this share is reported.

struct GameDialect {
  std::string_view name;
  char32_t wall;
  std::u32string_view signs;  // It must have all of these,
  std::u32string_view never;  // and none of these.
  char32_t start;
  std::u32string_view exits;  // The first that it has.
  std::u32string_view actors;
  std::u32string_view doors;
  std::u32string_view floors;  // Things to pick up or push, which are left out.
  char32_t padding = ' ';
};

constexpr GameDialect kGameDialects[] = {
    {"DeepMind Lab", '*', U"P", U"E", 'P', U"GF", U"", U"HI", U"FSMAL", '*'},
    {"Pac-Man", '%', U"P", U"S", 'P', U"Ee", U"GM", U"", U"o"},
    {"Pac-Man", '%', U"p", U"Ss", 'p', U"e", U"gm", U"", U"o"},
    {"Sokoban", '#', U"@$. ", U"SE", '@', U"", U"", U"", U"$*+"},
    {"so_long", '1', U"PEC0", U"S", 'P', U"E", U"M", U"", U"C"},
};

/// The first of the symbols that the census has, or none.
std::u32string first_present(const Census& census, std::u32string_view symbols) {
  const auto found = std::ranges::find_if(symbols, [&](char32_t symbol) { return census.contains(symbol); });
  return found == symbols.end() ? U"" : std::u32string(1, *found);
}

bool take_dialect(const Census& census, Meanings& meanings) {
  const auto present = [&](char32_t symbol) { return census.contains(symbol); };
  for (const GameDialect& game : kGameDialects) {
    if (meanings.walls != std::u32string(1, game.wall) || !std::ranges::all_of(game.signs, present) ||
        std::ranges::any_of(game.never, present))
      continue;
    meanings.dialect = game.name;
    meanings.starts = game.start;
    meanings.exits = first_present(census, game.exits);
    if (count_of(census, '.') == 1 && (meanings.exits.empty() || game.wall == '%')) meanings.exits = U".";
    meanings.actors = game.actors;
    meanings.floors += game.floors;
    meanings.padding = game.padding;
    for (const char32_t door : game.doors) meanings.letters[door] = 'D';
    return true;
  }
  return false;
}

void take_usual_marks(const Census& census, Meanings& meanings) {
  const auto once = [&](char32_t symbol) { return count_of(census, symbol) == 1; };
  meanings.starts = first_present(census, kStarts);
  meanings.exits = first_present(census, kExits);
  meanings.actors = first_present(census, kActors);
  const char32_t start = meanings.starts.empty() ? 0 : upper_case(meanings.starts[0]);
  if (start == 'P' && !among(meanings.exits.empty() ? U' ' : meanings.exits[0], U"Ee") && once('g'))
    meanings.exits = U"g";
  if (start == 'P' && meanings.exits.empty() && once('.')) meanings.exits = U".";
  if (start == 'S' && meanings.exits.empty() && once('X')) meanings.exits = U"X";
  const auto take = [&](std::u32string_view pair) {
    if (!once(pair[0]) || !once(pair[1])) return false;
    meanings.starts = pair[0];
    meanings.exits = pair[1];
    std::erase(meanings.actors, pair[0]);
    return true;
  };
  if (start == 'S' && meanings.exits.empty() && std::ranges::any_of(kPairsToS, take)) return;
  if (start == 0 && meanings.exits.empty() && take(U"<>")) return;  // A roguelike's stairs up and down.
  for (const std::u32string_view pair : kPairs) {
    const bool is_free = pair == U"AB" || pair == U"ab" ? start != 'S' : start == 0;
    if (is_free && take(pair)) return;
  }
}

/// Cells that are words, such as "start" and "path".
void take_words(const Table& table, const Census& census, Meanings& meanings) {
  for (const auto& [word, symbol] : table.symbols) {
    if (!census.contains(symbol)) continue;
    const Role role = role_of_cell(word);
    if (role == Role::start) meanings.starts += symbol;
    if (role == Role::exit) meanings.exits += symbol;
    if (role == Role::actor) meanings.actors += symbol;
    if (role == Role::floor) meanings.floors += symbol;
  }
}

/// Whether a cell has wall or the edge on two sides that meet. A door there would lead nowhere.
bool is_in_a_corner(const Sheet& sheet, Cell cell, std::u32string_view walls) {
  const auto is_wall = [&](const Side& side) {
    const Cell next = beside(cell, side);
    return !Area{0, 0, sheet.width, sheet.height()}.holds(next) || among(sheet.at(next), walls);
  };
  return (is_wall(kNorth) || is_wall(kSouth)) && (is_wall(kEast) || is_wall(kWest));
}

/// The game's own letters count if they explain every other symbol, each lock has its key, and a lone D is a doorway.
void take_letters(const Sheet& sheet, const Census& census, const Schema& schema, Meanings& meanings) {
  std::map<char32_t, char32_t> letters;
  for (const auto& [symbol, tally] : census) {
    if (meanings.explains(symbol)) continue;
    const char32_t small = symbol >= 'A' && symbol <= 'Z' ? symbol - 'A' + 'a' : symbol;
    if (!schema.letters.contains(symbol) || (schema.letters.contains(small) && !census.contains(small))) return;
    if (symbol == 'D' && tally.count == 1 && is_in_a_corner(sheet, tally.first, meanings.walls)) return;
    letters[symbol] = symbol;
  }
  meanings.letters = std::move(letters);
}

/// How far the way from the start to the exit runs towards the top left, as a share of the width and height together.
double backward_share(const Sheet& sheet, const Census& census, const Meanings& meanings) {
  const auto depth = [&](char32_t mark) { return census.at(mark).first.column + census.at(mark).first.row; };
  return static_cast<double>(depth(meanings.starts[0]) - depth(meanings.exits[0])) / (sheet.width + sheet.height());
}

/// In Spanish, Portuguese and French, E is the way in and S the way out. So a way from S to E that runs backward is
/// reported if both are on the border. One that crosses most of a file with such a name is turned round too.
void weigh_entrada_and_salida(const Table& table, const Census& census, Meanings& meanings) {
  constexpr double kMostOfIt = 0.6;
  const auto is_only = [&](const std::u32string& marks, char32_t letter) {
    return marks.size() == 1 && upper_case(marks[0]) == letter && count_of(census, marks[0]) == 1;
  };
  if (!is_only(meanings.starts, 'S') || !is_only(meanings.exits, 'E')) return;
  const double share = backward_share(table.sheet, census, meanings);
  const bool is_turned = table.is_romance && share > kMostOfIt;
  const bool on_border = census.at(meanings.starts[0]).on_border == 1 && census.at(meanings.exits[0]).on_border == 1;
  if (is_turned) std::swap(meanings.starts, meanings.exits);
  if (is_turned || (on_border && share > kBackward)) meanings.backward = meanings.starts;
}

/// Symbols with no other meaning that are there just once make up the marks that are missing. Of two numbers the lower
/// is the start, and of two others the first. One alone is the exit if it is near the bottom right, and so is a number
/// anywhere but near the top left.
void take_lone_symbols(const Table& table, const Census& census, Meanings& meanings) {
  std::u32string lone;
  for (const auto& [symbol, tally] : census) {
    if (tally.count == 1 && symbol != 0xFFFD && !meanings.explains(symbol)) lone += symbol;
  }
  // A lone M, with no start and one other lone mark, is a mouse or a man.
  if (meanings.starts.empty() && meanings.actors.size() == 1 && count_of(census, meanings.actors[0]) == 1 &&
      lone.size() + meanings.exits.size() == 1)
    meanings.starts = std::exchange(meanings.actors, {});
  constexpr int kLeastMazeSide = 5;  // In a smaller text, any symbol may be there just once.
  if (lone.size() == 1 && meanings.starts.empty() && meanings.exits.empty() &&
      std::min(table.sheet.width, table.sheet.height()) >= kLeastMazeSide) {
    const Cell at = census.at(lone[0]).first;
    const int thirds = table.number_of(lone[0]) ? 1 : 2;
    const bool is_far = 3 * (at.column + at.row + 2) > thirds * (table.sheet.width + table.sheet.height());
    (is_far ? meanings.exits : meanings.starts) = meanings.unsure = lone;
    return;
  }
  if (lone.empty() || lone.size() != (meanings.starts.empty() ? 1U : 0U) + (meanings.exits.empty() ? 1U : 0U)) return;
  std::ranges::sort(lone, {}, [&](char32_t symbol) {
    return std::tuple(table.number_of(symbol), census.at(symbol).first.row, census.at(symbol).first.column);
  });
  if (meanings.starts.empty()) meanings.starts = lone.front();
  if (meanings.exits.empty()) meanings.exits = lone.back();
  if (backward_share(table.sheet, census, meanings) > kBackward) meanings.backward = lone.substr(0, 1);
}

/// Numbers among walls that are none are costs, unless each is there just once. So are many kinds among walls of 0 or
/// -1.
void take_costs(const Table& table, const Census& census, Meanings& meanings) {
  const auto is_number = [&](char32_t symbol) { return table.number_of(symbol).has_value(); };
  std::u32string numbers;
  std::size_t cells = 0;
  for (const auto& [symbol, tally] : census) {
    if (!is_number(symbol) || symbol == '0') continue;
    numbers += symbol;
    cells += tally.count;
  }
  if (std::ranges::none_of(meanings.walls, is_number) && cells > std::max<std::size_t>(numbers.size(), 2))
    meanings.floors += numbers;
  constexpr std::size_t kMostCodes = 5;  // So few kinds of number stand for things.
  const auto wall = meanings.walls.size() == 1 ? table.number_of(meanings.walls[0]) : std::nullopt;
  if ((wall == 0 || wall == -1) && numbers.size() > kMostCodes) meanings.floors += numbers;
  if (count_of(census, '1') > 1) meanings.floors += '1';
}

}  // namespace

void apply_roles(const Table& table, const Census& census, const LoadOptions& options, Meanings& meanings) {
  const std::array lists{&meanings.floors, &meanings.walls, &meanings.starts, &meanings.exits};  // As PartRole.
  std::array<std::u32string, 4> chosen;
  for (const auto& [symbol, tally] : census) {
    const std::optional<PartRole> role = chosen_role(options, table.name_of(symbol));
    if (!role) continue;
    for (std::u32string* list : lists) std::erase(*list, symbol);
    std::erase(meanings.actors, symbol);
    std::erase(meanings.unsure, symbol);
    std::erase(meanings.backward, symbol);
    meanings.letters.erase(symbol);
    chosen[static_cast<std::size_t>(*role)] += symbol;
  }
  for (std::size_t role = 0; role < lists.size(); ++role) {
    const bool is_mark = role >= static_cast<std::size_t>(PartRole::start);
    if (is_mark && !chosen[role].empty()) meanings.floors += std::exchange(*lists[role], {});
    *lists[role] += chosen[role];
  }
}

Census take_census(const Sheet& sheet) {
  Census census;
  std::array<Tally*, 128> ascii{};  // Spares most cells the look-up.
  for (int row = 0; row < sheet.height(); ++row) {
    for (int column = 0; column < sheet.width; ++column) {
      const char32_t symbol = sheet.at({column, row});
      Tally* tally = symbol < ascii.size() ? ascii[symbol] : nullptr;
      if (tally == nullptr) tally = &census.try_emplace(symbol, Tally{.first = {column, row}}).first->second;
      if (symbol < ascii.size()) ascii[symbol] = tally;
      ++tally->count;
      if (row == 0 || column == 0 || row == sheet.height() - 1 || column == sheet.width - 1) ++tally->on_border;
      if ((column > 0 && sheet.at({column - 1, row}) == symbol) || (row > 0 && sheet.at({column, row - 1}) == symbol))
        ++tally->in_runs;
    }
  }
  return census;
}

std::size_t count_of(const Census& census, char32_t symbol) {
  return census.contains(symbol) ? census.at(symbol).count : 0;
}

bool is_romance(const Source& source) {
  return has_listed_word(source.path.stem().string(), " laberinto labirinto labyrinthe ") &&
         source.options.roles.empty() && core::lower_case(source.text).find("start") == std::string::npos;
}

Role role_of_symbol(char32_t symbol) {
  if (among(symbol, kActors)) return Role::actor;
  return among(symbol, kStarts) ? Role::start : among(symbol, kExits) ? Role::exit : Role::none;
}

Meanings choose_meanings(const Table& table, Census census, std::u32string walls, const LoadOptions& options) {
  const Census all = census;
  for (const char32_t wall : walls) census.erase(wall);
  Meanings meanings{std::move(walls)};
  // A mark is rare. A letter that fills the corridors is their floor.
  const std::size_t cells = static_cast<std::size_t>(table.sheet.width) * table.sheet.rows.size();
  const auto commonest = std::ranges::max_element(census, {}, [](const auto& entry) { return entry.second.count; });
  if (commonest != census.end() && commonest->second.count > std::max<std::size_t>(cells / 5, 4) &&
      !among(commonest->first, kActors) &&
      (is_usual_mark(commonest->first) || first_present(census, kFloorSymbols).empty())) {
    meanings.floors += commonest->first;
    census.erase(commonest);
  }
  if (!take_dialect(census, meanings)) {
    take_usual_marks(census, meanings);
    take_words(table, census, meanings);
    take_costs(table, census, meanings);
    const bool is_native = meanings.walls == U"#" && meanings.starts == U"S";
    if (is_native && !meanings.exits.empty()) take_letters(table.sheet, census, options.schema, meanings);
    take_lone_symbols(table, census, meanings);
    weigh_entrada_and_salida(table, census, meanings);
    if (meanings.walls == U"#" && meanings.letters.empty()) take_letters(table.sheet, census, options.schema, meanings);
  }
  apply_roles(table, all, options, meanings);
  return meanings;
}

}  // namespace wallslide::importer
