#include "cli/world_input.hpp"

#include <fmt/format.h>

#include "cli/level_input.hpp"
#include "cli/option_values.hpp"

namespace wallslide::cli {

Result<rules::World> read_world(const std::filesystem::path& path, const Arguments& arguments,
                                const SimSettings& settings) {
  WS_TRY(rules::GameLevel level, read_level(path, arguments));
  rules::World world = rules::make_world(std::move(level), settings);
  print_guesses(path, world.level);
  print_problems(path, world.level);
  return world;
}

Result<std::vector<rules::Walk>> walk_option(const Arguments& arguments) {
  std::vector<rules::Walk> walks;
  for (const std::string& text : arguments.all("--walk")) {
    WS_TRY(const auto numbers, parse_numbers("--walk", text, "YAW:SECONDS", ':'));
    if (numbers[1] < 0 || numbers[1] > kLongestRun) {
      return Error{fmt::format("--walk must last from 0 to {} seconds; found '{}'", kLongestRun, text)};
    }
    walks.push_back({numbers[0], numbers[1]});
  }
  return walks;
}

}  // namespace wallslide::cli
