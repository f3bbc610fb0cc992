#pragma once

#include <functional>

#include "rules/input.hpp"
#include "rules/state.hpp"
#include "settings/settings.hpp"

namespace wallslide::rules {

[[nodiscard]] inline double tick_seconds(const SimSettings& settings) { return 1.0 / settings.simulation.tick_rate; }

/// The mover's settings for a body whose top speed is `speed`.
[[nodiscard]] MoverSettings mover_settings(const SimSettings& settings, double speed);

/// Metres a second.
[[nodiscard]] double top_speed(const Input& input, const settings::PlayerSettings& settings);

[[nodiscard]] inline double crouched_height(const settings::PlayerSettings& settings) {
  return std::min(settings.crouch_height, settings.height);
}

/// The velocity that an input asks for.
[[nodiscard]] Vec3 wished_velocity(const Input& input, const settings::PlayerSettings& settings);

/// One tick of the player alone. `hinder` may change the move before it is made.
MoveResult move_player(Player& player, const BoxWorld& boxes, const SimSettings& settings, const Input& input,
                       const BoxWorld* ladders = nullptr, const std::function<void(Move&)>& hinder = {});

}  // namespace wallslide::rules
