#pragma once

#include "mesh_builder.hpp"

namespace wallslide::tools {

// These stand on the origin.
MeshBuilder charger();
MeshBuilder thrower();
MeshBuilder exit_marker();

// These have their middle, or a key its bow, at the origin.
MeshBuilder weapon();
MeshBuilder health_pack();
MeshBuilder triangle_key();
MeshBuilder round_key();
MeshBuilder square_key();
MeshBuilder wooden_door();
MeshBuilder steel_door();

// These hang on a wall behind the origin, and stay flat against it or above a head, as nothing collides with them.
MeshBuilder torch();
MeshBuilder banner();
MeshBuilder shield();
MeshBuilder window();
MeshBuilder lantern();
MeshBuilder blossoms();
MeshBuilder wall_lamp();
MeshBuilder screen();
MeshBuilder sign();

// These hang from the origin.
MeshBuilder brazier();
MeshBuilder ceiling_lamp();

}  // namespace wallslide::tools
