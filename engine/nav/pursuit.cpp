#include "nav/pursuit.hpp"

#include <glm/geometric.hpp>
#include <utility>

namespace wallslide::nav {
namespace {

constexpr double kFarPolysPerSecond = 120000;

/// In another region, the target may be within reach of bodies that had no path before.
bool is_stale(const Search& search, const NavMesh& mesh, const Place& target, Flags flags, double metres) {
  return search.target.poly == kNone || search.flags != flags ||
         mesh.regions[search.target.poly] != mesh.regions[target.poly] ||
         glm::distance(search.target.feet, target.feet) > metres;
}

}  // namespace

void pursue(Pursuit& pursuit, PursuitFields& fields, const NavMesh& mesh, const Place& target, Flags flags,
            double seconds) {
  pursuit.target = target;
  if (target.poly != kNone &&
      (target.poly != pursuit.near.target.poly || is_stale(pursuit.near, mesh, target, flags, kNearReplanDistance))) {
    pursuit.near = {target, flags, kNearPolys};
  }
  fields.near.search(mesh, pursuit.near);
  fields.far.search(mesh, pursuit.far);
  const bool leads_astray = !fields.near.covers(pursuit.far.target.poly);
  if (target.poly != kNone && fields.far.finished() &&
      (leads_astray || is_stale(pursuit.far, mesh, target, flags, kFarReplanDistance))) {
    pursuit.former = std::exchange(pursuit.far, {target, flags, 0});
    std::swap(fields.far, fields.former);
    fields.far.search(mesh, pursuit.far);
  }
  if (!fields.far.finished()) pursuit.far.polys += 1 + static_cast<std::size_t>(kFarPolysPerSecond * seconds);
  fields.far.search(mesh, pursuit.far);
  fields.former.search(mesh, pursuit.former);
}

}  // namespace wallslide::nav
