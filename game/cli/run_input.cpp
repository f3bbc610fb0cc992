#include "cli/run_input.hpp"

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/level_input.hpp"
#include "cli/option_values.hpp"
#include "cli/world_input.hpp"
#include "platform/folders.hpp"
#include "replay/recording_file.hpp"
#include "rules/trace.hpp"
#include "settings/table.hpp"

namespace wallslide::cli {
namespace {

replay::OptionValues level_option_values(const Arguments& arguments) {
  replay::OptionValues values;
  for (const OptionSpec& option : level_options()) {
    for (const std::string& value : arguments.all(option.name)) values.emplace_back(option.name, value);
  }
  return values;
}

/// The level is read as it was for the recording, apart from the options that are given now.
Arguments with_recorded_options(const Arguments& arguments, const replay::Recording& recording) {
  Arguments merged = arguments;
  for (const auto& [name, value] : recording.level_options) {
    if (!arguments.has(name)) merged.options[name].push_back(value);
  }
  return merged;
}

void warn_about(const replay::Recording& recording, const std::string& file, const Arguments& arguments) {
  for (const Error& warning : recording.warnings) print_warning(core::describe(warning));
  if (!recording.outcome) {
    print_warning(fmt::format("{}: the recording was cut short; its {} ticks up to the cut are played", file,
                              recording.ticks.size()));
  }
  for (const std::string& assignment : arguments.all("--set")) {
    const auto is_set = [&](const settings::Setting& setting) { return assignment.starts_with(setting.key); };
    if (std::ranges::any_of(settings::rule_settings(), is_set))
      print_warning(
          fmt::format("--set {} is not used: a replay has the settings of its recording, which only compare's --push "
                      "and --response vary",
                      assignment));
  }
}

Result<Opening> open_replay(const Arguments& arguments, const std::string& file) {
  if (arguments.has("--seed")) return Error{"--seed cannot go with --replay, which has the seed of its recording"};
  if (const replay::OptionValues options = level_option_values(arguments); !arguments.level && !options.empty())
    return Error{options.front().first + " needs a LEVEL; the one that a recording holds is used as it is"};
  WS_TRY(replay::Recording recording, replay::load_recording(file));
  warn_about(recording, file, arguments);
  WS_TRY(const std::filesystem::path resources, platform::resource_folder());
  WS_TRY(rules::World world,
         arguments.level ? read_world(*arguments.level, with_recorded_options(arguments, recording), recording.settings)
                         : replay::stored_world(recording.level, file, resources / "data", recording.settings));
  replay::Replay replay(std::move(recording), file,
                        arguments.has("--stored-path") ? replay::Following::stored_path : replay::Following::commands);
  const std::uint64_t given = replay::fingerprint_of(world);
  rules::Run run = replay.begin(std::move(world));
  if (replay::fingerprint_of(run.world) != given)
    print_note("The recording comes to this level later, so it opens in the level that it has stored.");
  return Opening{std::move(run), std::move(replay)};
}

/// Two slips are easy: leaving out --replay before a recording, and leaving out the name of an output before a level.
Status check_for_slips(const Arguments& arguments) {
  if (arguments.level && replay::file_begins_with(*arguments.level, replay::kRecordingSignature))
    return Error{"this is a recording, not a level; put --replay before it", *arguments.level};
  const bool names_a_level = std::ranges::count(arguments.words, arguments.level) > 0;  // The title menu has one too.
  if (names_a_level || arguments.has("--replay")) return {};
  for (const auto& [option, signature] :
       {std::pair("--record", replay::kRecordingSignature), std::pair("--trace", rules::kTraceHeader)}) {
    const std::string file = arguments.text(option).value_or("");
    std::error_code code;
    if (std::filesystem::file_size(file, code) > 0 && !code && !replay::file_begins_with(file, signature))
      return Error{fmt::format("{0} would overwrite this file, which it did not make. Write LEVEL {0} FILE", option),
                   file};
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
  WS_CHECK(check_for_slips(arguments));
  if (const auto file = arguments.text("--replay")) return open_replay(arguments, *file);
  if (arguments.has("--stored-path")) return Error{"--stored-path needs --replay FILE"};
  if (!arguments.level) return Error{"LEVEL is required (see --help)"};
  WS_TRY(const std::uint64_t seed, arguments.has("--seed") ? seed_option(arguments) : std::uint64_t{0});
  WS_TRY(rules::World world, read_world(*arguments.level, arguments, settings));
  return Opening{rules::Run(std::move(world), settings, seed)};
}

Result<std::unique_ptr<replay::Recorder>> begin_files(const Arguments& arguments, rules::Run& run) {
  if (const auto trace = arguments.text("--trace")) WS_CHECK(run.trace_to(*trace));
  const std::optional<std::string> record = arguments.text("--record");
  if (!record) return std::unique_ptr<replay::Recorder>();
  if (arguments.has("--stored-path")) return Error{"--record cannot go with --stored-path, which follows no rules"};
  return replay::Recorder::start(*record, run, level_option_values(arguments));
}

Status finish_files(rules::Run& run, replay::Recorder* recorder) {
  Status traced = run.finish();
  if (recorder != nullptr) WS_CHECK(recorder->finish());
  return traced;
}

}  // namespace wallslide::cli
