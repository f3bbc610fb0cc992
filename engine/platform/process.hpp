#pragma once

namespace wallslide::platform {

/// From now on, SIGINT, SIGTERM and SIGHUP only raise stop_requested(), so that files can be finished.
void catch_stop_signals();

[[nodiscard]] bool stop_requested();

/// Whether standard error is a terminal, on which a line can be rewritten.
[[nodiscard]] bool errors_go_to_terminal();

/// Makes a write past the user's limit on a file's size fail, as on a full disk, instead of ending the program.
void survive_file_size_limit();

}  // namespace wallslide::platform
