// What a monster wants. It wanders until it sees or hears the player, hunts, searches the last known place, gives up.
#include "sim/monster_mind.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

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
constexpr double kStrollMetres = 4;  // The farthest that it wanders into one patch.
constexpr double kArrived = 0.05;    // Metres.

bool senses_player(const State& state, const Monster& monster, const World& world) {
  const Body& player = state.player.body;
  if (glm::distance(player.position, monster.body.position) > kSightRange) return false;
  const Pursuit& pursuit = world.hunt.pursuit;
  if (pursuit.near.is_current(monster.patch)) {
    const double earshot = std::min(glm::length(flat(player.velocity)) * kHearingSeconds, kHearingLimit);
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

void begin_search(Monster& monster, World& world, double speed) {
  const WalkMap& map = world.monster_map;
  FlowField& field = world.hunt.errand_field;
  const auto from = place_near(map, monster.body.position, 1, monster.patch);
  const auto to = place_near(map, monster.last_known, 3);
  if (from && to) {
    field.begin(map, *to);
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

/// To a random place in this patch or the next, never over a drop.
void begin_stroll(Monster& monster, const WalkMap& map, Rng& rng, double speed) {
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
  set_errand(monster, std::move(route), speed / 3, rng.chance(0.4) ? rng.between(0.5, 2) : 0);
}

std::optional<Vec2> run_errand(Monster& monster, const WalkMap& map, Rng& rng, double speed, double seconds) {
  const Vec2 at = flat(monster.body.position);
  if (monster.patience <= 0) monster.errand.clear();
  while (!monster.errand.empty() && glm::distance(at, flat(monster.errand.back())) < kArrived)
    monster.errand.pop_back();
  if (!monster.errand.empty()) return flat(monster.errand.back());
  monster.pause -= seconds;
  if (monster.pause <= 0) begin_stroll(monster, map, rng, speed);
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

}  // namespace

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
    monster.mood = Mood::hunting;
    monster.patience = kMemorySeconds;
    monster.last_known = state.player.body.position;
  }
  if (monster.mood == Mood::hunting && monster.patience <= 0) begin_search(monster, world, settings.monsters.speed);
  if (monster.mood == Mood::hunting) return hunt(monster, world, state.player.body, looks);
  monster.aim.reset();
  monster.to_go = kEndless;
  monster.drop_ahead = false;
  return run_errand(monster, world.monster_map, state.rng, settings.monsters.speed, seconds);
}

}  // namespace wallslide
