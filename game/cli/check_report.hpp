#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/level_check.hpp"

namespace wallslide::cli {

/// For people. `file` is named in each problem.
[[nodiscard]] std::string report_text(const rules::World& world, const rules::CheckReport& report,
                                      const std::string& file);

/// One line, for scripts.
[[nodiscard]] std::string report_json(const rules::World& world, const rules::CheckReport& report);

}  // namespace wallslide::cli
