#pragma once

#include "nav/route.hpp"
#include "sim/command.hpp"
#include "sim/state.hpp"
#include "sim/world.hpp"

namespace wallslide {

/// Walks the player to the exit through ordinary commands. It never jumps.
class Autopilot {
 public:
  Autopilot(const World& world, const SimSettings& settings);

  /// The command for the next tick. Nothing once there is no way on from where the player is.
  std::optional<Command> next(const Player& player, const SimSettings& settings);

 private:
  bool plan(const Vec3& feet);
  [[nodiscard]] bool is_on_course(const Vec2& at) const;

  WalkMap map_;
  FlowField to_exit_{kCornerClearance};
  Route route_;
  std::size_t next_ = 0;   // The point of the route that it is walking to.
  int plans_left_ = 1000;  // So that a response which keeps throwing it off course ends the run.
};

}  // namespace wallslide
