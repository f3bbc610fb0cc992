#pragma once

#include <optional>

#include "core/files.hpp"
#include "sim/step.hpp"

namespace wallslide {

/// A level being played, in the window or without one.
struct Run {
  Run(World level_world, const SimSettings& sim_settings);

  World world;
  SimSettings settings;
  State state;
  State previous;  // One tick before `state`, for drawing between the two.
  std::optional<AtomicFile> trace;

  /// Writes the present tick and every later one to a CSV file, which is complete after finish().
  Status trace_to(const std::filesystem::path& path);

  Events advance(const Command& command);

  /// Back to tick 0. A trace goes on, with the ticks counted afresh.
  void restart();
  /// The same, in another level.
  void restart(World level_world);

  /// Completes the files that are being written.
  Status finish();
};

}  // namespace wallslide
