#include "nav/steering.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace wallslide::nav {
namespace {

constexpr double kElbowRoom = 0.15;     // Metres that a walker leaves to one that goes first.
constexpr double kSettleSeconds = 0.1;  // In which a gap that is too small or too large is closed.
constexpr double kWallGap = 0.01;       // Metres. Stopping short of a wall keeps a crowd from setting off its push.

struct Parting {
  Vec2 normal;  // From the other to this one.
  double distance;
};

Parting parting(const Crowd& crowd, std::uint32_t self, std::uint32_t other) {
  const Vec2 apart = flat(crowd.agents[self].feet - crowd.agents[other].feet);
  const double distance = glm::length(apart);
  if (distance > 1e-6) return {apart / distance, distance};
  const Vec2 any(static_cast<double>((self + other) * 7 % 13) - 6.5,
                 static_cast<double>((self + other) * 5 % 11) - 5.5);
  return {glm::normalize(any) * (self < other ? 1.0 : -1.0), 0};
}

/// The link by which a point leaves a patch along an axis, if there is one there.
const Portal* link_at(const NavMesh& map, PolyId patch, int axis, double direction, const Vec2& point) {
  for (const Portal& link : map.links_from(patch)) {
    if (link.axis == axis && link.direction * direction > 0 && link.low <= link.along(point) &&
        link.along(point) <= link.high)
      return &link;
  }
  return nullptr;
}

/// How far a point can go along one axis, up to `reach`.
double free_run(const NavMesh& map, PolyId patch, const Vec2& from, int axis, double direction, double reach,
                bool may_drop) {
  for (;;) {
    const Area& area = map.polys[patch].area;
    const double room = ((direction < 0 ? area.min : area.max)[axis] - from[axis]) * direction;
    if (room >= reach + kWallGap) return reach;
    const Portal* link = link_at(map, patch, axis, direction, from);
    if (link != nullptr && link->drop && may_drop) return reach;
    if (link == nullptr || link->drop) return std::clamp(room - std::min(kWallGap, area.size()[axis] / 2), 0.0, reach);
    patch = link->to;
  }
}

}  // namespace

Vec2 capped(const Vec2& velocity, double speed) {
  const double squared = glm::dot(velocity, velocity);
  return squared > speed * speed ? velocity * (speed / std::sqrt(squared)) : velocity;
}

Vec2 seek(const Vec2& from, const Vec2& point, double speed, double seconds) {
  return capped((point - from) / seconds, speed);
}

Vec2 eased(const Vec2& velocity, const Vec2& wanted, double change) {
  const Vec2 step = capped(wanted - velocity, change);
  return step == wanted - velocity ? wanted : velocity + step;
}

Vec2 shake_off_holds(const Body& body, Vec2 velocity, const Vec2& wanted) {
  for (const int axis : {0, 1}) {
    const Hold& hold = body.holds[axis];
    if (hold.leaning && !hold.pushing && wanted[axis] * hold.direction > std::abs(wanted[1 - axis]) / 2)
      velocity[axis] = 0;
  }
  return velocity;
}

void demand_room(const Crowd& crowd, std::uint32_t self, std::span<std::uint32_t> neighbours, double seconds,
                 std::vector<HalfPlane>& demands) {
  const auto order = [&](std::uint32_t index) { return std::pair(crowd.agents[index].rank, index); };
  std::ranges::sort(neighbours, {}, order);
  const std::size_t first = demands.size();
  demands.resize(first + neighbours.size());
  for (std::size_t i = 0; i < neighbours.size(); ++i) {
    const auto [normal, distance] = parting(crowd, self, neighbours[i]);
    const double spare = distance - crowd.spacing();
    demands[first + i] = {normal, -std::max(spare, 0.0) / seconds};
    // Bodies that were placed in one another must be free to sort themselves out.
    if (distance < crowd.spacing() / 2) demands[first + i].least = -kInfinity;
    if (order(neighbours[i]) > order(self)) continue;
    demands.push_back({normal, (kElbowRoom - spare) / std::max(kSettleSeconds, 2 * seconds)});
  }
}

std::optional<HalfPlane> demand_way_for(const Body& other, const Body& body, double seconds) {
  constexpr double kGap = 0.03;  // Metres.
  const Vec3 apart = body.position - other.position;
  if (apart.y >= other.height || -apart.y >= body.height) return std::nullopt;
  const Vec2 normal =
      std::abs(apart.x) >= std::abs(apart.z) ? Vec2(apart.x < 0 ? -1 : 1, 0) : Vec2(0, apart.z < 0 ? -1 : 1);
  const double gap = glm::dot(flat(apart), normal) - (body.width + other.width) / 2 - kGap;
  const double coming = std::max(glm::dot(flat(other.velocity), normal), 0.0);
  return HalfPlane{normal, coming - gap / std::max(kSettleSeconds / 2, seconds)};
}

Area floor_limits(const NavMesh& map, PolyId patch, const Vec2& from, double speed, double seconds, bool may_drop) {
  const auto limit = [&](int axis, double direction) {
    const double run =
        patch == kNone ? kInfinity : free_run(map, patch, from, axis, direction, speed * seconds, may_drop);
    return direction * (run < speed * seconds ? run / seconds : speed);
  };
  return {{limit(0, -1), limit(1, -1)}, {limit(0, 1), limit(1, 1)}};
}

}  // namespace wallslide::nav
