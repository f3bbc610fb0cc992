#include "rules/run.hpp"

#include <utility>

#include "rules/live_changes.hpp"

namespace wallslide::rules {

Run::Run(World level_world, const SimSettings& sim_settings, std::uint64_t run_seed)
    : world(std::move(level_world)), settings(sim_settings), seed(run_seed) {
  restart();
}

TickReport Run::advance(const Input& input) {
  previous = state;
  TickReport report = step(state, world, caches, settings, input);
  if (state.tick != previous.tick) note_tick(input);
  return report;
}

TickReport Run::advance_to(const Input& input, const Vec3& feet) {
  previous = state;
  step(state, world, caches, settings, input);
  state.outcome = Outcome::running;
  state.player.health = kFullHealth;
  state.player.body.position = feet;
  note_tick(input);
  return {};  // What the rules made of the tick is not what is shown.
}

void Run::retune(const SimSettings& changed) {
  if (changed == settings) return;
  fit_to_settings(state, world, std::exchange(settings, changed), changed);
  if (state.pursuit.target.poly == nav::kNone) caches = {};  // The navmesh may be a new one.
  for (RunListener* listener : listeners) listener->changed(*this, RunChange::settings);
}

void Run::restart() { begin(RunChange::retry); }

void Run::restart(World level_world) {
  world = std::move(level_world);
  caches = {};
  ++worlds;
  begin(RunChange::level);
}

void Run::edit(World edited) {
  carry_over(state, world, edited, settings);
  world = std::move(edited);
  caches = {};
  ++worlds;
  previous = state;
  for (RunListener* listener : listeners) listener->changed(*this, RunChange::edit);
}

void Run::begin(RunChange change) {
  state = initial_state(world, settings);
  state.rng = {seed};
  previous = state;
  for (RunListener* listener : listeners) listener->changed(*this, change);
}

void Run::note_tick(const Input& input) {
  for (RunListener* listener : listeners) listener->advanced(*this, input);
}

}  // namespace wallslide::rules
