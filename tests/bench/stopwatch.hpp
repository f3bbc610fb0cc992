#pragma once

#include <ctime>

#include "support/modules.hpp"

namespace wallslide::bench {

/// Seconds of this thread's CPU time that `work` takes, so that other programs disturb a figure little.
template <class Work>
double cpu_seconds(Work work) {
  const auto now = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
  };
  const double began = now();
  work();
  return now() - began;
}

}  // namespace wallslide::bench
