#pragma once

#include <chrono>
#include <future>
#include <optional>

#include "platform/traits.hpp"

namespace wallslide::app {

/// Work on another thread, for which a frame never waits long. It shares nothing with the frame but its result.
/// Where there are no threads, take() does the work.
template <class T>
class Job {
 public:
  [[nodiscard]] bool running() const { return result_.valid(); }

  /// It must not be running.
  template <class Work>
  void start(Work work) {
    result_ = std::async(platform::kTraits.has_threads ? std::launch::async : std::launch::deferred, std::move(work));
  }

  /// The result, once, if the work ends within `seconds`.
  std::optional<T> take(double seconds) {
    if (!running() || result_.wait_for(std::chrono::duration<double>(seconds)) == std::future_status::timeout)
      return std::nullopt;
    return result_.get();
  }

 private:
  std::future<T> result_;
};

}  // namespace wallslide::app
