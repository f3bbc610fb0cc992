// Corner correction: a body that catches a corner with only its shoulder is moved sideways until it clears it.
//
// Look along the face, each way, for the nearest place from which the way on is free. It will do if it is within the
// leeway, the body can get there over a floor, and the body is not plainly heading the other way. The body goes there
// no faster than it walks, and with what is left of the tick it goes on past the corner.
//
// A correction that the body's own wish does not help is a detour. Among close boxes that wish, or another detour, can
// undo it, and the two would take turns for ever. So until the body turns or jumps, a detour must either go on from
// where the last one got to, or lead to a corner that lies farther along the wish.
#include "motion.hpp"

namespace wallslide::detail {
namespace {

/// Metres past the face that must be free, so that a mere dent does not draw the body aside.
constexpr double kWayOn = 0.05;

/// A body is moved against its own sideways wish only if it heads at the face this many times more than along it.
constexpr double kHeadOn = 2;

/// A box whose top is no higher than this is no obstacle.
double highest_step(const Motion& motion) {
  return motion.at[kY] + (motion.grounded ? motion.settings.step_height : 0) + kSkin;
}

/// A pocket no deeper than this is steered out of, against the body's own wish. So it must not be steered into against
/// that wish, or the body would go back and forth.
double pocket_depth(const MoverSettings& settings) {
  return settings.corner_assist + settings.push_factor + kDeepestDent;
}

/// The first coordinate along the face, within `range` metres, from which the way on is free.
std::optional<Correction> find_opening(const Motion& motion, const Face& face, double direction, double range) {
  const int side = across(face.axis);
  const Point& at = motion.at;
  const double way_on = motion.leans(side, -direction) ? pocket_depth(motion.settings) + kWayOn : kWayOn;
  const Point past = with(at, face.axis, face.at + face.direction * way_on);
  const Padding padding = motion.leans(side, -direction) ? motion.paddings[side / 2] : Padding{};
  const Region lane =
      between(with(at, side, at[side] - direction * padding.depth), with(past, side, at[side] + direction * range));
  // A ledge that stops a body, for lack of headroom, is a wall, and so may be any other as low.
  const double passable = face.top > highest_step(motion) ? highest_step(motion) : at[kY] + kSkin;
  for (double to = at[side];;) {
    double next = to;
    motion.space.for_each(lane, [&](const ExpandedBox& bare) {
      const ExpandedBox box = padding.applied_to(bare, at);
      const bool in_the_way = box.max[kY] > passable && box.spans(side, to) && box.spans(kY, at[kY]) &&
                              box.min[face.axis] + kSkin < lane.max[face.axis] &&
                              box.max[face.axis] - kSkin > lane.min[face.axis];
      if (in_the_way && (box.far_face(side, direction) - next) * direction > 0) next = box.far_face(side, direction);
    });
    const double length = (next - at[side]) * direction;
    if (length > range + kSkin) return std::nullopt;
    if (next == to) return Correction{direction, to, length};
    to = next;
  }
}

std::array<int, 2> quadrant_of(const Motion& motion) {
  const auto sign = [&](int axis) { return motion.leans(axis, 1) ? 1 : motion.leans(axis, -1) ? -1 : 0; };
  return {sign(kX), sign(kZ)};
}

Vec3 corner_of(const Motion& motion, const Face& face, const Correction& correction) {
  return to_vec(with(with(motion.at, face.axis, face.at), across(face.axis), correction.to));
}

bool makes_headway(const Motion& motion, const Face& face, const Correction& detour) {
  const Detour& last = motion.body.memory.detour;
  const Vec3 gain = corner_of(motion, face, detour) - last.corner;
  if (last == Detour{} || gain.x * motion.wish[kX] + gain.z * motion.wish[kZ] > kSkin) return true;
  return gain.x == 0 && gain.z == 0 && detour.length <= last.left + kSkin;
}

[[gnu::noinline]] std::optional<Correction> correction_toward(const Motion& motion, const Face& face, double direction,
                                                              double range) {
  const int side = across(face.axis);
  const MoverSettings& settings = motion.settings;
  if (range == 0) return std::nullopt;
  const std::optional<Correction> correction = find_opening(motion, face, direction, range);
  if (!correction) return std::nullopt;
  // At the very edge, all that is left to do is to keep the body's own move from turning into the corner.
  const bool at_edge = std::abs((direction > 0 ? face.high : face.low) - motion.at[side]) <= 2 * kSkin;
  if (correction->length == 0 && (!at_edge || motion.rest[side] * direction >= 0)) return std::nullopt;
  if (turns_in(motion, face, -direction, correction->length)) return std::nullopt;
  if (correction->length == 0) return correction;
  const bool against_wish = motion.leans(side, -direction);
  if (!motion.leans(side, direction) && !makes_headway(motion, face, *correction)) return std::nullopt;
  if (face_ahead(motion.space, motion.at, side, direction, correction->length - kSkin)) return std::nullopt;
  // Moving backward off a step would only have the body climb it again.
  const double descent = against_wish ? 0 : settings.step_height;
  if (motion.grounded &&
      floor_ahead(motion.space, motion.at, side, direction, correction->length, descent) < correction->length)
    return std::nullopt;
  return correction;
}

}  // namespace

std::optional<Correction> find_correction(const Motion& motion, const Face& face, const Leeway& leeway) {
  const int side = across(face.axis);
  const bool runs_on = motion.at[side] - face.low > leeway.down + 2 * kSkin &&
                       face.high - motion.at[side] > leeway.up + 2 * kSkin && face.top > highest_step(motion) &&
                       motion.at[kY] > face.bottom + kSkin;
  if (runs_on || !motion.leans(face.axis, face.direction)) return std::nullopt;
  const double wished = sign_of(motion.wish[side]);
  const std::optional<Correction> with_wish = correction_toward(motion, face, wished, leeway.toward(wished));
  const std::optional<Correction> against = correction_toward(motion, face, -wished, leeway.toward(-wished));
  return !against || (with_wish && with_wish->length <= against->length) ? with_wish : against;
}

void correct_corner(Motion& motion, const Face& face, const Correction& correction) {
  const int side = across(face.axis);
  const double toward_face = std::abs(motion.wish[face.axis]);
  const double sideways = std::max(motion.wish[side] * correction.direction, 0.0);
  const double reach = std::sqrt(toward_face * toward_face + sideways * sideways) * motion.seconds * motion.time_left;
  const bool arrives = correction.length <= reach + kSkin;
  motion.go_to(with(motion.at, side, arrives ? correction.to : motion.at[side] + correction.direction * reach));
  motion.spend(correction.length < reach ? correction.length / reach : 1);
  if (motion.rest[side] * correction.direction < 0) motion.rest[side] = motion.velocity[side] = 0;
  if (correction.length > 0 && !motion.leans(side, correction.direction)) {
    motion.body.memory.detour = {corner_of(motion, face, correction), std::abs(correction.to - motion.at[side]),
                                 quadrant_of(motion)};
  }
  motion.corrected = true;
}

void forget_old_detour(Motion& motion) {
  Detour& last = motion.body.memory.detour;
  if (last != Detour{} && (last.quadrant != quadrant_of(motion) || motion.velocity[kY] > 0)) last = {};
}

bool turns_in(const Motion& motion, const Face& face, double direction, double depth) {
  const int side = across(face.axis);
  if (motion.wish[side] * direction * kHeadOn <= std::abs(motion.wish[face.axis])) return false;
  // The room is measured from the corner, so that the answer stays the same all along a correction.
  const double range = std::max(pocket_depth(motion.settings) - depth, 0.0);
  return !wall_ahead(motion.space, motion.at, side, direction, range, motion.settings.step_height);
}

}  // namespace wallslide::detail
