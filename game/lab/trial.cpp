#include "lab/trial.hpp"

#include "settings/table.hpp"

namespace wallslide::lab {

std::string_view name_of(Response response) {
  return settings::find_setting("collision.response")->choices[static_cast<std::size_t>(response)];
}

void run_trial(rules::Run& run, const ComparedWalk& walk, Trial& trial, bool keep_samples) {
  const auto tune = [&](std::int64_t tick) {
    SimSettings settings = walk.settings_at(tick);
    settings.collision.response = trial.response;
    settings.collision.push_factor = trial.push_factor;
    settings.monsters.enabled = false;  // They could end one walk sooner than another.
    run.retune(settings);
  };
  tune(0);
  run.restart();
  if (keep_samples) trial.samples.push_back({0, run.state.player.body.position});
  WalkGauge gauge;
  for (rules::Pilot pilot = walk.pilot; run.state.outcome == rules::Outcome::running;) {
    tune(run.state.tick);
    run.state.player.health = rules::kFullHealth;  // So could a floor that hurts.
    const std::optional<rules::Input> input = pilot(run.state, run.settings);
    if (!input) break;
    const rules::TickReport report = run.advance(*input);
    const WalkSample sample = gauge.note(run, *input, report);
    if (keep_samples) trial.samples.push_back(sample);
  }
  trial.figures = gauge.figures();
  trial.seconds = run.state.seconds;
  trial.recoveries = run.state.recoveries;
  trial.outcome = run.state.outcome;
}

}  // namespace wallslide::lab
