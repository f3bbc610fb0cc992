#pragma once

#include <string>

#include "platform/input.hpp"
#include "settings/settings.hpp"

namespace wallslide {

/// Names the controls as the user sees them: by the keyboard's layout, or on the gamepad if that was used last.
struct Prompts {
  KeyLabels labels;
  bool gamepad = false;

  void notice_device(const Input& input);
  [[nodiscard]] std::string label(Key key) const;
  /// The first of the keys that is on the device in use.
  [[nodiscard]] std::string first(const KeyList& keys) const;
  /// All of those.
  [[nodiscard]] std::string all(const KeyList& keys) const;
  /// Such as "W A S D".
  [[nodiscard]] std::string walking(const KeySettings& keys) const;
  [[nodiscard]] std::string looking() const { return gamepad ? "Right stick" : "Mouse"; }
};

/// Teaches the controls one at a time. A lesson ends once it has been tried, or has been ignored for long.
class Lessons {
 public:
  void watch(const Input& input, const KeySettings& keys, double seconds);
  /// Empty once all are over.
  [[nodiscard]] std::string text(const Prompts& prompts, const KeySettings& keys) const;

 private:
  enum class Topic { walk, fire, run, map, none };
  [[nodiscard]] bool tries(const Input& input, const KeySettings& keys) const;

  Topic topic_ = Topic::walk;
  double shown_ = 0;  // Seconds.
  bool tried_ = false;
};

}  // namespace wallslide
