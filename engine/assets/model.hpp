#pragma once

#include <cstdint>
#include <filesystem>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "assets/animation.hpp"
#include "core/files.hpp"
#include "core/result.hpp"

namespace wallslide::assets {

inline constexpr std::uint64_t kMaxModelTriangles = core::kHasLittleMemory ? 500'000 : 5'000'000;

struct Vertex {
  glm::vec3 position{0.0F};
  glm::vec3 normal{0.0F};
  glm::vec2 uv{0.0F};  // As in OBJ, whatever the format: v = 0 is the bottom of the image.
};

struct Mesh {
  std::string name;                    // Its node's.
  std::vector<Vertex> vertices;        // With the transforms of its node and of those above it applied.
  std::vector<std::uint32_t> indices;  // Three a triangle, anticlockwise from outside.
  glm::vec3 colour{1.0F};
  glm::vec3 emission{0.0F};
  std::filesystem::path texture;   // Absolute, or empty.
  std::string embedded_texture;    // Or else a name in Model::embedded.
  std::filesystem::path glow_map;  // Multiplies `emission`. Absolute, a name in Model::embedded, or empty.
  bool double_sided = false;
  std::vector<Influence> influences;  // For each vertex, if the model's rig has joints.
};

/// A named point: a node that holds no mesh, such as Blender's "empty".
struct Locator {
  std::string name;
  glm::vec3 position{0.0F};
};

struct Model {
  std::vector<Mesh> meshes;
  std::vector<Locator> locators;
  Rig rig;
  std::map<std::string, std::string> embedded;  // The image files that the model holds.
};

/// "glb", "gltf", "fbx", "dae", "stl" or "obj", by the content; empty for anything else.
[[nodiscard]] std::string_view model_kind(std::string_view bytes);

/// Reads one of those. Files that it refers to are looked for beside `path`.
Result<Model> decode_model(std::string_view bytes, const std::filesystem::path& path);
Result<Model> load_model(const std::filesystem::path& path);

}  // namespace wallslide::assets
