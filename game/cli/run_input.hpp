#pragma once

#include "cli/command.hpp"
#include "replay/recorder.hpp"
#include "replay/replay.hpp"
#include "replay/trace.hpp"
#include "rules/pilot.hpp"

// What `play`, `sim` and `compare` share in beginning and ending a run.
namespace wallslide::cli {

inline constexpr double kLongestRun = 1e7;  // Seconds.

struct RunOptions {
  std::optional<std::string> record, replay, trace;
  bool stored_path = false;
  std::optional<std::uint64_t> seed;
};

/// --record, --replay, --stored-path, --trace and --seed, after `others`.
[[nodiscard]] std::vector<Option> with_run_options(std::vector<Option> others, RunOptions& options);
[[nodiscard]] Option walk_option(std::vector<rules::Walk>& walks);

/// An Error if more than one of these options, which all steer the player, is given.
Status one_of(std::initializer_list<std::pair<std::string_view, bool>> given);

struct Opening {
  rules::Run run;
  settings::Config config;
  std::optional<replay::Replay> replay = {};
};

/// A run of LEVEL at tick 0. With --replay it has the recording's settings, and its level if LEVEL is left out.
Result<Opening> open_run(const Invocation& invocation, const RunOptions& options);

/// An Error if --record or --trace names a file of another kind, as when LEVEL was meant but its place left empty.
Status check_for_lost_level(const RunOptions& options);

/// The files of --record and --trace. Each is null without its option.
struct RunFiles {
  std::unique_ptr<replay::Recorder> recorder;
  std::unique_ptr<replay::Trace> trace;

  static Result<RunFiles> begin(const Invocation& invocation, const RunOptions& options, rules::Run& run);
  /// Completes both, even if one fails.
  Status finish() const;
};

}  // namespace wallslide::cli
