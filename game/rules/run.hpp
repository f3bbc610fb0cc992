#pragma once

#include <optional>

#include "rules/step.hpp"

namespace wallslide::rules {

/// All that can happen to a run between two ticks.
enum class RunChange {
  settings,
  retry,  // Back to tick 0.
  level,  // The same, in another level.
  edit,   // The level is replaced, and the run goes on.
};

struct Run;

/// Is told of all that happens to a run, afterwards.
class RunListener {
 public:
  virtual ~RunListener() = default;
  virtual void changed(const Run& run, RunChange change) = 0;
  virtual void advanced(const Run& run, const Input& input) = 0;
};

/// A level being played, in the window or without one.
struct Run {
  Run(World level_world, const SimSettings& sim_settings, std::uint64_t run_seed = 0);

  World world;
  SimSettings settings;
  std::uint64_t seed = 0;  // Of the monsters' wandering.
  State state;
  Caches caches;
  State previous;  // One tick before `state`, for drawing between the two.
  std::vector<RunListener*> listeners;
  int worlds = 1;  // Counts up whenever `world` is replaced.

  TickReport advance(const Input& input);
  /// The same, but whatever the rules say, the player ends the tick at `feet`, alive and still in the level.
  TickReport advance_to(const Input& input, const Vec3& feet);

  void retune(const SimSettings& changed);
  /// Back to tick 0.
  void restart();
  /// The same, in another level.
  void restart(World level_world);
  /// Goes on in a new version of the level. See carry_over().
  void edit(World edited);

 private:
  void begin(RunChange change);
  void note_tick(const Input& input);
};

}  // namespace wallslide::rules
