#pragma once

#include <vector>

#include "nav/walk_map.hpp"

namespace wallslide {

/// Where to head from some point.
struct Aim {
  Vec2 point{0.0};      // The straight way there is free.
  double distance = 0;  // Metres to the target.
};

/// The ways from everywhere to one target. It spreads outward from the target a few patches at a time, so that no tick
/// need pay for a whole level. Each patch remembers the last corner on its way, and the window in its edge through
/// which that corner can be seen; so ways run at any angle, and not from one edge's middle to the next.
class FlowField {
 public:
  /// Ways keep `clearance` metres from corners where there is room.
  explicit FlowField(double clearance = 0) : clearance_(clearance) {}

  /// Starts afresh. Until the new spread reaches a patch, that patch still leads to the old target.
  void begin(const WalkMap& map, const Place& target);

  /// Settles up to `count` more patches, nearest first.
  void spread(const WalkMap& map, std::size_t count = std::numeric_limits<std::size_t>::max());

  [[nodiscard]] bool finished() const { return frontier_.empty(); }
  [[nodiscard]] const Place& target() const { return target_; }

  /// Whether a patch leads to the present target, or to any so far.
  [[nodiscard]] bool is_current(PatchId patch) const { return patch < ways_.size() && ways_[patch].round == round_; }
  [[nodiscard]] bool is_known(PatchId patch) const { return patch < ways_.size() && ways_[patch].round != 0; }

  /// For a point in a known patch.
  [[nodiscard]] Aim aim(const WalkMap& map, PatchId patch, const Vec2& from) const;

  /// The link by which a known patch is left. Null for the target's own.
  [[nodiscard]] const Link* next_link(const WalkMap& map, PatchId patch) const {
    return ways_[patch].link == kNoLink ? nullptr : &map.links[ways_[patch].link];
  }

 private:
  static constexpr std::uint32_t kNoLink = 0xFFFFFFFF;

  struct Way {
    Vec2 corner{0.0};
    double beyond = 0;  // Metres from the corner to the target.
    double low = 0;     // The window, along the link.
    double high = 0;
    double nearest = 0;  // Metres from the window to the target; below 0 once the patch is settled.
    std::uint32_t link = kNoLink;
    std::uint32_t round = 0;
  };
  struct Waiting {
    double distance;
    PatchId patch;
  };

  [[nodiscard]] static Way way_through(const WalkMap& map, const Way& onward, const Link& link);
  void offer(PatchId patch, const Way& way);

  double clearance_;
  Place target_;
  std::uint32_t round_ = 0;
  std::vector<Way> ways_;
  std::vector<Waiting> frontier_;  // A heap.
};

}  // namespace wallslide
