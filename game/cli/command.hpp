#pragma once

#include <memory>

#include "app/loading.hpp"
#include "cli/options.hpp"
#include "replay/recording.hpp"

namespace wallslide::cli {

/// How a command ended. One that returns an Error exits with `bad_input`.
enum class ExitStatus { success = 0, fault = 1, bad_input = 2 };

/// What the command line gives every command, beside its own options.
struct Invocation {
  app::LevelRequest level;             // With no LEVEL, its file is empty.
  replay::OptionValues level_options;  // Those that it is read with, as they were typed.
  app::ConfigRequest config;
  std::vector<std::string> words;  // The whole line, the program first.
};

/// A command that takes a LEVEL also gets level_options().
enum class LevelUse {
  none,
  optional,
  required,
  rewritten,  // Required. The output holds the whole level, so it may replace it.
};

/// A command describes itself as data, so that only command_line.cpp needs the argument parser.
struct CliCommand {
  std::string_view name;
  std::string_view summary;
  std::string_view example;
  LevelUse level = LevelUse::none;
  std::vector<Option> options;  // Beside --config and --set, which all have.
  std::function<Result<ExitStatus>(const Invocation&)> run;
};

/// Runs a command with the struct that its options are bound to, and keeps that alive until then.
template <class Options>
[[nodiscard]] auto run_with(std::shared_ptr<Options> options,
                            Result<ExitStatus> (*run)(const Invocation&, const Options&)) {
  return [options = std::move(options), run](const Invocation& invocation) { return run(invocation, *options); };
}

CliCommand play_command();
CliCommand edit_command();
CliCommand sim_command();
CliCommand check_command();
CliCommand map_command();
CliCommand shot_command();
CliCommand soak_command();
CliCommand compare_command();
CliCommand generate_command();
CliCommand convert_command();
CliCommand config_command();
CliCommand trenchbroom_command();

/// The options that say how to read a LEVEL.
[[nodiscard]] std::vector<Option> level_options(level::LoadOptions& options);

/// The layers of config, with a warning for each edit in the shipped file that the user's own overrides.
Result<settings::Config> open_config(const Invocation& invocation);

/// A level that is ready to walk, and the settings that go with it.
struct OpenLevel {
  rules::World world;
  settings::Config config;
  Settings settings = config.resolved();
};

/// Loads LEVEL, with progress, guesses and the level's own settings on standard error.
Result<OpenLevel> open_level(const Invocation& invocation);
/// The same under the given layers, telling its problems too.
Result<OpenLevel> open_level(const app::LevelRequest& request, settings::Config config);

}  // namespace wallslide::cli
