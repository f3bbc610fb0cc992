#include "nav/navmesh.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <numeric>

#include "nav/navmesh_stages.hpp"

namespace wallslide::nav {
namespace {

/// Metres by which feet may miss their polygon: a body can overhang a floor by slightly more than the mesh allows.
constexpr double kSlop = 2e-6;

bool stands_on(const NavPoly& poly, const Vec3& feet) {
  return std::abs(feet.y - poly.height) <= kTouch && poly.rect.grown(kSlop).holds(flat(feet));
}

/// Union-find over the portals that can be walked both ways.
void find_regions(NavMesh& mesh) {
  std::vector<std::uint32_t>& parent = mesh.regions;
  parent.resize(mesh.polys.size());
  std::iota(parent.begin(), parent.end(), 0U);
  const auto root_of = [&](PolyId poly) {
    while (parent[poly] != poly) poly = parent[poly] = parent[parent[poly]];
    return poly;
  };
  for (const auto& [from, to, side] : mesh.portals) {
    if (mesh.gates_of(from) != mesh.gates_of(to)) continue;
    if (side >= 4 && (mesh.unpacked[side - 4].crossing != Crossing::walk || mesh.unpacked[side - 4].needs != 0))
      continue;
    const PolyId a = root_of(from);
    const PolyId b = root_of(to);
    parent[std::max(a, b)] = std::min(a, b);
  }
  // A parent comes before its children, so it has its region's number by the time that they ask.
  for (PolyId poly = 0; poly < parent.size(); ++poly)
    parent[poly] = parent[poly] == poly ? mesh.region_count++ : parent[parent[poly]];
}

/// Counting sorts of the portals by each of their ends.
void index_portals(NavMesh& mesh) {
  mesh.first_portal.assign(mesh.polys.size() + 1, 0);
  mesh.first_arrival.assign(mesh.polys.size() + 1, 0);
  for (const PackedPortal& portal : mesh.portals) {
    ++mesh.first_portal[portal.from + 1];
    ++mesh.first_arrival[portal.to];
  }
  std::partial_sum(mesh.first_portal.begin(), mesh.first_portal.end(), mesh.first_portal.begin());
  std::partial_sum(mesh.first_arrival.begin(), mesh.first_arrival.end(), mesh.first_arrival.begin());
  mesh.arrivals.resize(mesh.portals.size());
  for (PortalId id = 0; id < mesh.portals.size(); ++id) mesh.arrivals[--mesh.first_arrival[mesh.portals[id].to]] = id;
}

}  // namespace

NavMesh build_navmesh(const BoxWorld& world, const BodyShape& shape, double highest_start,
                      std::span<const Gate> gates) {
  std::vector<Aabb> gate_boxes;
  for (const Gate& gate : gates) gate_boxes.push_back(gate.box);
  const MeshSource source{world, gates, BoxWorld(std::move(gate_boxes))};
  NavMesh mesh{.shape = shape};
  cut_polygons(mesh, source, highest_start);
  join_polygons(mesh, source);
  find_regions(mesh);
  index_portals(mesh);
  return mesh;
}

Place add_off_mesh_place(NavMesh& mesh, const Vec3& feet) {
  mesh.polys.push_back({{flat(feet), flat(feet)}, feet.y});
  mesh.regions.push_back(mesh.region_count++);
  return {static_cast<PolyId>(mesh.polys.size() - 1), feet};
}

void add_links(NavMesh& mesh, std::vector<OffMeshLink> links) {
  if (links.empty() && mesh.first_portal.size() > mesh.polys.size()) return;
  mesh.links = std::move(links);
  for (std::uint32_t index = 0; index < mesh.links.size(); ++index) {
    const auto& [from, to, needs, cost] = mesh.links[index];
    add_unpacked(mesh, {from.poly, to.poly, 0, 1, from.feet.x, from.feet.z, from.feet.z, Crossing::link, index, needs});
  }
  std::ranges::stable_sort(mesh.portals, {}, &PackedPortal::from);
  index_portals(mesh);
}

PolyId poly_under(const NavMesh& mesh, const Vec3& feet, PolyId hint) {
  if (hint < mesh.polys.size()) {
    if (stands_on(mesh.polys[hint], feet)) return hint;
    for (const PortalId id : mesh.portals_from(hint)) {
      if (stands_on(mesh.polys[mesh.portals[id].to], feet)) return mesh.portals[id].to;
    }
  }
  PolyId best = kNone;
  const auto rank = [&](PolyId id) { return std::pair(mesh.polys[id].height, mesh.polys[id].rect.holds(flat(feet))); };
  for (const double depth : {4.0, kInfinity}) {  // Most falls are short, and a tower has many floors below.
    mesh.for_each_poly(Rect{flat(feet), flat(feet)}.grown(kSlop), feet.y - depth, feet.y + kTouch, [&](PolyId id) {
      if (best == kNone || rank(id) > rank(best)) best = id;
    });
    if (best != kNone) break;
  }
  return best;
}

std::optional<Place> place_near(const NavMesh& mesh, const Vec3& feet, double radius, PolyId hint, Flags flags) {
  const PolyId under = poly_under(mesh, feet, hint);
  if (under != kNone && allows(flags, mesh.gates_of(under))) return mesh.place_on(under, flat(feet));
  std::optional<Place> best;
  mesh.for_each_poly(Rect{flat(feet), flat(feet)}.grown(radius), -kInfinity, kInfinity, [&](PolyId id) {
    const Place place = mesh.place_on(id, flat(feet));
    if (!allows(flags, mesh.gates_of(id))) return;
    if (!best || glm::distance(place.feet, feet) < glm::distance(best->feet, feet)) best = place;
  });
  return best;
}

}  // namespace wallslide::nav
