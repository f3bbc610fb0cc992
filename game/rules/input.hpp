#pragma once

namespace wallslide::rules {

/// What the player asks for during one tick. Keyboard, autopilot and scripted walks all enter as this.
struct Input {
  double forward = 0;  // From -1 to 1.
  double right = 0;    // From -1 to 1. A diagonal is no faster than a straight walk.
  double yaw = 0;      // Degrees; 0 faces north (-Z) and 90 east (+X). The view itself, not a change of it.
  double pitch = 0;    // Degrees; above 0 looks up.
  bool jump = false;
  bool sprint = false;
  bool fire = false;  // Held, it fires again as soon as the weapon is ready.
  bool crouch = false;
  bool next_weapon = false;  // A press, which lasts one tick.

  friend bool operator==(const Input&, const Input&) = default;
};

}  // namespace wallslide::rules
