#pragma once

#include <memory>

#include "core/files.hpp"
#include "rules/run.hpp"

namespace wallslide::replay {

inline constexpr std::string_view kTraceHeader = "tick,time,body,x,y,z,yaw\n";

/// The CSV file of --trace: a row for each body on each tick, with numbers that read back exactly.
class Trace final : public rules::RunListener {
 public:
  /// Writes the present tick and every later one. The run must outlive the trace.
  static Result<std::unique_ptr<Trace>> start(const std::filesystem::path& path, rules::Run& run);
  ~Trace() override { std::erase(run_.listeners, this); }

  /// Only now does the file appear under its name.
  Status finish() { return file_.commit(); }

 private:
  Trace(rules::Run& run, core::AtomicFile file) : run_(run), file_(std::move(file)) {}
  void changed(const rules::Run& run, rules::RunChange change) override;
  void advanced(const rules::Run& run, const rules::Input& input) override;

  rules::Run& run_;
  core::AtomicFile file_;
};

}  // namespace wallslide::replay
