#include <array>
#include <cmath>
#include <numbers>

#include "core/rng.hpp"
#include "models.hpp"

// The weapon, pickups and doors.
namespace wallslide::tools {
namespace {

constexpr Material kGunmetal{{0.022F, 0.042F, 0.1F}, {0.003F, 0.006F, 0.014F}};
constexpr Material kBrass{{0.36F, 0.22F, 0.06F}, {0.02F, 0.012F, 0.003F}};
constexpr Material kCharge{{0.0F, 0.0F, 0.0F}, {0.1F, 0.75F, 1.0F}};
constexpr Material kKeyMetal{{0.5F, 0.5F, 0.5F}, {0.4F, 0.4F, 0.4F}};

/// An upright ring with so many corners, the first of which is `turns` from the top.
void add_bow(MeshBuilder& model, int corners, float turns, float radius) {
  const auto corner = [&](int index) {
    const float angle =
        2 * std::numbers::pi_v<float> * (turns + static_cast<float>(index) / static_cast<float>(corners));
    return Place(radius * std::sin(angle), radius * std::cos(angle), 0);
  };
  model.use("tinted", kKeyMetal);
  for (int index = 0; index < corners; ++index) {
    const Place from = corner(index);
    const Place to = corner(index + 1);
    const Place half{0, 0, 0.025F};
    constexpr float kHole = 0.55F;
    model.sheet({from - half, to - half, to * kHole - half, from * kHole - half});
    model.sheet({to + half, from + half, from * kHole + half, to * kHole + half});
    model.sheet({from + half, to + half, to - half, from - half});
    model.sheet({to * kHole + half, from * kHole + half, from * kHole - half, to * kHole - half});
  }
}

MeshBuilder key_with_bow(int corners, float turns, float radius) {
  MeshBuilder model;
  add_bow(model, corners, turns, radius);
  model.use("shank", {{0.6F, 0.55F, 0.4F}, {0.16F, 0.14F, 0.09F}});
  model.box({0, -0.29F, 0}, {0.022F, 0.2F, 0.02F});
  model.box({0.07F, -0.46F, 0}, {0.05F, 0.022F, 0.015F});
  model.box({0.055F, -0.38F, 0}, {0.035F, 0.022F, 0.015F});
  return model;
}

/// Across both faces of a door, in halves, since light is summed at corners.
void add_strip(MeshBuilder& model, float low, float high) {
  for (const float side : {-1.0F, 1.0F}) {
    for (const float from : {-0.5F, 0.0F}) {
      const Place start{from * side, 0, 0.36F * side};
      const Place end = start + Place(0.5F * side, 0, 0);
      model.sheet(
          {start + Place(0, low, 0), end + Place(0, low, 0), end + Place(0, high, 0), start + Place(0, high, 0)});
    }
  }
}

/// A cube of 1 m that slides towards -X. The game squeezes the parts that run along it, and moves the ribs.
MeshBuilder door_of(const Material& board, const Material& frame, int boards, const char* grain) {
  MeshBuilder model(grain);
  constexpr int kStrips = 5;  // Of a board: a shaded edge, its grain, and an edge that catches the light.
  constexpr std::array<float, kStrips + 1> kCuts{0.03F, 0.12F, 0.4F, 0.62F, 0.92F, 0.99F};
  core::Rng rng;
  for (int index = 0; index < boards; ++index) {
    const double tone = rng.between(0.65, 1.1);
    const auto height = [&](int cut) {
      return (static_cast<float>(index) + kCuts[cut]) / static_cast<float>(boards) - 0.5F;
    };
    for (int strip = 0; strip < kStrips; ++strip) {
      const double edge = strip == 0 ? 0.5 : strip == kStrips - 1 ? 1.4 : 1;
      const auto shade = static_cast<float>(tone * edge * rng.between(0.85, 1.1));
      model.use("panel", {board.colour * shade, board.emission * shade});
      add_strip(model, height(strip), height(strip + 1));
    }
  }
  model.use("panel", {frame.colour * 0.15F});
  model.box({0, 0, 0}, {0.5F, 0.5F, 0.3F});
  model.use("tinted", {{0.3F, 0.3F, 0.3F}, {0.3F, 0.3F, 0.3F}});
  for (const float y : {-0.27F, 0.3F}) model.box({0, y, 0}, {0.5F, 0.014F, 0.42F});
  for (const float x : {-0.47F, -0.27F, 0.27F, 0.47F}) {
    model.use("rib" + std::to_string(std::lround(x * 100 + 50)), frame);
    model.box({x, 0, 0}, {std::abs(x) > 0.4F ? 0.03F : 0.015F, 0.5F, 0.46F});
    for (const float y : {-0.4F, -0.13F, 0.16F, 0.42F}) model.box({x, y, 0}, {0.009F, 0.006F, 0.5F});
  }
  return model;
}

}  // namespace

MeshBuilder weapon() {
  MeshBuilder model;
  model.use("gun", kGunmetal);
  model.limb({{{0, 0, 0.19F}, 0.03F}, {{0, 0, 0.14F}, 0.056F}, {{0, 0, -0.02F}, 0.052F}}, 5);
  model.limb({{{0, 0, -0.02F}, 0.02F}, {{0, 0, -0.27F}, 0.02F}}, 5);
  model.limb({{{0, 0, -0.25F}, 0.026F}, {{0, 0, -0.28F}, 0.042F}, {{0, 0, -0.33F}, 0.042F}}, 5);
  model.limb({{{0, -0.03F, 0.12F}, 0.032F}, {{0, -0.2F, 0.2F}, 0.036F}}, 5);
  model.box({0, 0.052F, 0.06F}, {0.014F, 0.012F, 0.07F});
  model.use("gun", kBrass);
  model.limb({{{0, 0, 0.0F}, 0.061F}, {{0, 0, -0.025F}, 0.061F}}, 5);
  model.box({0, 0.05F, -0.31F}, {0.004F, 0.016F, 0.01F});
  for (const float x : {-0.013F, 0.013F}) model.box({x, 0.07F, 0.12F}, {0.004F, 0.008F, 0.006F});
  model.box({0, -0.04F, -0.14F}, {0.01F, 0.006F, 0.12F});
  model.use("tinted", kCharge);
  for (const float z : {-0.07F, -0.135F, -0.2F}) model.limb({{{0, 0, z}, 0.036F}, {{0, 0, z - 0.01F}, 0.036F}}, 8);
  model.box({0, 0.064F, 0.05F}, {0.004F, 0.002F, 0.045F});
  for (const float z : {0.03F, 0.06F, 0.09F}) model.box({0, 0.018F, z}, {0.052F, 0.006F, 0.008F});
  return model;
}

MeshBuilder health_pack() {
  MeshBuilder model;
  model.use("pack", {{0.45F, 0.45F, 0.44F}, {0.1F, 0.1F, 0.1F}});
  model.box({0, 0, 0}, {0.19F, 0.15F, 0.13F});
  model.use("pack", kGunmetal);
  model.box({0, 0.2F, 0}, {0.08F, 0.012F, 0.015F});
  for (const float x : {-0.07F, 0.07F}) model.box({x, 0.17F, 0}, {0.01F, 0.025F, 0.015F});
  model.use("pack", {{0.2F, 0.03F, 0.0F}, {0.7F, 0.13F, 0.0F}});
  model.box({0, 0, 0}, {0.105F, 0.035F, 0.138F});
  model.box({0, 0, 0}, {0.035F, 0.105F, 0.137F});
  model.box({0, 0, 0}, {0.198F, 0.03F, 0.09F});
  model.box({0, 0, 0}, {0.197F, 0.09F, 0.03F});
  return model;
}

MeshBuilder triangle_key() { return key_with_bow(3, 0, 0.2F); }
MeshBuilder round_key() { return key_with_bow(16, 0, 0.15F); }
MeshBuilder square_key() { return key_with_bow(4, 0.125F, 0.185F); }

MeshBuilder wooden_door() {
  return door_of({{0.22F, 0.1F, 0.038F}, {0.075F, 0.03F, 0.009F}}, {{0.05F, 0.05F, 0.058F}, {0.012F, 0.012F, 0.015F}},
                 12, "wood_grain.jpg");
}
MeshBuilder steel_door() {
  return door_of({{0.3F, 0.35F, 0.42F}, {0.06F, 0.075F, 0.095F}}, {{0.5F, 0.33F, 0.03F}, {0.16F, 0.09F, 0.005F}}, 7,
                 "steel_grain.jpg");
}

}  // namespace wallslide::tools
