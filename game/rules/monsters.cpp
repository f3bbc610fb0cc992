#include "rules/monsters.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <utility>

#include "core/angles.hpp"
#include "nav/steering.hpp"
#include "rules/attacks.hpp"
#include "rules/harm.hpp"
#include "rules/monster_ai.hpp"
#include "rules/player.hpp"

namespace wallslide::rules {
namespace {

constexpr double kStrollShare = 1.0 / 3;  // Of the hunting speed.
constexpr double kTurnSeconds = 0.08;     // To reach full speed in a new direction.
constexpr double kTurnDegreesPerSecond = 540;
constexpr double kLookAboutDegreesPerSecond = 120;
constexpr double kFlinchSeconds = 0.2;
constexpr double kMonsterPace = 0.85;  // Metres from one footstep to the next.
constexpr double kFootstepRange = 20;  // Metres from the player beyond which no footstep is told of.

struct Tick {
  State& state;
  World& world;
  const SimSettings& settings;
  double seconds;
  MoverSettings mover;
};

nav::Area limits_of(const Tick& tick, const Monster& monster, double speed) {
  return nav::floor_limits(tick.world.monster_map, monster.poly, nav::flat(monster.body.position), speed, tick.seconds,
                           monster.drop_ahead && monster.body.grounded);
}

/// So far that neither need mind the other in this tick.
bool is_far_from(const Body& player, const Monster& monster, const Tick& tick) {
  const double closing = tick.settings.monsters.speed + std::abs(player.velocity.x) + std::abs(player.velocity.z);
  const nav::Vec2 apart = glm::abs(nav::flat(player.position - monster.body.position));
  return std::max(apart.x, apart.y) > player.width + kMonsterWidth + closing * (tick.seconds + 0.1);
}

/// The velocity nearest to a monster's own drive that keeps it out of the others, out of the player, and off the walls.
nav::Vec2 give_room(Tick& tick, std::uint32_t index) {
  Monster& monster = tick.state.monsters[index];
  const Body& player = tick.state.player.body;
  const bool is_far = is_far_from(player, monster, tick);
  Hunt& hunt = tick.world.hunt;
  hunt.crowd.find_neighbours(index, hunt.neighbours);
  hunt.demands.clear();
  if (!hunt.neighbours.empty()) nav::demand_room(hunt.crowd, index, hunt.neighbours, tick.seconds, hunt.demands);
  if (hunt.demands.empty() && is_far) return monster.drive;
  nav::Vec2 wanted = monster.drive;
  double speed = tick.settings.monsters.speed;
  if (const auto way = nav::demand_way_for(player, monster.body, tick.seconds);
      way && way->least > -speed && speed > 0) {
    hunt.demands.insert(hunt.demands.begin() + std::ssize(hunt.neighbours), *way);
    if (const double coming = glm::dot(nav::flat(player.velocity), way->normal);
        coming > 0 && way->least > 0) {  // Dodge.
      const nav::Vec2 aside(-way->normal.y, way->normal.x);
      wanted = aside * (glm::dot(nav::flat(monster.body.position - player.position), aside) < 0 ? -coming : coming);
      speed += 1.5 * coming;
    }
  }
  const auto is_met = [&](const nav::HalfPlane& demand) { return glm::dot(wanted, demand.normal) >= demand.least; };
  if (wanted == monster.drive && std::ranges::all_of(hunt.demands, is_met)) return wanted;
  nav::VelocitySolver choice(limits_of(tick, monster, speed));
  for (const nav::HalfPlane& demand : hunt.demands) choice.require(demand);
  return nav::capped(choice.nearest(wanted), speed);
}

/// A falling monster keeps over the floor that it is to land on, and off any wall, whose push could throw it into a
/// pit.
bool can_fly_on(const Tick& tick, const Monster& monster, const nav::Vec2& velocity) {
  const nav::Vec2 move = velocity * tick.seconds;
  return monster.poly != nav::kNone &&
         tick.world.monster_map.polys[monster.poly].area.holds(nav::flat(monster.body.position) + move) &&
         !sweep(tick.world.boxes, box_of(monster.body), nav::at_height(move, 0));
}

/// Eases the drive toward the goal, and returns what is wanted. A straight walk, the usual case, changes nothing.
nav::Vec2 drive_toward(const Tick& tick, Monster& monster, const std::optional<nav::Vec2>& goal) {
  const double top_speed = tick.settings.monsters.speed;
  const double hunting_speed = scaled(monster.stats, tick.settings.monsters).speed;
  const double speed = monster.ai_state == AiState::wandering ? top_speed * kStrollShare : hunting_speed;
  const nav::Vec2 at = nav::flat(monster.body.position);
  const nav::Vec2 wanted = goal ? nav::seek(at, *goal, speed, tick.seconds) : nav::Vec2(0.0);
  monster.drive = nav::eased(monster.drive, wanted, top_speed * tick.seconds / kTurnSeconds);
  // A turn that would swing into a wall, or over an edge, is made sharply instead.
  if (monster.drive != wanted && !limits_of(tick, monster, 2 * top_speed).holds(monster.drive)) monster.drive = wanted;
  if (monster.drive != nav::Vec2(0.0)) monster.drive_yaw = core::yaw_of(monster.drive.x, monster.drive.y);
  return wanted;
}

nav::Vec2 steer(Tick& tick, std::uint32_t index, const std::optional<nav::Vec2>& goal) {
  Monster& monster = tick.state.monsters[index];
  const nav::Vec2 wanted = drive_toward(tick, monster, goal);
  nav::Vec2 velocity = give_room(tick, index);
  if (monster.body.holds[0].leaning || monster.body.holds[1].leaning)
    velocity = nav::shake_off_holds(monster.body, velocity, wanted);
  return monster.body.grounded || can_fly_on(tick, monster, velocity) ? velocity : nav::Vec2(0.0);
}

void turn_to(Monster& monster, double yaw, double seconds) {
  const double most = kTurnDegreesPerSecond * seconds;
  const double angle = core::turn_between(monster.yaw, yaw);
  monster.yaw = std::abs(angle) <= most ? yaw : core::wrapped_yaw(monster.yaw + std::copysign(most, angle));
}

void turn(Monster& monster, double seconds) {
  if (monster.drive == nav::Vec2(0.0)) {
    if (monster.ai_state == AiState::searching)
      monster.yaw = core::wrapped_yaw(monster.yaw + kLookAboutDegreesPerSecond * seconds);
  } else if (monster.yaw != monster.drive_yaw) {
    turn_to(monster, monster.drive_yaw, seconds);
  }
}

void face_player(Monster& monster, const Body& player, double seconds) {
  const Vec3 way = player.position - monster.body.position;
  turn_to(monster, core::yaw_of(way.x, way.z), seconds);
}

/// Adds a move's length to the gait.
void count_steps(const Tick& tick, Monster& monster, double metres, TickReport& report) {
  const auto steps = [&] { return static_cast<std::int64_t>(monster.walked * (1 / kMonsterPace)); };
  const std::int64_t before = steps();
  monster.walked += metres;
  if (steps() > before && glm::distance(monster.body.position, tick.state.player.body.position) < kFootstepRange)
    emit(monster, EventKind::monster_footstep, report);
}

/// The dead only fall.
void move_corpse(Tick& tick, Monster& monster) {
  monster.since_death += tick.seconds;
  if (monster.body.grounded) {
    monster.body.velocity = Vec3(0.0);
  } else {
    move_body(tick.world.boxes, monster.body, {.seconds = tick.seconds}, tick.mover);
  }
}

void move_monster(Tick& tick, std::uint32_t index, TickReport& report) {
  Monster& monster = tick.state.monsters[index];
  if (!monster.alive()) return move_corpse(tick, monster);
  Body& body = monster.body;
  const nav::PolyId patch = nav::poly_under(tick.world.monster_map, body.position, monster.poly);
  monster.poly = patch;
  const bool was_hunting = monster.ai_state == AiState::hunting;
  std::optional<nav::Vec2> goal = think(tick.state, index, tick.world, tick.settings);
  if (!was_hunting && monster.ai_state == AiState::hunting) emit(monster, EventKind::monster_alert, report);
  if (monster.flinch > 0) {
    monster.flinch = std::max(monster.flinch - tick.seconds / kFlinchSeconds, 0.0);
    goal.reset();
  }
  const nav::Vec2 velocity = steer(tick, index, goal);
  const MoveResult result = move_body(tick.world.boxes, body, {nav::at_height(velocity, 0), tick.seconds}, tick.mover);
  tick.state.recoveries += result.recovered ? 1 : 0;
  count_steps(tick, monster, glm::length(nav::flat(body.position - result.path[0])), report);
  tick.world.hunt.crowd.agents[index] = {body.position, nav::flat(body.velocity), monster.to_go};
  const Body& player = tick.state.player.body;
  if (monster.has_shot) {
    face_player(monster, player, tick.seconds);
  } else {
    turn(monster, tick.seconds);
  }
  attack(tick.state, monster, tick.world.boxes, tick.settings, tick.seconds, report);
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

[[gnu::flatten]] void move_monsters(State& state, World& world, const SimSettings& settings, TickReport& report) {
  if (state.monsters.empty()) return;
  Tick tick{state, world, settings, tick_seconds(settings), mover_settings(settings, settings.monsters.speed)};
  tick.mover.acceleration = 0;  // A monster eases its own drive, and must be able to stop short at once.
  nav::update_pursuit(world.hunt.pursuit, world.monster_map, state.player.body.position, tick.seconds,
                      state.player.keys);
  nav::Crowd& crowd = world.hunt.crowd;
  crowd.agents.clear();
  for (const Monster& monster : state.monsters)
    crowd.agents.push_back({monster.body.position, nav::flat(monster.body.velocity), monster.to_go, monster.alive()});
  crowd.index(world.monster_map.shape, settings.monsters.speed * tick.seconds);
  for (std::uint32_t index = 0; index < state.monsters.size(); ++index) move_monster(tick, index, report);
}

}  // namespace wallslide::rules
