#include "platform/terminal.hpp"

#include <unistd.h>

namespace wallslide::platform {

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

}  // namespace wallslide::platform
