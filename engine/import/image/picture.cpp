#include "import/image/picture.hpp"

#include <fmt/format.h>

#include "import/image/measure.hpp"
#include "import/score.hpp"

namespace wallslide::importer {
namespace {

constexpr double kPriorOfLightInk = 0.87;
constexpr double kPriorOfNegative = 0.5;      // Of taking a drawing's lines for its corridors.
constexpr double kPriorOfPaperAsWall = 0.55;  // In a free drawing that is dark on light.
constexpr double kPriorOfMarginAsWall = 0.8;
constexpr double kPriorOfOtherInk = 0.9;

std::string shade_name(Shade shade) { return shade == Shade::dark ? "dark" : "light"; }

/// Nearly any picture can be traced somehow, so a murky ink or a rough fit must score well to load with no warning.
double sure_score(const Picture& picture, const Ink& ink, const Tracing& tracing) {
  constexpr double kExactFit = 0.95;
  constexpr double kLeastCorridors = 3;  // Across a maze. A few words far apart trace as fewer.
  if (tracing.is_free && std::max(tracing.area.width(), tracing.area.height()) < kLeastCorridors * tracing.corridor)
    return kNever;
  const bool is_plain = tracing.is_free ? picture.shades.clarity >= kTwoShades : tracing.prior >= kExactFit;
  if (!is_plain || has_lost_walls(tracing.grid) || ink.least > 0) return kSureOfRoughFit;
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

/// So many cells do not fit by chance.
bool is_sound_lattice(const Tracing& tracing, const Reading& reading) {
  constexpr std::size_t kManyCells = 400;
  return fineness_of(tracing) == Fineness::lattice && reading.least < kPoorScore &&
         tracing.grid.cells.size() >= kManyCells && reading.prior * maze_score(reading.draft) >= kPoorScore &&
         is_whole(tracing.grid);
}

}  // namespace

Fineness fineness_of(const Tracing& tracing) {
  if (tracing.is_free) return Fineness::free;
  return tracing.area.width() > tracing.grid.columns ? Fineness::lattice : Fineness::pixels;
}

bool is_whole(const Grid& grid) {
  constexpr double kJoined = 0.97;  // Of the floor.
  return share_joined(grid) >= kJoined;
}

Ink plain_ink(const Picture& picture, Shade shade) {
  Ink ink{shade_name(shade), shade_name(picture.asked(shade)),
          ink_by_shade(picture.image, picture.shades, picture.asked(shade)),
          shade == Shade::dark ? 1 : kPriorOfLightInk, picture.shades.clarity < kLeastClarity ? kConvincing : 0};
  picture.colours.apply_roles(ink.pixels);
  ink.is_paper = picture.is_paper(shade);
  if (is_negative(ink.pixels)) ink.prior *= kPriorOfNegative;
  return ink;
}

Ink local_ink(const Picture& picture, Shade shade) {
  const auto name = [](Shade of) { return fmt::format("{}er than the paper nearby", shade_name(of)); };
  Ink ink{name(shade),
          name(picture.asked(shade)),
          ink_by_local_shade(picture.image, picture.shades, picture.asked(shade)),
          kPriorOfOtherInk * (shade == Shade::dark ? 1 : kPriorOfLightInk),
          kConvincing,
          picture.is_paper(shade)};
  picture.colours.apply_roles(ink.pixels);
  return ink;
}

Ink other_ink(const Picture& picture, const std::string& name, Grid pixels, double least) {
  Ink ink{name, picture.options.invert ? "the opposite of " + name : name, std::move(pixels), kPriorOfOtherInk, least};
  if (picture.options.invert) invert(ink.pixels);
  picture.colours.apply_roles(ink.pixels);
  return ink;
}

Ink faint_ink(const Picture& picture) {
  return other_ink(picture, "all but the paper", ink_unlike(picture.image, picture.shades, picture.colours.paper()));
}

void offer(Picture& picture, const Ink& ink, const std::vector<Tracing>& tracings) {
  for (const Tracing& tracing : tracings) {
    if (picture.needs_lattice && fineness_of(tracing) != Fineness::lattice) continue;
    if (const Result<Grid> fits = make_grid(tracing.grid.columns, tracing.grid.rows); !fits) {
      if (picture.too_large.message.empty()) picture.too_large = fits.error();
      continue;
    }
    Reading reading{
        .description = fmt::format("{} is wall; {}", ink.name, tracing.how),
        .prior = ink.prior * tracing.prior * (tracing.is_free && ink.is_paper ? kPriorOfPaperAsWall : 1) *
                 (is_frame_taken_for_road(tracing) ? kPriorOfMarginAsWall : 1),
        .sure = sure_score(picture, ink, tracing),
        .family = fmt::format("{}; {}", ink.family, tracing.how),
        .least = std::max(ink.least, tracing.least),
        .objection = {"the image has no clear walls, only a blend of shades; --format pixels reads it all the same"}};
    reading.draft.guess(fmt::format("{} ({})", tracing.how, tracing.is_free ? "--scale" : "--format pixels"));
    reading.draft.guess(ink.name + " is wall (--invert)");
    if (tracing.crossed > 1)
      reading.draft.warn(
          "left-out",
          fmt::format("lines run through {} cells, off the lattice, and are not read as walls", tracing.crossed));
    reading.draft.level.grid = tracing.grid;
    picture.colours.dress(ink.pixels, tracing, reading);
    if (tracing.is_free) picture.free_families.insert(reading.family);
    if (!picture.free_families.empty() && is_sound_lattice(tracing, reading)) picture.has_sound_lattice = true;
    const double best_before = picture.readings.best_score();
    picture.readings.offer(std::move(reading));
    if (picture.readings.best_score() > best_before) picture.best = fineness_of(tracing);
  }
}

}  // namespace wallslide::importer
