// Pictures of mazes. A reading is a way to tell ink from paper, a part of the picture, and a way to trace it. Dark and
// light ink over the whole picture are always offered, and the rest only while no reading is good.
#include "assets/image.hpp"

#include <algorithm>

#include "import/formats.hpp"
#include "import/image/animation.hpp"
#include "import/image/measure.hpp"
#include "import/image/picture.hpp"
#include "import/image/rivals.hpp"
#include "import/image/ruled.hpp"
#include "import/image/straighten.hpp"
#include "import/score.hpp"
#include "level/grid_search.hpp"

namespace wallslide::importer {
namespace {

constexpr double kPriorOfLostWalls = 0.8;
constexpr double kPriorOfStraightening = 0.95;

void offer_filled(Picture& picture, const Ink& ink) {
  if (picture.is_settled()) return;
  Grid unfilled = ink.pixels;  // --invert swaps walls and floor once they are filled in.
  if (picture.options.invert) invert(unfilled);
  std::optional<Grid> pixels = filled_in(unfilled);
  if (!pixels) return;
  if (picture.options.invert) invert(*pixels);
  const Ink filled{ink.family + ", filled in,",
                   ink.name + ", filled in,",
                   *std::move(pixels),
                   ink.prior,
                   std::max(ink.least, kPoorScore),
                   ink.is_paper};
  // Any photograph falls into blots this way, so those are no drawing.
  std::vector<Tracing> tracings = trace(filled.pixels, picture.trace_options(picture.shades.clarity >= kLeastClarity));
  for (Tracing& one : tracings) one.prior *= one.grid.thin_walls ? prior_of_loops(one.grid) : 1;
  offer(picture, filled, tracings);
}

void offer_other(Picture& picture, const Ink& ink) {
  for (const auto tracer : {trace, trace_parts}) {
    if (picture.is_settled() || std::ranges::count(ink.pixels.cells, kSolid) == 0) return;
    // Every threshold gives a free drawing of its own, and they would all be close rivals of one that is already fair.
    std::vector<Tracing> tracings =
        tracer(ink.pixels, picture.trace_options(picture.readings.best_score() < kPoorScore));
    // A maze of a pixel a cell is crisp. In a large blurred picture, such pixels are a texture.
    if (picture.shades.clarity < kCleanClarity && std::max(ink.pixels.columns, ink.pixels.rows) > kDrawnSide)
      std::erase_if(tracings, [](const Tracing& one) { return fineness_of(one) == Fineness::pixels; });
    offer(picture, ink, tracings);
  }
  offer_filled(picture, ink);
}

/// A coloured maze has a longer outline than the lettering beside it. A solution or a mark has far less than its maze.
void offer_colour(Picture& picture, const Ink& greys) {
  Ink ink = other_ink(picture, "colour", ink_by_colour(picture.image), 0);
  ink.prior *= std::min(2 * count_edges(profiles_of(ink.pixels)) / count_edges(profiles_of(greys.pixels)), 1.0);
  offer_other(picture, ink);
}

/// Either end of either axis may be wall, so only a lattice bears one out.
void offer_tints(Picture& picture) {
  const double least = std::max(kClearlyBetter * picture.readings.best_score(), kConvincing);
  for (const auto& [axis, names] : {std::pair(Tint::red_green, std::array{"the redder", "the greener"}),
                                    std::pair(Tint::blue_yellow, std::array{"the bluer", "the yellower"})}) {
    std::optional<Grid> pixels = picture.is_settled() ? std::nullopt : ink_by_tint(picture.image, axis);
    if (!pixels) continue;
    for (const char* name : names) {
      const Ink ink = other_ink(picture, name, *pixels, least);
      for (const auto tracer : {trace, trace_parts}) {
        std::vector<Tracing> tracings = tracer(ink.pixels, picture.trace_options(false));
        std::erase_if(tracings, [](const Tracing& one) { return fineness_of(one) != Fineness::lattice; });
        offer(picture, ink, tracings);
      }
      invert(*pixels);
    }
  }
}

/// It is traced as it stands, so a rhythm that its walls keep only roughly could only lose some of them.
bool is_clear_free_drawing(const Picture& picture) {
  return picture.shades.clarity >= kTwoShades && picture.best == Fineness::free &&
         picture.readings.best_score() >= kConvincing;
}

/// The dark end of a shaded floor falls on the ink's side of the threshold, and fills cells that lines go round.
bool has_filled_cells(const Picture& picture) {
  constexpr std::size_t kRare = 20;  // One cell in so many.
  if (picture.readings.all.empty()) return false;
  const Grid& grid = *std::ranges::max_element(picture.readings.all, {}, &Reading::score)->draft.level.grid;
  return grid.thin_walls && picture.shades.clarity < kCleanClarity &&
         kRare * (grid.cells.size() - largest_region(grid).open_cells) > grid.cells.size();
}

void offer_ruled(Picture& picture) {
  // Anything has some rhythm. But where another reading would load, one that is clearly better must not be passed over.
  const double rival = picture.readings.best_score();
  const double least = rival > 0 ? std::clamp(kClearlyBetter * rival, kPoorScore, kSureOfRoughFit) : kSureOfRoughFit;
  for (Ruled& ruled : trace_by_rhythm(picture.image)) {
    const Ink ink = other_ink(picture, ruled.walls, std::move(ruled.ink), least);
    Grid& grid = ruled.tracing.grid;
    for (std::size_t i = 0; i < grid.cells.size() && !grid.thin_walls; ++i)  // --as and --invert change the ink.
      grid.cells[i] = wall_share(ink.pixels, ruled.tracing.pixels_of(grid.cell(i))) > 0.5 ? kSolid : 0;
    offer(picture, ink, {std::move(ruled.tracing)});
  }
}

/// Shrinking a drawing can make some of its walls too pale for the threshold. A wall added by chance would cut the maze
/// in two, so if the faint ones close its loops and leave it whole, they are real.
void look_for_faint_walls(Picture& picture) {
  if (picture.readings.all.empty()) return;
  const auto best = std::ranges::max_element(picture.readings.all, {}, &Reading::score);
  const Grid& seen = *best->draft.level.grid;
  if (!seen.thin_walls || picture.shades.clarity > 1 - 1e-9 || is_spanning_tree(seen, 0)) return;
  Ink ink = faint_ink(picture);
  std::vector<Tracing> tracings = trace(ink.pixels, picture.trace_options(false));
  std::erase_if(tracings, [&](const Tracing& one) {
    const bool only_adds =
        std::ranges::equal(seen.cells, one.grid.cells, [](auto before, auto now) { return (before & ~now) == 0; });
    return !only_adds || one.grid.cells == seen.cells || largest_region(one.grid).cells < largest_region(seen).cells;
  });
  if (tracings.empty()) return;
  ink.prior = best->prior;
  tracings[0].prior = 1;
  best->score *= kPriorOfLostWalls;
  offer(picture, ink, tracings);
}

Status find_readings(Picture& picture) {
  const Shades& shades = picture.shades;
  const std::array plain{plain_ink(picture, Shade::dark), plain_ink(picture, Shade::light)};
  for (const Ink& ink : plain) offer(picture, ink, trace(ink.pixels, picture.trace_options()));
  // Just past the limit, the wrong ink may fit, since it has no frame.
  const bool is_makeshift = picture.readings.best_score() < kPoorScore || picture.best == Fineness::pixels;
  if (!picture.too_large.message.empty() && is_makeshift) {
    picture.readings.all.clear();
    for (const Ink& ink : plain) offer_filled(picture, ink);
    if (picture.readings.best_score() < kPoorScore) return picture.too_large;
    return {};
  }
  picture.options.progress("Telling walls from floor", 0.4);
  look_for_faint_walls(picture);
  for (const Ink& ink : plain) {
    if (!picture.is_settled()) offer(picture, ink, trace_parts(ink.pixels, picture.trace_options()));
  }
  if ((!picture.is_settled() && !is_clear_free_drawing(picture)) || has_filled_cells(picture)) offer_ruled(picture);
  for (const Ink& ink : plain) offer_filled(picture, ink);
  if (shades.colours_are_notes && !picture.is_settled()) offer_colour(picture, plain[0]);
  if (shades.clarity < kCleanClarity && !picture.is_settled()) offer_other(picture, faint_ink(picture));
  if (shades.clarity < kCleanClarity && !picture.is_settled())
    offer_other(picture, other_ink(picture, "black", ink_by_blackness(picture.image)));
  for (const Shade shade : {Shade::dark, Shade::light}) {
    if (shades.clarity < kCleanClarity && !picture.is_settled()) offer_other(picture, local_ink(picture, shade));
  }
  offer_tints(picture);
  return {};
}

/// Only a lattice whose floor hangs together bears out that the view was rightly chosen.
void offer_straightened(Picture& picture, const assets::Image& view) {
  constexpr double kClearScore = 0.85;
  const Result<Shades> shades = measure_shades(view);
  if (!shades) return;
  Picture upright{view, picture.options, *shades};
  upright.needs_lattice = !picture.is_amended();
  if (!find_readings(upright)) return;
  const double least = std::clamp(kClearlyBetter * picture.readings.best_score(), kConvincing, kClearScore);
  for (Reading& reading : upright.readings.all) {
    if (upright.needs_lattice && !is_whole(*reading.draft.level.grid)) continue;
    reading.description += ", straightened";
    reading.family = "straightened " + reading.family;
    reading.prior *= kPriorOfStraightening;
    reading.least = std::max(reading.least, least);
    reading.sure = kSureOfRoughFit;
    reading.draft.guess("it is cut out of the picture and straightened");
    picture.readings.offer(std::move(reading));
  }
}

}  // namespace

Result<Readings> read_picture(const assets::Image& image, const LoadOptions& options) {
  options.progress("Finding the walls", 0.25);
  WS_TRY(const Shades shades, measure_shades(image));
  Picture picture{image, options, shades};
  WS_CHECK(find_readings(picture));
  if (picture.is_amended() || (!picture.is_settled() && !is_clear_free_drawing(picture))) {
    for (const assets::Image& view : straightened_views(image)) {
      if (!picture.is_settled()) offer_straightened(picture, view);
    }
  }
  weigh_rivals(picture);
  return std::move(picture.readings);
}

bool is_image(const Source& source) { return !assets::image_kind(source.bytes).empty(); }

Result<Readings> read_image(const Source& source) {
  WS_TRY(assets::Image image, assets::decode_image(source.bytes, source.path.string()));
  if (assets::image_kind(source.bytes) == "GIF") return read_animation(std::move(image), source.bytes, source.options);
  return read_picture(image, source.options);
}

Result<Readings> read_pixels(const Source& source) {
  WS_TRY(const assets::Image image, assets::decode_image(source.bytes, source.path.string()));
  WS_CHECK(make_grid(image.width, image.height));
  WS_TRY(const Shades shades, measure_shades(image));
  Picture picture{image, source.options, shades};
  Ink ink = plain_ink(picture, Shade::dark);
  ink.prior = 1;
  ink.least = 0;
  offer(picture, ink, {{ink.pixels, whole(ink.pixels), "a pixel a cell"}});
  picture.readings.all.front().sure = kStated;
  return std::move(picture.readings);
}

}  // namespace wallslide::importer
