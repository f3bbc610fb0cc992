#pragma once

#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <numbers>
#include <vector>

#include "support/modules.hpp"
#include "wallslide/collision.hpp"

namespace wallslide::test {

using Boxes = std::vector<Aabb>;
using Path = std::vector<Vec3>;

inline const Aabb kFloor{{-500, -1, -500}, {500, 0, 500}};

inline Aabb wall(double x0, double z0, double x1, double z1, double top = 3) { return {{x0, 0, z0}, {x1, top, z1}}; }

/// 2 m boxes that fill z from 0 to 2, on a floor.
inline Boxes row(int count = 40) {
  Boxes boxes{kFloor};
  for (int i = 0; i < count; ++i) boxes.push_back(wall(2 * i, 0, 2 * i + 2, 2));
  return boxes;
}

/// A row, and a wall that fills x from 0 to 2.
inline Boxes corner() {
  Boxes boxes = row();
  boxes.push_back(wall(0, 2, 2, 80));
  return boxes;
}

/// Along +X, leaning toward -Z, where a row is.
inline Vec3 leaning(double degrees, double speed = 4) {
  const double angle = degrees * std::numbers::pi / 180;
  return speed * Vec3(std::cos(angle), 0, -std::sin(angle));
}

/// The conditions that every scenario is tried under.
struct Trial {
  int quarter_turns = 0;
  double factor = 0.1;
  int rate = 120;

  [[nodiscard]] Vec3 to_world(Vec3 v) const {
    for (int i = 0; i < quarter_turns; ++i) v = {-v.z, v.y, v.x};
    return v;
  }
  [[nodiscard]] Vec3 from_world(const Vec3& v) const { return Trial{(4 - quarter_turns) % 4}.to_world(v); }
  [[nodiscard]] Aabb to_world(const Aabb& box) const {
    return merged({to_world(box.min), to_world(box.min)}, {to_world(box.max), to_world(box.max)});
  }
  [[nodiscard]] BoxWorld world(Boxes boxes) const {
    for (Aabb& box : boxes) box = to_world(box);
    return BoxWorld(boxes);
  }
};

/// Stops at the first trial that fails.
inline void in_every_trial(const std::function<void(const Trial&)>& check,
                           const std::vector<double>& factors = {0, 0.1, 1}) {
  for (const double factor : factors) {
    for (const int rate : {30, 120, 1000}) {
      for (int turns = 0; turns < 4 && !testing::Test::HasFailure(); ++turns) {
        SCOPED_TRACE(testing::Message() << "factor " << factor << ", " << rate << " Hz, " << turns << " turns");
        check({turns, factor, rate});
      }
    }
  }
}

/// A body in a turned world, driven and watched in the scenario's own coordinates.
struct Walker {
  Walker(const Trial& conditions, const Boxes& boxes, const Vec3& start)
      : trial(conditions),
        world(trial.world(boxes)),
        body{.position = trial.to_world(start)},
        settings{.push_factor = trial.factor} {}

  Trial trial;
  BoxWorld world;
  Body body;
  MoverSettings settings;
  int recoveries = 0;

  [[nodiscard]] Vec3 at() const { return trial.from_world(body.position); }

  MoveResult tick(const Vec3& velocity, double jump_speed = 0) {
    MoveResult result = move_body(world, body, {trial.to_world(velocity), 1.0 / trial.rate, jump_speed}, settings);
    recoveries += result.recovered ? 1 : 0;
    return result;
  }

  /// The position before the first tick, and after each.
  Path walk(const Vec3& velocity, double seconds) {
    Path path{at()};
    for (long i = 0; i < std::lround(seconds * trial.rate); ++i) {
      tick(velocity);
      path.push_back(at());
    }
    return path;
  }

  /// The least and the greatest speed of any tick, on each axis.
  [[nodiscard]] Aabb speeds(const Path& path) const {
    Aabb range{Vec3(1e99), Vec3(-1e99)};
    for (std::size_t i = 1; i < path.size(); ++i) {
      const Vec3 speed = (path[i] - path[i - 1]) * static_cast<double>(trial.rate);
      range = merged(range, {speed, speed});
    }
    return range;
  }
};

inline Aabb extent(const Path& path) {
  Aabb range{path.front(), path.front()};
  for (const Vec3& point : path) range = merged(range, {point, point});
  return range;
}

/// Peak to peak, on each axis.
inline Vec3 shake(const Path& path) { return extent(path).max - extent(path).min; }

}  // namespace wallslide::test
