#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/support.hpp"

namespace wallslide::test {

/// Waits until a condition holds, for far longer than a busy machine needs. False if it never does.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// A running program, which is ended with this object.
class Process {
 public:
  /// Its standard output goes to the file `output`.
  Process(std::vector<std::string> words, const std::string& output);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void send(int signal) const;
  /// The exit status, 128 plus the signal that ended it, or -1 if it does not end.
  int wait();

 private:
  pid_t id_ = 0;
  std::optional<int> status_;
};

/// An Xvfb of the test's own, on a display number that the server picks.
class Desktop {
 public:
  Desktop();

  /// The words that run a program on this desktop.
  [[nodiscard]] std::vector<std::string> command(const std::vector<std::string>& words) const;
  /// Where programs on it keep the user's config and data.
  [[nodiscard]] const TempFolder& home() const { return folder_; }
  /// Runs xdotool, and returns what it prints.
  std::string xdotool(std::vector<std::string> words) const;

 private:
  TempFolder folder_;
  Process server_;
  std::string display_;
};

}  // namespace wallslide::test
