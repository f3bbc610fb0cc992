#pragma once

#include "collision/response.hpp"
#include "core/keys.hpp"

// Every setting is a field here, with its default, and a row in table.cpp, with its range and meaning.
namespace wallslide::settings {

enum class Awareness { sight, always };
enum class Difficulty { easy, normal, hard };
enum class VideoPreset { automatic, fast, high };

struct CollisionSettings {
  double push_factor = 0.1;
  double push_time = 0.1;
  Response response = Response::slide;

  friend bool operator==(const CollisionSettings&, const CollisionSettings&) = default;
};

struct PlayerSettings {
  double speed = 4;
  double acceleration_time = 0.08;
  double sprint_factor = 1.6;
  double jump_height = 0.9;
  double jump_grace = 0.1;
  double width = 0.6;
  double height = 1.8;
  double crouch_height = 1;
  double step_height = 0.4;
  double corner_assist = 0.15;

  friend bool operator==(const PlayerSettings&, const PlayerSettings&) = default;
};

struct SimulationSettings {
  int tick_rate = 120;
  double gravity = 20;

  friend bool operator==(const SimulationSettings&, const SimulationSettings&) = default;
};

struct MonsterSettings {
  bool enabled = true;
  double speed = 3;
  double damage = 15;
  double health = 3;
  double throw_speed = 9;
  Awareness awareness = Awareness::sight;
  Difficulty difficulty = Difficulty::normal;
  bool solid = false;

  friend bool operator==(const MonsterSettings&, const MonsterSettings&) = default;
};

/// All that step() reads.
struct SimSettings {
  CollisionSettings collision;
  PlayerSettings player;
  SimulationSettings simulation;
  MonsterSettings monsters;

  friend bool operator==(const SimSettings&, const SimSettings&) = default;
};

struct VideoSettings {
  VideoPreset preset = VideoPreset::automatic;
  int width = 1280;
  int height = 720;
  bool fullscreen = false;
  bool vsync = true;
  int frame_cap = 144;
  double field_of_view = 70;
  double brightness = 1;
  double head_bob = 1;
  bool minimap = true;
};

struct InputSettings {
  double mouse_sensitivity = 0.12;
  bool invert_mouse = false;
  bool always_run = false;
  double turn_speed = 150;
  double stick_speed = 220;
  bool invert_stick = false;
  double move_dead_zone = 0.2;
  double look_dead_zone = 0.15;
};

struct KeySettings {
  core::KeyList forward{core::Key::w, core::Key::up};
  core::KeyList back{core::Key::s, core::Key::down};
  core::KeyList left{core::Key::a};
  core::KeyList right{core::Key::d};
  core::KeyList turn_left{core::Key::left};
  core::KeyList turn_right{core::Key::right};
  core::KeyList fire{core::Key::mouse_left, core::Key::left_ctrl, core::Key::f, core::Key::pad_rt};
  core::KeyList next_weapon{core::Key::e, core::Key::mouse_right, core::Key::pad_rb};
  core::KeyList jump{core::Key::space, core::Key::pad_a};
  core::KeyList sprint{core::Key::left_shift, core::Key::right_shift, core::Key::pad_lt};
  core::KeyList crouch{core::Key::c, core::Key::pad_b};
  core::KeyList map{core::Key::tab, core::Key::m, core::Key::pad_back};
  core::KeyList zoom_in{core::Key::equal};
  core::KeyList zoom_out{core::Key::minus};
  core::KeyList hint{core::Key::h};
  core::KeyList chalk{core::Key::x};
  core::KeyList pause{core::Key::escape, core::Key::pad_start};
  core::KeyList retry{core::Key::r, core::Key::pad_y};
  core::KeyList quit{core::Key::q};
  core::KeyList fullscreen{core::Key::f11};
  core::KeyList tuning_panel{core::Key::f1};
  core::KeyList edit{core::Key::f2};
  core::KeyList debug_view{core::Key::f3};
  core::KeyList push_less{core::Key::left_bracket};
  core::KeyList push_more{core::Key::right_bracket};
};

struct AudioSettings {
  double volume = 0.8;
};

struct Settings {
  SimSettings sim;
  VideoSettings video;
  InputSettings input;
  KeySettings keys;
  AudioSettings audio;
};

}  // namespace wallslide::settings

namespace wallslide {  // Every module speaks of these, so they need no prefix.
using settings::Settings;
using settings::SimSettings;
}  // namespace wallslide
