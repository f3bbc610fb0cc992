#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "rules/world.hpp"

namespace wallslide::lab {

struct SoakFault {
  std::string_view kind;
  Vec3 position{0.0};
  std::uint64_t seed = 0;  // A soak with this seed and so many moves ends on the fault.
  std::int64_t moves = 0;
};

struct SoakReport {
  std::int64_t moves = 0;
  std::int64_t crossings = 0;  // Moves that went through any part of a box.
  std::int64_t inside = 0;     // Moves that ended in one.
  std::int64_t stuck = 0;
  std::int64_t recoveries = 0;
  std::int64_t second_pushes = 0;  // Times that one wall pushed a body by more than the factor in all.
  std::int64_t rides = 0;          // Moves in which a moving box carried or pushed the body,
  std::int64_t crushes = 0;        // and in which one crushed it. Neither is a fault.
  std::optional<SoakFault> first_fault;
};

/// Sends one bot after another through the level, each with the player's settings, and has the oracle judge each move.
/// `moving_boxes` is how many lifts and pushers are kept going round each bot. `progress` is given the share done.
[[nodiscard]] SoakReport soak(const rules::World& world, const SimSettings& settings, std::int64_t moves,
                              std::uint64_t seed, int moving_boxes = 0,
                              const std::function<void(double)>& progress = {});

}  // namespace wallslide::lab
