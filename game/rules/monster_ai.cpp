// What a monster wants. It wanders until it sees or hears the player, hunts, searches the last known place, gives up.
#include "rules/monster_ai.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "nav/steering.hpp"
#include "rules/attacks.hpp"
#include "rules/player.hpp"

namespace wallslide::rules {
namespace {

constexpr double kSightRange = 30;       // Metres.
constexpr double kHearingSeconds = 2.5;  // Footsteps carry as far, along the way, as the player walks in this time,
constexpr double kHearingLimit = 16;     // up to this many metres.
constexpr int kLooksPerSecond = 10;
constexpr double kMemorySeconds = 2;  // How long the hunt outlasts the last sign of the player.
constexpr double kLookAboutSeconds = 2;
constexpr std::size_t kSearchPatches = 2048;
constexpr double kStrollMetres = 4;       // The farthest that it wanders into one patch.
constexpr double kArrived = 0.05;         // Metres.
constexpr double kShotEchoSeconds = 0.2;  // Longer than the time between two looks.
constexpr double kThrowerNearest = 4.5;   // Metres from the player between which a thrower stands.
constexpr double kThrowerFarthest = 9;

bool senses_player(const State& state, const Monster& monster, const World& world) {
  const Body& player = state.player.body;
  if (glm::distance(player.position, monster.body.position) > kSightRange) return false;
  const nav::Pursuit& pursuit = world.hunt.pursuit;
  if (pursuit.near.is_current(monster.poly)) {
    const double earshot = state.player.since_fired < kShotEchoSeconds
                               ? kHearingLimit
                               : std::min(glm::length(nav::flat(player.velocity)) * kHearingSeconds, kHearingLimit);
    if (pursuit.near.aim(world.monster_map, monster.poly, nav::flat(monster.body.position)).distance < earshot)
      return true;
  }
  return in_sight(world.boxes, monster.body, player);
}

/// It gives an path up if that takes twice as long as it should.
void set_path(Monster& monster, nav::Route route, double speed, double pause) {
  monster.timer = 2 + 2 * nav::length_of(route) / std::max(speed, 0.1);
  monster.pause = pause;
  monster.path = std::move(route);
  std::ranges::reverse(monster.path);
}

void begin_search(Monster& monster, World& world, KeyRing keys, double speed) {
  const nav::NavMesh& map = world.monster_map;
  nav::FlowField& field = world.hunt.path_field;
  const auto from = nav::place_near(map, monster.body.position, 1, monster.poly);
  const auto to = nav::place_near(map, monster.last_known, 3);
  if (from && to) {
    field.begin(map, *to, keys);
    for (std::size_t i = 0; i < kSearchPatches && !field.is_current(from->poly); ++i) field.spread(map, 1);
  }
  const bool has_way = from && to && field.is_current(from->poly);
  monster.ai_state = AiState::searching;
  set_path(monster, has_way ? nav::walking_route(map, field, *from, nav::kCornerClearance) : nav::Route{}, speed,
           kLookAboutSeconds);
}

Vec3 stroll_point(core::Rng& rng, const nav::NavPoly& patch, const nav::Vec2& near) {
  const nav::Vec2 inset = glm::min(patch.area.size() * 0.5, nav::kCornerClearance);
  const nav::Vec2 wish =
      near + nav::Vec2{rng.between(-kStrollMetres, kStrollMetres), rng.between(-kStrollMetres, kStrollMetres)};
  return nav::at_height(glm::min(glm::max(wish, patch.area.min + inset), patch.area.max - inset), patch.height);
}

bool meets_a_door(const World& world, const nav::Route& route) {
  for (std::size_t i = 1; i < route.size() && !world.things.doors.empty(); ++i) {
    if (sweep(world.doorways, box_at(route[i - 1], kMonsterWidth, kMonsterHeight), route[i] - route[i - 1])) {
      // One that starts in a doorway may leave it.
      return is_free(world.doorways, box_at(route[0], kMonsterWidth, kMonsterHeight));
    }
  }
  return false;
}

/// To a random place in this patch or the next, never over a drop or through a doorway.
void begin_stroll(Monster& monster, const World& world, core::Rng& rng, double speed) {
  const nav::NavMesh& map = world.monster_map;
  monster.ai_state = AiState::wandering;
  nav::Route route{monster.body.position};
  if (monster.poly != nav::kNone) {
    const auto links = map.links_from(monster.poly);
    const std::size_t pick = rng.next() % (links.size() + 1);
    nav::PolyId patch = monster.poly;
    if (pick < links.size() && !links[pick].drop) {
      const nav::Portal link = links[pick].narrowed(nav::kCornerClearance);
      route.push_back(
          nav::at_height(link.point(std::clamp(link.along(nav::flat(route[0])), link.low, link.high)), route[0].y));
      patch = link.to;
    }
    route.push_back(stroll_point(rng, map.polys[patch], nav::flat(route.back())));
  }
  if (meets_a_door(world, route)) route.resize(1);
  set_path(monster, std::move(route), speed / 3, rng.chance(0.4) ? rng.between(0.5, 2) : 0);
}

std::optional<nav::Vec2> follow_path(Monster& monster, const World& world, core::Rng& rng, double speed,
                                     double seconds) {
  const nav::Vec2 at = nav::flat(monster.body.position);
  if (monster.timer <= 0) monster.path.clear();
  while (!monster.path.empty() && glm::distance(at, nav::flat(monster.path.back())) < kArrived) monster.path.pop_back();
  if (!monster.path.empty()) return nav::flat(monster.path.back());
  monster.pause -= seconds;
  if (monster.pause <= 0) begin_stroll(monster, world, rng, speed);
  return std::nullopt;
}

/// Where no way is known, as to a player on a ledge, it comes as near as a straight line takes it.
nav::Vec2 hunt(Monster& monster, const World& world, const Body& player) {
  const nav::Vec2 at = nav::flat(monster.body.position);
  const std::optional<nav::Aim> aim = nav::pursuit_aim(world.hunt.pursuit, world.monster_map, monster.poly, at);
  monster.to_go = aim ? aim->distance : glm::distance(at, nav::flat(player.position));
  monster.drop_ahead = aim && aim->link != nullptr && aim->link->drop;
  return aim ? aim->point : nav::flat(player.position);
}

/// A step straight away from the player, as far as walls and edges allow.
std::optional<nav::Vec2> back_away(const Monster& monster, const nav::NavMesh& map, const nav::Vec2& apart) {
  constexpr double kShortestStep = 0.3;  // Metres. With less room it is cornered, and stands.
  const nav::Vec2 at = nav::flat(monster.body.position);
  const nav::Vec2 away = apart == nav::Vec2(0.0) ? nav::Vec2(1, 0) : glm::normalize(apart);
  const nav::Vec2 step = nav::floor_limits(map, monster.poly, at, 1, 1, false).nearest(away);
  if (glm::length(step) < kShortestStep) return std::nullopt;
  const double highest = monster.body.position.y + map.shape.step_height;
  const nav::PolyId floor = nav::poly_under(map, nav::at_height(at + step * kShortestStep, highest));
  if (floor == nav::kNone || map.polys[floor].height < highest - 2 * map.shape.step_height) return std::nullopt;
  return at + step;
}

/// A thrower hunts only until it has a clear shot from near enough.
std::optional<nav::Vec2> keep_distance(Monster& monster, const World& world, const Body& player, bool looks) {
  if (looks) monster.has_shot = can_hit(world.boxes, monster.body, player, monster.stats.range);
  const nav::Vec2 apart = nav::flat(monster.body.position - player.position);
  const bool is_in_place = monster.has_shot && glm::length(apart) <= kThrowerFarthest;
  if (!is_in_place && monster.wind_up == 0) return hunt(monster, world, player);
  monster.to_go = nav::kInfinity;  // So it makes way for chargers.
  monster.drop_ahead = false;
  if (monster.wind_up > 0 || glm::length(apart) >= kThrowerNearest) return std::nullopt;
  return back_away(monster, world.monster_map, apart);
}

}  // namespace

void rouse(Monster& monster, const Vec3& place) {
  monster.ai_state = AiState::hunting;
  monster.timer = kMemorySeconds;
  monster.last_known = place;
}

bool in_sight(const BoxWorld& boxes, const Body& a, const Body& b) {
  const Vec3 from = a.position + Vec3(0, 0.9 * a.height, 0);
  return !cast_ray(boxes, from, b.position + Vec3(0, 0.9 * b.height, 0) - from);
}

std::optional<nav::Vec2> think(State& state, std::size_t index, World& world, const SimSettings& settings) {
  Monster& monster = state.monsters[index];
  const double seconds = tick_seconds(settings);
  monster.timer -= seconds;
  // Monsters take turns, to spread the cost.
  const bool looks = static_cast<std::uint32_t>(static_cast<std::size_t>(state.tick) + index) %
                         static_cast<std::uint32_t>(settings.simulation.tick_rate / kLooksPerSecond) ==
                     0;
  if (settings.monsters.awareness == settings::Awareness::always || (looks && senses_player(state, monster, world))) {
    rouse(monster, state.player.body.position);
  }
  if (monster.ai_state == AiState::hunting && monster.timer <= 0)
    begin_search(monster, world, state.player.keys, settings.monsters.speed);
  if (monster.ai_state == AiState::hunting) {
    return monster.stats.tactic == Tactic::ranged ? keep_distance(monster, world, state.player.body, looks)
                                                  : hunt(monster, world, state.player.body);
  }
  monster.has_shot = false;
  monster.to_go = nav::kInfinity;
  monster.drop_ahead = false;
  return follow_path(monster, world, state.rng, settings.monsters.speed, seconds);
}

}  // namespace wallslide::rules
