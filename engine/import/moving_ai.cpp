// The grid benchmarks of movingai.com: a header that gives the size, then a character for each cell's terrain.
#include <fmt/format.h>

#include "core/text.hpp"
#include "import/formats.hpp"
#include "level/sheet.hpp"

namespace wallslide::importer {
namespace {

constexpr std::u32string_view kPassable = U".GS";  // G and S are ground and swamp, not marks.
constexpr std::u32string_view kBlocking = U"@OTW#";

struct Header {
  bool typed = false;
  std::optional<std::int64_t> width;
  std::optional<std::int64_t> height;
  LineReader rows{""};  // At the line after it.
};

Header read_header(std::string_view text) {
  Header header;
  LineReader reader(text);
  Line line;
  for (int count = 0; count < 10 && reader.next(line); ++count) {
    const std::string lower = core::lower_case(line.text.substr(0, 80));
    const auto words = words_of(lower, " \t,;");
    const std::string_view key = words.empty() || words.size() > 2 ? "" : words.front();
    if (key == "type") header.typed = true;
    if (key == "width") header.width = core::parse_integer(words.back());
    if (key == "height") header.height = core::parse_integer(words.back());
    if (key == "type" || key == "width" || key == "height" || key == "map") header.rows = reader;
  }
  return header;
}

Status read_row(const Line& line, int row, Grid& grid) {
  int column = 0;
  int place = 0;
  for (std::string_view rest = line.text; !rest.empty();) {
    const char32_t symbol = core::take_code_point(rest);
    ++place;
    if (symbol == ' ' || symbol == '\t') continue;
    const bool blocks = among(upper_case(symbol), kBlocking);
    if (!blocks && !among(upper_case(symbol), kPassable)) {
      return Error{fmt::format("{} is no terrain; . G S are open, and @ O T W block", in_quotes(symbol)), "",
                   line.number, place};
    }
    if (blocks && column < grid.columns) grid.cells[grid.index({column, row})] = kSolid;
    ++column;
  }
  if (column == grid.columns) return {};
  return Error{fmt::format("this row has {} cells, but the width is {}", column, grid.columns), "", line.number};
}

}  // namespace

bool is_moving_ai(const Source& source) {
  const Header header = read_header(source.text);
  return header.typed && (header.width || header.height);
}

Result<Readings> read_moving_ai(const Source& source) {
  Header header = read_header(source.text);
  if (!header.width || !header.height) return Error{"the header needs the lines 'height N' and 'width N'"};
  WS_TRY(Grid grid, make_grid(*header.width, *header.height));
  Line line;
  for (int row = 0; row < grid.rows; ++row) {
    if (!header.rows.next(line)) {
      return Error{fmt::format("the height is {}, but there are {} rows; is the file truncated?", grid.rows, row)};
    }
    WS_CHECK(read_row(line, row, grid));
  }
  Draft draft;
  if (header.rows.next(line)) {
    draft.warn("extra-lines", fmt::format("the height is {}, so the map ends before this line", grid.rows),
               {line.number});
  }
  draft.level.grid = std::move(grid);
  return only_reading("the terrain of a Moving AI map", std::move(draft));
}

}  // namespace wallslide::importer
