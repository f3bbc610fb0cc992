#pragma once

#include "sculpture.hpp"

namespace wallslide::tools {

// These stand on the origin.
Sculpture monster();
Sculpture exit_marker();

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
