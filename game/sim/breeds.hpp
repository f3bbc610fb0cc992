#pragma once

#include <array>

#include "level/things.hpp"

namespace wallslide {

/// How a monster hunts and attacks.
enum class Tactic {
  charge,  // It runs up and strikes.
  pelt,    // It keeps its distance and throws.
};

/// What the rules know of a kind of monster.
struct Breed {
  Tactic tactic = Tactic::charge;
  double speed = 1;   // Of monsters.speed, and at most 1.
  double health = 1;  // Of monsters.health.
};

inline constexpr std::array kBreeds{Breed{Tactic::charge, 1, 1}, Breed{Tactic::pelt, 2.0 / 3, 2.0 / 3}};
static_assert(kBreeds.size() == kMonsterKindNames.size(), "each MonsterKind needs a row, in its order");

[[nodiscard]] inline const Breed& breed_of(MonsterKind kind) { return kBreeds[static_cast<std::size_t>(kind)]; }
[[nodiscard]] inline bool throws(MonsterKind kind) { return breed_of(kind).tactic == Tactic::pelt; }

}  // namespace wallslide
