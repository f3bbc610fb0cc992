#include "import/image/colours.hpp"

#include <algorithm>
#include <cmath>

#include "import/image/arrows.hpp"
#include "import/image/measure.hpp"
#include "level/grid_search.hpp"

namespace wallslide::importer {
namespace {

constexpr int kColoured = 60;  // The least spread, of 255, that is kept as a material. Black and grey get the theme's.

/// What a mark outside the maze stands for.
Cell nearest_entrance(const Tracing& tracing, Cell to) {
  const auto distance = [&](Cell one) { return std::hypot(one.column - to.column, one.row - to.row); };
  return tracing.entrances.empty() ? to : std::ranges::min(tracing.entrances, {}, distance);
}

/// Gives the cell that a spot marks. A dark spot is ink, so the cells under it are opened.
Cell open_under(const Blob& spot, const Tracing& tracing, Grid& grid) {
  Cell cell = tracing.cell_at(spot.middle());
  if (tracing.is_free) cell = nearest_open_cell(grid, cell).value_or(nearest_entrance(tracing, cell));
  if (grid.solid(cell) && grid.thin_walls) cell = nearest_entrance(tracing, cell);
  if (grid.solid(cell)) grid.cells[grid.index(cell)] ^= kSolid;
  if (tracing.is_free || grid.thin_walls) return cell;
  const Cell first = tracing.cell_at({spot.bounds.left, spot.bounds.top});
  for (Cell at = first; tracing.pixels_of(at).top < spot.bounds.bottom; at = {first.column, at.row + 1}) {
    for (; tracing.pixels_of(at).left < spot.bounds.right; ++at.column) {
      if (grid.holds(at) && spot.bounds.holds(Blob{tracing.pixels_of(at)}.middle())) grid.cells[grid.index(at)] = 0;
    }
  }
  return cell;
}

/// Whether all four corners of its grid lie outside it.
bool is_round(const Grid& grid) {
  constexpr int kCornersAcross = 12;
  const int width = grid.columns / kCornersAcross;
  const int height = grid.rows / kCornersAcross;
  for (const int left : {0, grid.columns - width}) {
    for (const int top : {0, grid.rows - height}) {
      if (wall_share(grid, {left, top, left + width, top + height}) < 1) return false;
    }
  }
  return true;
}

/// A maze with one way in starts there, and a round one has its goal in the middle.
void lead_to_middle(Cell entrance, Draft& draft) {
  const Grid& grid = *draft.level.grid;
  const std::optional<Cell> middle = nearest_open_cell(grid, {grid.columns / 2, grid.rows / 2});
  draft.starts = {{entrance}};
  draft.guess("the one gap in its outer wall is the start (--start)");
  if (!middle || !is_round(grid) || shortest_way(grid, entrance, *middle).empty()) return;
  draft.exits = {{*middle}};
  draft.guess("its middle is the exit (--exit)");
}

/// A sprite or a word may have two colours, but no large maze has its exit next to its start.
bool are_one_thing(const Spot& first, const Spot& second, const Tracing& tracing) {
  constexpr double kLargeMaze = 15;  // Corridors across.
  const double apart =
      std::hypot(first.middle().column - second.middle().column, first.middle().row - second.middle().row);
  return tracing.corridor > 1 && tracing.area.width() >= kLargeMaze * tracing.corridor && apart <= 2 * tracing.corridor;
}

/// Whether it lies in a block of wall that has no floor beside it.
bool is_walled_in(const Spot& spot, const Tracing& tracing) {
  const auto leads_on = [&](const Side& side) { return can_move(tracing.grid, tracing.cell_at(spot.middle()), side); };
  const bool is_one_block = std::max(spot.bounds.width(), spot.bounds.height()) <= 1.5 * tracing.corridor;
  return !tracing.is_free && !tracing.grid.thin_walls && is_one_block && std::ranges::none_of(kSides, leads_on);
}

struct MarkSpots {
  std::optional<Blob> start = {};
  std::optional<Blob> exit = {};
};

/// Chooses among spots in the order of their hues. Green and red settle it, whatever else is there.
MarkSpots pair_up(std::vector<Spot> spots, const Tracing& tracing, std::size_t gaps, Draft& draft) {
  const auto count = [&](Hue hue) { return std::ranges::count(spots, hue, &Spot::hue); };
  if (count(Hue::green) == 1 && count(Hue::red) == 1) spots = {spots.front(), spots.back()};
  if (spots.size() == 3 && count(Hue::other) == 1) spots.erase(std::ranges::find(spots, Hue::other, &Spot::hue));
  if (spots.size() > 2) draft.warn("left-out", "it has several spots, so none is taken for a mark (--as, --start)");
  if (spots.size() == 2 && !are_one_thing(spots[0], spots[1], tracing)) return {spots[0], spots[1]};
  if (spots.empty() || spots.size() > 2 || gaps == 2 || is_walled_in(spots[0], tracing)) return {};
  const auto [column, row] = tracing.cell_at(spots[0].middle());
  const bool is_at_far_end = 4 * column >= 3 * tracing.grid.columns && 4 * row >= 3 * tracing.grid.rows;
  if (spots[0].hue == Hue::red || (spots[0].hue > Hue::blue && (is_at_far_end || gaps == 1))) return {.exit = spots[0]};
  return {.start = spots[0]};
}

}  // namespace

Colours::Colours(const assets::Image& image, const LoadOptions& options) : image_(image), swatches_(image) {
  for (const Pixel& swatch : swatches_.colours()) roles_.push_back(chosen_role(options, colour_name(swatch.colour())));
  raster_ = sample_parts(image.width, image.height, [&](Cell pixel) { return swatch_at(pixel); });
  spots_ = spots_of_colour(image, swatches_);
  for (const PartRole role : {PartRole::start, PartRole::exit}) {
    if (std::ranges::count(roles_, std::optional(role)) == 0) continue;
    chosen_[role == PartRole::exit ? 1 : 0] =
        blobs_where(image, [&](const Pixel& pixel) { return roles_[swatches_.of(pixel)] == role; });
  }
}

std::size_t Colours::swatch_at(Cell pixel) const { return swatches_.of(pixel_at(image_, pixel)); }

void Colours::apply_roles(Grid& ink) const {
  if (std::ranges::none_of(roles_, [](const auto& role) { return role.has_value(); })) return;
  for (std::size_t i = 0; i < ink.cells.size(); ++i) {
    if (const std::optional<PartRole>& role = roles_[swatches_.of(on_white(image_, i))])
      ink.cells[i] = role == PartRole::wall ? kSolid : 0;
  }
}

/// The spots of colour, and odd cells if those are too few, in the order of their hues. A cell that a wall cuts through
/// is odd too, so odd cells alone do not outweigh two gaps, and one alone must be floor.
std::vector<Spot> Colours::spots_in(const Tracing& tracing, std::size_t gaps, Draft& draft) const {
  std::vector<Spot> spots = marks_among(spots_, tracing);
  if (spots.empty() && tracing.dots.size() == 2) return {{tracing.dots[0]}, {tracing.dots[1]}};
  if (spots.size() == 1 || (spots.empty() && gaps != 2)) {
    std::vector<Spot> odd = odd_cells(image_, tracing);
    const bool is_alone = spots.empty() && odd.size() == 1;
    std::erase_if(odd, [&](const Spot& spot) {
      const Cell cell = tracing.cell_at(spot.middle());
      return spots.empty() ? is_alone && tracing.grid.solid(cell) : meet(tracing.pixels_of(cell), spots[0].bounds);
    });
    if (spots.size() + odd.size() <= 2) {
      spots.insert(spots.end(), odd.begin(), odd.end());
    } else {
      draft.warn("left-out", "several cells look like no others, so none is taken for a mark (--start, --exit)");
    }
  }
  std::erase_if(spots, [&](const Spot& spot) { return roles_[swatch_at(spot.middle())].has_value(); });
  std::ranges::stable_sort(spots, {}, &Spot::hue);
  return spots;
}

void Colours::add_marks(const Tracing& tracing, Reading& reading) const {
  Draft& draft = reading.draft;
  Grid& grid = *draft.level.grid;
  const std::size_t gaps = tracing.entrances.size() == 2 ? 2 : measure_border(grid).gaps.size();
  const MarkSpots marks = pair_up(spots_in(tracing, gaps, draft), tracing, gaps, draft);
  if (marks.start || marks.exit) draft.guess("spots are the marks (--start, --exit)");
  const auto place = [&](PartRole role, std::optional<Blob> spot, std::vector<Mark>& cells) {
    if (const std::vector<Blob>& chosen = chosen_[role == PartRole::exit ? 1 : 0]; !chosen.empty())
      spot = std::ranges::max(chosen, {}, &Blob::cells);
    if (!spot || !tracing.area.holds(spot->middle())) return;
    cells.push_back({open_under(*spot, tracing, grid)});
    if (Part& part = reading.parts[swatch_at(spot->middle())]; part.role == PartRole::floor) part.role = role;
  };
  place(PartRole::start, marks.start, draft.starts);
  place(PartRole::exit, marks.exit, draft.exits);
  if (draft.starts.empty() && draft.exits.empty()) add_ends(tracing, gaps, draft);
}

/// For a picture with no spots: the ends of a solution, or the gaps, unless those are left to be found in its border.
void Colours::add_ends(const Tracing& tracing, std::size_t gaps, Draft& draft) const {
  const auto mark = [&](Cell start, Cell exit, std::string_view how) {
    draft.starts = {{start}};
    draft.exits = {{exit}};
    draft.guess(std::string(how) + " (--start, --exit)");
  };
  const std::vector<Cell>& entrances = tracing.entrances;
  if (entrances.size() == 2) return mark(entrances[0], entrances[1], "the two gaps in its outer wall are the marks");
  if (gaps == 2) {
    const std::vector<Cell> ends = measure_border(*draft.level.grid).gaps;
    if (!tracing.is_free && do_arrows_lead_back(image_, tracing, {ends[0], ends[1]}))
      mark(ends[1], ends[0], "its arrows tell which gap is the start");
    return;
  }
  const std::vector<Cell> ends = spots_.empty() ? std::vector<Cell>() : ends_of_solution(image_, tracing);
  if (ends.size() == 2) return mark(ends[0], ends[1], "the ends of the drawn solution are the marks");
  if (entrances.size() == 1) lead_to_middle(entrances[0], draft);
}

/// A block has the colour at its middle, and lines have the commonest colour of the ink.
void Colours::paint(const Tracing& tracing, std::size_t commonest_ink, Level& level) const {
  const auto is_coloured = [&](const Pixel& swatch) { return swatch.spread() >= kColoured; };
  if (std::ranges::none_of(swatches_.colours(), is_coloured)) return;
  Grid& grid = *level.grid;
  const Grid blocks = grid.thin_walls ? as_blocks(grid) : grid;
  std::vector<MaterialId> ids(swatches_.colours().size());
  std::vector<MaterialId> materials(blocks.cells.size());
  for (std::size_t i = 0; i < materials.size(); ++i) {
    if (!blocks.solid(blocks.cell(i))) continue;
    const std::size_t swatch =
        grid.thin_walls || tracing.is_free ? commonest_ink : swatch_at(Blob{tracing.pixels_of(grid.cell(i))}.middle());
    const Pixel& colour = swatches_.colours()[swatch];
    if (ids[swatch] == 0 && is_coloured(colour))
      ids[swatch] = add_material(level.look, {.name = colour_name(colour.colour()), .colour = colour.colour()});
    materials[i] = ids[swatch];
  }
  if (!level.look.materials.empty()) grid.materials = std::move(materials);
}

void Colours::dress(const Grid& ink, const Tracing& tracing, Reading& reading) const {
  constexpr int kSamples = 200;  // Pixels a side.
  const std::vector<Pixel>& colours = swatches_.colours();
  std::vector<int> as_wall(colours.size());
  std::vector<int> as_floor(colours.size());
  const Area& area = tracing.area;
  for (int y = area.top; y < area.bottom; y += (area.height() / kSamples) | 1) {
    for (int x = area.left; x < area.right; x += (area.width() / kSamples) | 1)
      ++(ink.holds({x, y}) && ink.solid({x, y}) ? as_wall : as_floor)[swatch_at({x, y})];
  }
  for (std::size_t i = 0; i < colours.size(); ++i) {
    const std::string name = colour_name(colours[i].colour());
    reading.parts.push_back({name, name, "", colours[i].colour(),
                             roles_[i].value_or(as_wall[i] > as_floor[i] ? PartRole::wall : PartRole::floor)});
  }
  reading.raster = raster_;
  add_marks(tracing, reading);
  const auto commonest = [](const std::vector<int>& counts) {
    return static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin());
  };
  Level& level = reading.draft.level;
  paint(tracing, commonest(as_wall), level);
  if (const Pixel& floor = colours[commonest(as_floor)]; floor.spread() >= kColoured)
    level.look.floor_colour = floor.colour();
}

}  // namespace wallslide::importer
