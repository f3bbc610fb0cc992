#include "app/menus.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "app/rebinding.hpp"
#include "core/text.hpp"
#include "platform/folders.hpp"

namespace wallslide::app {
namespace {

using view::Menu;
using view::MenuItem;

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
                           {"Always run", "input.always_run"},
                           {"Gamepad look speed", "input.stick_speed", 20},
                           {"Invert gamepad", "input.invert_stick"},
                           {"Field of view", "video.field_of_view", 5, 1, "\u00B0"},
                           {"Brightness", "video.brightness", 0.25, 100, "%"},
                           {"Head bob", "video.head_bob", 0.25, 100, "%"},
                           {"Small map", "video.minimap"},
                           {"Full screen", "video.fullscreen"},
                           {"Wall push", "collision.push_factor", 0.05, 100, " cm"},
                           {"Monsters", "monsters.enabled"}};

MenuItem dial_item(Game& game, const Dial& dial, bool is_unsaved) {
  const settings::Setting& setting = *settings::find_setting(dial.key);
  const double value = setting.field.get(game.settings);
  const std::string state = value != 0 ? "On" : "Off";
  return {.label = std::string(dial.label) + (is_unsaved ? " (not saved)" : ""),
          .value = setting.field.kind == settings::SettingKind::flag
                       ? state
                       : fmt::format("{:.4g}{}", value * dial.shown_times, dial.unit),
          .adjust = [&game, &setting, &dial](int way) {
            game.step_setting(setting, way * dial.step);
            game.save(game.config.preference_file(), std::array{&setting});
          }};
}

/// A peaceful walk, and then the difficulties.
MenuItem difficulty_item(Game& game) {
  constexpr std::array kNames{"Peaceful walk", "Easy", "Normal", "Hard"};
  const settings::MonsterSettings& now = game.settings.sim.monsters;
  const int index = now.enabled ? 1 + static_cast<int>(now.difficulty) : 0;
  return {.label = (index == 0 ? "" : "Difficulty: ") + std::string(kNames[index]), .adjust = [&game, index](int way) {
            const int chosen = (index + way + 4) % 4;
            Settings changed = game.settings;
            changed.sim.monsters.enabled = chosen > 0;
            if (chosen > 0) changed.sim.monsters.difficulty = static_cast<settings::Difficulty>(chosen - 1);
            const std::vector<const settings::Setting*> keys = settings::differing_settings(game.settings, changed);
            game.apply(changed);
            game.save(game.config.preference_file(), keys);
          }};
}

/// The time against par, the kills and the secrets, where the level has those.
std::string score_line(const rules::Run& run) {
  std::vector<std::string> parts;
  if (const std::optional<double> par = run.world.level.par) {
    const double lead = *par - run.state.seconds;
    parts.push_back(fmt::format("{} {} par {}", view::clock_text(std::abs(lead)), lead >= 0 ? "under" : "over",
                                view::clock_text(*par)));
  }
  for (const auto& [name, tally] : {std::pair("Kills", rules::kills_of(run.state)),
                                    std::pair("Secrets", rules::secrets_of(run.state, run.world.things))}) {
    if (tally.all > 0) parts.push_back(fmt::format("{} {} of {}", name, tally.done, tally.all));
  }
  return fmt::format("{}", fmt::join(parts, "      "));
}

std::string time_text(const Campaign& campaign, const CampaignLevel& level) {
  const std::optional<double> best = campaign.best_time(level);
  const std::optional<double> earlier = campaign.earlier_time(level);
  return (earlier ? "(earlier level " + view::clock_text(*earlier) + ")" : "") + (earlier && best ? "  " : "") +
         (best ? view::stopwatch_text(*best) : "");
}

}  // namespace

void MenuStack::open(Page page) {
  if (empty()) {
    seconds_ = 0;
    reader_.wait_for_release();
  }
  if (page == Page::own_levels) own_levels_ = own_levels(game_.campaign, game_.place.file);
  if (page == Page::title || page == Page::new_level) {
    unsaved_.clear();
    for (const editor::Unsaved& work : editor::list_unsaved(unsaved_folder())) unsaved_.push_back(work.file.path);
  }
  pages_.push_back({page});
}

void MenuStack::update(const platform::DeviceInput& input, double seconds, view::Pixel size) {
  const view::MenuInput asked = reader_.read(input, seconds);
  if (empty()) return;
  seconds_ += seconds;
  if (awaits_key()) {
    if (input.presses.empty()) return;
    const core::Key key = input.presses.front();
    if (key != core::Key::escape && !core::key_name(key).empty()) rebind(game_, *rebinding_, key);
    rebinding_ = nullptr;
    return reader_.wait_for_release();
  }
  const settings::KeySettings& keys = game_.settings.keys;
  const bool paused = shows(Page::paused);
  const bool ended = shows(Page::finished) || shows(Page::dead) || shows(Page::replayed);
  if ((ended || paused) && input.pressed_any(keys.retry)) return actions_.retry();
  if (pages_.size() == 1 && input.pressed_any(keys.quit)) actions_.quit();
  if (ended && seconds_ < kDeafSeconds && !input.pressed(core::Key::enter)) return;

  Menu shown = menu();
  const std::function<void()> action = view::operate(shown, asked, size);
  if (std::exchange(pages_.back().selected, shown.selected) != shown.selected) game_.play_sound("menu.wav", 0.15);
  if (action) {
    action();
    game_.play_sound("menu.wav", 0.4);
  } else if (paused ? asked.back || asked.click || input.pressed_any(keys.pause) : asked.back && pages_.size() > 1) {
    pages_.pop_back();
  }
}

Menu MenuStack::menu() {
  Menu shown = page(pages_.back().page);
  if (is_trial && (shows(Page::finished) || shows(Page::dead)))
    shown.items.insert(shown.items.begin(), {"Back to the editor", actions_.edit});
  if (shows(Page::paused) && game_.is_import && game_.source->replay() == nullptr)
    shown.items.insert(shown.items.end() - 1, {"See how the file was read", actions_.mend});
  shown.selected = std::min(pages_.back().selected, shown.items.size() - 1);
  return shown;
}

Menu MenuStack::page(Page which) {
  const MenuItem levels = link("Choose a level", Page::levels);
  const MenuItem settings = link("Settings", Page::settings);
  const MenuItem quit{"Quit", actions_.quit};
  const view::Prompts& prompts = game_.prompts;
  const std::string footer =
      prompts.device != view::Prompts::Device::keyboard
          ? ""
          : fmt::format("[{}] Start again     [{}] Quit", prompts.first(game_.settings.keys.retry),
                        prompts.first(game_.settings.keys.quit));
  switch (which) {
    case Page::title:
      return title_page();
    case Page::replayed:
      return replay_page(which);
    case Page::paused:
      if (game_.source->replay() != nullptr) return replay_page(which);
      return {"Paused",
              view::excerpt_of(game_.run.world.level.name, 30),
              {{"Continue", [this] { close(); }},
               {"Start again", actions_.retry},
               levels,
               link("Edit, or new level", Page::new_level),
               settings,
               link("Controls", Page::controls),
               difficulty_item(game_),
               quit},
              footer};
    case Page::dead:
      return {"You died",
              "after " + view::clock_text(game_.run.state.seconds),
              {{"Try again", actions_.retry}, levels, settings, difficulty_item(game_), quit},
              footer,
              view::palette::kDanger};
    case Page::finished:
      return finished_page();
    case Page::levels:
      return levels_page();
    case Page::own_levels:
      return own_levels_page();
    case Page::new_level:
      return new_level_page();
    case Page::settings:
      return settings_page();
    case Page::controls:
      break;
  }
  return controls_page();
}

Menu MenuStack::controls_page() {
  Menu menu{.title = "Controls",
            .line = awaits_key() ? "Press the new key or button, or Esc to keep the old"
                                 : "Choose an action to change its key"};
  for (const Bindable& action : bindable_actions()) {
    const settings::Setting* setting = settings::find_setting(action.key);
    menu.items.push_back({std::string(action.label), [this, setting] { rebinding_ = setting; },
                          setting == rebinding_ ? "..." : game_.prompts.all(game_.settings.keys.*setting->field.keys)});
  }
  menu.items.insert(menu.items.end(), {{"Reset all keys", [this] { reset_bindings(game_); }}, back_item()});
  return menu;
}

Menu MenuStack::title_page() {
  const Campaign& campaign = game_.campaign;
  const bool begun =
      campaign.progress.mazes > 0 || std::ranges::any_of(campaign.levels, [&](const CampaignLevel& level) {
        return campaign.best_time(level).has_value();
      });
  return {.title = "WALLSLIDE",
          .line = "Find the green light",
          .items = {way_to(begun ? "Continue" : "New game", campaign.unfinished()),
                    difficulty_item(game_),
                    link("Choose a level", Page::levels),
                    link(unsaved_.empty() ? "New level" : "New level, or unsaved work", Page::new_level),
                    link("Settings", Page::settings),
                    link("Controls", Page::controls),
                    {"Quit", actions_.quit}},
          .footer = "Drop a maze file on this window to walk it",
          .colour = view::palette::kAccent,
          .is_title_page = true};
}

Menu MenuStack::finished_page() {
  const double seconds = game_.run.state.seconds;
  const std::optional<LevelRequest> next = game_.campaign.after(game_.place);
  const bool last = next && next->maze > 0 && game_.place.maze == 0;
  Menu menu{.title = last ? "You are free" : "You got out",
            .line = view::stopwatch_text(seconds),
            .colour = view::palette::kExit};
  if (time_to_beat)
    menu.line += seconds < *time_to_beat ? "     A new best!" : "     Best " + view::stopwatch_text(*time_to_beat);
  if (const std::string score = score_line(game_.run); !score.empty()) menu.notes.push_back(score);
  if (const std::string_view ending = core::trimmed(game_.run.world.level.ending); !ending.empty()) {
    constexpr std::size_t kMostNotes = 10;
    menu.notes.emplace_back();
    for (const std::string_view line : core::split(ending, '\n')) {
      if (menu.notes.size() < kMostNotes) menu.notes.push_back(view::excerpt_of(line, 80));
    }
  }
  if (next) menu.items.push_back(way_to(last ? "On to the endless mazes" : "Next level", *next));
  menu.items.insert(menu.items.end(),
                    {{"Play again", actions_.retry}, link("Choose a level", Page::levels), {"Quit", actions_.quit}});
  return menu;
}

Menu MenuStack::replay_page(Page which) {
  using replay::Following;
  replay::Replay& replay = *game_.source->replay();
  const auto watch = [&](Following following) {
    return [this, &replay, following] {
      replay.follow(following);
      actions_.retry();
    };
  };
  Menu menu{.title = which == Page::paused ? "Replay paused" : "End of the replay"};
  if (which == Page::paused) menu.items.push_back({"Continue", [this] { close(); }});
  menu.items.push_back({"Replay from the start", watch(Following::commands)});
  if (game_.recorder == nullptr)  // A recording of that could not be replayed.
    menu.items.push_back({"Follow the stored path", watch(Following::stored_path)});
  menu.items.insert(menu.items.end(), {link("Choose a level", Page::levels), {"Quit", actions_.quit}});
  menu.line = replay.following() == Following::stored_path ? "Along the stored path"
              : replay.difference()                        ? "Not as it was recorded"
              : replay.recording().outcome                 ? "Exactly as it was recorded"
                                                           : "The recording was cut short";
  return menu;
}

Menu MenuStack::levels_page() {
  const Campaign& campaign = game_.campaign;
  Menu menu{.title = "Choose a level", .line = "Finished ones show your best time"};
  for (const CampaignLevel& level : campaign.levels) {
    const std::string number = level.in_order ? fmt::format("{}  ", menu.items.size() + 1) : "";
    menu.items.push_back(way_to(number + view::excerpt_of(level.name, 40), {level.file}, time_text(campaign, level)));
  }
  const int maze = campaign.progress.mazes + 1;
  menu.items.insert(menu.items.end(), {way_to("Endless mazes", {.maze = maze}, fmt::format("Maze {}", maze)),
                                       link("Your levels", Page::own_levels), back_item()});
  return menu;
}

Menu MenuStack::own_levels_page() {
  Menu menu{.title = "Your levels",
            .line = own_levels_.empty() ? "Drop a maze file on this window to walk it"
                                        : "Recent files, and those in your folder"};
  if (const auto folder = platform::user_levels_folder())
    menu.footer = "Your folder is " + view::excerpt_of(folder->string(), 90);
  for (const CampaignLevel& level : own_levels_) {
    std::error_code ignored;
    const bool is_played = equivalent(level.file, game_.place.file, ignored);  // It keeps the options it was read with.
    menu.items.push_back(way_to(view::excerpt_of(level.name, 40), is_played ? game_.place : LevelRequest{level.file},
                                is_played ? "Playing" : view::excerpt_of(level.file.filename().string(), 18)));
  }
  menu.items.push_back(back_item());
  return menu;
}

Menu MenuStack::new_level_page() {
  const auto project = [&](std::string label, std::function<Result<Project>()> open, std::string value = "") {
    return MenuItem{std::move(label), [this, open = std::move(open)] { actions_.edit_other(open); }, std::move(value)};
  };
  Menu menu{.title = "Build a level", .line = "Shape it from inside, or draw it from above"};
  if (began_with(Page::paused))
    menu.items.push_back({"Edit this level", actions_.edit, game_.prompts.first(game_.settings.keys.edit)});
  for (const std::filesystem::path& file : unsaved_)
    menu.items.push_back(
        project(view::excerpt_of(file.filename().string(), 28), [file] { return project_at(file); }, "Not saved"));
  menu.items.insert(menu.items.end(),
                    {project("One room", [] { return new_project(NewLevel::room); }),
                     project("A generated maze", [] { return new_project(NewLevel::maze); }), back_item()});
  return menu;
}

Menu MenuStack::settings_page() {
  const std::vector<const settings::Setting*> unsaved =
      settings::differing_settings(game_.settings, game_.config.stored());
  Menu menu{.title = "Settings", .line = "What you change here is saved at once"};
  for (const Dial& dial : kDials)
    menu.items.push_back(dial_item(game_, dial, std::ranges::count(unsaved, settings::find_setting(dial.key)) > 0));
  if (!unsaved.empty())
    menu.items.push_back(
        {"Save what is not saved", [this, unsaved] { game_.save(game_.config.preference_file(), unsaved); }});
  menu.items.push_back(back_item());
  return menu;
}

MenuItem MenuStack::link(std::string label, Page to) {
  return {std::move(label), [this, to] { open(to); }};
}

MenuItem MenuStack::way_to(std::string label, const LevelRequest& place, std::string value) {
  return {std::move(label), [this, place] { actions_.travel(place); }, std::move(value)};
}

MenuItem MenuStack::back_item() {
  return {"Back", [this] { pages_.pop_back(); }};
}

}  // namespace wallslide::app
