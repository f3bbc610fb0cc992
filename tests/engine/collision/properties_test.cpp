// Properties over random box worlds. RapidCheck picks and shrinks the seed and the number of boxes. The judges here are
// brute force, and call nothing in the library.
#include <rapidcheck.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <random>

#include "core/rng.hpp"
#include "support/modules.hpp"
#include "support/seeds.hpp"
#include "walking.hpp"

namespace wallslide::test {
namespace {

const std::array<Vec3, 4> kWays{Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1)};

struct Case {
  Rng rng;
  Vec3 origin{0.0};
  Boxes boxes;
  Aabb bounds;
  MoverSettings settings;
  double seconds = 0;

  double one_of(std::initializer_list<double> values) {
    return values.begin()[rng.below(static_cast<int>(values.size()))];
  }
  /// Round numbers make flush fits and exact ties, which is where movers fail.
  double length(double most) {
    return rng.chance(0.8) ? 0.1 * rng.below(static_cast<int>(most * 10) + 1) : rng.between(0, most);
  }
  Vec3 point() { return origin + Vec3{length(10), rng.chance(0.6) ? 0 : length(3), length(10)}; }
  Aabb box() {
    const Vec3 corner = point();
    const auto side = [&] { return rng.chance(0.15) ? 0 : length(rng.chance(0.2) ? 8 : 2); };
    return {corner, corner + Vec3{side(), side(), side()}};
  }
  Vec3 velocity() {
    const double speed = one_of({0.05, 4, 4, 4, 20, 100, 1000});
    if (rng.chance(0.5)) return leaning(rng.between(0, 360), speed);
    return speed * Vec3{rng.below(3) - 1, 0, rng.below(3) - 1};
  }
  Move move(const Vec3& wish) { return {wish, seconds, rng.chance(0.03) ? 6.0 : 0.0}; }
};

Case random_case() {
  Case c{.rng = {*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())}};
  c.origin = Vec3{c.one_of({0, -5, 99980}), c.one_of({0, 0, 99980}), c.one_of({0, -99999.7})};
  c.bounds = {c.origin, c.origin + Vec3(12, 14, 12)};
  const int count = *rc::gen::inRange(0, 150);
  for (int i = 0; i < count; ++i) c.boxes.push_back(c.box());
  c.settings = {.push_factor = c.one_of({0, 0.1, 0.3, 1}),
                .step_height = c.one_of({0, 0.4, 0.4, 1}),
                .corner_assist = c.one_of({0, 0.15, 0.5}),
                .acceleration = c.one_of({0, 0, 50})};
  c.seconds = 1 / c.one_of({10, 30, 120, 2000});
  return c;
}

/// Whether the default body enters a box by more than 1e-9 anywhere on a straight way.
bool enters(const Aabb& box, const Vec3& from, const Vec3& to) {
  const Vec3 low = box.min - Vec3(0.3, 1.8, 0.3) + 1e-9;
  const Vec3 high = box.max + Vec3(0.3, 0, 0.3) - 1e-9;
  long double first = 0;
  long double last = 1;
  for (int axis = 0; axis < 3; ++axis) {
    if (std::max(from[axis], to[axis]) <= low[axis] || std::min(from[axis], to[axis]) >= high[axis]) return false;
    const long double span = static_cast<long double>(to[axis]) - from[axis];
    if (span == 0) continue;
    const long double a = (static_cast<long double>(low[axis]) - from[axis]) / span;
    const long double b = (static_cast<long double>(high[axis]) - from[axis]) / span;
    first = std::max(first, std::min(a, b));
    last = std::min(last, std::max(a, b));
  }
  return first < last;
}

bool way_is_free(const Case& c, const Vec3& from, const Vec3& to) {
  for (int axis = 0; axis < 3; ++axis) {
    if (to[axis] - (axis == 1 ? 0 : 0.3) < c.bounds.min[axis] - 1e-9) return false;
    if (to[axis] + (axis == 1 ? 1.8 : 0.3) > c.bounds.max[axis] + 1e-9) return false;
  }
  return std::ranges::none_of(c.boxes, [&](const Aabb& box) { return enters(box, from, to); });
}

bool path_is_free(const Case& c, const MoveResult& result) {
  Vec3 from = result.path[0];
  return std::ranges::all_of(result.path, [&](const Vec3& to) { return way_is_free(c, std::exchange(from, to), to); });
}

TEST(Property, TheBroadPhaseAgreesWithBruteForce) {
  EXPECT_TRUE(rc::check([] {
    Case c = random_case();
    if (c.rng.chance(0.5)) c.boxes.push_back({Vec3(-1e5), {1e5, c.origin.y, 1e5}});
    if (c.rng.chance(0.5)) c.boxes.push_back({Vec3(5e4), Vec3(5e4)});  // Crowds the rest into finer grids.
    BoxWorld world(c.boxes);
    std::vector<bool> off(c.boxes.size());
    for (BoxId id = 0; id < c.boxes.size(); ++id) {
      if (c.rng.chance(0.1)) world.set_box(id, c.boxes[id] = c.box());
      if (c.rng.chance(0.1)) world.set_enabled(id, !(off[id] = true));
      if (c.rng.chance(0.1)) {
        world.remove(id);
        RC_ASSERT(world.add(c.boxes[id] = grown(c.box(), Vec3(c.one_of({0, 0, 5, 300})))) == id);
        off[id] = false;
      }
    }
    for (int query = 0; query < 30; ++query) {
      const Aabb region = c.box();
      std::vector<BoxId> expected;
      for (BoxId id = 0; id < c.boxes.size(); ++id) {
        const auto apart = [&](int a) {
          return c.boxes[id].max[a] < region.min[a] || c.boxes[id].min[a] > region.max[a];
        };
        if (!off[id] && !apart(0) && !apart(1) && !apart(2)) expected.push_back(id);
      }
      std::vector<BoxId> found;
      world.for_each_near(region, [&](BoxId id, const Aabb&) { found.push_back(id); });
      std::ranges::sort(found);
      RC_ASSERT(found == expected);
    }
  }));
}

TEST(Property, ASweepStopsAtTheFirstBoxAndNoSooner) {
  EXPECT_TRUE(rc::check([] {
    Case c = random_case();
    const BoxWorld world(c.boxes, c.bounds);
    for (int query = 0; query < 30; ++query) {
      const Vec3 from = c.point();
      const Vec3 move = c.point() - from;
      if (!way_is_free(c, from, from)) continue;
      const auto hit = sweep(world, box_at(from, 0.6, 1.8), move);
      RC_ASSERT(way_is_free(c, from, from + move * (hit ? hit->fraction : 1)));
      if (hit) RC_ASSERT(!way_is_free(c, from, from + move * (hit->fraction + 1e-4)));
    }
  }));
}

TEST(Property, TheWayOutIsFreeAndNoFreePlaceIsNearer) {
  EXPECT_TRUE(rc::check([] {
    Case c = random_case();
    const Vec3 from = c.point();
    const Vec3 shift = way_out(BoxWorld(c.boxes, c.bounds), box_at(from, 0.6, 1.8)).value();
    RC_ASSERT(way_is_free(c, from + shift, from + shift));
    const double distance = std::hypot(shift.x, shift.y, shift.z);
    for (int i = 0; i < 300 && distance > 1e-6; ++i) {
      const Vec3 other{c.rng.between(-1, 1), c.rng.chance(0.5) ? 0 : c.rng.unit(), c.rng.between(-1, 1)};
      const Vec3 nearer = from + other * (0.99 * distance / std::hypot(other.x, other.y, other.z));
      RC_ASSERT(!way_is_free(c, nearer, nearer));
    }
  }));
}

TEST(Property, TheOrderOfBoxesChangesNothing) {
  EXPECT_TRUE(rc::check([] {
    Case c = random_case();
    c.settings.response = static_cast<Response>(c.one_of({0, 0, 1, 2}));
    const BoxWorld world(c.boxes, c.bounds);
    std::shuffle(c.boxes.begin(), c.boxes.end(), std::mt19937_64(c.rng.next()));
    const BoxWorld shuffled(c.boxes, c.bounds);
    Body body{.position = c.point()};
    Body twin = body;
    Vec3 wish = c.velocity();
    for (int tick = 0; tick < 300; ++tick) {
      if (c.rng.chance(0.1)) wish = c.velocity();
      const Move move = c.move(wish);
      move_body(world, body, move, c.settings);
      move_body(shuffled, twin, move, c.settings);
      RC_ASSERT(body == twin);
    }
  }));
}

TEST(Property, NoMoveEndsInAWallOrCrossesOne) {
  EXPECT_TRUE(rc::check([] {
    Case c = random_case();
    const BoxWorld world(c.boxes, c.bounds);
    Body body{.position = c.point()};
    Vec3 wish = c.velocity();
    for (int tick = 0; tick < 300; ++tick) {
      if (c.rng.chance(0.1)) wish = c.velocity();
      const Vec3 before = body.position;
      const MoveResult result = move_body(world, body, c.move(wish), c.settings);
      RC_ASSERT(tick == 0 || !result.escaped);
      RC_ASSERT(result.escaped || way_is_free(c, before, result.path[0]));
      RC_ASSERT(result.path[result.path.size() - 1] == body.position);
      RC_ASSERT(path_is_free(c, result) && !result.recovered);
    }
  }));
}

TEST(Property, ASteadyWishEndsAtRestAndNeverInAShake) {
  EXPECT_TRUE(rc::check([] {
    Case c = random_case();
    const BoxWorld world(c.boxes, c.bounds);
    Body body{.position = c.point()};
    const Move move{leaning(c.rng.chance(0.3) ? 45 * c.rng.below(8) : 90 * c.rng.below(4) + c.rng.between(5, 85)),
                    std::max(c.seconds, 0.005)};
    for (int tick = 0; tick * move.seconds < 60; ++tick) move_body(world, body, move, c.settings);
    const Vec3 rest = body.position;
    for (int tick = 0; tick < 20; ++tick) {
      move_body(world, body, move, c.settings);
      RC_ASSERT(std::abs(body.position.x - rest.x) + std::abs(body.position.z - rest.z) < 1e-9);
    }
  }));
}

TEST(Property, TheJudgeCatchesAClassicTunnelling) {
  const Case c{.boxes = {kFloor, wall(-9, 0, 9, 0)}, .bounds = kWidestBounds};
  Body body{.position = {0, 0, 1}};
  EXPECT_FALSE(path_is_free(c, move_body(BoxWorld(c.boxes), body, {{0, 0, -200}, 0.01}, {Response::axis})));
}

/// What is known of a body from its paths alone: which ways it has touched a wall, and so may be held.
struct Touches {
  std::array<bool, 4> ways{};

  void note(const Case& c, const MoveResult& result) {
    for (const Vec3& point : result.path) {
      for (std::size_t i = 0; i < 4; ++i) {
        // By the very edge of a face, too.
        for (const double side : {-1e-7, 0.0, 1e-7}) {
          const Vec3 from = point + kWays[3 - i] * side;
          ways[i] = ways[i] || (way_is_free(c, from, from) && !way_is_free(c, from, from + kWays[i] * 1e-6));
        }
      }
    }
  }
};

TEST(Property, ABodyCanMoveIntoFreeRoomExceptWithinTheFactorOfAWallLikeOneThatItHasTouched) {
  EXPECT_TRUE(rc::check([] {
    Case c = random_case();
    c.settings.acceleration = 0;
    const BoxWorld world(c.boxes, c.bounds);
    Body body;
    Touches touches;
    for (int round = 0; round < 30; ++round) {
      if (round % 3 == 0) std::tie(body, touches) = std::pair(Body{.position = c.point()}, Touches{});
      const Vec3 wish = c.velocity();
      for (int tick = 0; tick < 10; ++tick) touches.note(c, move_body(world, body, c.move(wish), c.settings));
      for (std::size_t i = 0; i < 4; ++i) {
        const Vec3& way = kWays[i];
        const double dent = std::min(c.settings.push_factor, 0.05);  // These walls are all uneven.
        const double room = 0.001 + (touches.ways[i] ? c.settings.push_factor + dent : 0);
        if (!way_is_free(c, body.position, body.position + way * room)) continue;
        Body tester = body;
        const MoveResult result = move_body(world, tester, {way * (0.001 / c.seconds), c.seconds}, c.settings);
        RC_ASSERT(result.path.size() > 1U);
        RC_ASSERT(glm::dot(result.path[1] - body.position, way) > 0.00099);
      }
    }
  }));
}

/// Every third box flies back and forth, and some change their size as they go.
struct Machinery {
  Boxes velocities;  // Of each box's two corners.

  explicit Machinery(Case& c) {
    for (std::size_t i = 0; i < c.boxes.size(); i += 3) {
      const Vec3 velocity = c.one_of({0.5, 2, 30}) * Vec3{c.rng.below(3) - 1, c.rng.below(3) - 1, c.rng.below(3) - 1};
      velocities.push_back({velocity, velocity + (c.rng.chance(0.2) ? Vec3(0.5) : Vec3(0.0))});
    }
  }
  void advance(Case& c, BoxWorld& world, int tick) const {
    const double seconds = tick / 20 % 2 == 0 ? c.seconds : -c.seconds;
    for (BoxId id = 0; id < c.boxes.size(); id += 3) {
      const Vec3 low = c.boxes[id].min + velocities[id / 3].min * seconds;
      const Vec3 high = c.boxes[id].max + velocities[id / 3].max * seconds;
      world.set_box(id, c.boxes[id] = merged({low, low}, {high, high}));
    }
  }
};

/// Whether a box and the body have swapped sides along an axis, while in line with each other both before and after.
bool has_passed(const Aabb& was, const Vec3& from, const Aabb& now, const Vec3& to, int axis) {
  const auto in_line = [&](const Aabb& box, Vec3 feet) {
    feet[axis] = centre(box)[axis] - (axis == 1 ? 0.9 : 0);
    return enters(box, feet, feet);
  };
  const auto is_lower = [&](const Aabb& box, const Vec3& feet) { return box.max[axis] < feet[axis] + 1e-6; };
  return in_line(was, from) && in_line(now, to) && !enters(was, from, from) && !enters(now, to, to) &&
         is_lower(was, from) != is_lower(now, to);
}

TEST(Property, MovingBoxesNeverTakeABodyThroughABoxAndTheResultTellsOfEachOverlap) {
  int rides = 0;
  int crushes = 0;
  EXPECT_TRUE(rc::check([&] {
    Case c = random_case();
    BoxWorld world(c.boxes, c.bounds);
    const Machinery machinery(c);
    Case still = c;
    for (std::size_t i = 0; i < still.boxes.size(); i += 3) still.boxes[i] = {Vec3(-9e5), Vec3(-9e5)};
    Body body{.position = c.point()};
    Vec3 wish = c.velocity();
    bool was_crushed = move_body(world, body, {}, c.settings).crushed;
    for (int tick = 0; tick < 200; ++tick) {
      if (c.rng.chance(0.1)) wish = c.rng.chance(0.5) ? c.velocity() : Vec3(0.0);
      const Boxes before = c.boxes;
      const Vec3 from = body.position;
      machinery.advance(c, world, tick);
      const MoveResult result = move_body(world, body, c.move(wish), c.settings);
      const Vec3& start = result.path[0];
      const Vec3 raised = from + Vec3(0, result.carried.y, 0);
      const Vec3 shifted = raised + Vec3(result.carried.x, 0, 0);
      const Vec3 carried = result.escaped ? from + result.carried : start;
      RC_ASSERT(way_is_free(still, from, raised) && way_is_free(still, raised, shifted));
      RC_ASSERT(way_is_free(still, shifted, carried) && way_is_free(still, carried, start));
      RC_ASSERT(result.crushed || way_is_free(c, start, start));
      RC_ASSERT(path_is_free(result.crushed ? still : c, result) && !result.trapped);
      // Only a box that overruns a body with its back to another gets past it.
      for (std::size_t i = 0; i < before.size() && !was_crushed && !result.crushed; ++i) {
        for (int axis = 0; axis < 3; ++axis) RC_ASSERT(!has_passed(before[i], from, c.boxes[i], start, axis));
      }
      was_crushed = result.crushed;
      rides += result.carried != Vec3(0.0) ? 1 : 0;
      crushes += result.crushed ? 1 : 0;
    }
  }));
  EXPECT_GT(rides, 100);
  EXPECT_GT(crushes, 100);
}

}  // namespace
}  // namespace wallslide::test
