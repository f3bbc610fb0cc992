#include "import/image/measure.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>

#include "import/plan.hpp"
#include "level/grid_search.hpp"

namespace wallslide::importer {
namespace {

using RunCounts = std::array<std::vector<int>, 2>;  // Of floor, then of wall, by length.

/// Floor that reaches the edge is margin, not corridor.
void count_runs(const Grid& pixels, Cell at, const Side& way, RunCounts& counts) {
  for (bool first = true; pixels.holds(at); first = false) {
    const bool wall = pixels.solid(at);
    int length = 0;
    for (; pixels.holds(at) && pixels.solid(at) == wall; at = beside(at, way)) ++length;
    if (wall || (!first && pixels.holds(at))) ++counts[wall ? 1 : 0][length];
  }
}

/// The shorter of the two runs through a pixel; nothing in the margin.
std::optional<int> width_at(const Grid& pixels, Cell at) {
  const bool is_wall = pixels.solid(at);
  int width = pixels.columns;
  for (const auto& sides : {std::array{kWest, kEast}, std::array{kNorth, kSouth}}) {
    int run = -1;
    for (const Side& side : sides) {
      Cell end = at;
      for (; pixels.holds(end) && pixels.solid(end) == is_wall && (!is_wall || run < width); end = beside(end, side))
        ++run;
      if (!is_wall && !pixels.holds(end)) return std::nullopt;
    }
    width = std::min(width, run);
  }
  return width;
}

int commonest(const std::vector<int>& counts) {
  return std::max(1, static_cast<int>(std::ranges::max_element(counts) - counts.begin()));
}

Area area_reaching(const Profiles& profiles, int down, int across) {
  const auto [left, right] = range_reaching(profiles.columns.longest, down);
  const auto [top, bottom] = range_reaching(profiles.rows.longest, across);
  return {left, top, right, bottom};
}

/// The passages beyond those that it takes to join the cells, for each cell. A perfect maze has none.
double loops_a_cell(const Grid& grid) {
  double surplus = 1;
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    if (!is_open(grid, grid.cell(i))) continue;
    --surplus;
    for (const Side& side : {kEast, kSouth}) surplus += can_move(grid, grid.cell(i), side) ? 1 : 0;
  }
  return std::max(surplus, 0.0) / static_cast<double>(grid.cells.size());
}

Profile empty_profile(int size) { return {std::vector<int>(size), std::vector<int>(size), std::vector<int>(size)}; }

}  // namespace

std::pair<int, int> range_reaching(const std::vector<int>& values, int least) {
  const auto reaches = [&](int value) { return value >= least; };
  const auto first = std::ranges::find_if(values, reaches);
  if (first == values.end()) return {0, static_cast<int>(values.size())};
  return {static_cast<int>(first - values.begin()),
          static_cast<int>(values.rend() - std::find_if(values.rbegin(), values.rend(), reaches))};
}

Strokes measure_strokes(const Grid& pixels) {
  constexpr int kLines = 256;  // Enough of a sample.
  const std::vector<int> none(std::max(pixels.columns, pixels.rows) + 1);
  RunCounts counts{none, none};
  for (int row = 0; row < pixels.rows; row += (pixels.rows / kLines) | 1) count_runs(pixels, {0, row}, kEast, counts);
  for (int x = 0; x < pixels.columns; x += (pixels.columns / kLines) | 1) count_runs(pixels, {x, 0}, kSouth, counts);
  return {.wall = commonest(counts[1]), .corridor = commonest(counts[0])};
}

Strokes measure_bulk(const Grid& pixels) {
  const int samples = std::clamp(std::min(pixels.columns, pixels.rows) / 3, 4, 40);  // A side.
  std::array<std::vector<int>, 2> widths;                                            // Of floor, then of wall.
  for (int sample = 0; sample < samples * samples; ++sample) {
    const Cell at{(2 * (sample % samples) + 1) * pixels.columns / (2 * samples),
                  (2 * (sample / samples) + 1) * pixels.rows / (2 * samples)};
    if (const std::optional<int> width = width_at(pixels, at)) widths[pixels.solid(at) ? 1 : 0].push_back(*width);
  }
  for (std::vector<int>& all : widths) {
    all.push_back(1);
    std::ranges::sort(all);
  }
  return {.wall = widths[1][widths[1].size() / 2], .corridor = widths[0][widths[0].size() / 2]};
}

double wall_share(const Grid& pixels, const Area& area) {
  const Area seen{std::max(area.left, 0), std::max(area.top, 0), std::min(area.right, pixels.columns),
                  std::min(area.bottom, pixels.rows)};
  if (seen.width() <= 0 || seen.height() <= 0) return 0;
  std::size_t sum = 0;  // A sum is vectorised far better than a count.
  for (int y = seen.top; y < seen.bottom; ++y) {
    const std::uint8_t* first = &pixels.cells[pixels.index({seen.left, y})];
    sum += std::accumulate(first, first + seen.width(), 0U,
                           [](unsigned all, unsigned one) { return all + (one & kSolid); });
  }
  return static_cast<double>(sum) / double{kSolid} / (seen.width() * seen.height());
}

double count_edges(const Profiles& profiles) {
  return std::accumulate(profiles.columns.changes.begin(), profiles.columns.changes.end(), 0.0) +
         std::accumulate(profiles.rows.changes.begin(), profiles.rows.changes.end(), 1.0);
}

Area outer_lines(const Profiles& profiles) {
  const auto quarter = [](const Profile& profile) { return (std::ranges::max(profile.longest) + 3) / 4; };
  return area_reaching(profiles, quarter(profiles.columns), quarter(profiles.rows));
}

Area wall_extent(const Profiles& profiles) { return area_reaching(profiles, 1, 1); }

double closed_share(const Grid& pixels, const Area& area, int depth) {
  int closed = 0;
  const auto count = [&](const Area& strip) { closed += wall_share(pixels, strip) > 0 ? 1 : 0; };
  for (int x = area.left; x < area.right; ++x) {
    count({x, area.top, x + 1, area.top + depth});
    count({x, area.bottom - depth, x + 1, area.bottom});
  }
  for (int y = area.top; y < area.bottom; ++y) {
    count({area.left, y, area.left + depth, y + 1});
    count({area.right - depth, y, area.right, y + 1});
  }
  return closed / (2.0 * (area.width() + area.height()));
}

std::vector<Cell> take_blob(Grid& ink, Cell seed) {
  std::vector<Cell> pixels;
  const auto take = [&](Cell at) {
    if (!ink.holds(at) || !ink.solid(at)) return;
    ink.cells[ink.index(at)] = 0;
    pixels.push_back(at);
  };
  take(seed);
  for (std::size_t next = 0; next < pixels.size(); ++next) {
    for (int i = 0; i < 9; ++i) take({pixels[next].column + i % 3 - 1, pixels[next].row + i / 3 - 1});
  }
  return pixels;
}

double share_joined(const Grid& grid) {
  const Region region = largest_region(grid);
  return static_cast<double>(region.cells) / static_cast<double>(std::max<std::size_t>(region.open_cells, 1));
}

double prior_of_loops(const Grid& grid) {
  constexpr double kUsualLoops = 0.04;  // A cell.
  constexpr double kCostOfLoops = 2.5;
  constexpr double kLeastPrior = 0.4;
  return std::clamp(1 - kCostOfLoops * (loops_a_cell(grid) - kUsualLoops), kLeastPrior, 1.0);
}

bool has_lost_walls(const Grid& grid) { return grid.thin_walls && prior_of_loops(grid) < 0.5; }

bool is_perfect(const Grid& grid) {
  const std::size_t least = grid.thin_walls ? 25 : 100;  // Open cells.
  if (loops_a_cell(grid) > 0) return false;
  const Region region = largest_region(grid);
  return region.cells >= least && region.cells == (grid.thin_walls ? grid.cells.size() : region.open_cells);
}

Profiles profiles_of(const Grid& pixels) {
  Profiles profiles{empty_profile(pixels.columns), empty_profile(pixels.rows)};
  const auto add_run = [](Profile& profile, int at, int length) {
    profile.walls[at] += length;
    profile.longest[at] = std::max(profile.longest[at], length);
  };
  const std::vector<std::uint8_t> paper(pixels.columns);
  const auto row_at = [&](int y) {
    return y < 0 || y == pixels.rows ? paper.data() : &pixels.cells[pixels.index({0, y})];
  };
  std::vector<int> tops(pixels.columns);  // Of the run of wall that is going down each column.
  for (int y = 0; y <= pixels.rows; ++y) {
    const std::uint8_t* above = row_at(y - 1);
    const std::uint8_t* here = row_at(y);
    if (std::equal(here, here + pixels.columns, above)) continue;
    int changes = 0;
    for (int x = 0; x < pixels.columns; ++x) {
      if (here[x] == above[x]) continue;
      ++changes;
      if (here[x] == kSolid) tops[x] = y;
      if (above[x] == kSolid) add_run(profiles.columns, x, y - tops[x]);
    }
    if (y > 0 && y < pixels.rows) profiles.rows.changes[y] = changes;
  }
  for (int y = 0; y < pixels.rows; ++y) {
    for_each_run(pixels, y, [&](int first, int end) {
      add_run(profiles.rows, y, end - first);
      if (first > 0) ++profiles.columns.changes[first];
      if (end < pixels.columns) ++profiles.columns.changes[end];
    });
  }
  return profiles;
}

}  // namespace wallslide::importer
