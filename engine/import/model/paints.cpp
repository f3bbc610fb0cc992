#include "import/model/paints.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/exponential.hpp>

#include "assets/image.hpp"
#include "collision/box_world.hpp"
#include "import/reading.hpp"

namespace wallslide::importer {
namespace {

constexpr float kGrey = 0.03F;  // The most by which a grey's parts differ.

Srgb to_bytes(const glm::vec3& srgb) { return glm::round(glm::clamp(srgb, 0.0F, 1.0F) * 255.0F) / 255.0F; }

}  // namespace

std::vector<MaterialId> materials_of(const assets::Model& model, Look& look) {
  std::map<std::string, Srgb> means;
  for (const auto& [name, bytes] : model.embedded) {
    const Result<assets::Image> image = assets::decode_image(bytes, name);
    const std::array<double, 3> mean = image ? assets::mean_of(*image) : std::array{1.0, 1.0, 1.0};
    means[name] = Srgb(mean[0], mean[1], mean[2]);
  }
  std::vector<MaterialId> ids;
  for (const assets::Mesh& mesh : model.meshes) {
    const bool is_finite = std::isfinite(mesh.colour.x + mesh.colour.y + mesh.colour.z);
    const Srgb tint = is_finite ? glm::pow(glm::max(mesh.colour, 0.0F), glm::vec3(1 / 2.2F)) : Srgb(1.0F);
    const Srgb colour = to_bytes(means.contains(mesh.embedded_texture) ? tint * means[mesh.embedded_texture] : tint);
    LevelMaterial material{.name = colour_name(colour), .colour = colour};
    if (std::error_code ignored; is_regular_file(mesh.texture, ignored))
      material = {.name = "model " + mesh.texture.stem().string(), .texture = mesh.texture};
    if (std::max({mesh.emission.x, mesh.emission.y, mesh.emission.z}) > 0.5F && mesh.glow_map.empty()) {
      material.name += " glowing";
      material.glow = 1;
    }
    ids.push_back(add_material(look, std::move(material)));
  }
  const auto is_plain_grey = [](const LevelMaterial& material) {
    const Srgb colour = material.colour.value_or(Srgb(0, 0, 1));
    return std::abs(colour.x - colour.y) + std::abs(colour.y - colour.z) < kGrey && colour.x > 0.6F &&
           material.glow == 0;
  };
  if (std::ranges::all_of(look.materials, is_plain_grey)) {
    look.materials.clear();
    std::ranges::fill(ids, 0);
  }
  return ids;
}

void paint_boxes(std::span<const Triangle> triangles, std::span<const MaterialId> materials, Level& level) {
  constexpr double kNear = 0.01;  // Metres.
  if (level.look.materials.empty()) return;
  const BoxWorld world(level.boxes);
  std::vector<std::array<float, 6>> largest(level.boxes.size());
  level.paints.resize(level.boxes.size());
  for (std::size_t i = 0; i < triangles.size(); ++i) {
    const Vec3 area = area_vector(triangles[i]);
    const Vec3 size = glm::abs(area);
    const int axis = size.y >= std::max(size.x, size.z) ? 1 : size.x >= size.z ? 0 : 2;
    const std::size_t facing = 2 * static_cast<std::size_t>(axis) + (area[axis] > 0 ? 1 : 0);
    const Aabb bounds = box_around(triangles[i]);
    const bool is_flat = bounds.min[axis] == bounds.max[axis];
    // The edges of a flat triangle touch the boxes beside it too.
    Vec3 margin(is_flat ? -kNear : kNear);
    margin[axis] = kNear;
    const Aabb reach = grown(bounds, glm::max(margin, (bounds.min - bounds.max) / 2.0));
    world.for_each_near(reach, [&](BoxId id, const Aabb& box) {
      const double face = facing % 2 == 1 ? box.max[axis] : box.min[axis];
      if (!meets(box, reach) || (is_flat && std::abs(face - bounds.min[axis]) > kNear) ||
          size[axis] <= largest[id][facing])
        return;
      largest[id][facing] = static_cast<float>(size[axis]);
      level.paints[id][facing] = materials[i];
    });
  }
  for (std::size_t id = 0; id < largest.size(); ++id) {
    Paint& paint = level.paints[id];
    std::ranges::replace(paint, MaterialId{0},
                         MaterialId(paint[std::ranges::max_element(largest[id]) - largest[id].begin()]));
  }
  while (!level.paints.empty() && level.paints.back() == Paint{}) level.paints.pop_back();
}

}  // namespace wallslide::importer
