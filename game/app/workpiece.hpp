#pragma once

#include "app/game.hpp"
#include "app/job.hpp"
#include "app/project.hpp"
#include "editor/history.hpp"
#include "rules/level_check.hpp"

namespace wallslide::app {

/// A level that is being edited, and all that must keep up with it: its world, the verdict on it, its file, and the
/// copy that outlasts a crash. Each is worked out on another thread, so that a large level stalls no frame.
class Workpiece {
 public:
  /// Work on this file that was not saved comes back, as an edit that can be undone.
  static Result<std::unique_ptr<Workpiece>> open(Project project, Game& game);

  void ask(editor::Action action) { asked_.push_back(std::move(action)); }
  /// One frame. It gives the new world, once, when what was asked for is done; for that it waits `patience` seconds.
  [[nodiscard]] std::optional<LoadedLevel> update(Game& game, double seconds, double patience);

  [[nodiscard]] const editor::History& history() const { return history_; }
  [[nodiscard]] const editor::LevelFile& file() const { return work_.file; }
  [[nodiscard]] const rules::CheckReport& report() const { return report_; }
  [[nodiscard]] bool is_behind() const { return build_.running() || !asked_.empty(); }
  [[nodiscard]] bool is_checking() const { return is_behind() || check_.running() || unchecked_ != nullptr; }
  [[nodiscard]] bool is_unsaved() const { return is_behind() || differs_; }
  [[nodiscard]] bool busy() const { return build_.running() || check_.running(); }

  /// Over whatever is there. It must not be behind.
  Status save();
  /// The same, under a new name beside it, which is its file from then on.
  Status save_copy();
  /// Takes the file as it is now, as an edit that can be undone.
  Status reload();
  /// Brings the copy for a crash up to date, as the game ends.
  Status keep_now();
  /// The user does not want what is not saved.
  void discard();

 private:
  struct Built {
    editor::History history;
    std::vector<Error> refusals = {};
    std::optional<LoadedLevel> level = {};  // Nothing if the text is as it was.
    std::shared_ptr<const rules::World> copy = {};
  };

  Workpiece() = default;
  void start_build(const Game& game);
  void follow_check(const Game& game, double patience);
  void follow_file(Game& game, double seconds);
  void forget_kept();

  std::shared_ptr<const rules::Definitions> definitions_;
  editor::History history_;
  std::vector<editor::Action> asked_;
  bool has_world_ = false;
  Job<Built> build_;

  std::shared_ptr<const rules::World> unchecked_;
  rules::CheckReport report_;
  Job<rules::CheckReport> check_;

  editor::Unsaved work_;
  std::string saved_text_;
  bool differs_ = false;            // From `saved_text_`.
  std::optional<double> keeps_in_;  // Seconds until the copy for a crash is written.
  Job<Status> keeper_;
  platform::FileWatch watch_;
};

}  // namespace wallslide::app
