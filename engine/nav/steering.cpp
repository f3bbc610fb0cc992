#include "nav/steering.hpp"

#include <algorithm>
#include <bit>
#include <glm/geometric.hpp>
#include <utility>

namespace wallslide::nav {
namespace {

constexpr double kElbowRoom = 0.15;     // Metres that an agent leaves to one that goes first.
constexpr double kSettleSeconds = 0.1;  // In which a gap that is too small or too large is closed.

/// The portal by which a point leaves a polygon along an axis, if there is one there.
std::optional<Portal> portal_ahead(const NavMesh& mesh, PolyId poly, int axis, int direction, const Vec2& point) {
  for (const PortalId id : mesh.portals_from(poly)) {
    const Portal portal = mesh.portal(id);
    if (portal.axis == axis && portal.direction == direction && portal.crossing != Crossing::link &&
        portal.low - kOnPortal <= portal.along(point) && portal.along(point) <= portal.high + kOnPortal)
      return portal;
  }
  return std::nullopt;
}

/// Shifted so that truncation rounds down for any position in a world.
std::int64_t cell_of(double metres, double cells_per_metre) {
  return static_cast<std::int64_t>((metres + 2e6) * cells_per_metre);
}

/// A direction in which two agents on the same spot part. Each gets the opposite of the other's.
Vec2 any_way_apart(std::uint32_t self, std::uint32_t other) {
  const Vec2 any(static_cast<double>((self + other) * 7 % 13) - 6.5,
                 static_cast<double>((self + other) * 5 % 11) - 5.5);
  return glm::normalize(any) * (self < other ? 1.0 : -1.0);
}

}  // namespace

Vec2 veer_from_drops(const NavMesh& mesh, const Place& from, const Vec2& goal, const Vec2& velocity, double seconds) {
  const double margin = mesh.shape.width;  // On the mesh's edge, only a corner of the body is still on the floor.
  const Vec2 at = flat(from.feet);
  Vec2 inward{0.0};
  for (const PortalId id : mesh.portals_from(from.poly)) {
    if (mesh.crossing(id) != Crossing::drop) continue;
    const Portal edge = mesh.portal(id);
    inward -= edge.normal() * std::max(1 - glm::distance(edge.nearest(at), at) / margin, 0.0);
  }
  if (inward == Vec2(0.0) || velocity == Vec2(0.0)) return velocity;
  // It veers only sideways, within its polygon, and less as the goal comes near. So it still gets there.
  const Vec2 aside(-velocity.y, velocity.x);
  const double fade = std::clamp(glm::distance(at, goal) / margin - 1, 0.0, 1.0);
  const Vec2 veered =
      capped(velocity + aside * (fade * glm::dot(inward, glm::normalize(aside))), glm::length(velocity));
  return mesh.polys[from.poly].rect.holds(at + veered * seconds) ? veered : velocity;
}

Rect floor_limits(const NavMesh& mesh, const Place& from, Flags flags, double speed, double seconds, PolyId landing) {
  const Vec2 at = flat(from.feet);
  const auto limit = [&](PolyId poly, int axis, int direction) {
    while (poly != kNone) {
      const Rect& rect = mesh.polys[poly].rect;
      const double room = ((direction < 0 ? rect.min : rect.max)[axis] - at[axis]) * direction;
      if (room >= speed * seconds) break;
      const std::optional<Portal> portal = portal_ahead(mesh, poly, axis, direction, at);
      if (portal && portal->to == landing) break;
      if (!portal || portal->crossing != Crossing::walk || !allows(flags, mesh.needs(*portal)))
        return direction * std::max(room, 0.0) / seconds;
      poly = portal->to;
    }
    return direction * speed;
  };
  const auto limits_from = [&](PolyId poly) {
    return Rect{{limit(poly, 0, -1), limit(poly, 1, -1)}, {limit(poly, 0, 1), limit(poly, 1, 1)}};
  };
  Rect limits = limits_from(from.poly);
  if (from.poly == kNone || mesh.polys[from.poly].rect.grown(-kOnPortal).holds(at)) return limits;
  for (const PortalId id : mesh.portals_from(from.poly)) {  // A body that stands on a portal is in both polygons.
    const Portal portal = mesh.portal(id);
    if (portal.crossing != Crossing::walk || glm::distance(portal.nearest(at), at) > kOnPortal ||
        !allows(flags, mesh.needs(portal)))
      continue;
    const Rect beyond = limits_from(portal.to);
    limits = {glm::min(limits.min, beyond.min), glm::max(limits.max, beyond.max)};
  }
  return limits;
}

VelocitySolver::VelocitySolver(const Rect& limits) {
  corners_[0] = limits.min;
  corners_[1] = {limits.max.x, limits.min.y};
  corners_[2] = limits.max;
  corners_[3] = {limits.min.x, limits.max.y};
}

/// Sutherland-Hodgman clipping.
void VelocitySolver::require(const HalfPlane& plane) {
  constexpr double kSliver = 1e-6;  // Metres a second that are left open, so that the polygon keeps an inside.
  double lowest = kInfinity;
  double highest = -kInfinity;
  for (std::size_t i = 0; i < count_; ++i) {
    lowest = std::min(lowest, glm::dot(corners_[i], plane.normal));
    highest = std::max(highest, glm::dot(corners_[i], plane.normal));
  }
  const double least = std::min(plane.least, highest - kSliver);
  if (lowest >= least || count_ + 2 > kMostCorners) return;
  std::array<Vec2, 2 * kMostCorners> kept;
  std::size_t count = 0;
  for (std::size_t i = 0, last = count_ - 1; i < count_; last = i++) {
    const double before = glm::dot(corners_[last], plane.normal) - least;
    const double now = glm::dot(corners_[i], plane.normal) - least;
    if ((before < 0) != (now < 0)) kept[count++] = glm::mix(corners_[last], corners_[i], before / (before - now));
    if (now >= 0) kept[count++] = corners_[i];
  }
  count_ = std::min(count, kMostCorners);
  std::copy_n(kept.begin(), count_, corners_.begin());
}

Vec2 VelocitySolver::nearest(const Vec2& wanted) const {
  Vec2 best = corners_[0];
  double best_squared = kInfinity;
  bool inside = true;
  bool has_area = false;
  for (std::size_t i = 0, last = count_ - 1; i < count_; last = i++) {
    const Vec2 edge = corners_[i] - corners_[last];
    const Vec2 offset = wanted - corners_[last];
    const double length_squared = glm::dot(edge, edge);
    if (length_squared < 1e-24) continue;
    inside = inside && cross(edge, offset) >= 0;
    has_area = has_area || cross(edge, offset) > 0;
    const Vec2 miss = offset - edge * std::clamp(glm::dot(offset, edge) / length_squared, 0.0, 1.0);
    if (glm::dot(miss, miss) < best_squared) {
      best_squared = glm::dot(miss, miss);
      best = wanted - miss;
    }
  }
  return inside && has_area ? wanted : best;
}

void Crowd::index(const BodyShape& shape, double stride) {
  spacing_ = shape.width * 1.415;
  range_ = spacing_ + std::max(3 * kElbowRoom, 2 * stride);
  height_ = shape.height;
  heads_.assign(std::bit_ceil(8 * agents.size() + 8), kNone);
  next_.resize(agents.size());
  const double scale = 0.5 / range_;  // So any agent's neighbours lie in two cells by two.
  for (auto i = static_cast<std::uint32_t>(agents.size()); i-- > 0;) {
    if (!agents[i].present) continue;
    next_[i] = std::exchange(heads_[bucket(cell_of(agents[i].feet.x, scale), cell_of(agents[i].feet.z, scale))], i);
  }
}

Avoidance Crowd::avoidance(std::uint32_t self, double seconds) const {
  std::array<std::uint32_t, Avoidance::kMostNeighbours> found;
  std::size_t count = 0;
  const Vec3& feet = agents[self].feet;
  const double scale = 0.5 / range_;
  const std::int64_t column = cell_of(feet.x - range_, scale);
  const std::int64_t row = cell_of(feet.z - range_, scale);
  for (int cell = 0; cell < 4; ++cell) {
    const std::size_t home = bucket(column + cell % 2, row + cell / 2);
    for (std::uint32_t i = heads_[home]; i != kNone && count < found.size(); i = next_[i]) {
      const Vec3 apart = agents[i].feet - feet;
      if (i != self && apart.x * apart.x + apart.z * apart.z < range_ * range_ && std::abs(apart.y) < height_)
        found[count++] = i;
    }
  }
  Avoidance avoidance;
  const std::span neighbours(found.data(), count);
  const auto order = [&](std::uint32_t index) { return std::pair(agents[index].rank, index); };
  std::ranges::sort(neighbours, {}, order);
  for (const std::uint32_t other : neighbours) {
    const Vec2 apart = flat(feet - agents[other].feet);
    const double distance = glm::length(apart);
    const Vec2 normal = distance > 1e-6 ? apart / distance : any_way_apart(self, other);
    const double spare = distance - spacing_;
    // Bodies that were placed in one another must be free to sort themselves out.
    if (distance >= spacing_ / 2) avoidance.stay_out.push_back({normal, -std::max(spare, 0.0) / seconds});
    if (order(other) < order(self))
      avoidance.make_room.push_back({normal, (kElbowRoom - spare) / std::max(kSettleSeconds, 2 * seconds)});
  }
  return avoidance;
}

std::optional<HalfPlane> give_way_to(const Body& other, const Body& body, double seconds) {
  constexpr double kGap = 0.03;  // Metres.
  const Vec3 apart = body.position - other.position;
  if (apart.y >= other.height || -apart.y >= body.height) return std::nullopt;
  const Vec2 normal =
      std::abs(apart.x) >= std::abs(apart.z) ? Vec2(apart.x < 0 ? -1 : 1, 0) : Vec2(0, apart.z < 0 ? -1 : 1);
  const double gap = glm::dot(flat(apart), normal) - (body.width + other.width) / 2 - kGap;
  const double coming = std::max(glm::dot(flat(other.velocity), normal), 0.0);
  return HalfPlane{normal, coming - gap / std::max(kSettleSeconds / 2, seconds)};
}

}  // namespace wallslide::nav
