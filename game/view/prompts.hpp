#pragma once

#include <string>

#include "platform/input.hpp"
#include "settings/settings.hpp"

namespace wallslide::view {

/// Names the controls as the user sees them: by the keyboard's layout, or on the device that was used last.
struct Prompts {
  enum class Device { keyboard, gamepad, touch };

  platform::KeyLabels labels;
  Device device = Device::keyboard;

  void notice_device(const platform::DeviceInput& input);
  [[nodiscard]] std::string label(core::Key key) const;
  /// The first of the keys that is on the device in use.
  [[nodiscard]] std::string first(const core::KeyList& keys) const;
  /// All of those.
  [[nodiscard]] std::string all(const core::KeyList& keys) const;
  /// Such as "W A S D".
  [[nodiscard]] std::string walking(const settings::KeySettings& keys) const;
  [[nodiscard]] std::string looking() const;
};

/// Teaches the controls one at a time. A lesson ends once it has been tried, or has been ignored for long.
class Lessons {
 public:
  void watch(const platform::DeviceInput& input, const settings::KeySettings& keys, double seconds, bool is_peaceful);
  /// Empty once all are over.
  [[nodiscard]] std::string text(const Prompts& prompts, const settings::KeySettings& keys) const;

 private:
  enum class Topic { walk, fire, run, map, none };
  [[nodiscard]] bool tries(const platform::DeviceInput& input, const settings::KeySettings& keys) const;

  Topic topic_ = Topic::walk;
  double shown_ = 0;  // Seconds.
  bool tried_ = false;
};

}  // namespace wallslide::view
