#include "settings/reference.hpp"

#include <fmt/format.h>

#include <utility>

#include "settings/table.hpp"

namespace wallslide::settings {

std::string settings_reference() {
  std::string text = R"(# Settings

<!-- Generated from game/settings/table.cpp by: wallslide config --reference > docs/settings.md -->

Settings come in layers. For each key, the last layer that names it wins:

1. the defaults below;
2. the shipped `data/config.toml`;
3. your own `wallslide/config.toml` in your configuration folder (usually `~/.config`), where the settings menu writes
   the keys that you change;
4. the level's `[settings]`, for the first four sections only;
5. any number of `--set section.key=value`.

`--config FILE` stands in for both files. An edit that a later file overrides is reported, with that file's path.
`wallslide config --explain [LEVEL]` lists each key that differs from its default, and where its value comes from.

An unknown key or a value out of range is an error, and nothing is clamped. Every setting can be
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
