#pragma once

#include <gtest/gtest.h>

#include <glm/geometric.hpp>

#include "rules/pilot.hpp"
#include "rules/run.hpp"
#include "support/box_levels.hpp"
#include "support/game_data.hpp"

namespace wallslide::test {

using Game = Run;  // Within a test, `Run` names a function of GoogleTest.

inline Run start(Level level, const SimSettings& settings = {}) {
  return {make_world(std::move(level), settings), settings};
}

inline void hold(Run& run, const Input& command, double seconds) {
  for (int i = 0; i < seconds * run.settings.simulation.tick_rate; ++i) run.advance(command);
}

/// Until the pilot's input or the game ends, or `most` seconds have passed.
inline Outcome fly(Run& run, const Pilot& pilot, double most) {
  while (run.state.outcome == Outcome::running && run.state.seconds < most) {
    const std::optional<Input> command = pilot(run.state, run.settings);
    if (!command) break;
    run.advance(*command);
  }
  return run.state.outcome;
}

}  // namespace wallslide::test
