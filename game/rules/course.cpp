#include "rules/course.hpp"

#include <glm/geometric.hpp>

#include "rules/player.hpp"
#include "rules/triggers.hpp"

namespace wallslide::rules {
namespace {

std::optional<nav::Place> on_mesh(const nav::NavMesh& mesh, const std::optional<Vec3>& feet) {
  return feet ? nav::place_near(mesh, *feet, 0.01) : std::nullopt;
}

void plan_quest(Course& course, nav::Flags habits) {
  course.habits = habits;
  if (course.start) course.quest = nav::plan_quest(course.mesh(), *course.start, habits, course.grants, course.exit);
}

bool meets_a_door(const World& world, const Vec3& feet, const Vec3& thing) {
  const Aabb between = merged({feet, feet}, {thing, thing});
  return !is_free(world.doorways, grown(between, {1e-3, 0.06, 1e-3}));
}

}  // namespace

nav::BodyShape agile_shape(const SimSettings& settings) {
  // The top of a jump may fall between two ticks.
  const double lost = settings.simulation.gravity * tick_seconds(settings) * tick_seconds(settings) / 8 + 0.005;
  return {settings.player.width, crouched_height(settings.player), settings.player.step_height,
          std::max(settings.player.jump_height - lost, 0.0)};
}

std::optional<Vec3> player_place(const World& world, const SimSettings& settings, const nav::BodyShape& shape,
                                 const Vec3& point) {
  const std::optional<Vec3> upright = place_at(world.terrain, {shape.width, settings.player.height}, point);
  return upright ? upright : place_at(world.terrain, shape, point);
}

std::vector<nav::Place> places_for(const World& world, const SimSettings& settings, const nav::NavMesh& mesh,
                                   const Vec3& thing) {
  std::vector<nav::Place> places;
  if (const auto at = on_mesh(mesh, player_place(world, settings, mesh.shape, thing))) places.push_back(*at);
  const nav::Rect near = nav::Rect{nav::flat(thing), nav::flat(thing)}.grown(kReach);
  mesh.for_each_poly(near, thing.y - settings.player.height, thing.y + 1, [&](nav::PolyId poly) {
    const nav::Place place = mesh.place_on(poly, nav::flat(thing));
    const auto is_in_its_region = [&](const nav::Place& other) {
      return mesh.regions[other.poly] == mesh.regions[poly];
    };
    if (std::ranges::none_of(places, is_in_its_region) && !meets_a_door(world, place.feet, thing) &&
        glm::distance(nav::flat(place.feet), nav::flat(thing)) < kReach - 1e-3 &&
        is_at_hand(world.terrain, place.feet, mesh.shape.height, thing))
      places.push_back(place);
  });
  return places;
}

Course plan_course(const World& world, const SimSettings& settings, const nav::BodyShape& shape, nav::Flags habits) {
  Course course{make_navigation(world, shape)};
  course.start = spawn_place(course.navigation, world, *world.level.start);
  if (world.level.exit) course.exit = on_mesh(course.mesh(), player_place(world, settings, shape, *world.level.exit));
  const auto add_grant = [&](const Vec3& thing, nav::Flags gives) {
    if (gives == 0) return;
    for (const nav::Place& place : places_for(world, settings, course.mesh(), thing))
      course.grants.push_back({place, gives});
  };
  for (const Pickup& pickup : world.things.pickups) add_grant(pickup.position, pickup.gives);
  for (const Switch& lever : world.things.switches) add_grant(lever.position, lever.gives);
  plan_quest(course, habits);
  return course;
}

Course easiest_course(const World& world, const SimSettings& settings) {
  if (Course walk = plan_course(world, settings, player_shape(settings), 0); walk.solves() || !world.level.exit)
    return walk;
  Course agile = plan_course(world, settings, agile_shape(settings), 0);
  if (!agile.solves() && !world.things.hazards.empty()) plan_quest(agile, kWades);
  return agile;
}

}  // namespace wallslide::rules
