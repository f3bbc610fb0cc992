#pragma once

#include "sculpture.hpp"

namespace wallslide::tools {

// These stand on the origin.
Sculpture charger();
Sculpture thrower();
Sculpture exit_marker();

// These have their middle, or a key its bow, at the origin.
Sculpture weapon();
Sculpture health_pack();
Sculpture triangle_key();
Sculpture round_key();
Sculpture square_key();
Sculpture wooden_door();
Sculpture steel_door();

// These hang on a wall behind the origin, and stay flat against it or above a head, as nothing collides with them.
Sculpture torch();
Sculpture banner();
Sculpture shield();
Sculpture window();
Sculpture lantern();
Sculpture blossoms();
Sculpture wall_lamp();
Sculpture screen();
Sculpture sign();

// These hang from the origin.
Sculpture brazier();
Sculpture ceiling_lamp();

}  // namespace wallslide::tools
