#include "lab/leaning_walk.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <memory>
#include <utility>

#include "core/angles.hpp"
#include "nav/places.hpp"
#include "nav/steering.hpp"
#include "rules/course.hpp"
#include "rules/wall_gap.hpp"

namespace wallslide::lab {
namespace {

constexpr double kWallReach = 2.5;       // Metres within which a wall is beside the way.
constexpr double kSpareMetres = 0.3;     // By which it lets go of a wall sooner than it must.
constexpr double kLookahead = 0.35;      // Metres. With more it would cut corners over drops.
constexpr double kArrived = 0.1;         // Metres.
constexpr double kLongestSetback = 0.7;  // Seconds.
constexpr double kWobbleRoom = 0.05;  // Metres past the push factor. From farther off it heads straight for the wall.
constexpr double kPatience = 3;       // Times as long as the way should take.

struct Plan {
  rules::Course course;
  std::vector<nav::FlowField> legs;  // To each key that is needed, and then to the goal.
  double seconds = 0;                // After which it gives up.
  bool ends_at_exit = false;
  Hand hand = Hand::steady;
};

/// Metres toward the wall for each metre along it.
double slope_of_lean(Hand hand, double seconds) {
  constexpr double kSpellSeconds = 1.5;
  constexpr double kTapSeconds = 0.15;
  constexpr double kWobbleSeconds = 0.5;
  if (hand == Hand::steady) return 1;
  if (std::fmod(seconds, 2 * kSpellSeconds) < kSpellSeconds)
    return std::fmod(seconds, 2 * kTapSeconds) < kTapSeconds ? 1 : 0;
  const core::Heading heading = core::heading_of(1 + 4 * core::heading_of(360 * seconds / kWobbleSeconds).x);
  return heading.x / -heading.z;
}

/// For a body whose next corner is `way` from it: ahead and into the nearer wall, while it can still turn out in time.
/// Within `held` metres of that wall, it leans by `slope`.
std::optional<nav::Vec2> lean_along(const rules::World& world, const Body& body, double step_height,
                                    const nav::Vec2& way, double slope, double held) {
  const int axis = std::abs(way.x) >= std::abs(way.y) ? 0 : 1;
  nav::Vec2 ahead{0.0};
  nav::Vec2 aside{0.0};
  ahead[axis] = std::copysign(1, way[axis]);
  aside[1 - axis] = 1;
  const auto gap = [&](const nav::Vec2& direction) {
    return rules::wall_gap(world.walls, body, step_height, nav::at_height(direction, 0), kWallReach);
  };
  if (gap(-aside) <= gap(aside)) aside = -aside;
  const double turning_room = std::abs(gap(aside) - glm::dot(way, aside)) + kSpareMetres;
  const bool has_room = std::abs(way[axis]) > turning_room && gap(ahead) >= std::min(turning_room, kWallReach);
  return gap(aside) < kWallReach && has_room ? std::optional(ahead + aside * (gap(aside) > held ? 1 : slope))
                                             : std::nullopt;
}

nav::Vec2 next_corner(const nav::NavMesh& map, const nav::FlowField& field, const nav::Place& from) {
  const nav::Path path = field.path_from(map, from, 0);
  const auto is_ahead = [&](const nav::Waypoint& point) {
    return glm::distance(nav::flat(point.place.feet), nav::flat(from.feet)) > 1;
  };
  const auto corner = std::ranges::find_if(path, is_ahead);
  return nav::flat((corner == path.end() ? path.back() : *corner).place.feet);
}

/// Whether the first stretch of a straight way leaves the floor.
bool cuts_over_a_drop(const nav::NavMesh& map, const Vec3& feet, const nav::Vec2& way) {
  const double step = 2 * map.shape.step_height;
  for (int tenths = 1; tenths <= 10; ++tenths) {
    const nav::PolyId floor =
        nav::poly_under(map, feet + nav::at_height(nav::capped(way, tenths * kLookahead / 10), step));
    if (floor != nav::kNone && map.polys[floor].height < feet.y - step) return true;
  }
  return false;
}

/// At full speed a body overshoots a near aim, so this looks past those as far as the straight way is free.
nav::Vec2 way_ahead(const rules::World& world, const nav::NavMesh& map, const nav::FlowField& field, const Body& body,
                    nav::PolyId patch) {
  const nav::Vec2 at = nav::flat(body.position);
  const auto way_to = [&](const nav::Waypoint& waypoint) { return nav::flat(waypoint.place.feet) - at; };
  nav::Waypoint aim = field.next_waypoint(map, map.place_on(patch, at), nav::kCornerClearance);
  for (int skips = 0; skips < 8 && aim.by == nav::Crossing::walk && glm::length(way_to(aim)) < kLookahead; ++skips) {
    const nav::Waypoint next = field.next_waypoint(map, aim.place, nav::kCornerClearance);
    const double metres = glm::length(way_to(next));
    if (metres > 0 && rules::wall_gap(world.walls, body, map.shape.step_height,
                                      nav::at_height(way_to(next) / metres, 0), metres) < metres)
      break;
    if (next.by != nav::Crossing::drop && metres > kLookahead && cuts_over_a_drop(map, body.position, way_to(next)))
      break;
    aim = next;
  }
  return way_to(aim);
}

struct LeaningWalker {
  const rules::World* world;
  std::shared_ptr<const Plan> plan;
  std::size_t leg = 0;
  nav::PolyId patch = nav::kNone;
  nav::Vec2 corner{0.0};                // The next on the way from that patch.
  double nearest = nav::kInfinity;      // The fewest metres to go so far in this leg,
  double nearest_at = 0;                // and when that was.
  std::uint32_t boarding = nav::kNone;  // The link to the lift that it waits for.

  /// Round the end of a wall, leaning can lead back again. Then it walks plainly until it is farther on than ever.
  bool makes_headway(double metres, double now) {
    if (metres < nearest) nearest_at = now;
    nearest = std::min(nearest, metres);
    return now - nearest_at < kLongestSetback;
  }

  /// One who rides a lift counts as being at its stop.
  [[nodiscard]] std::optional<nav::Place> place_of(const rules::State& state) const {
    const nav::NavMesh& map = plan->course.mesh();
    const nav::PolyId poly = rules::locate(plan->course.navigation, *world, state, state.player.body, patch);
    if (poly != nav::kNone && !map.is_floor(poly)) return map.place_on(poly, nav::flat(state.player.body.position));
    return nav::place_near(map, state.player.body.position, 0.01);
  }

  /// At a lift it walks plainly, and keeps to that lift until it is aboard. Nothing if it is at none.
  std::optional<rules::Input> take_link(const rules::State& state, const nav::FlowField& field,
                                        const nav::Place& place) {
    const rules::Navigation& navigation = plan->course.navigation;
    const nav::Waypoint next = field.next_waypoint(navigation.mesh, place, 0);
    const bool is_aboard = !navigation.mesh.is_floor(place.poly);
    if (is_aboard) boarding = nav::kNone;
    if (!is_aboard && !is_free(world->shafts, grown(box_of(state.player.body), Vec3(kLookahead)))) {
      const nav::Path path = field.path_from(navigation.mesh, place, 0);
      const auto link = std::ranges::find(path, nav::Crossing::link, &nav::Waypoint::by);
      if (link != path.end() && navigation.passages[link->link].kind == rules::Passage::Kind::board &&
          glm::distance(navigation.mesh.links[link->link].from.feet, place.feet) < 1)
        boarding = link->link;
    }
    if (!is_aboard && boarding == nav::kNone) return std::nullopt;
    const nav::Vec2 goal = is_aboard && next.by != nav::Crossing::link
                               ? nav::flat(next.place.feet)
                               : rules::passage_goal(navigation, *world, state, is_aboard ? next.link : boarding);
    const nav::Vec2 way = goal - nav::flat(state.player.body.position);
    const bool is_at_kerb = !is_aboard && goal == nav::flat(navigation.mesh.links[boarding].from.feet);
    const bool waits = glm::length(way) < (is_at_kerb ? kLookahead : 0.01);
    return rules::Input{.forward = waits ? 0 : std::min(glm::length(way) / kLookahead / 2, 1.0),
                        .yaw = core::yaw_of(way.x, way.y)};
  }

  std::optional<rules::Input> operator()(const rules::State& state, const SimSettings& settings) {
    const Body& body = state.player.body;
    while (leg + 1 < plan->legs.size() &&
           nav::allows(rules::flags_of(state) | rules::kWades, plan->course.quest.legs[leg + 1].flags)) {
      ++leg;
      nearest = nav::kInfinity;
    }
    const nav::FlowField& field = plan->legs[leg];
    const bool is_near = glm::distance(body.position, field.target().feet) < kArrived + settings.collision.push_factor;
    const bool is_done = is_near && leg + 1 == plan->legs.size() && !plan->ends_at_exit;
    if (is_done || state.seconds >= plan->seconds) return std::nullopt;
    const std::optional<nav::Place> place = place_of(state);
    if (!place || !field.covers(place->poly)) return std::nullopt;
    if (const std::optional<rules::Input> input = take_link(state, field, *place)) return input;
    const nav::Vec2 way = way_ahead(*world, plan->course.mesh(), field, body, place->poly);
    if (std::exchange(patch, place->poly) != place->poly) corner = next_corner(plan->course.mesh(), field, *place);
    const std::optional<nav::Vec2> lean =
        lean_along(*world, body, settings.player.step_height, corner - nav::flat(body.position),
                   slope_of_lean(plan->hand, state.seconds), settings.collision.push_factor + kWobbleRoom);
    const bool may_lean = makes_headway(field.next_waypoint(plan->course.mesh(), *place, 0).to_go, state.seconds);
    const nav::Vec2 heading = may_lean && lean && glm::dot(corner - nav::flat(body.position), way) > 0 ? *lean : way;
    return rules::Input{.forward = heading == nav::Vec2(0.0) ? 0.0 : 1.0, .yaw = core::yaw_of(heading.x, heading.y)};
  }
};

}  // namespace

Result<rules::Pilot> leaning_pilot(const rules::World& world, const SimSettings& settings, double most_seconds,
                                   Hand hand) {
  const nav::BodyShape shape = rules::player_shape(settings);
  const auto plan = std::make_shared<Plan>(Plan{rules::plan_course(world, settings, shape, rules::kWades)});
  const nav::NavMesh& map = plan->course.mesh();
  const std::optional<nav::Place>& start = plan->course.start;
  if (!start) return Error{"the player fits nowhere near the start, so there is no way to walk"};
  nav::Quest& quest = plan->course.quest;
  plan->hand = hand;
  plan->ends_at_exit = !quest.legs.empty();
  if (quest.legs.empty())
    quest = nav::plan_quest(map, *start, rules::kWades, plan->course.grants, nav::farthest_place(map, *start));
  if (quest.legs.empty()) return Error{"locked doors leave no way to walk; give one with --walk or --replay"};
  for (const nav::QuestLeg& leg : quest.legs) {
    plan->legs.emplace_back().search(map, {leg.to, leg.flags});
  }
  const double metres = nav::length_of(map, nav::quest_path(map, *start, quest, 0));
  plan->seconds = std::min(1 + kPatience * metres / settings.player.speed, most_seconds);
  return rules::Pilot(LeaningWalker{&world, plan});
}

}  // namespace wallslide::lab
