#pragma once

#include "nav/quest.hpp"
#include "sim/command.hpp"
#include "sim/state.hpp"
#include "sim/world.hpp"

namespace wallslide {

/// Walks the player to the exit through ordinary commands. It fetches the keys that it needs and waits for doors. It
/// never jumps or fires.
class Autopilot {
 public:
  Autopilot(const World& world, const SimSettings& settings);

  /// The command for the next tick. Nothing once there is no way on from where the player is.
  std::optional<Command> next(const State& state, const SimSettings& settings);

 private:
  bool plan(const Player& player);
  [[nodiscard]] bool is_on_course(const Vec2& at) const;
  [[nodiscard]] double room_before_doors(const State& state, double lookahead) const;

  WalkMap map_;
  BoxWorld doorways_;
  std::vector<KeyPlace> keys_;
  std::optional<Place> exit_;
  KeyRing held_;                         // When the route was planned.
  FlowField to_goal_{kCornerClearance};  // The next key, or the exit.
  Route route_;
  std::size_t next_ = 0;   // The point of the route that it is walking to.
  int plans_left_ = 1000;  // So that a response which keeps throwing it off course ends the run.
};

}  // namespace wallslide
