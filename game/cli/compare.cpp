#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/run_input.hpp"
#include "cli/settings_input.hpp"
#include "cli/world_input.hpp"
#include "core/text.hpp"
#include "lab/leaning_walk.hpp"
#include "lab/plot.hpp"
#include "settings/config_file.hpp"
#include "settings/table.hpp"

namespace wallslide::cli {
namespace {

constexpr double kLongestOwnWalk = 120;  // Seconds. A longer one would tell no more, and blur the plot.

/// The settings with each value of a list in turn, checked as --set would.
Result<std::vector<settings::CollisionSettings>> variations(const Arguments& arguments, std::string_view option,
                                                            std::string_view key, const std::string& fallback) {
  const std::string list = arguments.text(option).value_or(fallback);
  std::vector<settings::CollisionSettings> found;
  for (const std::string_view value : core::split(list, ',')) {
    Settings settings;
    if (!settings::apply_assignment(settings, fmt::format("{}={}", key, value))) {
      return Error{fmt::format("{} takes values between commas, each {}; found '{}'", option,
                               settings::valid_values(*settings::find_setting(key)), value)};
    }
    found.push_back(settings.sim.collision);
  }
  return found;
}

Result<std::vector<lab::Trial>> trials_asked(const Arguments& arguments, double push_factor) {
  WS_TRY(const auto responses, variations(arguments, "--response", "collision.response", "slide,bounce,axis"));
  WS_TRY(const auto pushes, variations(arguments, "--push", "collision.push_factor", fmt::format("{}", push_factor)));
  std::vector<lab::Trial> trials;
  for (const settings::CollisionSettings& by : responses) {
    for (const settings::CollisionSettings& at : pushes) trials.push_back({by.response, at.push_factor});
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
    print_note(fmt::format("Only the first {} ticks are compared: then the level starts again or changes.", ticks));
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

Result<lab::ComparedWalk> walk_asked(const Arguments& arguments, const Opening& opening, lab::Hand hand) {
  if (opening.replay) return recorded_walk(opening.replay->recording());
  const rules::Run& run = opening.run;
  WS_TRY(std::vector<rules::Walk> walks, walk_option(arguments));
  WS_TRY(rules::Pilot pilot, walks.empty() ? lab::leaning_pilot(run.world, run.settings, kLongestOwnWalk, hand)
                                           : rules::walking_pilot(std::move(walks)));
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
Result<std::vector<lab::Trial>> run_trials(const Arguments& arguments, Opening& opening,
                                           std::span<const lab::Trial> asked, bool keep_samples) {
  std::vector<lab::Trial> trials;
  for (const lab::Hand hand : {lab::Hand::steady, lab::Hand::unsteady}) {
    WS_TRY(const lab::ComparedWalk walk, walk_asked(arguments, opening, hand));
    for (const lab::Trial& each : asked) {
      trials.push_back({each.response, each.push_factor, hand});
      lab::run_trial(opening.run, walk, trials.back(), keep_samples);
    }
    if (opening.replay || arguments.has("--walk")) break;
  }
  return trials;
}

Result<ExitStatus> compare(const Arguments& arguments) {
  WS_CHECK(one_of(arguments, {"--walk", "--replay"}));
  WS_TRY(const Settings settings, read_settings(arguments));
  WS_TRY(Opening opening, open_run(arguments, settings.sim));
  WS_TRY(const std::vector<lab::Trial> asked, trials_asked(arguments, opening.run.settings.collision.push_factor));
  const std::optional<std::string> plot = arguments.text("--plot");
  WS_TRY(const std::vector<lab::Trial> trials, run_trials(arguments, opening, asked, plot.has_value()));
  if (plot) WS_CHECK(core::write_file(*plot, lab::plot_trials(opening.run.world, opening.run.settings.player, trials)));
  if (std::ranges::none_of(trials, [](const lab::Trial& trial) { return trial.figures.mean_gap.has_value(); }))
    print_warning("this walk never leans on a wall, so there is little to compare");
  if (arguments.has("--json"))
    print_json(trials);
  else
    print_table(trials);
  return ExitStatus::success;
}

}  // namespace

CliCommand compare_command() {
  return {
      .name = "compare",
      .summary =
          "Run one walk, or else a steady and an unsteady lean to the exit, under several push factors and responses",
      .example = "wallslide compare my_maze.txt --push 0,0.1,0.3 --response slide,bounce --plot walls.svg",
      .level = Need::optional,
      .options = {kWalkOption,
                  {"--replay", "FILE", "Walk as this recording does"},
                  {"--push", "A,B,...", "The push factors; the one in force if left out"},
                  {"--response", "A,B,...", "Of slide, bounce and axis; all three if left out"},
                  {"--plot", "FILE.svg", "Draw the paths, and the distance to the wall over time"},
                  {"--json", "", "Print the result as JSON"}},
      .run = compare};
}

}  // namespace wallslide::cli
