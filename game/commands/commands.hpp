#pragma once

#include <vector>

#include "commands/command.hpp"

namespace wallslide {

CommandSpec play_command();
CommandSpec sim_command();
CommandSpec check_command();
CommandSpec shot_command();
CommandSpec soak_command();
CommandSpec compare_command();
CommandSpec generate_command();
CommandSpec convert_command();
CommandSpec config_command();

/// Every command, in the order of --help.
[[nodiscard]] std::vector<CommandSpec> all_commands();

}  // namespace wallslide
