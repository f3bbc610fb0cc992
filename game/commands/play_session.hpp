#pragma once

#include <memory>
#include <optional>

#include "commands/campaign.hpp"
#include "sim/tick_clock.hpp"
#include "view/controls.hpp"
#include "view/level_view.hpp"
#include "view/prompts.hpp"
#include "view/soundscape.hpp"

namespace wallslide {

/// All that a session may do without.
struct PlaySetup {
  Campaign campaign = {};
  Destination place = {};                    // What the run is of.
  bool from_title = false;                   // Or else straight into the level.
  std::filesystem::path progress_file = {};  // Empty if nothing is to be kept.
  std::filesystem::path config_file = {};    // Where the menu's changes go; likewise.
  std::filesystem::path config_read = {};    // What that file begins as, if it is missing.
  std::optional<Soundscape> sounds = {};
};

/// What `play` does with each frame's input, apart from the window. It needs a GL context.
class PlaySession {
 public:
  /// `run` must outlive the session.
  static Result<std::unique_ptr<PlaySession>> start(Run& run, const Settings& settings, PlaySetup setup = {});

  /// Whether the player is walking about, and so the mouse belongs to the game.
  [[nodiscard]] bool playing() const { return pages_.empty(); }
  [[nodiscard]] bool wants_to_quit() const { return quit_; }
  [[nodiscard]] const Hud& hud() const { return hud_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] std::string title() const;

  void set_key_labels(KeyLabels labels) { prompts_.labels = std::move(labels); }
  /// For a frame that comes `seconds` after the last.
  void update(const Input& input, double seconds);
  void draw(const Target& target);

 private:
  enum class Page { title, paused, finished, dead, levels, settings, controls };
  struct OpenPage {
    Page page = Page::title;
    std::size_t selected = 0;
  };

  PlaySession(Run& run, Settings settings, PlaySetup setup)
      : run_(run), settings_(std::move(settings)), setup_(std::move(setup)) {}
  Status show_level();
  void begin_attempt();
  void retry();
  void travel(const Destination& place);
  Status load(const Destination& place);
  void play(const Input& input, double seconds);
  void present(const Events& events);
  void end_attempt();
  void sound(std::string_view name, double gain);
  void tell(const std::string& message);
  [[nodiscard]] Camera camera(double blend) const;

  // In play_menus.cpp.
  void open(Page page);
  void use_menu(const Input& input, const MenuInput& asked);
  void change_setting(std::string_view key, double step);
  Menu menu_of(Page page);
  Menu title_menu();
  Menu finished_menu();
  Menu levels_menu();
  Menu settings_menu();
  Menu controls_menu();
  MenuItem link(std::string label, Page page);
  MenuItem back_item();
  MenuItem quit_item();

  Run& run_;
  Settings settings_;
  PlaySetup setup_;
  std::unique_ptr<Overlay> overlay_;
  std::optional<LevelView> view_;
  Controls controls_;
  TickClock clock_;
  Hud hud_;
  Prompts prompts_;
  Lessons lessons_;
  bool teaching_ = false;
  std::vector<OpenPage> pages_;  // The last is shown, and going back closes it.
  MenuReader menu_reader_;
  double menu_seconds_ = 0;             // Since the game last stopped.
  std::optional<double> time_to_beat_;  // The level's best before this attempt.
  Pixel frame_size_{0.0F};
  bool quit_ = false;
};

}  // namespace wallslide
