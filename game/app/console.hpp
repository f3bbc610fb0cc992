#pragma once

#include <chrono>
#include <string_view>

#include "core/result.hpp"

// Messages on standard error. Control characters in them are spelled out.
namespace wallslide::app {

void print_error(const Error& error);
void print_warning(std::string_view message);
void print_note(std::string_view message);

/// Progress of a long job. It is silent for the first second, then rewrites one line on a terminal, and elsewhere
/// prints a line every few seconds.
class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// `fraction` runs from 0 to 1.
  void report(std::string_view stage, double fraction);

 private:
  std::chrono::steady_clock::time_point next_ = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  bool line_open_ = false;
};

}  // namespace wallslide::app
