#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <string_view>
#include <vector>

// SVG's small languages for geometry. Each reads as far as it makes sense, as a browser does.
namespace wallslide::importer {

using Polyline = std::vector<glm::dvec2>;

/// The numbers of a list such as "1,2 3.5e1-4".
[[nodiscard]] std::vector<double> svg_numbers(std::string_view text);

/// A `transform` attribute.
[[nodiscard]] glm::dmat3 svg_transform(std::string_view text);

/// The subpaths of a path's `d`, with curves and arcs flattened to short lines.
[[nodiscard]] std::vector<Polyline> svg_path(std::string_view text);

[[nodiscard]] Polyline svg_ellipse(const glm::dvec2& middle, const glm::dvec2& radii);

}  // namespace wallslide::importer
