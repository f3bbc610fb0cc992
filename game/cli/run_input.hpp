#pragma once

#include <memory>

#include "cli/command.hpp"
#include "replay/recorder.hpp"
#include "replay/replay.hpp"

// What `play`, `sim` and `compare` share in beginning and ending a run.
namespace wallslide::cli {

/// --record, --replay, --stored-path, --trace and --seed, after `others`.
[[nodiscard]] std::vector<OptionSpec> with_run_options(std::vector<OptionSpec> others);

/// An Error if more than one of these options, which all steer the player, is given.
Status one_of(const Arguments& arguments, std::initializer_list<std::string_view> options);

struct Opening {
  rules::Run run;
  std::optional<replay::Replay> replay = {};
};

/// A run of LEVEL at tick 0. With --replay it has the recording's settings, and its level if LEVEL is left out.
Result<Opening> open_run(const Arguments& arguments, const SimSettings& settings);

/// Begins the files of --trace and --record. The recorder is null without the latter.
Result<std::unique_ptr<replay::Recorder>> begin_files(const Arguments& arguments, rules::Run& run);
/// Completes both, even if one fails.
Status finish_files(rules::Run& run, replay::Recorder* recorder);

}  // namespace wallslide::cli
