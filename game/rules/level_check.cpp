#include "rules/level_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/geometric.hpp>

#include "level/grid_search.hpp"
#include "rules/course.hpp"
#include "rules/pilot.hpp"
#include "rules/step.hpp"
#include "rules/triggers.hpp"

namespace wallslide::rules {
namespace {

using Problems = std::vector<level::Problem>;

constexpr int kMostOfAKind = 20;        // Problems; the rest are counted.
constexpr double kSmallestBody = 0.02;  // Metres. A slit narrower than this is a crack, not a gap that was meant.
constexpr std::size_t kMostPolysToExplain = 2'000'000;  // Explaining a gap builds the navmesh about 30 times.
constexpr int kMostTrialTicks = 1'000'000;

/// `text` has {} for the place. The rest of it may be a user's words.
level::Problem warning(std::string code, const Vec3& at, std::string_view text) {
  const std::string place = fmt::format("({:.2f}, {:.2f}, {:.2f})", at.x + 0.0, at.y + 0.0, at.z + 0.0);
  return {.code = std::move(code), .message = std::string(text).replace(text.find("{}"), 2, place), .position = at};
}

level::Problem error(std::string code, const Vec3& at, std::string_view text, const level::FilePlace& in_file) {
  level::Problem problem = warning(std::move(code), at, text);
  problem.severity = level::Severity::error;
  problem.line = in_file.line;
  problem.column = in_file.column;
  return problem;
}

Vec3 foot_of(const Aabb& box) { return nav::at_height(nav::flat(centre(box)), box.min.y); }

void add_capped(Problems found, Problems& problems) {
  if (found.size() > kMostOfAKind) {
    found[kMostOfAKind - 1].message += fmt::format(" (and {} more like it)", found.size() - kMostOfAKind);
    found.resize(kMostOfAKind);
  }
  problems.insert(problems.end(), found.begin(), found.end());
}

// Why there is no way to the exit.

/// The level and the settings, for which bodies of other shapes are tried.
struct Trial {
  const World& world;
  const SimSettings& settings;

  [[nodiscard]] Course with(const nav::BodyShape& shape) const { return plan_course(world, settings, shape, kWades); }
};

bool comes_near(const Course& real, const Vec3& point, double radius) {
  const double step = real.mesh().shape.step_height + kTouch;
  bool near = false;
  real.mesh().for_each_poly(nav::Rect{nav::flat(point), nav::flat(point)}.grown(radius), point.y - step, point.y + step,
                            [&](nav::PolyId poly) { near |= real.quest.reaches(real.mesh(), poly); });
  return near;
}

/// Where the path of a body that gets through leaves behind all that the real one can reach.
Vec3 parting_place(const Course& real, const Course& other) {
  constexpr double kStride = 0.05;
  const nav::Path path = nav::quest_path(other.mesh(), *other.start, other.quest, kStride);
  const double radius = real.mesh().shape.width - other.mesh().shape.width + kStride;
  Vec3 feet = other.start->feet;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Vec3& from = path[i - 1].place.feet;
    const Vec3& to = path[i].place.feet;
    if (path[i].by != nav::Crossing::walk) feet = to;
    const int strides = path[i].by == nav::Crossing::walk ? 1 + static_cast<int>(glm::distance(from, to) / kStride) : 0;
    for (int stride = 1; stride <= strides; ++stride) {
      const Vec3 point = glm::mix(from, to, static_cast<double>(stride) / strides);
      const Vec3 above = nav::at_height(nav::flat(point), feet.y + other.mesh().shape.step_height);
      const Vec3 next = nav::place_near(other.mesh(), above, kStride).value_or(nav::Place{.feet = point}).feet;
      if (!comes_near(real, next, radius)) return feet;
      feet = next;
    }
  }
  return feet;
}

/// The largest value of one of the body's sizes with which it gets through, to a quarter of a millimetre.
double largest_that_solves(const Trial& trial, nav::BodyShape shape, double nav::BodyShape::* size, double too_large) {
  double fits = shape.*size;
  shape.*size = too_large;
  if (trial.with(shape).solves()) return too_large;
  while (too_large - fits > 0.00025) {
    shape.*size = (fits + too_large) / 2;
    (trial.with(shape).solves() ? fits : too_large) = shape.*size;
  }
  return fits;
}

/// Finds the gaps that block the way, by asking how much smaller the body would have to be.
void explain_gaps(const Trial& trial, const Course& real, Problems& problems) {
  const nav::BodyShape& shape = real.mesh().shape;
  nav::BodyShape small{kSmallestBody, kSmallestBody, shape.step_height, shape.jump_height};
  if (!trial.with(small).solves()) {
    small.width = shape.width;  // A narrow body may fall through cracks that the real one spans.
    if (!trial.with(small).solves()) return;
  }
  small.width = largest_that_solves(trial, small, &nav::BodyShape::width, shape.width);
  small.height = largest_that_solves(trial, small, &nav::BodyShape::height, shape.height);
  const Course through = trial.with(small);
  const auto report = [&](double nav::BodyShape::* size, const char* code, const char* extent, const char* fault) {
    if (small.*size == shape.*size) return;
    nav::BodyShape blocked = small;
    blocked.*size = shape.*size;
    problems.push_back(warning(code, parting_place(trial.with(blocked), through),
                               fmt::format("the gap at {{}} is {:.3f} m {}, which is {:.3f} m too {} {:.3g} m",
                                           small.*size, extent, shape.*size - small.*size, fault, shape.*size)));
  };
  report(&nav::BodyShape::width, "gap-too-narrow", "wide", "narrow for the player's");
  report(&nav::BodyShape::height, "gap-too-low", "high", "low for the crouching player's");
}

/// Says so if the way needs a ledge at the very top of a jump, or a hole that a jump might clear.
void explain_jumps(const Trial& trial, const Course& real, Problems& problems) {
  constexpr std::string_view kText =
      "only a jump could go on from {}, and the check assumes none across a gap or at its very limit";
  const nav::NavMesh& mesh = real.mesh();
  const double jump_height = trial.settings.player.jump_height;
  if (!real.exit || jump_height <= 0) return;
  if (const Course other =
          trial.with({mesh.shape.width, mesh.shape.height, std::max(jump_height, mesh.shape.step_height)});
      other.solves())
    return problems.push_back(warning("needs-jump", parting_place(real, other), kText));
  nav::FlowField to_exit;
  to_exit.search(mesh, {*real.exit, real.quest.found});
  const double leap = 4 * jump_height;  // Metres: about what a sprinting jump carries a body.
  for (const nav::Portal& portal : mesh.unpacked) {
    if (portal.crossing != nav::Crossing::drop || !real.quest.reaches(mesh, portal.from)) continue;
    const nav::Vec2 edge = portal.middle();
    const double height = mesh.polys[portal.from].height;
    bool lands = false;
    mesh.for_each_poly(nav::Rect{edge, edge}.grown(leap), -nav::kInfinity, height + jump_height, [&](nav::PolyId id) {
      if (lands || !to_exit.covers(id)) return;
      const Aabb body = mesh.shape.box(nav::at_height(edge, std::max(height, mesh.polys[id].height)));
      lands = !sweep(trial.world.terrain, body, nav::at_height(mesh.polys[id].rect.nearest(edge) - edge, 0));
    });
    if (lands) return problems.push_back(warning("needs-jump", nav::at_height(edge, height), kText));
  }
}

// What cannot be reached.

Problems find_lost_monsters(const World& world, const Course& real) {
  Problems found;
  for (const MonsterSpawn& monster : world.things.monsters) {
    const auto place = spawn_place(real.navigation, world, monster.position);
    if (place && real.quest.reaches(real.mesh(), place->poly)) continue;
    found.push_back(
        warning("monster-unreachable", monster.position, "the monster at {} cannot be reached from the start"));
  }
  return found;
}

/// Pickups and switches.
Problems find_lost_things(const Trial& trial, const Course& real) {
  std::map<nav::Flags, nav::Quest> quests;  // Where the player could get to with these flags, and no others.
  Problems found;
  const auto look_for = [&](const Vec3& position, nav::Flags gives, const std::string& code, const std::string& name) {
    const std::vector<nav::Place> places = places_for(trial.world, trial.settings, real.mesh(), position);
    const auto is_reached_by = [&](const nav::Quest& quest) {
      return std::ranges::any_of(places, [&](const nav::Place& at) { return quest.reaches(real.mesh(), at.poly); });
    };
    const auto is_reached_with = [&](nav::Flags flags) {
      if (!quests.contains(flags))
        quests[flags] = nav::plan_quest(real.mesh(), *real.start, flags & ~kOffLimits, {}, {});
      return is_reached_by(quests[flags]);
    };
    if (is_reached_by(real.quest)) return;
    const bool is_shut_in =
        !nav::allows(real.quest.found, gives) && is_reached_with(~nav::Flags{0}) && !is_reached_with(~gives);
    found.push_back(warning(code + (is_shut_in ? "-behind-its-door" : "-unreachable"), position,
                            fmt::format("the {} at {{}} {}", name,
                                        is_shut_in ? "is behind its own door" : "cannot be reached from the start")));
  };
  for (const auto& [position, kind, key] : trial.world.things.pickups) {
    const PickupDef& def = trial.world.definitions->pickups[kind];
    const char* const code = key != 0 ? "key" : def.effect == Effect::health ? "health" : "pickup";
    look_for(position, key, code, key != 0 ? def.opens + " key" : def.name);
  }
  for (const Switch& lever : trial.world.things.switches) look_for(lever.position, lever.gives, "switch", "switch");
  return found;
}

/// Ways that the player can take, after which the exit, or with no way there the start, is out of reach.
Problems find_pits(const Course& real) {
  Problems found;
  const nav::NavMesh& mesh = real.mesh();
  if (real.quest.coverage != nav::Coverage::every_order) {
    const auto is_one_way = [](const nav::Portal& portal) { return portal.crossing != nav::Crossing::walk; };
    if (std::ranges::any_of(mesh.unpacked, is_one_way))
      found.push_back(warning(
          "pits-unknown", real.start->feet,
          "from the start at {}, the keys and switches can be taken in too many orders to search them all for pits"));
    return found;
  }
  for (const nav::Portal& portal :
       nav::find_traps(mesh, real.quest, real.grants, real.solves() ? *real.exit : *real.start)) {
    const Vec3 landing = portal.crossing == nav::Crossing::link ? mesh.links[portal.link].to.feet
                                                                : mesh.place_on(portal.to, portal.middle()).feet;
    found.push_back(warning("pit", landing, "the pit at {} has no way back"));
  }
  return found;
}

Problems find_unreachable(const Trial& trial, const Course& real) {
  Problems problems;
  if (real.quest.coverage == nav::Coverage::part) return problems;
  add_capped(find_lost_monsters(trial.world, real), problems);
  if (!real.start) return problems;
  add_capped(find_lost_things(trial, real), problems);
  add_capped(find_pits(real), problems);
  return problems;
}

/// Things that refer to something which is not there.
Problems find_loose_ends(const World& world, const SimSettings& settings) {
  const Things& things = world.things;
  const Definitions& all = *world.definitions;
  KeyRing placed = 0;
  nav::Flags awaited = 0;
  for (const Pickup& pickup : things.pickups) placed |= pickup.gives;
  for (const Lift& lift : things.lifts) awaited |= lift.awaits;
  Problems found;
  for (const Door& door : things.doors) {
    awaited |= door.awaits;
    if (nav::allows(placed, door.needs)) continue;
    found.push_back(warning("key-missing", foot_of(door.box),
                            fmt::format("the door at {{}} needs a {} key, and the level has none",
                                        all.pickups[all.key_of(door.needs)].opens)));
  }
  for (const Switch& lever : things.switches) {
    if (nav::allows(awaited, lever.gives)) continue;
    found.push_back(
        warning("switch-target-missing", lever.position,
                fmt::format("the switch at {{}} is for '{}', and no door or lift has that name", lever.target)));
  }
  for (const level::Entity& entity : world.level.entities) {
    const std::string name = entity.find<std::string>("name").value_or("");
    if (name.empty() || std::ranges::find(things.switches, name, &Switch::target) != things.switches.end()) continue;
    found.push_back(warning(
        "switch-missing", foot_of(entity.box),
        fmt::format("the {} at {{}} waits for nothing, since no switch has the target '{}'", entity.kind, name)));
  }
  for (const Teleporter& teleporter : things.teleporters) {
    if (arrival_of(world, teleporter, player_shape(settings))) continue;
    found.push_back(warning("teleporter-blocked", teleporter.position,
                            "the teleporter at {} leads into a wall, a doorway or the way of a lift"));
  }
  return found;
}

// The verdict.

/// A lift within reach whose shaft touches another. The navmesh has no link from the one straight to the other, since
/// they might never be there at the same time.
std::optional<Vec3> where_lifts_meet(const World& world, const Course& real) {
  std::optional<Vec3> found;
  for (std::size_t i = 0; i < world.things.lifts.size() && !found; ++i) {
    const nav::Place& stop = real.navigation.stops[i][0];
    if (!real.quest.reaches(real.mesh(), stop.poly)) continue;
    world.shafts.for_each_near(grown(shaft_of(world.things.lifts[i]), Vec3(real.mesh().shape.width)),
                               [&](BoxId other, const Aabb&) {
                                 if (other != i) found = stop.feet;
                               });
  }
  return found;
}

/// Whether the autopilot gets to the exit alive, with no monsters about.
bool survives(const World& world, SimSettings settings) {
  settings.monsters.enabled = false;
  State state = initial_state(world, settings);
  Caches caches;
  const Pilot pilot = automatic_pilot(world, settings);
  while (state.outcome == Outcome::running && state.tick < kMostTrialTicks) {
    const std::optional<Input> input = pilot(state, settings);
    if (!input) break;
    step(state, world, caches, settings, *input);
  }
  return state.outcome == Outcome::exit;
}

/// The navmesh knows nothing of health or of timing, so a way that depends on them is tried out.
void judge_way(const Trial& trial, const Course& real, CheckReport& report) {
  const nav::Path path = nav::quest_path(real.mesh(), *real.start, real.quest, 0);
  for (const nav::Waypoint& waypoint : path) report.route.push_back(waypoint.place.feet);
  report.route_metres = nav::length_of(real.mesh(), path);
  const auto wades = [&](const nav::Waypoint& at) { return (real.mesh().gates_of(at.place.poly) & kWades) != 0; };
  const bool is_dry = real.habits == 0 && std::ranges::none_of(path, wades);
  if ((is_dry && trial.world.things.lifts.empty()) || survives(trial.world, trial.settings)) {
    report.solvable = true;
    return;
  }
  report.problems.push_back(warning(
      "exit-unknown", *trial.world.level.exit,
      fmt::format("it is not known whether the exit at {{}} can be reached: {}, and the autopilot did not get through",
                  is_dry ? "lifts may get in the way" : "the way crosses a floor that hurts")));
}

/// Lifts that would take their rider into a wall or a ceiling, and so turn back.
Problems find_blocked_lifts(const World& world, const nav::BodyShape& shape) {
  Problems found;
  for (const Lift& lift : world.things.lifts) {
    const Vec3 feet = nav::at_height(nav::flat(centre(lift.box)), lift.box.max.y);
    if (!sweep(world.terrain, shape.box(feet), lift.travel * (1 - 1e-6))) continue;
    found.push_back(
        warning("lift-blocked", feet,
                "the lift at {} would take its rider into a wall or a floor; it needs a hole, which in a grid "
                "is a space"));
  }
  return found;
}

void judge_no_way(const Trial& trial, const Course& real, CheckReport& report) {
  const Level& level = trial.world.level;
  Problems& problems = report.problems;
  if (real.quest.coverage == nav::Coverage::part) {
    return problems.push_back(warning("exit-unknown", *level.exit,
                                      "it is not known whether the exit at {} can be reached: there are too many "
                                      "orders in which to take the keys and switches"));
  }
  if (const std::optional<Vec3> lift = where_lifts_meet(trial.world, real)) {
    return problems.push_back(warning("exit-unknown", *lift,
                                      "it is not known whether the exit can be reached: that may need a step from the "
                                      "lift at {} straight onto another"));
  }
  report.solvable = false;
  problems.push_back(error("no-way-to-exit", *level.exit,
                           "there is no way to the exit at {}, assuming no jump across a gap", level.exit_place));
  add_capped(find_blocked_lifts(trial.world, real.mesh().shape), problems);
  if (real.mesh().polys.size() > kMostPolysToExplain) return;
  explain_gaps(trial, real, problems);
  explain_jumps(trial, real, problems);
}

std::optional<int> grid_steps(const Level& level) {
  if (!level.grid || !level.exit || std::max(level.start->y, level.exit->y) >= level.grid->wall_height)
    return std::nullopt;
  return level::steps_between(*level.grid, *level.start, *level.exit);
}

}  // namespace

std::optional<level::Problem> start_in_wall(const World& world, const nav::BodyShape& shape) {
  const Aabb body = shape.box(*world.level.start);
  const auto holds_body = [&](const Door& door) { return door.flags() != 0 && overlaps(door.box, body); };
  const auto is_in_lift = [&](const Lift& lift) { return overlaps(lift.box, body); };
  if (is_free(world.terrain, body) && std::ranges::none_of(world.things.doors, holds_body) &&
      std::ranges::none_of(world.things.lifts, is_in_lift))
    return std::nullopt;
  return error("start-in-wall", *world.level.start,
               "at the start, {}, the player's box is inside a wall or a locked door, or out of bounds",
               world.level.start_place);
}

CheckReport check_level(const World& world, const SimSettings& settings) {
  const Trial trial{world, settings};
  CheckReport report{.steps = grid_steps(world.level), .problems = world.level.problems};
  Course real = easiest_course(world, settings);
  if (world.level.exit) (real.solves() ? judge_way : judge_no_way)(trial, real, report);
  Problems unreachable = find_unreachable(trial, real);
  if (!unreachable.empty()) {  // What the easiest course misses, the player may yet get to or out of.
    real = {};
    real = trial.with(agile_shape(settings));
    unreachable = find_unreachable(trial, real);
  }
  add_capped(find_loose_ends(world, settings), report.problems);
  report.problems.insert(report.problems.end(), unreachable.begin(), unreachable.end());
  return report;
}

bool has_fault(const CheckReport& report) {
  return std::ranges::count(report.problems, level::Severity::error, &level::Problem::severity) > 0;
}

}  // namespace wallslide::rules
