#include "render/surfaces.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace wallslide::render {
namespace {

constexpr double kFineDistance = 9;              // Metres within which a face's finer grid is drawn.
constexpr double kLeastCellPixels = 400;         // A grid is thinned until its cells cover this many pixels each.
constexpr double kAnchorReach = 128;             // Metres.
constexpr std::size_t kLeastCapacity = 1 << 15;  // Vertices.
constexpr float kDarkestMean = 0.15F;  // Of a texture. Below it, folded fog would make the bright specks glow.

Rgb mean_colour(const assets::Image& image) {
  Vec3 sum{0.0};
  for (std::size_t at = 0; at < image.rgba.size(); at += 4)
    sum += Vec3(image.rgba[at], image.rgba[at + 1], image.rgba[at + 2]);
  return sum / (255.0 * image.width * image.height);
}

SurfaceImage surface_image(assets::Image image, std::optional<float> opacity, Quality quality) {
  for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4)
    image.rgba[alpha] = static_cast<std::uint8_t>(opacity ? image.rgba[alpha] * *opacity : 255);
  return {{image, quality}, mean_colour(image)};
}

/// Which way a texture's u runs along a face's first axis, so that no wall is mirrored.
double handedness(Facing facing) { return facing == Facing::east || facing == Facing::north ? -1 : 1; }

/// A face's texture coordinates are its points' own, over `repeat`, less `origin`.
struct Mapping {
  glm::dvec2 repeat;
  glm::dvec2 origin;
};

Mapping mapping_of(const BoxFace& face, const Material& material) {
  const auto in_plane = [axes = plane_axes(face.facing)](const Vec3& point) {
    return glm::dvec2(point[axes[0]], point[axes[1]]);
  };
  const glm::dvec2 signs(handedness(face.facing), -1);
  if (material.fit == Fit::tile) {  // They count from the repeat that the face begins in, so they stay small.
    const glm::dvec2 repeat = material.metres * signs;
    return {repeat, glm::floor(in_plane(face.rect.min) / repeat) + in_plane(face.shift) / repeat};
  }
  const glm::dvec2 size = in_plane(face.owner.max - face.owner.min);
  const glm::dvec2 repeat =
      size * signs / (material.fit == Fit::face ? glm::dvec2(1.0) : glm::max(glm::round(size / material.metres), 1.0));
  return {repeat, in_plane(face.owner.min) / repeat};
}

}  // namespace

double pixels_covered(const View& view, const VisibleFace& seen) {
  const auto [across, up] = plane_axes(seen.face->facing);
  const int axis = axis_of(seen.face->facing);
  const Vec3 size = seen.face->rect.max - seen.face->rect.min;
  const double distance = std::max((seen.distance + glm::distance(centre(seen.face->rect), view.eye)) / 2, 1e-3);
  const double slant = std::abs(view.eye[axis] - seen.face->rect.min[axis]) / distance;
  return size[across] * size[up] * slant * (view.focal / distance) * (view.focal / distance);
}

Surfaces::Surfaces(const std::vector<Material>& materials, Quality quality, Warnings& warnings, ImageCache* images)
    : triangles_(sizeof(Point), {{3, offsetof(Point, position)},
                                 {2, offsetof(Point, uv)},
                                 {3, offsetof(Point, light.static_light)},
                                 {3, offsetof(Point, light.flicker_light)},
                                 {4, offsetof(Point, light.shares)},
                                 {1, offsetof(Point, light.occlusion)},
                                 {3, offsetof(Point, normal)},
                                 {3, offsetof(Point, outward)},
                                 {4, offsetof(Point, light_places)},
                                 {4, offsetof(Point, light_places) + sizeof(glm::vec4)},
                                 {4, offsetof(Point, light_places) + 2 * sizeof(glm::vec4)},
                                 {4, offsetof(Point, light_places) + 3 * sizeof(glm::vec4)},
                                 {3, offsetof(Point, light_colours)},
                                 {3, offsetof(Point, light_colours) + sizeof(Rgb)},
                                 {3, offsetof(Point, light_colours) + 2 * sizeof(Rgb)},
                                 {3, offsetof(Point, light_colours) + 3 * sizeof(Rgb)}}) {
  ImageCache own;
  ImageCache& cache = images != nullptr ? *images : own;
  const auto image_of = [&](const std::filesystem::path& file, const assets::Image& plain,
                            std::optional<float> opacity) {
    if (file.empty()) return std::make_shared<const SurfaceImage>(surface_image(plain, opacity, quality));
    return cache.get(file, opacity.value_or(2) + (quality == Quality::high ? 4 : 0), warnings,
                     [&] { return surface_image(image_or_placeholder(file, warnings), opacity, quality); });
  };
  for (const Material& material : materials) {
    skins_.push_back({material,
                      material.image ? image_of({}, *material.image, material.opacity)
                                     : image_of(material.texture, one_pixel(255, 255, 255), material.opacity),
                      image_of(quality == Quality::high ? material.normal_map : "", one_pixel(128, 128, 255), {})});
  }
}

std::size_t Surfaces::choose(const View& view, std::span<const VisibleFace> faces,
                             const std::function<bool(const VisibleFace&)>& is_near) {
  upload(view, faces);
  indices_.clear();
  batches_.clear();
  std::array<std::vector<const VisibleFace*>, 3> by_range;
  for (const VisibleFace& seen : faces) {
    const Range range = skins_[seen.face->material].material.opacity ? Range::clear
                        : is_near(seen)                              ? Range::near
                                                                     : Range::far;
    by_range[static_cast<std::size_t>(range)].push_back(&seen);
  }
  for (const Range range : {Range::near, Range::far, Range::clear}) {
    for (const VisibleFace* seen : by_range[static_cast<std::size_t>(range)]) {
      if (batches_.empty() || batches_.back().skin != seen->face->material || batches_.back().range != range)
        batches_.push_back({seen->face->material, range, indices_.size()});
      add_indices(view, *seen);
      batches_.back().count = indices_.size() - batches_.back().first;
    }
  }
  triangles_.stream_indices(indices_);
  return indices_.size() / 3;
}

void Surfaces::upload(const View& view, std::span<const VisibleFace> faces) {
  std::size_t all = 0;
  std::size_t fresh = 0;
  for (const VisibleFace& seen : faces) {
    all += seen.light->samples.size();
    fresh += first_points_.contains(seen.light->serial) ? 0 : seen.light->samples.size();
  }
  if (used_ + fresh > capacity_ || glm::distance(view.eye, anchor_) > kAnchorReach) {
    if (capacity_ < 2 * all) {
      capacity_ = std::max(4 * all, kLeastCapacity);
      triangles_.reserve_vertices(capacity_ * sizeof(Point));
    }
    anchor_ = glm::round(view.eye);
    used_ = 0;
    first_points_.clear();
  }
  points_.clear();
  for (const VisibleFace& seen : faces) {
    if (first_points_.try_emplace(seen.light->serial, used_ + points_.size()).second) add_points(seen);
  }
  triangles_.write_vertices(used_ * sizeof(Point), std::as_bytes(std::span(points_)));
  used_ += points_.size();
}

void Surfaces::draw(const Program& program, const View& view, Range range) const {
  program.set("anchor", view.relative(anchor_));
  program.set("normal_map", 1);
  if (range == Range::clear) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDepthMask(GL_FALSE);
  }
  for (const Batch& batch : batches_) {
    if (batch.range != range) continue;
    const Skin& skin = skins_[batch.skin];
    skin.normal_map->texture.bind(1);
    skin.image->texture.bind(0);
    program.set("tint", skin.material.tint);
    program.set("gloss", skin.material.gloss);
    program.set("fog_folding",
                range == Range::near ? 1.0F / glm::max(skin.image->mean_colour, kDarkestMean) : Rgb(0.0F));
    triangles_.draw(batch.first, batch.count);
  }
  glDisable(GL_BLEND);
  glDepthMask(GL_TRUE);
}

void Surfaces::add_points(const VisibleFace& seen) {
  const LitFace& lit = *seen.light;
  const auto [across, up] = plane_axes(seen.face->facing);
  const Material& material = skins_[seen.face->material].material;
  const auto [repeat, origin] = mapping_of(*seen.face, material);
  Point point{.normal = normal_of(seen.face->facing)};
  point.light_places.fill({0, 0, 0, 1});
  for (std::size_t index = 0; index < lit.flicker_lights.size(); ++index) {
    point.light_places[index] = {lit.flicker_lights[index].position - anchor_, lit.flicker_lights[index].range};
    point.light_colours[index] = lit.flicker_lights[index].colour;
  }
  const auto outward = [&](std::size_t axis, std::size_t line) {
    return line == 0 ? -1.0F : line + 1 == lit.lines[axis].size() ? 1.0F : 0.0F;
  };
  for (std::size_t row = 0; row < lit.lines[1].size(); ++row) {
    for (std::size_t column = 0; column < lit.lines[0].size(); ++column) {
      Vec3 position = seen.face->rect.min;
      position[across] = lit.lines[0][column];
      position[up] = lit.lines[1][row];
      point.position = position - anchor_;
      point.uv = glm::dvec2(position[across], position[up]) / repeat - origin;
      point.outward[across] = outward(0, column);
      point.outward[up] = outward(1, row);
      point.light = lit.at(column, row);
      point.light.static_light += material.glow;
      points_.push_back(point);
    }
  }
}

/// Level of detail: a face that looks small uses its coarser grid, or only every so many of that one's lines.
void Surfaces::add_indices(const View& view, const VisibleFace& seen) {
  const LitFace& lit = *seen.light;
  const double most_cells = pixels_covered(view, seen) / kLeastCellPixels;
  const bool is_far = seen.distance >= kFineDistance ||
                      static_cast<double>((lit.lines[0].size() - 1) * (lit.lines[1].size() - 1)) > most_cells;
  const auto last = [&](std::size_t axis) { return (is_far ? lit.far[axis].size() : lit.lines[axis].size()) - 1; };
  std::size_t stride = 1;
  const auto cells = [&](std::size_t axis) { return (last(axis) + stride - 1) / stride; };
  while (static_cast<double>(cells(0) * cells(1)) > std::max(most_cells, 1.0)) stride *= 2;
  const auto line = [&](std::size_t axis, std::size_t cell) -> std::size_t {
    const std::size_t at = std::min(cell * stride, last(axis));
    return is_far ? lit.far[axis][at] : at;
  };
  const auto index = [&, first = first_points_.at(lit.serial)](std::size_t column, std::size_t row) {
    return static_cast<GLuint>(first + line(1, row) * lit.lines[0].size() + line(0, column));
  };
  for (std::size_t row = 0; row < cells(1); ++row) {
    for (std::size_t column = 0; column < cells(0); ++column) {
      const GLuint low = index(column, row);
      const GLuint high = index(column + 1, row + 1);
      indices_.insert(indices_.end(), {low, index(column + 1, row), high, low, high, index(column, row + 1)});
    }
  }
}

}  // namespace wallslide::render
