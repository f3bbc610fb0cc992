#include "rules/world.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/angles.hpp"
#include "nav/regions.hpp"
#include "rules/level_check.hpp"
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
  const BoxWorld& boxes = world.walls();
  if (level.start && (level.exit || !level.needs_exit)) return;
  const nav::NavMesh map = level_map(world, shape);
  const auto place_of = [&](const std::optional<Vec3>& mark) {
    return mark ? nav::place_near(map, nav::standing_place(boxes, shape, *mark).value_or(*mark), nav::kExitReach)
                : std::nullopt;
  };
  if (!level.start) {
    const auto exit = place_of(level.exit);
    const auto start = exit ? nav::farthest_place(map, *exit) : nav::place_in_largest_region(map, level.bounds.min.y);
    level.start = start ? start->feet : centre(level.bounds);
    level.guesses.push_back(
        guess("start", *level.start, exit ? "farthest from the exit" : "in the largest open region"));
  }
  if (const auto start = place_of(level.start); start && level.needs_exit && !level.exit) {
    level.exit = nav::farthest_place(map, *start).feet;
    level.guesses.push_back(guess("exit", *level.exit, "farthest from the start"));
  }
}

void add_doors(World& world) {
  const Level& level = world.level;
  if (world.things.doors.empty()) return;
  std::vector<Aabb> doors;
  doors.reserve(world.things.doors.size());
  for (const Door& door : world.things.doors) doors.push_back(door.box);
  std::vector<Aabb> all = level.boxes;
  all.insert(all.end(), doors.begin(), doors.end());
  world.without_doors = std::exchange(world.boxes, BoxWorld(std::move(all), level.bounds));
  world.doorways = BoxWorld(std::move(doors));
}

}  // namespace

nav::BodyShape player_shape(const SimSettings& settings) {
  return {settings.player.width, settings.player.height, settings.player.step_height};
}

World make_world(GameLevel source, const SimSettings& settings) {
  World world{std::move(source.level), std::move(source.definitions)};
  Level& level = world.level;
  world.things = things_of(level, *world.definitions);
  world.boxes = BoxWorld(level.boxes, level.bounds);
  place_missing_marks(world, player_shape(settings));
  if (!level.start_yaw) level.start_yaw = yaw_of_longest_run(world.boxes, *level.start, settings.player);
  if (auto fault = start_in_wall(world, player_shape(settings))) level.problems.push_back(std::move(*fault));
  add_doors(world);
  fit_world(world, settings);
  return world;
}

void fit_world(World& world, const SimSettings& settings) {
  const Level& level = world.level;
  if (level.exit) world.exit_place = nav::exit_place(world.walls(), player_shape(settings), *level.exit);
  world.pickup_places.clear();
  for (const Pickup& pickup : world.things.pickups)
    world.pickup_places.push_back(nav::exit_place(world.walls(), player_shape(settings), pickup.position));
  const nav::BodyShape shape{kMonsterWidth, kMonsterHeight, settings.player.step_height};
  const bool has_map = !world.monster_map.tiles.empty() && world.monster_map.shape == shape;
  if (world.things.monsters.empty() || !settings.monsters.enabled || has_map) return;
  world.monster_map = level_map(world, shape);
  world.hunt = {};
}

}  // namespace wallslide::rules
