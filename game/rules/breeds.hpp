#pragma once

#include <array>

#include "level/things.hpp"

namespace wallslide::rules {

/// How a monster hunts and attacks.
enum class Tactic {
  charge,  // It runs up and strikes.
  ranged,  // It keeps its distance and throws.
};

/// What the rules know of a kind of monster.
struct Breed {
  Tactic tactic = Tactic::charge;
  double speed = 1;   // Of monsters.speed, and at most 1.
  double health = 1;  // Of monsters.health.
};

inline constexpr std::array kBreeds{Breed{Tactic::charge, 1, 1}, Breed{Tactic::ranged, 2.0 / 3, 2.0 / 3}};
static_assert(kBreeds.size() == level::kMonsterKindNames.size(), "each MonsterKind needs a row, in its order");

[[nodiscard]] inline const Breed& breed_of(level::MonsterKind kind) { return kBreeds[static_cast<std::size_t>(kind)]; }
[[nodiscard]] inline bool throws(level::MonsterKind kind) { return breed_of(kind).tactic == Tactic::ranged; }

}  // namespace wallslide::rules
