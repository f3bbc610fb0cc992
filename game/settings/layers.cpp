#include "settings/layers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"

namespace wallslide::settings {

bool Layer::names(const Setting& setting) const { return std::ranges::count(keys, &setting) > 0; }

void Config::put(Layer layer) {
  std::erase_if(layers, [&](const Layer& old) { return old.source == layer.source; });
  layers.insert(std::ranges::upper_bound(layers, layer.source, {}, &Layer::source), std::move(layer));
}

const Layer* Config::layer(Source source) const {
  const auto found = std::ranges::find(layers, source, &Layer::source);
  return found == layers.end() ? nullptr : &*found;
}

const Layer* Config::winner(const Setting& setting) const {
  const auto found = std::find_if(layers.rbegin(), layers.rend(), [&](const Layer& one) { return one.names(setting); });
  return found == layers.rend() ? nullptr : &*found;
}

Settings Config::resolved() const {
  Settings settings;
  for (const Layer& one : layers) {
    for (const Setting* setting : one.keys) copy_value(*setting, one.values, settings);
  }
  return settings;
}

std::string overriding(const Config& config, const Layer& layer, const Setting& setting) {
  const Layer* winner = config.winner(setting);
  const std::string lost = value_text(setting, layer.values);
  if (winner == nullptr || winner->source <= layer.source || value_text(setting, winner->values) == lost) return {};
  return fmt::format("{} stays {} as {} has it, which overrides {} in {}", setting.key,
                     value_text(setting, winner->values), winner->origin, lost, layer.origin);
}

std::vector<std::string> overridden_edits(const Config& config) {
  std::vector<std::string> notes;
  const Layer* shipped = config.layer(Source::shipped);
  if (shipped == nullptr) return notes;
  for (const Setting* setting : differing_settings(shipped->values, {})) {
    std::string note = overriding(config, *shipped, *setting);
    if (!note.empty() && config.winner(*setting)->source == Source::user) notes.push_back(std::move(note));
  }
  return notes;
}

std::string explain(const Config& config) {
  const Settings settings = config.resolved();
  std::string text;
  for (const Setting* setting : differing_settings(settings, {})) {
    text += fmt::format("{} = {}  # from {}\n", setting->key, value_text(*setting, settings),
                        core::printable(config.winner(*setting)->origin));
  }
  return text.empty() ? "# Every setting has its default.\n" : text;
}

}  // namespace wallslide::settings
