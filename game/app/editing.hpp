#pragma once

#include <functional>

#include "app/workpiece.hpp"
#include "editor/bench.hpp"
#include "view/level_view.hpp"

namespace wallslide::app {

/// What the editor's menu asks of the frame loop.
struct EditingActions {
  std::function<void()> main_menu;
  std::function<void()> quit;
  std::function<void()> mend;
};

/// The editor in the running game. It lasts while its level is played too, so that nothing is lost by trying that out.
/// While it is shown, the run stands at its first tick, and is only there to be drawn.
class Editing {
 public:
  enum class Arrival { afresh, from_play };

  /// Coming from play, the camera is where the player was, and play goes on afterwards with all that was found.
  static Result<std::unique_ptr<Editing>> open(Game& game, Project project, Arrival arrival, EditingActions actions);

  [[nodiscard]] bool is_shown() const { return is_shown_; }
  void show();
  /// Does `then`, after asking about work that is not saved.
  void leave(std::function<void()> then);

  /// One frame, whether it is shown or not. `size` is the frame's, in pixels.
  void update(const platform::DeviceInput& input, double seconds, view::Pixel size, double patience);
  /// What the user does in a panel is taken up by the next update().
  void draw(view::LevelView& level_view, view::Overlay& overlay, const render::Target& target);

  [[nodiscard]] bool wants_mouse() const { return bench_.looks && dialog_ == Dialog::none; }
  [[nodiscard]] std::string title() const;
  [[nodiscard]] Workpiece& workpiece() { return *piece_; }
  [[nodiscard]] editor::Bench& bench() { return bench_; }

 private:
  enum class Dialog { none, menu, unsaved, conflict };
  enum class Start { here, level_start };

  /// The play that the editor has stopped.
  struct Paused {
    rules::State state;
    rules::World world;  // Its things and definitions alone.
  };

  Editing(Game& game, std::unique_ptr<Workpiece> piece, EditingActions actions)
      : game_(game), piece_(std::move(piece)), actions_(std::move(actions)) {}

  [[nodiscard]] editor::Situation situation() const;
  void take(editor::Requests requests);
  void install(LoadedLevel level);
  void look_from_start();
  void play(Start start);
  void save();
  void finish_saving(const Status& saved);
  /// As soon as all edits are done.
  void when_ready(std::function<void()> action) { waiting_.push_back(std::move(action)); }
  void open_dialog(Dialog dialog);
  [[nodiscard]] view::Menu dialog();
  void answer(const platform::DeviceInput& input, double seconds, view::Pixel size);

  Game& game_;
  std::unique_ptr<Workpiece> piece_;
  EditingActions actions_;
  editor::Bench bench_;
  bool is_shown_ = false;
  bool is_typing_ = false;
  std::optional<Paused> paused_;
  std::vector<std::function<void()>> waiting_;

  Dialog dialog_ = Dialog::none;
  double dialog_seconds_ = 0;
  std::size_t selected_ = 0;
  view::MenuReader reader_;
  std::function<void()> after_saving_;
};

}  // namespace wallslide::app
