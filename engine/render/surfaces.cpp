#include "render/surfaces.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/exponential.hpp>

namespace wallslide::render {
namespace {

constexpr double kFineDistance = 9;      // Metres within which a face's finer grid is drawn.
constexpr std::size_t kLightSlots = 96;  // As in surface.frag.
constexpr float kDarkestMean = 0.15F;    // Of a texture. Below it, folded fog would make the bright specks glow.

Rgb mean_colour(const assets::Image& image) {
  Vec3 sum{0.0};
  for (std::size_t at = 0; at < image.rgba.size(); at += 4)
    sum += Vec3(image.rgba[at], image.rgba[at + 1], image.rgba[at + 2]);
  return sum / (255.0 * image.width * image.height);
}

/// Where one face's corner meets another's edge, rounding to the rasteriser's grid would open pinholes. So every face
/// is drawn wider by these metres: a small part of a pixel, however slanted the face is.
double overlap_for(const View& view, const VisibleFace& seen) {
  const int axis = axis_of(seen.face->facing);
  const double height = std::abs(view.eye[axis] - seen.face->rect.min[axis]);
  const double distance = seen.distance + kTileSize;
  return distance * std::min(4e-5 * distance / height, 5e-4);
}

/// Which way a texture's u runs along a face's first axis, so that no wall is mirrored.
double handedness(Facing facing) { return facing == Facing::east || facing == Facing::north ? -1 : 1; }

/// A face's texture coordinates are its points' own, over `repeat`, less `origin`.
struct Mapping {
  glm::dvec2 repeat;
  glm::dvec2 origin;
};

Mapping mapping_of(const BoxFace& face, const Material& material, const Vec3& eye) {
  const auto in_plane = [axes = plane_axes(face.facing)](const Vec3& point) {
    return glm::dvec2(point[axes[0]], point[axes[1]]);
  };
  const glm::dvec2 signs(handedness(face.facing), -1);
  if (material.fit == Fit::tile) {  // They count from the repeat that the eye is in, so they stay small.
    const glm::dvec2 repeat = material.metres * signs;
    return {repeat, glm::floor(in_plane(eye) / repeat) + in_plane(face.shift) / repeat};
  }
  const glm::dvec2 size = in_plane(face.owner.max - face.owner.min);
  const glm::dvec2 repeat =
      size * signs / (material.fit == Fit::face ? glm::dvec2(1.0) : glm::max(glm::round(size / material.metres), 1.0));
  return {repeat, in_plane(face.owner.min) / repeat};
}

}  // namespace

Surfaces::Surfaces(const std::vector<Material>& materials, Quality quality, Warnings& warnings)
    : quality_(quality),
      triangles_(sizeof(Point), {{3, offsetof(Point, position)},
                                 {2, offsetof(Point, uv)},
                                 {3, offsetof(Point, light.static_light)},
                                 {3, offsetof(Point, light.flicker_light)},
                                 {4, offsetof(Point, light.shares)},
                                 {1, offsetof(Point, light.occlusion)},
                                 {3, offsetof(Point, normal)},
                                 {4, offsetof(Point, light_slots), GL_UNSIGNED_BYTE}}) {
  for (const Material& material : materials) {
    const bool plain = material.texture.empty();
    const bool flat = material.normal_map.empty() || quality == Quality::fast;
    assets::Image image = material.image ? *material.image
                          : plain        ? one_pixel(255, 255, 255)
                                         : image_or_placeholder(material.texture, warnings);
    for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4)
      image.rgba[alpha] = static_cast<std::uint8_t>(material.opacity ? image.rgba[alpha] * *material.opacity : 255);
    skins_.push_back({material,
                      {image, quality},
                      {flat ? one_pixel(128, 128, 255) : image_or_placeholder(material.normal_map, warnings), quality},
                      1.0F / glm::max(mean_colour(image), kDarkestMean)});
  }
}

std::size_t Surfaces::upload(const View& view, std::span<const VisibleFace> faces, double near_metres) {
  points_.clear();
  indices_.clear();
  batches_.clear();
  light_places_.assign(1, {0, 0, 0, 1});  // Slot 0 is dark.
  light_colours_.assign(1, glm::vec4(0.0F));
  for (const VisibleFace& seen : faces) {
    const Range range = skins_[seen.face->material].material.opacity ? Range::clear
                        : seen.distance < near_metres                ? Range::near
                                                                     : Range::far;
    if (batches_.empty() || batches_.back().skin != seen.face->material || batches_.back().range != range)
      batches_.push_back({seen.face->material, range, indices_.size()});
    add(view, seen);
    batches_.back().count = indices_.size() - batches_.back().first;
  }
  triangles_.upload(std::as_bytes(std::span(points_)), indices_, GL_STREAM_DRAW);
  return indices_.size() / 3;
}

void Surfaces::draw(const Program& program, Range range) const {
  program.set("light_places", light_places_);
  program.set("light_colours", light_colours_);
  program.set("normal_map", 1);
  if (range == Range::clear) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDepthMask(GL_FALSE);
  }
  for (const Batch& batch : batches_) {
    if (batch.range != range) continue;
    const Skin& skin = skins_[batch.skin];
    skin.normal_map.bind(1);
    skin.texture.bind(0);
    program.set("tint", skin.material.tint);
    program.set("gloss", skin.material.gloss);
    program.set("fog_folding", range == Range::near ? skin.fog_folding : Rgb(0.0F));
    triangles_.draw(batch.first, batch.count);
  }
  glDisable(GL_BLEND);
  glDepthMask(GL_TRUE);
}

void Surfaces::add(const View& view, const VisibleFace& seen) {
  const Facing facing = seen.face->facing;
  const LitFace& lit = *seen.light;
  const auto [across, up] = plane_axes(facing);
  const LineChoice& lines = seen.distance < kFineDistance ? lit.near : lit.far;
  const auto slots = quality_ == Quality::high ? slots_for(view, lit.flicker_lights) : std::array<std::uint8_t, 4>{};
  const double overlap = overlap_for(view, seen);
  const auto coordinate = [&](std::size_t axis, std::size_t line) {
    return lit.lines[axis][line] + (line == 0 ? -overlap : line == lines[axis].back() ? overlap : 0);
  };
  const Material& material = skins_[seen.face->material].material;
  const auto [repeat, origin] = mapping_of(*seen.face, material, view.eye);

  add_grid_indices(lines[0].size(), lines[1].size());
  for (const std::size_t row : lines[1]) {
    for (const std::size_t column : lines[0]) {
      Vec3 position = seen.face->rect.min;
      position[across] = coordinate(0, column);
      position[up] = coordinate(1, row);
      const glm::dvec2 uv = glm::dvec2(position[across], position[up]) / repeat - origin;
      LightSample light = lit.at(column, row);
      light.static_light += material.glow;
      if (!slots) light.static_light += light.flicker_light;
      points_.push_back(
          {view.relative(position), uv, light, normal_of(facing), slots.value_or(std::array<std::uint8_t, 4>{})});
    }
  }
}

/// For the grid of points that is added next.
void Surfaces::add_grid_indices(std::size_t columns, std::size_t rows) {
  for (std::size_t row = 0; row + 1 < rows; ++row) {
    for (std::size_t column = 0; column + 1 < columns; ++column) {
      const auto low = static_cast<GLuint>(points_.size() + row * columns + column);
      const auto high = static_cast<GLuint>(low + columns);
      indices_.insert(indices_.end(), {low, low + 1, high + 1, low, high + 1, high});
    }
  }
}

/// Where the shader finds these lights. Nothing if it has no room for them, and their sampled light must serve.
std::optional<std::array<std::uint8_t, 4>> Surfaces::slots_for(const View& view, std::span<const Light> lights) {
  std::array<std::uint8_t, 4> slots{};
  for (std::size_t index = 0; index < lights.size(); ++index) {
    const glm::vec4 place(view.relative(lights[index].position), lights[index].range);
    const glm::vec4 colour(lights[index].colour, 0);
    std::size_t slot = 1;
    while (slot < light_places_.size() && (light_places_[slot] != place || light_colours_[slot] != colour)) ++slot;
    if (slot == kLightSlots) return std::nullopt;
    if (slot == light_places_.size()) {
      light_places_.push_back(place);
      light_colours_.push_back(colour);
    }
    slots[index] = static_cast<std::uint8_t>(slot);
  }
  return slots;
}

}  // namespace wallslide::render
