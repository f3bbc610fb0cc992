// What programs written for version 0.1 use, and the rest of the tests do not.
#include "walking.hpp"

namespace wallslide::test {
namespace {

TEST(Released, ABodyCanBeBuiltFromEveryFieldOfItsMemory) {
  const Hold hold{.direction = 1, .distance = 0.1, .leaning = true, .pushing = false};
  const Setbacks setbacks{.quadrant = {1, -1}, .farthest = {Vec3(1.0), std::nullopt, std::nullopt}};
  const Clearing clearing{.area = kFloor, .world = 1, .terms = {}, .holds = {hold, hold}, .walls = {1, 2}, .floor = 0};
  Body body{{5, 0, 5}, 0.6, 1.8, Vec3(0.0), true, {hold, Hold{}}, setbacks, clearing};
  EXPECT_TRUE(body.holds[0] == hold && body.setbacks == setbacks && body.clearing == clearing);
  move_body(BoxWorld({kFloor}), body, {{4, 0, 0}, 0.25});
  EXPECT_EQ(body.position, Vec3(6, 0, 5));
}

TEST(Released, HoldsTellOfTheWallThatABodyLeansOn) {
  Walker walker({}, row(), {5, 0, 2.3});
  walker.walk({0, 0, -4}, 0.05);
  EXPECT_EQ(walker.body.holds[1], (Hold{.direction = -1, .distance = 0.1, .leaning = true, .pushing = true}));
  walker.walk({0, 0, -4}, 0.5);
  EXPECT_EQ(walker.body.holds[1], (Hold{.direction = -1, .distance = 0.1, .leaning = true, .pushing = false}));
  EXPECT_EQ(walker.body.holds[0], Hold{});
}

TEST(Released, TheFingerprintChangesWithTheWorld) {
  BoxWorld world(row());
  const std::uint64_t at_first = world.fingerprint();
  EXPECT_EQ(BoxWorld(row()).fingerprint(), at_first);
  world.set_enabled(1, false);
  EXPECT_NE(world.fingerprint(), at_first);
  EXPECT_GT(world.cell_size(), 0);
}

}  // namespace
}  // namespace wallslide::test
