// The pages of a PlaySession's menus, and what their items do.
#include <fmt/format.h>

#include <cmath>

#include "cli/play/session.hpp"

namespace wallslide::cli {
namespace {

constexpr double kDeafSeconds = 0.5;  // After a level ends, while the player may still be firing and jumping.

/// A setting that the menu offers. Its range is the table's.
struct Dial {
  std::string_view label;
  std::string_view key;
  double step = 1;
  double shown_times = 1;
  std::string_view unit = {};
};

constexpr Dial kDials[] = {{"Volume", "audio.volume", 0.1, 100, "%"},
                           {"Mouse sensitivity", "input.mouse_sensitivity", 0.01, 100},
                           {"Invert mouse", "input.invert_mouse"},
                           {"Gamepad look speed", "input.stick_speed", 20},
                           {"Invert gamepad", "input.invert_stick"},
                           {"Field of view", "video.field_of_view", 5, 1, "\u00B0"},
                           {"Brightness", "video.brightness", 0.25, 100, "%"},
                           {"Head bob", "video.head_bob", 0.25, 100, "%"},
                           {"Small map", "video.minimap"},
                           {"Full screen", "video.fullscreen"},
                           {"Wall push", "collision.push_factor", 0.05, 100, " cm"},
                           {"Monsters", "monsters.enabled"}};

}  // namespace

void PlaySession::open(Page page) {
  if (playing()) {
    menu_seconds_ = 0;
    menu_reader_.wait_for_release();
  }
  pages_.push_back({page});
}

void PlaySession::use_menu(const platform::DeviceInput& input, const view::MenuInput& asked) {
  const Page page = pages_.back().page;
  const bool ended = page == Page::finished || page == Page::dead || page == Page::replayed;
  if ((ended || page == Page::paused) && input.pressed_any(settings_.keys.retry)) return retry();
  if (pages_.size() == 1 && input.pressed_any(settings_.keys.quit)) quit_ = true;
  if (ended && menu_seconds_ < kDeafSeconds && !input.pressed(core::Key::enter)) return;

  view::Menu menu = menu_of(page);
  menu.selected = pages_.back().selected;
  const std::function<void()> action = view::operate(menu, asked, frame_size_);
  if (std::exchange(pages_.back().selected, menu.selected) != menu.selected) sound("menu", 0.15);
  const bool resumes = page == Page::paused && (asked.click || input.pressed_any(settings_.keys.pause));
  if (action) {
    action();
    sound("menu", 0.4);
  } else if (resumes || (asked.back && (page == Page::paused || pages_.size() > 1))) {
    pages_.pop_back();
  }
}

void PlaySession::change_setting(std::string_view key, double step) {
  const settings::Setting& setting = *settings::find_setting(key);
  step_setting(setting, step);
  if (setup_.config) save(setup_.config->preference_file(), std::array{&setting});
}

view::Menu PlaySession::menu_of(Page page) {
  const view::MenuItem levels = link("Choose a level", Page::levels);
  const view::MenuItem settings = link("Settings", Page::settings);
  const std::string footer = fmt::format("[{}] Start again     [{}] Quit", prompts_.first(settings_.keys.retry),
                                         prompts_.first(settings_.keys.quit));
  switch (page) {
    case Page::title:
      return title_menu();
    case Page::replayed:
      return replay_menu(page);
    case Page::paused:
      if (setup_.replay) return replay_menu(page);
      return {"Paused",
              view::excerpt_of(run_.world.level.name, 30),
              {{"Continue", [this] { pages_.clear(); }},
               {"Start again", [this] { retry(); }},
               levels,
               settings,
               link("Controls", Page::controls),
               quit_item()},
              prompts_.gamepad ? "" : footer};
    case Page::dead:
      return {"You died",
              "after " + view::clock_text(run_.state.seconds),
              {{"Try again", [this] { retry(); }}, levels, settings, quit_item()},
              prompts_.gamepad ? "" : footer,
              view::palette::kDanger};
    case Page::finished:
      return finished_menu();
    case Page::levels:
      return levels_menu();
    case Page::settings:
      return settings_menu();
    case Page::controls:
      break;
  }
  return controls_menu();
}

view::Menu PlaySession::title_menu() {
  const SavedProgress& progress = setup_.campaign.progress;
  const bool begun = !progress.best_times.empty() || progress.mazes > 0;
  return {.title = "WALLSLIDE",
          .line = "Find the green light",
          .items = {{begun ? "Continue" : "New game", [this] { travel(setup_.campaign.unfinished()); }},
                    link("Choose a level", Page::levels),
                    link("Settings", Page::settings),
                    link("Controls", Page::controls),
                    quit_item()},
          .footer = "Drop a maze file on this window to walk it",
          .colour = view::palette::kAccent,
          .is_title_page = true};
}

view::Menu PlaySession::finished_menu() {
  const double seconds = run_.state.seconds;
  const std::optional<Destination> next = setup_.campaign.after(setup_.place);
  const bool last = next && next->maze > 0 && setup_.place.maze == 0;
  view::Menu menu{.title = last ? "You are free" : "You got out",
                  .line = view::stopwatch_text(seconds),
                  .colour = view::palette::kExit};
  if (time_to_beat_)
    menu.line += seconds < *time_to_beat_ ? "     A new best!" : "     Best " + view::stopwatch_text(*time_to_beat_);
  if (next) menu.items.push_back({last ? "On to the endless mazes" : "Next level", [this, to = *next] { travel(to); }});
  menu.items.insert(menu.items.end(),
                    {{"Play again", [this] { retry(); }}, link("Choose a level", Page::levels), quit_item()});
  return menu;
}

view::Menu PlaySession::replay_menu(Page page) {
  const replay::Replay& replay = *setup_.replay;
  const auto watch = [this](replay::Following following) {
    return [this, following] {
      setup_.replay->follow(following);
      retry();
    };
  };
  view::Menu menu{.title = page == Page::paused ? "Replay paused" : "End of the replay"};
  if (page == Page::paused) menu.items.push_back({"Continue", [this] { pages_.clear(); }});
  menu.items.push_back({"Replay from the start", watch(replay::Following::commands)});
  if (setup_.recorder == nullptr)  // A recording of that could not be replayed.
    menu.items.push_back({"Follow the stored path", watch(replay::Following::stored_path)});
  menu.items.insert(menu.items.end(), {link("Choose a level", Page::levels), quit_item()});
  menu.line = replay.following() == replay::Following::stored_path ? "Along the stored path"
              : replay.difference()                                ? "Not as it was recorded"
              : replay.recording().outcome                         ? "Exactly as it was recorded"
                                                                   : "The recording was cut short";
  return menu;
}

view::Menu PlaySession::levels_menu() {
  const Campaign& campaign = setup_.campaign;
  view::Menu menu{.title = "Choose a level", .line = "Finished ones show your best time"};
  for (const CampaignLevel& level : campaign.levels) {
    const std::optional<double> best = campaign.best_time(level);
    const std::string number = level.in_order ? fmt::format("{}  ", menu.items.size() + 1) : "";
    menu.items.push_back({number + view::excerpt_of(level.name, 40), [this, file = level.file] { travel({file}); },
                          best ? view::stopwatch_text(*best) : ""});
  }
  const int maze = campaign.progress.mazes + 1;
  menu.items.push_back({"Endless mazes", [this, maze] { travel({.maze = maze}); }, fmt::format("Maze {}", maze)});
  menu.items.push_back(back_item());
  return menu;
}

view::Menu PlaySession::settings_menu() {
  view::Menu menu{.title = "Settings", .line = setup_.config ? "Changes are saved as you make them" : ""};
  for (const Dial& dial : kDials) {
    const settings::Field& field = settings::find_setting(dial.key)->field;
    const double value = field.get(settings_);
    const std::string_view state = value != 0 ? "On" : "Off";
    menu.items.push_back({.label = std::string(dial.label),
                          .value = field.kind == settings::SettingKind::flag
                                       ? std::string(state)
                                       : fmt::format("{:.4g}{}", value * dial.shown_times, dial.unit),
                          .adjust = [this, &dial](int way) { change_setting(dial.key, way * dial.step); }});
  }
  menu.items.push_back(back_item());
  return menu;
}

view::Menu PlaySession::controls_menu() {
  const settings::KeySettings& keys = settings_.keys;
  return {"Controls",
          "Rebind them under [keys] in the config",
          {{"Walk", {}, prompts_.walking(keys)},
           {"Look", {}, prompts_.looking()},
           {"Fire", {}, prompts_.all(keys.fire)},
           {"Sprint", {}, prompts_.all(keys.sprint)},
           {"Jump", {}, prompts_.all(keys.jump)},
           {"Map", {}, prompts_.all(keys.map)},
           {"Pause", {}, prompts_.all(keys.pause)},
           {"Full screen", {}, prompts_.all(keys.fullscreen)},
           {"Tuning panel", {}, prompts_.all(keys.tuning_panel)},
           {"Debug view", {}, prompts_.all(keys.debug_view)},
           {"Less, more wall push", {}, prompts_.first(keys.push_less) + "  " + prompts_.first(keys.push_more)},
           back_item()},
          "Doors open as you come near"};
}

view::MenuItem PlaySession::link(std::string label, Page page) {
  return {std::move(label), [this, page] { open(page); }};
}

view::MenuItem PlaySession::back_item() {
  return {"Back", [this] { pages_.pop_back(); }};
}

view::MenuItem PlaySession::quit_item() {
  return {"Quit", [this] { quit_ = true; }};
}

}  // namespace wallslide::cli
