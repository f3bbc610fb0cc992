#include "render/chunk_cache.hpp"

#include <gtest/gtest.h>

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "core/rng.hpp"
#include "support/modules.hpp"
#include "support/seeds.hpp"

namespace wallslide::test {
namespace {

/// Boxes on a static scene, under an even light.
struct Set {
  explicit Set(const std::vector<Aabb>& boxes, const Aabb& room = {Vec3(-20.0), Vec3(20.0)}) : world(boxes, room) {
    statics = {.boxes = &world,
               .room = room,
               .atmosphere = {.ambient_above = Rgb(1.0F), .ambient_below = Rgb(1.0F)},
               .material_of = [](BoxId, const Aabb&, Facing) { return 0; }};
  }
  BoxWorld world;
  StaticScene statics;
};

Vec3 random_point(Rng& rng, const Aabb& box) {
  return {rng.between(box.min.x, box.max.x), rng.between(box.min.y, box.max.y), rng.between(box.min.z, box.max.z)};
}

/// On a whole-metre lattice, so that many are flush, flat or the same.
std::vector<Aabb> tangle(Rng& rng, int count) {
  std::vector<Aabb> boxes;
  while (std::ssize(boxes) < count) {
    const Vec3 corner{1 + rng.below(9), 1 + rng.below(5), 1 + rng.below(9)};
    boxes.push_back({corner, corner + Vec3(rng.below(5), rng.below(5), rng.below(5))});
  }
  return boxes;
}

bool inside_any(const std::vector<Aabb>& boxes, const Vec3& point) {
  return std::ranges::any_of(boxes, [&](const Aabb& box) { return contains(box, {point, point}); });
}

/// The oracle for sight: whether a line enters a box, by the slab test.
bool crosses(const Aabb& box, const Vec3& from, const Vec3& to) {
  double enter = 0;
  double leave = 1;
  for (int axis = 0; axis < 3; ++axis) {
    const double low = (box.min[axis] - from[axis]) / (to[axis] - from[axis]);
    const double high = (box.max[axis] - from[axis]) / (to[axis] - from[axis]);
    enter = std::max(enter, std::min(low, high));
    leave = std::min(leave, std::max(low, high));
  }
  return enter <= leave;
}

TEST(Faces, CoverEveryExposedPointOnceAndNoOther) {
  Rng rng{fresh(1)};
  std::array<int, 2> tried{};
  for (int round = 0; round < 30; ++round) {
    const std::vector<Aabb> boxes = tangle(rng, 25);
    const std::vector<BoxFace> faces = exposed_faces(Set(boxes).statics, {Vec3(0.0), Vec3(kChunkSize)});
    for (const Aabb& box : boxes) {
      for (const Facing facing : kFacings) {
        const auto [across, up] = plane_axes(facing);
        if (box.min[across] == box.max[across] || box.min[up] == box.max[up]) continue;
        Vec3 point = random_point(rng, box);
        point[axis_of(facing)] = (sign_of(facing) > 0 ? box.max : box.min)[axis_of(facing)];
        const int expected = inside_any(boxes, point + normal_of(facing) * 0.01) ? 0 : 1;
        const auto covers = [&](const BoxFace& face) {
          return face.facing == facing && contains(face.rect, {point, point});
        };
        ASSERT_EQ(std::ranges::count_if(faces, covers), expected);
        ++tried[expected];
      }
    }
  }
  EXPECT_GT(std::min(tried[0], tried[1]), 300);
}

TEST(OcclusionBuffer, HidesOnlyWhatNoLineOfSightReaches) {
  Rng rng{fresh(2)};
  OcclusionBuffer horizon;
  int hidden = 0;
  for (int round = 0; round < 200; ++round) {
    const std::vector<Aabb> boxes = tangle(rng, 20);
    const Vec3 eye = random_point(rng, {{0, 1, 0}, {14, 8, 14}});
    horizon.reset(eye);
    for (const Aabb& box : boxes) horizon.add(box);
    for (int test = 0; test < 200; ++test) {
      const Vec3 corner = random_point(rng, {{-10, -2, -10}, {24, 10, 24}});
      const Aabb target{corner, corner + random_point(rng, {Vec3(0.0), Vec3(2.0)})};
      if (!horizon.hides(target)) continue;
      ++hidden;
      for (int ray = 0; ray < 20; ++ray) {
        const Vec3 point = random_point(rng, target);
        ASSERT_TRUE(std::ranges::any_of(boxes, [&](const Aabb& box) { return crosses(box, eye, point); }));
      }
    }
  }
  EXPECT_GT(hidden, 2000);
}

TEST(ChunkCache, HoldsOnlyWhatIsNearOnALongWalk) {
  const Set set({{{0, -1, 0}, {20000, 0, 4}}}, {{0, -1, 0}, {20000, 3, 4}});
  ChunkCache scenery(set.statics, Quality::fast);
  for (int metres = 0; metres < 20000; metres += 25) {
    ASSERT_FALSE(scenery.look(make_view({.eye = {metres, 1.6, 2}, .yaw = 90}, {16, 9}, 1, 4)).faces.empty());
    ASSERT_LT(scenery.chunks_held(), 1100U);
  }
}

/// The brightest sample on the floor between two values of x.
float brightest_floor(const Set& set, double from, double to) {
  float brightest = 0;
  for (const BoxFace& face : exposed_faces(set.statics, {Vec3(0.0), Vec3(kChunkSize)})) {
    if (face.facing != Facing::up || face.rect.min.y != 0 || face.rect.min.x < from || face.rect.max.x > to) continue;
    for (const LightSample& sample : light_face(set.statics, face, {set.statics.lights}, 0.5).samples) {
      brightest = std::max(brightest, sample.flicker_light.r);
    }
  }
  return brightest;
}

TEST(Lighting, StopsAtAWallHoweverThin) {
  const Aabb floor{{0, -1, 0}, {8, 0, 4}};
  for (const double thickness : {0.0, 0.05, 1.0}) {
    Set set({floor, {{4 - thickness, 0, -20}, {4, 3, 20}}});
    set.statics.lights = {{.position = {2.5, 2, 2}}};
    EXPECT_GT(brightest_floor(set, 0, 4), 0.05);
    EXPECT_EQ(brightest_floor(set, 4, 8), 0);
  }
  Set open({floor});
  open.statics.lights = {{.position = {2.5, 2, 2}}};
  EXPECT_GT(brightest_floor(open, 4, 8), 0.05);
}

TEST(Lighting, ShadesCornersWhateverBoxesMakeTheWall) {
  const auto occlusion = [](std::vector<Aabb> walls) {
    walls.push_back({{0, -1, 0}, {4, 0, 4}});
    const LitFace lit = light_face(Set(walls).statics, {{{0, 0, 0}, {4, 0, 4}}, Facing::up}, {}, 0.5);
    return lit.at(std::ranges::find(lit.lines[0], 2.0) - lit.lines[0].begin(), 0).occlusion;
  };
  const float by_one_box = occlusion({{{0, 0, -1}, {4, 3, 0}}});
  EXPECT_LT(by_one_box, 0.5F * occlusion({}));
  EXPECT_NEAR(occlusion({{{0, 0, -1}, {2, 3, 0}}, {{2, 0, -1}, {4, 3, 0}}}), by_one_box, 1e-4);
}

/// A long floor with a lamp, and a shutter that crosses it at x = 8.
struct Passageway : Set {
  Passageway() : Set({{{0, -1, 0}, {100, 0, 4}}}, {{0, -1, 0}, {100, 3, 4}}) {
    statics.lights = {{.position = {6, 2, 2}}};
  }
  std::array<Shutter, 1> shut{{{{8, -1, -50}, {8, 50, 50}}}};
};

View view_along(double x, double yaw) { return make_view({.eye = {x, 1.6, 2}, .yaw = yaw}, {16, 9}, 1, 30); }

TEST(Shutter, HidesAndShadesWhatIsBehindItWhileItIsShut) {
  const Passageway set;
  ChunkCache cache(set.statics, Quality::fast);
  const auto light_beyond = [&](std::span<const Shutter> shutters) {
    float brightest = 0;
    for (const VisibleFace& seen : cache.look(view_along(20, 270), {.shutters = shutters}).faces) {
      for (const LightSample& sample : seen.light->samples)
        brightest = std::max(brightest, seen.face->rect.min.x >= 8 ? sample.flicker_light.r : 0);
    }
    return brightest;
  };
  EXPECT_GT(light_beyond({}), 0.05);
  EXPECT_EQ(light_beyond(set.shut), 0);
  EXPECT_GT(light_beyond({}), 0.05);
  const Aabb behind{{12, 0, 1}, {13, 1, 2}};
  cache.look(view_along(2, 90));
  EXPECT_TRUE(cache.may_see(behind));
  cache.look(view_along(2, 90), {.shutters = set.shut});
  EXPECT_FALSE(cache.may_see(behind));
}

TEST(ChunkCache, LightsAheadWhenItHasTimeAndRoughlyWhenItHasNone) {
  const Passageway set;
  for (const double seconds : {0.0, 100.0}) {
    ChunkCache cache(set.statics, Quality::high);
    EXPECT_EQ(cache.look(view_along(50, 90), {.budget = 0}).rough, 0U) << "the first frame is whole";
    cache.look(view_along(50, 90), {.budget = seconds});
    cache.build_ahead();
    const VisibleSet& behind = cache.look(view_along(50, 270), {.budget = 0});
    EXPECT_EQ(behind.rough > 0, seconds == 0);
    for (const VisibleFace& seen : behind.faces) EXPECT_GE(seen.light->samples.size(), 4U);
    EXPECT_EQ(cache.look(view_along(50, 270), {.budget = 100}).rough, 0U);
  }
}

/// How far the near plane's corners reach into the walls that fill x < 0 and z < 0.
double deepest_cut(const View& view) {
  const glm::dmat4 to_world = glm::inverse(glm::dmat4(view.to_clip));
  double deepest = -1;
  for (int corner = 0; corner < 4; ++corner) {
    const glm::dvec4 place = to_world * glm::dvec4(corner % 2 * 2 - 1, (corner & 2) - 1, -1, 1);
    const Vec3 point = view.eye + Vec3(place) / place.w;
    deepest = std::max({deepest, -point.x, -point.z});
  }
  return deepest;
}

TEST(Camera, KeepsItsNearPlaneOutOfTheWallsOfACorner) {
  const Set set({{{-2, 0, -2}, {0, 3, 9}}, {{-2, 0, -2}, {9, 3, 0}}});
  const glm::ivec2 widest{3200, 900};
  for (const double width : {0.1, 0.6, 10.0}) {
    for (int yaw = 0; yaw < 360; yaw += 3) {
      for (const double pitch : {-89.0, -40.0, 0.0, 40.0}) {
        const Camera camera{{width / 2, 1.6, width / 2}, static_cast<double>(yaw), pitch, 120};
        ASSERT_LT(deepest_cut(make_view(camera, widest, clearance_at(set.statics, camera.eye), 50)), 0);
      }
    }
  }
  EXPECT_GT(deepest_cut(make_view({{0.3, 1.6, 0.3}, 0, 0, 120}, widest, 1, 50)), 0) << "a fixed plane would cut";
}

TEST(Quality, IsFastOnlyOnSoftwareGl) {
  EXPECT_EQ(quality_for("llvmpipe (LLVM 15.0.6, 256 bits)"), Quality::fast);
  EXPECT_EQ(quality_for("D3D12 (Microsoft Basic Render Driver)"), Quality::fast);
  EXPECT_EQ(quality_for("AMD Radeon RX 6600 (navi23, LLVM 15.0.6, DRM 3.49)"), Quality::high);
}

}  // namespace
}  // namespace wallslide::test
