#pragma once

#include <functional>
#include <string>
#include <vector>

#include "lab/gauge.hpp"
#include "lab/leaning_walk.hpp"
#include "rules/pilot.hpp"

namespace wallslide::lab {

/// One walk, to be run under several responses and factors.
struct ComparedWalk {
  rules::Pilot pilot;
  /// Those in force before each tick.
  std::function<SimSettings(std::int64_t tick)> settings_at;
};

/// One of those runs.
struct Trial {
  Response response = Response::slide;
  double push_factor = 0;
  Hand hand = Hand::steady;
  WalkFigures figures = {};
  double seconds = 0;
  int recoveries = 0;
  rules::Outcome outcome = rules::Outcome::running;
  std::vector<WalkSample> samples = {};  // From tick 0.
};

[[nodiscard]] std::string_view name_of(Response response);

/// Starts the run again, without monsters, and fills in the trial's results.
void run_trial(rules::Run& run, const ComparedWalk& walk, Trial& trial, bool keep_samples);

}  // namespace wallslide::lab
