#include "slip.hpp"

#include "setbacks.hpp"

namespace wallslide::detail {
namespace {

/// Metres past the face that must be free, so that a mere dent does not draw the body aside.
constexpr double kWayOn = 0.05;

/// A body slips against its own sideways wish only if it heads at the face this many times more than along it.
constexpr double kHeadOn = 2;

struct Slip {
  double direction;  // Along the face.
  double to;         // The coordinate from which the way on is free.
  double length;
};

/// A pocket no deeper than this is slipped out of, against the body's own wish. So it must not be slipped into against
/// that wish, or the body would go back and forth.
double pocket_depth(const MoverSettings& settings) {
  return settings.corner_assist + settings.push_factor + kHoldSlack;
}

/// The first coordinate along the face, within `range` metres, from which the way on is free.
std::optional<Slip> find_opening(const Motion& motion, const Face& face, double direction, double range) {
  const int side = across(face.axis);
  const Point& at = motion.at;
  const double way_on = motion.leans(side, -direction) ? pocket_depth(motion.settings) + kWayOn : kWayOn;
  const Point past = with(at, face.axis, face.at + face.direction * way_on);
  const Region lane = between(at, with(past, side, at[side] + direction * range));
  // A ledge that stops a body, for lack of headroom, is a wall, and so may be any other as low.
  const double passable = face.top > highest_step(motion) ? highest_step(motion) : at[kY] + kSkin;
  for (double to = at[side];;) {
    double next = to;
    motion.space.for_each(lane, [&](const Solid& solid) {
      const bool in_the_way = solid.max[kY] > passable && solid.spans(side, to) && solid.spans(kY, at[kY]) &&
                              solid.min[face.axis] + kSkin < lane.max[face.axis] &&
                              solid.max[face.axis] - kSkin > lane.min[face.axis];
      if (in_the_way && (solid.far_face(side, direction) - next) * direction > 0)
        next = solid.far_face(side, direction);
    });
    const double length = (next - at[side]) * direction;
    if (length > range + kSkin) return std::nullopt;
    if (next == to) return Slip{direction, to, length};
    to = next;
  }
}

Point corner_of(const Motion& motion, const Face& face, const Slip& slip) {
  return with(with(motion.at, face.axis, face.at), across(face.axis), slip.to);
}

/// Whether the body's own sideways wish is the better way: it is strong, and there is room to follow it.
bool would_rather_slide(const Motion& motion, const Face& face, const Slip& slip) {
  const int side = across(face.axis);
  if (-motion.wish[side] * slip.direction * kHeadOn <= std::abs(motion.wish[face.axis])) return false;
  // This is measured from the end of the slip, so that the answer stays the same all along it.
  const double range = std::max(pocket_depth(motion.settings) - slip.length, 0.0);
  return !wall_ahead(motion.space, motion.at, side, -slip.direction, range, motion.settings.step_height);
}

std::optional<Slip> find_slip(const Motion& motion, const Face& face, double direction) {
  const int side = across(face.axis);
  const MoverSettings& settings = motion.settings;
  const double range = slip_range(motion, side, direction);
  if (range == 0) return std::nullopt;
  const std::optional<Slip> slip = find_opening(motion, face, direction, range);
  if (!slip) return std::nullopt;
  // At the very edge, all that is left to do is to keep the body's own move from turning into the corner.
  const bool at_edge = std::abs((direction > 0 ? face.high : face.low) - motion.at[side]) <= 2 * kSkin;
  if (slip->length == 0 && (!at_edge || motion.rest[side] * direction >= 0)) return std::nullopt;
  if (would_rather_slide(motion, face, *slip)) return std::nullopt;
  if (slip->length == 0) return slip;
  const bool against_wish = motion.leans(side, -direction);
  if (against_wish && !is_new_ground(motion, kSlips, corner_of(motion, face, *slip))) return std::nullopt;
  if (face_ahead(motion.space, motion.at, side, direction, slip->length - kSkin)) return std::nullopt;
  // Slipping backward off a step would only have the body climb it again.
  const double descent = against_wish ? 0 : settings.step_height;
  if (motion.grounded && floor_ahead(motion.space, motion.at, side, direction, slip->length, descent) < slip->length)
    return std::nullopt;
  return slip;
}

void make_slip(Motion& motion, const Face& face, const Slip& slip) {
  const int side = across(face.axis);
  const double toward_face = std::abs(motion.wish[face.axis]);
  const double sideways = std::max(motion.wish[side] * slip.direction, 0.0);
  const double reach = std::sqrt(toward_face * toward_face + sideways * sideways) * motion.seconds * motion.time_left;
  Hold& beside = motion.hold(side);
  if (beside.direction == slip.direction) {  // Giving way: that distance is not pushed back.
    const auto wall = wall_ahead(motion.space, motion.at, side, slip.direction, hold_range(motion.settings),
                                 motion.settings.step_height);
    if (wall) beside.distance = std::clamp(wall->gap(motion.at) - slip.length, 0.0, beside.distance);
  }
  const bool arrives = slip.length <= reach + kSkin;
  motion.go_to(with(motion.at, side, arrives ? slip.to : motion.at[side] + slip.direction * reach));
  motion.spend(slip.length < reach ? slip.length / reach : 1);
  if (motion.rest[side] * slip.direction < 0) motion.rest[side] = motion.velocity[side] = 0;
  if (arrives) motion.hold(face.axis) = {};
  if (arrives && slip.length > 0 && motion.leans(side, -slip.direction))
    note_setback(motion, kSlips, corner_of(motion, face, slip));
  motion.slipping = true;
}

}  // namespace

bool search_and_slip(Motion& motion, const Face& face) {
  if (!motion.leans(face.axis, face.direction)) return false;
  const double wished = sign_of(motion.wish[across(face.axis)]);
  const std::optional<Slip> with_wish = find_slip(motion, face, wished);
  const std::optional<Slip> against = find_slip(motion, face, -wished);
  if (!with_wish && !against) return false;
  const Slip& slip = !against || (with_wish && with_wish->length <= against->length) ? *with_wish : *against;
  if (motion.leans(across(face.axis), -slip.direction) && face.gap(motion.at) > kSkin) {
    // From afar, the body's own wish would undo the slip before it got to the corner. So it first walks up to the face.
    motion.hold(face.axis) = {};
  } else {
    make_slip(motion, face, slip);
  }
  return true;
}

}  // namespace wallslide::detail
