// What a monster wants. It wanders until it sees or hears the player, hunts, searches the last known place, gives up.
#include <algorithm>
#include <glm/geometric.hpp>

#include "rules/combat.hpp"
#include "rules/monsters.hpp"

namespace wallslide::rules {
namespace {

constexpr double kSightRange = 30;       // Metres.
constexpr double kHearingSeconds = 2.5;  // Footsteps carry as far, along the way, as the player walks in this time,
constexpr double kHearingLimit = 16;     // up to this many metres.
constexpr int kLooksPerSecond = 10;
constexpr double kMemorySeconds = 2;  // How long the hunt outlasts the last sign of the player.
constexpr double kLookAboutSeconds = 2;
constexpr std::size_t kSearchPolys = 2048;
constexpr double kStrollMetres = 4;       // The farthest that it wanders into one polygon.
constexpr double kWaypointRadius = 0.05;  // Metres.
constexpr double kShotEchoSeconds = 0.2;  // Longer than the time between two looks.
constexpr double kNoPathMetres = 1e9;     // So that a monster with no path makes way for any that has one.
constexpr double kThrowerNearest = 4.5;   // Metres from the player between which a thrower stands.
constexpr double kThrowerFarthest = 9;

nav::Waypoint straight_to(const Vec3& point) { return {{.feet = point}}; }

/// Where a monster is, for a search of the mesh. One that rides a lift counts as being at its stop.
nav::Place place_of(const MonsterTick& tick, const Monster& monster) {
  const nav::NavMesh& mesh = tick.mesh();
  return {monster.poly, nav::at_height(mesh.is_floor(monster.poly) ? nav::flat(monster.body.position)
                                                                   : mesh.polys[monster.poly].rect.min,
                                       mesh.polys[monster.poly].height)};
}

/// Monsters take turns to look, which spreads the cost.
bool looks(const MonsterTick& tick, std::size_t index) {
  return (static_cast<std::size_t>(tick.state.tick) + index) % (tick.settings.simulation.tick_rate / kLooksPerSecond) ==
         0;
}

bool senses_player(const MonsterTick& tick, const Monster& monster) {
  const Player& player = tick.state.player;
  if (glm::distance(player.body.position, monster.body.position) > kSightRange) return false;
  if (const nav::FlowField& near = tick.caches.pursuit.near; near.covers(monster.poly)) {
    const double footsteps = std::min(glm::length(nav::flat(player.body.velocity)) * kHearingSeconds, kHearingLimit);
    const double earshot = player.since_fired < kShotEchoSeconds ? kHearingLimit : footsteps;
    if (near.next_waypoint(tick.mesh(), place_of(tick, monster), 0).to_go < earshot) return true;
  }
  return in_sight(tick.state.boxes, monster.body, player.body);
}

/// It gives a path up if that takes twice as long as it should.
void set_path(const MonsterTick& tick, Monster& monster, AiState ai_state, nav::Path path, double pause) {
  monster.ai_state = ai_state;
  monster.timer = 2 + 2 * nav::length_of(tick.mesh(), path) / std::max(speed_of(monster, tick.settings.monsters), 0.1);
  monster.pause = pause;
  monster.path = std::move(path);
  std::ranges::reverse(monster.path);
}

/// To where the player was last known to be, or as far as the first lift, ladder or teleporter on the way there.
void begin_search(const MonsterTick& tick, Monster& monster) {
  nav::Path path;
  const auto to = nav::place_near(tick.mesh(), monster.last_known, 3, nav::kNone, ~kOffLimits);
  if (to && tick.caches.search.search_until(tick.mesh(), {*to, tick.flags, kSearchPolys}, monster.poly))
    path = tick.caches.search.path_from(tick.mesh(), place_of(tick, monster), nav::kCornerClearance);
  path.erase(std::ranges::find(path, nav::Crossing::link, &nav::Waypoint::by), path.end());
  set_path(tick, monster, AiState::searching, std::move(path), kLookAboutSeconds);
}

/// One that starts in a doorway may leave it.
bool enters_a_doorway(const MonsterTick& tick, const nav::Path& path) {
  const auto box_of_leg = [&](std::size_t i) { return tick.mesh().shape.box(path[i].place.feet); };
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (sweep(tick.world.doorways, box_of_leg(i - 1), path[i].place.feet - path[i - 1].place.feet))
      return is_free(tick.world.doorways, box_of_leg(0));
  }
  return false;
}

/// To a random place in this polygon or the next, never over a drop or through a doorway.
void begin_stroll(const MonsterTick& tick, Monster& monster) {
  const nav::NavMesh& mesh = tick.mesh();
  core::Rng& rng = tick.state.rng;
  nav::Path path;
  if (mesh.is_floor(monster.poly)) {
    path.push_back({monster.place()});
    const auto portals = mesh.portals_from(monster.poly);
    if (const std::size_t pick = rng.next() % (portals.size() + 1); pick < portals.size()) {
      const nav::Portal portal = mesh.portal(portals[static_cast<std::ptrdiff_t>(pick)]);
      if (portal.crossing == nav::Crossing::walk && nav::allows(tick.flags, mesh.needs(portal)))
        path.push_back({mesh.place_on(portal.to, portal.middle())});
    }
    const nav::Place from = path.back().place;
    const nav::Rect& rect = mesh.polys[from.poly].rect;
    const nav::Vec2 inset = glm::min(rect.size() * 0.5, nav::kCornerClearance);
    const nav::Vec2 way{rng.between(-kStrollMetres, kStrollMetres), rng.between(-kStrollMetres, kStrollMetres)};
    path.push_back(
        {mesh.place_on(from.poly, glm::min(glm::max(nav::flat(from.feet) + way, rect.min + inset), rect.max - inset))});
  }
  if (enters_a_doorway(tick, path)) path.clear();
  set_path(tick, monster, AiState::wandering, std::move(path), rng.chance(0.4) ? rng.between(0.5, 2) : 0);
}

nav::Waypoint follow_path(const MonsterTick& tick, Monster& monster) {
  const auto is_reached = [&](const nav::Waypoint& waypoint) {
    if (waypoint.by == nav::Crossing::drop) return monster.poly == waypoint.place.poly;
    return glm::distance(nav::flat(monster.body.position), nav::flat(waypoint.place.feet)) < kWaypointRadius;
  };
  if (monster.timer <= 0) monster.path.clear();
  while (!monster.path.empty() && is_reached(monster.path.back())) monster.path.pop_back();
  if (!monster.path.empty()) return monster.path.back();
  monster.pause -= tick.seconds;
  if (monster.pause <= 0) begin_stroll(tick, monster);
  return straight_to(monster.body.position);
}

/// Where no path is known, as to a player on a ledge, it comes as near as a straight line takes it.
nav::Waypoint hunt(const MonsterTick& tick, Monster& monster) {
  const Vec3& player = tick.state.player.body.position;
  const nav::FlowField* const field = tick.caches.pursuit.covering(monster.poly);
  if (field == nullptr || monster.poly == tick.state.pursuit.target.poly) {
    monster.to_go =
        glm::distance(nav::flat(monster.body.position), nav::flat(player)) + (field == nullptr ? kNoPathMetres : 0);
    return straight_to(player);
  }
  const nav::Waypoint waypoint = field->next_waypoint(tick.mesh(), place_of(tick, monster), nav::kCornerClearance);
  monster.to_go = waypoint.to_go;
  return waypoint;
}

/// A step straight away from the player, as far as walls and edges allow.
nav::Waypoint back_away(const MonsterTick& tick, const Monster& monster, const nav::Vec2& apart) {
  constexpr double kShortestStep = 0.3;  // Metres. With less room it is cornered, and stands.
  const nav::Vec2 away = apart == nav::Vec2(0.0) ? nav::Vec2(1, 0) : glm::normalize(apart);
  const nav::Vec2 step = nav::floor_limits(tick.mesh(), monster.place(), tick.flags, 1, 1).nearest(away);
  if (glm::length(step) < kShortestStep) return straight_to(monster.body.position);
  return straight_to(monster.body.position + nav::at_height(step, 0));
}

/// A thrower hunts only until it has a clear shot from near enough.
nav::Waypoint keep_distance(const MonsterTick& tick, Monster& monster, bool is_looking) {
  const Body& player = tick.state.player.body;
  if (is_looking) monster.has_shot = can_hit(tick.state.boxes, monster.body, player, monster.stats.range);
  const nav::Vec2 apart = nav::flat(monster.body.position - player.position);
  const bool is_in_place = monster.has_shot && glm::length(apart) <= kThrowerFarthest;
  if (!is_in_place && monster.wind_up == 0) return hunt(tick, monster);
  if (monster.wind_up > 0 || glm::length(apart) >= kThrowerNearest) return straight_to(monster.body.position);
  return back_away(tick, monster, apart);
}

}  // namespace

void rouse(Monster& monster, const Vec3& place) {
  if (!monster.is_foe()) return;
  monster.ai_state = AiState::hunting;
  monster.timer = kMemorySeconds;
  monster.last_known = place;
}

nav::Waypoint think(const MonsterTick& tick, std::size_t index) {
  Monster& monster = tick.state.monsters[index];
  monster.poly = locate(tick.world.monster_navigation, tick.world, tick.state, monster.body, monster.poly);
  monster.timer -= tick.seconds;
  monster.to_go = nav::kInfinity;  // Unless it hunts, it makes way for all that do.
  if (!monster.is_foe()) return straight_to(monster.body.position);
  if (tick.settings.monsters.awareness == settings::Awareness::always ||
      (looks(tick, index) && senses_player(tick, monster))) {
    if (monster.ai_state != AiState::hunting) emit(monster, EventKind::monster_alert, tick.report);
    rouse(monster, tick.state.player.body.position);
  }
  if (monster.ai_state == AiState::hunting && monster.timer <= 0) begin_search(tick, monster);
  if (monster.ai_state != AiState::hunting) {
    monster.has_shot = false;
    return follow_path(tick, monster);
  }
  if (monster.stats.tactic == Tactic::ranged) return keep_distance(tick, monster, looks(tick, index));
  return is_rooted(monster) ? straight_to(monster.body.position) : hunt(tick, monster);
}

}  // namespace wallslide::rules
