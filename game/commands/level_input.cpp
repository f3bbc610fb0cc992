#include "commands/level_input.hpp"

namespace wallslide {

std::vector<OptionSpec> level_options() {
  return {{"--start", "COL,ROW", "Start in this cell, counted from 0 at the top left"},
          {"--exit", "COL,ROW", "Put the exit in this cell"}};
}

}  // namespace wallslide
