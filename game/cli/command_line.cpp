#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <new>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/level_input.hpp"
#include "cli/outputs.hpp"
#include "cli/settings_input.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"

namespace wallslide::cli {
namespace {

void add_options(CLI::App& app, const std::vector<OptionSpec>& specs, const std::string& group) {
  for (const OptionSpec& spec : specs) {
    const std::string help(spec.help);
    CLI::Option* option = spec.value.empty() ? app.add_flag(std::string(spec.name), help)->disable_flag_override()
                                             : app.add_option(std::string(spec.name), help)->expected(1);
    option->type_name(std::string(spec.value))->group(group)->required(spec.need == Need::required);
    if (spec.need == Need::repeated) option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }
}

void add_command(CLI::App& program, const CliCommand& spec) {
  CLI::App& app = *program.add_subcommand(std::string(spec.name), std::string(spec.summary));
  app.footer("Example:\n  " + std::string(spec.example));
  add_options(app, spec.options, "Options");
  if (spec.level != Need::none) {
    app.add_option("LEVEL", "A level file, in any format")->expected(1)->required(spec.level == Need::required);
    add_options(app, level_options(), "Reading the level");
  }
  add_options(app, settings_options(), "Settings");
}

std::string examples_of(const std::vector<CliCommand>& commands) {
  std::string text = "Examples:\n";
  for (const CliCommand& command : commands) text.append("  ").append(command.example).append("\n");
  return text + "\nWith no command, it plays. 'wallslide COMMAND --help' lists a command's options.";
}

Result<Arguments> arguments_of(const CLI::App& app, const std::vector<std::string>& words) {
  Arguments arguments{.words = words};
  for (const CLI::Option* option : app.get_options()) {
    if (option->count() == 0) continue;
    const bool repeatable = option->get_multi_option_policy() == CLI::MultiOptionPolicy::TakeAll;
    if (option->count() > 1 && !repeatable) return Error{option->get_name() + " is given more than once"};
    if (option->get_positional()) {
      arguments.level = option->results().front();
    } else {
      arguments.options[option->get_name()] = option->results();
    }
  }
  return arguments;
}

/// The words after the program's name, with `play` in front unless they name a command or ask about the program.
Result<std::vector<std::string>> with_command(std::vector<std::string> words, const std::vector<CliCommand>& commands) {
  if (!words.empty()) words.erase(words.begin());
  const std::string first = words.empty() ? "" : words.front();
  std::vector<std::string_view> names;
  names.reserve(commands.size());
  for (const CliCommand& command : commands) names.push_back(command.name);
  if (first == "--help" || first == "-h" || first == "--version" || std::ranges::count(names, first) > 0) return words;
  std::error_code ignored;
  if (!first.empty() && first.find_first_of("-./") == std::string::npos && !std::filesystem::exists(first, ignored)) {
    return Error{"there is no command or file named '" + first + "'; the nearest command is '" +
                 std::string(core::nearest_word(first, names)) + "'"};
  }
  words.insert(words.begin(), "play");
  return words;
}

Result<ExitStatus> parse_and_run(const std::vector<std::string>& words) {
  const std::vector<CliCommand> commands = all_commands();
  CLI::App program("A first-person maze game in which nobody slips through a wall or sticks to one.", "wallslide");
  program.set_version_flag("--version", "wallslide " WALLSLIDE_VERSION);
  program.require_subcommand(1);
  program.footer(examples_of(commands));
  for (const CliCommand& command : commands) add_command(program, command);

  WS_TRY(std::vector<std::string> remaining, with_command(words, commands));
  std::ranges::reverse(remaining);  // CLI11 takes them from the back.
  try {
    program.parse(remaining);
  } catch (const CLI::Success& request) {
    program.exit(request);
    return ExitStatus::success;
  } catch (const CLI::ParseError& failure) {
    return Error{std::string(failure.what()) + " (see --help)"};
  }
  const CLI::App& chosen = *program.get_subcommands().front();
  WS_TRY(const Arguments arguments, arguments_of(chosen, words));
  const CliCommand& command = *std::ranges::find(commands, chosen.get_name(), &CliCommand::name);
  WS_CHECK(check_outputs(command, arguments));
  return command.run(arguments);
}

Result<ExitStatus> run_to_the_end(const std::vector<std::string>& words) {
  try {
    WS_TRY(const ExitStatus status, parse_and_run(words));
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      return Error{"cannot write to standard output: " + std::generic_category().message(errno)};
    }
    return status;
  } catch (const std::bad_alloc&) {
    return Error{"out of memory"};
  } catch (const std::system_error& failure) {  // From the file system, or from printing to a full disk.
    return Error{failure.what()};
  }
}

}  // namespace

int run_command_line(const std::vector<std::string>& words) {
  core::survive_file_size_limit();
  const Result<ExitStatus> status = run_to_the_end(words);
  if (!status) print_error(status.error());
  return static_cast<int>(status ? *status : ExitStatus::bad_input);
}

}  // namespace wallslide::cli
