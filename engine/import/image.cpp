// Pictures of mazes: a pixel for each cell, or a drawing.
#include "assets/image.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "import/formats.hpp"
#include "import/image/lattice.hpp"
#include "import/image/shades.hpp"
#include "import/polarity.hpp"
#include "level/limits.hpp"

namespace wallslide::importer {
namespace {

constexpr double kLeastClarity = 0.77;
constexpr int kDrawnCorridor = 4;    // Pixels. Anything narrower is a pixel a cell.
constexpr int kDrawnSide = 128;      // Pixels. A smaller picture with no lattice is a pixel a cell too.
constexpr double kBodyReach = 0.35;  // Metres from a body's centre that must be free of wall.

/// One way to see the picture.
struct Reading {
  Grid grid;
  Area area;  // The pixels that the grid covers.
  std::string how;
};

Area whole(const Grid& pixels) { return {0, 0, pixels.columns, pixels.rows}; }

/// Keeps routes and marks off the cells that are too near a wall for a body.
void mark_tight_cells(Grid& grid) {
  const int reach = static_cast<int>(std::ceil(kBodyReach / grid.cell_size - 0.5));
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    const auto [x, y] = grid.cell(i);
    const Area near{x - reach, y - reach, x + reach + 1, y + reach + 1};
    const bool at_edge = near.left < 0 || near.top < 0 || near.right > grid.columns || near.bottom > grid.rows;
    if (at_edge || wall_share(grid, near) > 0) grid.cells[i] |= kNoRoom;
  }
}

/// For round and hexagonal mazes: small cells, of such a size that a corridor is as wide as usual.
Reading free_form(const Grid& pixels, const Strokes& strokes, const LoadOptions& options) {
  constexpr int kCellsAcrossCorridor = 8;
  const Area area = wall_extent(pixels);
  const int step =
      std::max(strokes.corridor / kCellsAcrossCorridor, (std::max(area.width(), area.height()) - 1) / kMaxGridSide + 1);
  Grid grid = *make_grid((area.width() + step - 1) / step, (area.height() + step - 1) / step);
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    const int x = area.left + grid.cell(i).column * step;
    const int y = area.top + grid.cell(i).row * step;
    grid.cells[i] = wall_share(pixels, {x, y, x + step, y + step}) > 0 ? kSolid : 0;
  }
  grid.cell_size = std::max(0.05, options.scale.value_or(grid.cell_size * step / strokes.corridor));
  mark_tight_cells(grid);
  std::string how = fmt::format("no lattice, so a cell is {} px and {:.3g} m (--scale)", step, grid.cell_size);
  return {std::move(grid), area, std::move(how)};
}

Reading traced(Grid grid, const Area& area) {
  std::string how =
      fmt::format("drawn {} of {:.3g} px (--format pixels)", grid.thin_walls ? "lines around cells" : "blocks",
                  static_cast<double>(area.width()) / grid.columns);
  return {std::move(grid), area, std::move(how)};
}

Reading read_walls(const Grid& pixels, const LoadOptions& options) {
  const Strokes strokes = measure_strokes(pixels);
  const Area lines = outer_lines(pixels);
  const Area frame = strokes.wall > 1 ? lines : wall_extent(pixels);  // A single pixel may be a cell, so none is lost.
  const Area area = closed_share(pixels, frame, std::min(strokes.wall, 2)) >= 0.6 ? frame : whole(pixels);
  Grid maze = cropped(pixels, area);
  const bool thick = 10 * strokes.wall >= 7 * strokes.corridor;
  const auto blocks = [&] { return strokes.wall > 1 ? trace_blocks(maze) : std::nullopt; };
  if (auto grid = thick ? blocks() : std::nullopt) return traced(*std::move(grid), area);
  if (strokes.corridor >= kDrawnCorridor) {
    if (auto grid = trace_lines(cropped(pixels, lines), strokes)) return traced(*std::move(grid), lines);
  }
  if (auto grid = thick ? std::nullopt : blocks()) return traced(*std::move(grid), area);
  if (strokes.corridor >= kDrawnCorridor && std::max(pixels.columns, pixels.rows) > kDrawnSide) {
    return free_form(pixels, strokes, options);
  }
  return {std::move(maze), area, "a pixel a cell"};
}

/// In a drawing, the lines are the walls, whatever their shade.
std::optional<Shade> shade_of_lines(const Grid& dark_pixels) {
  const Strokes strokes = measure_strokes(dark_pixels);
  const double dark = wall_share(dark_pixels, whole(dark_pixels));
  if (strokes.corridor >= std::max(kDrawnCorridor, 2 * strokes.wall) && dark < 0.4) return Shade::dark;
  if (strokes.wall >= std::max(kDrawnCorridor, 2 * strokes.corridor) && dark > 0.6) {
    Grid light = dark_pixels;
    invert(light);
    if (closed_share(light, outer_lines(light), 2) >= 0.75) return Shade::light;  // Else they are paths in rock.
  }
  return std::nullopt;
}

struct Choice {
  Shade wall = Shade::dark;
  Reading reading;
};

Result<Choice> choose_walls(const Shades& shades, const LoadOptions& options) {
  const auto read = [&](Shade wall) { return Choice{wall, read_walls(pixels_of(shades, wall), options)}; };
  if (const auto lines = shade_of_lines(pixels_of(shades, Shade::dark))) return read(*lines);
  Choice dark = read(Shade::dark);
  options.progress("Telling walls from floor", 0.4);
  const Likeness usual = likeness_of(dark.reading.grid);
  if (usual.two_gaps || (usual.framed && usual.joined > 0.9)) return dark;
  Choice light = read(Shade::light);
  const Polarity polarity = choose_polarity(usual, likeness_of(light.reading.grid));
  if (polarity != Polarity::unclear) return polarity == Polarity::usual ? std::move(dark) : std::move(light);
  if (options.invert) return dark;
  return Error{"either shade could be the wall here; give --invert for light walls, or --format pixels for dark ones"};
}

/// One green cell and one red cell are the start and the exit.
void add_colour_marks(const Shades& shades, const Reading& reading, Draft& draft) {
  const Grid& grid = reading.grid;
  std::vector<Mark> greens;
  std::vector<Mark> reds;
  for (int row = 0; row < grid.rows && greens.size() < 2 && reds.size() < 2; ++row) {
    const std::size_t y = reading.area.top + (2 * row + 1) * reading.area.height() / (2 * grid.rows);
    for (int column = 0; column < grid.columns; ++column) {
      const int x = reading.area.left + (2 * column + 1) * reading.area.width() / (2 * grid.columns);
      const Shade shade = shades.pixels[y * shades.width + x];
      if (shade == Shade::green || shade == Shade::red)
        (shade == Shade::red ? reds : greens).push_back({{column, row}});
    }
  }
  if (greens.size() != 1 || reds.size() != 1) return;
  draft.starts = greens;
  draft.exits = reds;
  draft.guess("green is the start and red the exit (--start, --exit)");
}

Result<Shades> read_shades(const Source& source) {
  WS_TRY(const assets::Image image, assets::decode_image(source.bytes, source.path.string()));
  source.options.progress("Finding the walls", 0.25);
  return sort_pixels(image);
}

Result<Draft> draft_of(const Shades& shades, Choice choice) {
  WS_CHECK(make_grid(choice.reading.grid.columns, choice.reading.grid.rows));
  Draft draft;
  draft.guess(choice.reading.how);
  draft.guess(fmt::format("{} is wall (--invert)", choice.wall == Shade::dark ? "dark" : "light"));
  add_colour_marks(shades, choice.reading, draft);
  draft.level.grid = std::move(choice.reading.grid);
  return draft;
}

}  // namespace

bool is_image(const Source& source) { return !assets::image_kind(source.bytes).empty(); }

Result<Draft> read_image(const Source& source) {
  WS_TRY(const Shades shades, read_shades(source));
  if (shades.clarity < kLeastClarity) {
    return Error{"the image has no clear walls, only a blend of shades; --format pixels reads it all the same"};
  }
  WS_TRY(Choice choice, choose_walls(shades, source.options));
  if (source.options.invert) {
    choice.wall = choice.wall == Shade::dark ? Shade::light : Shade::dark;
    choice.reading = read_walls(pixels_of(shades, choice.wall), source.options);
  }
  return draft_of(shades, std::move(choice));
}

Result<Draft> read_pixels(const Source& source) {
  WS_TRY(const Shades shades, read_shades(source));
  const Shade wall = source.options.invert ? Shade::light : Shade::dark;
  return draft_of(shades, {wall, {pixels_of(shades, wall), {0, 0, shades.width, shades.height}, "a pixel a cell"}});
}

}  // namespace wallslide::importer
