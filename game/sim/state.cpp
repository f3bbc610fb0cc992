#include "sim/state.hpp"

#include <bit>

namespace wallslide {
namespace {

struct Hasher {
  std::uint64_t hash = 0;

  void add_bits(std::uint64_t bits) { hash = Rng{hash ^ bits}.next(); }
  void add(double value) { add_bits(std::bit_cast<std::uint64_t>(value + 0.0)); }  // Adding 0 turns -0 into 0.
  void add(const Body& body) {
    for (const Vec3& v : {body.position, body.velocity}) {
      for (const double value : {v.x, v.y, v.z}) add(value);
    }
  }
};

}  // namespace

std::string_view name_of(Outcome outcome) {
  return outcome == Outcome::running ? "running" : outcome == Outcome::exit ? "exit" : "dead";
}

Vec3 eye_position(const Player& player) {
  const double height = player.body.height;
  return player.body.position + Vec3(0, 0.9 * height - player.eye_lag, 0);
}

std::uint64_t hash_of(const State& state) {
  Hasher hasher;
  hasher.add_bits(static_cast<std::uint64_t>(state.tick));
  hasher.add_bits(static_cast<std::uint64_t>(state.outcome));
  hasher.add(state.player.body);
  for (const double value : {state.player.yaw, state.player.pitch, state.player.health}) hasher.add(value);
  for (const Monster& monster : state.monsters) {
    hasher.add(monster.body);
    hasher.add(monster.yaw);
    hasher.add_bits(static_cast<std::uint64_t>(monster.mood));
  }
  return hasher.hash;
}

}  // namespace wallslide
