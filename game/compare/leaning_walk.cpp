#include "compare/leaning_walk.hpp"

#include <glm/geometric.hpp>
#include <memory>

#include "core/angles.hpp"
#include "nav/regions.hpp"
#include "nav/survey.hpp"
#include "sim/wall_gap.hpp"

namespace wallslide {
namespace {

constexpr double kWallReach = 2.5;    // Metres within which a wall is beside the way.
constexpr double kSpareMetres = 0.3;  // By which it lets go of a wall sooner than it must.
constexpr double kArrived = 0.1;      // Metres.
constexpr double kPatience = 3;       // Times as long as the way should take.

struct Plan {
  WalkMap map;
  std::vector<FlowField> legs;  // To each key that is needed, and then to the goal.
  double seconds = 0;           // After which it gives up.
};

/// The heading for a body that is to go `way`: into the nearer wall beside it, as long as it can still turn out in
/// time.
Vec2 lean_along(const World& world, const Body& body, double step_height, const Vec2& way) {
  const int axis = std::abs(way.x) >= std::abs(way.y) ? 0 : 1;
  Vec2 ahead{0.0};
  Vec2 aside{0.0};
  ahead[axis] = std::copysign(1, way[axis]);
  aside[1 - axis] = 1;
  const auto gap = [&](const Vec2& direction) {
    return wall_gap(world.walls(), body, step_height, at_height(direction, 0), kWallReach);
  };
  if (gap(-aside) <= gap(aside)) aside = -aside;
  const double way_back = std::abs(gap(aside) - glm::dot(way, aside));
  const bool has_room =
      std::min(gap(ahead), std::abs(way[axis])) > std::min(way_back + kSpareMetres, kWallReach - 0.1) &&
      std::abs(way[axis]) > way_back + kSpareMetres;
  return gap(aside) < kWallReach && has_room ? ahead + aside : way;
}

struct LeaningWalker {
  const World* world;
  std::shared_ptr<const Plan> plan;
  std::size_t leg = 0;

  std::optional<Command> operator()(const State& state, const SimSettings& settings) {
    const Body& body = state.player.body;
    while (leg + 1 < plan->legs.size() && (plan->legs[leg + 1].keys().bits & ~state.player.keys.bits) == 0) ++leg;
    const FlowField& field = plan->legs[leg];
    if (state.seconds >= plan->seconds || glm::distance(body.position, field.target().feet) < kArrived)
      return std::nullopt;
    const std::optional<Place> place = place_near(plan->map, body.position, 0.01);
    if (!place || !field.is_current(place->patch)) return std::nullopt;
    const Aim aim = field.aim(plan->map, place->patch, flat(body.position));
    Vec2 way = aim.point - flat(body.position);
    if (aim.link != nullptr && glm::length(way) < kArrived) way += aim.link->normal() * kArrived;  // Over the edge.
    const Vec2 heading = lean_along(*world, body, settings.player.step_height, way);
    return Command{.forward = 1, .yaw = yaw_of(heading.x, heading.y)};
  }
};

}  // namespace

Result<Pilot> leaning_pilot(const World& world, const SimSettings& settings, double most_seconds) {
  const BodyShape shape = player_shape(settings);
  const Level& level = world.level;
  const auto plan = std::make_shared<Plan>(
      Plan{make_walk_map(world.walls(), shape, highest_mark(level, world.walls(), shape), level.doors)});
  const WalkMap& map = plan->map;
  const auto start = place_near(map, standing_place(world.walls(), shape, *level.start).value_or(*level.start), 0.01);
  if (!start) return Error{"the player fits nowhere near the start, so there is no way to walk"};
  const std::vector<KeyPlace> keys = key_places(level, world.walls(), map);
  Quest quest =
      plan_quest(map, *start, {}, keys, world.exit_place ? place_near(map, *world.exit_place, 0.01) : std::nullopt);
  if (quest.legs.empty()) quest = plan_quest(map, *start, {}, keys, farthest_place(map, *start));
  if (quest.legs.empty()) return Error{"locked doors leave no way to walk; give one with --walk or --replay"};
  for (const QuestLeg& leg : quest.legs) {
    FlowField& field = plan->legs.emplace_back(kCornerClearance);
    field.begin(map, leg.to, leg.keys);
    field.spread(map);
  }
  const double metres = length_of(quest_route(map, *start, quest, 0));
  plan->seconds = std::min(1 + kPatience * metres / settings.player.speed, most_seconds);
  return Pilot(LeaningWalker{&world, plan});
}

}  // namespace wallslide
