#include "rules/doors.hpp"

#include <algorithm>
#include <utility>

namespace wallslide::rules {
namespace {

constexpr double kCallMetres = 1.5;  // From the body's box. At a walk, the door is open by the time it is reached.
constexpr double kOpeningSeconds = 0.35;
constexpr double kClosingSeconds = 0.6;
constexpr double kWaitSeconds = 2;  // For which a door stays open once nobody is at it.

/// Whether a body is near a door, and not merely beyond a wall or a floor from it.
bool is_at(const BoxWorld& walls, const Aabb& body, const Aabb& door) {
  if (meets(grown(body, Vec3(kDoorstep)), door)) return true;
  const Vec3 inset = glm::min((door.max - door.min) * 0.5, kDoorstep);  // A ray to its very edge would graze the wall.
  const Vec3 from = centre(body);
  return !cast_ray(walls, from, glm::min(glm::max(from, door.min + inset), door.max - inset) - from);
}

/// Calls `visit(index)` for each door that a body is at.
template <class Visit>
void for_each_door_at(const World& world, const Body& body, double metres, Visit visit) {
  const Aabb box = box_of(body);
  world.doorways.for_each_near(grown(box, {metres, kDoorstep, metres}), [&](BoxId index, const Aabb& door) {
    if (is_at(world.walls(), box, door)) visit(index);
  });
}

/// A wandering monster opens no door, so that it stays in the room that it was put in. But none closes on it.
void call_doors(State& state, const World& world, std::vector<BoxId>& refusing) {
  for_each_door_at(world, state.player.body, kCallMetres, [&](BoxId index) {
    if (state.doors[index].locked) return refusing.push_back(index);
    state.doors[index].open_for = kWaitSeconds;
  });
  for (const Monster& monster : state.monsters) {
    if (!monster.alive()) continue;
    const bool opens = monster.ai_state != AiState::wandering;
    for_each_door_at(world, monster.body, opens ? kCallMetres : kDoorstep, [&](BoxId index) {
      DoorState& door = state.doors[index];
      if (!door.locked && (opens || door.openness > 0)) door.open_for = kWaitSeconds;
    });
  }
}

void place_door(const World& world, BoxWorld& boxes, std::size_t index, double openness) {
  const BoxId id = door_id(world.level, index);
  const Aabb box = door_box(world.things.doors[index], openness);
  if (boxes.box(id) != box) boxes.set_box(id, box);
  if (boxes.enabled(id) != (openness < 1)) boxes.set_enabled(id, openness < 1);  // Even a flat box would block.
}

bool is_locked(const Door& door, const Player& player) { return (door.needs & ~player.keys) != 0; }

}  // namespace

void reset_doors(State& state, const World& world, BoxWorld& boxes) {
  state.doors.clear();
  for (const Door& door : world.things.doors) state.doors.push_back({.locked = is_locked(door, state.player)});
  const auto open_round = [&](const Body& body) {
    for_each_door_at(world, body, 0, [&](BoxId index) {
      if (!state.doors[index].locked) state.doors[index] = {.openness = 1, .open_for = kWaitSeconds};
    });
  };
  open_round(state.player.body);
  for (const Monster& monster : state.monsters) open_round(monster.body);
  for (std::size_t i = 0; i < state.doors.size(); ++i) place_door(world, boxes, i, state.doors[i].openness);
}

void move_doors(State& state, const World& world, BoxWorld& boxes, double seconds, TickReport& report) {
  if (state.doors.empty()) return;
  const auto tell = [&](EventKind kind, const Door& door) {
    report.events.push_back(
        {.kind = kind, .position = centre(door.box), .subject = world.definitions->key_of(door.needs)});
  };
  for (std::size_t i = 0; i < state.doors.size(); ++i) {
    state.doors[i].locked = is_locked(world.things.doors[i], state.player);
    state.doors[i].open_for = std::max(state.doors[i].open_for - seconds, 0.0);
  }
  std::vector<BoxId> refusing;
  call_doors(state, world, refusing);
  for (std::size_t i = 0; i < state.doors.size(); ++i) {
    DoorState& now = state.doors[i];
    const Door& door = world.things.doors[i];
    const bool refuses = std::ranges::count(refusing, i) > 0;
    if (!std::exchange(now.refusing, refuses) && refuses) tell(EventKind::door_locked, door);
    const double change = now.open_for > 0 ? seconds / kOpeningSeconds : -seconds / kClosingSeconds;
    const double before = std::exchange(now.openness, std::clamp(now.openness + change, 0.0, 1.0));
    if (now.openness == before) continue;
    if (before == 0) tell(EventKind::door_opening, door);
    if (before == 1) tell(EventKind::door_closing, door);
    place_door(world, boxes, i, now.openness);
  }
}

}  // namespace wallslide::rules
