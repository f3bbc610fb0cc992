#include "assets/model.hpp"

#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <charconv>
#include <cmath>
#include <deque>
#include <glm/gtc/type_ptr.hpp>
#include <optional>

#include "assets/model_preflight.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace wallslide::assets {
namespace fs = std::filesystem;
namespace {

/// glTF names its files by URIs, in which a space is %20.
std::string uri_decoded(std::string name) {
  for (std::size_t at = name.find('%'); at < name.size() - 2 && name.size() > 2; at = name.find('%', at + 1)) {
    unsigned byte = 0;
    if (std::from_chars(&name[at + 1], &name[at + 3], byte, 16).ptr == &name[at + 3])
      name.replace(at, 3, 1, static_cast<char>(byte));
  }
  return name;
}

fs::path beside(const fs::path& folder, std::string name) {
  std::ranges::replace(name, '\\', '/');
  if (std::error_code ignored; !fs::exists(folder / name, ignored)) name = uri_decoded(name);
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
  std::size_t parent = 0;
};

std::vector<PlacedNode> placed_nodes(const aiScene& scene) {
  std::vector<PlacedNode> nodes{{scene.mRootNode, scene.mRootNode->mTransformation}};
  for (std::size_t next = 0; next < nodes.size(); ++next) {
    const PlacedNode parent = nodes[next];
    for (unsigned i = 0; i < parent.node->mNumChildren; ++i) {
      const aiNode* child = parent.node->mChildren[i];
      nodes.push_back({child, parent.transform * child->mTransformation, next});
    }
  }
  return nodes;
}

/// A mesh counts once for each node that shows it.
std::uint64_t count_triangles(const aiScene& scene, const std::vector<PlacedNode>& nodes) {
  std::uint64_t count = 0;
  for (const auto& [node, transform, parent] : nodes) {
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

glm::mat4 to_glm(const aiMatrix4x4& m) { return glm::transpose(glm::make_mat4(m[0])); }

/// A material's image of one kind: a file, or a name in `model.embedded`. Empty if it has none.
fs::path read_texture(const aiScene& scene, const aiMaterial& material, aiTextureType kind, const fs::path& folder,
                      Model& model) {
  aiString name;
  if (material.GetTexture(kind, 0, &name) != AI_SUCCESS || name.length == 0) return {};
  const std::span textures(scene.mTextures, scene.mNumTextures);
  const auto inside = std::ranges::find(textures, scene.GetEmbeddedTexture(name.C_Str()));
  if (inside == textures.end() || (*inside)->mHeight != 0)
    return name.data[0] == '*' ? fs::path() : beside(folder, name.C_Str());
  const std::string key = fmt::format("embedded image {}", inside - textures.begin());
  model.embedded.try_emplace(key, reinterpret_cast<const char*>((*inside)->pcData), (*inside)->mWidth);
  return key;
}

void read_material(const aiScene& scene, const aiMaterial& material, const fs::path& folder, Model& model, Mesh& mesh) {
  aiColor3D colour;
  if (material.Get(AI_MATKEY_COLOR_DIFFUSE, colour) == AI_SUCCESS) mesh.colour = {colour.r, colour.g, colour.b};
  if (material.Get(AI_MATKEY_COLOR_EMISSIVE, colour) == AI_SUCCESS) mesh.emission = {colour.r, colour.g, colour.b};
  int two_sided = 0;
  mesh.double_sided = material.Get(AI_MATKEY_TWOSIDED, two_sided) == AI_SUCCESS && two_sided != 0;
  mesh.glow_map = read_texture(scene, material, aiTextureType_EMISSIVE, folder, model);
  mesh.texture = read_texture(scene, material, aiTextureType_DIFFUSE, folder, model);
  if (model.embedded.contains(mesh.texture.string())) {
    mesh.embedded_texture = mesh.texture.string();
    mesh.texture.clear();
  }
}

/// Bones and tracks know a node only by its name. Where names repeat, they mean the one nearest the root.
using NodeNames = std::map<std::string, std::size_t>;

int joint_index(Rig& rig, const Rig::Joint& joint) {
  // Meshes mostly share their joints. Only the latest are searched, so that a huge scene takes linear time.
  const auto first = rig.joints.end() - std::min<std::ptrdiff_t>(std::ssize(rig.joints), 256);
  const auto index = std::find(first, rig.joints.end(), joint) - rig.joints.begin();
  if (index == std::ssize(rig.joints)) rig.joints.push_back(joint);
  return static_cast<int>(index);
}

/// Keeps each vertex's four greatest weights. One that has none follows the mesh's first bone, or else its node.
std::vector<Influence> read_skin(const aiMesh& source, const PlacedNode& placed, std::size_t node,
                                 const NodeNames& names, Rig& rig) {
  const glm::mat4 unplace = glm::inverse(to_glm(placed.transform));  // The vertices have been placed by their node.
  std::vector<Influence> influences(source.mNumVertices);
  std::optional<int> first;
  for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
    const auto named = names.find(bone->mName.C_Str());
    if (named == names.end()) continue;
    for (std::optional<int> joint; const aiVertexWeight& pull : std::span(bone->mWeights, bone->mNumWeights)) {
      if (!(pull.mWeight > 0 && std::isfinite(pull.mWeight)) || pull.mVertexId >= influences.size()) continue;
      if (!joint) joint = joint_index(rig, {named->second, to_glm(bone->mOffsetMatrix) * unplace});
      first = first.value_or(*joint);
      Influence& influence = influences[pull.mVertexId];
      int weakest = 0;
      for (int i = 1; i < 4; ++i) weakest = influence.weights[i] < influence.weights[weakest] ? i : weakest;
      if (pull.mWeight <= influence.weights[weakest]) continue;
      influence.joints[weakest] = *joint;
      influence.weights[weakest] = pull.mWeight;
    }
  }
  const Influence rigid{{first ? *first : joint_index(rig, {node, unplace})}, {1, 0, 0, 0}};
  for (Influence& influence : influences) {
    const float sum = glm::dot(influence.weights, glm::vec4(1.0F));
    influence = sum > 0 ? Influence{influence.joints, influence.weights / sum} : rigid;
  }
  return influences;
}

glm::quat to_glm(const aiQuaternion& q) { return {q.w, q.x, q.y, q.z}; }

template <class AiKey, class AiValue>
auto read_keys(const AiKey* keys, unsigned count, double ticks_a_second, const AiValue& at_rest) {
  std::vector<Keyframe<decltype(to_glm(at_rest))>> read;
  for (const AiKey& key : std::span(keys, count)) {
    const auto seconds = static_cast<float>(std::clamp(key.mTime / ticks_a_second, -1e6, 1e6));
    if (seconds >= (read.empty() ? -1e6F : read.back().seconds)) read.push_back({seconds, to_glm(key.mValue)});
  }
  if (read.empty()) read.push_back({0, to_glm(at_rest)});
  return read;
}

Clip read_clip(const aiAnimation& source, const std::vector<PlacedNode>& nodes, const NodeNames& names) {
  const double rate = source.mTicksPerSecond > 0 ? source.mTicksPerSecond : 25;  // Assimp's own default.
  Clip clip{source.mName.C_Str()};
  for (const aiNodeAnim* channel : std::span(source.mChannels, source.mNumChannels)) {
    const auto named = names.find(channel->mNodeName.C_Str());
    if (named == names.end()) continue;
    aiVector3D scale;
    aiQuaternion rotation;
    aiVector3D position;
    nodes[named->second].node->mTransformation.Decompose(scale, rotation, position);
    const Track& track = clip.tracks.emplace_back(
        Track{named->second, read_keys(channel->mPositionKeys, channel->mNumPositionKeys, rate, position),
              read_keys(channel->mRotationKeys, channel->mNumRotationKeys, rate, rotation),
              read_keys(channel->mScalingKeys, channel->mNumScalingKeys, rate, scale)});
    clip.seconds = std::max(
        {clip.seconds, track.positions.back().seconds, track.rotations.back().seconds, track.scales.back().seconds});
  }
  return clip;
}

/// The nodes and the clips, if the scene has anything to pose. The joints come with the meshes.
NodeNames read_rig(const aiScene& scene, const std::vector<PlacedNode>& nodes, Rig& rig) {
  NodeNames names;
  if (!scene.HasAnimations() && std::ranges::none_of(std::span(scene.mMeshes, scene.mNumMeshes), &aiMesh::HasBones))
    return names;
  for (const PlacedNode& placed : nodes) {
    names.try_emplace(placed.node->mName.C_Str(), rig.nodes.size());
    rig.nodes.push_back({placed.parent, to_glm(placed.node->mTransformation)});
  }
  for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
    rig.clips.push_back(read_clip(*animation, nodes, names));
  }
  return names;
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
  const NodeNames names = read_rig(scene, nodes, model.rig);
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
      read_material(scene, *scene.mMaterials[source.mMaterialIndex], folder, model, mesh);
      if (!names.empty()) mesh.influences = read_skin(source, placed, &placed - nodes.data(), names, model.rig);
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
