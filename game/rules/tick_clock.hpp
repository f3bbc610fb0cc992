#pragma once

#include <algorithm>

namespace wallslide::rules {

/// Turns the time that frames take into whole ticks.
struct TickClock {
  /// A slower frame loses the rest of its time. Catching up in full would make the next frame slower still.
  static constexpr double kLongestFrame = 0.25;

  /// The share of a tick that has passed but not been run, from 0 up to 1. Draw this far from the previous state
  /// toward the current one.
  double blend = 0;

  /// How many ticks to run for a frame that took `seconds`.
  int ticks_for(double seconds, int tick_rate) {
    blend += (seconds > 0 ? std::min(seconds, kLongestFrame) : 0) * tick_rate;
    const int ticks = static_cast<int>(blend);
    blend -= ticks;
    return ticks;
  }
};

}  // namespace wallslide::rules
