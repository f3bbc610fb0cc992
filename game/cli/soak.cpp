#include "lab/soak.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/option_values.hpp"
#include "cli/settings_input.hpp"
#include "cli/world_input.hpp"

namespace wallslide::cli {
namespace {

std::string shell_word(std::string_view word) {
  constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:";
  if (!word.empty() && word.find_first_not_of(kPlain) == std::string_view::npos) return std::string(word);
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

/// The command as typed, but with the seed and the number of moves that end on the fault.
std::string reproducing_command(const Arguments& arguments, const lab::SoakFault& fault) {
  std::string command;
  for (std::size_t i = 0; i < arguments.words.size(); ++i) {
    const std::string& word = arguments.words[i];
    if (word == "--seed" || word == "--moves") {
      ++i;
    } else if (!word.starts_with("--seed=") && !word.starts_with("--moves=")) {
      command += shell_word(word) + " ";
    }
    if (i == 1) command += fmt::format("--seed {} --moves {} ", fault.seed, fault.moves);
  }
  command.pop_back();
  return command;
}

void print_report(const lab::SoakReport& report, bool as_json) {
  const nlohmann::ordered_json counts{{"moves", report.moves},           {"crossings", report.crossings},
                                      {"inside", report.inside},         {"stuck", report.stuck},
                                      {"recoveries", report.recoveries}, {"second_pushes", report.second_pushes},
                                      {"rides", report.rides},           {"crushes", report.crushes}};
  if (as_json) return fmt::print("{}\n", counts.dump());
  for (const auto& count : counts.items()) fmt::print("{:<15}{}\n", count.key(), count.value().get<std::int64_t>());
}

Result<ExitStatus> run_soak(const Arguments& arguments) {
  WS_TRY(Settings settings, read_settings(arguments));
  settings.sim.monsters.enabled = false;
  WS_TRY(const std::int64_t moves, integer_option(arguments, "--moves", 1'000'000, {1, 1'000'000'000'000}));
  WS_TRY(const std::int64_t moving_boxes, integer_option(arguments, "--moving-boxes", 0, {0, 100}));
  WS_TRY(const std::uint64_t seed, seed_option(arguments));
  WS_TRY(const rules::World world, read_world(*arguments.level, arguments, settings.sim));
  const lab::SoakReport report = [&] {
    Progress progress;
    return lab::soak(world, settings.sim, moves, seed, static_cast<int>(moving_boxes),
                     [&](double done) { progress.report("soaking", done); });
  }();
  print_report(report, arguments.has("--json"));
  if (!report.first_fault) return ExitStatus::success;
  const lab::SoakFault& fault = *report.first_fault;
  print_note(fmt::format("First fault: {} at ({:.3f}, {:.3f}, {:.3f}). To reproduce it:", fault.kind, fault.position.x,
                         fault.position.y, fault.position.z));
  print_note(reproducing_command(arguments, fault));
  return ExitStatus::fault;
}

}  // namespace

CliCommand soak_command() {
  return {.name = "soak",
          .summary = "Send bots through a level, and count every leak and every snag",
          .example = "wallslide soak my_maze.txt --set player.speed=1000 --set collision.response=bounce",
          .level = Need::required,
          .options = {{"--moves", "N", "How many moves to make; a million if left out"},
                      {"--seed", "N", "The same seed gives the same moves"},
                      {"--moving-boxes", "N", "Keep so many lifts and pushers going round each bot; none if left out"},
                      {"--json", "", "Print the counts as JSON"}},
          .run = run_soak};
}

}  // namespace wallslide::cli
