#include "sim/world.hpp"

#include "core/angles.hpp"

namespace wallslide {
namespace {

double yaw_of_longest_run(const BoxWorld& boxes, const Vec3& feet, const PlayerSettings& player) {
  constexpr double kFar = 1e5;
  Aabb above_steps = box_at(feet, player.width, player.height);
  above_steps.min.y += std::min(player.step_height, player.height / 2);
  double best_yaw = 0;
  double longest = -1;
  for (const double yaw : {0.0, 90.0, 180.0, 270.0}) {
    const Heading heading = heading_of(yaw);
    const auto hit = sweep(boxes, above_steps, kFar * Vec3(heading.x, 0, heading.z));
    const double run = hit ? hit->fraction * kFar : kFar;
    if (run > longest + 1e-6) {
      longest = run;
      best_yaw = yaw;
    }
  }
  return best_yaw;
}

}  // namespace

World make_world(Level level, const SimSettings& settings) {
  BoxWorld boxes(level.boxes, level.bounds);
  if (!level.start) level.start = Vec3(centre(level.bounds).x, level.bounds.min.y, centre(level.bounds).z);
  if (!level.start_yaw) level.start_yaw = yaw_of_longest_run(boxes, *level.start, settings.player);
  return {std::move(level), std::move(boxes)};
}

}  // namespace wallslide
