#pragma once

#include <filesystem>
#include <glm/vec3.hpp>
#include <map>
#include <span>
#include <string>

#include "core/result.hpp"

namespace wallslide::tools {

using Place = glm::vec3;  // Metres.

/// Linear colours.
struct Material {
  glm::vec3 colour{0.5F};
  glm::vec3 emission{0.0F};
};

/// A joint of a limb.
struct Knot {
  Place middle{0.0F};
  float radius = 0;
};

/// A model that is built of simple solids and written as OBJ. Its front faces -Z.
class MeshBuilder {
 public:
  MeshBuilder() = default;
  /// A file of data/textures that shades all of the model, projected along Z. It repeats every metre.
  explicit MeshBuilder(std::string texture) : texture_(std::move(texture)) {}

  /// What follows belongs to the part of this name, and is made of `stuff`.
  void use(const std::string& part, const Material& stuff);
  void ball(Place middle, Place radii, int sides = 8);
  /// A closed tube through the knots. With under six sides it is faceted.
  void limb(std::initializer_list<Knot> knots, int sides = 6);
  void box(Place middle, Place half);
  /// A flat convex shape, seen from the side on which its corners run anticlockwise.
  void sheet(std::initializer_list<Place> corners);

  Status write(const std::filesystem::path& folder, const std::string& name) const;

 private:
  struct Corner {
    Place position;
    Place normal;
  };
  /// Joins rings of `sides` corners each.
  void skin(std::span<const Corner> corners, int sides);
  void triangle(Corner first, Corner second, Corner third);

  std::string texture_;
  std::string obj_;
  std::string mtl_;
  std::map<std::string, std::size_t> numbers_;  // Of the corners written so far, by their text.
  int materials_ = 0;
};

}  // namespace wallslide::tools
