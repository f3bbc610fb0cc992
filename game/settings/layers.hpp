#pragma once

#include <string>
#include <vector>

#include "core/result.hpp"
#include "settings/table.hpp"

// Settings come in layers, and for each key the last layer that names it wins.
namespace wallslide::settings {

/// In the order in which they win. A file that --config names stands in for the first two.
enum class Source { shipped, user, named, level, command_line };

struct Layer {
  Source source = Source::shipped;
  std::string origin;  // A file's path, or "--set".
  std::vector<const Setting*> keys = {};
  Settings values = {};  // Of those keys.

  [[nodiscard]] bool names(const Setting& setting) const;
};

struct Config {
  std::vector<Layer> layers;

  /// Adds a layer, in place of any from the same source.
  void put(Layer layer);
  /// Null if there is none.
  [[nodiscard]] const Layer* layer(Source source) const;
  /// The layer that decides a setting; null if it has its default.
  [[nodiscard]] const Layer* winner(const Setting& setting) const;
  [[nodiscard]] Settings resolved() const;
};

/// Says so if a later layer gives a setting another value than `layer` does; else it is empty.
[[nodiscard]] std::string overriding(const Config& config, const Layer& layer, const Setting& setting);

/// That, for each value in the shipped file that is not the default, and that the user's file overrides.
[[nodiscard]] std::vector<std::string> overridden_edits(const Config& config);

/// A line for each setting that differs from its default, with its value and where that came from.
[[nodiscard]] std::string explain(const Config& config);

}  // namespace wallslide::settings
