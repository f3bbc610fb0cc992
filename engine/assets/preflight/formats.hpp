#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/result.hpp"

// declared_triangles() for the kinds of model that have a structure.
namespace wallslide::assets {

inline constexpr int kMaxModelDepth = 256;  // Assimp recurses once for each level.

Result<std::uint64_t> gltf_triangles(std::string_view json);
Result<std::uint64_t> dae_triangles(std::string_view bytes);
Result<std::uint64_t> fbx_triangles(std::string_view bytes);

[[nodiscard]] Error nested_too_deep();

/// A node of a scene. Several nodes may have the same child, which is then shown several times.
struct DeclaredNode {
  double triangles = 0;               // Its own. Double, since what a file claims may overflow an integer.
  std::vector<std::size_t> children;  // Indices; one that is out of range is left for Assimp to report.
};

/// The most triangles that any one node shows with all below it.
Result<std::uint64_t> shown_triangles(const std::vector<DeclaredNode>& nodes);

}  // namespace wallslide::assets
