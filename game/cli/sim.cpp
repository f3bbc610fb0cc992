#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/console.hpp"
#include "cli/command.hpp"
#include "cli/run_input.hpp"
#include "rules/player.hpp"

namespace wallslide::cli {
namespace {

struct SimOptions {
  RunOptions run;
  std::vector<rules::Walk> walks;
  bool autopilot = false;
  std::optional<double> seconds;
  bool json = false;
};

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
  app::Progress progress;
  const SimSettings& settings = opening.run.settings;
  double elapsed = 0;
  for (std::int64_t done = 1; !seconds || elapsed + rules::tick_seconds(settings) / 2 <= *seconds + 1e-9; ++done) {
    const std::optional<rules::TickReport> report = next_tick(opening, pilot, seconds.has_value());
    if (!report) return;
    elapsed += rules::tick_seconds(settings);
    if (report->escaped) app::print_warning("the player was inside a wall, and has left it by the nearest free way");
    if (seconds && done % 1024 == 0) progress.report("simulating", elapsed / *seconds);
  }
}

void print_result(const rules::State& state, const std::optional<replay::Replay>& replay, bool as_json) {
  const Vec3 at = state.player.body.position + 0.0;
  const std::string hash = fmt::format("{:016x}", rules::hash_of(state));
  const bool compares = replay && replay->following() == replay::Following::commands;
  const replay::Difference* difference = compares && replay->difference() ? &*replay->difference() : nullptr;
  if (difference != nullptr) app::print_warning(difference->message + "; --stored-path follows the recorded path");
  const auto taken = std::count(state.pickups_left.begin(), state.pickups_left.end(), false);
  if (!as_json) {
    fmt::print("outcome     {}\nticks       {} ({:.3f} s)\n", name_of(state.outcome), state.tick, state.seconds);
    fmt::print("position    {:.4f}, {:.4f}, {:.4f}\nhealth      {}\n", at.x, at.y, at.z, state.player.health);
    fmt::print("pickups     {} of {} taken\n", taken, state.pickups_left.size());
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
      {"first_difference", difference ? nlohmann::ordered_json(difference->tick) : nlohmann::ordered_json()},
      {"pickups_taken", taken}};
  fmt::print("{}\n", result.dump());
}

Result<ExitStatus> run_sim(const Invocation& invocation, const SimOptions& options) {
  WS_CHECK(one_of({{"--autopilot", options.autopilot},
                   {"--walk", !options.walks.empty()},
                   {"--replay", options.run.replay.has_value()}}));
  WS_TRY(Opening opening, open_run(invocation, options.run));
  rules::Run& run = opening.run;
  WS_TRY(const RunFiles files, RunFiles::begin(invocation, options.run, run));
  simulate(opening,
           options.autopilot ? rules::automatic_pilot(run.world, run.settings) : rules::walking_pilot(options.walks),
           options.seconds);
  WS_CHECK(files.finish());
  print_result(run.state, opening.replay, options.json);
  if (!options.autopilot || run.state.outcome == rules::Outcome::exit) return ExitStatus::success;
  app::print_warning(run.state.outcome == rules::Outcome::dead
                         ? "the monsters stopped the autopilot; --set monsters.damage=0 makes them harmless"
                         : "the autopilot did not reach the exit; 'wallslide check' says whether there is a way");
  return ExitStatus::fault;
}

}  // namespace

CliCommand sim_command() {
  const auto options = std::make_shared<SimOptions>();
  return {.name = "sim",
          .summary = "Run the game with no window, from scripted input",
          .example = "wallslide sim my_maze.txt --walk 45:2 --walk 180:1 --trace walk.csv",
          .level = LevelUse::optional,
          .options = with_run_options(
              {walk_option(options->walks),
               flag("--autopilot", options->autopilot, "Walk to the exit; the status is 1 if it is not reached"),
               option("--seconds", "N", options->seconds, number_in(0, kLongestRun),
                      "Run for so long, standing still once the input has ended"),
               flag("--json", options->json, "Print the result as JSON")},
              options->run),
          .run = run_with(options, run_sim)};
}

}  // namespace wallslide::cli
