#include <atomic>
#include <cstdlib>
#include <new>

#include "support/modules.hpp"
#include "walking.hpp"

namespace {
std::atomic<long> allocations{0};
}

// Counted for the whole test program, since that is the only way to see into the library. AddressSanitizer brings
// allocators of its own, which must stay matched.
#ifndef __SANITIZE_ADDRESS__
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }
#endif

namespace wallslide::test {
namespace {

TEST(Geometry, TouchingIsNotOverlapping) {
  const Aabb block = wall(0, 0, 2, 2);
  EXPECT_FALSE(overlaps(block, box_at({2.3, 0, 1}, 0.6, 1.8)));
  EXPECT_TRUE(overlaps(block, box_at({2.3 - 1e-8, 0, 1}, 0.6, 1.8)));
  EXPECT_TRUE(overlaps(wall(1, 0, 1, 2), block)) << "a flat box";
  EXPECT_TRUE(meets(block, wall(2, 2, 3, 3)));
  EXPECT_FALSE(meets(block, wall(2.001, 2, 3, 3)));
}

TEST(Ray, ReportsTheFaceAndMayLeaveOne) {
  const BoxWorld world({wall(0, 0, 2, 2), wall(900, 0, 900, 2)});
  const Hit hit = cast_ray(world, {2, 1, 1}, {1000, 0, 0}).value();
  EXPECT_EQ(hit.box, 1U);
  EXPECT_EQ(hit.normal, Vec3(-1, 0, 0));
  EXPECT_NEAR(hit.fraction, 0.898, 1e-12);
  EXPECT_FALSE(cast_ray(world, {5, 1, 1}, {-2.9, 0, 0}));
  EXPECT_TRUE(cast_ray(world, {5, 1, 2}, {-4, 0, 0})) << "it grazes a face";
  EXPECT_EQ(cast_ray(world, {1, 1, 1}, {4, 0, 0}).value().normal, Vec3(0.0));
}

TEST(Sweep, EvenAPointIsStoppedByAFlatBox) {
  const BoxWorld world({wall(4, 0, 4, 2)});
  EXPECT_NEAR(sweep(world, {{0, 1, 1}, {0, 1, 1}}, {8, 0, 0}).value().fraction, 0.5, 1e-6);
}

TEST(BoxWorld, BoxesCanBeSwitchedOffAndMoved) {
  BoxWorld world({wall(4, 0, 5, 2), wall(40, 0, 41, 2)});
  const auto first = [&] { return cast_ray(world, {0, 1, 1}, {100, 0, 0}).value().fraction * 100; };
  world.set_enabled(0, false);
  EXPECT_NEAR(first(), 40, 1e-9);
  world.set_box(0, wall(20, 0, 21, 2));
  EXPECT_NEAR(first(), 40, 1e-9);
  world.set_enabled(0, true);
  EXPECT_NEAR(first(), 20, 1e-9);
  world.set_box(0, wall(4.5, 0, 5, 2));
  EXPECT_NEAR(first(), 4.5, 1e-9);
}

TEST(BoxWorld, CopesWithAMillionSmallBoxesAHugeFloorAndAnOutlier) {
  Boxes boxes{{{-1e5, -1, -1e5}, {1e5, 0, 1e5}}, wall(9e4, 9e4, 9e4 + 1, 9e4 + 1)};
  for (int x = 0; x < 1000; ++x) {
    for (int z = 0; z < 1000; ++z) boxes.push_back(wall(x, z, x + 0.25, z + 0.25));
  }
  const BoxWorld world(boxes);
  Body body{.position = {0.6, 0, 500.6}};
  for (int i = 0; i < 20000; ++i) move_body(world, body, {{4, 0, 0}, 0.01});  // Hours, if each move met every box.
  EXPECT_NEAR(body.position.x, 800.6, 1e-6);
  EXPECT_EQ(body.position.y, 0);
}

TEST(Mover, AllocatesNothing) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "allocations are not counted under AddressSanitizer";
#endif
  const long at_first = allocations;
  Boxes boxes = corner();
  for (int i = 0; i < 300; ++i) boxes.push_back(wall(4 + 0.001 * i, 4, 4.5, 4.5));  // More than a move can remember.
  const BoxWorld world(boxes);
  const long before = allocations;
  ASSERT_GT(before, at_first);
  for (const Response response : {Response::slide, Response::bounce, Response::axis}) {
    Body body{.position = {4.2, 0, 4.2}};
    for (int i = 0; i < 2000; ++i)
      move_body(world, body, {leaning(i / 2.0, i % 7 == 0 ? 200 : 4), 0.01, 3}, {response});
  }
  EXPECT_EQ(allocations, before);
}

}  // namespace
}  // namespace wallslide::test
