#include "cli/run_input.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/console.hpp"
#include "platform/folders.hpp"
#include "replay/recording_file.hpp"

namespace wallslide::cli {
namespace {

Result<rules::Walk> parse_walk(const std::string& text) {
  WS_TRY(const auto numbers, numbers_like("YAW:SECONDS", ':')(text));
  if (numbers[1] >= 0 && numbers[1] <= kLongestRun) return rules::Walk{numbers[0], numbers[1]};
  return Error{fmt::format("must last from 0 to {} seconds; found '{}'", kLongestRun, text)};
}

/// LEVEL is read as it was for the recording, apart from the options that are given now.
Result<rules::World> level_as_recorded(const Invocation& invocation, const replay::Recording& recording) {
  app::LevelRequest request = invocation.level;
  request.definitions = recording.level.definitions;
  for (const Option& known : level_options(request.options)) {
    if (std::ranges::count(invocation.level_options, known.name, &replay::OptionValues::value_type::first) > 0)
      continue;
    for (const auto& [name, value] : recording.level_options) {
      if (name == known.name) WS_CHECK(known.take(value));
    }
  }
  settings::Layer recorded{settings::Source::command_line, "the recording", {}, {recording.settings}};
  for (const settings::Setting& setting : settings::rule_settings()) recorded.keys.push_back(&setting);
  WS_TRY(OpenLevel opened, open_level(request, {{recorded}}));
  return std::move(opened.world);
}

void warn_about(const replay::Recording& recording, const std::string& file, const Invocation& invocation) {
  for (const Error& warning : recording.warnings) app::print_warning(core::describe(warning));
  if (!recording.outcome) {
    app::print_warning(fmt::format("{}: the recording was cut short; its {} ticks up to the cut are played", file,
                                   recording.ticks.size()));
  }
  for (const std::string& assignment : invocation.config.assignments) {
    const auto is_set = [&](const settings::Setting& setting) { return assignment.starts_with(setting.key); };
    if (std::ranges::none_of(settings::rule_settings(), is_set)) continue;
    app::print_warning(
        fmt::format("--set {} is not used: a replay has the settings of its recording, which only compare's --push and "
                    "--response vary",
                    assignment));
  }
}

Result<Opening> open_replay(const Invocation& invocation, const RunOptions& options, settings::Config config) {
  const std::string& file = *options.replay;
  const bool has_level = !invocation.level.file.empty();
  if (options.seed) return Error{"--seed cannot go with --replay, which has the seed of its recording"};
  if (!has_level && !invocation.level_options.empty())
    return Error{invocation.level_options.front().first +
                 " needs a LEVEL; the one that a recording holds is used as it is"};
  WS_TRY(replay::Recording recording, replay::load_recording(file));
  warn_about(recording, file, invocation);
  WS_TRY(const std::filesystem::path resources, platform::resource_folder());
  WS_TRY(rules::World world, has_level
                                 ? level_as_recorded(invocation, recording)
                                 : replay::stored_world(recording.level, file, resources / "data", recording.settings));
  if (!invocation.level.theme.empty()) world.level.look.theme = invocation.level.theme;
  replay::Replay replay(std::move(recording), file,
                        options.stored_path ? replay::Following::stored_path : replay::Following::commands);
  const std::uint64_t given = replay::fingerprint_of(world);
  rules::Run run = replay.begin(std::move(world));
  if (replay::fingerprint_of(run.world) != given)
    app::print_note("The recording comes to this level later, so it opens in the level that it has stored.");
  return Opening{std::move(run), std::move(config), std::move(replay)};
}

}  // namespace

std::vector<Option> with_run_options(std::vector<Option> others, RunOptions& options) {
  others.insert(others.end(), {file_option("--record", "FILE", options.record, FileUse::written,
                                           "Store the run, so that it can be replayed and compared"),
                               file_option("--replay", "FILE", options.replay, FileUse::read,
                                           "Run a recording again. With no LEVEL, in the level that it holds"),
                               flag("--stored-path", options.stored_path,
                                    "With --replay: move the player as recorded, whatever the rules say now"),
                               file_option("--trace", "FILE.csv", options.trace, FileUse::written,
                                           "Write where every body is on every tick"),
                               seed_option(options.seed, "Picks the way that monsters wander; 0 if left out")});
  return others;
}

Option walk_option(std::vector<rules::Walk>& walks) {
  return option("--walk", "YAW:SECONDS", walks, Parser<rules::Walk>(parse_walk),
                "Turn to YAW at once and hold forward; 0 is north, 90 east");
}

Status one_of(std::initializer_list<std::pair<std::string_view, bool>> given) {
  std::vector<std::string_view> names;
  for (const auto& [name, is_given] : given) {
    if (is_given) names.push_back(name);
  }
  if (names.size() < 2) return {};
  return Error{fmt::format("{} and {} both steer the player; give one", names[0], names[1])};
}

Status check_for_lost_level(const RunOptions& options) {
  for (const auto& [name, file, signature] : {std::tuple("--record", options.record, replay::kRecordingSignature),
                                              std::tuple("--trace", options.trace, replay::kTraceHeader)}) {
    std::error_code code;
    if (file && std::filesystem::file_size(*file, code) > 0 && !code && !replay::file_begins_with(*file, signature))
      return Error{fmt::format("{0} would overwrite this file, which it did not make. Write LEVEL {0} FILE", name),
                   *file};
  }
  return {};
}

Result<Opening> open_run(const Invocation& invocation, const RunOptions& options) {
  const std::filesystem::path& file = invocation.level.file;
  WS_TRY(settings::Config config, open_config(invocation));
  if (replay::file_begins_with(file, replay::kRecordingSignature))
    return Error{"this is a recording, not a level; put --replay before it", file.string()};
  if (options.replay) return open_replay(invocation, options, std::move(config));
  if (file.empty()) WS_CHECK(check_for_lost_level(options));
  if (options.stored_path) return Error{"--stored-path needs --replay FILE"};
  if (file.empty()) return Error{"LEVEL is required (see --help)"};
  WS_TRY(OpenLevel opened, open_level(invocation.level, std::move(config)));
  return Opening{rules::Run(std::move(opened.world), opened.settings.sim, options.seed.value_or(0)),
                 std::move(opened.config)};
}

Result<RunFiles> RunFiles::begin(const Invocation& invocation, const RunOptions& options, rules::Run& run) {
  RunFiles files;
  if (options.trace) {
    WS_TRY(files.trace, replay::Trace::start(*options.trace, run));
  }
  if (!options.record) return files;
  if (options.stored_path) return Error{"--record cannot go with --stored-path, which follows no rules"};
  WS_TRY(files.recorder, replay::Recorder::start(*options.record, run, invocation.level_options));
  return files;
}

Status RunFiles::finish() const {
  Status traced = trace ? trace->finish() : Status();
  if (recorder) WS_CHECK(recorder->finish());
  return traced;
}

}  // namespace wallslide::cli
