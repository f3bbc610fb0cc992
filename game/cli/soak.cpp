#include "lab/soak.hpp"
#include "settings/config_file.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/console.hpp"
#include "cli/command.hpp"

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
std::string reproducing_command(const Invocation& invocation, const lab::SoakFault& fault) {
  std::string command;
  for (std::size_t i = 0; i < invocation.words.size(); ++i) {
    const std::string& word = invocation.words[i];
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

struct SoakOptions {
  std::int64_t moves = 1'000'000;
  std::uint64_t seed = 1;
  int moving_boxes = 0;
  bool json = false;
};

Result<ExitStatus> run_soak(const Invocation& invocation, const SoakOptions& options) {
  WS_TRY(settings::Config config, open_config(invocation));
  WS_CHECK(settings::assign(config.layers.back(), "monsters.enabled", "false"));
  WS_TRY(const OpenLevel opened, open_level(invocation.level, config));
  const lab::SoakReport report = [&] {
    app::Progress progress;
    return lab::soak(opened.world, opened.settings.sim, options.moves, options.seed, options.moving_boxes,
                     [&](double done) { progress.report("soaking", done); });
  }();
  print_report(report, options.json);
  if (!report.first_fault) return ExitStatus::success;
  const lab::SoakFault& fault = *report.first_fault;
  app::print_note(fmt::format("First fault: {} at ({:.3f}, {:.3f}, {:.3f}). To reproduce it:", fault.kind,
                              fault.position.x, fault.position.y, fault.position.z));
  app::print_note(reproducing_command(invocation, fault));
  return ExitStatus::fault;
}

}  // namespace

CliCommand soak_command() {
  const auto options = std::make_shared<SoakOptions>();
  return {.name = "soak",
          .summary = "Send bots through a level, and count every leak and every snag",
          .example = "wallslide soak my_maze.txt --set player.speed=1000 --set collision.response=bounce",
          .level = LevelUse::required,
          .options = {option("--moves", "N", options->moves, integer_in(1, 1'000'000'000'000),
                             "How many moves to make; a million if left out"),
                      seed_option(options->seed, "The same seed gives the same moves"),
                      option("--moving-boxes", "N", options->moving_boxes, integer_in(0, 100),
                             "Keep so many lifts and pushers going round each bot; none if left out"),
                      flag("--json", options->json, "Print the counts as JSON")},
          .run = run_with(options, run_soak)};
}

}  // namespace wallslide::cli
