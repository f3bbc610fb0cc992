#include <fmt/core.h>

#include "commands/commands.hpp"
#include "commands/console.hpp"
#include "commands/option_values.hpp"
#include "commands/settings_input.hpp"
#include "level/generator.hpp"
#include "level/limits.hpp"
#include "level/native_writer.hpp"

namespace wallslide {
namespace {

Result<ExitStatus> run(const Arguments& arguments) {
  WS_CHECK(read_settings(arguments));
  WS_TRY(const Size size, size_option(arguments, "--size", {}, {kMinMazeSide, kMaxGridSide}));
  WS_TRY(const std::uint64_t seed, seed_option(arguments));
  const WallStyle style = arguments.has("--thin") ? WallStyle::thin : WallStyle::thick;
  const std::string output = *arguments.text("--output");
  WS_CHECK(save_level(generate_level(size.width, size.height, seed, style), output));
  print_note(fmt::format("Wrote a maze of {} x {} cells to {}", size.width, size.height, output));
  return ExitStatus::success;
}

}  // namespace

CommandSpec generate_command() {
  return {.name = "generate",
          .summary = "Write a random maze; the same seed gives the same maze on every machine",
          .example = "wallslide generate --size 21x21 --seed 7 -o maze.toml",
          .options = {{"--size", "WxH", "Columns and rows, walls included", Need::required},
                      {"--seed", "N", "Picks the maze; 1 if left out"},
                      {"--thin", "", "Put thin walls between the cells, so that every cell is floor"},
                      {"-o,--output", "FILE.toml", "The level file to write", Need::required}},
          .run = run};
}

}  // namespace wallslide
