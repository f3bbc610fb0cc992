#pragma once

#include "collision/response.hpp"
#include "core/keys.hpp"

// Every setting is a field here, with its default, and a row in table.cpp, with its range and meaning.
namespace wallslide {

enum class Awareness { sight, always };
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
  double width = 0.6;
  double height = 1.8;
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
  double turn_speed = 150;
  double stick_speed = 220;
  bool invert_stick = false;
  double move_dead_zone = 0.2;
  double look_dead_zone = 0.15;
};

struct KeySettings {
  KeyList forward{Key::w, Key::up};
  KeyList back{Key::s, Key::down};
  KeyList left{Key::a};
  KeyList right{Key::d};
  KeyList turn_left{Key::left};
  KeyList turn_right{Key::right};
  KeyList fire{Key::mouse_left, Key::left_ctrl, Key::f, Key::pad_rt};
  KeyList jump{Key::space, Key::pad_a};
  KeyList sprint{Key::left_shift, Key::right_shift, Key::pad_lt};
  KeyList map{Key::tab, Key::m, Key::pad_back};
  KeyList pause{Key::escape, Key::pad_start};
  KeyList retry{Key::r, Key::pad_y};
  KeyList quit{Key::q};
  KeyList fullscreen{Key::f11};
  KeyList tuning_panel{Key::f1};
  KeyList debug_view{Key::f3};
  KeyList push_less{Key::left_bracket};
  KeyList push_more{Key::right_bracket};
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

}  // namespace wallslide
