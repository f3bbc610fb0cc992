#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "rules/run.hpp"

namespace wallslide::replay {

/// How a tick ended.
struct Footprint {
  Vec3 position{0.0};       // The player's.
  std::uint32_t check = 0;  // Half of the whole state's hash.
};

struct RecordedTick {
  rules::Input input;
  Footprint end;
};

struct RecordedLevel {
  std::uint64_t fingerprint = 0;
  std::string name;
  std::string text;                                // As a native file.
  std::vector<rules::DefinitionFile> definitions;  // None in format 1, which has the shipped ones.
};

struct RecordedChange {
  std::size_t after_ticks = 0;
  rules::RunChange kind = rules::RunChange::settings;
  SimSettings settings;  // Those in force from then on.
  RecordedLevel level;   // For a level or an edit.
};

/// The options that a level was read with, such as {"--start", "3,1"}.
using OptionValues = std::vector<std::pair<std::string, std::string>>;

/// All that is needed to run a game again, and to show it where that no longer works.
struct Recording {
  std::string program;  // The version that made it.
  std::uint64_t seed = 0;
  SimSettings settings;  // At the beginning, like the next three.
  RecordedLevel level;
  OptionValues level_options;
  Footprint start;
  std::vector<RecordedTick> ticks;
  std::vector<RecordedChange> changes;
  std::optional<rules::Outcome> outcome;  // Nothing if it was cut short.
  std::vector<Error> warnings;            // What this version does not understand, and has skipped.
};

[[nodiscard]] Footprint footprint_of(const rules::State& state);

/// A hash of all in a level that the rules read. Its name and its look are left out.
[[nodiscard]] std::uint64_t fingerprint_of(const rules::World& world);

}  // namespace wallslide::replay
