#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "assets/model.hpp"
#include "assets/preflight/formats.hpp"

namespace wallslide::assets {
namespace {

using Json = nlohmann::json;

const Json kAbsent;  // Null, which is an empty range.

const Json& member(const Json& node, const char* name) { return node.contains(name) ? node[name] : kAbsent; }
std::size_t index_in(const Json& value) { return value.is_number_unsigned() ? value.get<std::size_t>() : SIZE_MAX; }
const Json& item(const Json& list, const Json& index) {
  return list.is_array() && index_in(index) < list.size() ? list[index_in(index)] : kAbsent;
}

double length_of(const Json& accessor) {
  const Json& count = member(accessor, "count");
  return count.is_number() ? std::max(count.get<double>(), 0.0) : 0;
}

double mesh_triangles(const Json& mesh, const Json& accessors) {
  double triangles = 0;
  for (const Json& part : member(mesh, "primitives")) {
    const Json& array = part.contains("indices") ? part["indices"] : member(member(part, "attributes"), "POSITION");
    const double corners = length_of(item(accessors, array));
    const bool joined = member(part, "mode") == 5 || member(part, "mode") == 6;  // A strip or a fan.
    triangles += joined ? std::max(corners - 2, 0.0) : std::floor(corners / 3);
  }
  return triangles;
}

std::vector<std::size_t> indices_in(const Json& list) {
  std::vector<std::size_t> indices;
  for (const Json& index : list) indices.push_back(index_in(index));
  return indices;
}

std::vector<DeclaredNode> nodes_of(const Json& root) {
  std::vector<double> meshes;
  for (const Json& mesh : member(root, "meshes")) meshes.push_back(mesh_triangles(mesh, member(root, "accessors")));
  std::vector<DeclaredNode> nodes;
  for (const Json& node : member(root, "nodes")) {
    const std::size_t mesh = index_in(member(node, "mesh"));
    nodes.push_back({mesh < meshes.size() ? meshes[mesh] : 0, indices_in(member(node, "children"))});
  }
  for (const Json& scene : member(root, "scenes")) nodes.push_back({0, indices_in(member(scene, "nodes"))});
  return nodes;
}

/// Assimp passes over an extension that it does not know, and would then give a wrong shape. Those that only change
/// the look do no harm.
Status check_extensions(const Json& root) {
  constexpr std::string_view kHarmless[] = {"KHR_materials_", "KHR_texture_", "EXT_texture_", "KHR_lights_",
                                            "KHR_draco_"};
  for (const char* list : {"extensionsRequired", "extensionsUsed"}) {
    for (const Json& entry : member(root, list)) {
      const std::string name = entry.is_string() ? entry.get<std::string>() : "";
      const bool matters = list == std::string_view("extensionsRequired") || name == "EXT_mesh_gpu_instancing";
      if (matters && std::ranges::none_of(kHarmless, [&](std::string_view start) { return name.starts_with(start); }))
        return Error{fmt::format("it requires the extensions {:.200}, and {:.60} is not read; export it without",
                                 member(root, list).dump(), name)};
    }
  }
  return {};
}

bool is_too_deep(const Json& value, int depth) {
  if (!value.is_structured()) return false;
  return depth > kMaxModelDepth ||
         std::any_of(value.begin(), value.end(), [&](const Json& inner) { return is_too_deep(inner, depth + 1); });
}

}  // namespace

Result<std::uint64_t> gltf_triangles(std::string_view json) {
  std::string ascii(json);  // Assimp takes names that are not UTF-8, and this parser would not.
  std::ranges::replace_if(ascii, [](char byte) { return (byte & 0x80) != 0; }, '_');
  const Json root = Json::parse(ascii, nullptr, false);
  if (root.is_discarded()) return Error{"its JSON is truncated or corrupt"};
  if (is_too_deep(root, 0)) return nested_too_deep();
  WS_CHECK(check_extensions(root));
  WS_TRY(const std::uint64_t triangles, shown_triangles(nodes_of(root)));
  if (triangles > kMaxModelTriangles) return triangles;
  // An array may be declared far longer than the file, and is then zeros.
  for (const Json& accessor : member(root, "accessors")) {
    if (length_of(accessor) <= 3 * kMaxModelTriangles) continue;
    return Error{fmt::format("an array has {} entries; the limit is {} triangles, of three each", length_of(accessor),
                             kMaxModelTriangles)};
  }
  return triangles;
}

}  // namespace wallslide::assets
