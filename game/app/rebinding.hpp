#pragma once

#include <span>

#include "app/game.hpp"

// Changing the keys from the menu. Each change is saved at once.
namespace wallslide::app {

struct Bindable {
  std::string_view label;
  std::string_view key;  // Of the setting.
};

/// Every action that has keys, the most used first.
[[nodiscard]] std::span<const Bindable> bindable_actions();

/// Makes `key` the action's only one on its device, and takes it from any other action.
void rebind(Game& game, const settings::Setting& action, core::Key key);

void reset_bindings(Game& game);

}  // namespace wallslide::app
