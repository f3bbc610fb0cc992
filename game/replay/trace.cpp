#include "replay/trace.hpp"

#include <fmt/format.h>

namespace wallslide::replay {

Result<std::unique_ptr<Trace>> Trace::start(const std::filesystem::path& path, rules::Run& run) {
  WS_TRY(core::AtomicFile file, core::AtomicFile::create(path));
  file.write(kTraceHeader);
  std::unique_ptr<Trace> trace(new Trace(run, std::move(file)));
  trace->advanced(run, {});
  run.listeners.push_back(trace.get());
  return trace;
}

void Trace::changed(const rules::Run& run, rules::RunChange change) {
  if (change == rules::RunChange::retry || change == rules::RunChange::level) advanced(run, {});  // Tick 0 again.
}

void Trace::advanced(const rules::Run& run, const rules::Input& /*input*/) {
  const rules::State& state = run.state;
  const auto row = [&](std::string_view name, const Vec3& at, double yaw) {
    file_.write(fmt::format("{},{},{},{},{},{},{}\n", state.tick, state.seconds, name, at.x + 0.0, at.y + 0.0,
                            at.z + 0.0, yaw + 0.0));
  };
  row("player", state.player.body.position, state.player.yaw);
  for (std::size_t i = 0; i < state.monsters.size(); ++i)
    row(fmt::format("monster{}", i), state.monsters[i].body.position, state.monsters[i].yaw);
}

}  // namespace wallslide::replay
