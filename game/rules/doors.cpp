#include "rules/doors.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <utility>

#include "core/angles.hpp"
#include "rules/combat.hpp"
#include "rules/player.hpp"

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
    if (is_at(world.walls, box, door)) visit(index);
  });
}

/// Whether a body that is near a door opens it. A secret one must be pushed, from up to `reach` metres, or stood on.
bool calls(const Body& body, const Vec3& wish, double reach, const Door& door, const DoorState& now) {
  const Aabb box = box_of(body);
  if (door.kind == DoorKind::plain || (now.openness > 0 && meets(grown(box, Vec3(kDoorstep)), door.box))) return true;
  const Aabb inside = grown(box, Vec3(-kTouch / 2));
  return (wish != Vec3(0.0) && share_until(inside, glm::normalize(wish) * reach, door.box) <= 1) ||
         meets(moved(inside, {0, -0.01, 0}), door.box);
}

/// A wandering monster opens no door, so that it stays in the room that it was put in. But none closes on it.
void call_doors(State& state, const World& world, const SimSettings& settings, std::vector<BoxId>& refusing,
                TickReport& report) {
  const Player& player = state.player;
  const double reach = kDoorstep + settings.collision.push_factor;  // A wall holds the player that far off.
  for_each_door_at(world, player.body, std::max(kCallMetres, reach), [&](BoxId index) {
    DoorState& door = state.doors[index];
    if (!calls(player.body, player.wish, reach, world.things.doors[index], door)) return;
    if (door.locked) return refusing.push_back(index);
    door.open_for = kWaitSeconds;
    if (world.things.doors[index].kind == DoorKind::secret && !std::exchange(door.found, true))
      report.events.push_back({EventKind::secret_found, player.body.position, 1, index});
  });
  for (const Monster& monster : state.monsters) {
    if (!monster.alive()) continue;
    const bool opens = monster.ai_state != AiState::wandering;
    for_each_door_at(world, monster.body, opens ? kCallMetres : kDoorstep, [&](BoxId index) {
      DoorState& door = state.doors[index];
      const core::Heading ahead = core::heading_of(monster.yaw);
      if (!door.locked && (opens || door.openness > 0) &&
          calls(monster.body, {ahead.x, 0, ahead.z}, kDoorstep, world.things.doors[index], door))
        door.open_for = kWaitSeconds;
    });
  }
}

void place_door(State& state, const World& world, std::size_t index) {
  const BoxId id = door_id(world.level, index);
  const double openness = state.doors[index].openness;
  state.boxes.set_enabled(id, false);  // So that it does not drag along a body that stands on it.
  state.boxes.set_box(id, door_box(world.things.doors[index], openness));
  state.boxes.set_enabled(id, openness < 1);  // Even a flat box would block.
}

}  // namespace

void reset_doors(State& state, const World& world) {
  state.boxes = world.walls;
  state.doors.clear();
  for (const Door& door : world.things.doors) {
    state.doors.push_back({.locked = !nav::allows(flags_of(state), door.flags())});
    state.boxes.add(door.box);
  }
  const auto open_round = [&](const Body& body) {
    for_each_door_at(world, body, 0, [&](BoxId index) {
      const Door& door = world.things.doors[index];
      if (state.doors[index].locked || (door.kind == DoorKind::secret && !overlaps(door.box, box_of(body)))) return;
      state.doors[index] = {.openness = 1, .open_for = kWaitSeconds};
      place_door(state, world, index);
    });
  };
  open_round(state.player.body);
  for (const Monster& monster : state.monsters) open_round(monster.body);
}

void move_doors(State& state, const World& world, const SimSettings& settings, TickReport& report) {
  if (state.doors.empty()) return;
  const double seconds = tick_seconds(settings);
  for (std::size_t i = 0; i < state.doors.size(); ++i) {
    DoorState& now = state.doors[i];
    const Door& door = world.things.doors[i];
    now.locked = !nav::allows(flags_of(state), door.flags());
    const bool is_open_for_good = door.awaits != 0 && door.needs == 0 && !now.locked;
    now.open_for = is_open_for_good ? kWaitSeconds : std::max(now.open_for - seconds, 0.0);
  }
  std::vector<BoxId> refusing;
  call_doors(state, world, settings, refusing, report);
  for (std::size_t i = 0; i < state.doors.size(); ++i) {
    DoorState& now = state.doors[i];
    const Door& door = world.things.doors[i];
    const auto emit_at_door = [&](EventKind kind) {
      const std::size_t subject = kind == EventKind::door_waiting ? i : world.definitions->key_of(door.needs);
      report.events.push_back({.kind = kind, .position = centre(door.box), .subject = subject});
    };
    const bool refuses = std::ranges::count(refusing, i) > 0;
    if (!std::exchange(now.refusing, refuses) && refuses)
      emit_at_door(nav::allows(state.player.keys, door.needs) ? EventKind::door_waiting : EventKind::door_locked);
    const double change = now.open_for > 0 ? seconds / kOpeningSeconds : -seconds / kClosingSeconds;
    const double before = std::exchange(now.openness, std::clamp(now.openness + change, 0.0, 1.0));
    if (now.openness == before) continue;
    if (before == 0) emit_at_door(EventKind::door_opening);
    if (before == 1) emit_at_door(EventKind::door_closing);
    place_door(state, world, i);
  }
}

}  // namespace wallslide::rules
