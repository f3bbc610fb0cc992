#include "rules/lifts.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "rules/wall_gap.hpp"

namespace wallslide::rules {
namespace {

constexpr double kLongestDelay = 5;   // Seconds beyond its wait for which a lift stays while someone walks on it.
constexpr double kLadderSpeed = 2.5;  // Metres a second, up or down.
constexpr double kLadderReach = 0.2;  // Metres within which a falling body holds on.
constexpr double kContact = 1e-6;     // Metres.

double overlap_volume(const Aabb& a, const Aabb& b) {
  const Vec3 size = glm::max(glm::min(a.max, b.max) - glm::max(a.min, b.min), 0.0);
  return size.x * size.y * size.z;
}

/// Whether a lift that moves from one box to another would press a body against something else.
bool would_crush(const BoxWorld& boxes, BoxId lift, const Aabb& from, const Aabb& to, const Aabb& now) {
  const bool closes_in =
      overlaps(from, now) ? overlap_volume(to, now) > overlap_volume(from, now) : overlaps(merged(from, to), now);
  if (!closes_in) return false;
  const Aabb shoved = merged(now, moved(now, to.min - from.min));
  bool blocked = !contains(grown(boxes.bounds(), Vec3(kTouch)), shoved);
  boxes.for_each_near(shoved, [&](BoxId id, const Aabb& box) { blocked |= id != lift && overlaps(box, shoved); });
  return blocked;
}

/// Moves a body sideways by the least that saves it from a lift. False if there is no room for that.
bool shove_aside(const BoxWorld& boxes, BoxId lift, const Aabb& from, const Aabb& to, Body& body) {
  constexpr double kShoveStep = 0.05;  // Metres.
  constexpr int kMostShoveSteps = 60;
  const Aabb box = box_of(body);
  for (int steps = 1; steps <= kMostShoveSteps; ++steps) {
    for (const Vec3& way : kCompass) {
      const Vec3 shift = way * (steps * kShoveStep);
      if (would_crush(boxes, lift, from, to, moved(box, shift)) || sweep(boxes, box, shift)) continue;
      body.position += shift;
      return true;
    }
  }
  return false;
}

/// For each lift, the living bodies in its shaft or on top of that.
std::vector<std::vector<Body*>> bodies_at_lifts(State& state, const World& world) {
  std::vector<std::vector<Body*>> bodies(state.lifts.size());
  const auto add = [&](Body& body) {
    world.shafts.for_each_near(grown(box_of(body), {0, kContact, 0}),
                               [&](BoxId lift, const Aabb&) { bodies[lift].push_back(&body); });
  };
  add(state.player.body);
  for (Monster& monster : state.monsters) {
    if (monster.alive()) add(monster.body);
  }
  return bodies;
}

/// Counts down the wait of a lift that stands at one end. Returns whether it is time to leave.
bool is_due(LiftState& now, const Aabb& box, std::span<Body* const> bodies, double seconds) {
  now.wait -= seconds;
  const auto walks_on_it = [&](const Body* body) {
    return meets(grown(box, {0, kContact, 0}), box_of(*body)) && glm::length(nav::flat(body->velocity)) > 0.01;
  };
  return now.wait <= 0 && (now.wait <= -kLongestDelay || std::ranges::none_of(bodies, walks_on_it));
}

}  // namespace

void reset_lifts(State& state, const World& world) {
  state.lifts.clear();
  for (const Lift& lift : world.things.lifts) {
    state.lifts.push_back({.wait = lift.wait});
    state.boxes.add(lift.box);
  }
  for (const Aabb& ladder : world.things.ladders) state.boxes.add(ladder);
}

void move_lifts(State& state, const World& world, double seconds, TickReport& report) {
  if (state.lifts.empty()) return;
  const std::vector<std::vector<Body*>> bodies = bodies_at_lifts(state, world);
  for (std::size_t i = 0; i < state.lifts.size(); ++i) {
    const Lift& lift = world.things.lifts[i];
    LiftState& now = state.lifts[i];
    if (!nav::allows(state.switched, lift.awaits) || lift.travel == Vec3(0.0)) continue;
    const Aabb from = lift_box(lift, now.progress);
    if (now.progress == now.bound_for) {
      if (!is_due(now, from, bodies[i], seconds)) continue;
      now.bound_for = 1 - now.bound_for;
      report.events.push_back({EventKind::lift_start, centre(from), 1, i});
    }
    now.wait = lift.wait;
    const double change = lift.speed * seconds / glm::length(lift.travel);
    const double progress = std::clamp(now.progress + (now.bound_for == 1 ? change : -change), 0.0, 1.0);
    const Aabb to = lift_box(lift, progress);
    const auto crushes = [&](Body* body) {
      return would_crush(state.boxes, lift_id(world, i), from, to, box_of(*body)) &&
             (body == &state.player.body || !shove_aside(state.boxes, lift_id(world, i), from, to, *body));
    };
    if (std::ranges::any_of(bodies[i], crushes)) {
      now.bound_for = 1 - now.bound_for;
    } else {
      now.progress = progress;
      state.boxes.set_box(lift_id(world, i), to);
    }
    if (now.progress == now.bound_for) report.events.push_back({EventKind::lift_stop, centre(to), 1, i});
  }
}

std::optional<std::size_t> lift_under(const World& world, std::span<const LiftState> lifts, const Body& body,
                                      double step_height) {
  std::optional<std::size_t> found;
  if (lifts.empty()) return found;
  const Aabb soles = grown(box_at(body.position, body.width, 0), {-kTouch, step_height + kContact, -kTouch});
  world.shafts.for_each_near(soles, [&](BoxId index, const Aabb&) {
    const Aabb box = lift_box(world.things.lifts[index], lifts[index].progress);
    const double reach = lifts[index].progress == lifts[index].bound_for ? step_height + kContact : kContact;
    if (meets(soles, box) && std::abs(body.position.y - box.max.y) <= reach && index < found.value_or(lifts.size()))
      found = index;
  });
  return found;
}

bool use_ladder(const BoxWorld& ladders, Body& body, Move& move, MoverSettings& settings) {
  if (ladders.size() == 0) return false;
  const int axis = std::abs(move.velocity.x) >= std::abs(move.velocity.z) ? 0 : 2;
  Vec3 ahead(0.0);
  ahead[axis] = glm::sign(move.velocity[axis]);
  const Aabb box = box_of(body);
  if (sweep(ladders, box, ahead * (settings.push_factor + kLadderReach))) {  // Its wall must not hold the body off.
    settings.push_factor = 0;
    forget_walls(body);
  }
  if (sweep(ladders, box, ahead * kContact)) {
    settings.gravity = 0;
    body.velocity.y = 0;
    move.velocity.y = kLadderSpeed;
    move.jump_speed = 0;
    return true;
  }
  if (!body.grounded && !is_free(ladders, grown(box, {kLadderReach, 0, kLadderReach})))
    body.velocity.y = std::max(body.velocity.y, -kLadderSpeed);
  return false;
}

}  // namespace wallslide::rules
