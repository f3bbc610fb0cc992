#pragma once

#include <memory>
#include <optional>

#include "commands/play/campaign.hpp"
#include "commands/play/debug_view.hpp"
#include "commands/play/live_config.hpp"
#include "commands/play/live_view.hpp"
#include "replay/recorder.hpp"
#include "replay/replay.hpp"
#include "sim/tick_clock.hpp"
#include "view/controls.hpp"
#include "view/prompts.hpp"
#include "view/soundscape.hpp"

namespace wallslide {

/// All that a session may do without.
struct PlaySetup {
  Campaign campaign = {};
  Destination place = {};                    // What the run is of.
  bool from_title = false;                   // Or else straight into the level.
  std::filesystem::path progress_file = {};  // Empty if nothing is to be kept.
  std::filesystem::path resources = {};      // Empty for those that the program came with.
  std::optional<LiveConfig> config = {};
  Arguments level_arguments = {};       // With which the level's file was read.
  FileWatch level_watch = FileWatch();  // Begun before that, so that no save is missed.
  std::optional<Replay> replay = {};    // It steers the player, from the beginning of the run.
  const Recorder* recorder = nullptr;
  std::optional<Soundscape> sounds = {};
};

/// What `play` does with each frame's input, apart from the window. It needs a GL context.
class PlaySession {
 public:
  /// `run` must outlive the session.
  static Result<std::unique_ptr<PlaySession>> start(Run& run, const Settings& settings, PlaySetup setup = {});

  /// Whether time passes, with no menu open.
  [[nodiscard]] bool playing() const { return pages_.empty(); }
  /// Whether the mouse turns the view.
  [[nodiscard]] bool wants_mouse() const { return playing() && !setup_.replay && (!tuning_ || drags_view_); }
  [[nodiscard]] bool wants_to_quit() const { return quit_; }
  [[nodiscard]] const Hud& hud() const { return hud_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] std::string title() const;

  void set_key_labels(KeyLabels labels) { prompts_.labels = std::move(labels); }
  /// For a frame that comes `seconds` after the last.
  void update(const Input& input, double seconds);
  void draw(const Target& target);

 private:
  enum class Page { title, paused, finished, dead, replayed, levels, settings, controls };
  enum class Fault { config, level, shaders, replay, recording };
  struct OpenPage {
    Page page = Page::title;
    std::size_t selected = 0;
  };

  PlaySession(Run& run, Settings settings, PlaySetup setup)
      : run_(run), settings_(std::move(settings)), setup_(std::move(setup)) {}
  void begin_level();
  void begin_attempt();
  void retry();
  void travel(const Destination& place);
  Status load(const Destination& place);
  void play(const Input& input, double seconds);
  void steer(const Input& input, double seconds);
  void present(const Events& events);
  void end_attempt();
  void sound(std::string_view name, double gain);
  void tell(const std::string& message);
  void announce(const std::string& message);
  [[nodiscard]] LevelView& view() { return view_->view(); }
  [[nodiscard]] Camera camera(double blend) const;

  // In session_live.cpp.
  void follow_files(double seconds);
  void reload_config();
  void reload_level();
  void set_fault(Fault source, const Status& status);
  [[nodiscard]] std::vector<std::string> standing_faults() const;
  void apply(const Settings& changed);
  void step_setting(const Setting& setting, double step);
  /// True if it went as expected, and nothing has been told.
  bool save(const std::filesystem::path& file, std::span<const Setting* const> changed);
  void keep_view_current(double seconds);
  void use_tuning_keys(const Input& input);
  std::vector<Stroke> strokes();
  void draw_tools(std::span<const Stroke> strokes, Rect& room);

  // In session_menus.cpp.
  void open(Page page);
  void use_menu(const Input& input, const MenuInput& asked);
  void change_setting(std::string_view key, double step);
  Menu menu_of(Page page);
  Menu title_menu();
  Menu finished_menu();
  Menu replay_menu(Page page);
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
  std::optional<LiveView> view_;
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
  FileWatch side_watch_;  // Of the level's side files.
  std::map<Fault, std::string> faults_;
  DebugView debug_;
  bool tuning_ = false;
  bool drags_view_ = false;  // With the right button, while the panel has the mouse.
};

}  // namespace wallslide
