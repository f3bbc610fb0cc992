#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/option_values.hpp"
#include "cli/run_input.hpp"
#include "cli/settings_input.hpp"
#include "cli/world_input.hpp"
#include "rules/player.hpp"

namespace wallslide::cli {
namespace {

Result<std::optional<double>> seconds_option(const Arguments& arguments) {
  if (!arguments.has("--seconds")) return std::optional<double>();
  WS_TRY(const double seconds, number_option(arguments, "--seconds", 0, {0, kLongestRun}));
  return std::optional(seconds);
}

/// One tick of a replay while that lasts, and else of the pilot. Nothing if the run has ended.
std::optional<rules::TickReport> next_tick(Opening& opening, rules::Pilot& pilot, bool waits) {
  rules::Run& run = opening.run;
  if (opening.replay && !opening.replay->finished()) return opening.replay->advance(run);
  if (run.state.outcome != rules::Outcome::running) return std::nullopt;
  const std::optional<rules::Input> command = pilot ? pilot(run.state, run.settings) : std::nullopt;
  if (command) return run.advance(*command);
  pilot = nullptr;
  if (!waits) return std::nullopt;
  return run.advance({.yaw = run.state.player.yaw, .pitch = run.state.player.pitch});
}

/// It ends at the tick nearest to `seconds`. A replay may change the tick rate, and start its clock again.
void simulate(Opening& opening, rules::Pilot pilot, std::optional<double> seconds) {
  Progress progress;
  const SimSettings& settings = opening.run.settings;
  double elapsed = 0;
  for (std::int64_t done = 1; !seconds || elapsed + rules::tick_seconds(settings) / 2 <= *seconds + 1e-9; ++done) {
    const std::optional<rules::TickReport> report = next_tick(opening, pilot, seconds.has_value());
    if (!report) return;
    elapsed += rules::tick_seconds(settings);
    if (report->escaped) print_warning("the player was inside a wall, and has left it by the nearest free way");
    if (seconds && done % 1024 == 0) progress.report("simulating", elapsed / *seconds);
  }
}

void print_result(const rules::State& state, const std::optional<replay::Replay>& replay, bool as_json) {
  const Vec3 at = state.player.body.position + 0.0;
  const std::string hash = fmt::format("{:016x}", rules::hash_of(state));
  const bool compares = replay && replay->following() == replay::Following::commands;
  const replay::Difference* difference = compares && replay->difference() ? &*replay->difference() : nullptr;
  if (difference != nullptr) print_warning(difference->message + "; --stored-path follows the recorded path");
  if (!as_json) {
    fmt::print("outcome     {}\nticks       {} ({:.3f} s)\n", name_of(state.outcome), state.tick, state.seconds);
    fmt::print("position    {:.4f}, {:.4f}, {:.4f}\nhealth      {}\n", at.x, at.y, at.z, state.player.health);
    fmt::print("recoveries  {}\nhash        {}\n", state.recoveries, hash);
    if (compares)
      fmt::print("replay      {}\n", difference ? fmt::format("differs from tick {}", difference->tick) : "exact");
    return;
  }
  const nlohmann::ordered_json result{
      {"ticks", state.tick},
      {"position", {at.x, at.y, at.z}},
      {"outcome", name_of(state.outcome)},
      {"health", state.player.health},
      {"recoveries", state.recoveries},
      {"hash", hash},
      {"first_difference", difference ? nlohmann::ordered_json(difference->tick) : nlohmann::ordered_json()}};
  fmt::print("{}\n", result.dump());
}

Result<ExitStatus> run_sim(const Arguments& arguments) {
  const bool automatic = arguments.has("--autopilot");
  WS_CHECK(one_of(arguments, {"--autopilot", "--walk", "--replay"}));
  WS_TRY(const Settings settings, read_settings(arguments));
  WS_TRY(std::vector<rules::Walk> walks, walk_option(arguments));
  WS_TRY(Opening opening, open_run(arguments, settings.sim));
  rules::Run& run = opening.run;
  WS_TRY(const auto seconds, seconds_option(arguments));
  WS_TRY(const std::unique_ptr<replay::Recorder> recorder, begin_files(arguments, run));
  simulate(opening,
           automatic ? rules::automatic_pilot(run.world, run.settings) : rules::walking_pilot(std::move(walks)),
           seconds);
  WS_CHECK(finish_files(run, recorder.get()));
  print_result(run.state, opening.replay, arguments.has("--json"));
  if (!automatic || run.state.outcome == rules::Outcome::exit) return ExitStatus::success;
  print_warning(run.state.outcome == rules::Outcome::dead
                    ? "the monsters stopped the autopilot; --set monsters.damage=0 makes them harmless"
                    : "the autopilot did not reach the exit; 'wallslide check' says whether there is a way");
  return ExitStatus::fault;
}

}  // namespace

CliCommand sim_command() {
  return {.name = "sim",
          .summary = "Run the game with no window, from scripted input",
          .example = "wallslide sim my_maze.txt --walk 45:2 --walk 180:1 --trace walk.csv",
          .level = Need::optional,
          .options = with_run_options({kWalkOption,
                                       {"--autopilot", "", "Walk to the exit; the status is 1 if it is not reached"},
                                       {"--seconds", "N", "Run for so long, standing still once the input has ended"},
                                       {"--json", "", "Print the result as JSON"}}),
          .run = run_sim};
}

}  // namespace wallslide::cli
