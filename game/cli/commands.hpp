#pragma once

#include <vector>

#include "cli/command.hpp"

namespace wallslide::cli {

CliCommand play_command();
CliCommand sim_command();
CliCommand check_command();
CliCommand shot_command();
CliCommand soak_command();
CliCommand compare_command();
CliCommand generate_command();
CliCommand convert_command();
CliCommand config_command();

/// Every command, in the order of --help.
[[nodiscard]] std::vector<CliCommand> all_commands();

}  // namespace wallslide::cli
