#include "assets/model.hpp"

#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <cmath>
#include <deque>

#include "assets/model_preflight.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace wallslide::assets {
namespace fs = std::filesystem;
namespace {

fs::path beside(const fs::path& folder, std::string name) {
  std::ranges::replace(name, '\\', '/');
  return (folder / name).lexically_normal();
}

/// Shows Assimp the model under a name whose extension fits its content. The files that it refers to go through
/// read_file(), so that the limit on size holds for them too and a pipe cannot hang the load.
class ModelFiles : public Assimp::IOSystem {
 public:
  ModelFiles(std::string name, std::string_view bytes, fs::path folder)
      : name_(std::move(name)), bytes_(bytes), folder_(std::move(folder)) {}

  bool Exists(const char* name) const override {
    std::error_code ignored;
    return name == name_ || fs::is_regular_file(beside(folder_, name), ignored);
  }
  [[nodiscard]] char getOsSeparator() const override { return '/'; }
  Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
    if (name == name_) return stream_of(bytes_);
    auto bytes = core::read_file(beside(folder_, name));
    return bytes ? stream_of(others_.emplace_back(*std::move(bytes))) : nullptr;
  }
  void Close(Assimp::IOStream* stream) override { delete stream; }

 private:
  static Assimp::IOStream* stream_of(std::string_view bytes) {
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  }

  std::string name_;
  std::string_view bytes_;
  fs::path folder_;
  std::deque<std::string> others_;
};

struct PlacedNode {
  const aiNode* node = nullptr;
  aiMatrix4x4 transform;
};

std::vector<PlacedNode> placed_nodes(const aiScene& scene) {
  std::vector<PlacedNode> nodes{{scene.mRootNode, scene.mRootNode->mTransformation}};
  for (std::size_t next = 0; next < nodes.size(); ++next) {
    const PlacedNode parent = nodes[next];
    for (unsigned i = 0; i < parent.node->mNumChildren; ++i) {
      const aiNode* child = parent.node->mChildren[i];
      nodes.push_back({child, parent.transform * child->mTransformation});
    }
  }
  return nodes;
}

/// A mesh counts once for each node that shows it.
std::uint64_t count_triangles(const aiScene& scene, const std::vector<PlacedNode>& nodes) {
  std::uint64_t count = 0;
  for (const auto& [node, transform] : nodes) {
    for (unsigned i = 0; i < node->mNumMeshes; ++i) count += scene.mMeshes[node->mMeshes[i]]->mNumFaces;
  }
  return count;
}

Status check_triangles(std::uint64_t count) {
  if (count <= kMaxModelTriangles) return {};
  return Error{fmt::format("it has {} triangles; the limit is {}", count, kMaxModelTriangles)};
}

glm::vec3 to_glm(const aiVector3D& v) { return {v.x, v.y, v.z}; }
bool finite(const glm::vec3& v) { return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z); }

void read_material(const aiMaterial& material, const fs::path& folder, Mesh& mesh) {
  aiColor3D colour;
  if (material.Get(AI_MATKEY_COLOR_DIFFUSE, colour) == AI_SUCCESS) mesh.colour = {colour.r, colour.g, colour.b};
  if (material.Get(AI_MATKEY_COLOR_EMISSIVE, colour) == AI_SUCCESS) mesh.emission = {colour.r, colour.g, colour.b};
  aiString name;
  if (material.GetTexture(aiTextureType_DIFFUSE, 0, &name) == AI_SUCCESS && name.length > 0 && name.data[0] != '*') {
    mesh.texture = beside(folder, name.C_Str());
  }
}

Mesh placed_mesh(const aiMesh& source, const PlacedNode& placed) {
  Mesh mesh{.name = placed.node->mName.C_Str()};
  const aiMatrix3x3 for_normals = aiMatrix3x3(placed.transform).Inverse().Transpose();
  mesh.vertices.resize(source.mNumVertices);
  for (unsigned i = 0; i < source.mNumVertices; ++i) {
    Vertex& vertex = mesh.vertices[i];
    vertex.position = to_glm(placed.transform * source.mVertices[i]);
    if (source.HasNormals()) vertex.normal = to_glm((for_normals * source.mNormals[i]).NormalizeSafe());
    if (!finite(vertex.normal)) vertex.normal = {0, 1, 0};  // The node is squashed flat.
    if (source.HasTextureCoords(0)) vertex.uv = {source.mTextureCoords[0][i].x, source.mTextureCoords[0][i].y};
  }
  const int second = placed.transform.Determinant() < 0 ? 2 : 1;  // A mirror reverses the winding.
  for (unsigned i = 0; i < source.mNumFaces; ++i) {
    const unsigned* corners = source.mFaces[i].mIndices;
    if (source.mFaces[i].mNumIndices != 3) continue;
    mesh.indices.insert(mesh.indices.end(), {corners[0], corners[second], corners[3 - second]});
  }
  return mesh;
}

Result<Model> flatten(const aiScene& scene, const fs::path& folder) {
  const std::vector<PlacedNode> nodes = placed_nodes(scene);
  WS_CHECK(check_triangles(count_triangles(scene, nodes)));
  Model model;
  for (const PlacedNode& placed : nodes) {
    const glm::vec3 origin = to_glm(placed.transform * aiVector3D());
    if (!finite(origin)) return Error{"a node's position is not a finite number"};
    if (placed.node->mNumMeshes == 0) model.locators.push_back({placed.node->mName.C_Str(), origin});
    for (unsigned i = 0; i < placed.node->mNumMeshes; ++i) {
      const aiMesh& source = *scene.mMeshes[placed.node->mMeshes[i]];
      Mesh mesh = placed_mesh(source, placed);
      if (!std::ranges::all_of(mesh.vertices, finite, &Vertex::position)) {
        return Error{"a vertex's position is not a finite number"};
      }
      read_material(*scene.mMaterials[source.mMaterialIndex], folder, mesh);
      if (!mesh.indices.empty()) model.meshes.push_back(std::move(mesh));
    }
  }
  if (model.meshes.empty()) return Error{"it has no triangles"};
  return model;
}

Result<Model> import(std::string_view kind, std::string_view bytes, const fs::path& folder) {
  std::string text;
  if (is_text_model(kind, bytes)) bytes = text = core::decode_text(bytes);
  WS_TRY(const std::uint64_t declared, declared_triangles(kind, bytes));
  WS_CHECK(check_triangles(declared));
  const std::string name = fmt::format("this-model.{}", kind);
  Assimp::Importer importer;
  importer.SetIOHandler(new ModelFiles(name, bytes, folder));  // The importer deletes it.
  const aiScene* scene =
      importer.ReadFile(name, aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_GenNormals);
  if (scene == nullptr || scene->mRootNode == nullptr)
    return Error{std::string(core::trimmed(importer.GetErrorString()))};
  if ((scene->mFlags & AI_SCENE_FLAGS_INCOMPLETE) != 0) return Error{"it has no triangles"};
  return flatten(*scene, folder);
}

}  // namespace

Result<Model> decode_model(std::string_view bytes, const fs::path& path) {
  const std::string_view kind = model_kind(bytes);
  if (kind.empty()) return Error{"this is not a whole glTF, GLB, OBJ, FBX, STL or DAE model", path.string()};
  std::error_code ignored;
  Result<Model> model = import(kind, bytes, fs::absolute(path, ignored).parent_path());
  if (!model) return Error{fmt::format("cannot read this .{} model: {}", kind, model.error().message), path.string()};
  return model;
}

Result<Model> load_model(const fs::path& path) {
  WS_TRY(const std::string bytes, core::read_file(path));
  return decode_model(bytes, path);
}

}  // namespace wallslide::assets
