#include "clearing.hpp"

#include "slip.hpp"

namespace wallslide::detail {
namespace {

constexpr double kRadius = 3;     // Metres.
constexpr double kMargin = 1e-6;  // Metres that a clearing keeps from any case that rounding could decide.

/// Keeps the part of the region that holds `at` and is clear of the solid, cutting on the axis that loses least.
bool cut_away(Region& region, const Solid& solid, const Point& at) {
  const auto gap = [&](int axis) { return std::max(solid.min[axis] - at[axis], at[axis] - solid.max[axis]); };
  const auto is_apart = [&](int axis) {
    return solid.min[axis] + kSkin / 2 >= region.max[axis] || solid.max[axis] - kSkin / 2 <= region.min[axis];
  };
  if (is_apart(kX) || is_apart(kZ)) return true;
  const int axis = gap(kX) > gap(kZ) ? kX : kZ;
  if (solid.min[axis] > at[axis]) {
    region.max[axis] = solid.min[axis];
  } else {
    region.min[axis] = solid.max[axis];
  }
  return gap(axis) > 0;
}

void keep_between(Region& region, int axis, double low, double high) {
  region.min[axis] = std::max(region.min[axis], low + kMargin);
  region.max[axis] = std::min(region.max[axis], high - kMargin);
}

/// Along a wall that holds the body, the clearing is the strip up to the wall, and ends before a slip could begin.
bool keep_to_wall(const Motion& motion, int axis, Region& region, Clearing& clearing) {
  const Hold& hold = motion.hold(axis);
  if (hold.direction == 0) return true;
  const auto wall = face_ahead(motion.space, motion.at, axis, hold.direction, hold_range(motion.settings));
  if (!wall || wall->top <= highest_step(motion) + kMargin) return false;
  const double spare = wall->gap(motion.at) - hold.distance;
  const int side = across(axis);
  region.min[axis] = std::max(region.min[axis], std::min(motion.at[axis], wall->at));
  region.max[axis] = std::min(region.max[axis], std::max(motion.at[axis], wall->at));
  keep_between(region, side, wall->low + slip_range(motion, side, -1), wall->high - slip_range(motion, side, 1));
  clearing.walls[axis / 2] = wall->box;
  return spare >= -kSkin && spare <= kHoldSlack && hold.distance <= motion.settings.push_factor;
}

}  // namespace

void find_clearing(const Motion& motion) {
  const Point& at = motion.at;
  Region region = between(along(at, {1, 0, 1}, -kRadius), along(at, {1, 0, 1}, kRadius));
  Clearing clearing{.world = motion.space.world().fingerprint(),
                    .terms = terms_of(motion.body, motion.settings),
                    .holds = motion.body.holds};
  if (!keep_to_wall(motion, kX, region, clearing) || !keep_to_wall(motion, kZ, region, clearing)) return;
  const Region strip = region;
  bool is_clear = true;
  std::optional<Solid> floor;
  motion.space.for_each(strip, [&](const Solid& solid) {
    if (solid.max[kY] == at[kY] && solid.spans(kX, at[kX]) && solid.spans(kZ, at[kZ])) floor = solid;
    if (solid.max[kY] > at[kY] && solid.min[kY] + kSkin < at[kY]) is_clear &= cut_away(region, solid, at);
  });
  if (!is_clear || !floor) return;
  for (const int axis : {kX, kZ}) {
    if (motion.hold(axis).direction != 0) {
      if (region.min[axis] != strip.min[axis] || region.max[axis] != strip.max[axis]) return;
      if (at[axis] < region.min[axis] || at[axis] > region.max[axis]) return;
      region.min[axis] = region.max[axis] = at[axis];
    }
    keep_between(region, axis, floor->min[axis], floor->max[axis]);
  }
  clearing.area = {to_vec(region.min), to_vec(region.max)};
  clearing.floor = floor->id;
  motion.body.clearing = clearing;
}

}  // namespace wallslide::detail
