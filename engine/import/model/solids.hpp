#pragma once

#include <vector>

#include "core/result.hpp"
#include "import/model/triangle.hpp"

namespace wallslide::importer {

/// Boxes that block what the meshes do. A part that is a box stays one. Any other is covered face by face, since real
/// models are seldom closed surfaces, and filled in only where it is surely a wall. Triangles are in metres, and
/// snapped(); `extent` is the box around them all.
Result<std::vector<Aabb>> boxes_of_meshes(std::span<const std::span<const Triangle>> meshes, const Aabb& extent);

}  // namespace wallslide::importer
