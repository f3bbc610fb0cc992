#include "mover.hpp"

#include <glm/common.hpp>

#include "detail/motion.hpp"

namespace wallslide {
namespace {

using namespace detail;

/// Far beyond any use, in metres, seconds or metres a second, yet small enough that no product overflows.
constexpr double kHuge = 1e12;

/// Metres of a move whose surroundings are gathered at once. A wall usually ends a longer move well before that.
constexpr double kGatherLength = 10;

double usable(double value) { return value > 0 ? std::min(value, kHuge) : 0; }

Point usable(const Vec3& velocity) {
  if (std::abs(velocity.x) + std::abs(velocity.y) + std::abs(velocity.z) <= kHuge) return to_point(velocity);
  return is_finite(velocity) ? to_point(glm::clamp(velocity, -kHuge, kHuge)) : Point{};
}

double usable_if_finite(double value) { return std::isfinite(value) ? usable(value) : 0; }

MoverSettings usable(const MoverSettings& s) {
  return {
      s.response,        usable(s.push_factor), usable(s.push_seconds), usable(s.step_height), usable(s.corner_assist),
      usable(s.gravity), usable(s.acceleration)};
}

/// Where this move's questions are likely to fall.
Region likely_region(const Motion& motion) {
  const MoverSettings& settings = motion.settings;
  const bool held = motion.hold(kX).direction != 0 || motion.hold(kZ).direction != 0;
  const double margin = settings.corner_assist + 2 * kHoldSlack + (held ? 2 * settings.push_factor : 0);
  Region region{};
  for (int axis = 0; axis < 3; ++axis) {
    const double low = std::min(std::min(motion.wish[axis], motion.velocity[axis]), 0.0) * motion.seconds;
    const double high = std::max(std::max(motion.wish[axis], motion.velocity[axis]), 0.0) * motion.seconds;
    const double spare = axis == kY ? settings.step_height + kHoldSlack : margin;
    region.min[axis] = motion.at[axis] + std::max(low - spare, -kGatherLength);
    region.max[axis] = motion.at[axis] + std::min(high + spare, kGatherLength);
  }
  return region;
}

/// False if the body fits nowhere.
bool leave_walls(Motion& motion) {
  if (!is_inside(motion.space, motion.at)) return true;
  const std::optional<Point> free = nearest_free(motion.space, motion.at);
  motion.result.trapped = !free;
  if (!free) return false;
  const Vec3 shift = glm::abs(to_vec(*free) - to_vec(motion.at));
  motion.result.escaped |= std::max({shift.x, shift.y, shift.z}) > kTouch;
  motion.at = *free;
  motion.body.holds = {};
  return true;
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

void run(Motion& motion, double jump_speed) {
  motion.grounded = motion.velocity[kY] <= 0 && face_ahead(motion.space, motion.at, kY, -1, kSkin);
  if (motion.seconds == 0) return;
  respond(motion);
  if (motion.grounded && jump_speed > 0) motion.velocity[kY] = jump_speed;
  const bool walks = motion.grounded && jump_speed == 0 && motion.wish[kY] <= 0 && motion.settings.gravity > 0;
  motion.grounded = (walks && follow_floor(motion)) || fall(motion);
}

}  // namespace

MoveResult move_body(const BoxWorld& world, Body& body, const Move& move, const MoverSettings& settings) {
  MoveResult result;
  if (!contains(kWidestBounds, {body.position, body.position})) {
    const Aabb& bounds = world.bounds();
    body.position = is_finite(body.position) ? glm::clamp(body.position, bounds.min, bounds.max) : centre(bounds);
    result.escaped = true;
  }
  const double half = std::max(usable(body.width), kThinnestBody) / 2;
  Space space(world, {half, 0, half}, {half, std::max(usable(body.height), kThinnestBody), half});
  const MoverSettings checked = usable(settings);
  Motion motion{.space = space,
                .settings = checked,
                .body = body,
                .result = result,
                .seconds = usable_if_finite(move.seconds),
                .wish = usable(move.velocity),
                .at = to_point(body.position),
                .velocity = usable(body.velocity),
                .grounded = false};
  space.remember(likely_region(motion));
  const bool free = leave_walls(motion);
  result.path.push_back(to_vec(motion.at));
  if (free) run(motion, usable_if_finite(move.jump_speed));
  body.position = to_vec(motion.at);
  body.velocity = free ? to_vec(motion.velocity) : Vec3(0.0);
  body.grounded = motion.grounded;
  return result;
}

}  // namespace wallslide
