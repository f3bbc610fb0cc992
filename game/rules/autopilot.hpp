#pragma once

#include "nav/quest.hpp"
#include "rules/input.hpp"
#include "rules/state.hpp"
#include "rules/world.hpp"

namespace wallslide::rules {

/// Walks the player to the exit through ordinary commands. It fetches the keys that it needs and waits for doors. It
/// never jumps or fires.
class Autopilot {
 public:
  Autopilot(const World& world, const SimSettings& settings);

  /// The input for the next tick. Nothing once there is no way on from where the player is.
  std::optional<Input> next(const State& state, const SimSettings& settings);

 private:
  bool plan(const Player& player);
  [[nodiscard]] bool is_on_course(const nav::Vec2& at) const;
  [[nodiscard]] double room_before_doors(const State& state, double lookahead) const;

  nav::NavMesh map_;
  BoxWorld doorways_;
  std::vector<nav::FlagPlace> keys_;
  std::optional<nav::Place> exit_;
  KeyRing held_ = 0;                               // When the route was planned.
  nav::FlowField to_goal_{nav::kCornerClearance};  // The next key, or the exit.
  nav::Route route_;
  std::size_t next_ = 0;   // The point of the route that it is walking to.
  int plans_left_ = 1000;  // So that a response which keeps throwing it off course ends the run.
};

}  // namespace wallslide::rules
