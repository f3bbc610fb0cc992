#pragma once

#include <optional>

#include "import/quake/map_file.hpp"

// From brushes to boxes. A brush is convex: the space behind all of its planes. One whose planes lie along the axes is
// a box. Any other is cut into upright columns, each as high as the brush is anywhere in it, so that a ramp becomes
// stairs and a thin slanted wall has no leak. All lengths are in map units.
namespace wallslide::importer {

/// The box round a brush's corners; none if it is not closed or has no volume.
[[nodiscard]] std::optional<Aabb> bounds_of(const Brush& brush);

[[nodiscard]] std::vector<Aabb> boxes_of_brush(const Brush& brush, const Aabb& bounds);

/// The face that looks most nearly one way. `facing` counts as in a Paint.
[[nodiscard]] const BrushFace& face_toward(const Brush& brush, std::size_t facing);

}  // namespace wallslide::importer
