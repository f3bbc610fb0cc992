#include "rules/world.hpp"

#include <fmt/format.h>

#include <functional>
#include <utility>

#include "core/angles.hpp"
#include "nav/places.hpp"
#include "rules/course.hpp"
#include "rules/level_check.hpp"
#include "rules/triggers.hpp"
#include "rules/wall_gap.hpp"

namespace wallslide::rules {
namespace {

double yaw_of_longest_run(const BoxWorld& boxes, const Vec3& feet, const settings::PlayerSettings& player) {
  constexpr double kFar = 1e5;
  const Body body{.position = feet, .width = player.width, .height = player.height};
  double best_yaw = 0;
  double longest = -1;
  for (const double yaw : {0.0, 90.0, 180.0, 270.0}) {
    const core::Heading heading = core::heading_of(yaw);
    const double run = wall_gap(boxes, body, player.step_height, Vec3(heading.x, 0, heading.z), kFar);
    if (run > longest + 1e-6) {
      longest = run;
      best_yaw = yaw;
    }
  }
  return best_yaw;
}

std::string guess(std::string_view mark, const Vec3& at, std::string_view how) {
  return fmt::format("{0} at ({1:.2f}, {2:.2f}, {3:.2f}), {4} (--{0})", mark, at.x, at.y, at.z, how);
}

/// For a level without a grid; a grid's marks are placed as it loads.
void place_missing_marks(World& world, const nav::BodyShape& shape) {
  Level& level = world.level;
  const BoxWorld& boxes = world.terrain;
  if (level.start && (level.exit || !level.needs_exit)) return;
  const nav::NavMesh mesh = make_navigation(world, shape).mesh;
  const auto place_of = [&](const std::optional<Vec3>& mark) {
    return mark ? nav::place_near(mesh, nav::standing_place(boxes, shape, *mark).value_or(*mark), kReach)
                : std::nullopt;
  };
  if (!level.start) {
    const auto exit = place_of(level.exit);
    const auto start = exit ? nav::farthest_place(mesh, *exit) : nav::place_in_largest_region(mesh, level.bounds.min.y);
    level.start = start ? start->feet : centre(level.bounds);
    level.guesses.push_back(
        guess("start", *level.start, exit ? "farthest from the exit" : "in the largest open region"));
  }
  if (const auto start = place_of(level.start); start && level.needs_exit && !level.exit) {
    level.exit = nav::farthest_place(mesh, *start).feet;
    level.guesses.push_back(guess("exit", *level.exit, "farthest from the start"));
  }
}

/// An index of one box for each thing.
template <class Thing, class BoxOf>
BoxWorld boxes_of(const std::vector<Thing>& things, BoxOf box_of_thing) {
  std::vector<Aabb> boxes;
  boxes.reserve(things.size());
  for (const Thing& thing : things) boxes.push_back(std::invoke(box_of_thing, thing));
  return BoxWorld(std::move(boxes));
}

}  // namespace

nav::BodyShape player_shape(const SimSettings& settings) {
  return {settings.player.width, settings.player.height, settings.player.step_height};
}

World make_world(GameLevel source, const SimSettings& settings) {
  World world{std::move(source.level), std::move(source.definitions)};
  Level& level = world.level;
  world.things = things_of(level, *world.definitions);
  world.walls = BoxWorld(level.boxes, level.bounds);
  world.terrain = world.walls;
  for (const Aabb& ladder : world.things.ladders) world.terrain.add(ladder);
  world.doorways = boxes_of(world.things.doors, &Door::box);
  world.shafts = boxes_of(world.things.lifts, shaft_of);
  world.pads = boxes_of(world.things.teleporters, pad_box);
  world.ladders = BoxWorld(world.things.ladders);
  place_missing_marks(world, player_shape(settings));
  if (!level.start_yaw) level.start_yaw = yaw_of_longest_run(world.walls, *level.start, settings.player);
  if (auto fault = start_in_wall(world, player_shape(settings))) level.problems.push_back(std::move(*fault));
  fit_world(world, settings);
  return world;
}

void fit_world(World& world, const SimSettings& settings) {
  const auto place_for = [&](const Vec3& point) { return player_place(world, settings, agile_shape(settings), point); };
  if (world.level.exit) world.exit_place = place_for(*world.level.exit);
  world.pickup_places.clear();
  for (const Pickup& pickup : world.things.pickups) world.pickup_places.push_back(place_for(pickup.position));
  world.switch_places.clear();
  for (const Switch& lever : world.things.switches) world.switch_places.push_back(place_for(lever.position));
  const nav::BodyShape shape{kMonsterWidth, kMonsterHeight, settings.player.step_height};
  const nav::NavMesh& mesh = world.monster_navigation.mesh;
  if (world.things.monsters.empty() || !settings.monsters.enabled || (!mesh.tiles.empty() && mesh.shape == shape))
    return;
  world.monster_navigation = make_navigation(world, shape);
}

}  // namespace wallslide::rules
