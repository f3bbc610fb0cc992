#pragma once

#include <string>
#include <vector>

namespace wallslide::cli {

/// Runs the command that `words` name, the program's own name first, and returns the exit status.
[[nodiscard]] int run_command_line(const std::vector<std::string>& words);

}  // namespace wallslide::cli
