#pragma once

#include <string>

namespace wallslide::settings {

/// The page docs/settings.md: every row of the table, as Markdown.
[[nodiscard]] std::string settings_reference();

}  // namespace wallslide::settings
