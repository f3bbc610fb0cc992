#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <pugixml.hpp>
#include <unordered_map>

#include "assets/preflight/formats.hpp"

namespace wallslide::assets {
namespace {

using Element = pugi::xml_node;

double count_numbers(Element list) {
  double count = 0;
  char before = ' ';
  for (const char byte : std::string_view(list.child_value())) {
    count += before <= ' ' && byte > ' ' ? 1 : 0;
    before = byte;
  }
  return count;
}

/// Each <p> lists corners, with an index for each of the inputs. A polygon has two triangles fewer than corners.
double primitive_triangles(Element primitive) {
  const std::string_view kind = primitive.name();
  double stride = 1;
  for (const Element input : primitive.children("input")) {
    stride = std::max(stride, input.attribute("offset").as_uint() + 1.0);
  }
  const double polygons = kind == "polylist" ? count_numbers(primitive.child("vcount")) : 1;
  double triangles = 0;
  for (const Element list : primitive.children("p")) {
    const double corners = std::floor(count_numbers(list) / stride);
    triangles += kind == "triangles" ? std::floor(corners / 3) : std::max(corners - 2 * polygons, 0.0);
  }
  return std::max<double>(triangles, primitive.attribute("count").as_uint());  // Assimp takes memory for the count.
}

/// Makes a node of each element that can be shown, and joins it to the one that it lies in.
struct DaeWalk : pugi::xml_tree_walker {
  std::vector<DeclaredNode> nodes{DeclaredNode{}};  // The first stands for the libraries, which show nothing.
  std::vector<std::size_t> owners{0};               // The node that the elements at each depth belong to.
  std::unordered_map<std::string_view, std::size_t> by_id;
  std::vector<std::pair<std::size_t, std::string_view>> instances;  // Who shows which id.

  bool for_each(Element& element) override {
    const std::string_view kind = element.name();
    owners.resize(depth() + 1);
    std::size_t owner = owners.back();
    if (kind == "node" && owner != 0) nodes[owner].children.push_back(nodes.size());
    if (kind == "node" || kind == "geometry" || kind == "visual_scene") {
      owner = by_id[element.attribute("id").value()] = nodes.size();
      nodes.emplace_back();
    }
    const std::string_view url = element.attribute("url").value();
    if (url.starts_with('#') && (kind == "instance_node" || kind == "instance_geometry")) {
      instances.emplace_back(owner, url.substr(1));
    }
    if (element.parent().name() == std::string_view("mesh")) nodes[owner].triangles += primitive_triangles(element);
    owners.push_back(owner);
    return depth() <= kMaxModelDepth;
  }
};

}  // namespace

Result<std::uint64_t> dae_triangles(std::string_view bytes) {
  pugi::xml_document document;
  if (const auto parsed = document.load_buffer(bytes.data(), bytes.size()); !parsed) {
    return Error{fmt::format("its XML is truncated or corrupt: {}", parsed.description())};
  }
  DaeWalk walk;
  if (!document.traverse(walk)) return nested_too_deep();
  for (const auto& [owner, id] : walk.instances) {
    if (walk.by_id.contains(id)) walk.nodes[owner].children.push_back(walk.by_id.at(id));
  }
  return shown_triangles(walk.nodes);
}

}  // namespace wallslide::assets
