// The autopilot walks each leg of its path exactly, and stops at each turn. That costs a little time, and in return it
// touches no wall, so it gets through any gap that the navmesh allows, at any push factor.
#include <glm/geometric.hpp>
#include <memory>

#include "core/angles.hpp"
#include "nav/steering.hpp"
#include "rules/combat.hpp"
#include "rules/course.hpp"
#include "rules/doors.hpp"
#include "rules/pilot.hpp"
#include "rules/player.hpp"

namespace wallslide::rules {
namespace {

constexpr double kArrived = 1e-8;    // Metres.
constexpr double kOffCourse = 1e-3;  // Metres.
constexpr double kHeadDegreesPerSecond = 360;
constexpr double kPushingSpeed = 1e-3;  // Metres a second at which it leans toward a secret door.
constexpr double kPatience = 600;       // Seconds that it waits for anything.

/// The highest speed for this tick from which the body can still stop within `distance`, losing `loss` a tick.
double braking_speed(double distance, double loss, double seconds) {
  if (loss == 0) return distance / seconds;
  const double ticks = std::max(std::ceil(std::sqrt(0.25 + 2 * distance / (loss * seconds)) - 0.5), 1.0);
  return distance / (ticks * seconds) + loss * (ticks - 1) / 2;
}

class Autopilot {
 public:
  Autopilot(const World& world, const SimSettings& settings)
      : world_(world), course_(easiest_course(world, settings)) {}

  std::optional<Input> next(const State& state, const SimSettings& settings);

 private:
  bool plan(const State& state);
  [[nodiscard]] bool is_on_course(const Body& body) const;
  [[nodiscard]] bool must_crouch(const Body& body, const nav::Vec2& way, const SimSettings& settings) const;
  [[nodiscard]] double speed_toward(const State& state, const nav::Vec2& way, const Input& stance,
                                    const SimSettings& settings) const;
  [[nodiscard]] Input head_for(const State& state, const nav::Vec2& goal, const SimSettings& settings) const;

  const World& world_;
  Course course_;
  nav::FlowField field_;
  nav::PolyId poly_ = nav::kNone;
  nav::Flags held_ = 0;  // When the path was planned.
  nav::Path path_;       // To the next key or switch, or to the exit.
  std::size_t next_ = 0;
  double leg_began_ = 0;
  int plans_left_ = 10'000;  // So that a response which keeps throwing it off course ends the run.
};

bool Autopilot::plan(const State& state) {
  if (--plans_left_ < 0 || poly_ == nav::kNone || !course_.exit) return false;
  const nav::NavMesh& mesh = course_.mesh();
  const nav::Place from = mesh.place_on(poly_, nav::flat(state.player.body.position));
  const nav::Flags held = flags_of(state) | course_.habits;
  if (held != held_ || !field_.covers(poly_)) {
    std::vector<nav::QuestLeg>& legs = course_.quest.legs;
    while (legs.size() > 1 && nav::allows(held, legs[1].flags)) legs.erase(legs.begin());
    const auto finds_way = [&] { return !legs.empty() && field_.search_until(mesh, {legs.front().to, held}, poly_); };
    if (!finds_way()) {  // It is not where the course has it.
      course_.quest = nav::plan_quest(mesh, from, held, course_.grants, course_.exit);
      if (!finds_way()) return false;
    }
    held_ = held;
  }
  path_ = field_.path_from(mesh, from, nav::kCornerClearance);
  next_ = 1;
  leg_began_ = state.seconds;
  return true;
}

/// A walk must keep to its line. Any other leg lasts until the body stands somewhere else.
bool Autopilot::is_on_course(const Body& body) const {
  if (next_ >= path_.size()) return false;
  const nav::Place& from = path_[next_ - 1].place;
  if (path_[next_].by != nav::Crossing::walk) {
    const bool has_left = poly_ != from.poly && glm::distance(body.position, from.feet) > kOffCourse;
    return !body.grounded || !has_left || path_[next_].by == nav::Crossing::drop;
  }
  const nav::Vec2 leg = nav::flat(path_[next_].place.feet - from.feet);
  const nav::Vec2 made = nav::flat(body.position - from.feet);
  return std::abs(nav::cross(leg, made)) <= kOffCourse * glm::length(leg) && holding_normal(body) == Vec3(0.0);
}

/// Whether its head would meet anything on the next stretch of the way, if it stood.
bool Autopilot::must_crouch(const Body& body, const nav::Vec2& way, const SimSettings& settings) const {
  const nav::BodyShape& shape = course_.mesh().shape;
  if (shape.height >= settings.player.height) return false;
  if (next_ < path_.size() && path_[next_].by != nav::Crossing::walk) return true;
  Aabb head = box_at(body.position, body.width, settings.player.height + shape.step_height);
  head.min.y += shape.height - shape.step_height;
  const double stride = 1 + settings.player.speed * (settings.player.acceleration_time + tick_seconds(settings));
  return sweep(world_.terrain, head, nav::at_height(nav::capped(way, stride), 0)).has_value();
}

/// As fast as it can go and still stop at the end of `way`, or before any door that has yet to open.
double Autopilot::speed_toward(const State& state, const nav::Vec2& way, const Input& stance,
                               const SimSettings& settings) const {
  const Aabb body = box_of(state.player.body);
  const double metres = glm::length(way);
  double room = metres;
  double least = 0;
  world_.doorways.for_each_near(grown(body, Vec3(metres + kDoorstep)), [&](BoxId index, const Aabb& door) {
    if (state.doors[index].locked || state.doors[index].openness == 1) return;
    const Vec3 gaps = glm::max(door.min - body.max, body.min - door.max);
    double gap = std::max({gaps.x, gaps.y, gaps.z});
    if (world_.things.doors[index].kind == DoorKind::secret) {
      gap = metres * share_until(grown(body, Vec3(-kTouch)), nav::at_height(way, 0), door);
      if (gap < kDoorstep) least = std::min(kPushingSpeed, gap);
    }
    room = std::min(room, gap - kDoorstep / 2);
  });
  const double top = top_speed(stance, settings.player);
  const double seconds = tick_seconds(settings);
  const double loss = mover_settings(settings, top).acceleration * seconds;
  return std::min(top, std::max(braking_speed(std::max(room, 0.0), loss, seconds), least));
}

/// It turns its head smoothly, and strafes meanwhile.
Input Autopilot::head_for(const State& state, const nav::Vec2& goal, const SimSettings& settings) const {
  const Player& player = state.player;
  const nav::Vec2 way = goal - nav::flat(player.body.position);
  Input input{.yaw = player.yaw};
  input.crouch = must_crouch(player.body, way, settings);
  if (glm::length(way) < kArrived) return input;
  const double most = kHeadDegreesPerSecond * tick_seconds(settings);
  const double turn = core::turn_between(player.yaw, core::yaw_of(way.x, way.y));
  input.yaw = core::wrapped_yaw(player.yaw + std::clamp(turn, -most, most));
  const core::Heading ahead = core::heading_of(input.yaw);
  const nav::Vec2 share =
      glm::normalize(way) * speed_toward(state, way, input, settings) / top_speed(input, settings.player);
  input.forward = share.x * ahead.x + share.y * ahead.z;
  input.right = share.y * ahead.x - share.x * ahead.z;
  return input;
}

std::optional<Input> Autopilot::next(const State& state, const SimSettings& settings) {
  const Body& body = state.player.body;
  const nav::Vec2 at = nav::flat(body.position);
  const auto stand = [&] { return head_for(state, at, settings); };
  poly_ = locate(course_.navigation, world_, state, body, poly_);
  const bool is_moving = nav::flat(body.velocity) != nav::Vec2(0.0) || pushing_normal(body) != Vec3(0.0);
  if (held_ != (flags_of(state) | course_.habits) || !is_on_course(body)) {
    next_ = path_.size();
    if (!body.grounded || (is_moving && course_.mesh().is_floor(poly_))) return stand();
    if (!plan(state)) return std::nullopt;
  }
  if (state.seconds - leg_began_ >
      kPatience + glm::distance(path_[next_ - 1].place.feet, body.position) / settings.player.speed * 4)
    return std::nullopt;
  for (; next_ < path_.size(); ++next_, leg_began_ = state.seconds) {
    const auto& [place, by, link, to_go] = path_[next_];
    if (by == nav::Crossing::link)
      return head_for(state, passage_goal(course_.navigation, world_, state, link), settings);
    if (by == nav::Crossing::jump && body.position.y < place.feet.y) {
      Input input = stand();
      input.jump = body.grounded;
      return input;
    }
    if (!body.grounded && by != nav::Crossing::jump) return stand();
    if (glm::distance(at, nav::flat(place.feet)) >= kArrived) return head_for(state, nav::flat(place.feet), settings);
    if (is_moving || !body.grounded) return stand();
  }
  return stand();
}

}  // namespace

Pilot automatic_pilot(const World& world, const SimSettings& settings) {
  return [autopilot = std::make_shared<Autopilot>(world, settings)](const State& state, const SimSettings& now) {
    return autopilot->next(state, now);
  };
}

Pilot walking_pilot(std::vector<Walk> walks) {
  return [walks = std::move(walks), next = std::size_t{0}, begun = 0.0](
             const State& state, const SimSettings& settings) mutable -> std::optional<Input> {
    // Each walk ends at the tick nearest to its time, so rounding does not add up over many.
    const double now = (static_cast<double>(state.tick) + 0.5) / settings.simulation.tick_rate;
    while (next < walks.size() && begun + walks[next].seconds < now) begun += walks[next++].seconds;
    if (next == walks.size()) return std::nullopt;
    return Input{.forward = 1, .yaw = walks[next].yaw};
  };
}

}  // namespace wallslide::rules
