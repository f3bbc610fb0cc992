#include "lab/bot.hpp"

#include <bit>
#include <cmath>

#include "core/angles.hpp"

namespace wallslide::lab {
namespace {

/// A wall near the body, picked by a hash of its place so that the order of the search does not matter.
std::optional<Aabb> some_wall(core::Rng& rng, const BoxWorld& world, const Body& body) {
  const std::uint64_t salt = rng.next();
  std::uint64_t best = 0;
  std::optional<Aabb> wall;
  world.for_each_near(grown(box_of(body), {2.5, -0.01, 2.5}), [&](BoxId, const Aabb& box) {
    if (const std::uint64_t rank =
            core::Rng{salt + std::bit_cast<std::uint64_t>(box.min.x + 3 * box.max.z + 7 * box.min.y)}.next();
        rank >= best) {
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

void change_mind(Bot& bot, const BoxWorld& world, const Body& body, int tick_rate) {
  core::Rng& rng = bot.rng;
  bot.hand = static_cast<Bot::Hand>(rng.chance(0.7) ? 0 : 1 + rng.below(3));
  const double longest = bot.hand != Bot::Hand::steady ? 3 : rng.chance(0.3) ? 0.1 : 1.5;
  bot.ticks_left = 1 + static_cast<int>(rng.between(0, longest) * tick_rate);
  bot.aim = pick_yaw(rng, world, body);
  bot.input = {.forward = 1, .yaw = bot.aim, .jump = rng.chance(0.15), .sprint = rng.chance(0.2)};
}

/// Sideways taps and wobbles are made while running along the nearest axis, toward the side that the aim leans to.
void move_hand(Bot& bot, int tick_rate) {
  core::Rng& rng = bot.rng;
  bot.tap_ticks = 1 + static_cast<int>(rng.between(0.02, 0.3) * tick_rate);
  const double straight = 90 * std::round(bot.aim / 90);
  const double lean = bot.aim < straight ? -1 : 1;
  if (bot.hand == Bot::Hand::tapping_forward) {
    bot.input.forward = 1 - bot.input.forward;
  } else if (bot.hand == Bot::Hand::tapping_sideways) {
    bot.input.yaw = straight;
    bot.input.right = lean - bot.input.right;
  } else {
    bot.input.yaw = straight + lean * rng.between(-4, 8);
  }
}

}  // namespace

const rules::Input& next_command(Bot& bot, const BoxWorld& world, const Body& body, int tick_rate) {
  if (--bot.ticks_left <= 0) {
    change_mind(bot, world, body, tick_rate);
  } else if (bot.hand != Bot::Hand::steady && --bot.tap_ticks <= 0) {
    move_hand(bot, tick_rate);
  }
  return bot.input;
}

}  // namespace wallslide::lab
