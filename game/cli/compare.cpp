#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "app/console.hpp"
#include "cli/command.hpp"
#include "cli/run_input.hpp"
#include "core/text.hpp"
#include "lab/leaning_walk.hpp"
#include "lab/plot.hpp"
#include "settings/config_file.hpp"
#include "settings/table.hpp"

namespace wallslide::cli {
namespace {

constexpr double kLongestOwnWalk = 120;  // Seconds. A longer one would tell no more, and blur the plot.

struct CompareOptions {
  RunOptions run;
  std::vector<rules::Walk> walks;
  std::vector<settings::CollisionSettings> pushes;
  std::vector<settings::CollisionSettings> responses{
      {.response = Response::slide}, {.response = Response::bounce}, {.response = Response::axis}};
  std::optional<std::string> plot;
  bool json = false;
};

/// The settings with each value of a list in turn, checked as --set would.
Parser<std::vector<settings::CollisionSettings>> variations_of(std::string_view key) {
  return [key](const std::string& list) -> Result<std::vector<settings::CollisionSettings>> {
    std::vector<settings::CollisionSettings> found;
    for (const std::string_view value : core::split(list, ',')) {
      settings::Layer layer;
      if (!settings::assign(layer, key, core::trimmed(value)))
        return Error{fmt::format("takes values between commas, each {}; found '{}'",
                                 settings::valid_values(*settings::find_setting(key)), value)};
      found.push_back(layer.values.sim.collision);
    }
    return found;
  };
}

std::vector<lab::Trial> trials_asked(const CompareOptions& options, const settings::CollisionSettings& in_force) {
  std::vector<lab::Trial> trials;
  for (const settings::CollisionSettings& by : options.responses) {
    for (const settings::CollisionSettings& at : options.pushes.empty() ? std::vector{in_force} : options.pushes)
      trials.push_back({by.response, at.push_factor});
  }
  return trials;
}

/// Up to where the recording first starts again or changes its level. It must outlive the walk.
lab::ComparedWalk recorded_walk(const replay::Recording& recording) {
  const auto is_tuning = [](const replay::RecordedChange& change) {
    return change.kind == rules::RunChange::settings ||
           (change.kind == rules::RunChange::retry && change.after_ticks == 0);
  };
  const auto end = std::ranges::find_if_not(recording.changes, is_tuning);
  const std::span changes(recording.changes.begin(), end);
  const std::size_t ticks = end == recording.changes.end() ? recording.ticks.size() : end->after_ticks;
  if (ticks < recording.ticks.size())
    app::print_note(
        fmt::format("Only the first {} ticks are compared: then the level starts again or changes.", ticks));
  return {[&recording, ticks](const rules::State& state, const SimSettings&) {
            const auto tick = static_cast<std::size_t>(state.tick);
            return tick < ticks ? std::optional(recording.ticks[tick].input) : std::nullopt;
          },
          [&recording, changes](std::int64_t tick) {
            const auto next = std::ranges::upper_bound(changes, static_cast<std::size_t>(tick), {},
                                                       &replay::RecordedChange::after_ticks);
            return next == changes.begin() ? recording.settings : std::prev(next)->settings;
          }};
}

Result<lab::ComparedWalk> walk_asked(const std::vector<rules::Walk>& walks, const Opening& opening, lab::Hand hand) {
  if (opening.replay) return recorded_walk(opening.replay->recording());
  const rules::Run& run = opening.run;
  WS_TRY(rules::Pilot pilot, walks.empty() ? lab::leaning_pilot(run.world, run.settings, kLongestOwnWalk, hand)
                                           : rules::walking_pilot(walks));
  return lab::ComparedWalk{std::move(pilot), [settings = run.settings](std::int64_t) { return settings; }};
}

void print_table(std::span<const lab::Trial> trials) {
  constexpr std::string_view kRow = "{:<8} {:>7} {:>9} {:>11} {:>13} {:>11} {:>17} {:>8} {:>11} {:>7}{}\n";
  fmt::print(kRow, "response", "push m", "shake mm", "rebound mm", "doors missed", "speed kept", "mean distance mm",
             "stuck s", "recoveries", "took s", "");
  lab::Hand hand = lab::Hand::steady;
  for (const lab::Trial& trial : trials) {
    const lab::WalkFigures& figures = trial.figures;
    if (std::exchange(hand, trial.hand) != trial.hand) fmt::print("The same way, with taps and a wobbling mouse:\n");
    const auto if_leaned = [&](std::string text) { return figures.mean_gap ? std::move(text) : "-"; };
    fmt::print(kRow, lab::name_of(trial.response), trial.push_factor,
               if_leaned(fmt::format("{:.1f}", figures.jitter * 1000)), fmt::format("{:.1f}", figures.rebound * 1000),
               figures.doors_missed, figures.speed_kept ? fmt::format("{:.0f}%", *figures.speed_kept * 100) : "-",
               if_leaned(fmt::format("{:.1f}", figures.mean_gap.value_or(0) * 1000)),
               fmt::format("{:.2f}", figures.stuck_seconds), trial.recoveries, fmt::format("{:.2f}", trial.seconds),
               trial.outcome == rules::Outcome::exit ? ", to the exit" : "");
  }
}

void print_json(std::span<const lab::Trial> trials) {
  nlohmann::ordered_json all;
  for (const lab::Trial& trial : trials) {
    const lab::WalkFigures& figures = trial.figures;
    nlohmann::ordered_json& runs = all[trial.hand == lab::Hand::steady ? "runs" : "unsteady_runs"];
    runs.push_back({{"response", lab::name_of(trial.response)},
                    {"push_factor", trial.push_factor},
                    {"jitter_mm", figures.jitter * 1000},
                    {"rebound_mm", figures.rebound * 1000},
                    {"doors_missed", figures.doors_missed},
                    {"speed_kept", figures.speed_kept.value_or(1)},
                    {"mean_distance_mm",
                     figures.mean_gap ? nlohmann::ordered_json(*figures.mean_gap * 1000) : nlohmann::ordered_json()},
                    {"leaning_seconds", figures.leaning_seconds},
                    {"stuck_seconds", figures.stuck_seconds},
                    {"recoveries", trial.recoveries},
                    {"seconds", trial.seconds},
                    {"outcome", name_of(trial.outcome)}});
  }
  fmt::print("{}\n", all.dump());
}

/// The command's own walk is made twice: with a steady hand, and with an unsteady one.
Result<std::vector<lab::Trial>> run_trials(const CompareOptions& options, Opening& opening) {
  const settings::CollisionSettings in_force = opening.run.settings.collision;
  std::vector<lab::Trial> trials;
  for (const lab::Hand hand : {lab::Hand::steady, lab::Hand::unsteady}) {
    WS_TRY(const lab::ComparedWalk walk, walk_asked(options.walks, opening, hand));
    for (const lab::Trial& each : trials_asked(options, in_force)) {
      trials.push_back({each.response, each.push_factor, hand});
      lab::run_trial(opening.run, walk, trials.back(), options.plot.has_value());
    }
    if (opening.replay || !options.walks.empty()) break;
  }
  return trials;
}

Result<ExitStatus> compare(const Invocation& invocation, const CompareOptions& options) {
  WS_CHECK(one_of({{"--walk", !options.walks.empty()}, {"--replay", options.run.replay.has_value()}}));
  WS_TRY(Opening opening, open_run(invocation, options.run));
  WS_TRY(const std::vector<lab::Trial> trials, run_trials(options, opening));
  const std::optional<std::string>& plot = options.plot;
  if (plot) WS_CHECK(core::write_file(*plot, lab::plot_trials(opening.run.world, opening.run.settings.player, trials)));
  if (std::ranges::none_of(trials, [](const lab::Trial& trial) { return trial.figures.mean_gap.has_value(); }))
    app::print_warning("this walk never leans on a wall, so there is little to compare");
  if (options.json)
    print_json(trials);
  else
    print_table(trials);
  return ExitStatus::success;
}

}  // namespace

CliCommand compare_command() {
  const auto options = std::make_shared<CompareOptions>();
  return {
      .name = "compare",
      .summary =
          "Run one walk, or else a steady and an unsteady lean to the exit, under several push factors and responses",
      .example = "wallslide compare my_maze.txt --push 0,0.1,0.3 --response slide,bounce --plot walls.svg",
      .level = LevelUse::optional,
      .options = {walk_option(options->walks),
                  file_option("--replay", "FILE", options->run.replay, FileUse::read, "Walk as this recording does"),
                  option("--push", "A,B,...", options->pushes, variations_of("collision.push_factor"),
                         "The push factors; the one in force if left out"),
                  option("--response", "A,B,...", options->responses, variations_of("collision.response"),
                         "Of slide, bounce and axis; all three if left out"),
                  file_option("--plot", "FILE.svg", options->plot, FileUse::written,
                              "Draw the paths, and the distance to the wall over time"),
                  flag("--json", options->json, "Print the result as JSON")},
      .run = run_with(options, compare)};
}

}  // namespace wallslide::cli
