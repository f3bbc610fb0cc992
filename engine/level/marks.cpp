#include "level/marks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "level/grid_search.hpp"
#include "level/limits.hpp"

namespace wallslide::level {
namespace {

constexpr double kPersonHeight = 1.8;  // Metres.

/// Where --start or --exit points. Without a grid, cells have the default size and the lowest floor is meant.
Result<Vec3> chosen_place(const Level& level, std::string_view option, Cell cell) {
  const std::string given = fmt::format("{} {},{}", option, cell.column, cell.row);
  if (level.grid) {
    if (level.grid->holds(cell)) return level.grid->centre(cell);
    return Error{fmt::format("{} is outside the level, whose cells run from 0,0 to {},{}", given,
                             level.grid->columns - 1, level.grid->rows - 1)};
  }
  const Vec3 centre = Grid{}.centre(cell);
  if (const auto place = standing_place(level.boxes, {centre.x, -kMaxCoordinate, centre.z})) return *place;
  return Error{fmt::format("{} means x = {}, z = {} in a level without a grid, and there is no floor there", given,
                           centre.x, centre.z)};
}

void guess_start(Draft& draft, Cell cell, std::string_view why) {
  draft.level.start = draft.level.grid->centre(cell);
  draft.guess(fmt::format("start at {},{}, {} (--start)", cell.column, cell.row, why));
}

void guess_exit(Draft& draft, Cell cell, std::string_view why) {
  draft.level.exit = draft.level.grid->centre(cell);
  draft.guess(fmt::format("exit at {},{}, {} (--exit)", cell.column, cell.row, why));
}

void take_marked_start(Draft& draft) {
  Level& level = draft.level;
  if (level.start || draft.starts.empty()) return;
  level.start = level.grid->centre(draft.starts.front().cell);
  level.start_place = draft.starts.front().place;
  if (draft.starts.size() > 1) {
    draft.warn("several-starts", fmt::format("{} starts are marked; the first is used (--start)", draft.starts.size()),
               draft.starts[1].place);
  }
}

void take_marked_exit(Draft& draft) {
  Level& level = draft.level;
  if (level.exit || draft.exits.empty()) return;
  std::vector<Cell> goals(draft.exits.size());
  std::ranges::transform(draft.exits, goals.begin(), &Mark::cell);
  const auto start = cell_under(*level.grid, *level.start);
  const Mark& nearest = draft.exits[start ? nearest_goal(*level.grid, *start, goals) : 0];
  level.exit = level.grid->centre(nearest.cell);
  level.exit_place = nearest.place;
  if (goals.size() > 1) guess_exit(draft, nearest.cell, fmt::format("the nearest of {} goal cells", goals.size()));
}

/// The maze's own cells, without any spare canvas round it. Guesses keep within them.
struct Framed {
  Area frame;
  Grid maze;

  explicit Framed(const Level& level)
      : frame(level.needs_exit ? maze_frame(*level.grid) : whole(*level.grid)), maze(cropped(*level.grid, frame)) {}
  [[nodiscard]] Cell inner(Cell cell) const { return {cell.column - frame.left, cell.row - frame.top}; }
  [[nodiscard]] Cell outer(Cell cell) const { return {cell.column + frame.left, cell.row + frame.top}; }
  [[nodiscard]] Border border() const {
    Border found = measure_border(maze);
    for (Cell& gap : found.gaps) gap = outer(gap);
    return found;
  }
};

Cell farthest_in_maze(const Level& level, Cell from) {
  const Grid& grid = *level.grid;
  const Framed framed(level);
  return framed.frame.holds(from) ? framed.outer(farthest_from(framed.maze, framed.inner(from)))
                                  : farthest_from(grid, from);
}

void take_border_gaps(Draft& draft) {
  const Level& level = draft.level;
  Border border = Framed(level).border();
  if (border.gaps.size() != 2 || border.closed < 0.5 || border.gaps[0] == border.gaps[1]) return;
  const auto is_at = [&](const std::optional<Vec3>& mark, Cell gap) { return mark == level.grid->centre(gap); };
  if (is_at(level.start, border.gaps[1]) || is_at(level.exit, border.gaps[0])) std::ranges::reverse(border.gaps);
  if (!level.start) guess_start(draft, border.gaps[0], "a gap in the border");
  if (!level.exit) guess_exit(draft, border.gaps[1], "a gap in the border");
}

Status start_in_largest_region(Draft& draft) {
  const Grid& grid = *draft.level.grid;
  const Framed framed(draft.level);
  Region region = largest_region(framed.maze);
  region.first = framed.outer(region.first);
  if (region.cells == 0) return Error{"every cell is a wall, so there is nowhere to stand"};
  std::optional<Cell> exit = draft.level.exit ? cell_under(grid, *draft.level.exit) : std::nullopt;
  if (!exit && !draft.exits.empty()) exit = draft.exits.front().cell;
  const auto in_region = [&](Cell cell) { return !shortest_way(grid, region.first, cell).empty(); };
  const Border border = framed.border();
  if (border.gaps.size() == 1 && border.closed > 0.5 && border.gaps[0] != exit && in_region(border.gaps[0])) {
    guess_start(draft, border.gaps[0], "the only gap in the border");
  } else {
    guess_start(draft, exit && in_region(*exit) ? farthest_in_maze(draft.level, *exit) : region.first,
                "in the largest open region");
  }
  return {};
}

/// The one gap in the border that a mark is joined to, beside any that it stands in or at.
std::optional<Cell> other_gap(const Level& level, Cell mark) {
  Border border = Framed(level).border();
  std::erase_if(border.gaps,
                [&](Cell gap) { return std::abs(gap.column - mark.column) + std::abs(gap.row - mark.row) <= 2; });
  const bool is_only =
      border.gaps.size() == 1 && border.closed > 0.75 && !shortest_way(*level.grid, mark, border.gaps[0]).empty();
  return is_only ? std::optional(border.gaps[0]) : std::nullopt;
}

Status place_in_grid(Draft& draft, bool file_has_marks) {
  Level& level = draft.level;
  take_marked_start(draft);
  if (level.needs_exit && !file_has_marks) take_border_gaps(draft);
  if (level.needs_exit && !level.start && draft.exits.size() == 1) {
    if (const auto gap = other_gap(level, draft.exits[0].cell)) guess_start(draft, *gap, "the only way in");
  }
  if (!level.start) WS_CHECK(start_in_largest_region(draft));
  take_marked_exit(draft);
  if (const auto start = cell_under(*level.grid, *level.start); start && level.needs_exit && !level.exit) {
    const std::optional<Cell> gap = file_has_marks && !draft.gaps_are_faults ? other_gap(level, *start) : std::nullopt;
    guess_exit(draft, gap ? *gap : farthest_in_maze(level, *start),
               gap ? "the only way out" : "the farthest from the start");
  }
  return {};
}

}  // namespace

Status place_marks(Draft& draft, const LoadOptions& options) {
  Level& level = draft.level;
  const bool file_has_marks = level.start || level.exit || !draft.starts.empty() || !draft.exits.empty();
  if (options.start) {
    WS_TRY(level.start, chosen_place(level, "--start", *options.start));
    level.start_place = {};
    level.start_yaw.reset();  // It was chosen for another place.
  }
  if (options.exit) {
    WS_TRY(level.exit, chosen_place(level, "--exit", *options.exit));
    level.exit_place = {};
  }
  return level.grid ? place_in_grid(draft, file_has_marks) : Status{};
}

std::optional<Vec3> standing_place(std::span<const Aabb> boxes, const Vec3& point) {
  std::vector<Aabb> column;
  for (const Aabb& box : boxes) {
    if (meets(box, {{point.x, box.min.y, point.z}, {point.x, box.max.y, point.z}})) column.push_back(box);
  }
  std::ranges::sort(column, {}, [](const Aabb& box) { return box.min.y; });
  std::optional<Vec3> nearest;
  double top = -kMaxCoordinate;
  for (std::size_t i = 0; i < column.size(); ++i) {
    top = std::max(top, column[i].max.y);
    if (i + 1 < column.size() && column[i + 1].min.y - top < kPersonHeight - kTouch) continue;
    // A floor below the point wins over one above it, unless the point is sunk just a little into that one.
    if (!nearest || top <= point.y + kPersonHeight / 2) nearest = Vec3{point.x, top, point.z};
  }
  return nearest;
}

}  // namespace wallslide::level
