#include "rules/exit.hpp"

#include <glm/geometric.hpp>

#include "nav/regions.hpp"

namespace wallslide::rules {
namespace {

/// The point of a leg that is nearest to `target`, as seen from above.
Vec3 nearest_on_leg(const Vec3& from, const Vec3& to, const Vec3& target) {
  const Vec3 level = (to - from) * Vec3(1, 0, 1);
  const double squared = glm::dot(level, level);
  return squared == 0 ? to : from + (to - from) * std::clamp(glm::dot(target - from, level) / squared, 0.0, 1.0);
}

bool within_reach(const BoxWorld& boxes, const Vec3& exit, const settings::PlayerSettings& player, const Vec3& feet) {
  const Vec3 way = exit - feet;
  if (way.x * way.x + way.z * way.z > nav::kExitReach * nav::kExitReach) return false;
  if (way.y > player.step_height + kTouch || way.y < -player.height) return false;
  const Aabb body = box_at(feet, player.width, player.height);
  const Vec3 up(0, std::max(way.y, 0.0), 0);
  const Vec3 over(way.x, 0, way.z);
  return !sweep(boxes, body, up) && !sweep(boxes, moved(body, up), over) &&
         !sweep(boxes, moved(body, up + over), way - up - over);
}

}  // namespace

bool reaches_exit(const BoxWorld& boxes, const Vec3& exit, const settings::PlayerSettings& player,
                  const MoveResult& move) {
  Vec3 from = move.path[0];
  for (const Vec3& to : move.path) {
    if (within_reach(boxes, exit, player, nearest_on_leg(from, to, exit))) return true;
    from = to;
  }
  return false;
}

}  // namespace wallslide::rules
