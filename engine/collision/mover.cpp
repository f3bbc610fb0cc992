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
  double reach = motion.reach_toward(axis, direction);
  if (axis == kY) return std::min(reach + (direction < 0 ? motion.settings.step_height : 0) + kSpare, kGatherLength);
  if (const WallHold& hold = motion.hold(axis, direction); hold.phase != WallHold::Phase::none)
    reach = std::max(reach + hold.distance + kDeepestDent, hold.distance + kLeftBehind);
  if (const WallHold& behind = motion.hold(axis, -direction); behind.phase == WallHold::Phase::pushing)
    reach += 2 * behind.distance;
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
    if (!all_of(box.spans(kX, at[kX]), box.spans(kZ, at[kZ]))) return;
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
void pin(Motion& motion) {
  for (const int axis : {kX, kY, kZ}) {
    if (motion.body.memory.squeezes[axis] == Squeeze{}) continue;
    motion.wish[axis] = motion.velocity[axis] = motion.knockback[axis] = 0;
    if (axis == kY) motion.settings.gravity = 0;
  }
  motion.jump_speed = 0;
  motion.settings.response = Response::slide;
  motion.settings.push_factor = motion.settings.corner_assist = motion.settings.step_height = 0;
}

/// Deals with a body that begins inside a box, and finds whether it stands. False if it cannot move at all.
bool find_footing(Motion& motion, bool was_free) {
  std::array<Squeeze, 3>& squeezes = motion.body.memory.squeezes;
  const bool is_squeezed = squeezes != std::array<Squeeze, 3>{};
  Footing footing = footing_of(motion);
  if (footing.inside && !is_squeezed && leave_boxes(motion, was_free)) footing = footing_of(motion);
  if (!footing.inside) {
    squeezes = {};
  } else if (was_free || is_squeezed) {
    motion.result.crushed = true;
    motion.result.crusher = *footing.inside;
    pin(motion);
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
  forget_walls(motion.body);
  motion.settings.response == Response::bounce ? respond_bounce(motion) : respond_axis(motion);
}

/// Metres that the floor has gone down, by steps, under the path of a move that began on it; 0 if there was a drop.
double descent_by_steps(const Motion& motion) {
  const auto& path = motion.result.path;
  std::optional<double> height = path[0].y;
  for (std::size_t i = 1; i < path.size() && height; ++i) {
    height = floor_along(motion.space, to_point(path[i - 1]), to_point(path[i]), *height, motion.settings.step_height);
  }
  return height ? motion.at[kY] - *height : 0;
}

/// Keeps a walking body on the floor, down a step or, if it is fast, several. False if there is only a drop.
bool follow_floor(Motion& motion) {
  std::optional<Face> floor = face_ahead(motion.space, motion.at, kY, -1, motion.settings.step_height + kSkin);
  if (!floor)
    floor = face_ahead(motion.space, motion.at, kY, -1, descent_by_steps(motion) + motion.settings.step_height + kSkin);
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

void make_move(Motion& motion) {
  respond(motion);
  if (motion.body.memory.squeezes[kY] == Squeeze{}) {
    if (motion.grounded && motion.jump_speed > 0) motion.velocity[kY] = motion.jump_speed;
    const bool walks = motion.grounded && motion.jump_speed == 0 && motion.wish[kY] <= 0 && motion.settings.gravity > 0;
    motion.grounded = (walks && follow_floor(motion)) || fall(motion);
  }
  slow_knockback(motion);
}

bool is_pushing(const WallHold& hold) { return hold.phase == WallHold::Phase::pushing && hold.beside; }

template <class Test>
Vec3 normals_where(const Body& body, const Test& test) {
  const std::array<WallHold, 4>& holds = body.memory.holds;
  const auto one = [&](int side) { return test(holds[side]) ? 1.0 : 0.0; };
  return {one(0) - one(1), 0, one(2) - one(3)};
}

Hold released_hold(const Body& body, int axis) {
  for (const int side : {0, 1}) {
    const WallHold& hold = body.memory.holds[axis + side];
    if (hold.leaning || is_pushing(hold))
      return {side == 0 ? -1.0 : 1.0, hold.distance, hold.leaning, is_pushing(hold)};
  }
  return {};
}

}  // namespace

// All that a usual move does is inlined here, which saves about a fifth. The rare stages are marked noinline.
[[gnu::flatten]] MoveResult move_body(const BoxWorld& world, Body& body, const Move& move,
                                      const MoverSettings& settings) {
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
  motion.jump_speed = usable_if_finite(move.jump_speed);

  space.remember(likely_region(motion));
  const bool can_move = find_footing(motion, was_free);
  result.path.push_back(to_vec(motion.at));
  if (can_move && motion.seconds > 0) make_move(motion);

  body.position = body.memory.position = to_vec(motion.at);
  body.velocity = to_vec(motion.velocity);
  body.knockback = to_vec(motion.knockback);
  body.grounded = motion.grounded;
  body.holds = {released_hold(body, kX), released_hold(body, kZ)};
  result.carried = std::exchange(body.memory.carried, Vec3(0.0));
  return result;
}

void add_impulse(Body& body, const Vec3& velocity) {
  const Point change = usable_velocity(velocity);
  body.knockback += Vec3(change[kX], 0, change[kZ]);
  body.velocity.y += change[kY];
}

Vec3 holding_normal(const Body& body) {
  return normals_where(body, [](const WallHold& hold) { return hold.leaning; });
}

Vec3 pushing_normal(const Body& body) {
  return normals_where(body, [](const WallHold& hold) { return is_pushing(hold); });
}

void forget_walls(Body& body) {
  body.memory.holds = {};
  body.memory.detour = {};
}

void push_again(Body& body, double push_factor) {
  for (WallHold& hold : body.memory.holds) {
    hold.phase = hold.leaning ? WallHold::Phase::pushing : WallHold::Phase::none;
    hold.distance = usable(push_factor);
    hold.pushed = 0;
  }
}

}  // namespace wallslide
