#include "mesh_builder.hpp"

#include <fmt/format.h>

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>
#include <vector>

#include "core/files.hpp"

namespace wallslide::tools {
namespace {

std::string words(Place value) { return fmt::format("{:.3f} {:.3f} {:.3f}", value.x, value.y, value.z); }

/// Radians.
float turn(int step, int steps) {
  return 2 * std::numbers::pi_v<float> * static_cast<float>(step) / static_cast<float>(steps);
}

}  // namespace

void MeshBuilder::use(const std::string& part, const Material& stuff) {
  ++materials_;
  obj_ += fmt::format("o {0}.{1}\nusemtl m{1}\n", part, materials_);
  mtl_ += fmt::format("newmtl m{}\nKd {}\nKe {}\n", materials_, words(stuff.colour), words(stuff.emission));
  if (!texture_.empty()) mtl_ += fmt::format("map_Kd ../textures/{}\n", texture_);
}

void MeshBuilder::ball(Place middle, Place radii, int sides) {
  const int rings = sides / 2 + 1;
  std::vector<Corner> corners;
  for (int ring = 0; ring <= rings; ++ring) {
    for (int side = 0; side < sides; ++side) {
      const float tilt = turn(ring, 2 * rings);
      const Place way{std::sin(tilt) * std::sin(turn(side, sides)), -std::cos(tilt),
                      std::sin(tilt) * std::cos(turn(side, sides))};
      corners.push_back({middle + way * radii, glm::normalize(way / radii)});
    }
  }
  skin(corners, sides);
}

void MeshBuilder::limb(std::initializer_list<Knot> knots, int sides) {
  const std::vector<Knot> path(knots);
  const Place overall = glm::normalize(path.back().middle - path.front().middle);
  const Place aside = std::abs(overall.x) < 0.9F ? Place(1, 0, 0) : Place(0, 0, 1);
  std::vector<Corner> corners(sides, {path.front().middle, -overall});
  for (std::size_t index = 0; index < path.size(); ++index) {
    const Place along =
        glm::normalize(path[std::min(index + 1, path.size() - 1)].middle - path[index > 0 ? index - 1 : 0].middle);
    const Place first = glm::normalize(glm::cross(aside, along));
    for (int side = 0; side < sides; ++side) {
      const Place way = first * std::cos(turn(side, sides)) + glm::cross(along, first) * std::sin(turn(side, sides));
      corners.push_back({path[index].middle + way * path[index].radius, way});
    }
  }
  corners.insert(corners.end(), sides, {path.back().middle, overall});
  skin(corners, sides);
}

void MeshBuilder::box(Place middle, Place half) {
  for (int face = 0; face < 6; ++face) {
    Place out{0.0F};
    Place across{0.0F};
    out[face / 2] = face % 2 == 0 ? 1 : -1;
    across[(face / 2 + 1) % 3] = 1;
    const auto corner = [&](float u, float v) {
      return middle + (out + across * u + glm::cross(out, across) * v) * half;
    };
    sheet({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
  }
}

void MeshBuilder::sheet(std::initializer_list<Place> corners) {
  const Place* at = corners.begin();
  const Place normal = glm::normalize(glm::cross(at[1] - at[0], at[2] - at[0]));
  for (std::size_t last = 2; last < corners.size(); ++last) {
    triangle({at[0], normal}, {at[last - 1], normal}, {at[last], normal});
  }
}

void MeshBuilder::skin(std::span<const Corner> corners, int sides) {
  const auto add = [&](const Corner& first, const Corner& second, const Corner& third) {
    if (glm::length(glm::cross(second.position - first.position, third.position - first.position)) < 1e-7F) return;
    if (sides < 6) return sheet({first.position, second.position, third.position});
    triangle(first, second, third);
  };
  for (std::size_t index = 0; index + sides < corners.size(); ++index) {
    const std::size_t next = index - index % sides + (index + 1) % sides;
    add(corners[index], corners[next], corners[next + sides]);
    add(corners[index], corners[next + sides], corners[index + sides]);
  }
}

void MeshBuilder::triangle(Corner first, Corner second, Corner third) {
  std::string face = "f";
  for (const Corner& corner : {first, second, third}) {
    const std::string lines = fmt::format("v {}\nvn {}\n", words(corner.position), words(corner.normal));
    const auto [entry, is_new] = numbers_.try_emplace(lines, numbers_.size() + 1);
    if (is_new) obj_ += lines;
    if (is_new && !texture_.empty()) obj_ += fmt::format("vt {:.3f} {:.3f}\n", corner.position.x, corner.position.y);
    face += fmt::format(" {0}/{1}/{0}", entry->second, texture_.empty() ? "" : std::to_string(entry->second));
  }
  obj_ += face + "\n";
}

Status MeshBuilder::write(const std::filesystem::path& folder, const std::string& name) const {
  WS_CHECK(core::write_file(folder / (name + ".mtl"), mtl_));
  return core::write_file(folder / (name + ".obj"), "mtllib " + name + ".mtl\n" + obj_);
}

}  // namespace wallslide::tools
