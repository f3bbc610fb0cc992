#pragma once

#include "setbacks.hpp"

// See Clearing in mover.hpp. The shortcut gives exactly the result that the full move would, which a property tests.
namespace wallslide::detail {

/// All that a clearing depends on, beside the world.
inline std::array<double, 5> terms_of(const Body& body, const MoverSettings& settings) {
  return {body.width, body.height, settings.push_factor, settings.corner_assist, settings.step_height};
}

/// Whether this move stays on the floor, and leans on every wall that the body has in mind.
inline bool is_steady(const Motion& motion) {
  const auto is_held_or_free = [&](int axis) {
    const Hold& hold = motion.hold(axis);
    return hold.direction == 0 || (hold.leaning && !hold.pushing && motion.leans(axis, hold.direction));
  };
  return motion.velocity[kY] == 0 && motion.wish[kY] == 0 && motion.seconds > 0 && motion.settings.gravity > 0 &&
         motion.settings.response == Response::slide && is_held_or_free(kX) && is_held_or_free(kZ);
}

inline bool lies_in(const Aabb& area, const Point& point) { return contains(area, {to_vec(point), to_vec(point)}); }

/// Makes a steady move that stays in the body's clearing. False, with nothing changed, for any other.
inline bool cross_clearing(Motion& motion) {
  const Clearing& clearing = motion.body.clearing;
  if (!lies_in(clearing.area, motion.at) || clearing.world != motion.space.world().fingerprint() ||
      clearing.terms != terms_of(motion.body, motion.settings))
    return false;
  const Point velocity = motion.velocity;
  Point target = motion.wish;
  if (motion.body.holds != clearing.holds) return false;
  if (clearing.holds[0].direction != 0) target[kX] = motion.velocity[kX] = 0;
  if (clearing.holds[1].direction != 0) target[kZ] = motion.velocity[kZ] = 0;
  accelerate(motion, target);
  const Point end = along(motion.at, motion.rest, 1);
  if (!lies_in(clearing.area, end)) {
    motion.velocity = velocity;
    return false;
  }
  update_setbacks(motion);
  motion.result.path.push_back(to_vec(motion.at));
  motion.go_to(end);
  if (clearing.holds[0].direction != 0)
    motion.result.contacts.push_back({clearing.walls[0], {-clearing.holds[0].direction, 0, 0}, 0});
  if (clearing.holds[1].direction != 0)
    motion.result.contacts.push_back({clearing.walls[1], {0, 0, -clearing.holds[1].direction}, 0});
  motion.result.contacts.push_back({clearing.floor, {0, 1, 0}, 0});
  motion.grounded = true;
  return true;
}

/// The commonest of those moves, in which a free body goes straight on, needs no Motion. Its tests are written so that
/// any value which the full move would have to mend fails them.
inline bool coast(const BoxWorld& world, Body& body, const Move& move, const MoverSettings& settings,
                  MoveResult& result) {
  const Clearing& clearing = body.clearing;
  const Vec3& wish = move.velocity;
  const Vec3 end = body.position + Vec3(wish.x * move.seconds, 0, wish.z * move.seconds);
  const bool goes_on = wish.x == body.velocity.x && wish.z == body.velocity.z && wish.y == 0 && body.velocity.y == 0 &&
                       move.jump_speed == 0 && move.seconds > 1e-6 && move.seconds <= 1 &&
                       quadrant_of(to_point(wish)) == body.setbacks.quadrant;
  const auto is_free = [](const std::array<Hold, 2>& holds) {
    return holds[0].direction == 0 && holds[1].direction == 0;
  };
  if (!goes_on || !is_free(body.holds) || !is_free(clearing.holds) || settings.response != Response::slide ||
      !(settings.gravity > 0) || clearing.world != world.fingerprint() || clearing.terms != terms_of(body, settings) ||
      !contains(clearing.area, {body.position, body.position}) || !contains(clearing.area, {end, end}))
    return false;
  result.path.push_back(body.position);
  if (end != body.position) result.path.push_back(body.position = end);
  result.contacts.push_back({clearing.floor, {0, 1, 0}, 0});
  body.grounded = true;
  return true;
}

/// Looks for a clearing round a body that has just made a steady move, and notes it in the body.
void find_clearing(const Motion& motion);

}  // namespace wallslide::detail
