#pragma once

#include <memory>
#include <optional>

#include "sim/tick_clock.hpp"
#include "view/controls.hpp"
#include "view/level_view.hpp"

namespace wallslide {

/// What `play` does with each frame's input, apart from the window. It needs a GL context.
class PlaySession {
 public:
  /// `run` must outlive the session.
  static Result<std::unique_ptr<PlaySession>> start(Run& run, const Settings& settings);

  /// Whether the player is walking about, and so the mouse belongs to the game.
  [[nodiscard]] bool playing() const { return !hud_.paused && run_.state.outcome == Outcome::running; }
  [[nodiscard]] bool wants_to_quit() const { return quit_; }
  [[nodiscard]] const Hud& hud() const { return hud_; }
  [[nodiscard]] std::string title() const;

  /// For a frame that comes `seconds` after the last.
  void update(const Input& input, double seconds);
  void draw(const Target& target);

 private:
  PlaySession(Run& run, const Settings& settings) : run_(run), settings_(settings) {}
  Status show_level();
  void begin_attempt();
  void handle_keys(const Input& input);
  void simulate(double seconds);
  Status load(const std::filesystem::path& path);
  void tell(const std::string& message);

  Run& run_;
  Settings settings_;
  std::unique_ptr<Overlay> overlay_;
  std::optional<LevelView> view_;
  Controls controls_;
  TickClock clock_;
  Hud hud_;
  bool quit_ = false;
};

}  // namespace wallslide
