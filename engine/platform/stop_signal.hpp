#pragma once

namespace wallslide::platform {

/// From now on, SIGINT, SIGTERM and SIGHUP only raise stop_requested(), so that files can be finished.
void catch_stop_signals();

[[nodiscard]] bool stop_requested();

}  // namespace wallslide::platform
