#include "nav/survey.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/geometric.hpp>

#include "nav/quest.hpp"
#include "nav/regions.hpp"

namespace wallslide::nav {
namespace {

constexpr int kMostOfAKind = 20;        // Problems; the rest are counted.
constexpr double kSmallestBody = 0.02;  // Metres. A slit narrower than this is a crack, not a gap that was meant.

/// One body's try at a level.
struct Attempt {
  WalkMap map;
  std::optional<Place> start;
  std::optional<Place> exit;
  std::vector<KeyPlace> keys;
  Quest quest;

  [[nodiscard]] bool solves() const { return !quest.legs.empty(); }
};

std::optional<Place> place_of(const WalkMap& map, const std::optional<Vec3>& feet) {
  return feet ? place_near(map, *feet, 0.01) : std::nullopt;
}

Attempt attempt(const Level& level, const BoxWorld& world, const BodyShape& shape) {
  Attempt made{level_map(level, world, shape)};
  made.start = place_of(made.map, standing_place(world, shape, *level.start));
  if (level.exit) made.exit = place_of(made.map, exit_place(world, shape, *level.exit));
  made.keys = key_places(level, world, made.map);
  if (made.start) made.quest = plan_quest(made.map, *made.start, {}, made.keys, made.exit);
  return made;
}

FlowField field_to(const WalkMap& map, const Place& target, level::KeyRing keys) {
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
          .message = fmt::format(fmt::runtime(text), place),
          .line = in_file.line,
          .column = in_file.column,
          .position = at};
}

bool comes_near(const Attempt& real, const Vec3& point, double radius) {
  bool near = false;
  real.map.for_each_patch({flat(point) - radius, flat(point) + radius}, [&](PatchId id) {
    near |= real.quest.reaches(id) &&
            std::abs(real.map.patches[id].height - point.y) <= real.map.shape.step_height + kTouch;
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
BodyShape largest_that_solves(const Level& level, const BoxWorld& world, BodyShape shape, double BodyShape::* size,
                              double too_large) {
  double fits = shape.*size;
  shape.*size = too_large;
  if (attempt(level, world, shape).solves()) return shape;
  while (too_large - fits > 0.00025) {
    shape.*size = (fits + too_large) / 2;
    (attempt(level, world, shape).solves() ? fits : too_large) = shape.*size;
  }
  shape.*size = fits;
  return shape;
}

/// Finds the gaps that block the way, by asking how much smaller the body would have to be.
void explain_gaps(const Level& level, const BoxWorld& world, const Attempt& real,
                  std::vector<level::Problem>& problems) {
  const BodyShape& shape = real.map.shape;
  BodyShape small{kSmallestBody, kSmallestBody, shape.step_height};
  if (!attempt(level, world, small).solves()) {
    small.width = shape.width;  // A narrow body may fall through cracks that the real one spans.
    if (!attempt(level, world, small).solves()) return;
  }
  small = largest_that_solves(level, world, small, &BodyShape::width, shape.width);
  small = largest_that_solves(level, world, small, &BodyShape::height, shape.height);
  const Attempt through = attempt(level, world, small);
  const auto report = [&](double BodyShape::* size, const char* code, const char* extent, const char* fault) {
    if (small.*size == shape.*size) return;
    BodyShape blocked = small;
    blocked.*size = shape.*size;
    problems.push_back(
        problem(level::Severity::warning, code, parting_place(attempt(level, world, blocked), through),
                fmt::format("the gap at {{}} is {:.3f} m {}, which is {:.3f} m too {} for the player's {} m",
                            small.*size, extent, shape.*size - small.*size, fault, shape.*size)));
  };
  report(&BodyShape::width, "gap-too-narrow", "wide", "narrow");
  report(&BodyShape::height, "gap-too-low", "high", "low");
}

/// Says so if the way needs a ledge that is within a jump's height, or a hole that a jump might clear.
void explain_jumps(const Level& level, const BoxWorld& world, const Attempt& real, double jump_height,
                   std::vector<level::Problem>& problems) {
  constexpr std::string_view kText = "only a jump could go on from {}, and the check assumes none";
  BodyShape climber = real.map.shape;
  if (jump_height > climber.step_height) {
    climber.step_height = jump_height;
    if (const Attempt other = attempt(level, world, climber); other.solves()) {
      return problems.push_back(problem(level::Severity::warning, "needs-jump", parting_place(real, other), kText));
    }
  }
  if (!real.exit || jump_height <= 0) return;
  const FlowField to_exit = field_to(real.map, *real.exit, real.quest.found);
  const double leap = 4 * jump_height;  // Metres: about what a sprinting jump carries a body.
  for (const Link& link : real.map.links) {
    if (!link.drop || !real.quest.reaches(link.from)) continue;
    const Vec3 edge = at_height(link.point((link.low + link.high) / 2), real.map.patches[link.from].height);
    bool lands = false;
    real.map.for_each_patch({flat(edge) - leap, flat(edge) + leap}, [&](PatchId id) {
      const Patch& patch = real.map.patches[id];
      if (lands || !to_exit.is_current(id) || patch.height > edge.y + jump_height) return;
      const Aabb body = box_at(at_height(flat(edge), std::max(edge.y, patch.height)), climber.width, climber.height);
      lands = !sweep(world, body, at_height(patch.area.nearest(flat(edge)) - flat(edge), 0));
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

std::vector<level::Problem> find_lost_monsters(const Level& level, const BoxWorld& world, const Attempt& real) {
  std::vector<level::Problem> found;
  for (const level::MonsterSpawn& monster : level.monsters) {
    const auto place = place_of(real.map, standing_place(world, real.map.shape, monster.position));
    if (place && real.quest.reaches(place->patch)) continue;
    found.push_back(problem(level::Severity::warning, "monster-unreachable", monster.position,
                            "the monster at {} cannot be reached from the start"));
  }
  return found;
}

/// Drops that the player can come to, and after which `goal` is out of reach.
std::vector<level::Problem> find_pits(const Attempt& real, const Place& goal) {
  std::vector<level::Problem> found;
  for (const Link& link : find_traps(real.map, real.quest, real.keys, goal)) {
    const Vec3 landing = at_height(link.point((link.low + link.high) / 2), real.map.patches[link.to].height);
    found.push_back(
        problem(level::Severity::warning, "pit", landing, "the pit at {} has no way back, assuming no jump"));
  }
  return found;
}

/// Where the player could get to with these keys, and no others.
Quest quest_with(const Attempt& real, level::KeyRing keys) {
  return plan_quest(real.map, *real.start, keys, {}, std::nullopt);
}

std::vector<level::Problem> find_lost_pickups(const Level& level, const BoxWorld& world, const Attempt& real) {
  constexpr level::KeyRing kAllKeys{(1U << level::kKeyKinds.size()) - 1};
  std::optional<Quest> with_all;
  std::array<std::optional<Quest>, level::kKeyKinds.size()> with_others;
  const auto is_behind_its_door = [&](level::KeyKind key, PatchId patch) {
    const auto index = static_cast<std::size_t>(key);
    std::optional<Quest>& without = with_others[index];
    if (!with_all) with_all = quest_with(real, kAllKeys);
    if (!without) without = quest_with(real, {static_cast<std::uint8_t>(kAllKeys.bits ^ 1U << index)});
    return !real.quest.found.has(key) && with_all->reaches(patch) && !without->reaches(patch);
  };
  std::vector<level::Problem> found;
  for (const auto& [position, key] : level.pickups) {
    const auto place = place_of(real.map, exit_place(world, real.map.shape, position));
    if (place && real.quest.reaches(place->patch)) continue;
    const bool is_shut_in = key && place && is_behind_its_door(*key, place->patch);
    const char* const code = is_shut_in ? "key-behind-its-door" : key ? "key-unreachable" : "health-unreachable";
    found.push_back(
        problem(level::Severity::warning, code, position,
                fmt::format("the {} at {{}} {}", key ? fmt::format("{} key", level::name_of(*key)) : "health",
                            is_shut_in ? "is behind its own door" : "cannot be reached from the start")));
  }
  return found;
}

std::vector<level::Problem> find_keyless_doors(const Level& level) {
  level::KeyRing placed;
  for (const level::Pickup& pickup : level.pickups) {
    if (pickup.key) placed.add(*pickup.key);
  }
  std::vector<level::Problem> found;
  for (const auto& [box, key] : level.doors) {
    if (!key || placed.has(*key)) continue;
    found.push_back(
        problem(level::Severity::warning, "key-missing", at_height(flat(centre(box)), box.min.y),
                fmt::format("the door at {{}} needs a {} key, and the level has none", level::name_of(*key))));
  }
  return found;
}

}  // namespace

double highest_mark(const Level& level, const BoxWorld& world, const BodyShape& shape) {
  if (!level.start) return kInfinity;
  const auto height = [&](const Vec3& mark) { return standing_place(world, shape, mark).value_or(mark).y; };
  double highest = std::max(height(*level.start), height(level.exit.value_or(*level.start)));
  for (const level::MonsterSpawn& monster : level.monsters) highest = std::max(highest, height(monster.position));
  for (const level::Pickup& pickup : level.pickups) highest = std::max(highest, height(pickup.position));
  return highest;
}

WalkMap level_map(const Level& level, const BoxWorld& walls, const BodyShape& shape) {
  return make_walk_map(walls, shape, highest_mark(level, walls, shape), level.doors);
}

std::vector<KeyPlace> key_places(const Level& level, const BoxWorld& world, const WalkMap& map) {
  std::vector<KeyPlace> keys;
  for (const auto& [position, key] : level.pickups) {
    if (!key) continue;
    if (const auto place = place_of(map, exit_place(world, map.shape, position))) keys.push_back({*place, *key});
  }
  return keys;
}

std::optional<level::Problem> start_in_wall(const Level& level, const BoxWorld& world, const BodyShape& shape) {
  const Aabb body = box_at(*level.start, shape.width, shape.height);
  const auto holds_body = [&](const level::Door& door) { return door.key && overlaps(door.box, body); };
  if (is_free(world, body) && std::ranges::none_of(level.doors, holds_body)) return std::nullopt;
  return problem(level::Severity::error, "start-in-wall", *level.start,
                 "at the start, {}, the player's box is inside a wall or a locked door, or out of bounds",
                 level.start_place);
}

Survey survey_level(const Level& level, const BoxWorld& world, const BodyShape& shape, double jump_height) {
  const Attempt real = attempt(level, world, shape);
  Survey survey;
  if (level.exit) survey.solvable = real.solves();
  if (level.exit && !real.solves()) {
    survey.problems.push_back(problem(level::Severity::error, "no-way-to-exit", *level.exit,
                                      "there is no way to the exit at {}, assuming no jump", level.exit_place));
    explain_gaps(level, world, real, survey.problems);
    explain_jumps(level, world, real, jump_height, survey.problems);
  }
  add_capped(find_lost_monsters(level, world, real), survey.problems);
  add_capped(find_keyless_doors(level), survey.problems);
  if (!real.start) return survey;
  add_capped(find_lost_pickups(level, world, real), survey.problems);
  add_capped(find_pits(real, real.solves() ? *real.exit : *real.start), survey.problems);
  if (real.solves()) survey.route = quest_route(real.map, *real.start, real.quest, 0);
  return survey;
}

}  // namespace wallslide::nav
