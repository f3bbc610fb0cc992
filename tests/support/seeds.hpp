// Seeds for property tests. They are fixed, unless WALLSLIDE_SEED gives others, as `scripts/test --fresh-seeds` does.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <ranges>
#include <string>

namespace wallslide::test {

inline std::uint64_t number_in_environment(const char* name, std::uint64_t fallback) {
  const char* const text = std::getenv(name);
  return text != nullptr ? std::stoull(text) : fallback;
}

/// `usual` in an ordinary run.
inline std::uint64_t fresh(std::uint64_t usual) { return usual + number_in_environment("WALLSLIDE_SEED", 0); }

/// One for each round of a property. WALLSLIDE_ROUNDS changes how many there are.
inline auto seeds(std::uint64_t rounds) {
  return std::views::iota(fresh(0), fresh(number_in_environment("WALLSLIDE_ROUNDS", rounds)));
}

/// RapidCheck takes its seed from the environment, and picks one at random if it finds none.
inline const int kRapidCheckSeeded = setenv("RC_PARAMS", ("seed=" + std::to_string(fresh(1))).c_str(), 0);

}  // namespace wallslide::test
