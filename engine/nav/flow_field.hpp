#pragma once

#include <vector>

#include "nav/lazy_zeros.hpp"
#include "nav/navmesh.hpp"

namespace wallslide::nav {

/// Where to head from some point.
struct Aim {
  Vec2 point{0.0};               // The straight way there is free.
  double distance = 0;           // Metres to the target.
  const Portal* link = nullptr;  // By which the patch is left. Null in the target's own.
};

/// The ways from everywhere to one target. It spreads outward from the target a few patches at a time, so that no tick
/// need pay for a whole level. Each link toward the target remembers the next corner on its way, and the window through
/// which that corner can be seen; so ways run at any angle, and not from one edge's middle to the next. A patch leads
/// only to patches that were settled before it, so no way runs in a circle.
class FlowField {
 public:
  /// Ways keep `clearance` metres from corners where there is room.
  explicit FlowField(double clearance = 0) : clearance_(clearance) {}

  /// Starts afresh. Until the new spread reaches a patch, that patch still leads to the old target. Ways pass only
  /// those locked doors that `keys` open.
  void begin(const NavMesh& map, const Place& target, Flags keys = {});

  /// Settles up to `count` more patches, nearest first.
  void spread(const NavMesh& map, std::size_t count = std::numeric_limits<std::size_t>::max());

  [[nodiscard]] bool finished() const { return frontier_.empty(); }
  [[nodiscard]] const Place& target() const { return target_; }
  [[nodiscard]] Flags keys() const { return keys_; }

  /// Whether a patch leads to the present target, or to any so far.
  [[nodiscard]] bool is_current(PolyId patch) const { return patch < labels_.size() && labels_[patch].round == round_; }
  [[nodiscard]] bool is_known(PolyId patch) const { return patch < labels_.size() && labels_[patch].round != 0; }

  /// For a point in a known patch.
  [[nodiscard]] Aim aim(const NavMesh& map, PolyId patch, const Vec2& from) const;

  /// The link after this one on the way. Null if it leads into the target's patch.
  [[nodiscard]] const Portal* link_after(const NavMesh& map, const Portal& link) const {
    const std::uint32_t next = ways_[static_cast<std::size_t>(&link - map.links.data())].next;
    return next == kNoLink ? nullptr : &map.links[next];
  }

 private:
  static constexpr std::uint32_t kNoLink = 0xFFFFFFFF;

  /// For each link.
  struct Way {
    Vec2 corner{0.0};
    double beyond = 0;  // Metres from the corner to the target.
    double low = 0;     // The window, along the link.
    double high = 0;
    std::uint32_t next = kNoLink;
    std::uint32_t round = 0;
  };
  /// For each patch.
  struct Label {
    double distance = 0;  // Metres from its nearest window to the target; below 0 once it is settled.
    std::uint32_t round = 0;
  };
  struct Waiting {
    double distance;
    PolyId poly;
  };

  [[nodiscard]] Way way_through(const NavMesh& map, const Portal& link, std::uint32_t next) const;
  [[nodiscard]] Aim corner_through(const NavMesh& map, std::uint32_t index, const Vec2& from, int lookahead) const;
  void follow_back(const NavMesh& map, std::uint32_t index);
  void offer(PolyId patch, double distance);

  double clearance_;
  Place target_;
  Flags keys_ = 0;
  std::uint32_t round_ = 0;
  LazyZeros<Way> ways_;
  LazyZeros<Label> labels_;
  std::vector<Waiting> frontier_;  // A heap.
};

}  // namespace wallslide::nav
