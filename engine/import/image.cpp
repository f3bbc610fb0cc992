// Pictures of mazes. A reading is a way to tell ink from paper, a part of the picture, and a way to trace it. Dark and
// light ink over the whole picture are always offered, and the rest only while no reading is good.
#include "assets/image.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "import/formats.hpp"
#include "import/image/colours.hpp"
#include "import/image/measure.hpp"
#include "import/image/ruled.hpp"
#include "import/score.hpp"
#include "level/grid_search.hpp"

namespace wallslide::importer {
namespace {

constexpr double kLeastClarity = 0.77;  // Of a drawing. In anything murkier, a reading must convince.
constexpr double kCleanClarity = 0.99;  // Of one whose paper is even.
constexpr double kTwoShades = 0.85;     // And of one that is plainly ink on paper.
constexpr double kGoodScore = 0.75;
constexpr double kSureOfRoughFit = 0.7;

constexpr double kPriorOfLightInk = 0.87;
constexpr double kPriorOfNegative = 0.5;      // Of taking a drawing's lines for its corridors.
constexpr double kPriorOfPaperAsWall = 0.55;  // In a free drawing that is dark on light.
constexpr double kPriorOfMarginAsWall = 0.8;
constexpr double kPriorOfOtherInk = 0.9;
constexpr double kPriorOfLostWalls = 0.8;

enum class Fineness { lattice, free, pixels };

Fineness fineness_of(const Tracing& tracing) {
  if (tracing.is_free) return Fineness::free;
  return tracing.area.width() > tracing.grid.columns ? Fineness::lattice : Fineness::pixels;
}

struct Picture {
  const assets::Image& image;
  const LoadOptions& options;
  Shades shades;
  Colours colours{image, options};
  Readings readings = {};
  Error too_large = {};
  Fineness best = Fineness::lattice;  // Of the best reading so far.

  [[nodiscard]] Shade asked(Shade shade) const {
    return (shade == Shade::dark) != options.invert ? Shade::dark : Shade::light;
  }
  [[nodiscard]] TraceOptions trace_options() const {
    return {options.scale, shades.colours_are_notes && colours.has_spots()};
  }
  [[nodiscard]] bool is_settled() const {
    return readings.best_score() >= kGoodScore && !options.invert && options.roles.empty();
  }
};

struct Ink {
  std::string family;  // What it is without --invert,
  std::string name;    // and with.
  Grid pixels;
  double prior = 1;
  double least = 0;
};

std::string shade_name(Shade shade) { return shade == Shade::dark ? "dark" : "light"; }

Ink plain_ink(const Picture& picture, Shade shade) {
  Ink ink{shade_name(shade), shade_name(picture.asked(shade)),
          ink_by_shade(picture.image, picture.shades, picture.asked(shade)),
          shade == Shade::dark ? 1 : kPriorOfLightInk, picture.shades.clarity < kLeastClarity ? kConvincing : 0};
  picture.colours.apply_roles(ink.pixels);
  if (is_negative(ink.pixels)) ink.prior *= kPriorOfNegative;
  return ink;
}

Ink local_ink(const Picture& picture, Shade shade) {
  const auto name = [](Shade of) { return fmt::format("{}er than the paper nearby", shade_name(of)); };
  Ink ink{name(shade), name(picture.asked(shade)),
          ink_by_local_shade(picture.image, picture.shades, picture.asked(shade)),
          kPriorOfOtherInk * (shade == Shade::dark ? 1 : kPriorOfLightInk), kConvincing};
  picture.colours.apply_roles(ink.pixels);
  return ink;
}

/// An ink whose opposite, for --invert, is simply all the other pixels.
Ink other_ink(const Picture& picture, const std::string& name, Grid pixels, double least = kConvincing) {
  Ink ink{name, picture.options.invert ? "the opposite of " + name : name, std::move(pixels), kPriorOfOtherInk, least};
  if (picture.options.invert) invert(ink.pixels);
  picture.colours.apply_roles(ink.pixels);
  return ink;
}

Ink faint_ink(const Picture& picture) {
  return other_ink(picture, "all but the paper", ink_unlike(picture.image, picture.shades, picture.colours.paper()));
}

/// Nearly any picture can be traced somehow, so a murky ink or a rough fit must score well to load with no warning.
double sure_score(const Picture& picture, const Ink& ink, const Tracing& tracing) {
  constexpr double kExactFit = 0.95;
  const bool is_plain = tracing.is_free ? picture.shades.clarity >= kTwoShades : tracing.prior >= kExactFit;
  if (!is_plain || ink.least > 0) return kSureOfRoughFit;
  const bool is_sprite = fineness_of(tracing) == Fineness::pixels && tracing.grid.columns <= kDrawnSide;
  return is_sprite || fineness_of(tracing) == Fineness::lattice ? kPoorScore : kConvincing;
}

/// If a wide margin is taken for wall, the maze's own outer wall becomes a road that runs all round.
bool is_frame_taken_for_road(const Tracing& tracing) {
  if (tracing.is_free || tracing.grid.thin_walls) return false;
  Grid floor = tracing.grid;
  invert(floor);
  const Area road = wall_extent(profiles_of(floor));
  return std::min(road.left, road.top) > 1 && closed_share(floor, road, 1) > 0.97;
}

void offer(Picture& picture, const Ink& ink, const std::vector<Tracing>& tracings) {
  for (const Tracing& tracing : tracings) {
    if (const Result<Grid> fits = make_grid(tracing.grid.columns, tracing.grid.rows); !fits) {
      if (picture.too_large.message.empty()) picture.too_large = fits.error();
      continue;
    }
    Reading reading{
        .description = fmt::format("{} is wall; {}", ink.name, tracing.how),
        .prior = ink.prior * tracing.prior * (is_frame_taken_for_road(tracing) ? kPriorOfMarginAsWall : 1),
        .sure = sure_score(picture, ink, tracing),
        .family = fmt::format("{}; {}", ink.family, tracing.how),
        .least = ink.least,
        .objection = {"the image has no clear walls, only a blend of shades; --format pixels reads it all the same"}};
    reading.draft.guess(fmt::format("{} ({})", tracing.how, tracing.is_free ? "--scale" : "--format pixels"));
    reading.draft.guess(ink.name + " is wall (--invert)");
    if (tracing.crossed > 1)
      reading.draft.warn(
          "left-out",
          fmt::format("lines run through {} cells, off the lattice, and are not read as walls", tracing.crossed));
    reading.draft.level.grid = tracing.grid;
    picture.colours.dress(ink.pixels, tracing, reading);
    const double best_before = picture.readings.best_score();
    picture.readings.offer(std::move(reading));
    if (picture.readings.best_score() > best_before) picture.best = fineness_of(tracing);
  }
}

void offer_other(Picture& picture, const Ink& ink) {
  for (const auto tracer : {trace, trace_parts}) {
    if (picture.is_settled() || std::ranges::count(ink.pixels.cells, kSolid) == 0) return;
    std::vector<Tracing> tracings = tracer(ink.pixels, picture.trace_options());
    // Every threshold gives a free drawing of its own, and they would all be close rivals of one that is already fair.
    if (picture.readings.best_score() >= kPoorScore)
      std::erase_if(tracings, [](const Tracing& one) { return one.is_free; });
    offer(picture, ink, tracings);
  }
}

/// A coloured maze has a longer outline than the lettering beside it. A solution or a mark has far less than its maze.
void offer_colour(Picture& picture, const Ink& greys) {
  Ink ink = other_ink(picture, "colour", ink_by_colour(picture.image), 0);
  ink.prior *= std::min(2 * count_edges(profiles_of(ink.pixels)) / count_edges(profiles_of(greys.pixels)), 1.0);
  offer_other(picture, ink);
}

/// It is traced as it stands, so a rhythm that its walls keep only roughly could only lose some of them.
bool is_clear_free_drawing(const Picture& picture) {
  return picture.shades.clarity >= kTwoShades && picture.best == Fineness::free &&
         picture.readings.best_score() >= kConvincing;
}

void offer_ruled(Picture& picture) {
  constexpr double kClearlyBetter = 1.25;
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
  const auto best = std::ranges::max_element(picture.readings.all, {}, &Reading::score);
  const Grid& seen = *best->draft.level.grid;
  if (!seen.thin_walls || picture.shades.clarity > 1 - 1e-9 || is_spanning_tree(seen, 0)) return;
  Ink ink = faint_ink(picture);
  std::vector<Tracing> tracings = trace(ink.pixels, picture.trace_options());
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

}  // namespace

Result<Readings> read_picture(const assets::Image& image, const LoadOptions& options) {
  options.progress("Finding the walls", 0.25);
  WS_TRY(const Shades shades, measure_shades(image));
  Picture picture{image, options, shades};
  const std::array plain{plain_ink(picture, Shade::dark), plain_ink(picture, Shade::light)};
  for (const Ink& ink : plain) {
    std::vector<Tracing> tracings = trace(ink.pixels, picture.trace_options());
    for (Tracing& one : tracings) {
      if (one.is_free && &ink == &plain[1] && picture.colours.paper().brightness() > shades.last_dark)
        one.prior *= kPriorOfPaperAsWall;
    }
    offer(picture, ink, tracings);
  }
  // Just past the limit, the wrong ink may fit, since it has no frame.
  const bool is_makeshift = picture.readings.best_score() < kPoorScore || picture.best == Fineness::pixels;
  if (picture.readings.all.empty() || (!picture.too_large.message.empty() && is_makeshift)) return picture.too_large;
  options.progress("Telling walls from floor", 0.4);
  look_for_faint_walls(picture);
  for (const Ink& ink : plain) {
    if (!picture.is_settled()) offer(picture, ink, trace_parts(ink.pixels, picture.trace_options()));
  }
  if (!picture.is_settled() && !is_clear_free_drawing(picture)) offer_ruled(picture);
  if (shades.colours_are_notes && !picture.is_settled()) offer_colour(picture, plain[0]);
  if (shades.clarity < kCleanClarity && !picture.is_settled()) offer_other(picture, faint_ink(picture));
  if (shades.clarity < kCleanClarity && !picture.is_settled())
    offer_other(picture, other_ink(picture, "black", ink_by_blackness(image)));
  for (const Shade shade : {Shade::dark, Shade::light}) {
    if (shades.clarity < kCleanClarity && !picture.is_settled()) offer_other(picture, local_ink(picture, shade));
  }
  return std::move(picture.readings);
}

bool is_image(const Source& source) { return !assets::image_kind(source.bytes).empty(); }

Result<Readings> read_image(const Source& source) {
  WS_TRY(const assets::Image image, assets::decode_image(source.bytes, source.path.string()));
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
