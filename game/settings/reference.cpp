#include "settings/reference.hpp"

#include <fmt/format.h>

#include <utility>

#include "settings/table.hpp"

namespace wallslide::settings {

std::string settings_reference() {
  std::string text = R"(# Settings

<!-- Generated from game/settings/table.cpp by: wallslide config --reference > docs/settings.md -->

One config file is in use: the one named by `--config`; else `wallslide/config.toml` in your configuration folder
(usually `~/.config`) if it exists; else the shipped `data/config.toml`. A key that the file leaves out has
its default, and any number of `--set section.key=value` go on top. An unknown key or a value out of range is an error,
and nothing is clamped. `wallslide config` prints the settings in force, and every one can be
[changed while the game runs](tuning.md).
)";
  std::string_view section;
  for (const Setting& setting : settings_table()) {
    if (std::exchange(section, setting.section()) != setting.section())
      text += fmt::format("\n## `[{}]`\n\n| Key | Default | Takes | Meaning |\n|---|---|---|---|\n", section);
    text += fmt::format("| `{}` | `{}` | {} | {} |\n", setting.name(), value_text(setting, {}), valid_values(setting),
                        setting.help);
  }
  return text;
}

}  // namespace wallslide::settings
