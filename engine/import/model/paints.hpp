#pragma once

#include <span>

#include "assets/model.hpp"
#include "import/model/triangle.hpp"
#include "level/level.hpp"

// A model's materials, carried over to the boxes that were made of it. A box has no texture coordinates, so an image
// file is tiled over it, and an embedded image gives its mean colour.
namespace wallslide::importer {

using namespace level;

/// One for each mesh. All are 0 if the model has only the plain grey that exporters give by default.
[[nodiscard]] std::vector<MaterialId> materials_of(const assets::Model& model, Look& look);

/// Each face of a box takes the material of the largest triangle on it, or else that of the box's largest.
void paint_boxes(std::span<const Triangle> triangles, std::span<const MaterialId> materials, Level& level);

}  // namespace wallslide::importer
