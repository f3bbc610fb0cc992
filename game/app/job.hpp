#pragma once

#include <chrono>
#include <future>
#include <optional>

namespace wallslide::app {

/// Work on another thread, for which a frame never waits long. It shares nothing with the frame but its result.
template <class T>
class Job {
 public:
  [[nodiscard]] bool running() const { return result_.valid(); }

  /// It must not be running.
  template <class Work>
  void start(Work work) {
    result_ = std::async(std::launch::async, std::move(work));
  }

  /// The result, once, if the work ends within `seconds`.
  std::optional<T> take(double seconds) {
    if (!running() || result_.wait_for(std::chrono::duration<double>(seconds)) != std::future_status::ready)
      return std::nullopt;
    return result_.get();
  }

 private:
  std::future<T> result_;
};

}  // namespace wallslide::app
