#pragma once

namespace wallslide::platform {

/// Whether standard error is a terminal, on which a line can be rewritten.
[[nodiscard]] bool errors_go_to_terminal();

}  // namespace wallslide::platform
