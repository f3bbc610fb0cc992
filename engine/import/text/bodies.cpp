#include "import/text/bodies.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "import/text/wrappings.hpp"

namespace wallslide::importer {
namespace {

constexpr std::size_t kLeastRows = 3;  // Of a maze among others.
constexpr double kAlike = 0.75;        // The share of their symbols that two border rows have in common.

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

/// Scraps of a header or a footer are far smaller than the mazes, and have neither a frame nor a size line.
void drop_scraps(Piece lines, std::vector<Piece>& pieces) {
  const auto area = [](Piece piece) { return piece.size() * width_of(piece); };
  std::vector<std::pair<bool, std::size_t>> sizes(pieces.size());
  std::ranges::transform(pieces, sizes.begin(),
                         [&](Piece piece) { return std::pair(piece.size() >= kLeastRows, area(piece)); });
  const Piece largest = pieces[std::ranges::max_element(sizes) - sizes.begin()];
  const std::size_t largest_area = area(largest);
  std::erase_if(pieces, [&](Piece piece) {
    if (piece.data() == largest.data()) return false;
    const bool is_framed_alike = are_alike(piece.front(), largest.front()) && are_alike(piece.back(), largest.back());
    const auto first = static_cast<std::size_t>(piece.data() - lines.data());
    const bool has_size = first > 0 && is_size_of_next(lines, first - 1);
    return piece.size() < kLeastRows || width_of(piece) < kLeastRows ||
           (4 * area(piece) < largest_area && !is_framed_alike && !has_size);
  });
}

/// `around` is the piece with the lines before and after it that belong to no other.
Body body_of(Piece piece, Piece around, int spacing, Body body) {
  body.notes = {around.begin(), piece.begin()};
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

/// A body that has only the text without its wrapping, and what that was.
Body unwrap(std::string_view text, Piece lines) {
  constexpr std::pair<Unwrapped (*)(std::string_view, Piece), std::string_view> kWrappings[] = {
      {without_rules, "it is a table, whose rules are no walls"},
      {without_row_numbers, "the numbers beside its rows are labels"},
      {without_code, "its rows are an array in source code"},
      {without_labels, "the words beside its rows are labels"}};
  for (const auto& [without, wrapping] : kWrappings) {
    if (Unwrapped plain = without(text, lines))
      return {.is_ruled = without == without_rules, .text = std::move(plain), .wrapping = wrapping};
  }
  return {};
}

}  // namespace

Result<std::vector<Body>> find_bodies(std::string_view text) {
  WS_TRY(std::vector<Line> all, filled_lines(text));
  const Body unwrapped = unwrap(text, all);
  if (unwrapped.text) {
    WS_TRY(all, filled_lines(*unwrapped.text));
  }
  const Piece lines(all);
  const int spacing = usual_spacing(lines);
  std::vector<Piece> pieces = pieces_of(lines, spacing);
  if (pieces.empty()) return no_maze("it is all words");
  drop_scraps(lines, pieces);
  std::size_t rows = 0;
  for (const Piece piece : pieces) rows += piece.size();
  std::vector<Body> bodies;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    // What lies between two mazes is taken to be the title of the second.
    const Piece around{i == 0 ? lines.begin() : pieces[i - 1].end(),
                       i + 1 == pieces.size() ? lines.end() : pieces[i].end()};
    bodies.push_back(body_of(pieces[i], around, spacing, unwrapped));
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
  if (body.text) draft.guess(std::string(body.wrapping));
  const int blanks = body.lines.back().number - body.lines.front().number + 1 - static_cast<int>(body.lines.size());
  if (blanks > 0 && !body.is_ruled)
    draft.guess(fmt::format("{} blank line{} in the maze skipped", blanks, blanks > 1 ? "s" : ""));
}

}  // namespace wallslide::importer
