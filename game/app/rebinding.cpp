#include "app/rebinding.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wallslide::app {
namespace {

constexpr Bindable kBindables[] = {{"Forward", "keys.forward"},
                                   {"Back", "keys.back"},
                                   {"Step left", "keys.left"},
                                   {"Step right", "keys.right"},
                                   {"Fire", "keys.fire"},
                                   {"Next weapon", "keys.next_weapon"},
                                   {"Jump", "keys.jump"},
                                   {"Sprint", "keys.sprint"},
                                   {"Crouch", "keys.crouch"},
                                   {"Map", "keys.map"},
                                   {"Hint", "keys.hint"},
                                   {"Chalk", "keys.chalk"},
                                   {"Turn left", "keys.turn_left"},
                                   {"Turn right", "keys.turn_right"},
                                   {"Zoom the map in", "keys.zoom_in"},
                                   {"Zoom the map out", "keys.zoom_out"},
                                   {"Pause", "keys.pause"},
                                   {"Start again", "keys.retry"},
                                   {"Quit", "keys.quit"},
                                   {"Full screen", "keys.fullscreen"},
                                   {"Tuning panel", "keys.tuning_panel"},
                                   {"Editor", "keys.edit"},
                                   {"Debug view", "keys.debug_view"},
                                   {"Less wall push", "keys.push_less"},
                                   {"More wall push", "keys.push_more"}};

void apply_keys(Game& game, const settings::KeySettings& keys) {
  Settings changed = game.settings;
  changed.keys = keys;
  const std::vector<const settings::Setting*> actions = settings::differing_settings(game.settings, changed);
  game.apply(changed);
  if (!actions.empty()) game.save(game.config.preference_file(), actions);
}

}  // namespace

std::span<const Bindable> bindable_actions() { return kBindables; }

void rebind(Game& game, const settings::Setting& action, core::Key key) {
  settings::KeySettings keys = game.settings.keys;
  for (const Bindable& other : kBindables) {
    const settings::Setting* setting = settings::find_setting(other.key);
    if (setting != &action && std::erase(keys.*setting->field.keys, key) > 0)
      game.announce(fmt::format("{} no longer does '{}'", game.prompts.label(key), other.label));
  }
  core::KeyList& own = keys.*action.field.keys;
  std::erase_if(own, [&](core::Key old) { return core::on_gamepad(old) == core::on_gamepad(key); });
  own.insert(own.begin(), key);
  apply_keys(game, keys);
}

void reset_bindings(Game& game) { apply_keys(game, {}); }

}  // namespace wallslide::app
