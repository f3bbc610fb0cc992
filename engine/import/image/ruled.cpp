#include "import/image/ruled.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>
#include <span>

#include "import/image/measure.hpp"
#include "import/reading.hpp"

namespace wallslide::importer {
namespace {

constexpr int kLeastPitch = 6;  // Pixels.
constexpr int kLeastCells = 7;  // A side. Fewer can be found in anything.
constexpr double kPriorOfLightTiles = 0.87;

/// Evenly spaced lines along one axis, in pixels.
struct Rhythm {
  double first = 0;
  double pitch = 1;
  int cells = 0;
  double strength = 0;

  [[nodiscard]] int at(double line) const { return static_cast<int>(std::floor(first + line * pitch)); }
};

using Rhythms = std::array<Rhythm, 2>;  // Across, then down.

Cell place(int axis, int along, int other) { return axis == 0 ? Cell{along, other} : Cell{other, along}; }

/// For each column or row, how much more than usual the colour changes across it.
std::vector<double> edge_profile(const assets::Image& image, int axis) {
  constexpr int kLines = 300;     // Enough of a sample.
  constexpr int kSharpest = 100;  // Of 255, so that black lettering does not drown pale walls.
  const Cell size = place(axis, image.width, image.height);
  std::vector<double> edges(size.column);
  for (int line = 0; line < size.row; line += (size.row / kLines) | 1) {
    for (int at = 0; at < size.column; ++at) {
      edges[at] += std::min(kSharpest, difference(pixel_at(image, place(axis, at - 1, line)),
                                                  pixel_at(image, place(axis, at + 1, line))));
    }
  }
  const double mean = std::accumulate(edges.begin(), edges.end(), 0.0) / size.column;
  for (double& edge : edges) edge -= mean;
  return edges;
}

/// The best phase of a comb filter. Its sum is over the root of its teeth, so neither half nor twice the pitch wins.
Rhythm comb(const std::vector<double>& edges, double pitch) {
  const auto length = static_cast<double>(edges.size());
  Rhythm best{.pitch = pitch};
  for (int phase = 0; phase < pitch; ++phase) {
    double sum = 0;
    int teeth = 0;
    for (; phase + teeth * pitch < length; ++teeth) sum += edges[static_cast<std::size_t>(phase + teeth * pitch)];
    if (sum > best.strength * std::sqrt(teeth)) best = {phase + 0.5, pitch, 0, sum / std::sqrt(teeth)};
  }
  constexpr double kOverhang = 0.3;  // Of a cell that the picture's edge may cut off.
  if (best.first > (1 - kOverhang) * pitch) best.first -= pitch;
  best.cells = static_cast<int>((length - best.first) / pitch + kOverhang);
  return best;
}

/// The strongest with square cells, and then that of each axis by itself if those differ.
std::vector<Rhythms> find_rhythms(const assets::Image& image) {
  const std::array edges{edge_profile(image, 0), edge_profile(image, 1)};
  const double step = 1 + 1.0 / std::max(image.width, image.height);  // It moves the last line by a pixel.
  const double widest = std::min(image.width, image.height) / 4.0;
  Rhythms square;
  Rhythms oblong;
  // A tiny picture may have finer cells, and a multiple of those must not be taken for them.
  for (double pitch = std::clamp<double>(widest / 6, 3, kLeastPitch); pitch <= widest; pitch *= step) {
    const Rhythms both{comb(edges[0], pitch), comb(edges[1], pitch)};
    if (both[0].strength * both[1].strength > square[0].strength * square[1].strength) square = both;
    for (const int axis : {0, 1}) oblong[axis] = std::ranges::max(oblong[axis], both[axis], {}, &Rhythm::strength);
  }
  if (square[0].pitch < kLeastPitch) return {};
  const double aspect = oblong[0].pitch / oblong[1].pitch;
  if (std::abs(std::log(aspect)) > std::log(2.2) || std::min(oblong[0].pitch, oblong[1].pitch) < kLeastPitch)
    return {square};
  return std::abs(aspect - 1) < 0.01 ? std::vector{oblong} : std::vector{square, oblong};
}

Grid empty_grid(int columns, int rows) {
  return {.columns = columns, .rows = rows, .cells = std::vector<std::uint8_t>(std::size_t{1} * columns * rows)};
}

Area pixels_of(const Area& cells, const Rhythms& rhythms, const assets::Image& image) {
  const auto& [xs, ys] = rhythms;
  return {std::max(xs.at(cells.left), 0), std::max(ys.at(cells.top), 0), std::min(xs.at(cells.right), image.width),
          std::min(ys.at(cells.bottom), image.height)};
}

/// The prior of a reading that fits such a share of the picture. Sprites and lettering spoil a little of any.
double match_of(double share) { return std::pow(std::min(share / 0.95, 1.0), 3); }

/// How far a line stands out from what lies on both its sides, at one place along it (ridge detection).
struct Ridge {
  int height = 0;
  int middle = 0;  // Of its width at half that height.
};

Ridge ridge_at(const assets::Image& image, int axis, const Rhythm& across, int line, int along) {
  constexpr double kReach = 0.3;  // Of a cell. A drawn solution runs down the middle, beyond it.
  int first = across.at(line - kReach);
  int last = across.at(line + kReach);
  const bool is_last_outside = last >= (axis == 0 ? image.width : image.height);
  const Pixel before = pixel_at(image, place(axis, first < 0 ? last : first, along));
  const Pixel after = pixel_at(image, place(axis, is_last_outside ? first : last, along));
  const auto height_at = [&](int at) {
    const Pixel pixel = pixel_at(image, place(axis, at, along));
    return std::min(difference(pixel, before), difference(pixel, after));
  };
  int height = 0;
  for (int at = first; at <= last; ++at) height = std::max(height, height_at(at));
  while (2 * height_at(first) < height) ++first;
  while (2 * height_at(last) < height) --last;
  return {height, (first + last) / 2};
}

struct CellSide {
  Cell cell;  // Whose north or west side it is.
  int axis = 0;
  int height = 0;
  Cell pixel;  // On its ridge.
  bool is_straight = false;
};

/// A wall goes all along a side, so nearly the lowest of its ridges counts.
CellSide measure_side(const assets::Image& image, const Rhythms& rhythms, int axis, int line, int cell) {
  constexpr double kWobble = 0.06;  // Of a cell.
  const auto along = [&](int i) { return rhythms[1 - axis].at(cell + 0.26 + 0.12 * i); };
  std::array<Ridge, 5> ridges;
  for (int i = 0; i < 5; ++i) ridges[i] = ridge_at(image, axis, rhythms[axis], line, along(i));
  const Cell pixel = place(axis, ridges[2].middle, along(2));
  const auto [low, high] = std::ranges::minmax(ridges, {}, &Ridge::middle);
  std::ranges::sort(ridges, {}, &Ridge::height);
  return {place(axis, line, cell), axis, ridges[1].height, pixel,
          high.middle - low.middle <= 1 + kWobble * rhythms[axis].pitch};
}

std::vector<CellSide> measure_sides(const assets::Image& image, const Rhythms& rhythms) {
  std::vector<CellSide> sides;
  for (const int axis : {0, 1}) {
    for (int line = 0; line <= rhythms[axis].cells; ++line) {
      for (int cell = 0; cell < rhythms[1 - axis].cells; ++cell)
        sides.push_back(measure_side(image, rhythms, axis, line, cell));
    }
  }
  return sides;
}

/// The columns and rows that many walls run through, which leaves out margins and a window's frame.
Area walled_area(const std::vector<CellSide>& walls, const Rhythms& rhythms) {
  std::array counts{std::vector<int>(rhythms[0].cells), std::vector<int>(rhythms[1].cells)};
  for (const CellSide& wall : walls) ++counts[1 - wall.axis][wall.axis == 0 ? wall.cell.row : wall.cell.column];
  const auto [left, right] = range_reaching(counts[0], std::ranges::max(counts[0]) / 4 + 1);
  const auto [top, bottom] = range_reaching(counts[1], std::ranges::max(counts[1]) / 4 + 1);
  return {left, top, right, bottom};
}

/// A corridor along the outer wall has few walls across it. It is known by the area's own sides, which go on round it.
Area with_outer_corridors(const Area& area, const std::vector<CellSide>& walls) {
  const auto goes_on = [&](int axis, int cell, int line) {
    const auto is_on_line = [&](const CellSide& wall) {
      return wall.axis == axis && (axis == 0 ? wall.cell.column : wall.cell.row) == line;
    };
    const auto closes_end = [&](const CellSide& wall) {
      return wall.axis != axis && (wall.cell == place(axis, cell, axis == 0 ? area.top : area.left) ||
                                   wall.cell == place(axis, cell, axis == 0 ? area.bottom : area.right));
    };
    const double closed =
        static_cast<double>(std::ranges::count_if(walls, is_on_line)) / (axis == 0 ? area.height() : area.width());
    return closed >= kOuterWall && std::ranges::any_of(walls, closes_end) ? 1 : 0;
  };
  return {area.left - goes_on(0, area.left - 1, area.left - 1), area.top - goes_on(1, area.top - 1, area.top - 1),
          area.right + goes_on(0, area.right, area.right + 1), area.bottom + goes_on(1, area.bottom, area.bottom + 1)};
}

void add_lines(const assets::Image& image, const Rhythms& rhythms, std::vector<Ruled>& found) {
  // The root evens out walls on a dark ground and on a light one.
  const auto level_of = [](const CellSide& side) { return static_cast<int>(std::sqrt(255 * side.height)); };
  std::vector<CellSide> walls = measure_sides(image, rhythms);
  Histogram levels{};
  for (const CellSide& side : walls) ++levels[level_of(side)];
  const Split split = best_split(levels);
  if (split.contrast < kLeastContrast) return;
  std::erase_if(walls, [&](const CellSide& side) { return level_of(side) <= split.last_dark; });
  const Area cells = with_outer_corridors(walled_area(walls, rhythms), walls);
  if (std::min(cells.width(), cells.height()) < kLeastCells) return;
  Grid grid = empty_grid(cells.width(), cells.height());
  Grid ink = empty_grid(image.width, image.height);
  grid.thin_walls = true;
  double straight = 0;
  for (const auto& [cell, axis, height, pixel, is_straight] : walls) {
    straight += is_straight ? 1 : 0;
    const Cell within{cell.column - cells.left, cell.row - cells.top};
    const Side& side = axis == 0 ? kWest : kNorth;
    if (grid.holds(within) || grid.holds(beside(within, side))) add_wall(grid, within, side);
    if (ink.holds(pixel)) ink.cells[ink.index(pixel)] = kSolid;
  }
  const double prior = match_of(straight / static_cast<double>(walls.size())) * std::min(split.clarity / 0.85, 1.0) *
                       prior_of_loops(grid);
  const std::string how = fmt::format("ruled cells of {:.3g} px", rhythms[0].pitch);
  found.push_back(
      {"each line that stands out", std::move(ink), {std::move(grid), pixels_of(cells, rhythms, image), how, prior}});
}

/// A picture with so many pixels across each tile, each of the mean colour there.
assets::Image tile_colours(const assets::Image& image, const Rhythms& rhythms, int parts) {
  constexpr int kSamples = 6;  // Across a tile.
  const int samples = kSamples / parts;
  const auto& [xs, ys] = rhythms;
  assets::Image tiles{parts * xs.cells, parts * ys.cells};
  const auto sample = [&](int part, int i) {
    const int tile = part / parts;
    return tile + (part % parts * samples + i + 1.0) / (kSamples + 1);
  };
  for (int at = 0; at < tiles.width * tiles.height; ++at) {
    Pixel sum;
    for (int i = 0; i < samples * samples; ++i) {
      const Pixel one =
          pixel_at(image, {xs.at(sample(at % tiles.width, i % samples)), ys.at(sample(at / tiles.width, i / samples))});
      sum = {sum.red + one.red, sum.green + one.green, sum.blue + one.blue};
    }
    for (const int total : {sum.red, sum.green, sum.blue})
      tiles.rgba.push_back(static_cast<std::uint8_t>(total / (samples * samples)));
    tiles.rgba.push_back(255);
  }
  return tiles;
}

/// The share of the tiles that are wall or floor right across. A drawing that merely has a rhythm cuts through them.
double share_of_whole_tiles(const Grid& walls, const Grid& quarters, const Area& area) {
  double uncut = 0;
  for (int i = 0; i < area.width() * area.height(); ++i) {
    const Cell cell{area.left + i % area.width(), area.top + i / area.width()};
    const double share = wall_share(quarters, {2 * cell.column, 2 * cell.row, 2 * cell.column + 2, 2 * cell.row + 2});
    uncut += share == (walls.solid(cell) ? 1 : 0) ? 1 : 0;
  }
  return uncut / (area.width() * area.height());
}

/// Solid where `wall` is the nearest of the swatches.
Grid cells_near(const assets::Image& tiles, std::span<const Pixel> swatches, const Pixel& wall) {
  Grid grid = empty_grid(tiles.width, tiles.height);
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    const auto distance = [&](const Pixel& swatch) { return difference(swatch, on_white(tiles, i)); };
    grid.cells[i] = distance(std::ranges::min(swatches, {}, distance)) == distance(wall) ? kSolid : 0;
  }
  return grid;
}

Grid ink_of_tiles(const Grid& walls, const Rhythms& rhythms, const assets::Image& image) {
  Grid ink = empty_grid(image.width, image.height);
  for (std::size_t i = 0; i < walls.cells.size(); ++i) {
    const auto [column, row] = walls.cell(i);
    const Area area = pixels_of({column, row, column + 1, row + 1}, rhythms, image);
    for (int y = area.top; y < area.bottom; ++y)
      std::fill_n(&ink.cells[ink.index({area.left, y})], area.width(), walls.cells[i]);
  }
  return ink;
}

/// The tiles within a maze's outer wall, if it has one.
Area framed_area(const Grid& walls) {
  const Profiles profiles = profiles_of(walls);
  const auto [left, right] = range_reaching(profiles.columns.walls, std::ranges::max(profiles.columns.walls) / 6 + 1);
  const auto [top, bottom] = range_reaching(profiles.rows.walls, std::ranges::max(profiles.rows.walls) / 6 + 1);
  const Area area{left, top, right, bottom};
  return closed_share(walls, area, 1) >= kFramed ? area : whole(walls);
}

void add_tiles(const assets::Image& image, const Rhythms& rhythms, std::vector<Ruled>& found) {
  constexpr std::size_t kCommonest = 3;  // Colours that are tried as the wall's.
  const assets::Image tiles = tile_colours(image, rhythms, 1);
  const assets::Image quarters = tile_colours(image, rhythms, 2);
  std::vector<Pixel> swatches = Swatches(tiles).colours();
  swatches.resize(std::min(swatches.size(), kCommonest));
  const int lightest = std::ranges::max(swatches, {}, &Pixel::brightness).brightness();
  for (const Pixel& wall : swatches) {
    const Grid walls = cells_near(tiles, swatches, wall);
    const Area cells = framed_area(walls);
    if (std::min(cells.width(), cells.height()) < kLeastCells) continue;
    const Strokes strokes = measure_strokes(walls);
    const double prior = match_of(share_of_whole_tiles(walls, cells_near(quarters, swatches, wall), cells)) *
                         (wall.brightness() == lightest ? kPriorOfLightTiles : 1) *
                         (strokes.corridor > 3 || strokes.wall > 2 ? kPriorOfFineBlocks : 1);
    const std::string how = fmt::format("tiles of {:.3g} px", rhythms[0].pitch);
    found.push_back({"each tile near " + colour_name(wall.colour()),
                     ink_of_tiles(walls, rhythms, image),
                     {cropped(walls, cells), pixels_of(cells, rhythms, image), how, prior}});
  }
}

}  // namespace

std::vector<Ruled> trace_by_rhythm(const assets::Image& image) {
  std::vector<Ruled> found;
  if (std::min(image.width, image.height) < kLeastPitch * (kLeastCells - 1)) return found;
  for (const Rhythms& rhythms : find_rhythms(image)) {
    add_lines(image, rhythms, found);
    add_tiles(image, rhythms, found);
  }
  return found;
}

}  // namespace wallslide::importer
