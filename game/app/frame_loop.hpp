#pragma once

#include "app/editing.hpp"
#include "app/hot_reload.hpp"
#include "app/mending.hpp"
#include "app/menus.hpp"
#include "app/tuning.hpp"
#include "app/wayfinding.hpp"
#include "platform/window.hpp"
#include "rules/tick_clock.hpp"

namespace wallslide::app {

struct LoopOptions {
  bool from_title = false;               // Or else straight into the level.
  std::filesystem::path resources = {};  // Empty for those that the program came with.
  platform::FileWatch level_watch = platform::FileWatch();
  std::string theme = {};  // For every level, in place of its own.
  /// Seconds that the frame which begins a load or a check waits for it, so that a small level is there at once.
  double patience = 0.01;
  std::optional<Project> project = {};      // To open in the editor.
  std::optional<LevelRequest> unread = {};  // An import that was not understood, to be mended.
};

/// The game, one frame at a time, with no window of its own. It needs a GL context.
class FrameLoop {
 public:
  static Result<std::unique_ptr<FrameLoop>> start(Game game, LoopOptions options = {});

  /// One frame, `seconds` after the last. It never blocks. With no target, as in a hidden window, it draws nothing.
  void frame(const platform::DeviceInput& input, double seconds, const std::optional<render::Target>& target = {});

  [[nodiscard]] Game& game() { return game_; }
  /// Whether time passes, with no menu open.
  [[nodiscard]] bool playing() const { return menus_.empty() && !edits() && !mends(); }
  /// Null unless the level has been opened in the editor.
  [[nodiscard]] Editing* editing() { return editing_.get(); }
  /// Whether few frames will do.
  [[nodiscard]] bool is_idle() const { return !menus_.empty() || mends(); }
  /// Whether the mouse turns the view.
  [[nodiscard]] bool wants_mouse() const;
  [[nodiscard]] bool wants_to_quit() const { return quit_; }
  /// Whether another thread is at work, for which the destructor would wait.
  [[nodiscard]] bool busy() const {
    return loader_.busy() || tuning_.busy() || (mending_ && mending_->busy()) || wayfinding_.busy() ||
           (editing_ && editing_->workpiece().busy());
  }
  [[nodiscard]] std::string title() const;
  /// The level as it stands, in the native format.
  [[nodiscard]] Result<platform::SharedLevel> shared_level() const;
  /// As the game ends, so that work in the editor is not lost.
  Status finish() { return editing_ ? editing_->workpiece().keep_now() : Status(); }

 private:
  /// What the user saw of the level, and did in the tuning panel.
  struct Shown {
    Vec3 eye{0.0};
    std::span<const render::VisibleFace> faces;
    std::optional<view::PanelEdit> edit;
  };

  FrameLoop(Game game, LoopOptions options);

  void update(const platform::DeviceInput& input, double seconds);
  void play(const platform::DeviceInput& input, double seconds);
  void present(const rules::TickReport& report);
  void fill_hud();
  [[nodiscard]] Shown draw(const render::Target& target) const;
  [[nodiscard]] render::Camera camera(double blend) const;

  [[nodiscard]] bool edits() const { return editing_ && editing_->is_shown(); }
  [[nodiscard]] bool mends() const { return mending_ && mending_->is_shown(); }
  void mend(LevelRequest place);
  void follow_mending(const platform::DeviceInput& input);
  void follow_loader(double seconds);
  void edit_this_level();
  void edit(Result<Project> project, Editing::Arrival arrival);
  /// Does it at the end of this frame, or once the editor has asked about work that is not saved.
  void leave_then(std::function<void()> action);
  void travel(LevelRequest place);
  void begin_level();
  void begin_attempt();
  void end_attempt();

  Game game_;
  LoopOptions options_;
  MenuStack menus_;
  LevelLoader loader_;
  Tuning tuning_;
  Wayfinding wayfinding_;
  std::unique_ptr<Editing> editing_;
  std::optional<Mending> mending_;
  bool edits_next_ = false;  // The level that is being loaded.
  std::function<void()> after_leaving_;
  std::unique_ptr<view::Overlay> overlay_;
  std::unique_ptr<LiveView> view_;
  rules::TickClock clock_;
  view::Lessons lessons_;
  view::Pixel frame_size_{0.0F};
  bool teaching_ = false;
  bool drags_view_ = false;  // With the right button, while the panel has the mouse.
  bool quit_ = false;
};

}  // namespace wallslide::app
