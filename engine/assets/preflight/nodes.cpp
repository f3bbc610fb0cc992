#include <fmt/format.h>

#include <algorithm>

#include "assets/preflight/formats.hpp"

namespace wallslide::assets {
namespace {

constexpr double kMaxShownNodes = 1'000'000;
constexpr double kCountless = 1e18;

/// What a node shows, with all below it.
struct Subtree {
  double triangles = 0;
  double nodes = 0;  // 0 until it is counted.
  int height = 0;
};

/// False if the nodes go too deep, as they do when one lies within itself.
bool count_subtree(const std::vector<DeclaredNode>& nodes, std::size_t index, int depth,
                   std::vector<Subtree>& counted) {
  if (depth + counted[index].height > kMaxModelDepth) return false;
  if (counted[index].nodes > 0) return true;
  Subtree sum{nodes[index].triangles, 1};
  for (const std::size_t child : nodes[index].children) {
    if (child >= nodes.size()) continue;
    if (!count_subtree(nodes, child, depth + 1, counted)) return false;
    const Subtree& below = counted[child];
    sum = {sum.triangles + below.triangles, sum.nodes + below.nodes, std::max(sum.height, below.height + 1)};
  }
  counted[index] = sum;
  return true;
}

}  // namespace

Error nested_too_deep() {
  return {fmt::format("its parts lie within themselves, or nest deeper than the limit of {}", kMaxModelDepth)};
}

Result<std::uint64_t> shown_triangles(const std::vector<DeclaredNode>& nodes) {
  std::vector<Subtree> counted(nodes.size());
  Subtree most;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (!count_subtree(nodes, i, 0, counted)) return nested_too_deep();
    most = {std::max(most.triangles, counted[i].triangles), std::max(most.nodes, counted[i].nodes)};
  }
  if (const double placed = most.nodes - 1; placed > kMaxShownNodes) {  // The scene itself is no node.
    return Error{fmt::format("it places {} nodes; the limit is {}", placed, kMaxShownNodes)};
  }
  return static_cast<std::uint64_t>(std::min(most.triangles, kCountless));
}

}  // namespace wallslide::assets
