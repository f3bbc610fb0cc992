#include "commands/world_input.hpp"

#include <fmt/format.h>

#include "commands/level_input.hpp"
#include "commands/option_values.hpp"

namespace wallslide {

Result<World> read_world(const std::filesystem::path& path, const Arguments& arguments, const SimSettings& settings) {
  WS_TRY(Level level, read_level(path, arguments));
  World world = make_world(std::move(level), settings);
  print_guesses(path, world.level);
  print_problems(path, world.level);
  return world;
}

Result<std::vector<Walk>> walk_option(const Arguments& arguments) {
  std::vector<Walk> walks;
  for (const std::string& text : arguments.all("--walk")) {
    WS_TRY(const auto numbers, parse_numbers("--walk", text, "YAW:SECONDS", ':'));
    if (numbers[1] < 0 || numbers[1] > kLongestRun) {
      return Error{fmt::format("--walk must last from 0 to {} seconds; found '{}'", kLongestRun, text)};
    }
    walks.push_back({numbers[0], numbers[1]});
  }
  return walks;
}

}  // namespace wallslide
