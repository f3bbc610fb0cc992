#include "rules/level_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/geometric.hpp>

#include "level/grid_search.hpp"
#include "nav/regions.hpp"

namespace wallslide::rules {
namespace {

using namespace nav;

constexpr int kMostOfAKind = 20;        // Problems; the rest are counted.
constexpr double kSmallestBody = 0.02;  // Metres. A slit narrower than this is a crack, not a gap that was meant.

/// One body's try at a level.
struct Attempt {
  NavMesh map;
  std::optional<Place> start;
  std::optional<Place> exit;
  std::vector<FlagPlace> keys;
  Quest quest;

  [[nodiscard]] bool solves() const { return !quest.legs.empty(); }
};

std::optional<Place> place_of(const NavMesh& map, const std::optional<Vec3>& feet) {
  return feet ? place_near(map, *feet, 0.01) : std::nullopt;
}

Attempt attempt(const World& world, const BodyShape& shape) {
  Attempt made{level_map(world, shape)};
  made.start = place_of(made.map, standing_place(world.walls(), shape, *world.level.start));
  if (world.level.exit) made.exit = place_of(made.map, exit_place(world.walls(), shape, *world.level.exit));
  made.keys = key_places(world, made.map);
  if (made.start) made.quest = plan_quest(made.map, *made.start, {}, made.keys, made.exit);
  return made;
}

FlowField field_to(const NavMesh& map, const Place& target, KeyRing keys) {
  FlowField field;
  field.begin(map, target, keys);
  field.spread(map);
  return field;
}

level::Problem problem(level::Severity severity, std::string code, const Vec3& at, std::string_view text,
                       level::FilePlace in_file = {}) {
  const std::string place = fmt::format("({:.2f}, {:.2f}, {:.2f})", at.x + 0.0, at.y + 0.0, at.z + 0.0);
  return {.severity = severity,
          .code = std::move(code),
          .message = std::string(text).replace(text.find("{}"), 2, place),  // The rest may be a user's words.
          .line = in_file.line,
          .column = in_file.column,
          .position = at};
}

bool comes_near(const Attempt& real, const Vec3& point, double radius) {
  bool near = false;
  real.map.for_each_poly({flat(point) - radius, flat(point) + radius}, [&](PolyId id) {
    near |=
        real.quest.reaches(id) && std::abs(real.map.polys[id].height - point.y) <= real.map.shape.step_height + kTouch;
  });
  return near;
}

/// Where the route of a body that gets through leaves behind all that the real one can reach.
Vec3 parting_place(const Attempt& real, const Attempt& other) {
  constexpr double kStride = 0.05;
  const Route route = quest_route(other.map, *other.start, other.quest, kStride);
  const double radius = real.map.shape.width - other.map.shape.width + kStride;
  Vec3 feet = route.front();
  for (std::size_t i = 1; i < route.size(); ++i) {
    const int strides = 1 + static_cast<int>(glm::distance(route[i - 1], route[i]) / kStride);
    for (int stride = 1; stride <= strides; ++stride) {
      const Vec3 point = glm::mix(route[i - 1], route[i], static_cast<double>(stride) / strides);
      const Vec3 above = at_height(flat(point), feet.y + other.map.shape.step_height);
      const Vec3 next = place_near(other.map, above, kStride).value_or(Place{.feet = point}).feet;
      if (!comes_near(real, next, radius)) return feet;
      feet = next;
    }
  }
  return feet;
}

/// The largest value of one of the body's sizes with which it gets through, to a quarter of a millimetre.
BodyShape largest_that_solves(const World& world, BodyShape shape, double BodyShape::* size, double too_large) {
  double fits = shape.*size;
  shape.*size = too_large;
  if (attempt(world, shape).solves()) return shape;
  while (too_large - fits > 0.00025) {
    shape.*size = (fits + too_large) / 2;
    (attempt(world, shape).solves() ? fits : too_large) = shape.*size;
  }
  shape.*size = fits;
  return shape;
}

/// Finds the gaps that block the way, by asking how much smaller the body would have to be.
void explain_gaps(const World& world, const Attempt& real, std::vector<level::Problem>& problems) {
  const BodyShape& shape = real.map.shape;
  BodyShape small{kSmallestBody, kSmallestBody, shape.step_height};
  if (!attempt(world, small).solves()) {
    small.width = shape.width;  // A narrow body may fall through cracks that the real one spans.
    if (!attempt(world, small).solves()) return;
  }
  small = largest_that_solves(world, small, &BodyShape::width, shape.width);
  small = largest_that_solves(world, small, &BodyShape::height, shape.height);
  const Attempt through = attempt(world, small);
  const auto report = [&](double BodyShape::* size, const char* code, const char* extent, const char* fault) {
    if (small.*size == shape.*size) return;
    BodyShape blocked = small;
    blocked.*size = shape.*size;
    problems.push_back(
        problem(level::Severity::warning, code, parting_place(attempt(world, blocked), through),
                fmt::format("the gap at {{}} is {:.3f} m {}, which is {:.3f} m too {} for the player's {} m",
                            small.*size, extent, shape.*size - small.*size, fault, shape.*size)));
  };
  report(&BodyShape::width, "gap-too-narrow", "wide", "narrow");
  report(&BodyShape::height, "gap-too-low", "high", "low");
}

/// Says so if the way needs a ledge that is within a jump's height, or a hole that a jump might clear.
void explain_jumps(const World& world, const Attempt& real, double jump_height, std::vector<level::Problem>& problems) {
  constexpr std::string_view kText = "only a jump could go on from {}, and the check assumes none";
  BodyShape climber = real.map.shape;
  if (jump_height > climber.step_height) {
    climber.step_height = jump_height;
    if (const Attempt other = attempt(world, climber); other.solves()) {
      return problems.push_back(problem(level::Severity::warning, "needs-jump", parting_place(real, other), kText));
    }
  }
  if (!real.exit || jump_height <= 0) return;
  const FlowField to_exit = field_to(real.map, *real.exit, real.quest.found);
  const double leap = 4 * jump_height;  // Metres: about what a sprinting jump carries a body.
  for (const Portal& link : real.map.links) {
    if (!link.drop || !real.quest.reaches(link.from)) continue;
    const Vec3 edge = at_height(link.point((link.low + link.high) / 2), real.map.polys[link.from].height);
    bool lands = false;
    real.map.for_each_poly({flat(edge) - leap, flat(edge) + leap}, [&](PolyId id) {
      const NavPoly& patch = real.map.polys[id];
      if (lands || !to_exit.is_current(id) || patch.height > edge.y + jump_height) return;
      const Aabb body = box_at(at_height(flat(edge), std::max(edge.y, patch.height)), climber.width, climber.height);
      lands = !sweep(world.walls(), body, at_height(patch.area.nearest(flat(edge)) - flat(edge), 0));
    });
    if (lands) return problems.push_back(problem(level::Severity::warning, "needs-jump", edge, kText));
  }
}

void add_capped(std::vector<level::Problem> found, std::vector<level::Problem>& problems) {
  if (found.size() > kMostOfAKind) {
    found[kMostOfAKind - 1].message += fmt::format(" (and {} more like it)", found.size() - kMostOfAKind);
    found.resize(kMostOfAKind);
  }
  problems.insert(problems.end(), found.begin(), found.end());
}

std::vector<level::Problem> find_lost_monsters(const World& world, const Attempt& real) {
  std::vector<level::Problem> found;
  for (const MonsterSpawn& monster : world.things.monsters) {
    const auto place = place_of(real.map, standing_place(world.walls(), real.map.shape, monster.position));
    if (place && real.quest.reaches(place->poly)) continue;
    found.push_back(problem(level::Severity::warning, "monster-unreachable", monster.position,
                            "the monster at {} cannot be reached from the start"));
  }
  return found;
}

/// Drops that the player can come to, and after which `goal` is out of reach.
std::vector<level::Problem> find_pits(const Attempt& real, const Place& goal) {
  std::vector<level::Problem> found;
  for (const Portal& link : find_traps(real.map, real.quest, real.keys, goal)) {
    const Vec3 landing = at_height(link.point((link.low + link.high) / 2), real.map.polys[link.to].height);
    found.push_back(
        problem(level::Severity::warning, "pit", landing, "the pit at {} has no way back, assuming no jump"));
  }
  return found;
}

/// Where the player could get to with these keys, and no others.
Quest quest_with(const Attempt& real, KeyRing keys) {
  return plan_quest(real.map, *real.start, keys, {}, std::nullopt);
}

std::vector<level::Problem> find_lost_pickups(const World& world, const Attempt& real) {
  std::map<KeyRing, Quest> quests;
  const auto reaches_with = [&](KeyRing keys, PolyId patch) {
    if (!quests.contains(keys)) quests[keys] = quest_with(real, keys);
    return quests[keys].reaches(patch);
  };
  std::vector<level::Problem> found;
  for (const auto& [position, kind, key] : world.things.pickups) {
    const auto place = place_of(real.map, exit_place(world.walls(), real.map.shape, position));
    if (place && real.quest.reaches(place->poly)) continue;
    const PickupDef& def = world.definitions->pickups[kind];
    const bool is_shut_in = place && (key & ~real.quest.found) != 0 && reaches_with(~KeyRing{0}, place->poly) &&
                            !reaches_with(~key, place->poly);
    const char* const lost = key != 0                       ? "key-unreachable"
                             : def.effect == Effect::health ? "health-unreachable"
                                                            : "pickup-unreachable";
    found.push_back(problem(level::Severity::warning, is_shut_in ? "key-behind-its-door" : lost, position,
                            fmt::format("the {} at {{}} {}", key != 0 ? def.opens + " key" : def.name,
                                        is_shut_in ? "is behind its own door" : "cannot be reached from the start")));
  }
  return found;
}

std::vector<level::Problem> find_keyless_doors(const World& world) {
  KeyRing placed = 0;
  for (const Pickup& pickup : world.things.pickups) placed |= pickup.gives;
  const Definitions& all = *world.definitions;
  std::vector<level::Problem> found;
  for (const auto& [box, needs] : world.things.doors) {
    if ((needs & ~placed) == 0) continue;
    found.push_back(problem(
        level::Severity::warning, "key-missing", at_height(flat(centre(box)), box.min.y),
        fmt::format("the door at {{}} needs a {} key, and the level has none", all.pickups[all.key_of(needs)].opens)));
  }
  return found;
}

std::optional<int> grid_steps(const Level& level) {
  if (!level.grid || !level.exit) return std::nullopt;
  const auto from = level::cell_under(*level.grid, *level.start);
  const auto to = level::cell_under(*level.grid, *level.exit);
  const std::size_t cells = from && to ? level::shortest_way(*level.grid, *from, *to).size() : 0;
  return cells > 0 ? std::optional(static_cast<int>(cells) - 1) : std::nullopt;
}

/// The height of the level's highest mark.
double highest_mark(const World& world, const BodyShape& shape) {
  if (!world.level.start) return kInfinity;
  const auto height = [&](const Vec3& mark) { return standing_place(world.walls(), shape, mark).value_or(mark).y; };
  double highest = std::max(height(*world.level.start), height(world.level.exit.value_or(*world.level.start)));
  for (const MonsterSpawn& monster : world.things.monsters) highest = std::max(highest, height(monster.position));
  for (const Pickup& pickup : world.things.pickups) highest = std::max(highest, height(pickup.position));
  return highest;
}

}  // namespace

NavMesh level_map(const World& world, const BodyShape& shape) {
  std::vector<Gate> gates;
  for (const Door& door : world.things.doors) {
    if (door.needs != 0) gates.push_back({door.box, door.needs});
  }
  return build_navmesh(world.walls(), shape, highest_mark(world, shape), gates);
}

std::vector<FlagPlace> key_places(const World& world, const NavMesh& map) {
  std::vector<FlagPlace> keys;
  for (const auto& [position, kind, key] : world.things.pickups) {
    if (key == 0) continue;
    if (const auto place = place_of(map, exit_place(world.walls(), map.shape, position))) keys.push_back({*place, key});
  }
  return keys;
}

std::optional<level::Problem> start_in_wall(const World& world, const BodyShape& shape) {
  const Aabb body = box_at(*world.level.start, shape.width, shape.height);
  const auto holds_body = [&](const Door& door) { return door.needs != 0 && overlaps(door.box, body); };
  if (is_free(world.walls(), body) && std::ranges::none_of(world.things.doors, holds_body)) return std::nullopt;
  return problem(level::Severity::error, "start-in-wall", *world.level.start,
                 "at the start, {}, the player's box is inside a wall or a locked door, or out of bounds",
                 world.level.start_place);
}

CheckReport check_level(const World& world, const SimSettings& settings) {
  const Attempt real = attempt(world, player_shape(settings));
  CheckReport report{.steps = grid_steps(world.level), .problems = world.level.problems};
  if (world.level.exit) report.solvable = real.solves();
  if (world.level.exit && !real.solves()) {
    report.problems.push_back(problem(level::Severity::error, "no-way-to-exit", *world.level.exit,
                                      "there is no way to the exit at {}, assuming no jump", world.level.exit_place));
    explain_gaps(world, real, report.problems);
    explain_jumps(world, real, settings.player.jump_height, report.problems);
  }
  add_capped(find_lost_monsters(world, real), report.problems);
  add_capped(find_keyless_doors(world), report.problems);
  if (!real.start) return report;
  add_capped(find_lost_pickups(world, real), report.problems);
  add_capped(find_pits(real, real.solves() ? *real.exit : *real.start), report.problems);
  if (!real.solves()) return report;
  report.route = quest_route(real.map, *real.start, real.quest, 0);
  report.route_metres = length_of(report.route);
  return report;
}

bool has_fault(const CheckReport& report) {
  return std::ranges::count(report.problems, level::Severity::error, &level::Problem::severity) > 0;
}

}  // namespace wallslide::rules
