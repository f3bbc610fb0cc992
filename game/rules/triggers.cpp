#include "rules/triggers.hpp"

#include <glm/geometric.hpp>
#include <utility>

#include "nav/places.hpp"
#include "rules/combat.hpp"
#include "rules/player.hpp"
#include "rules/weapons.hpp"

namespace wallslide::rules {
namespace {

constexpr double kBurnSeconds = 0.5;  // Between two doses of a floor that hurts.
constexpr double kGraze = 1e-4;       // Metres by which a body may enter a box and not be in it.

Aabb core_of(const Body& body, const Vec3& feet) { return grown(box_at(feet, body.width, body.height), Vec3(-kGraze)); }

/// Whether a body was in a box at any moment of its move.
bool passes_through(const Body& body, const MoveResult& move, const Aabb& box) {
  Vec3 from = move.path[0];
  for (const Vec3& to : move.path) {
    if (share_until(core_of(body, from), to - from, box) <= 1) return true;
    from = to;
  }
  return false;
}

bool enters(const Body& body, const MoveResult& move, const Aabb& box) {
  const Aabb before = core_of(body, move.path[0] - move.carried);
  return !meets(before, box) && passes_through(body, move, box);
}

/// All the space that a body's move has taken it through.
Aabb swept_by(const Body& body, const MoveResult& move) {
  Aabb swept = box_of(body);
  for (const Vec3& point : move.path) swept = merged(swept, box_at(point, body.width, body.height));
  return swept;
}

/// Whether `test` holds at the point of any leg of a move that is nearest to `target`, as seen from above.
template <class Test>
bool passes_by(const MoveResult& move, const Vec3& target, Test test) {
  Vec3 from = move.path[0];
  for (const Vec3& to : move.path) {
    const Vec3 level = (to - from) * Vec3(1, 0, 1);
    const double squared = glm::dot(level, level);
    if (test(squared == 0 ? to : from + (to - from) * std::clamp(glm::dot(target - from, level) / squared, 0.0, 1.0)))
      return true;
    from = to;
  }
  return false;
}

/// Whether the player's move came near a place to stand, with room to step over to it.
bool reaches(const State& state, const SimSettings& settings, const MoveResult& move, const Vec3& place) {
  const Body& body = state.player.body;
  return passes_by(move, place, [&](const Vec3& feet) {
    const Vec3 way = place - feet;
    if (way.x * way.x + way.z * way.z > kReach * kReach) return false;
    if (way.y > settings.player.step_height + kTouch || way.y < -body.height) return false;
    const Aabb box = box_at(feet, body.width, body.height);
    const Vec3 up(0, std::max(way.y, 0.0), 0);
    const Vec3 over(way.x, 0, way.z);
    return !sweep(state.boxes, box, up) && !sweep(state.boxes, moved(box, up), over) &&
           !sweep(state.boxes, moved(box, up + over), way - up - over);
  });
}

struct PlayerMove {
  State& state;
  const World& world;
  const SimSettings& settings;
  const MoveResult& move;
  Aabb swept = swept_by(state.player.body, move);

  /// Whether it came to a thing that is at `position`, and at which one stands at `place`.
  [[nodiscard]] bool touches(const Vec3& position, const std::optional<Vec3>& place) const {
    if (!meets(grown(swept, {2 * kReach, nav::kInfinity, 2 * kReach}), {position, position})) return false;
    const auto at_hand = [&](const Vec3& feet) {
      return is_at_hand(state.boxes, feet, state.player.body.height, position);
    };
    return (place && reaches(state, settings, move, *place)) || passes_by(move, position, at_hand);
  }
};

/// Returns the health or the rounds gained, or nothing if the player has no use for it.
std::optional<double> take_pickup(Player& player, const Definitions& definitions, const PickupDef& def) {
  if (def.effect == Effect::weapon || def.effect == Effect::ammo) return take_arms(player, definitions, def);
  const double gain = def.effect == Effect::health ? std::min(def.amount, kFullHealth - player.health) : 0;
  if (def.effect == Effect::health && gain <= 0) return std::nullopt;
  player.health += gain;
  player.keys |= def.flag;
  return gain;
}

void collect_pickups(const PlayerMove& made, TickReport& report) {
  const Definitions& definitions = *made.world.definitions;
  for (std::size_t i = 0; i < made.state.pickups_left.size(); ++i) {
    const Pickup& pickup = made.world.things.pickups[i];
    if (!made.state.pickups_left[i] || !made.touches(pickup.position, made.world.pickup_places[i])) continue;
    const std::optional<double> gain = take_pickup(made.state.player, definitions, definitions.pickups[pickup.kind]);
    if (!gain) continue;
    made.state.pickups_left[i] = false;
    report.events.push_back({EventKind::pickup, pickup.position, *gain, pickup.kind});
  }
}

void throw_switches(const PlayerMove& made, TickReport& report) {
  for (std::size_t i = 0; i < made.world.things.switches.size(); ++i) {
    const Switch& lever = made.world.things.switches[i];
    if (nav::allows(made.state.switched, lever.gives) || !made.touches(lever.position, made.world.switch_places[i]))
      continue;
    made.state.switched |= lever.gives;
    report.events.push_back({EventKind::switch_thrown, lever.position, 1, i});
  }
}

void show_messages(const PlayerMove& made, TickReport& report) {
  const Body& body = made.state.player.body;
  for (std::size_t i = 0; i < made.world.things.messages.size(); ++i) {
    const Aabb box = grown(made.world.things.messages[i].box, {0, 2 * kGraze, 0});  // It may lie flat on the floor.
    if (!meets(made.swept, box)) continue;
    if (made.state.tick == 0 ? passes_through(body, made.move, box) : enters(body, made.move, box))
      report.events.push_back({EventKind::message, body.position, 1, i});
  }
}

/// Of several hazards, the worst counts.
void suffer_hazards(const PlayerMove& made, TickReport& report) {
  Player& player = made.state.player;
  player.since_burn += tick_seconds(made.settings);
  if (player.since_burn < kBurnSeconds - kRoundingSeconds) return;
  double damage = 0;
  for (const Hazard& hazard : made.world.things.hazards) {
    const Aabb box = harmful_box(hazard);
    if (meets(made.swept, box) && passes_through(player.body, made.move, box)) damage = std::max(damage, hazard.damage);
  }
  if (damage == 0) return;
  player.since_burn = 0;
  hurt_player(made.state, damage * kBurnSeconds, player.body.position, report);
}

}  // namespace

std::optional<Vec3> place_at(const BoxWorld& boxes, const nav::BodyShape& shape, const Vec3& point) {
  const std::optional<Vec3> feet = nav::standing_place(boxes, shape, point);
  if (!feet || glm::distance(nav::flat(*feet), nav::flat(point)) > kReach) return std::nullopt;
  if (feet->y > point.y + kReach || feet->y < point.y - shape.height - kReach) return std::nullopt;
  // The nearest room for the body may be on the far side of a thin wall.
  const double eye = std::max(feet->y, point.y) + 0.01;
  if (cast_ray(boxes, nav::at_height(nav::flat(*feet), eye), nav::at_height(nav::flat(point - *feet), 0)))
    return std::nullopt;
  return feet;
}

bool is_at_hand(const BoxWorld& boxes, const Vec3& feet, double height, const Vec3& thing) {
  const Vec3 way = nav::at_height(nav::flat(thing - feet), 0);
  const double hand = thing.y + 0.05;        // Clear of what the thing lies on.
  const Vec3 just_short = way * (1 - 1e-6);  // A thing may hang on a wall's very face.
  return glm::length(way) <= kReach && hand > feet.y && hand < feet.y + height &&
         !cast_ray(boxes, nav::at_height(nav::flat(feet), hand), just_short);
}

std::optional<Vec3> arrival_of(const World& world, const Teleporter& teleporter, const nav::BodyShape& shape) {
  const std::optional<Vec3> feet = place_at(world.terrain, shape, teleporter.to);
  return feet && is_free(world.doorways, shape.box(*feet)) && is_free(world.shafts, shape.box(*feet)) ? feet
                                                                                                      : std::nullopt;
}

void use_teleporters(const World& world, Body& body, const MoveResult& move, TickReport& report) {
  if (world.things.teleporters.empty()) return;
  std::size_t first = world.things.teleporters.size();
  world.pads.for_each_near(swept_by(body, move), [&](BoxId index, const Aabb& pad) {
    if (index < first && enters(body, move, pad)) first = index;
  });
  if (first == world.things.teleporters.size()) return;
  const std::optional<Vec3> feet = arrival_of(world, world.things.teleporters[first], {body.width, body.height});
  if (!feet) return;
  for (const Vec3& end : {body.position, *feet}) report.events.push_back({EventKind::teleport, end, 1, first});
  body = {.position = *feet, .width = body.width, .height = body.height, .grounded = true};
}

void fire_triggers(State& state, const World& world, const SimSettings& settings, const MoveResult& move,
                   TickReport& report) {
  const PlayerMove made{state, world, settings, move};
  collect_pickups(made, report);
  throw_switches(made, report);
  show_messages(made, report);
  const bool is_at_exit = world.exit_place && reaches(state, settings, move, *world.exit_place);
  const Monster* guard = is_at_exit ? exit_guard(state, settings.monsters) : nullptr;
  if (!std::exchange(state.player.at_guarded_exit, guard != nullptr) && guard != nullptr)
    report.events.push_back({EventKind::exit_guarded, *world.exit_place, 1, guard->kind});
  if (is_at_exit && guard == nullptr) {
    state.outcome = Outcome::exit;
    report.events.push_back({EventKind::exit, *world.exit_place});
    return;
  }
  suffer_hazards(made, report);
  use_teleporters(world, state.player.body, move, report);
}

}  // namespace wallslide::rules
