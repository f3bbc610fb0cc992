#include "nav/pursuit.hpp"

#include <glm/geometric.hpp>

namespace wallslide::nav {
namespace {

constexpr std::size_t kNearPatches = 128;
constexpr double kFarPatchesPerSecond = 120000;
constexpr double kNearDrift = 0.5;  // Metres that the target may move before a field is made anew.
constexpr double kFarDrift = 12;
constexpr double kTargetRadius = 3;  // Metres within which a target that is off the map is placed on it.

bool is_stale(const FlowField& field, const Place& target, Flags keys, double drift) {
  return field.target().poly == kNone || field.keys() != keys ||
         glm::distance(field.target().feet, target.feet) > drift;
}

}  // namespace

void update_pursuit(Pursuit& pursuit, const NavMesh& map, const Vec3& target, double seconds, Flags keys) {
  if (const auto place = place_near(map, target, kTargetRadius, pursuit.target.poly)) pursuit.target = *place;
  if (pursuit.target.poly == kNone) return;
  if (pursuit.target.poly != pursuit.near.target().poly || is_stale(pursuit.near, pursuit.target, keys, kNearDrift)) {
    pursuit.near.begin(map, pursuit.target, keys);
    pursuit.near.spread(map, kNearPatches);
  }
  const bool leads_astray = !pursuit.near.is_current(pursuit.far.target().poly);
  if (pursuit.far.finished() && (leads_astray || is_stale(pursuit.far, pursuit.target, keys, kFarDrift))) {
    pursuit.far.begin(map, pursuit.target, keys);
  }
  pursuit.far.spread(map, 1 + static_cast<std::size_t>(kFarPatchesPerSecond * seconds));
}

std::optional<Aim> pursuit_aim(const Pursuit& pursuit, const NavMesh& map, PolyId patch, const Vec2& from) {
  if (patch == kNone) return std::nullopt;
  if (patch == pursuit.target.poly)
    return Aim{flat(pursuit.target.feet), glm::distance(from, flat(pursuit.target.feet))};
  if (pursuit.near.is_current(patch)) return pursuit.near.aim(map, patch, from);
  if (pursuit.far.is_known(patch)) return pursuit.far.aim(map, patch, from);
  return std::nullopt;
}

}  // namespace wallslide::nav
