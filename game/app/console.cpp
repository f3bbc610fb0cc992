#include "app/console.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "core/text.hpp"
#include "platform/process.hpp"

namespace wallslide::app {
namespace {

/// On a terminal this wipes any progress line first.
void print_line(std::string_view kind, std::string_view message) {
  std::fputs(
      fmt::format("{}{}{}\n", platform::errors_go_to_terminal() ? "\r\x1b[K" : "", kind, core::printable(message))
          .c_str(),
      stderr);
}

}  // namespace

void print_error(const Error& error) { print_line("error: ", core::describe(error)); }
void print_warning(std::string_view message) { print_line("warning: ", message); }
void print_note(std::string_view message) { print_line("", message); }

Progress::~Progress() {
  if (line_open_) std::fputs("\r\x1b[K", stderr);
}

void Progress::report(std::string_view stage, double fraction) {
  const auto now = std::chrono::steady_clock::now();
  if (now < next_) return;
  line_open_ = platform::errors_go_to_terminal();
  next_ = now + std::chrono::milliseconds(line_open_ ? 100 : 3000);
  const std::string text = fmt::format("{}: {:.0f}%", core::printable(stage), 100 * fraction);
  std::fputs((line_open_ ? "\r\x1b[K" + text : text + "\n").c_str(), stderr);
}

}  // namespace wallslide::app
