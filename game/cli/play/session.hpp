#pragma once

#include <memory>
#include <optional>

#include "cli/play/campaign.hpp"
#include "cli/play/debug_view.hpp"
#include "cli/play/live_config.hpp"
#include "cli/play/live_view.hpp"
#include "replay/recorder.hpp"
#include "replay/replay.hpp"
#include "rules/tick_clock.hpp"
#include "view/controls.hpp"
#include "view/prompts.hpp"
#include "view/soundscape.hpp"

namespace wallslide::cli {

/// All that a session may do without.
struct PlaySetup {
  Campaign campaign = {};
  Destination place = {};                    // What the run is of.
  bool from_title = false;                   // Or else straight into the level.
  std::filesystem::path progress_file = {};  // Empty if nothing is to be kept.
  std::filesystem::path resources = {};      // Empty for those that the program came with.
  std::optional<LiveConfig> config = {};
  Arguments level_arguments = {};                           // With which the level's file was read.
  platform::FileWatch level_watch = platform::FileWatch();  // Begun before that, so that no save is missed.
  std::optional<replay::Replay> replay = {};                // It steers the player, from the beginning of the run.
  const replay::Recorder* recorder = nullptr;
  std::optional<view::Soundscape> sounds = {};
};

/// What `play` does with each frame's input, apart from the window. It needs a GL context.
class PlaySession {
 public:
  /// `run` must outlive the session.
  static Result<std::unique_ptr<PlaySession>> start(rules::Run& run, const Settings& settings, PlaySetup setup = {});

  /// Whether time passes, with no menu open.
  [[nodiscard]] bool playing() const { return pages_.empty(); }
  /// Whether the mouse turns the view.
  [[nodiscard]] bool wants_mouse() const { return playing() && !setup_.replay && (!tuning_ || drags_view_); }
  [[nodiscard]] bool wants_to_quit() const { return quit_; }
  [[nodiscard]] const view::Hud& hud() const { return hud_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] std::string title() const;

  void set_key_labels(platform::KeyLabels labels) { prompts_.labels = std::move(labels); }
  /// For a frame that comes `seconds` after the last.
  void update(const platform::DeviceInput& input, double seconds);
  void draw(const render::Target& target);

 private:
  enum class Page { title, paused, finished, dead, replayed, levels, settings, controls };
  enum class Fault { config, level, shaders, replay, recording };
  struct OpenPage {
    Page page = Page::title;
    std::size_t selected = 0;
  };

  PlaySession(rules::Run& run, Settings settings, PlaySetup setup)
      : run_(run), settings_(std::move(settings)), setup_(std::move(setup)) {}
  void begin_level();
  void begin_attempt();
  void retry();
  void travel(const Destination& place);
  Status load(const Destination& place);
  void play(const platform::DeviceInput& input, double seconds);
  void steer(const platform::DeviceInput& input, double seconds);
  void present(const rules::TickReport& report);
  void end_attempt();
  void sound(std::string_view name, double gain);
  void tell(const std::string& message);
  void announce(const std::string& message);
  [[nodiscard]] view::LevelView& view() { return view_->view(); }
  [[nodiscard]] render::Camera camera(double blend) const;

  // In session_live.cpp.
  void follow_files(double seconds);
  void reload_config();
  void reload_level();
  void set_fault(Fault source, const Status& status);
  [[nodiscard]] std::vector<std::string> standing_faults() const;
  void apply(const Settings& changed);
  void step_setting(const settings::Setting& setting, double step);
  /// True if it went as expected, and nothing has been told.
  bool save(const std::filesystem::path& file, std::span<const settings::Setting* const> changed);
  void keep_view_current(double seconds);
  void use_tuning_keys(const platform::DeviceInput& input);
  std::vector<render::DebugLine> lines();
  void draw_tools(std::span<const render::DebugLine> lines, view::Rect& room);

  // In session_menus.cpp.
  void open(Page page);
  void use_menu(const platform::DeviceInput& input, const view::MenuInput& asked);
  void change_setting(std::string_view key, double step);
  view::Menu menu_of(Page page);
  view::Menu title_menu();
  view::Menu finished_menu();
  view::Menu replay_menu(Page page);
  view::Menu levels_menu();
  view::Menu settings_menu();
  view::Menu controls_menu();
  view::MenuItem link(std::string label, Page page);
  view::MenuItem back_item();
  view::MenuItem quit_item();

  rules::Run& run_;
  Settings settings_;
  PlaySetup setup_;
  std::unique_ptr<view::Overlay> overlay_;
  std::optional<LiveView> view_;
  view::Controls controls_;
  rules::TickClock clock_;
  view::Hud hud_;
  view::Prompts prompts_;
  view::Lessons lessons_;
  bool teaching_ = false;
  std::vector<OpenPage> pages_;  // The last is shown, and going back closes it.
  view::MenuReader menu_reader_;
  double menu_seconds_ = 0;             // Since the game last stopped.
  std::optional<double> time_to_beat_;  // The level's best before this attempt.
  view::Pixel frame_size_{0.0F};
  bool quit_ = false;
  platform::FileWatch side_watch_;  // Of the level's side files.
  std::map<Fault, std::string> faults_;
  DebugView debug_;
  bool tuning_ = false;
  bool drags_view_ = false;  // With the right button, while the panel has the mouse.
};

}  // namespace wallslide::cli
