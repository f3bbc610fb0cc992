#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "commands/commands.hpp"
#include "commands/console.hpp"
#include "commands/option_values.hpp"
#include "commands/settings_input.hpp"
#include "commands/world_input.hpp"
#include "sim/run.hpp"

namespace wallslide {
namespace {

Result<std::optional<std::int64_t>> ticks_option(const Arguments& arguments, const SimSettings& settings) {
  if (!arguments.has("--seconds")) return std::optional<std::int64_t>();
  WS_TRY(const double seconds, number_option(arguments, "--seconds", 0, {0, kLongestRun}));
  return std::optional<std::int64_t>(std::llround(seconds * settings.simulation.tick_rate));
}

void simulate(Run& run, const Pilot& pilot, std::optional<std::int64_t> ticks) {
  Progress progress;
  bool has_input = true;
  while (run.state.outcome == Outcome::running && (!ticks || run.state.tick < *ticks)) {
    const std::optional<Command> command = has_input ? pilot(run.state, run.settings) : std::nullopt;
    has_input = command.has_value();
    if (!has_input && !ticks) return;
    const Events events =
        run.advance(command.value_or(Command{.yaw = run.state.player.yaw, .pitch = run.state.player.pitch}));
    if (events.escaped) print_warning("the player was inside a wall, and has left it by the nearest free way");
    if (ticks && run.state.tick % 1024 == 0)
      progress.report("simulating", static_cast<double>(run.state.tick) / static_cast<double>(*ticks));
  }
}

void print_result(const State& state, bool as_json) {
  const Vec3 at = state.player.body.position + 0.0;
  const std::string hash = fmt::format("{:016x}", hash_of(state));
  if (!as_json) {
    return fmt::print(
        "outcome     {}\nticks       {} ({:.3f} s)\nposition    {:.4f}, {:.4f}, {:.4f}\nhealth      {}\nrecoveries  "
        "{}\nhash        {}\n",
        name_of(state.outcome), state.tick, state.seconds, at.x, at.y, at.z, state.player.health, state.recoveries,
        hash);
  }
  const nlohmann::ordered_json result{
      {"ticks", state.tick},           {"position", {at.x, at.y, at.z}}, {"outcome", name_of(state.outcome)},
      {"health", state.player.health}, {"recoveries", state.recoveries}, {"hash", hash}};
  fmt::print("{}\n", result.dump());
}

Result<ExitStatus> run_sim(const Arguments& arguments) {
  const bool automatic = arguments.has("--autopilot");
  if (automatic && arguments.has("--walk")) return Error{"--autopilot and --walk both steer the player; give one"};
  WS_TRY(const Settings settings, read_settings(arguments));
  WS_TRY(std::vector<Walk> walks, walk_option(arguments));
  WS_TRY(const auto ticks, ticks_option(arguments, settings.sim));
  WS_TRY(World world, read_world(*arguments.level, arguments, settings.sim));
  Run run(std::move(world), settings.sim);
  if (const auto trace = arguments.text("--trace")) WS_CHECK(run.trace_to(*trace));
  simulate(run, automatic ? automatic_pilot(run.world, run.settings) : walking_pilot(std::move(walks)), ticks);
  WS_CHECK(run.finish());
  print_result(run.state, arguments.has("--json"));
  if (!automatic || run.state.outcome == Outcome::exit) return ExitStatus::success;
  print_warning(run.state.outcome == Outcome::dead
                    ? "the monsters stopped the autopilot; --set monsters.damage=0 makes them harmless"
                    : "the autopilot did not reach the exit; 'wallslide check' says whether there is a way");
  return ExitStatus::fault;
}

}  // namespace

CommandSpec sim_command() {
  return {.name = "sim",
          .summary = "Run the game with no window, from scripted input",
          .example = "wallslide sim my_maze.txt --walk 45:2 --walk 180:1 --trace walk.csv",
          .level = Need::required,
          .options = {kWalkOption,
                      {"--autopilot", "", "Walk to the exit; the status is 1 if it is not reached"},
                      {"--seconds", "N", "Run for so long, standing still once the input has ended"},
                      {"--trace", "FILE.csv", "Write where every body is on every tick"},
                      {"--json", "", "Print the result as JSON"}},
          .run = run_sim};
}

}  // namespace wallslide
