#include "commands/run_input.hpp"

#include <fmt/format.h>

#include "commands/console.hpp"
#include "commands/level_input.hpp"
#include "commands/option_values.hpp"
#include "commands/world_input.hpp"
#include "replay/recording_file.hpp"
#include "settings/table.hpp"

namespace wallslide {
namespace {

OptionValues level_option_values(const Arguments& arguments) {
  OptionValues values;
  for (const OptionSpec& option : level_options()) {
    for (const std::string& value : arguments.all(option.name)) values.emplace_back(option.name, value);
  }
  return values;
}

/// The level is read as it was for the recording, apart from the options that are given now.
Arguments with_recorded_options(const Arguments& arguments, const Recording& recording) {
  Arguments merged = arguments;
  for (const auto& [name, value] : recording.level_options) {
    if (!arguments.has(name)) merged.options[name].push_back(value);
  }
  return merged;
}

void warn_about(const Recording& recording, const std::string& file, const Arguments& arguments) {
  for (const Error& warning : recording.warnings) print_warning(describe(warning));
  if (!recording.outcome) {
    print_warning(fmt::format("{}: the recording was cut short; its {} ticks up to the cut are played", file,
                              recording.ticks.size()));
  }
  for (const std::string& assignment : arguments.all("--set")) {
    const auto is_set = [&](const Setting& setting) { return assignment.starts_with(setting.key); };
    if (std::ranges::any_of(rule_settings(), is_set))
      print_warning(fmt::format("--set {} is not used: a replay has the settings of its recording", assignment));
  }
}

Result<Opening> open_replay(const Arguments& arguments, const std::string& file) {
  if (arguments.has("--seed")) return Error{"--seed cannot go with --replay, which has the seed of its recording"};
  WS_TRY(Recording recording, load_recording(file));
  warn_about(recording, file, arguments);
  WS_TRY(World world,
         arguments.level ? read_world(*arguments.level, with_recorded_options(arguments, recording), recording.settings)
                         : stored_world(recording.level, file, recording.settings));
  Replay replay(std::move(recording), file,
                arguments.has("--stored-path") ? Following::stored_path : Following::commands);
  Run run = replay.begin(std::move(world));
  return Opening{std::move(run), std::move(replay)};
}

/// An output that took the place of an input would lose the user's work.
Status spare_inputs(const Arguments& arguments, std::string_view output) {
  std::error_code ignored;
  for (const auto& input : {arguments.level, arguments.text("--config"), arguments.text("--replay")}) {
    if (input && arguments.has(output) && std::filesystem::equivalent(*input, *arguments.text(output), ignored))
      return Error{fmt::format("{} would overwrite this file, which is also being read", output), *input};
  }
  return {};
}

}  // namespace

std::vector<OptionSpec> with_run_options(std::vector<OptionSpec> others) {
  others.insert(others.end(),
                {{"--record", "FILE", "Store the run, so that it can be replayed and compared"},
                 {"--replay", "FILE", "Run a recording again. With no LEVEL, in the level that it holds"},
                 {"--stored-path", "", "With --replay: move the player as recorded, whatever the rules say now"},
                 {"--trace", "FILE.csv", "Write where every body is on every tick"},
                 {"--seed", "N", "Picks the way that monsters wander; 0 if left out"}});
  return others;
}

Status one_of(const Arguments& arguments, std::initializer_list<std::string_view> options) {
  std::vector<std::string_view> given;
  std::ranges::copy_if(options, std::back_inserter(given), [&](std::string_view name) { return arguments.has(name); });
  if (given.size() < 2) return {};
  return Error{fmt::format("{} and {} both steer the player; give one", given[0], given[1])};
}

Result<Opening> open_run(const Arguments& arguments, const SimSettings& settings) {
  for (const std::string_view output : {"--record", "--trace", "--plot"}) WS_CHECK(spare_inputs(arguments, output));
  if (const auto file = arguments.text("--replay")) return open_replay(arguments, *file);
  if (arguments.has("--stored-path")) return Error{"--stored-path needs --replay FILE"};
  if (!arguments.level) return Error{"LEVEL is required (see --help)"};
  WS_TRY(const std::uint64_t seed, arguments.has("--seed") ? seed_option(arguments) : std::uint64_t{0});
  WS_TRY(World world, read_world(*arguments.level, arguments, settings));
  return Opening{Run(std::move(world), settings, seed)};
}

Result<std::unique_ptr<Recorder>> begin_files(const Arguments& arguments, Run& run) {
  if (const auto trace = arguments.text("--trace")) WS_CHECK(run.trace_to(*trace));
  const std::optional<std::string> record = arguments.text("--record");
  if (!record) return std::unique_ptr<Recorder>();
  if (arguments.has("--stored-path")) return Error{"--record cannot go with --stored-path, which follows no rules"};
  return Recorder::start(*record, run, level_option_values(arguments));
}

Status finish_files(Run& run, Recorder* recorder) {
  Status traced = run.finish();
  if (recorder != nullptr) WS_CHECK(recorder->finish());
  return traced;
}

}  // namespace wallslide
