// The autopilot walks each leg of its route exactly, and stops at each turn. That costs a little time, and in return it
// touches no wall, so it gets through any gap that the walkable map allows, at any push factor.
#include "sim/autopilot.hpp"

#include <glm/geometric.hpp>

#include "core/angles.hpp"
#include "nav/survey.hpp"
#include "sim/doors.hpp"
#include "sim/player.hpp"

namespace wallslide {
namespace {

constexpr double kArrived = 1e-8;    // Metres.
constexpr double kOffCourse = 1e-3;  // Metres.
constexpr double kTurnDegreesPerSecond = 360;

/// The highest speed for this tick from which the body can still stop within `distance`, losing `loss` a tick.
double braking_speed(double distance, double loss, double seconds) {
  if (loss == 0) return distance / seconds;
  const double ticks = std::max(std::ceil(std::sqrt(0.25 + 2 * distance / (loss * seconds)) - 0.5), 1.0);
  return distance / (ticks * seconds) + loss * (ticks - 1) / 2;
}

/// It turns its head smoothly, and strafes meanwhile.
Command command_for(const Vec2& velocity, const Player& player, const SimSettings& settings) {
  const double most = kTurnDegreesPerSecond * tick_seconds(settings);
  const double turn = velocity == Vec2(0.0) ? 0 : turn_between(player.yaw, yaw_of(velocity.x, velocity.y));
  const double yaw = wrapped_yaw(player.yaw + std::clamp(turn, -most, most));
  const Heading ahead = heading_of(yaw);
  const Vec2 share = velocity / settings.player.speed;
  return {.forward = share.x * ahead.x + share.y * ahead.z, .right = share.y * ahead.x - share.x * ahead.z, .yaw = yaw};
}

}  // namespace

Autopilot::Autopilot(const World& world, const SimSettings& settings)
    : map_(level_map(world.level, world.walls(), player_shape(settings))),
      doorways_(world.doorways),
      keys_(key_places(world.level, world.walls(), map_)),
      exit_(world.exit_place ? place_near(map_, *world.exit_place, 0.01) : std::nullopt) {}

bool Autopilot::plan(const Player& player) {
  const auto from = place_near(map_, player.body.position, 0.01);
  if (--plans_left_ < 0 || !from || !exit_) return false;
  if (held_ != player.keys || !to_goal_.is_current(from->patch)) {
    const Quest quest = plan_quest(map_, *from, player.keys, keys_, exit_);
    if (quest.legs.empty()) return false;
    to_goal_.begin(map_, quest.legs.front().to, player.keys);
    to_goal_.spread(map_);
    held_ = player.keys;
  }
  route_ = walking_route(map_, to_goal_, *from, kCornerClearance);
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

bool Autopilot::is_on_course(const Vec2& at) const {
  if (next_ >= route_.size()) return false;
  const Vec2 leg = flat(route_[next_] - route_[next_ - 1]);
  return std::abs(cross(leg, at - flat(route_[next_ - 1]))) <= kOffCourse * glm::length(leg);
}

std::optional<Command> Autopilot::next(const State& state, const SimSettings& settings) {
  const Player& player = state.player;
  if (held_ != player.keys) next_ = route_.size();
  const Body& body = player.body;
  const Vec2 at = flat(body.position);
  const bool is_moving = glm::length(flat(body.velocity)) > 0;
  const bool is_pushed = body.holds[0].pushing || body.holds[1].pushing;
  if (!body.grounded || is_pushed || (is_moving && !is_on_course(at))) return command_for(Vec2(0.0), player, settings);
  if (!is_on_course(at) && !plan(player)) return std::nullopt;
  while (glm::distance(at, flat(route_[next_])) < kArrived) {
    if (is_moving || ++next_ == route_.size()) return command_for(Vec2(0.0), player, settings);
  }
  const Vec2 way = flat(route_[next_]) - at;
  const double seconds = tick_seconds(settings);
  const double loss = mover_settings(settings, settings.player.speed).acceleration * seconds;
  const double speed =
      std::min(settings.player.speed, braking_speed(room_before_doors(state, glm::length(way)), loss, seconds));
  const Vec2 velocity = glm::normalize(way) * speed;
  if (body.holds[0].leaning || body.holds[1].leaning) {  // It has hit a wall after all: let go, and think again.
    next_ = route_.size();
    return command_for(Vec2(0.0), player, settings);
  }
  return command_for(velocity, player, settings);
}

}  // namespace wallslide
