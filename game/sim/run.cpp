#include "sim/run.hpp"

#include "sim/trace.hpp"

namespace wallslide {

Run::Run(World level_world, const SimSettings& sim_settings) : world(std::move(level_world)), settings(sim_settings) {
  restart();
}

Status Run::trace_to(const std::filesystem::path& path) {
  WS_TRY(trace, open_trace(path));
  write_trace_rows(*trace, state);
  return {};
}

Events Run::advance(const Command& command) {
  previous = state;
  Events events = step(state, world, settings, command);
  if (trace && state.tick != previous.tick) write_trace_rows(*trace, state);
  return events;
}

void Run::restart() {
  state = initial_state(world, settings);
  previous = state;
  if (trace) write_trace_rows(*trace, state);
}

void Run::restart(World level_world) {
  world = std::move(level_world);
  restart();
}

Status Run::finish() {
  if (!trace) return {};
  Status status = trace->commit();
  trace.reset();
  return status;
}

}  // namespace wallslide
