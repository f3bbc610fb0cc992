// Random levels as people type them: every coordinate is a whole number of decimetres, so edges line up and gaps are
// often exactly as wide, as high or as deep as a body's limits.
#pragma once

#include <array>
#include <cmath>

#include "support/box_levels.hpp"
#include "support/game_data.hpp"

namespace wallslide::test {

inline constexpr int kRoundSide = 120;  // Decimetres.

/// From decimetres, along X or, if `turned`, along Z.
inline Aabb round_block(int x0, int z0, int x1, int z1, int top, int bottom = 0, bool turned = false) {
  if (turned) return round_block(z0, x0, z1, x1, top, bottom);
  const auto side = [](int tenths) { return std::clamp(tenths, 0, kRoundSide) / 10.0; };
  return block(side(x0), side(z0), side(x1), side(z1), top / 10.0, bottom / 10.0);
}

/// From `least` to `most`, and as often as not a multiple of half a metre.
inline int round_number(Rng& rng, int least, int most) {
  const int any = least + rng.below(most - least + 1);
  return rng.chance(0.5) ? std::max(any / 5 * 5, least) : any;
}

/// A floor with holes, walls with doorways and doors, stairs up to walkways, and loose blocks. It has no marks.
inline Level round_level(Rng& rng) {
  const auto pick = [&](int least, int most) { return round_number(rng, least, most); };
  std::vector<Aabb> boxes;
  std::vector<Entity> doors;
  for (int x = 0; x < kRoundSide; x += 40) {
    for (int z = 0; z < kRoundSide; z += 40)
      boxes.push_back(round_block(x, z, x + 40, z + 40, rng.chance(0.8) ? 0 : -pick(1, 15), -20));
  }
  for (int walls = rng.below(4); walls > 0; --walls) {
    const bool turned = rng.chance(0.5);
    const std::array at{pick(15, 105), pick(0, 5), pick(5, 95), pick(6, 20)};
    const auto [z, depth, x, width] = at;
    boxes.push_back(round_block(0, z, x, z + depth, 50, -20, turned));
    boxes.push_back(round_block(x + width, z, kRoundSide, z + depth, 50, -20, turned));
    if (rng.chance(0.5)) doors.push_back(door_at(round_block(x, z, x + width, z + depth, 50, -20, turned)));
  }
  for (int flights = rng.below(4); flights > 0; --flights) {
    const bool turned = rng.chance(0.5);
    const std::array at{pick(0, 70), pick(0, 100), pick(6, 20), 1 + rng.below(4), pick(2, 10), 2 + rng.below(6)};
    const auto [x, z, width, rise, tread, steps] = at;
    for (int i = 0; i < steps; ++i)
      boxes.push_back(round_block(x + i * tread, z, x + steps * tread, z + width, (i + 1) * rise, 0, turned));
    const int end = x + steps * tread;
    boxes.push_back(round_block(end, z, end + width, z + pick(10, 60), steps * rise, steps * rise - 2, turned));
  }
  for (int blocks = rng.below(8); blocks > 0; --blocks) {
    const std::array at{pick(0, 110), pick(0, 110), pick(0, 30), pick(1, 30), rng.chance(0.7) ? 0 : pick(10, 24)};
    const auto [x, z, length, width, bottom] = at;
    boxes.push_back(round_block(x, z, x + length, z + width, bottom + pick(1, 15), bottom));
  }
  Level level = box_level(std::move(boxes), Vec3(0.0));
  level.entities = std::move(doors);
  return level;
}

/// Where the default body can walk in such a level, found by brute force in whole numbers. It shares no code with the
/// navmesh. It tries the middle of every square decimetre, so it misses only ways that have no room to spare.
class LatticeWalker {
 public:
  using Spot = std::array<int, 3>;  // X and Z of the square, and the height of the feet.

  explicit LatticeWalker(const Level& level) : columns_(static_cast<std::size_t>(kRoundSide) * kRoundSide) {
    const auto tenths = [](double metres) { return static_cast<int>(std::lround(10 * metres)); };
    for (const Aabb& box : level.boxes) {
      for (int x = std::max(tenths(box.min.x) - 3, 0); x < std::min(tenths(box.max.x) + 3, kRoundSide); ++x) {
        for (int z = std::max(tenths(box.min.z) - 3, 0); z < std::min(tenths(box.max.z) + 3, kRoundSide); ++z)
          columns_[x * kRoundSide + z].emplace_back(tenths(box.min.y), tenths(box.max.y));
      }
    }
  }

  /// On a floor under 4 m, with room for the body.
  [[nodiscard]] Spot random_spot(Rng& rng) const {
    for (;;) {
      const Spot in_air{3 + rng.below(kRoundSide - 6), 3 + rng.below(kRoundSide - 6), rng.below(40)};
      if (fits(in_air[0], in_air[1], in_air[2], in_air[2])) return fallen(in_air);
    }
  }
  [[nodiscard]] static Vec3 feet_at(const Spot& spot) {
    return {(spot[0] + 0.5) / 10, spot[2] / 10.0, (spot[1] + 0.5) / 10};
  }

  [[nodiscard]] bool leads(const Spot& from, const Spot& to) const {
    std::vector<std::vector<int>> seen(columns_.size());
    for (std::vector<Spot> open{from}; !open.empty();) {
      const auto [x, z, height] = open.back();
      if (open.back() == to) return true;
      open.pop_back();
      std::vector<int>& heights = seen[x * kRoundSide + z];
      if (std::ranges::count(heights, height) > 0) continue;
      heights.push_back(height);
      for (const auto& [dx, dz] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        if (std::min(x + dx, z + dz) < 3 || std::max(x + dx, z + dz) >= kRoundSide - 3) continue;
        int raised = height;
        while (raised <= height + 4 && !fits(x + dx, z + dz, raised, raised)) ++raised;
        if (raised <= height + 4 && fits(x, z, height, raised)) open.push_back(fallen({x + dx, z + dz, raised}));
      }
    }
    return false;
  }

 private:
  [[nodiscard]] bool fits(int x, int z, int low, int high) const {
    return std::ranges::none_of(columns_[x * kRoundSide + z],
                                [&](const auto& box) { return box.first < high + 18 && box.second > low; });
  }
  [[nodiscard]] Spot fallen(const Spot& spot) const {
    int floor = -20;
    for (const auto& [bottom, top] : columns_[spot[0] * kRoundSide + spot[1]])
      floor = top <= spot[2] ? std::max(floor, top) : floor;
    return {spot[0], spot[1], floor};
  }

  std::vector<std::vector<std::pair<int, int>>>
      columns_;  // The bottom and the top of each box that a body there meets.
};

}  // namespace wallslide::test
