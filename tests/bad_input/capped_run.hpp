#pragma once

#include <gtest/gtest.h>

#include <optional>

#include "support/support.hpp"

namespace wallslide::test {

/// What a run may use. Unlike a file's permissions, these hold for root too.
struct RunCaps {
  int megabytes = 4096;                // Of memory that can be written to.
  int seconds = 60;                    // By the clock, so that a run that waits for ever ends too.
  std::optional<int> file_bytes = {};  // How long a file may grow, which is how a disk fills up.
  std::string output = {};             // A path for standard output, which is then not captured.
};

struct CappedRun : Finished {
  double seconds = 0;    // Of CPU time.
  double megabytes = 0;  // Resident, at the peak.
};

/// run_wallslide() under caps.
CappedRun run_capped(std::vector<std::string> arguments, const RunCaps& caps = {});

/// Passes on status 2, with nothing on standard output and an error that holds `cause`.
testing::AssertionResult fails_with(const Finished& run, std::string_view cause);

}  // namespace wallslide::test
