#include "cli/commands.hpp"

namespace wallslide::cli {

std::vector<CliCommand> all_commands() {
  return {
      play_command(),    sim_command(),      check_command(),   shot_command(),   soak_command(),
      compare_command(), generate_command(), convert_command(), config_command(),
  };
}

}  // namespace wallslide::cli
