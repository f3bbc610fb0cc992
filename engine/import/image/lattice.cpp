#include "import/image/lattice.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace wallslide::importer {
namespace {

/// As std::lround, which is a slow call for something done several times a cell.
int rounded(double value) { return static_cast<int>(value + std::copysign(0.5, value)); }
bool is_partial(double share) { return share > 0.25 && share < 0.75; }

/// Evenly spaced lines along one axis, in pixels.
struct Ruling {
  double first = 0;
  double last = 0;
  int cells = 1;
  double reach = 0;  // How far from a line its ink may lie.

  [[nodiscard]] double pitch() const { return (last - first) / cells; }
  [[nodiscard]] double at(double line) const { return first + line * pitch(); }
  [[nodiscard]] int before(int line) const { return rounded(at(line) - reach); }
  [[nodiscard]] int after(int line) const { return rounded(at(line) + reach); }
};

Area inside_of(Cell cell, const Ruling& xs, const Ruling& ys) {
  return {xs.after(cell.column), ys.after(cell.row), xs.before(cell.column + 1), ys.before(cell.row + 1)};
}

/// A grid that is solid where a cell's inside is. Adds those that are neither wall nor floor to `doubts`.
Grid read_insides(const Grid& pixels, const Ruling& xs, const Ruling& ys, std::size_t& doubts) {
  Grid grid{.columns = xs.cells, .rows = ys.cells};
  grid.cells.resize(static_cast<std::size_t>(grid.columns) * grid.rows);
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    const double share = wall_share(pixels, inside_of(grid.cell(i), xs, ys));
    grid.cells[i] = share > 0.5 ? kSolid : 0;
    doubts += share > 0.1 && share < 0.9 ? 1 : 0;
  }
  return grid;
}

/// Small blocks must fit exactly; the edges of large ones may be blurred or rounded to a pixel.
Ruling block_ruling(int length, int cells) {
  const double pitch = static_cast<double>(length) / cells;
  return {0, static_cast<double>(length), cells, pitch < 4 ? 0 : std::min(0.22 * pitch, 2 + 0.03 * pitch)};
}

bool changes_fit(const std::vector<int>& changes, const Ruling& ruling) {
  const double allowed = ruling.reach == 0 ? 0 : 0.03 * std::accumulate(changes.begin(), changes.end(), 0.0);
  const double pitch = ruling.pitch();
  double misses = 0;
  for (int at = 0; at < std::ssize(changes) && misses <= allowed; ++at) {
    if (changes[at] > 0 && std::abs(std::remainder(at, pitch)) > ruling.reach + 1e-6) misses += changes[at];
  }
  return misses <= allowed;
}

/// How many lines from one end of a profile belong to the outer wall.
template <class Iterator>
double outer_thickness(const Iterator& first, const Iterator& end) {
  const int full = *std::max_element(first, first + std::min<std::ptrdiff_t>(2, end - first));
  return static_cast<double>(std::find_if(first + 1, end, [&](int walls) { return 4 * walls < 3 * full; }) - first);
}

/// The cell count whose lines hold the most ink beyond their midpoints. A third of the right count would do as well
/// on average, so more lines count for more.
Ruling line_ruling(const std::vector<int>& walls, int thickness) {
  const double near = outer_thickness(walls.begin(), walls.end());
  const double far = outer_thickness(walls.rbegin(), walls.rend());
  const double reach = std::max({near, far, static_cast<double>(thickness)}) / 2 + (thickness < 3 ? 0.75 : 1.25);
  Ruling best{near / 2, static_cast<double>(walls.size()) - far / 2, 1, reach};
  double best_score = 0;
  Ruling ruling = best;
  for (ruling.cells = 2; ruling.pitch() >= 2 * reach + 1; ++ruling.cells) {
    double score = 0;
    for (int line = 1; line < ruling.cells; ++line) {
      const auto ink = [&](double offset, double slack) {
        return walls[static_cast<std::size_t>(ruling.at(line + offset) + slack)];
      };
      score += std::max({ink(0, -0.6), ink(0, 0), ink(0, 0.6)}) - (ink(-0.5, 0) + ink(0.5, 0)) / 2.0;
    }
    score /= std::sqrt(ruling.cells - 1);
    if (score > best_score) {
      best_score = score;
      best = ruling;
    }
  }
  return best;
}

/// The share of a cell's north or west side along which there is ink.
double side_share(const Grid& pixels, Cell cell, const Side& side, const Ruling& xs, const Ruling& ys) {
  const Area inside = inside_of(cell, xs, ys);
  const bool north = side.rows != 0;
  const int length = north ? inside.width() : inside.height();
  int inked = 0;
  for (int i = 0; i < length; ++i) {
    const Area across = north ? Area{inside.left + i, ys.before(cell.row), inside.left + i + 1, inside.top}
                              : Area{xs.before(cell.column), inside.top + i, inside.left, inside.top + i + 1};
    inked += wall_share(pixels, across) > 0 ? 1 : 0;
  }
  return static_cast<double>(inked) / std::max(length, 1);
}

/// The share of the ink that lies within open cells.
double stray_ink(const Grid& pixels, const Grid& grid, const Ruling& xs, const Ruling& ys) {
  double stray = 0;
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    const Area inside = inside_of(grid.cell(i), xs, ys);
    if (!grid.solid(grid.cell(i))) stray += wall_share(pixels, inside) * inside.width() * inside.height();
  }
  return stray / std::max(static_cast<double>(std::ranges::count(pixels.cells, kSolid)), 1.0);
}

/// Whether ink runs straight through a cell, from one side to the other. Close by a wall, it is that wall drawn askew.
bool is_crossed(const Grid& pixels, const Area& inside, std::uint8_t walls) {
  const auto is_inked = [&](const Area& line) { return wall_share(pixels, line) == 1; };
  const auto clear_of = [&](CellFlag wall, int size) { return (walls & wall) != 0 ? size / 4 : 0; };
  for (int x = inside.left + clear_of(kWallWest, inside.width());
       x < inside.right - clear_of(kWallEast, inside.width()); ++x) {
    if (is_inked({x, inside.top, x + 1, inside.bottom})) return true;
  }
  for (int y = inside.top + clear_of(kWallNorth, inside.height());
       y < inside.bottom - clear_of(kWallSouth, inside.height()); ++y) {
    if (is_inked({inside.left, y, inside.right, y + 1})) return true;
  }
  return false;
}

std::optional<Traced> read_lines(const Grid& pixels, const Area& area, const Ruling& xs, const Ruling& ys) {
  for (const Ruling& ruling : {xs, ys}) {
    if (ruling.cells < 2 || ruling.pitch() < 2 * ruling.reach + 1) return std::nullopt;
  }
  std::size_t doubts = 0;
  Grid grid = read_insides(pixels, xs, ys, doubts);
  grid.thin_walls = true;
  for (int row = 0; row <= grid.rows; ++row) {
    for (int column = 0; column <= grid.columns; ++column) {
      for (const Side& side : {kNorth, kWest}) {
        const Cell cell{column, row};
        if (!grid.holds(cell) && !grid.holds(beside(cell, side))) continue;
        const double share = side_share(pixels, cell, side, xs, ys);
        if (share > 0.5) add_wall(grid, cell, side);
        doubts += is_partial(share) ? 1 : 0;
      }
    }
  }
  if (20 * doubts > grid.cells.size()) return std::nullopt;
  const double match = 1 - stray_ink(pixels, grid, xs, ys);
  std::size_t crossed = 0;
  for (std::size_t i = 0; i < grid.cells.size() && match < 1; ++i)
    crossed += !grid.solid(grid.cell(i)) && is_crossed(pixels, inside_of(grid.cell(i), xs, ys), grid.cells[i]) ? 1 : 0;
  return Traced{std::move(grid), area, match, crossed};
}

/// How many lines run right across a band of pixels.
int lines_across(const Grid& ink, const Area& band) {
  const bool is_row = band.width() > band.height();
  int lines = 0;
  bool was_inked = false;
  for (int i = 0; i < std::max(band.width(), band.height()); ++i) {
    const Area cut = is_row ? Area{band.left + i, band.top, band.left + i + 1, band.bottom}
                            : Area{band.left, band.top + i, band.right, band.top + i + 1};
    const bool is_inked = wall_share(ink, cut) == 1;
    lines += is_inked && !was_inked ? 1 : 0;
    was_inked = is_inked;
  }
  return lines;
}

/// A maze with no outer wall goes on beyond its outermost long lines: by each row or column of cells that has ink, or
/// that ends at the picture's edge. `band` gives the pixels between two places along the ruling, which has `size` in
/// all.
template <class Band>
Ruling extended(const Grid& ink, Ruling ruling, int size, Band band) {
  constexpr double kLeastSeen = 0.4;  // Of a cell that the picture's edge cuts off.
  const double pitch = ruling.pitch();
  const auto goes_on = [&](double line, double next, double edge) {
    const double room = (edge - line) / (next - line);  // In cells.
    const Area wall = band(line - ruling.reach, line + ruling.reach);
    const double closed = closed_share(ink, wall, std::min(wall.width(), wall.height()));
    if (room < kLeastSeen) return false;
    const Area cells = band(std::min(line, next) + ruling.reach, std::max(line, next) - ruling.reach);
    if (closed >= kOuterWall) return room > 0.8 && lines_across(ink, cells) > 2;
    return wall_share(ink, cells) > 0 || (closed < kFramed && std::abs(room - 1) < 0.2);
  };
  for (; goes_on(ruling.first, ruling.first - pitch, 0); ++ruling.cells) ruling.first -= pitch;
  for (; goes_on(ruling.last, ruling.last + pitch, size); ++ruling.cells) ruling.last += pitch;
  return ruling;
}

Ruling shifted(const Ruling& ruling, int by) {
  return {ruling.first + by, ruling.last + by, ruling.cells, ruling.reach};
}

/// Reads the cells beyond an area too, if there are any. The rulings count from its corner.
std::optional<Traced> read_beyond(const Grid& ink, const Area& area, const Ruling& inner_xs, const Ruling& inner_ys) {
  const Ruling xs = extended(ink, shifted(inner_xs, area.left), ink.columns, [&](double from, double to) {
    return Area{rounded(from), area.top, rounded(to), area.bottom};
  });
  const Ruling ys = extended(ink, shifted(inner_ys, area.top), ink.rows, [&](double from, double to) {
    return Area{area.left, rounded(from), area.right, rounded(to)};
  });
  if (xs.cells == inner_xs.cells && ys.cells == inner_ys.cells) return std::nullopt;
  return read_lines(ink, {rounded(xs.first), rounded(ys.first), rounded(xs.last), rounded(ys.last)}, xs, ys);
}

}  // namespace

std::optional<Traced> trace_blocks(const Grid& ink, const Area& area) {
  const Grid pixels = cropped(ink, area);
  const Profiles profiles = profiles_of(pixels);
  for (int columns = 3; 2 * columns <= pixels.columns; ++columns) {
    const Ruling xs = block_ruling(pixels.columns, columns);
    const Ruling ys = block_ruling(pixels.rows, std::max(1, rounded(pixels.rows / xs.pitch())));
    if (std::abs(xs.pitch() - ys.pitch()) > 0.1 * xs.pitch()) continue;
    if (!changes_fit(profiles.columns.changes, xs) || !changes_fit(profiles.rows.changes, ys)) continue;
    std::size_t doubts = 0;
    Grid grid = read_insides(pixels, xs, ys, doubts);
    if (100 * doubts <= grid.cells.size()) return Traced{std::move(grid), area};
  }
  return std::nullopt;
}

std::optional<Traced> trace_lines(const Grid& ink, const Area& area, const Strokes& strokes) {
  const Grid pixels = cropped(ink, area);
  const Profiles profiles = profiles_of(pixels);
  const Ruling xs = line_ruling(profiles.columns.walls, strokes.wall);
  const Ruling ys = line_ruling(profiles.rows.walls, strokes.wall);
  // A small maze may have too few walls on one axis to show its pitch, so try square cells first.
  const double pitch = std::min(xs.pitch(), ys.pitch());
  const auto squared = [&](Ruling ruling) {
    if (ruling.pitch() > 1.2 * pitch) ruling.cells = rounded((ruling.last - ruling.first) / pitch);
    return ruling;
  };
  if (pitch <= 0) return std::nullopt;
  for (const auto& [across, down] : {std::pair(squared(xs), squared(ys)), std::pair(xs, ys)}) {
    std::optional<Traced> within = read_lines(pixels, area, across, down);
    if (!within) continue;
    std::optional<Traced> beyond = read_beyond(ink, area, across, down);
    return beyond ? beyond : within;
  }
  return std::nullopt;
}

}  // namespace wallslide::importer
