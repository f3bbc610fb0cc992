// One tick of a body: catch up with moving boxes, get out of any box that it is in, make the horizontal move by the
// chosen response (slide.cpp or classics.cpp), and then the vertical one, which either follows the floor down a step or
// is a jump or a fall.
#include "mover.hpp"

#include <glm/common.hpp>
#include <utility>

#include "motion.hpp"

namespace wallslide {
namespace {

using namespace detail;

/// Metres of a move whose surroundings are gathered at once. A wall usually ends a longer move well before that.
constexpr double kGatherLength = 10;

Point usable_velocity(const Vec3& velocity) {
  if (std::abs(velocity.x) + std::abs(velocity.y) + std::abs(velocity.z) <= kHuge) return to_point(velocity);
  return is_finite(velocity) ? to_point(glm::clamp(velocity, -kHuge, kHuge)) : Point{};
}

double usable_if_finite(double value) { return value < kInfinity ? usable(value) : 0; }

MoverSettings usable_settings(const MoverSettings& s) {
  return {
      s.response,        usable(s.push_factor),  usable(s.push_seconds), usable(s.step_height), usable(s.corner_assist),
      usable(s.gravity), usable(s.acceleration), usable(s.friction)};
}

/// Metres that the body's questions are likely to reach in one direction. The rare one that goes farther only costs
/// more.
double likely_reach(const Motion& motion, int axis, double direction) {
  constexpr double kSpare = 0.02;
  double reach =
      std::max(std::max(motion.wish[axis] * direction, motion.velocity[axis] * direction), 0.0) * motion.seconds;
  if (axis == kY) {
    reach += direction < 0 ? motion.settings.step_height : 0;
  } else if (const Hold& hold = motion.hold(axis); hold.direction == direction) {
    reach = hold_range(motion.settings) + (hold.leaning ? 0 : reach);
  } else if (hold.pushing) {
    reach += 2 * hold.distance;
  }
  return std::min(reach + kSpare, kGatherLength);
}

Region likely_region(const Motion& motion) {
  const auto end = [&](int axis, double direction) {
    return motion.at[axis] + direction * likely_reach(motion, axis, direction);
  };
  return {{end(kX, -1), end(kY, -1), end(kZ, -1)}, {end(kX, 1), end(kY, 1), end(kZ, 1)}};
}

/// What the feet are in, and on.
struct Footing {
  std::optional<BoxId> inside;
  bool on_floor = false;
};

Footing footing_of(const Motion& motion) {
  Footing footing;
  const Point& at = motion.at;
  motion.space.for_each({at, at}, [&](const ExpandedBox& box) {
    if (!box.spans(kX, at[kX]) || !box.spans(kZ, at[kZ])) return;
    if (box.spans(kY, at[kY])) footing.inside = std::min(box.id, footing.inside.value_or(box.id));
    footing.on_floor |= std::abs(box.max[kY] - at[kY]) <= kSkin;
  });
  return footing;
}

/// False if there is no way out. A body that was free does not leave through another box.
bool leave_boxes(Motion& motion, bool was_free) {
  const std::optional<Point> free = depenetrate(motion.space, motion.at, was_free ? WayOut::straight : WayOut::any);
  if (!free) return false;
  const Vec3 shift = glm::abs(to_vec(*free) - to_vec(motion.at));
  motion.result.escaped |= std::max({shift.x, shift.y, shift.z}) > kTouch;
  motion.at = *free;
  forget_walls(motion.body);
  return true;
}

/// A body that is being crushed can only walk or fall out at the sides.
void pin(Motion& motion, double& jump_speed) {
  for (const int axis : {kX, kY, kZ}) {
    if (motion.body.memory.squeezes[axis] == Squeeze{}) continue;
    motion.wish[axis] = motion.velocity[axis] = motion.knockback[axis] = 0;
    if (axis == kY) motion.settings.gravity = 0;
  }
  jump_speed = 0;
  motion.settings.response = Response::slide;
  motion.settings.push_factor = motion.settings.corner_assist = motion.settings.step_height = 0;
}

/// Deals with a body that begins inside a box, and finds whether it stands. False if it cannot move at all.
bool find_footing(Motion& motion, bool was_free, double& jump_speed) {
  std::array<Squeeze, 3>& squeezes = motion.body.memory.squeezes;
  const bool is_squeezed = squeezes != std::array<Squeeze, 3>{};
  Footing footing = footing_of(motion);
  if (footing.inside && !is_squeezed && leave_boxes(motion, was_free)) footing = footing_of(motion);
  if (!footing.inside) {
    squeezes = {};
  } else if (was_free || is_squeezed) {
    motion.result.crushed = true;
    motion.result.crusher = *footing.inside;
    pin(motion, jump_speed);
  } else {
    motion.result.trapped = true;
    motion.body.memory.revision = 0;
  }
  const bool can_move = !footing.inside || is_squeezed;
  if (!can_move) motion.velocity = motion.knockback = {};
  motion.grounded = can_move && (footing.on_floor || squeezes[kY].from_below) && motion.velocity[kY] <= 0;
  return can_move;
}

void respond(Motion& motion) {
  if (motion.settings.response == Response::slide) return respond_slide(motion);
  motion.body.holds = {};
  motion.settings.response == Response::bounce ? respond_bounce(motion) : respond_axis(motion);
}

/// Keeps a walking body on the floor, down any step. False if there is only a drop.
bool follow_floor(Motion& motion) {
  const std::optional<Face> floor = face_ahead(motion.space, motion.at, kY, -1, motion.settings.step_height + kSkin);
  if (!floor) return false;
  motion.step_to(floor->stop(motion.at));
  motion.result.contacts.push_back({floor->box, {0, 1, 0}, 0});
  motion.velocity[kY] = 0;
  return true;
}

/// The fall is integrated exactly, so a jump is as high at any tick rate. True if it ends on a floor.
bool fall(Motion& motion) {
  const double loss = motion.settings.gravity * motion.seconds;
  const double rise = (motion.velocity[kY] + motion.wish[kY] - loss / 2) * motion.seconds;
  motion.velocity[kY] -= loss;
  const double direction = rise > 0 ? 1 : -1;
  const std::optional<Face> face = face_ahead(motion.space, motion.at, kY, direction, std::abs(rise) + kSkin);
  motion.go_to(with(motion.at, kY, face ? face->stop(motion.at) : motion.at[kY] + rise));
  if (!face) return false;
  motion.result.contacts.push_back({face->box, face->normal(), std::abs(motion.velocity[kY])});
  motion.velocity[kY] = 0;
  return direction < 0;
}

void slow_knockback(Motion& motion) {
  if (motion.knockback == Point{} || motion.is_in_air()) return;
  const Point& knockback = motion.knockback;
  const double speed = std::sqrt(knockback[kX] * knockback[kX] + knockback[kZ] * knockback[kZ]);
  const double loss = motion.settings.friction * motion.seconds;
  motion.knockback = loss < speed ? along({}, knockback, 1 - loss / speed) : Point{};
}

void make_move(Motion& motion, double jump_speed) {
  respond(motion);
  if (motion.body.memory.squeezes[kY] == Squeeze{}) {
    if (motion.grounded && jump_speed > 0) motion.velocity[kY] = jump_speed;
    const bool walks = motion.grounded && jump_speed == 0 && motion.wish[kY] <= 0 && motion.settings.gravity > 0;
    motion.grounded = (walks && follow_floor(motion)) || fall(motion);
  }
  slow_knockback(motion);
}

}  // namespace

MoveResult move_body(const BoxWorld& world, Body& body, const Move& move, const MoverSettings& settings) {
  MoveResult result;
  if (!contains(kWidestBounds, {body.position, body.position})) {
    const Aabb& bounds = world.bounds();
    body.position = is_finite(body.position) ? glm::clamp(body.position, bounds.min, bounds.max) : centre(bounds);
    result.escaped = true;
  }
  const bool was_free = catch_up(world, body, result);
  Space space = space_of(world, body);
  Motion motion(space, usable_settings(settings), body, result);
  motion.seconds = usable_if_finite(move.seconds);
  motion.wish = usable_velocity(move.velocity);
  motion.velocity = usable_velocity(body.velocity);
  motion.knockback = with(usable_velocity(body.knockback), kY, 0);
  double jump_speed = usable_if_finite(move.jump_speed);

  space.remember(likely_region(motion));
  const bool can_move = find_footing(motion, was_free, jump_speed);
  result.path.push_back(to_vec(motion.at));
  if (can_move && motion.seconds > 0) make_move(motion, jump_speed);

  body.position = body.memory.position = to_vec(motion.at);
  body.velocity = to_vec(motion.velocity);
  body.knockback = to_vec(motion.knockback);
  body.grounded = motion.grounded;
  result.carried = std::exchange(body.memory.carried, Vec3(0.0));
  return result;
}

void add_impulse(Body& body, const Vec3& velocity) {
  const Point change = usable_velocity(velocity);
  body.knockback += Vec3(change[kX], 0, change[kZ]);
  body.velocity.y += change[kY];
}

void detail::end_pushes(Body& body) {
  for (Hold& hold : body.holds) hold.pushing = false;
}

Vec3 holding_normal(const Body& body) {
  return {body.holds[0].leaning ? -body.holds[0].direction : 0, 0,
          body.holds[1].leaning ? -body.holds[1].direction : 0};
}

Vec3 pushing_normal(const Body& body) {
  return {body.holds[0].pushing ? -body.holds[0].direction : 0, 0,
          body.holds[1].pushing ? -body.holds[1].direction : 0};
}

void forget_walls(Body& body) {
  body.holds = {};
  body.setbacks = {};
}

void push_again(Body& body, double push_factor) {
  for (Hold& hold : body.holds) {
    if (hold.leaning) hold.distance = push_factor;
  }
}

}  // namespace wallslide
