#include "cli/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <new>

#include "app/console.hpp"
#include "cli/command.hpp"
#include "core/text.hpp"
#include "platform/process.hpp"

namespace wallslide::cli {
namespace {

namespace fs = std::filesystem;

/// An option, and the values that were typed for it.
struct Bound {
  Option option;
  const CLI::Option* typed = nullptr;
};

void add_options(CLI::App& app, const std::vector<Option>& options, const std::string& group,
                 std::vector<Bound>& bound) {
  for (const Option& option : options) {
    const std::string help(option.help);
    CLI::Option* added = option.value.empty() ? app.add_flag(std::string(option.name), help)->disable_flag_override()
                                              : app.add_option(std::string(option.name), help)->expected(1);
    added->type_name(std::string(option.value))->group(group)->required(option.need == Need::required);
    if (option.need == Need::repeated) added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    bound.push_back({option, added});
  }
}

constexpr const char* kLevelGroup = "Reading the level";

void add_command(CLI::App& program, const CliCommand& command, Invocation& invocation, std::vector<Bound>& bound) {
  CLI::App& app = *program.add_subcommand(std::string(command.name), std::string(command.summary));
  app.footer("Example:\n  " + std::string(command.example));
  if (command.level != LevelUse::none) {
    const Parser<fs::path> find = [](const std::string& name) -> Result<fs::path> { return app::find_level(name); };
    const Option level = option("LEVEL", "FILE", invocation.level.file, find,
                                "A level file in any format, or the name of a shipped level");
    add_options(app,
                {level.with(command.level == LevelUse::optional ? Need::optional : Need::required)
                     .with(command.level == LevelUse::rewritten ? FileUse::none : FileUse::read)},
                "Positionals", bound);
  }
  add_options(app, command.options, "Options", bound);
  if (command.level != LevelUse::none) {
    add_options(
        app, {option("--theme", "NAME", invocation.level.theme, any_text(), "Use this theme instead of the level's")},
        "Options", bound);
    add_options(app, level_options(invocation.level.options), kLevelGroup, bound);
  }
  add_options(
      app,
      {file_option("--config", "FILE", invocation.config.file, FileUse::read, "Read the settings from this file"),
       option("--set", "KEY=VALUE", invocation.config.assignments, any_text(),
              "Change one setting, such as collision.push_factor=0.2")},
      "Settings", bound);
}

std::string examples_of(const std::vector<CliCommand>& commands) {
  std::string text = "Examples:\n";
  for (const CliCommand& command : commands) text.append("  ").append(command.example).append("\n");
  return text + "\nWith no command, it plays. 'wallslide COMMAND --help' lists a command's options.";
}

Status take_values(const std::vector<Bound>& bound, Invocation& invocation) {
  for (const auto& [option, typed] : bound) {
    if (typed->count() > 1 && option.need != Need::repeated)
      return Error{typed->get_name() + " is given more than once"};
    for (const std::string& text : typed->results()) {
      WS_CHECK(option.take(text));
      if (typed->get_group() == kLevelGroup) invocation.level_options.emplace_back(option.name, text);
    }
  }
  return {};
}

/// Neither need exist. A device such as /dev/null can serve twice.
bool is_same_file(const fs::path& first, const fs::path& second) {
  std::error_code ignored;
  if (fs::exists(first, ignored)) return fs::is_regular_file(first, ignored) && fs::equivalent(first, second, ignored);
  return fs::absolute(first, ignored).lexically_normal() == fs::absolute(second, ignored).lexically_normal();
}

/// An Error if a file that the command would write is also one that it reads or writes, since one would be lost.
Status check_outputs(std::vector<Bound> files) {
  std::erase_if(files, [](const Bound& one) { return one.option.file == FileUse::none || one.typed->count() == 0; });
  std::ranges::stable_sort(files, {}, [](const Bound& one) { return one.option.file; });
  for (auto output = files.begin(); output != files.end(); ++output) {
    const std::string& file = output->typed->results().front();
    for (auto other = files.begin(); other != output && output->option.file == FileUse::written; ++other) {
      if (!is_same_file(other->typed->results().front(), file)) continue;
      return Error{fmt::format("{} would overwrite this file, which is also given as {}", output->option.long_name(),
                               other->option.long_name()),
                   file};
    }
  }
  return {};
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
  if (!first.empty() && first.find_first_of("-./") == std::string::npos &&
      !fs::exists(app::find_level(first), ignored)) {
    return Error{"there is no command or file named '" + first + "'; the nearest command is '" +
                 std::string(core::nearest_word(first, names)) + "'"};
  }
  words.insert(words.begin(), "play");
  return words;
}

Result<ExitStatus> parse_and_run(const std::vector<std::string>& words) {
  const std::vector<CliCommand> commands{play_command(),    edit_command(),    sim_command(),
                                         check_command(),   map_command(),     shot_command(),
                                         soak_command(),    compare_command(), generate_command(),
                                         convert_command(), config_command(),  trenchbroom_command()};
  CLI::App program("A first-person maze game in which nobody slips through a wall or sticks to one.", "wallslide");
  program.set_version_flag("--version", "wallslide " WALLSLIDE_VERSION);
  program.require_subcommand(1);
  program.footer(examples_of(commands));
  Invocation invocation{.words = words};
  std::vector<Bound> bound;
  for (const CliCommand& command : commands) add_command(program, command, invocation, bound);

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
  WS_CHECK(take_values(bound, invocation));
  const CliCommand& command = *std::ranges::find(commands, chosen.get_name(), &CliCommand::name);
  WS_CHECK(check_outputs(bound));
  return command.run(invocation);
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
  platform::survive_file_size_limit();
  const Result<ExitStatus> status = run_to_the_end(words);
  if (!status) app::print_error(status.error());
  return static_cast<int>(status ? *status : ExitStatus::bad_input);
}

}  // namespace wallslide::cli
