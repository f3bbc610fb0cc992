#include "commands/commands.hpp"

namespace wallslide {

std::vector<CommandSpec> all_commands() {
  return {
      generate_command(),
      convert_command(),
      config_command(),
  };
}

}  // namespace wallslide
