// What a monster wants. It wanders until it sees or hears the player, hunts, searches the last known place, gives up.
#include "sim/monster_mind.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "nav/steering.hpp"
#include "sim/attacks.hpp"
#include "sim/player.hpp"

namespace wallslide {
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
  const Pursuit& pursuit = world.hunt.pursuit;
  if (pursuit.near.is_current(monster.patch)) {
    const double earshot = state.player.since_fired < kShotEchoSeconds
                               ? kHearingLimit
                               : std::min(glm::length(flat(player.velocity)) * kHearingSeconds, kHearingLimit);
    if (pursuit.near.aim(world.monster_map, monster.patch, flat(monster.body.position)).distance < earshot) return true;
  }
  return in_sight(world.boxes, monster.body, player);
}

/// It gives an errand up if that takes twice as long as it should.
void set_errand(Monster& monster, Route route, double speed, double pause) {
  monster.patience = 2 + 2 * length_of(route) / std::max(speed, 0.1);
  monster.pause = pause;
  monster.errand = std::move(route);
  std::ranges::reverse(monster.errand);
}

void begin_search(Monster& monster, World& world, KeyRing keys, double speed) {
  const WalkMap& map = world.monster_map;
  FlowField& field = world.hunt.errand_field;
  const auto from = place_near(map, monster.body.position, 1, monster.patch);
  const auto to = place_near(map, monster.last_known, 3);
  if (from && to) {
    field.begin(map, *to, keys);
    for (std::size_t i = 0; i < kSearchPatches && !field.is_current(from->patch); ++i) field.spread(map, 1);
  }
  const bool has_way = from && to && field.is_current(from->patch);
  monster.mood = Mood::searching;
  set_errand(monster, has_way ? walking_route(map, field, *from, kCornerClearance) : Route{}, speed, kLookAboutSeconds);
}

Vec3 stroll_point(Rng& rng, const Patch& patch, const Vec2& near) {
  const Vec2 inset = glm::min(patch.area.size() * 0.5, kCornerClearance);
  const Vec2 wish = near + Vec2{rng.between(-kStrollMetres, kStrollMetres), rng.between(-kStrollMetres, kStrollMetres)};
  return at_height(glm::min(glm::max(wish, patch.area.min + inset), patch.area.max - inset), patch.height);
}

bool meets_a_door(const World& world, const Route& route) {
  for (std::size_t i = 1; i < route.size() && !world.level.doors.empty(); ++i) {
    if (sweep(world.doorways, box_at(route[i - 1], kMonsterWidth, kMonsterHeight), route[i] - route[i - 1])) {
      // One that starts in a doorway may leave it.
      return is_free(world.doorways, box_at(route[0], kMonsterWidth, kMonsterHeight));
    }
  }
  return false;
}

/// To a random place in this patch or the next, never over a drop or through a doorway.
void begin_stroll(Monster& monster, const World& world, Rng& rng, double speed) {
  const WalkMap& map = world.monster_map;
  monster.mood = Mood::wandering;
  Route route{monster.body.position};
  if (monster.patch != kNoPatch) {
    const auto links = map.links_from(monster.patch);
    const std::size_t pick = rng.next() % (links.size() + 1);
    PatchId patch = monster.patch;
    if (pick < links.size() && !links[pick].drop) {
      const Link link = links[pick].narrowed(kCornerClearance);
      route.push_back(at_height(link.point(std::clamp(link.along(flat(route[0])), link.low, link.high)), route[0].y));
      patch = link.to;
    }
    route.push_back(stroll_point(rng, map.patches[patch], flat(route.back())));
  }
  if (meets_a_door(world, route)) route.resize(1);
  set_errand(monster, std::move(route), speed / 3, rng.chance(0.4) ? rng.between(0.5, 2) : 0);
}

std::optional<Vec2> run_errand(Monster& monster, const World& world, Rng& rng, double speed, double seconds) {
  const Vec2 at = flat(monster.body.position);
  if (monster.patience <= 0) monster.errand.clear();
  while (!monster.errand.empty() && glm::distance(at, flat(monster.errand.back())) < kArrived)
    monster.errand.pop_back();
  if (!monster.errand.empty()) return flat(monster.errand.back());
  monster.pause -= seconds;
  if (monster.pause <= 0) begin_stroll(monster, world, rng, speed);
  return std::nullopt;
}

/// Where no way is known, as to a player on a ledge, it comes as near as a straight line takes it.
Vec2 hunt(Monster& monster, const World& world, const Body& player, bool looks) {
  const Vec2 at = flat(monster.body.position);
  if (monster.aim && !looks) return *monster.aim;
  const std::optional<Aim> aim = pursuit_aim(world.hunt.pursuit, world.monster_map, monster.patch, at);
  monster.to_go = aim ? aim->distance : glm::distance(at, flat(player.position));
  monster.drop_ahead = aim && aim->link != nullptr && aim->link->drop;
  monster.aim = aim && aim->link != nullptr ? std::optional(aim->point) : std::nullopt;
  return aim ? aim->point : flat(player.position);
}

/// A step straight away from the player, as far as walls and edges allow.
std::optional<Vec2> back_away(const Monster& monster, const WalkMap& map, const Vec2& apart) {
  constexpr double kShortestStep = 0.3;  // Metres. With less room it is cornered, and stands.
  const Vec2 at = flat(monster.body.position);
  const Vec2 away = apart == Vec2(0.0) ? Vec2(1, 0) : glm::normalize(apart);
  const Vec2 step = floor_limits(map, monster.patch, at, 1, 1, false).nearest(away);
  if (glm::length(step) < kShortestStep) return std::nullopt;
  const double highest = monster.body.position.y + map.shape.step_height;
  const PatchId floor = patch_under(map, at_height(at + step * kShortestStep, highest));
  if (floor == kNoPatch || map.patches[floor].height < highest - 2 * map.shape.step_height) return std::nullopt;
  return at + step;
}

/// A thrower hunts only until it has a clear shot from near enough.
std::optional<Vec2> keep_distance(Monster& monster, const World& world, const Body& player, bool looks) {
  if (looks) monster.has_shot = can_hit(world.boxes, monster.body, player);
  const Vec2 apart = flat(monster.body.position - player.position);
  const bool is_in_place = monster.has_shot && glm::length(apart) <= kThrowerFarthest;
  if (!is_in_place && monster.wind_up == 0) return hunt(monster, world, player, looks);
  monster.aim.reset();
  monster.to_go = kEndless;  // So it makes way for chargers.
  monster.drop_ahead = false;
  if (monster.wind_up > 0 || glm::length(apart) >= kThrowerNearest) return std::nullopt;
  return back_away(monster, world.monster_map, apart);
}

}  // namespace

void rouse(Monster& monster, const Vec3& place) {
  monster.mood = Mood::hunting;
  monster.patience = kMemorySeconds;
  monster.last_known = place;
}

bool in_sight(const BoxWorld& boxes, const Body& a, const Body& b) {
  const Vec3 from = a.position + Vec3(0, 0.9 * a.height, 0);
  return !cast_ray(boxes, from, b.position + Vec3(0, 0.9 * b.height, 0) - from);
}

std::optional<Vec2> think(State& state, std::size_t index, World& world, const SimSettings& settings) {
  Monster& monster = state.monsters[index];
  const double seconds = tick_seconds(settings);
  monster.patience -= seconds;
  // Monsters take turns, to spread the cost.
  const bool looks = static_cast<std::uint32_t>(static_cast<std::size_t>(state.tick) + index) %
                         static_cast<std::uint32_t>(settings.simulation.tick_rate / kLooksPerSecond) ==
                     0;
  if (settings.monsters.awareness == Awareness::always || (looks && senses_player(state, monster, world))) {
    rouse(monster, state.player.body.position);
  }
  if (monster.mood == Mood::hunting && monster.patience <= 0)
    begin_search(monster, world, state.player.keys, settings.monsters.speed);
  if (monster.mood == Mood::hunting) {
    return throws(monster.kind) ? keep_distance(monster, world, state.player.body, looks)
                                : hunt(monster, world, state.player.body, looks);
  }
  monster.has_shot = false;
  monster.aim.reset();
  monster.to_go = kEndless;
  monster.drop_ahead = false;
  return run_errand(monster, world, state.rng, settings.monsters.speed, seconds);
}

}  // namespace wallslide
