#pragma once

#include <functional>

#include "app/game.hpp"
#include "app/project.hpp"
#include "view/menu.hpp"

namespace wallslide::app {

enum class Page { title, paused, finished, dead, replayed, levels, own_levels, new_level, settings, controls };

/// What a menu's items ask of the frame loop.
struct MenuActions {
  std::function<void()> retry;
  std::function<void(LevelRequest)> travel;
  std::function<void()> quit;
  std::function<void()> mend;
  std::function<void()> edit;  // The level that is being played.
  std::function<void(std::function<Result<Project>()>)> edit_other;
};

/// The open pages. The last is shown, and going back closes it. With none, the game runs.
class MenuStack {
 public:
  MenuStack(Game& game, MenuActions actions) : game_(game), actions_(std::move(actions)) {}

  std::optional<double> time_to_beat;  // The level's best before this attempt.
  bool is_trial = false;               // The level is played from the editor.

  [[nodiscard]] bool empty() const { return pages_.empty(); }
  [[nodiscard]] bool began_with(Page page) const { return !empty() && pages_.front().page == page; }
  [[nodiscard]] bool shows(Page page) const { return !empty() && pages_.back().page == page; }
  /// Whether the next key is to be bound to an action.
  [[nodiscard]] bool awaits_key() const { return rebinding_ != nullptr; }
  /// Since the game last stopped.
  [[nodiscard]] double seconds() const { return seconds_; }

  void open(Page page);
  void close() {
    pages_.clear();
    rebinding_ = nullptr;
  }
  /// One frame's input. `size` is the frame's, in pixels.
  void update(const platform::DeviceInput& input, double seconds, view::Pixel size);
  /// The page that is shown, made afresh so that it has no stale value.
  [[nodiscard]] view::Menu menu();

 private:
  struct OpenPage {
    Page page = Page::title;
    std::size_t selected = 0;
  };

  view::Menu page(Page which);
  view::Menu title_page();
  view::Menu finished_page();
  view::Menu replay_page(Page which);
  view::Menu levels_page();
  view::Menu own_levels_page();
  view::Menu new_level_page();
  view::Menu settings_page();
  view::Menu controls_page();
  view::MenuItem link(std::string label, Page to);
  view::MenuItem way_to(std::string label, const LevelRequest& place, std::string value = "");
  view::MenuItem back_item();

  Game& game_;
  MenuActions actions_;
  std::vector<OpenPage> pages_;
  view::MenuReader reader_;
  const settings::Setting* rebinding_ = nullptr;
  double seconds_ = 0;
  std::vector<CampaignLevel> own_levels_;       // As they were when their page was opened.
  std::vector<std::filesystem::path> unsaved_;  // Levels with work that was not saved; likewise.
};

}  // namespace wallslide::app
