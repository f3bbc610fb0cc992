#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace wallslide::cli {

/// How a command ended. One that returns an Error exits with `bad_input`.
enum class ExitStatus { success = 0, fault = 1, bad_input = 2 };

enum class Need { none, optional, required, repeated };

struct OptionSpec {
  std::string_view name;   // "--seed", or "-o,--output". Arguments knows it by the last name.
  std::string_view value;  // What --help calls its value; empty for a flag.
  std::string_view help;
  Need need = Need::optional;
};

/// A command line as typed. Values stay text, for the strict parsers in option_values.hpp.
struct Arguments {
  std::optional<std::string> level;
  std::map<std::string, std::vector<std::string>, std::less<>> options;
  std::vector<std::string> words;  // The whole line, the program first.

  [[nodiscard]] bool has(std::string_view name) const { return options.contains(name); }
  [[nodiscard]] std::vector<std::string> all(std::string_view name) const {
    return has(name) ? options.find(name)->second : std::vector<std::string>{};
  }
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const {
    return has(name) ? std::optional(all(name).back()) : std::nullopt;
  }
};

/// A command describes itself as data, so that only command_line.cpp needs the argument parser.
struct CliCommand {
  std::string_view name;
  std::string_view summary;
  std::string_view example;
  Need level = Need::none;          // A command that takes a LEVEL also gets level_options().
  std::vector<OptionSpec> options;  // Beside --config and --set, which all have.
  Result<ExitStatus> (*run)(const Arguments&) = nullptr;
  bool may_replace_level = false;  // Its output holds the whole level, so nothing is lost.
};

}  // namespace wallslide::cli
