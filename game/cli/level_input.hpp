#pragma once

#include <filesystem>
#include <vector>

#include "cli/command.hpp"
#include "rules/world.hpp"

namespace wallslide::cli {

/// The options of every command that reads a LEVEL.
[[nodiscard]] std::vector<OptionSpec> level_options();

/// Reads a level as those options say, with progress on standard error.
Result<rules::GameLevel> read_level(const std::filesystem::path& path, const Arguments& arguments);

/// The shipped definitions, and the user's.
Result<std::shared_ptr<const rules::Definitions>> game_definitions(std::span<const rules::DefinitionFile> added = {});

/// Says on standard error, in one line, what was detected and guessed.
void print_guesses(const std::filesystem::path& path, const Level& level);

/// Lists the level's problems on standard error, as warnings.
void print_problems(const std::filesystem::path& path, const Level& level);

}  // namespace wallslide::cli
