#include "lab/bot.hpp"

#include "core/angles.hpp"

namespace wallslide::lab {
namespace {

/// A wall near the body, picked by a hash of its id so that the order of the search does not matter.
std::optional<Aabb> some_wall(core::Rng& rng, const BoxWorld& world, const Body& body) {
  const std::uint64_t salt = rng.next();
  std::uint64_t best = 0;
  std::optional<Aabb> wall;
  world.for_each_near(grown(box_of(body), {2.5, -0.01, 2.5}), [&](BoxId id, const Aabb& box) {
    if (const std::uint64_t rank = core::Rng{salt + id}.next(); rank >= best) {
      best = rank;
      wall = box;
    }
  });
  return wall;
}

/// Toward the nearest point of the wall, turned so as to lean on it at anything from 1 to 89 degrees.
double hugging_yaw(core::Rng& rng, const Aabb& wall, const Vec3& at) {
  const double toward =
      core::yaw_of(std::clamp(at.x, wall.min.x, wall.max.x) - at.x, std::clamp(at.z, wall.min.z, wall.max.z) - at.z);
  const double turn = rng.between(1, 89);
  return toward + (rng.chance(0.5) ? turn : -turn);
}

/// At the wall's nearest upright edge: with the body's middle, or with the very tip of its shoulder.
double ramming_yaw(core::Rng& rng, const Aabb& wall, const Body& body) {
  const Vec3 middle = centre(wall);
  const Aabb target = grown(wall, Vec3(rng.chance(0.5) ? body.width / 2 : 0));
  const Vec3& at = body.position;
  return core::yaw_of((at.x < middle.x ? target.min.x : target.max.x) - at.x,
                      (at.z < middle.z ? target.min.z : target.max.z) - at.z);
}

double pick_yaw(core::Rng& rng, const BoxWorld& world, const Body& body) {
  const int tactic = rng.below(6);
  if (tactic == 0) return 45.0 * rng.below(8);  // Exact ties.
  const std::optional<Aabb> wall = tactic == 1 ? std::nullopt : some_wall(rng, world, body);
  if (!wall) return rng.between(0, 360);
  return tactic < 4 ? hugging_yaw(rng, *wall, body.position) : ramming_yaw(rng, *wall, body);
}

}  // namespace

const rules::Input& next_command(Bot& bot, const BoxWorld& world, const Body& body, int tick_rate) {
  if (--bot.ticks_left > 0) return bot.input;
  core::Rng& rng = bot.rng;
  bot.ticks_left = 1 + static_cast<int>(rng.between(0, rng.chance(0.3) ? 0.1 : 1.5) * tick_rate);
  bot.input = {.forward = 1, .yaw = pick_yaw(rng, world, body), .jump = rng.chance(0.15), .sprint = rng.chance(0.2)};
  return bot.input;
}

}  // namespace wallslide::lab
