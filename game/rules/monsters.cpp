#include "rules/monsters.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "core/angles.hpp"
#include "rules/combat.hpp"
#include "rules/lifts.hpp"
#include "rules/player.hpp"
#include "rules/solid_monsters.hpp"
#include "rules/triggers.hpp"

namespace wallslide::rules {
namespace {

constexpr double kTurnDegreesPerSecond = 540;
constexpr double kLookAboutDegreesPerSecond = 120;
constexpr double kFlinchSeconds = 0.2;
constexpr double kSettleSeconds = 0.1;  // In which a monster comes to rest at arm's length.
constexpr double kBackingShare = 0.3;   // Of its speed, at which it backs off to there.
constexpr double kMonsterPace = 0.85;   // Metres from one footstep to the next.
constexpr double kFootstepRange = 20;   // Metres from the player beyond which no footstep is told of.
constexpr double kTargetRadius = 3;     // Metres within which a player who is off the mesh is placed on it.

/// The velocity that takes a monster to its waypoint.
nav::Vec2 seek(const MonsterTick& tick, const Monster& monster, const nav::Waypoint& waypoint) {
  const nav::Vec2 at = nav::flat(monster.body.position);
  const nav::Vec2 goal = waypoint.by == nav::Crossing::link
                             ? passage_goal(tick.world.monster_navigation, tick.world, tick.state, waypoint.link)
                             : nav::flat(waypoint.place.feet);
  const nav::Vec2 velocity = nav::seek(at, goal, speed_of(monster, tick.settings.monsters), tick.seconds);
  if (monster.poly == nav::kNone || waypoint.by == nav::Crossing::link) return velocity;
  if (monster.body.grounded) return nav::veer_from_drops(tick.mesh(), monster.place(), goal, velocity, tick.seconds);
  // A falling monster keeps over the floor that it is to land on.
  return (tick.mesh().polys[monster.poly].rect.nearest(at + velocity * tick.seconds) - at) / tick.seconds;
}

/// What it takes to come no nearer to the player than its reach. Nothing if that is no danger.
std::optional<nav::HalfPlane> arms_length(const MonsterTick& tick, const Monster& monster, double speed) {
  const Body& player = tick.state.player.body;
  const Vec3 apart = monster.body.position - player.position;
  const double settle = std::max(kSettleSeconds, tick.seconds);
  const double near = monster.stats.reach + speed * settle;
  if (apart.x * apart.x + apart.z * apart.z > near * near || !monster.is_foe()) return std::nullopt;
  const double distance = glm::length(nav::flat(apart));
  if (distance == 0 || apart.y >= player.height || -apart.y >= monster.body.height ||
      !can_touch(tick.state.boxes, monster.body, player))
    return std::nullopt;
  return nav::HalfPlane{nav::flat(apart) / distance,
                        std::min((monster.stats.reach - distance) / settle, kBackingShare * speed)};
}

/// The velocity nearest to the wanted one that keeps a monster out of the others and out of the player.
nav::Vec2 avoid(const MonsterTick& tick, std::uint32_t index, nav::Vec2 wanted, const nav::Waypoint& waypoint) {
  const Monster& monster = tick.state.monsters[index];
  const Body& player = tick.state.player.body;
  const nav::Avoidance others = tick.caches.crowd.avoidance(index, tick.seconds);
  double speed = scaled(monster.stats, tick.settings.monsters).speed;
  const std::optional<nav::HalfPlane> give_way = speed > 0 && !monsters_block(tick.state.player, tick.settings.monsters)
                                                     ? nav::give_way_to(player, monster.body, tick.seconds)
                                                     : std::nullopt;
  const std::optional<nav::HalfPlane> stand_off = arms_length(tick, monster, speed);
  const auto allows = [&](const nav::HalfPlane& plane) { return plane.holds(wanted); };
  const double coming = give_way && give_way->least > 0 ? glm::dot(nav::flat(player.velocity), give_way->normal) : 0;
  if (coming > 0) {  // It cannot outrun the player, so it steps aside.
    const nav::Vec2 aside(-give_way->normal.y, give_way->normal.x);
    wanted = aside * (glm::dot(nav::flat(monster.body.position - player.position), aside) < 0 ? -coming : coming);
    speed += 1.5 * coming;
  }
  if ((!give_way || allows(*give_way)) && (!stand_off || allows(*stand_off)) &&
      std::ranges::all_of(others.stay_out, allows) && std::ranges::all_of(others.make_room, allows))
    return wanted;
  // The mesh has no floor for a body that is on a lift or a ladder.
  const bool is_on_mesh = waypoint.by != nav::Crossing::link && tick.mesh().is_floor(monster.poly);
  const nav::PolyId landing = waypoint.by == nav::Crossing::drop ? waypoint.place.poly : nav::kNone;
  nav::VelocitySolver solver(
      is_on_mesh ? nav::floor_limits(tick.mesh(), monster.place(), tick.flags, speed, tick.seconds, landing)
                 : nav::Rect().grown(speed));
  for (const nav::HalfPlane& plane : others.stay_out) solver.require(plane);
  if (give_way) solver.require(*give_way);
  if (stand_off) solver.require(*stand_off);
  for (const nav::HalfPlane& plane : others.make_room) solver.require(plane);
  return nav::capped(solver.nearest(wanted), speed);
}

/// On a seam, a body may fall to the polygon beside the one that it was bound for.
bool lands_at(const nav::NavMesh& mesh, const Vec3& feet, const nav::Place& place) {
  const nav::PolyId below = nav::poly_under(mesh, feet);
  return below != nav::kNone && mesh.regions[below] == mesh.regions[place.poly] &&
         mesh.polys[place.poly].rect.grown(nav::kOnPortal).holds(nav::flat(feet));
}

/// Moves a monster with the player's own mover. A step over any edge but the one that its path leads over is taken
/// back, and only a part of it is made.
MoveResult move(const MonsterTick& tick, Monster& monster, const nav::Vec2& velocity, const nav::Waypoint& waypoint,
                MoverSettings mover) {
  Body& body = monster.body;
  const bool was_grounded = body.grounded;
  Move step{nav::at_height(velocity, 0), tick.seconds};
  const bool climbs = waypoint.by == nav::Crossing::link && use_ladder(tick.world.ladders, body, step, mover);
  MoveResult result = move_body(tick.state.boxes, body, step, mover);
  if (climbs || body.grounded || !was_grounded) return result;
  if (waypoint.by != nav::Crossing::walk && lands_at(tick.mesh(), body.position, waypoint.place)) return result;
  for (const Vec3& share : {Vec3(0.7), Vec3(1, 0, 0), Vec3(0, 0, 1), Vec3(0.0)}) {
    body.position = result.path[0];
    body.velocity = Vec3(0.0);
    result = move_body(tick.state.boxes, body, {step.velocity * share, tick.seconds}, mover);
    if (body.grounded) break;
  }
  return result;
}

/// A thrower with a clear shot faces the player, and any other monster the way that it wants to go.
void turn(const MonsterTick& tick, Monster& monster, const nav::Vec2& wanted) {
  if (is_rooted(monster)) return;
  const nav::Vec2 way = monster.has_shot ? nav::flat(tick.state.player.body.position - monster.body.position) : wanted;
  if (glm::dot(way, way) > 1e-4) {
    const double most = kTurnDegreesPerSecond * tick.seconds;
    const double angle = core::turn_between(monster.yaw, core::yaw_of(way.x, way.y));
    monster.yaw = core::wrapped_yaw(monster.yaw + std::clamp(angle, -most, most));
  } else if (monster.ai_state == AiState::searching) {
    monster.yaw = core::wrapped_yaw(monster.yaw + kLookAboutDegreesPerSecond * tick.seconds);
  }
}

/// Adds a move's length to the gait.
void count_steps(const MonsterTick& tick, Monster& monster, double metres) {
  const auto steps = [&] { return static_cast<std::int64_t>(monster.walked * (1 / kMonsterPace)); };
  const std::int64_t before = steps();
  monster.walked += metres;
  if (steps() > before && glm::distance(monster.body.position, tick.state.player.body.position) < kFootstepRange)
    emit(monster, EventKind::monster_footstep, tick.report);
}

/// The first half of a monster's tick.
void think_and_seek(const MonsterTick& tick, std::uint32_t index) {
  Monster& monster = tick.state.monsters[index];
  nav::Agent& agent = tick.caches.crowd.agents[index];
  agent.present = monster.alive();
  if (!monster.alive()) return;
  Intent& intent = tick.caches.intents[index];
  intent.waypoint = think(tick, index);
  monster.flinch = std::max(monster.flinch - tick.seconds / kFlinchSeconds, 0.0);
  intent.velocity = monster.flinch == 0 ? seek(tick, monster, intent.waypoint) : nav::Vec2(0.0);
  agent.feet = monster.body.position;
  agent.rank = monster.to_go;
}

/// The second half, once it is known who has the farthest to go.
void avoid_and_move(const MonsterTick& tick, std::uint32_t index, const MoverSettings& mover) {
  Monster& monster = tick.state.monsters[index];
  Body& body = monster.body;
  if (!monster.alive()) {  // The dead only fall, and ride lifts.
    const bool has_fuse = monster.stats.blast.radius > 0 && monster.since_death < kFuseSeconds;
    monster.since_death += tick.seconds;
    if (has_fuse && monster.since_death >= kFuseSeconds) explode(tick.state, monster, tick.settings, tick.report);
    move_body(tick.state.boxes, body, {.seconds = tick.seconds}, mover);
    return;
  }
  const auto& [waypoint, wanted] = tick.caches.intents[index];
  turn(tick, monster, wanted);
  const nav::Vec2 velocity = avoid(tick, index, wanted, waypoint);
  const MoveResult result = move(tick, monster, velocity, waypoint, mover);
  count_steps(tick, monster, glm::length(nav::flat(body.position - result.path[0])));
  use_teleporters(tick.world, body, result, tick.report);
  tick.caches.crowd.agents[index].feet = body.position;
  attack(tick.state, monster, tick.settings, tick.report);
}

/// The place on the monsters' mesh that they head for.
nav::Place chase_target(const MonsterTick& tick) {
  const Body& player = tick.state.player.body;
  const nav::Place& last = tick.state.pursuit.target;
  const nav::PolyId poly = locate(tick.world.monster_navigation, tick.world, tick.state, player, last.poly);
  if (poly != nav::kNone && !tick.mesh().is_floor(poly)) return tick.mesh().place_on(poly, nav::flat(player.position));
  return nav::place_near(tick.mesh(), player.position, kTargetRadius, poly, ~kOffLimits).value_or(last);
}

}  // namespace

std::vector<Monster> spawn_monsters(const Things& things, const settings::MonsterSettings& settings) {
  std::vector<Monster> monsters;
  if (!settings.enabled) return monsters;
  for (const MonsterSpawn& spawn : things.monsters) {
    monsters.push_back({.body = {.position = spawn.position, .width = kMonsterWidth, .height = kMonsterHeight},
                        .yaw = spawn.yaw,
                        .kind = spawn.kind,
                        .stats = spawn.stats,
                        .health = scaled(spawn.stats, settings).health});
  }
  return monsters;
}

[[gnu::flatten]] void move_monsters(State& state, const World& world, Caches& caches, const SimSettings& settings,
                                    TickReport& report) {
  if (state.monsters.empty()) return;
  const MonsterTick tick{state, world, caches, settings, report, tick_seconds(settings), flags_of(state) | kWades};
  nav::pursue(state.pursuit, caches.pursuit, tick.mesh(), chase_target(tick), tick.flags, tick.seconds);
  caches.intents.resize(state.monsters.size());
  caches.crowd.agents.resize(state.monsters.size());
  double top_speed = 0;
  for (std::uint32_t index = 0; index < state.monsters.size(); ++index) {
    think_and_seek(tick, index);
    top_speed = std::max(top_speed, scaled(state.monsters[index].stats, settings.monsters).speed);
  }
  caches.crowd.index(tick.mesh().shape, top_speed * tick.seconds);
  // A monster must go exactly where it steers: so it stops short at once, slides flush along a wall that it grazes,
  // and is never caught by a corner that rounding has put in its way.
  MoverSettings mover = mover_settings(settings, top_speed);
  mover.response = Response::slide;
  mover.acceleration = 0;
  mover.push_factor = 0;
  mover.corner_assist = 0.01;
  for (std::uint32_t index = 0; index < state.monsters.size(); ++index) avoid_and_move(tick, index, mover);
}

}  // namespace wallslide::rules
