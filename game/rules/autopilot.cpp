// The autopilot walks each leg of its route exactly, and stops at each turn. That costs a little time, and in return it
// touches no wall, so it gets through any gap that the walkable map allows, at any push factor.
#include "rules/autopilot.hpp"

#include <glm/geometric.hpp>

#include "core/angles.hpp"
#include "rules/doors.hpp"
#include "rules/level_check.hpp"
#include "rules/player.hpp"

namespace wallslide::rules {
namespace {

constexpr double kAtWaypoint = 1e-8;  // Metres.
constexpr double kOffCourse = 1e-3;   // Metres.
constexpr double kPilotTurnDegreesPerSecond = 360;

/// The highest speed for this tick from which the body can still stop within `distance`, losing `loss` a tick.
double braking_speed(double distance, double loss, double seconds) {
  if (loss == 0) return distance / seconds;
  const double ticks = std::max(std::ceil(std::sqrt(0.25 + 2 * distance / (loss * seconds)) - 0.5), 1.0);
  return distance / (ticks * seconds) + loss * (ticks - 1) / 2;
}

/// It turns its head smoothly, and strafes meanwhile.
Input input_for(const nav::Vec2& velocity, const Player& player, const SimSettings& settings) {
  const double most = kPilotTurnDegreesPerSecond * tick_seconds(settings);
  const double turn =
      velocity == nav::Vec2(0.0) ? 0 : core::turn_between(player.yaw, core::yaw_of(velocity.x, velocity.y));
  const double yaw = core::wrapped_yaw(player.yaw + std::clamp(turn, -most, most));
  const core::Heading ahead = core::heading_of(yaw);
  const nav::Vec2 share = velocity / settings.player.speed;
  return {.forward = share.x * ahead.x + share.y * ahead.z, .right = share.y * ahead.x - share.x * ahead.z, .yaw = yaw};
}

}  // namespace

Autopilot::Autopilot(const World& world, const SimSettings& settings)
    : map_(level_map(world, player_shape(settings))),
      doorways_(world.doorways),
      keys_(key_places(world, map_)),
      exit_(world.exit_place ? nav::place_near(map_, *world.exit_place, 0.01) : std::nullopt) {}

bool Autopilot::plan(const Player& player) {
  const auto from = nav::place_near(map_, player.body.position, 0.01);
  if (--plans_left_ < 0 || !from || !exit_) return false;
  if (held_ != player.keys || !to_goal_.is_current(from->poly)) {
    const nav::Quest quest = nav::plan_quest(map_, *from, player.keys, keys_, exit_);
    if (quest.legs.empty()) return false;
    to_goal_.begin(map_, quest.legs.front().to, player.keys);
    to_goal_.spread(map_);
    held_ = player.keys;
  }
  route_ = nav::walking_route(map_, to_goal_, *from, nav::kCornerClearance);
  next_ = 1;
  return true;
}

/// Metres, up to `lookahead`, that the player can go in any direction and stay clear of each door that has yet to open.
double Autopilot::room_before_doors(const State& state, double lookahead) const {
  const Aabb body = box_of(state.player.body);
  double room = lookahead;
  doorways_.for_each_near(grown(body, Vec3(lookahead + kDoorstep)), [&](BoxId index, const Aabb& door) {
    if (state.doors[index].locked || state.doors[index].openness == 1) return;
    const Vec3 gaps = glm::max(door.min - body.max, body.min - door.max);
    room = std::min(room, std::max({gaps.x, gaps.y, gaps.z}) - kDoorstep / 2);
  });
  return std::max(room, 0.0);
}

bool Autopilot::is_on_course(const nav::Vec2& at) const {
  if (next_ >= route_.size()) return false;
  const nav::Vec2 leg = nav::flat(route_[next_] - route_[next_ - 1]);
  return std::abs(nav::cross(leg, at - nav::flat(route_[next_ - 1]))) <= kOffCourse * glm::length(leg);
}

std::optional<Input> Autopilot::next(const State& state, const SimSettings& settings) {
  const Player& player = state.player;
  if (held_ != player.keys) next_ = route_.size();
  const Body& body = player.body;
  const nav::Vec2 at = nav::flat(body.position);
  const bool is_moving = glm::length(nav::flat(body.velocity)) > 0;
  const bool is_pushed = body.holds[0].pushing || body.holds[1].pushing;
  if (!body.grounded || is_pushed || (is_moving && !is_on_course(at)))
    return input_for(nav::Vec2(0.0), player, settings);
  if (!is_on_course(at) && !plan(player)) return std::nullopt;
  while (glm::distance(at, nav::flat(route_[next_])) < kAtWaypoint) {
    if (is_moving || ++next_ == route_.size()) return input_for(nav::Vec2(0.0), player, settings);
  }
  const nav::Vec2 way = nav::flat(route_[next_]) - at;
  const double seconds = tick_seconds(settings);
  const double loss = mover_settings(settings, settings.player.speed).acceleration * seconds;
  const double speed =
      std::min(settings.player.speed, braking_speed(room_before_doors(state, glm::length(way)), loss, seconds));
  const nav::Vec2 velocity = glm::normalize(way) * speed;
  if (body.holds[0].leaning || body.holds[1].leaning) {  // It has hit a wall after all: let go, and think again.
    next_ = route_.size();
    return input_for(nav::Vec2(0.0), player, settings);
  }
  return input_for(velocity, player, settings);
}

}  // namespace wallslide::rules
