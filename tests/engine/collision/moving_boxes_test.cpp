#include "walking.hpp"

namespace wallslide::test {
namespace {

constexpr BoxId kMover = 0;

/// Moves box 0 at a velocity, and then the body, on each tick. Returns the last result.
MoveResult drive(Walker& walker, const Vec3& velocity, double seconds, const Vec3& wish = {},
                 const std::function<void(const MoveResult&)>& check = {}) {
  MoveResult result;
  for (long i = 0; i < std::lround(seconds * walker.trial.rate); ++i) {
    const Vec3 shift = walker.trial.to_world(velocity) / static_cast<double>(walker.trial.rate);
    walker.world.set_box(kMover, moved(walker.world.box(kMover), shift));
    result = walker.tick(wish);
    if (check) check(result);
  }
  return result;
}

void expect_at(const Walker& walker, const Vec3& place) {
  for (int axis = 0; axis < 3; ++axis) EXPECT_NEAR(walker.at()[axis], place[axis], 1e-9) << "axis " << axis;
}

const Aabb kPlatform{{-1, 9.8, -1}, {1, 10, 1}};

TEST(Ride, CarriesABodyEveryWayAndKeepsItGroundedAndAbleToJump) {
  in_every_trial([](const Trial& trial) {
    for (const Vec3& velocity : {Vec3(0, -1, 0), Vec3(0, 1, 0), Vec3(1, 0, 0), Vec3(-2, -3, 4)}) {
      Walker walker(trial, {kPlatform}, {0, 10, 0});
      drive(walker, velocity, 1, {}, [&](const MoveResult& result) {
        ASSERT_TRUE(walker.body.grounded && !result.crushed && !result.escaped);
        EXPECT_NEAR(trial.from_world(result.carried).x, velocity.x / trial.rate, 1e-9);
        EXPECT_EQ(result.stepped, 0);
      });
      expect_at(walker, Vec3(0, 10, 0) + velocity);
      walker.world.set_box(kMover, moved(walker.world.box(kMover), {0, velocity.y / trial.rate, 0}));
      walker.tick({}, 6);
      EXPECT_GT(walker.body.velocity.y, 5);
    }
  });
}

TEST(Ride, AddsToTheBodysOwnWalkAndEndsAtAWall) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, {{{-9, 9, -9}, {9, 10, 9}}, {{2, 10, -9}, {2, 13, 9}}}, {0, 10, 0});
    drive(walker, {1, 0, 0}, 1, {0, 0, 2});
    expect_at(walker, {1, 10, 2});
    EXPECT_FALSE(drive(walker, {1, 0, 0}, 2).crushed);
    expect_at(walker, {1.7, 10, 2});
  });
}

TEST(Ride, IsOnTheBoxThatMostOfTheFeetAreOn) {
  for (const double z : {0.9, 1.1}) {
    Walker walker({}, {kPlatform, {{-9, 9, 1}, {9, 10, 9}}}, {0, 10, z});
    drive(walker, {1, 0, 0}, 0.5);
    expect_at(walker, {z < 1 ? 0.5 : 0, 10, z});
  }
}

TEST(Ride, KeepsABodyInACabinThatGoesFartherThanItsLengthInATick) {
  Boxes cabin{{{-1, -0.1, -1}, {1, 0, 1}}, {{-1, 1.8, -1}, {1, 1.8, 1}}, wall(-1, -1, -0.3, 1), wall(0.3, -1, 1, 1)};
  BoxWorld world(cabin);
  Body body;
  move_body(world, body, {{}, 0.1});
  for (int tick = 0; tick < 10; ++tick) {
    for (BoxId id = 0; id < cabin.size(); ++id) world.set_box(id, moved(world.box(id), {7.3, -5.1, 3}));
    ASSERT_FALSE(move_body(world, body, {{}, 0.1}).crushed);
  }
  EXPECT_NEAR(body.position.x, 73, 1e-9);
  EXPECT_NEAR(body.position.y, -51, 1e-9);
}

TEST(Ride, CatchesUpWithSeveralMovesAndIgnoresABoxThatJumps) {
  Walker walker({}, {kPlatform}, {0, 10, 0});
  walker.tick({});
  for (int i = 0; i < 4; ++i) walker.world.set_box(kMover, moved(walker.world.box(kMover), {1, 0, 0}));
  walker.tick({});
  expect_at(walker, {4, 10, 0});
  walker.world.set_enabled(kMover, false);
  walker.world.set_box(kMover, kPlatform);
  walker.world.set_enabled(kMover, true);
  EXPECT_EQ(walker.tick({}).carried, Vec3(0.0));
}

TEST(Ride, IsNotDoubledForAProgramThatCarriesTheBodyItself) {
  Walker walker({}, {kPlatform}, {0, 10, 0});
  walker.tick({});
  for (int i = 0; i < 100; ++i) {
    walker.world.set_box(kMover, moved(walker.world.box(kMover), {0.01, 0.01, 0}));
    walker.body.position += Vec3(0.01, 0.01, 0);
    walker.tick({});
  }
  expect_at(walker, {1, 11, 0});
}

TEST(Shove, PushesABodyAheadOfAFlatBoxAtAnySpeed) {
  in_every_trial([](const Trial& trial) {
    for (const double speed : {1.0, 400.0}) {
      Walker walker(trial, {wall(-1, -1, -1, 1), kFloor}, {0, 0, 0});
      walker.tick({});
      EXPECT_FALSE(drive(walker, {speed, 0, 0}, 1).crushed);
      expect_at(walker, {speed - 0.7, 0, 0});
    }
  });
}

struct Vice {
  Boxes boxes;
  Vec3 velocity;
  Vec3 end;  // Of a body that starts at the origin.
};

const Vice kVices[] = {
    {{wall(-3, -1, -1, 1), kFloor, wall(1, -9, 2, 9)}, {1, 0, 0}, {0.7, 0, 0}},
    {{{{-1, 2, -1}, {1, 4, 1}}, {{-9, -0.1, -9}, {9, 0, 9}}}, {0, -1, 0}, {0, 0, 0}},
    {{{{-1, -2, -1}, {1, 0, 1}}, {{-9, 2.5, -9}, {9, 2.5, 9}}}, {0, 1, 0}, {0, 0.7, 0}},
};

TEST(Crush, LeavesTheBodyOnItsSideAndSaysSoUntilTheBoxBacksOff) {
  in_every_trial([](const Trial& trial) {
    for (const Vice& vice : kVices) {
      Walker walker(trial, vice.boxes, {0, 0, 0});
      EXPECT_FALSE(drive(walker, vice.velocity, 0.1).crushed);
      const MoveResult result =
          drive(walker, vice.velocity, 2.9, {}, [](const MoveResult& each) { ASSERT_FALSE(each.escaped); });
      EXPECT_TRUE(result.crushed && result.crusher == kMover);
      expect_at(walker, vice.end);
      walker.tick(vice.velocity * 100.0, 6);
      EXPECT_TRUE(walker.tick(vice.velocity * -100.0).crushed);
      expect_at(walker, vice.end);
      EXPECT_FALSE(drive(walker, -vice.velocity, 3).crushed);
      expect_at(walker, {vice.end.x, 0, 0});
    }
  });
}

TEST(Crush, IsToldEvenIfTheBoxRunsRightOverTheBodyInOneTick) {
  Walker walker({.rate = 10}, kVices[0].boxes, {0, 0, 0});
  walker.tick({});
  EXPECT_TRUE(drive(walker, {90, 0, 0}, 0.1).crushed);
  expect_at(walker, kVices[0].end);
}

TEST(Crush, CanBeWalkedOutOfSideways) {
  Walker walker({}, kVices[1].boxes, {0, 0, 0});
  ASSERT_TRUE(drive(walker, {0, -1, 0}, 0.5).crushed);
  EXPECT_NEAR(walker.walk({4, 0, 0}, 1).back().x, 4, 1e-9);
  EXPECT_FALSE(walker.tick({}).crushed);
}

TEST(Crush, EndsWhenTheWallBehindOpens) {
  Walker walker({}, kVices[0].boxes, {0, 0, 0});
  ASSERT_TRUE(drive(walker, {1, 0, 0}, 1.6).crushed);
  walker.world.remove(2);
  EXPECT_FALSE(walker.tick({}).crushed);
  expect_at(walker, {0.9, 0, 0});
}

TEST(Crush, ByANewBoxDoesNotExpelTheBodyThroughAWall) {
  const Boxes cell{
      kFloor, wall(-1, -1, -1, 1), wall(1, -1, 1, 1), wall(-1, -1, 1, -1), wall(-1, 1, 1, 1), {{-1, 2, -1}, {1, 2, 1}}};
  Walker walker({}, cell, {0, 0, 0});
  walker.tick({});
  const BoxId crate = walker.world.add(wall(-0.8, -0.8, 0.8, 0.8, 1));
  EXPECT_EQ(walker.tick({4, 0, 0}).crusher, crate);
  expect_at(walker, {0, 0, 0});
  walker.world.set_box(crate, wall(-0.8, -0.8, 0.2, 0.8, 1));
  EXPECT_TRUE(walker.tick({}).escaped);
  expect_at(walker, {0.5, 0, 0});
}

/// 1 m high and 0.8 m wide, of flat boxes, from x = -2 to 2.
Boxes duct() { return {kFloor, {{-2, 1, -1}, {2, 1, 1}}, wall(-2, -0.4, 2, -0.4, 1), wall(-2, 0.4, 2, 0.4, 1)}; }

TEST(Growth, InADuctWaitsUntilThereIsRoom) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, duct(), {0, 0, 0});
    walker.body.height = 0.9;
    walker.tick({});
    walker.body.height = 1.8;
    const MoveResult result = walker.tick({}, 6);
    EXPECT_TRUE(result.crushed && result.crusher == 1 && !result.escaped);
    EXPECT_LE(extent(walker.walk({4, 0, 0}, 1)).max.y, 0.1 + 1e-9);
    EXPECT_FALSE(walker.tick({}).crushed);
    EXPECT_NEAR(walker.walk({-4, 0, 0}, 1).back().x, 2.3 + trial.factor, 1e-9) << "it is now too tall to go back";
  });
}

TEST(Resize, WorksOnlyWhereTheBodyFits) {
  const BoxWorld world(duct());
  Body body{.position = {0, 0, 0.1}, .height = 0.9};
  const Body before = body;
  EXPECT_FALSE(resize_body(world, body, 0.6, 1.01));
  EXPECT_FALSE(resize_body(world, body, 0.81, 0.5));
  EXPECT_EQ(body, before);
  EXPECT_TRUE(resize_body(world, body, 0.8, 1));
  EXPECT_NEAR(body.position.z, 0, 1e-12);
  EXPECT_TRUE(body.width == 0.8 && body.height == 1 && is_free(world, box_of(body)));

  Body jumper{.position = {0, 0.4, 0}, .height = 0.5};
  EXPECT_TRUE(resize_body(world, jumper, 0.6, 0.9));
  EXPECT_NEAR(jumper.position.y, 0.1, 1e-12);
}

TEST(Resize, WorksOnALiftThatHasJustMoved) {
  Walker walker({}, {kPlatform}, {0, 10, 0});
  walker.body.height = 1;
  walker.tick({});
  walker.world.set_box(kMover, moved(kPlatform, {0, 0.5, 0}));
  EXPECT_TRUE(resize_body(walker.world, walker.body, 0.6, 1.8));
  EXPECT_EQ(walker.tick({}).carried, Vec3(0, 0.5, 0));
  EXPECT_TRUE(walker.body.grounded);
}

TEST(Impulse, ThrowsABodyUntilFrictionOrAWallStopsIt) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, {kFloor, wall(5, -9, 5, 9)}, {0, 0, 0});
    add_impulse(walker.body, trial.to_world(Vec3(8, 0, 0)));
    EXPECT_NEAR(walker.walk({}, 1).back().x, 8 * 8 / (2 * 20.0), 8.0 / trial.rate);
    add_impulse(walker.body, trial.to_world(Vec3(900, 6, 0)));
    EXPECT_NEAR(extent(walker.walk({}, 1)).max.y, 0.9, 1e-9);
    EXPECT_NEAR(walker.at().x, 4.7 - trial.factor, 1e-9);
    EXPECT_EQ(walker.body.knockback, Vec3(0.0));
  });
}

TEST(Layers, SayWhichBoxesABodyOrAQueryMeets) {
  constexpr Layers kGlass = 2;
  Walker walker({}, {wall(2, -9, 3, 9), kFloor}, {0, 0, 0});
  walker.world.set_layers(kMover, kGlass);
  const Aabb in_glass = box_at({2.5, 0, 0}, 0.6, 1.8);
  for (const Layers mask : {kDefaultLayer, kGlass}) {
    EXPECT_EQ(cast_ray(walker.world, {0, 1, 0}, {9, 0, 0}, mask).has_value(), mask == kGlass);
    EXPECT_EQ(cast_ray(walker.world, {0, 1, 0}, {0, -9, 0}, mask).has_value(), mask != kGlass);
    EXPECT_EQ(sweep(walker.world, box_of(walker.body), {9, 0, 0}, mask).has_value(), mask == kGlass);
    EXPECT_EQ(is_free(walker.world, in_glass, mask), mask != kGlass);
    EXPECT_EQ(way_out(walker.world, in_glass, mask) == Vec3(0.0), mask != kGlass);
  }
  walker.body.mask = kDefaultLayer;
  drive(walker, {-4, 0, 0}, 1, {4, 0, 0});
  expect_at(walker, {4, 0, 0});
}

TEST(BoxWorld, BoxesCanBeAddedAndRemovedAndACopyIsAWorldOfItsOwn) {
  BoxWorld world({kFloor, wall(4, 0, 5, 2)});
  EXPECT_EQ(world.add(wall(2, 0, 3, 2)), 2U);
  const BoxWorld copy = world;
  world.remove(2);
  world.remove(1);
  EXPECT_FALSE(cast_ray(world, {0, 1, 1}, {9, 0, 0}) || world.enabled(1));
  EXPECT_THROW(world.remove(1), std::out_of_range);
  EXPECT_THROW(world.set_box(2, kFloor), std::out_of_range);
  EXPECT_THROW(world.add(wall(2, 0, 1, 2)), std::invalid_argument);
  EXPECT_EQ(world.add(wall(7, 0, 8, 2)), 1U);
  EXPECT_EQ(world.size(), 3U);
  EXPECT_NEAR(cast_ray(world, {0, 1, 1}, {10, 0, 0}).value().fraction, 0.7, 1e-12);
  EXPECT_EQ(cast_ray(copy, {0, 1, 1}, {10, 0, 0}).value().box, 2U);
}

}  // namespace
}  // namespace wallslide::test
