#pragma once

#include "core/angles.hpp"
#include "render/camera.hpp"
#include "replay/replay.hpp"
#include "view/controls.hpp"

namespace wallslide::app {

/// Where each tick's input comes from: the user's hands, or a recording.
class InputSource {
 public:
  virtual ~InputSource() = default;

  /// Takes one frame of the keyboard, the mouse and the gamepad.
  virtual void feed(const platform::DeviceInput& /*input*/, const Settings& /*settings*/, double /*seconds*/) {}
  /// So that the click which closes a menu fires no shot.
  virtual void ignore_until_released(const core::KeyList& /*keys*/) {}
  /// Turns the camera ahead of the next tick, so that the view answers the mouse at once.
  virtual void aim(render::Camera& /*camera*/) const {}
  virtual rules::TickReport advance(rules::Run& run, const Settings& settings) = 0;
  virtual void restart(rules::Run& run) = 0;
  [[nodiscard]] virtual bool is_over(const rules::Run& run) const = 0;
  /// Null for live input.
  [[nodiscard]] virtual replay::Replay* replay() { return nullptr; }
};

class LiveSource final : public InputSource {
 public:
  explicit LiveSource(const rules::Run& run) : controls_(run.state.player.yaw) {}

  void feed(const platform::DeviceInput& input, const Settings& settings, double seconds) override {
    controls_.feed(input, settings, seconds);
  }
  void ignore_until_released(const core::KeyList& keys) override { controls_.ignore_until_released(keys); }
  void aim(render::Camera& camera) const override {
    camera.yaw = controls_.yaw();
    camera.pitch = controls_.pitch();
  }
  rules::TickReport advance(rules::Run& run, const Settings& settings) override {
    rules::Input input = controls_.take_input(settings);
    input.fire = input.fire && !rules::is_peaceful(run.state);
    rules::TickReport report = run.advance(input);
    if (run.state.player.yaw != core::wrapped_yaw(input.yaw))
      controls_.turn(run.state.player.yaw - input.yaw);  // A teleporter.
    return report;
  }
  void restart(rules::Run& run) override {
    run.restart();
    controls_ = view::Controls(run.state.player.yaw);
  }
  [[nodiscard]] bool is_over(const rules::Run& run) const override {
    return run.state.outcome != rules::Outcome::running;
  }

 private:
  view::Controls controls_;
};

class ReplaySource final : public InputSource {
 public:
  explicit ReplaySource(replay::Replay replay) : replay_(std::move(replay)) {}

  rules::TickReport advance(rules::Run& run, const Settings& /*settings*/) override { return replay_.advance(run); }
  void restart(rules::Run& run) override { replay_.rewind(run); }
  [[nodiscard]] bool is_over(const rules::Run& /*run*/) const override { return replay_.finished(); }
  [[nodiscard]] replay::Replay* replay() override { return &replay_; }

 private:
  replay::Replay replay_;
};

}  // namespace wallslide::app
