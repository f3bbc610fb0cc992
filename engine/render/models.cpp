#include "render/models.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>
#include <tuple>
#include <unordered_map>

namespace wallslide::render {
namespace {

struct ModelVertex {
  assets::Vertex vertex;
  Rgb colour;
  Rgb emission;
  glm::vec4 joints{0.0F};
  glm::vec4 weights{0.0F};
};

/// `side` is 1 for the front of the faces, and -1 for their back.
void add_side(const assets::Mesh& mesh, float side, std::vector<ModelVertex>& points, std::vector<GLuint>& indices) {
  for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
    indices.push_back(static_cast<GLuint>(points.size() + mesh.indices[side > 0 ? i : mesh.indices.size() - 1 - i]));
  }
  for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
    ModelVertex& point = points.emplace_back(ModelVertex{mesh.vertices[i], mesh.colour, mesh.emission});
    point.vertex.normal *= side;
    if (mesh.influences.empty()) continue;
    const auto& [joints, weights] = mesh.influences[i];
    point.joints = glm::vec4(joints[0], joints[1], joints[2], joints[3]);
    point.weights = weights;
  }
}

/// Cells along a model's diagonal, at a level of detail from 1.
double cells_along(std::size_t detail) { return static_cast<double>(128U >> detail); }

/// The triangles that are left when the corners in each cell move to one place. That is the place of the outermost,
/// so that the outline does not shrink. A corner keeps its own normal and texture coordinates, as a new point.
std::vector<GLuint> clustered(std::vector<ModelVertex>& points, std::span<const GLuint> indices, const Vec3& middle,
                              double cell) {
  const auto place = [&](GLuint index) { return Vec3(points[index].vertex.position); };
  const auto cell_of = [&](GLuint index) {
    return static_cast<std::int64_t>(glm::dot(glm::floor(place(index) / std::max(cell, 1e-30)), Vec3(1, 1e3, 1e6)));
  };
  std::unordered_map<std::int64_t, GLuint> outermost;
  for (const GLuint index : indices) {
    GLuint& best = outermost.try_emplace(cell_of(index), index).first->second;
    if (glm::distance(place(index), middle) > glm::distance(place(best), middle)) best = index;
  }
  std::unordered_map<GLuint, GLuint> copies;
  const auto moved_copy = [&](GLuint index) {
    const auto [copy, is_new] = copies.try_emplace(index, static_cast<GLuint>(points.size()));
    if (!is_new) return copy->second;
    ModelVertex point = points[outermost.at(cell_of(index))];
    point.vertex.normal = points[index].vertex.normal;
    point.vertex.uv = points[index].vertex.uv;
    point.colour = points[index].colour;
    point.emission = points[index].emission;
    points.push_back(point);
    return copy->second;
  };
  std::vector<GLuint> kept;
  for (std::size_t at = 0; at + 2 < indices.size(); at += 3) {
    const std::array cells{cell_of(indices[at]), cell_of(indices[at + 1]), cell_of(indices[at + 2])};
    if (cells[0] == cells[1] || cells[1] == cells[2] || cells[2] == cells[0]) continue;
    for (const GLuint corner : indices.subspan(at, 3)) kept.push_back(moved_copy(corner));
  }
  return kept;
}

/// How many of a vertex's four weights the shader must read.
int influences_of(std::span<const ModelVertex> points) {
  int count = 0;
  for (const ModelVertex& point : points) {
    for (int slot = count; slot < 4; ++slot) count = point.weights[slot] > 0 ? slot + 1 : count;
  }
  return count;
}

/// The top three rows of each matrix, as model.vert takes them.
std::vector<glm::vec4> rows_of(const std::vector<glm::mat4>& pose) {
  std::vector<glm::vec4> rows;
  for (const glm::mat4& joint : pose) {
    const glm::mat4 transposed = glm::transpose(joint);
    rows.insert(rows.end(), {transposed[0], transposed[1], transposed[2]});
  }
  return rows;
}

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

Aabb transformed(const Aabb& box, const glm::dmat4& by) {
  const Vec3 middle = by * glm::dvec4(centre(box), 1);
  const Vec3 half = (box.max - box.min) * 0.5;
  const Vec3 reach = glm::abs(by[0]) * half.x + glm::abs(by[1]) * half.y + glm::abs(by[2]) * half.z;
  return {middle - reach, middle + reach};
}

}  // namespace

GpuModel::GpuModel(const assets::Model& model, Quality quality, Warnings& warnings)
    : triangles_(sizeof(ModelVertex), {{3, offsetof(ModelVertex, vertex.position)},
                                       {3, offsetof(ModelVertex, vertex.normal)},
                                       {2, offsetof(ModelVertex, vertex.uv)},
                                       {3, offsetof(ModelVertex, colour)},
                                       {3, offsetof(ModelVertex, emission)},
                                       {4, offsetof(ModelVertex, joints)},
                                       {4, offsetof(ModelVertex, weights)}}),
      cell_pixels_(quality == Quality::high ? 2 : 4) {
  if (model.rig.joints.size() <= kMaxJoints) {
    rig_ = model.rig;
    rest_pose_ = assets::pose_of(rig_);
  } else {
    warnings.push_back("a model has " + std::to_string(model.rig.joints.size()) +
                       " joints and moving parts; the limit is " + std::to_string(kMaxJoints) +
                       ", so it is drawn still");
  }
  std::vector<ModelVertex> points;
  std::vector<GLuint> indices;
  for (const assets::Mesh& mesh : model.meshes) {
    if (mesh.indices.empty()) continue;
    const auto texture = mesh.embedded_texture.empty() ? mesh.texture : std::filesystem::path(mesh.embedded_texture);
    const Piece piece{add_to_part(mesh),
                      add_texture(model, texture, quality, warnings),
                      mesh.glow_map.empty() ? nullptr : add_texture(model, mesh.glow_map, quality, warnings),
                      {{{indices.size()}}}};
    if (!texture.empty()) maps_ = std::max(maps_, Maps::colour);
    if (piece.glow_map != nullptr) maps_ = Maps::colour_and_glow;
    const auto look = [](const Piece& of) { return std::tie(of.part, of.texture, of.glow_map); };
    if (pieces_.empty() || look(pieces_.back()) != look(piece)) pieces_.push_back(piece);
    add_side(mesh, 1, points, indices);
    if (mesh.double_sided) add_side(mesh, -1, points, indices);
    pieces_.back().spans[0].count = indices.size() - pieces_.back().spans[0].first;
  }
  if (!parts_.empty()) bounds_ = parts_.front().bounds;
  for (const ModelPart& part : parts_) bounds_ = merged(bounds_, part.bounds);
  Aabb unposed{Vec3(0.0), Vec3(0.0)};
  for (const ModelVertex& point : points) unposed = merged(unposed, {point.vertex.position, point.vertex.position});
  for (Piece& piece : pieces_) {
    for (std::size_t detail = 1; detail < kDetails; ++detail) {
      const auto [first, count] = piece.spans[0];
      const bool glows =
          points[indices[first]].emission != Rgb(0.0F);  // As does a lock's sign, which is read from afar.
      const double cell = glm::distance(unposed.min, unposed.max) / cells_along(detail) / (glows ? 4 : 1);
      const std::vector<GLuint> coarse =
          clustered(points, std::span(indices).subspan(first, count), centre(unposed), cell);
      piece.spans[detail] = {indices.size(), coarse.size()};
      indices.insert(indices.end(), coarse.begin(), coarse.end());
    }
  }
  influences_ = rest_pose_.empty() ? 0 : influences_of(points);
  triangles_.upload(std::as_bytes(std::span(points)), indices, GL_STATIC_DRAW);
}

std::size_t GpuModel::add_to_part(const assets::Mesh& mesh) {
  const std::string name = mesh.name.substr(0, mesh.name.find('.'));
  const auto index = static_cast<std::size_t>(std::ranges::find(parts_, name, &ModelPart::name) - parts_.begin());
  const auto at_rest = [&](std::size_t i) {
    const glm::vec3& position = mesh.vertices[i].position;
    const Vec3 point = rest_pose_.empty() ? position : assets::skinned(position, mesh.influences[i], rest_pose_);
    return Aabb{point, point};
  };
  if (index == parts_.size()) parts_.push_back({name, at_rest(0)});
  joint_bounds_.resize(rest_pose_.size());
  for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
    parts_[index].bounds = merged(parts_[index].bounds, at_rest(i));
    const Aabb point{mesh.vertices[i].position, mesh.vertices[i].position};
    for (int slot = 0; slot < 4 && !rest_pose_.empty(); ++slot) {
      std::optional<Aabb>& moves = joint_bounds_[mesh.influences[i].joints[slot]];
      if (mesh.influences[i].weights[slot] > 0) moves = merged(moves.value_or(point), point);
    }
  }
  return index;
}

const Texture* GpuModel::add_texture(const assets::Model& model, const std::filesystem::path& name, Quality quality,
                                     Warnings& warnings) {
  if (textures_.contains(name)) return &textures_.at(name);
  const auto inside = model.embedded.find(name.string());
  const assets::Image image =
      name.empty() ? one_pixel(255, 255, 255)
      : inside == model.embedded.end()
          ? image_or_placeholder(name, warnings)
          : image_or_placeholder(assets::decode_image(inside->second, inside->first), inside->first, warnings);
  return &textures_.try_emplace(name, image, name.empty() ? Quality::fast : quality).first->second;
}

Aabb GpuModel::bounds_of(const Prop& prop) const {
  std::optional<Aabb> own;
  const auto add = [&](const Aabb& box) { own = merged(own.value_or(box), box); };
  if (rest_pose_.empty()) {
    for (std::size_t i = 0; i < parts_.size(); ++i)
      add(i < prop.pose.size() ? transformed(parts_[i].bounds, prop.pose[i]) : parts_[i].bounds);
  } else if (prop.pose.size() == rest_pose_.size()) {  // A skinned vertex lies between where its joints would put it.
    for (std::size_t i = 0; i < joint_bounds_.size(); ++i) {
      if (const std::optional<Aabb>& moves = joint_bounds_[i]) add(transformed(*moves, prop.pose[i]));
    }
  }
  return moved(transformed(own.value_or(bounds_), orientation_of(prop)), prop.position);
}

void GpuModel::draw(const Program& program, const View& view, const Prop& prop, double pixels) const {
  std::size_t detail = 0;
  while (detail + 1 < kDetails && pixels < cell_pixels_ * cells_along(detail + 1)) ++detail;
  const glm::mat4 place = glm::translate(glm::mat4(1.0F), view.relative(prop.position)) * orientation_of(prop);
  const bool is_skinned = !rest_pose_.empty();
  program.set("influences", influences_);
  if (is_skinned) program.set("joint_rows", rows_of(prop.pose.size() == rest_pose_.size() ? prop.pose : rest_pose_));
  if (maps_ == Maps::colour_and_glow) program.set("glow_map", 1);
  for (const Piece& piece : pieces_) {
    if (piece.spans[detail].count == 0) continue;
    program.set("to_world", !is_skinned && piece.part < prop.pose.size() ? place * prop.pose[piece.part] : place);
    program.set("glow_is_mapped", piece.glow_map == nullptr ? 0.0F : 1.0F);
    if (piece.glow_map != nullptr) piece.glow_map->bind(1);
    program.set("tint", parts_[piece.part].name == "tinted" ? prop.tint : Rgb(1.0F));
    if (maps_ != Maps::none) piece.texture->bind();
    triangles_.draw(piece.spans[detail].first, piece.spans[detail].count);
  }
}

assets::Model model_or_placeholder(const std::filesystem::path& file, Warnings& warnings) {
  Result<assets::Model> model = assets::load_model(file);
  if (model) return *std::move(model);
  warnings.push_back(core::describe(model.error()) + "; a placeholder model is drawn instead");
  return placeholder_model();
}

}  // namespace wallslide::render
