#include "render/models.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace wallslide::render {
namespace {

struct ModelVertex {
  assets::Vertex vertex;
  Rgb colour;
  Rgb emission;
};

assets::Model placeholder_model() {
  assets::Mesh mesh{.name = "placeholder", .colour = {0.8F, 0.02F, 0.8F}, .emission = {0.2F, 0.0F, 0.2F}};
  glm::vec3 corner{0.4F, 0.0F, 0.4F};
  for (std::uint32_t index = 0; index < 12; index += 3) {
    const glm::vec3 next{corner.z, 0.0F, -corner.x};
    const glm::vec3 normal = glm::normalize(corner + next + glm::vec3(0.0F, 0.3F, 0.0F));
    mesh.vertices.insert(mesh.vertices.end(), {{corner, normal}, {next, normal}, {{0.0F, 1.0F, 0.0F}, normal}});
    mesh.indices.insert(mesh.indices.end(), {index, index + 1, index + 2});
    corner = next;
  }
  return {.meshes = {mesh}};
}

glm::mat4 orientation_of(const Prop& prop) {
  const glm::mat4 turned = glm::rotate(glm::mat4(1.0F), glm::radians(static_cast<float>(-prop.yaw)), {0, 1, 0});
  return glm::scale(turned, glm::vec3(static_cast<float>(prop.scale)));
}

}  // namespace

GpuModel::GpuModel(const assets::Model& model, Quality quality, Warnings& warnings)
    : triangles_(sizeof(ModelVertex), {{3, offsetof(ModelVertex, vertex.position)},
                                       {3, offsetof(ModelVertex, vertex.normal)},
                                       {2, offsetof(ModelVertex, vertex.uv)},
                                       {3, offsetof(ModelVertex, colour)},
                                       {3, offsetof(ModelVertex, emission)}}) {
  std::vector<ModelVertex> points;
  std::vector<GLuint> indices;
  for (const assets::Mesh& mesh : model.meshes) {
    if (mesh.indices.empty()) continue;
    const std::size_t part = add_to_part(mesh);
    if (pieces_.empty() || pieces_.back().part != part || pieces_.back().texture != mesh.texture) {
      pieces_.push_back({part, mesh.texture, indices.size()});
    }
    pieces_.back().count += mesh.indices.size();
    for (const std::uint32_t index : mesh.indices) indices.push_back(static_cast<GLuint>(points.size() + index));
    for (const assets::Vertex& vertex : mesh.vertices) points.push_back({vertex, mesh.colour, mesh.emission});
    if (textures_.contains(mesh.texture)) continue;
    const assets::Image image =
        mesh.texture.empty() ? one_pixel(255, 255, 255) : image_or_placeholder(mesh.texture, warnings);
    textures_.try_emplace(mesh.texture, image, mesh.texture.empty() ? Quality::fast : quality);
  }
  triangles_.upload(std::as_bytes(std::span(points)), indices, GL_STATIC_DRAW);
}

std::size_t GpuModel::add_to_part(const assets::Mesh& mesh) {
  const std::string name = mesh.name.substr(0, mesh.name.find('.'));
  const auto index = static_cast<std::size_t>(std::ranges::find(parts_, name, &ModelPart::name) - parts_.begin());
  if (index == parts_.size()) parts_.push_back({name, {mesh.vertices[0].position, mesh.vertices[0].position}});
  Aabb& bounds = parts_[index].bounds;
  for (const assets::Vertex& vertex : mesh.vertices) bounds = merged(bounds, {vertex.position, vertex.position});
  return index;
}

Aabb GpuModel::bounds() const {
  Aabb own = parts_.empty() ? Aabb{} : parts_.front().bounds;
  for (const ModelPart& part : parts_) own = merged(own, part.bounds);
  return own;
}

Aabb GpuModel::bounds_of(const Prop& prop) const {
  const Aabb own = bounds();
  const glm::dmat3 turn(orientation_of(prop));
  const Vec3 middle = prop.position + turn * centre(own);
  const Vec3 half = (own.max - own.min) * 0.5 + (prop.pose.empty() ? 0.0 : 1.0);
  const Vec3 reach = glm::abs(turn[0]) * half.x + glm::abs(turn[1]) * half.y + glm::abs(turn[2]) * half.z;
  return {middle - reach, middle + reach};
}

void GpuModel::draw(const Program& program, const View& view, const Prop& prop) const {
  const glm::mat4 place = glm::translate(glm::mat4(1.0F), view.relative(prop.position)) * orientation_of(prop);
  for (const Piece& piece : pieces_) {
    program.set("to_world", piece.part < prop.pose.size() ? place * prop.pose[piece.part] : place);
    program.set("tint", parts_[piece.part].name == "tinted" ? prop.tint : Rgb(1.0F));
    if (textured()) textures_.at(piece.texture).bind();
    triangles_.draw(piece.first, piece.count);
  }
}

assets::Model model_or_placeholder(const std::filesystem::path& file, Warnings& warnings) {
  Result<assets::Model> model = assets::load_model(file);
  if (model) return *std::move(model);
  warnings.push_back(core::describe(model.error()) + "; a placeholder model is drawn instead");
  return placeholder_model();
}

}  // namespace wallslide::render
