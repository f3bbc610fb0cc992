// A flow field holds the paths from everywhere to one target, so that any number of bodies share one search. Dijkstra's
// algorithm spreads outward from the target, nearest polygon first. Each portal that it passes notes which portal comes
// next, and how far its own two ends are from the target. A polygon leads only to those that were settled before it, so
// no path runs in a circle.
//
// The funnel algorithm (string pulling) turns such a chain of portals into a straight walk. Looking through one portal
// after another, the wedge of what can still be seen gets narrower. Once a portal lies wholly to one side of the wedge,
// the end that bounds the wedge on that side is the corner to walk to.
#pragma once

#include <array>
#include <cstdlib>
#include <memory>
#include <vector>

#include "nav/navmesh.hpp"

namespace wallslide::nav {

/// Metres that a walking body keeps from corners, where there is room.
inline constexpr double kCornerClearance = 0.25;

/// The end of one leg of a path.
struct Waypoint {
  Place place;
  Crossing by = Crossing::walk;  // A walk is straight, and meets nothing.
  std::uint32_t link = kNone;    // For Crossing::link.
  double to_go = 0;              // About how many metres the target is from where the leg begins.
};

/// It begins with the place that it is from.
using Path = std::vector<Waypoint>;

/// Metres, as seen from above. A link counts as no more than its cost.
[[nodiscard]] double length_of(const NavMesh& mesh, const Path& path);

/// What a field is asked for. Equal searches give equal fields, whatever a field held before.
struct Search {
  Place target;
  Flags flags = 0;
  std::size_t polys = std::numeric_limits<std::size_t>::max();  // The most that are settled.
};

class FlowField {
 public:
  /// Goes on from the last search if that was a smaller part of this one. Use one mesh for a field's whole life.
  void search(const NavMesh& mesh, const Search& search);
  /// The same, but only until `poly` is settled. Returns whether it leads to the target.
  bool search_until(const NavMesh& mesh, const Search& search, PolyId poly);

  /// Whether it has reached every polygon that leads to the target.
  [[nodiscard]] bool finished() const { return frontier_.empty(); }
  [[nodiscard]] const Place& target() const { return target_; }
  [[nodiscard]] bool covers(PolyId poly) const { return poly < polys_ && labels_[poly].round == round_; }

  /// For a place that it covers(). Corners are passed `clearance` metres away where there is room.
  [[nodiscard]] Waypoint next_waypoint(const NavMesh& mesh, const Place& from, double clearance) const;
  [[nodiscard]] Path path_from(const NavMesh& mesh, const Place& from, double clearance) const;

 private:
  /// For each portal. An entry counts only if its round is the present one, so a new search need clear nothing.
  struct Onward {
    float from_low;  // Metres to the target from each end.
    float from_high;
    PortalId next;  // kNone if it leads into the target's polygon.
    std::uint32_t round;
  };
  /// For each polygon.
  struct Label {
    float distance;  // Metres from its nearest portal to the target; below 0 once it is settled.
    std::uint32_t round;
  };
  /// The point at which a path next turns.
  struct Corner {
    Vec2 point;
    PortalId portal;  // That it lies on; kNone for the target.
    double beyond;    // Metres from there to the target.
    Vec2 limit;       // The portal is in sight at least as far as the line to this point.
  };
  /// From calloc, so that a small search of a large mesh touches little memory.
  template <class T>
  using ZeroedArray = std::unique_ptr<T[], decltype(&std::free)>;

  void restart(const NavMesh& mesh, const Search& search);
  void spread(const NavMesh& mesh, std::size_t polys, PolyId until);
  void relax(const NavMesh& mesh, PortalId id, const Portal& portal);
  void offer(PolyId poly, float distance);
  [[nodiscard]] bool is_settled(PolyId poly) const { return covers(poly) && labels_[poly].distance < 0; }
  [[nodiscard]] Corner pull_string(const NavMesh& mesh, const Vec2& from, PortalId first) const;
  [[nodiscard]] Corner corner_on(const Portal& portal, PortalId id, const Vec2& from, double low, double high) const;
  [[nodiscard]] Corner best_corner(const NavMesh& mesh, PolyId poly, const Vec2& from) const;
  [[nodiscard]] std::array<Waypoint, 2> next_legs(const NavMesh& mesh, const Place& from, double clearance) const;

  Place target_;
  Flags flags_ = 0;
  std::size_t settled_ = 0;
  std::size_t polys_ = 0;
  std::uint32_t round_ = 0;
  ZeroedArray<Onward> onward_{nullptr, std::free};
  ZeroedArray<Label> labels_{nullptr, std::free};
  std::vector<std::pair<float, PolyId>>
      frontier_;  // A heap. No two entries are equal, so its order is always the same.
};

}  // namespace wallslide::nav
