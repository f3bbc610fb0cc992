#include "platform/process.hpp"

#include <unistd.h>
#include <atomic>
#include <csignal>

namespace wallslide::platform {
namespace {

std::atomic<bool> requested = false;  // Atomic, because a signal may land on one of the GL driver's threads.
static_assert(std::atomic<bool>::is_always_lock_free);

}  // namespace

void catch_stop_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, [](int) { requested = true; });
}

bool stop_requested() { return requested; }

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

}  // namespace wallslide::platform
