#include "import/text/notes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "import/roles.hpp"

namespace wallslide::importer {
namespace {

constexpr std::size_t kMaxNotes = 30;       // At the ends of one piece.
constexpr std::size_t kLeastRows = 3;       // Of a maze among others.
constexpr std::size_t kMostRowSymbols = 6;  // Prose of the same length has more.
constexpr double kAlike = 0.75;             // The share of their symbols that two border rows have in common.
constexpr std::u32string_view kPunctuation = U" ,;\"'[]{}()";

/// The numbers of a line such as "11", "5 8" or "10x20"; empty for any other line.
std::vector<std::int64_t> size_numbers(std::string_view text) {
  std::vector<std::int64_t> numbers;
  if (text.find_first_not_of("0123456789 \t,;xX*") != std::string_view::npos) return {};
  for (const std::string_view word : words_of(text, " \t,;xX*")) {
    if (word.size() > 4 || numbers.size() == 2) return {};
    numbers.push_back(*core::parse_integer(word));
  }
  const bool could_be_cells = std::ranges::any_of(numbers, [](std::int64_t number) { return number < 2; });
  return could_be_cells ? std::vector<std::int64_t>{} : numbers;
}

/// Whether most of a line's symbols appear in none of the lines that follow it into the text.
bool is_foreign(const Line& line, std::span<const Line> others) {
  std::set<char32_t> missing;
  std::u32string symbols = symbols_of(line.text);
  std::erase_if(symbols, [](char32_t symbol) { return among(symbol, kPunctuation); });
  missing.insert(symbols.begin(), symbols.end());
  for (const Line& other : others) {
    for (const char32_t symbol : symbols_of(other.text)) missing.erase(symbol);
  }
  const auto strange = std::ranges::count_if(symbols, [&](char32_t symbol) { return missing.contains(symbol); });
  return symbols.empty() || 2 * strange > std::ssize(symbols);
}

/// A row of a table stays a row, though one of its cells holds something like "#REF!", or all are words like "wall".
bool is_table_row(const Line& line, const Line& next) {
  auto fields = words_of(line.text, ",;\t");
  const std::ptrdiff_t count = std::ssize(fields);
  if (count < 3 || count != std::ssize(words_of(next.text, ",;\t"))) return false;
  const auto short_fields = std::ranges::count_if(fields, [](std::string_view field) { return field.size() == 1; });
  std::ranges::transform(fields, fields.begin(), [](std::string_view field) { return core::trimmed(field); });
  return 2 * short_fields > count || 2 * std::ssize(std::set(fields.begin(), fields.end())) <= count;
}

/// Letters that stand for things may happen to lie side by side. Then the line is as wide as the row beside it, and
/// mostly of its symbols.
bool is_row_with_letters(const Line& line, const Line& next) {
  const std::u32string symbols = symbols_of(core::trimmed(line.text));
  const std::u32string row = symbols_of(core::trimmed(next.text));
  if (symbols.size() != row.size()) return false;
  const std::set<char32_t> known(row.begin(), row.end());
  const auto familiar =
      std::ranges::count_if(symbols, [&](char32_t one) { return known.contains(one) || among(one, U" ."); });
  const std::size_t kinds = std::set(symbols.begin(), symbols.end()).size();
  if (kinds <= kMostRowSymbols && 2 * kinds <= symbols.size() && 4 * familiar >= 3 * std::ssize(symbols) &&
      !among(' ', symbols))
    return true;
  if (has_word(next.text) || symbols.front() != row.front() || symbols.back() != row.back()) return false;
  const bool is_walled = std::ranges::count(row, row.front()) == std::ssize(row);
  if (is_walled && !among(' ', symbols)) return true;  // A title in a box has spaces round it.
  return 2 * familiar >= std::ssize(symbols);
}

bool is_prose(std::span<const Line> lines, std::size_t at) {
  const std::string_view text = core::trimmed(lines[at].text);
  if (text.starts_with(';') && std::ranges::count(text, ';') == 1) return true;  // A comment, as in Sokoban.
  if (text.size() <= 3 && text.find_first_not_of("[]{},;") == std::string_view::npos && text.find_first_of(",;") != 0)
    return true;  // The brackets round an array in source code.
  const auto is_row_beside = [&](std::size_t other) {
    return other < lines.size() &&
           (is_table_row(lines[at], lines[other]) || is_row_with_letters(lines[at], lines[other]));
  };
  return has_word(text) && !is_row_beside(at - 1) && !is_row_beside(at + 1);
}

/// A few numbers, such as a size or a start, in a shape that the rows of the maze do not have.
bool is_number_line(std::string_view text, std::string_view row) {
  if (text.size() > 40 || text.find_first_not_of("0123456789 \t,;()-") != std::string_view::npos) return false;
  const auto fields = words_of(text, " \t,;()");
  const auto is_long = [](std::string_view field) {
    return field.size() > 3 || field == "111" || field.starts_with("00");
  };
  if (fields.empty() || fields.size() > kMostNumbers || std::ranges::any_of(fields, is_long)) return false;
  const bool is_row_a_table = row.find_first_of(",;\t") != std::string_view::npos;
  const std::size_t row_fields =
      is_row_a_table ? core::split(row, row[row.find_first_of(",;\t")]).size() : words_of(row).size();
  if (is_row_a_table && std::cmp_equal(std::ranges::count(text, row[row.find_first_of(",;\t")]) + 1, row_fields))
    return false;
  const bool has_more_fields = row_fields > 2 && fields.size() > row_fields && text.find('-') == std::string_view::npos;
  return has_more_fields || (fields.size() != row_fields && 4 * text.size() <= 3 * row.size());
}

/// Judges the first or the last line by a few of its neighbours, the nearest of which is `next`.
bool is_note(const Line& line, const Line& next, std::span<const Line> others) {
  const std::string_view text = core::trimmed(line.text);
  if (has_word(text)) return false;  // is_prose() has let it stand.
  if (is_number_line(text, core::trimmed(others[others.size() / 2].text))) return true;
  const std::string_view widest =
      std::ranges::max(others, {}, [](const Line& other) { return other.text.size(); }).text;
  if (text.find_first_not_of("0123456789 ") == std::string_view::npos && 2 * text.size() < widest.size() &&
      numbers_in(widest).empty())
    return true;  // Numbers beside a maze that is drawn without any.
  if (const auto size = words_of(text.substr(0, text.find_first_not_of("0123456789x")), "x");
      size.size() == 2 && size[0].size() > 1 && next.text.find('x') == std::string_view::npos)
    return true;  // Such as "10x12", and then a legend.
  const bool same_width = symbols_of(text).size() == symbols_of(core::trimmed(next.text)).size();
  const bool all_walls = text.size() > 2 && text.find_first_not_of('1') == std::string_view::npos;
  const bool same_fields = words_of(text, " \t,;").size() == words_of(next.text, " \t,;").size();
  if (!size_numbers(text).empty() && !same_width && !all_walls) return true;
  // A border row may be all of one symbol that the rows next to it lack.
  const std::u32string symbols = symbols_of(text);
  const bool plain =
      same_width && std::set(symbols.begin(), symbols.end()).size() <= 4 && size_numbers(text).size() < 2;
  const bool like_a_row = plain || text.find_first_not_of("_. ") == std::string_view::npos ||
                          (same_fields && words_of(text, " \t,;").size() > 3);
  return !like_a_row && is_foreign(line, others);
}

/// The column numbers that a data frame or a spreadsheet puts above a table: 0,1,2,... or A,B,C,...
bool is_column_header(std::string_view text) {
  const auto words = words_of(text, " \t,;\"");
  if (words.size() < 4) return false;
  const auto first = core::parse_number(words[0]);
  for (std::size_t i = 0; i < std::min<std::size_t>(words.size(), 26); ++i) {
    const bool letter = words[i].size() == 1 && upper_case(words[i][0]) == 'A' + i;
    if (!letter && !(first >= 0 && first <= 1 && core::parse_number(words[i]) == *first + static_cast<double>(i)))
      return false;
  }
  return true;
}

Status check_size_line(const Line& note, const Sheet& sheet, Draft& draft) {
  const std::vector<std::int64_t> size = size_numbers(core::trimmed(note.text));
  if (size.size() != 2 || std::ranges::count(size, sheet.width) == 0) return {};
  const std::int64_t rows = size[0] == sheet.width ? size[1] : size[0];
  if (rows == sheet.height()) return {};
  if (rows < sheet.height() || std::ranges::count(size, sheet.height()) > 0) {
    draft.warn(
        "wrong-size",
        fmt::format("this line seems to give a size, but the maze has {} x {} cells", sheet.width, sheet.height()),
        {note.number});
    return {};
  }
  return Error{
      fmt::format("this line promises {} rows, but there are {}; is the file truncated?", rows, sheet.height()), "",
      note.number};
}

using Piece = std::span<const Line>;

Piece trimmed_piece(Piece lines) {
  constexpr std::size_t kNeighbours = 12;
  for (std::size_t notes = 0; lines.size() > 1 && notes < kMaxNotes; ++notes) {
    const std::size_t count = std::min(kNeighbours, lines.size() - 1);
    const Piece above = lines.first(lines.size() - 1);
    if (is_column_header(lines[0].text) || is_note(lines[0], lines[1], lines.subspan(1, count))) {
      lines = lines.subspan(1);
    } else if (is_note(lines.back(), above.back(), above.last(count))) {
      lines = above;
    } else {
      break;
    }
  }
  return lines;
}

/// The line numbers from one row to the next: 2 in a text that has a blank line after each.
int usual_spacing(Piece lines) {
  std::size_t adjacent = 0;
  for (std::size_t i = 1; i < lines.size(); ++i) adjacent += lines[i].number == lines[i - 1].number + 1 ? 1 : 0;
  return 4 * adjacent < lines.size() ? 2 : 1;
}

/// What lies between two lines that are one blank line apart, if that has spaces enough to be a row of floor.
std::optional<Line> floor_row_between(const Line& above, const Line& below) {
  const std::string_view between(above.text.data() + above.text.size() + 1, below.text.data() - 1);
  if (below.number != above.number + 2 || between.size() < 3 || between.size() + 1 < above.text.size())
    return std::nullopt;
  return Line{between, above.number + 1};
}

std::size_t width_of(Piece lines) {
  std::size_t width = 0;
  for (const Line& line : lines.first(std::min<std::size_t>(lines.size(), 50)))
    width = std::max(width, symbols_of(core::trimmed(line.text)).size());
  return width;
}

bool are_alike(const Line& a, const Line& b) {
  constexpr std::size_t kEnough = 600;  // Bytes.
  const std::u32string first = symbols_of(core::trimmed(a.text).substr(0, kEnough));
  const std::u32string second = symbols_of(core::trimmed(b.text).substr(0, kEnough));
  double same = 0;
  double all = 0;
  for (std::size_t i = 0; i < std::min(first.size(), second.size()); ++i) {
    if (first[i] == second[i] && among(first[i], kPunctuation)) continue;
    ++all;
    same += first[i] == second[i] ? 1 : 0;
  }
  return same >= kAlike * all;
}

/// Whether the rows after a blank line go on with the maze above it, and are not one of their own.
bool continues(Piece above, Piece below) {
  const auto [narrow, wide] = std::minmax({width_of(above), width_of(below)});
  if (std::min(above.size(), below.size()) < kLeastRows) return 4 * narrow >= 3 * wide;
  const bool are_two_frames = are_alike(above.front(), below.front()) && are_alike(above.back(), below.back());
  const bool are_one_size =
      above.size() == below.size() && above.size() > kLeastRows && above.front().text != below.back().text;
  return wide - narrow <= 2 && !are_two_frames && !are_one_size;
}

/// Contest inputs put a line such as "4 13" before each maze, and no blank one.
bool is_size_of_next(Piece lines, std::size_t at) {
  const std::string_view text = core::trimmed(lines[at].text);
  const std::vector<std::int64_t> size = size_numbers(text);
  if (size.size() != 2 || at + 1 == lines.size()) return false;
  const std::string_view row = core::trimmed(lines[at + 1].text);
  return is_number_line(text, row) && std::ranges::count(size, std::ssize(symbols_of(row))) +
                                              std::ranges::count(size, std::ssize(words_of(row, " \t,;"))) >
                                          0;
}

/// Runs of lines without words, parted again where a blank line ends a maze.
std::vector<Piece> pieces_of(Piece lines, int spacing) {
  std::vector<Piece> pieces;
  Piece above;  // The last run, unless words came after it.
  const auto is_break = [&](std::size_t at) { return is_prose(lines, at) || is_size_of_next(lines, at); };
  for (std::size_t first = 0, end = 1; first < lines.size(); first = end++) {
    if (is_break(first)) {
      above = {};
      continue;
    }
    while (end < lines.size() && lines[end].number - lines[end - 1].number <= spacing && !is_break(end)) ++end;
    const Piece piece = lines.subspan(first, end - first);
    if (!above.empty() && continues(trimmed_piece(above), trimmed_piece(piece))) {
      pieces.back() = {pieces.back().begin(), piece.end()};
    } else {
      pieces.push_back(piece);
    }
    above = piece;
  }
  std::ranges::transform(pieces, pieces.begin(), trimmed_piece);
  return pieces;
}

/// Scraps of a header or a footer are far smaller than the mazes, and have no frame.
void drop_scraps(std::vector<Piece>& pieces) {
  const auto area = [](Piece piece) { return piece.size() * width_of(piece); };
  std::vector<std::pair<bool, std::size_t>> sizes(pieces.size());
  std::ranges::transform(pieces, sizes.begin(),
                         [&](Piece piece) { return std::pair(piece.size() >= kLeastRows, area(piece)); });
  const Piece largest = pieces[std::ranges::max_element(sizes) - sizes.begin()];
  const std::size_t largest_area = area(largest);
  std::erase_if(pieces, [&](Piece piece) {
    if (piece.data() == largest.data()) return false;
    const bool is_framed_alike = are_alike(piece.front(), largest.front()) && are_alike(piece.back(), largest.back());
    return piece.size() < kLeastRows || width_of(piece) < kLeastRows ||
           (4 * area(piece) < largest_area && !is_framed_alike);
  });
}

/// If a line is a row like `row` with words to one side, as in "START --> # #", that row. Words that name a mark put it
/// in the nearest cell.
std::optional<std::string> row_beside_label(const Line& line, const Line& row) {
  constexpr std::size_t kLeastWidth = 5;
  const std::u32string other = symbols_of(row.text);
  const std::size_t first = other.find_first_not_of(' ');
  const std::size_t end = other.find_last_not_of(' ') + 1;
  if (std::abs(line.number - row.number) != 1 || end < kLeastWidth || first > end - kLeastWidth || has_word(row.text))
    return std::nullopt;
  std::u32string symbols = symbols_of(line.text);
  symbols.resize(std::max(symbols.size(), end + 1), ' ');
  const auto is_apart = [&](std::size_t at) { return at >= symbols.size() || among(symbols[at], U" <>-=/"); };
  const auto text_of = [](std::u32string_view part) {
    std::string text;
    for (const char32_t symbol : part) core::append_utf8(text, symbol);
    return text;
  };
  std::u32string cells = symbols.substr(first, end - first);
  if (!is_apart(first - 1) || !is_apart(end) || has_word(text_of(cells)) ||
      is_foreign({text_of(cells)}, std::span(&row, 1)))
    return std::nullopt;
  for (const auto& [label, cell] :
       {std::pair(symbols.substr(0, first), &cells.front()), std::pair(symbols.substr(end), &cells.back())}) {
    const Role role = role_of_label(text_of(label));
    if (role != Role::none && among(*cell, U" .")) *cell = role == Role::start ? 'S' : 'E';
  }
  return std::string(first, ' ') + text_of(cells);
}

/// The text without the labels beside its rows; null if it has none. `lines` are those of the text.
std::shared_ptr<const std::string> without_labels(std::string_view text, Piece lines) {
  std::string plain;
  const char* copied = text.data();
  Line above;  // The last row without a label, which stands in for those with one under it.
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!has_word(lines[i].text) || !is_prose(lines, i)) {
      above = lines[i];
      continue;
    }
    std::optional<std::string> row = row_beside_label(lines[i], above);
    if (!row && i + 1 < lines.size()) row = row_beside_label(lines[i], lines[i + 1]);
    if (!row) continue;
    above.number = lines[i].number;
    plain.append(copied, lines[i].text.data()).append(*row);
    copied = lines[i].text.data() + lines[i].text.size();
  }
  return plain.empty() ? nullptr : std::make_shared<const std::string>(plain.append(copied, text.data() + text.size()));
}

/// `around` is the piece with the lines before and after it that belong to no other.
Body body_of(Piece piece, Piece around, int spacing) {
  Body body{.notes = {around.begin(), piece.begin()}};
  body.notes.insert(body.notes.end(), piece.end(), around.end());
  for (const Line& line : piece) {
    if (!body.lines.empty() && line.number > body.lines.back().number + spacing) {
      const std::optional<Line> floor = floor_row_between(body.lines.back(), line);
      if (floor) body.lines.push_back(*floor);
      if (!floor && body.first_piece == 0) body.first_piece = body.lines.size();
    }
    body.lines.push_back(line);
  }
  if (body.first_piece == 0) body.first_piece = body.lines.size();
  return body;
}

}  // namespace

bool has_word(std::string_view text) {
  constexpr std::u32string_view kMazeLetters = U"SEMGFPXWO";
  std::u32string letters;
  for (const char byte : text) {
    const char32_t symbol = upper_case(static_cast<unsigned char>(byte));
    if (symbol < 'A' || symbol > 'Z') {
      letters.clear();
    } else if (!among(symbol, letters)) {
      letters += symbol;
      if (letters.size() >= 3 && letters.find_first_not_of(kMazeLetters) != std::u32string::npos) return true;
    }
  }
  return false;
}

std::vector<std::int64_t> numbers_in(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789";
  std::vector<std::int64_t> numbers;
  for (std::size_t at = text.find_first_of(kDigits); at < text.size();) {
    const std::size_t end = text.find_first_not_of(kDigits, at);
    numbers.push_back(*core::parse_integer(text.substr(at, std::min<std::size_t>(end - at, 9))));
    at = text.find_first_of(kDigits, end);
  }
  return numbers;
}

Error no_maze(std::string_view why, FilePlace place) {
  return {fmt::format("this text is no maze: {}", why), "", place.line, place.column};
}

Result<std::vector<Body>> find_bodies(std::string_view text) {
  WS_TRY(std::vector<Line> all, filled_lines(text));
  const std::shared_ptr<const std::string> unlabelled = without_labels(text, all);
  if (unlabelled) {
    WS_TRY(all, filled_lines(*unlabelled));
  }
  const Piece lines(all);
  const int spacing = usual_spacing(lines);
  std::vector<Piece> pieces = pieces_of(lines, spacing);
  if (pieces.empty()) return no_maze("it is all words");
  drop_scraps(pieces);
  std::size_t rows = 0;
  for (const Piece piece : pieces) rows += piece.size();
  std::vector<Body> bodies;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    // What lies between two mazes is taken to be the title of the second.
    const Piece around{i == 0 ? lines.begin() : pieces[i - 1].end(),
                       i + 1 == pieces.size() ? lines.end() : pieces[i].end()};
    bodies.push_back(body_of(pieces[i], around, spacing));
    bodies.back().unlabelled = unlabelled;
    bodies.back().is_among_prose = lines.size() > 3 * rows || (lines.size() > rows && pieces[i].size() < kLeastRows);
  }
  return bodies;
}

Status check_size_lines(const Body& body, const Sheet& sheet, Draft& draft) {
  // Only the first line of numbers can be the size. Any after it are marks.
  const auto size = std::ranges::find_if(
      body.notes, [](const Line& note) { return !size_numbers(core::trimmed(note.text)).empty(); });
  return size != body.notes.end() && size->number < body.lines.front().number ? check_size_line(*size, sheet, draft)
                                                                              : Status{};
}

void report_notes(const Body& body, Draft& draft) {
  constexpr std::size_t kMaxListed = 8;
  std::string numbers;
  for (const Line& note : std::span(body.notes).first(std::min(body.notes.size(), kMaxListed)))
    numbers += fmt::format("{}{}", numbers.empty() ? "" : ", ", note.number);
  if (body.notes.size() > kMaxListed) numbers += fmt::format(" and {} more", body.notes.size() - kMaxListed);
  if (!numbers.empty())
    draft.guess(fmt::format("line{} {} not part of the maze", body.notes.size() > 1 ? "s" : "", numbers));
  for (const Line& note : body.notes) {
    const Line& edge = note.number < body.lines.front().number ? body.lines.front() : body.lines.back();
    if (std::abs(note.number - edge.number) == 1 && has_word(note.text) && note.text.size() == edge.text.size() &&
        !is_foreign(note, std::span(&edge, 1)))
      draft.warn("left-out", "this line looks like a row of the maze, but is left out for its words", {note.number});
  }
  if (body.unlabelled) draft.guess("the words beside its rows are labels");
  const int blanks = body.lines.back().number - body.lines.front().number + 1 - static_cast<int>(body.lines.size());
  if (blanks > 0) draft.guess(fmt::format("{} blank line{} in the maze skipped", blanks, blanks > 1 ? "s" : ""));
}

}  // namespace wallslide::importer
