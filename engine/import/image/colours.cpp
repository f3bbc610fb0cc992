#include "import/image/colours.hpp"

#include <algorithm>

#include "import/plan.hpp"
#include "level/grid_search.hpp"

namespace wallslide::importer {
namespace {

constexpr int kColoured = 60;  // The least spread, of 255, that is kept as a material. Black and grey get the theme's.

/// The bounds of each blob of the pixels that pass a test. None if they are too many to be marks.
template <class Test>
std::vector<Area> spots_where(const assets::Image& image, Test test) {
  constexpr std::size_t kRare = 8;  // At most one pixel in so many.
  Grid mask{.columns = image.width, .rows = image.height, .cells = std::vector<std::uint8_t>(image.rgba.size() / 4)};
  std::size_t count = 0;
  for (std::size_t i = 0; i < mask.cells.size(); ++i) {
    mask.cells[i] = test(on_white(image, i)) ? kSolid : 0;
    count += mask.cells[i] / kSolid;
  }
  std::vector<Area> spots;
  if (count == 0 || kRare * count > mask.cells.size()) return spots;
  for (const Blob& blob : blobs_of(mask)) spots.push_back(blob.bounds);
  return spots;
}

Cell middle_of(const Area& area) { return Blob{area}.middle(); }

/// The spots within the maze that are more than specks. None if any is long, as a drawn solution is.
std::vector<Area> marks_among(std::vector<Area> spots, const Tracing& tracing) {
  const double largest = std::max(1.8 * tracing.corridor, std::min(tracing.area.width(), tracing.area.height()) / 12.0);
  const auto size = [](const Area& spot) { return std::max(spot.width(), spot.height()); };
  std::erase_if(spots, [&](const Area& spot) {
    return !tracing.area.holds(middle_of(spot)) || 6 * std::min(spot.width(), spot.height()) < tracing.corridor;
  });
  const bool are_small = std::ranges::all_of(spots, [&](const Area& spot) { return size(spot) <= largest; });
  return are_small && spots.size() <= 2 ? spots : std::vector<Area>();
}

void add_spot(const Area& spot, const Tracing& tracing, Grid& grid, std::vector<Mark>& marks) {
  const Cell pixel = middle_of(spot);
  if (!tracing.area.holds(pixel)) return;
  const auto cell_at = [&](Cell at) {
    return Cell{(at.column - tracing.area.left) * grid.columns / tracing.area.width(),
                (at.row - tracing.area.top) * grid.rows / tracing.area.height()};
  };
  Cell cell = cell_at(pixel);
  // With a pixel a cell, a spot may cover several, and would wall in its own middle.
  for (int i = 0; grid.columns == tracing.area.width() && !tracing.is_free && i < spot.width() * spot.height(); ++i) {
    const Cell under{spot.left + i % spot.width(), spot.top + i / spot.width()};
    if (tracing.area.holds(under)) grid.cells[grid.index(cell_at(under))] = 0;
  }
  if (tracing.is_free) cell = nearest_open_cell(grid, cell).value_or(cell);
  if (grid.solid(cell)) grid.cells[grid.index(cell)] ^= kSolid;
  marks = {{cell}};
}

}  // namespace

Colours::Colours(const assets::Image& image, const LoadOptions& options) : image_(image), swatches_(image) {
  for (const Pixel& swatch : swatches_.colours()) roles_.push_back(chosen_role(options, colour_name(swatch.colour())));
  raster_ = sample_parts(image.width, image.height, [&](Cell pixel) { return swatch_at(pixel); });
  if (std::ranges::any_of(swatches_.colours(), [](const Pixel& swatch) { return swatch.hue() != Hue::none; })) {
    for (const Hue hue : {Hue::green, Hue::red, Hue::blue, Hue::other})
      spots_[static_cast<std::size_t>(hue)] =
          spots_where(image, [&](const Pixel& pixel) { return pixel.hue() == hue && !swatches_.is_common(pixel); });
  }
  for (const PartRole role : {PartRole::start, PartRole::exit}) {
    if (std::ranges::count(roles_, std::optional(role)) == 0) continue;
    chosen_[role == PartRole::exit ? 1 : 0] =
        spots_where(image, [&](const Pixel& pixel) { return roles_[swatches_.of(pixel)] == role; });
  }
}

std::size_t Colours::swatch_at(Cell pixel) const {
  return swatches_.of(on_white(image_, static_cast<std::size_t>(pixel.row) * image_.width + pixel.column));
}

void Colours::apply_roles(Grid& ink) const {
  if (std::ranges::none_of(roles_, [](const auto& role) { return role.has_value(); })) return;
  for (std::size_t i = 0; i < ink.cells.size(); ++i) {
    if (const std::optional<PartRole>& role = roles_[swatches_.of(on_white(image_, i))])
      ink.cells[i] = role == PartRole::wall ? kSolid : 0;
  }
}

/// Green is the start and red the exit, and blue stands in for either, or any colour for the last one. Two spots of one
/// colour are both.
void Colours::add_marks(const Tracing& tracing, Reading& reading) const {
  Draft& draft = reading.draft;
  Grid& grid = *draft.level.grid;
  const auto of_hue = [&](Hue hue) {
    std::vector<Area> spots = marks_among(spots_[static_cast<std::size_t>(hue)], tracing);
    std::erase_if(spots, [&](const Area& spot) { return roles_[swatch_at(middle_of(spot))].has_value(); });
    return spots;
  };
  const std::array by_hue{of_hue(Hue::green), of_hue(Hue::blue), of_hue(Hue::other), of_hue(Hue::red)};
  const auto& [greens, blues, others, reds] = by_hue;
  std::vector<Area> all;
  for (const std::vector<Area>& spots : by_hue) all.insert(all.end(), spots.begin(), spots.end());
  if (greens.size() == 1 && reds.size() == 1) all = {greens[0], reds[0]};
  if (all.size() == 3 && others.size() == 1) std::erase(all, others[0]);
  if (all.size() == others.size()) all.clear();
  if (all.size() > 2) draft.warn("left-out", "it has several spots of colour, so none is taken for a mark (--as)");
  std::array<std::optional<Area>, 2> marks;
  if (all.size() == 2) marks = {all[0], all[1]};
  const bool has_two_gaps = tracing.entrances.size() == 2 || measure_border(grid).gaps.size() == 2;
  if (all.size() == 1 && !has_two_gaps) marks[reds.size()] = all[0];
  if (marks[0] || marks[1]) draft.guess("spots of colour are the marks (--start, --exit)");
  for (std::size_t i = 0; i < marks.size(); ++i) {
    if (!chosen_[i].empty())
      marks[i] = std::ranges::max(chosen_[i], {}, [](const Area& spot) { return spot.width() * spot.height(); });
    if (!marks[i]) continue;
    add_spot(*marks[i], tracing, grid, i == 0 ? draft.starts : draft.exits);
    Part& part = reading.parts[swatch_at(middle_of(*marks[i]))];
    if (part.role == PartRole::floor) part.role = i == 0 ? PartRole::start : PartRole::exit;
  }
  if (marks[0] || marks[1] || tracing.entrances.size() != 2) return;
  draft.starts = {{tracing.entrances[0]}};
  draft.exits = {{tracing.entrances[1]}};
  draft.guess("the two gaps in its outer wall are the marks (--start, --exit)");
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
    const auto [column, row] = blocks.cell(i);
    if (!blocks.solid({column, row})) continue;
    const Area& area = tracing.area;
    const std::size_t swatch = grid.thin_walls || tracing.is_free
                                   ? commonest_ink
                                   : swatch_at({area.left + (2 * column + 1) * area.width() / (2 * grid.columns),
                                                area.top + (2 * row + 1) * area.height() / (2 * grid.rows)});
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
      ++(ink.solid({x, y}) ? as_wall : as_floor)[swatch_at({x, y})];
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
