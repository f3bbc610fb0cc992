#pragma once

#include <deque>
#include <vector>

#include "rules/run.hpp"

namespace wallslide::view {

inline constexpr double kPlotSeconds = 4;
inline constexpr double kMarkSeconds = 1.5;  // For which a hit or a push stays in sight.
inline constexpr double kGapReach = 2;       // Metres beyond which no wall counts as near.

/// What a wall did to the player.
struct WallMark {
  Vec3 at{0.0};  // On the wall, level with the feet.
  Vec3 normal{0.0};
  double pushed = 0;   // Metres.
  double seconds = 0;  // Of the run, when it last applied.
};

struct Reading {
  double seconds = 0;
  double value = 0;
};

/// The recent past of a run, for the debug view. It is kept while that is hidden too, and its size is bounded.
struct DebugLog {
  std::deque<Vec3> trail;
  std::deque<WallMark> marks;
  std::deque<Reading> gaps;         // Metres to the nearest wall, by the run's time.
  std::deque<Reading> frame_times;  // Seconds, by their own sum.

  void note_tick(const rules::Run& run, const rules::TickReport& report);
  void note_frame(double seconds);
};

}  // namespace wallslide::view
