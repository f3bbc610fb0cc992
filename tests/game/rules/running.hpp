#pragma once

#include <gtest/gtest.h>

#include <glm/geometric.hpp>

#include "rules/pilot.hpp"
#include "rules/run.hpp"
#include "support/box_levels.hpp"
#include "support/game_data.hpp"
#include "support/seeds.hpp"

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

/// Rows of a native grid, inside a wall.
inline Level drawn(const std::vector<std::string>& rows) {
  const std::string wall = std::string(rows[0].size() + 2, '#') + '\n';
  std::string text = "format = 1\ngrid = '''\n" + wall;
  for (const std::string& row : rows) text += '#' + row + "#\n";
  Result<Level> level = parse_level(text + wall + "'''", "drawn.toml", with_schema());
  if (!level) throw std::runtime_error(describe(level.error()));
  return *std::move(level);
}

/// Holds a command, and counts the events of one kind.
inline int count_while(Game& run, const Input& command, double seconds, EventKind kind) {
  int count = 0;
  for (int i = 0; i < seconds * run.settings.simulation.tick_rate; ++i) {
    count += static_cast<int>(std::ranges::count(run.advance(command).events, kind, &Event::kind));
  }
  return count;
}

inline Outcome autopilot_outcome(Level level, SimSettings settings = {}) {
  settings.monsters.damage = 0;
  Game run = start(std::move(level), settings);
  return fly(run, automatic_pilot(run.world, run.settings), 900);
}

inline SimSettings hunting(double factor = 0.1, double damage = 0) {
  return {.collision = {.push_factor = factor}, .monsters = {.damage = damage, .awareness = Awareness::always}};
}

}  // namespace wallslide::test
