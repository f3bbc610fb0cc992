#include "view/prompts.hpp"

#include <fmt/format.h>

#include <glm/geometric.hpp>

#include "core/text.hpp"
#include "platform/traits.hpp"

namespace wallslide::view {
namespace {

constexpr double kClearTilt = 0.6;     // No worn stick drifts this far.
constexpr double kShortestLesson = 3;  // Seconds.
constexpr double kLongestLesson = 14;

/// For Latin, Greek and Cyrillic letters, as keycaps have them.
char32_t capital(char32_t letter) {
  const auto within = [&](char32_t low, char32_t high) { return letter >= low && letter <= high; };
  const bool small = within('a', 'z') || (within(0xE0, 0xFE) && letter != 0xF7) ||
                     (within(0x3B1, 0x3C9) && letter != 0x3C2) || within(0x430, 0x44F);
  return small ? letter - 0x20 : letter;
}

std::string capitalised(std::string_view words) {
  std::string text;
  if (!words.empty()) core::append_utf8(text, capital(core::take_code_point(words)));
  text += words;
  return text;
}

core::KeyList on_device(core::KeyList keys, Prompts::Device device) {
  const auto elsewhere = [&](core::Key key) { return core::on_gamepad(key) == (device == Prompts::Device::keyboard); };
  if (!std::ranges::all_of(keys, elsewhere)) std::erase_if(keys, elsewhere);
  return keys;
}

}  // namespace

void Prompts::notice_device(const platform::DeviceInput& input) {
  if (std::max(glm::length(input.left_stick), glm::length(input.right_stick)) > kClearTilt) device = Device::gamepad;
  if (!input.presses.empty()) device = core::on_gamepad(input.presses.back()) ? Device::gamepad : Device::keyboard;
  if (input.thumbs) device = Device::touch;
}

std::string Prompts::label(core::Key key) const {
  if (const auto printed = labels.find(key); printed != labels.end()) return capitalised(printed->second);
  if (key == core::Key::mouse_left) return "Left click";
  if (key == core::Key::escape) return "Esc";
  std::string name(core::key_name(key));
  std::ranges::replace(name, '_', ' ');
  if (!core::on_gamepad(key)) return capitalised(name);
  if (key >= core::Key::pad_up && key <= core::Key::pad_left) return "D-" + name;
  name.erase(0, name.find(' ') + 1);
  return name.size() == 2 ? capitalised(name.substr(0, 1)) + capitalised(name.substr(1)) : capitalised(name);
}

std::string Prompts::first(const core::KeyList& keys) const {
  return keys.empty() ? "(no key)" : label(on_device(keys, device).front());
}

std::string Prompts::all(const core::KeyList& keys) const {
  std::string text;
  for (const core::Key key : on_device(keys, device)) {
    const bool is_ctrl = key == core::Key::left_ctrl || key == core::Key::right_ctrl;
    if (!is_ctrl || platform::kTraits.plays_with_ctrl) text += (text.empty() ? "" : ", ") + label(key);
  }
  return text.empty() ? "(no key)" : text;
}

std::string Prompts::walking(const settings::KeySettings& keys) const {
  if (device != Device::keyboard) return device == Device::touch ? "Left thumb" : "Left stick";
  return fmt::format("{} {} {} {}", first(keys.forward), first(keys.left), first(keys.back), first(keys.right));
}

std::string Prompts::looking() const {
  return device == Device::keyboard ? "Mouse" : device == Device::touch ? "Right thumb" : "Right stick";
}

void Lessons::watch(const platform::DeviceInput& input, const settings::KeySettings& keys, double seconds,
                    bool is_peaceful) {
  if (topic_ == Topic::none) return;
  shown_ += seconds;
  tried_ = tried_ || tries(input, keys);
  if (tried_ ? shown_ < kShortestLesson : topic_ == Topic::walk || shown_ < kLongestLesson) return;
  topic_ = static_cast<Topic>(static_cast<int>(topic_) + 1);
  if (topic_ == Topic::fire && is_peaceful) topic_ = Topic::run;
  shown_ = 0;
  tried_ = false;
}

bool Lessons::tries(const platform::DeviceInput& input, const settings::KeySettings& keys) const {
  if (topic_ == Topic::walk) return input.held_any(keys.forward) || glm::length(input.left_stick) > kClearTilt;
  if (topic_ == Topic::fire) return input.held_any(keys.fire);
  if (topic_ == Topic::run) return input.held_any(keys.sprint) || input.held_any(keys.jump);
  return input.held_any(keys.map);
}

std::string Lessons::text(const Prompts& prompts, const settings::KeySettings& keys) const {
  if (prompts.device == Prompts::Device::touch && topic_ != Topic::walk) return "";  // Its buttons have their names on.
  switch (topic_) {
    case Topic::walk:
      return fmt::format("[{}] Walk     [{}] Look", prompts.walking(keys), prompts.looking());
    case Topic::fire:
      return fmt::format("[{}] Fire", prompts.first(keys.fire));
    case Topic::run:
      return fmt::format("[{}] Sprint     [{}] Jump     [{}] Crouch", prompts.first(keys.sprint),
                         prompts.first(keys.jump), prompts.first(keys.crouch));
    case Topic::map:
      return fmt::format("[{}] Map     [{}] Pause", prompts.first(keys.map), prompts.first(keys.pause));
    case Topic::none:
      break;
  }
  return "";
}

}  // namespace wallslide::view
