#include "rules/solid_monsters.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "nav/steering.hpp"
#include "rules/combat.hpp"

namespace wallslide::rules {
namespace {

constexpr double kClearMetres = 0.6;  // Beyond every monster's radius, the player has to push afresh.

/// What is left of a velocity when it has slid along each of the planes. In a corner between two, that is nothing.
nav::Vec2 slid(nav::Vec2 velocity, const std::vector<nav::HalfPlane>& planes) {
  for (const nav::HalfPlane& plane : planes)
    velocity += plane.normal * std::max(plane.least - glm::dot(velocity, plane.normal), 0.0);
  const auto allows = [&](const nav::HalfPlane& plane) { return plane.holds(velocity + plane.normal * 1e-9); };
  return std::ranges::all_of(planes, allows) ? velocity : nav::Vec2(0.0);
}

}  // namespace

void slide_round_monsters(State& state, const settings::MonsterSettings& settings, Move& move) {
  if (!settings.solid) return;
  Player& player = state.player;
  Body& body = player.body;
  const nav::Vec2 wish = nav::flat(move.velocity);
  const double stride = std::max(glm::length(wish), glm::length(nav::flat(body.velocity))) * move.seconds;
  std::vector<nav::HalfPlane> planes;
  for (const Monster& monster : state.monsters) {
    const Vec3 apart = body.position - monster.body.position;
    const double distance = glm::length(nav::flat(apart));
    const double gap = distance - solid_radius(monster);
    if (!monster.alive() || gap > stride + kClearMetres || distance == 0 || apart.y >= monster.stats.height ||
        -apart.y >= body.height || !can_touch(state.boxes, monster.body, body))
      continue;
    planes.push_back({nav::flat(apart) / distance, -std::max(gap, 0.0) / move.seconds});
  }
  if (planes.empty()) player.shoving = 0;
  if (planes.empty() || !monsters_block(player, settings)) return;
  const nav::Vec2 left = slid(wish, planes);
  if (left != wish) player.shoving += move.seconds;
  move.velocity = nav::at_height(left, move.velocity.y);
  body.velocity = nav::at_height(slid(nav::flat(body.velocity), planes), body.velocity.y);
}

}  // namespace wallslide::rules
