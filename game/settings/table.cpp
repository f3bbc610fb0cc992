#include "settings/table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <type_traits>

namespace wallslide::settings {
namespace {

/// The Field at the end of a path of members.
template <auto... Path>
Field field() {
  using Value = std::remove_reference_t<decltype((std::declval<Settings&>().*....*Path))>;
  constexpr SettingKind kKind = std::is_same_v<Value, double> ? SettingKind::number
                                : std::is_same_v<Value, int>  ? SettingKind::integer
                                : std::is_same_v<Value, bool> ? SettingKind::flag
                                                              : SettingKind::choice;
  using Carrier = std::conditional_t<kKind == SettingKind::number, double, int>;
  return {kKind, [](const Settings& all) -> double { return static_cast<Carrier>((all.*....*Path)); },
          [](Settings& all, double value) { (all.*....*Path) = static_cast<Value>(static_cast<Carrier>(value)); }};
}

template <auto Member>
Field collision() {
  return field<&Settings::sim, &SimSettings::collision, Member>();
}
template <auto Member>
Field player() {
  return field<&Settings::sim, &SimSettings::player, Member>();
}
template <auto Member>
Field simulation() {
  return field<&Settings::sim, &SimSettings::simulation, Member>();
}
template <auto Member>
Field monsters() {
  return field<&Settings::sim, &SimSettings::monsters, Member>();
}
template <auto Member>
Field video() {
  return field<&Settings::video, Member>();
}
template <auto Member>
Field input() {
  return field<&Settings::input, Member>();
}

Setting flag(std::string_view key, Field target, std::string_view help) { return {key, target, 0, 1, help}; }

Setting choice(std::string_view key, Field target, std::vector<std::string_view> choices, std::string_view help) {
  return {key, target, 0, static_cast<double>(choices.size() - 1), help, std::move(choices)};
}

Setting binding(std::string_view key, core::KeyList KeySettings::* member, std::string_view help) {
  return {key, {SettingKind::keys, nullptr, nullptr, member}, 0, 0, help};
}

constexpr double kNoLimit = std::numeric_limits<double>::infinity();

std::vector<Setting> rule_rows() {
  return {
      {"collision.push_factor", collision<&CollisionSettings::push_factor>(), 0, 1,
       "Metres that a wall pushes a body off along its normal. 0 slides flush; past 0.3 walls feel springy."},
      choice(
          "collision.response", collision<&CollisionSettings::response>(), {"slide", "bounce", "axis"},
          "What a body does at a wall. slide never leaks or sticks; the other two are the classics, faults and all."),
      {"collision.push_time", collision<&CollisionSettings::push_time>(), 0, 1,
       "Seconds that the push takes. 0 makes the view jump."},

      {"player.speed", player<&PlayerSettings::speed>(), 0.01, 1000, "Walking speed, in metres a second."},
      {"player.acceleration_time", player<&PlayerSettings::acceleration_time>(), 0, 2,
       "Seconds to reach full speed. 0 is instant."},
      {"player.sprint_factor", player<&PlayerSettings::sprint_factor>(), 1, 4, "How many times faster a sprint is."},
      {"player.jump_height", player<&PlayerSettings::jump_height>(), 0, 10,
       "Metres that a jump rises. 0 turns it off."},
      {"player.jump_grace", player<&PlayerSettings::jump_grace>(), 0, 0.5,
       "A jump still counts when pressed this many seconds before landing, or after leaving an edge."},
      {"player.width", player<&PlayerSettings::width>(), 0.1, 10,
       "The width and depth of the player's box, in metres."},
      {"player.height", player<&PlayerSettings::height>(), 0.1, 10, "The height of the player's box, in metres."},
      {"player.crouch_height", player<&PlayerSettings::crouch_height>(), 0.1, 10,
       "The height of that box in a crouch, in metres. At the full height or more, there is no crouch."},
      {"player.step_height", player<&PlayerSettings::step_height>(), 0, 2,
       "The highest ledge climbed without a jump, in metres."},
      {"player.corner_assist", player<&PlayerSettings::corner_assist>(), 0, 0.5,
       "A corner that overlaps a shoulder by at most this many metres is slipped past."},

      {"simulation.tick_rate", simulation<&SimulationSettings::tick_rate>(), 10, 2000, "Simulation steps a second."},
      {"simulation.gravity", simulation<&SimulationSettings::gravity>(), 1, 100, "In metres a second squared."},

      flag("monsters.enabled", monsters<&MonsterSettings::enabled>(), "false gives a peaceful walk."),
      {"monsters.speed", monsters<&MonsterSettings::speed>(), 0, 100,
       "A charger's hunting speed, in metres a second. Other monsters' changes in proportion."},
      {"monsters.damage", monsters<&MonsterSettings::damage>(), 0, kNoLimit,
       "Health that a charger's blow takes, of the player's 100. 0 makes all monsters harmless."},
      {"monsters.health", monsters<&MonsterSettings::health>(), 1, 100,
       "Shots that kill a charger. Other monsters' health changes in proportion."},
      {"monsters.throw_speed", monsters<&MonsterSettings::throw_speed>(), 1, 100,
       "The speed of what a thrower throws, in metres a second."},
      choice("monsters.awareness", monsters<&MonsterSettings::awareness>(), {"sight", "always"},
             "Whether monsters must first see or hear the player, or hunt from the start."),
      choice(
          "monsters.difficulty", monsters<&MonsterSettings::difficulty>(), {"easy", "normal", "hard"},
          "On easy, monsters do half the damage and are slower. On hard, they do half as much again and are faster."),
      flag("monsters.solid", monsters<&MonsterSettings::solid>(),
           "Whether monsters block the player, who can still squeeze past by pushing. The campaign's levels set it."),
  };
}

std::vector<Setting> presentation_rows() {
  return {
      choice("video.preset", video<&VideoSettings::preset>(), {"auto", "fast", "high"},
             "fast suits software GL, and high a graphics card. auto picks by the GL renderer's name."),
      {"video.width", video<&VideoSettings::width>(), 160, 8192, "The window's width."},
      {"video.height", video<&VideoSettings::height>(), 120, 8192, "The window's height."},
      flag("video.fullscreen", video<&VideoSettings::fullscreen>(), "Fill the screen."),
      flag("video.vsync", video<&VideoSettings::vsync>(), "Wait for the display between frames."),
      {"video.frame_cap", video<&VideoSettings::frame_cap>(), 0, 1000, "The most frames a second. 0 is no cap."},
      {"video.field_of_view", video<&VideoSettings::field_of_view>(), 30, 120,
       "Degrees from the top of the view to the bottom."},
      {"video.brightness", video<&VideoSettings::brightness>(), 0.25, 4, "Scales all light."},
      {"video.head_bob", video<&VideoSettings::head_bob>(), 0, 2, "How much the view sways with each step. 0 is off."},
      flag("video.minimap", video<&VideoSettings::minimap>(), "Show the small map in the corner."),

      {"input.mouse_sensitivity", input<&InputSettings::mouse_sensitivity>(), 0.001, 5,
       "Degrees turned for each count of mouse movement."},
      flag("input.invert_mouse", input<&InputSettings::invert_mouse>(), "Moving the mouse forward looks down."),
      flag("input.always_run", input<&InputSettings::always_run>(), "Sprint unless the sprint key is held."),
      {"input.turn_speed", input<&InputSettings::turn_speed>(), 10, 1000, "Degrees a second that the arrow keys turn."},
      {"input.stick_speed", input<&InputSettings::stick_speed>(), 20, 1000,
       "Degrees a second that the gamepad's right stick turns at full tilt."},
      flag("input.invert_stick", input<&InputSettings::invert_stick>(), "Pushing the right stick forward looks down."),
      {"input.move_dead_zone", input<&InputSettings::move_dead_zone>(), 0, 0.9,
       "The part of the left stick's tilt that is ignored. Raise it if the player drifts."},
      {"input.look_dead_zone", input<&InputSettings::look_dead_zone>(), 0, 0.9,
       "The part of the right stick's tilt that is ignored. Raise it if the view drifts."},

      binding("keys.forward", &KeySettings::forward,
              "Walks forward. A key is named after its place on a US keyboard; docs/playing.md lists the names."),
      binding("keys.back", &KeySettings::back, "Walks backward."),
      binding("keys.left", &KeySettings::left, "Steps to the left."),
      binding("keys.right", &KeySettings::right, "Steps to the right."),
      binding("keys.turn_left", &KeySettings::turn_left, "Turns to the left."),
      binding("keys.turn_right", &KeySettings::turn_right, "Turns to the right."),
      binding("keys.fire", &KeySettings::fire, "Fires, for as long as it is held."),
      binding("keys.next_weapon", &KeySettings::next_weapon, "Changes the weapon. So does the wheel."),
      binding("keys.jump", &KeySettings::jump, "Jumps."),
      binding("keys.sprint", &KeySettings::sprint, "Sprints, while it is held."),
      binding("keys.crouch", &KeySettings::crouch, "Crouches, while it is held."),
      binding("keys.map", &KeySettings::map, "Opens and closes the map."),
      binding("keys.zoom_in", &KeySettings::zoom_in, "Shows the map larger. So does the wheel, while it is open."),
      binding("keys.zoom_out", &KeySettings::zoom_out, "Shows the map smaller."),
      binding("keys.hint", &KeySettings::hint, "Lights the next stretch of the way."),
      binding("keys.chalk", &KeySettings::chalk, "Chalks a cross on the wall or floor ahead, or rubs one out."),
      binding("keys.pause", &KeySettings::pause, "Pauses. Escape always does."),
      binding("keys.retry", &KeySettings::retry, "Starts the level again, when it is paused or over."),
      binding("keys.quit", &KeySettings::quit, "Quits, from the first page of a menu."),
      binding("keys.fullscreen", &KeySettings::fullscreen, "Fills the screen, or stops doing so."),
      binding("keys.tuning_panel", &KeySettings::tuning_panel, "Opens and closes the tuning panel."),
      binding("keys.edit", &KeySettings::edit, "Goes from playing to editing the level, and back."),
      binding("keys.debug_view", &KeySettings::debug_view, "Shows and hides boxes, contacts, routes and plots."),
      binding("keys.push_less", &KeySettings::push_less, "Lowers the push factor by 0.05."),
      binding("keys.push_more", &KeySettings::push_more, "Raises the push factor by 0.05."),

      {"audio.volume", field<&Settings::audio, &AudioSettings::volume>(), 0, 1, "How loud all sound is. 0 is silent."},
  };
}

std::vector<Setting> make_table() {
  std::vector<Setting> table = rule_rows();
  std::ranges::move(presentation_rows(), std::back_inserter(table));
  return table;
}

}  // namespace

std::span<const Setting> settings_table() {
  static const std::vector<Setting> table = make_table();
  return table;
}

std::span<const Setting> rule_settings() {
  static const std::size_t count = rule_rows().size();
  return settings_table().first(count);
}

const Setting* find_setting(std::string_view key) {
  const auto table = settings_table();
  const auto found = std::ranges::find(table, key, &Setting::key);
  return found == table.end() ? nullptr : &*found;
}

std::string valid_values(const Setting& setting) {
  if (setting.field.kind == SettingKind::keys) return "a list of keys or buttons";
  if (setting.field.kind == SettingKind::flag) return "true or false";
  if (setting.field.kind == SettingKind::choice)
    return fmt::format("one of \"{}\"", fmt::join(setting.choices, "\", \""));
  const std::string_view noun = setting.field.kind == SettingKind::integer ? "a whole number" : "a number";
  if (std::isinf(setting.max)) return fmt::format("{} from {} upward", noun, setting.min);
  return fmt::format("{} from {} to {}", noun, setting.min, setting.max);
}

std::string value_text(const Setting& setting, const Settings& settings) {
  if (setting.field.kind == SettingKind::keys) {
    std::vector<std::string> names;
    for (const core::Key key : settings.keys.*setting.field.keys)
      names.push_back(fmt::format("\"{}\"", core::key_name(key)));
    return fmt::format("[{}]", fmt::join(names, ", "));
  }
  const double value = setting.field.get(settings);
  if (setting.field.kind == SettingKind::flag) return value != 0 ? "true" : "false";
  if (setting.field.kind == SettingKind::choice) {
    return fmt::format("\"{}\"", setting.choices[static_cast<std::size_t>(value)]);
  }
  return fmt::format("{}", value);
}

std::vector<const Setting*> differing_settings(const Settings& first, const Settings& second) {
  std::vector<const Setting*> found;
  for (const Setting& setting : settings_table()) {
    const Field& field = setting.field;
    if (field.keys != nullptr ? first.keys.*field.keys != second.keys.*field.keys
                              : field.get(first) != field.get(second))
      found.push_back(&setting);
  }
  return found;
}

void copy_value(const Setting& setting, const Settings& from, Settings& to) {
  const Field& field = setting.field;
  if (field.keys == nullptr) return field.set(to, field.get(from));
  to.keys.*field.keys = from.keys.*field.keys;
}

}  // namespace wallslide::settings
