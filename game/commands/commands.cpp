#include "commands/commands.hpp"

namespace wallslide {

std::vector<CommandSpec> all_commands() {
  return {
      config_command(),
  };
}

}  // namespace wallslide
