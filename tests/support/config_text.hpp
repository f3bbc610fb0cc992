#pragma once

#include "settings/config_file.hpp"
#include "support/modules.hpp"

// One layer of settings, over the defaults.
namespace wallslide::test {

inline Result<Settings> parse_config(std::string_view bytes, const std::string& file) {
  WS_TRY(const settings::Layer layer, parse_layer(bytes, file));
  return layer.values;
}

inline Status apply_assignment(Settings& values, std::string_view assignment) {
  settings::Layer layer{.values = values};
  WS_CHECK(settings::apply_assignment(layer, assignment));
  values = layer.values;
  return {};
}

}  // namespace wallslide::test
