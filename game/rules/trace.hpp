#pragma once

#include "core/files.hpp"
#include "rules/state.hpp"

// The CSV file of --trace: a row for each body on each tick, with numbers that read back exactly.
namespace wallslide::rules {

inline constexpr std::string_view kTraceHeader = "tick,time,body,x,y,z,yaw\n";

/// Opens the file and writes its header. It appears under its name at commit().
Result<core::AtomicFile> open_trace(const std::filesystem::path& path);

void write_trace_rows(core::AtomicFile& trace, const State& state);

}  // namespace wallslide::rules
