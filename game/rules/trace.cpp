#include "rules/trace.hpp"

#include <fmt/format.h>

namespace wallslide::rules {

Result<core::AtomicFile> open_trace(const std::filesystem::path& path) {
  WS_TRY(core::AtomicFile trace, core::AtomicFile::create(path));
  trace.write(kTraceHeader);
  return trace;
}

void write_trace_rows(core::AtomicFile& trace, const State& state) {
  const auto row = [&](std::string_view name, const Vec3& at, double yaw) {
    trace.write(fmt::format("{},{},{},{},{},{},{}\n", state.tick, state.seconds, name, at.x + 0.0, at.y + 0.0,
                            at.z + 0.0, yaw + 0.0));
  };
  row("player", state.player.body.position, state.player.yaw);
  for (std::size_t i = 0; i < state.monsters.size(); ++i) {
    row(fmt::format("monster{}", i), state.monsters[i].body.position, state.monsters[i].yaw);
  }
}

}  // namespace wallslide::rules
