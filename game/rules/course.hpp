// The player's way through a level, as `check` and the autopilot both see it. Since they share it, they agree.
#pragma once

#include "rules/world.hpp"

namespace wallslide::rules {

/// One body's try at a level.
struct Course {
  Navigation navigation;
  std::optional<nav::Place> start = {};
  std::optional<nav::Place> exit = {};
  std::vector<nav::Grant> grants = {};  // The keys and the switches.
  nav::Flags habits = 0;                // kWades, if there is no other way.
  nav::Quest quest = {};

  [[nodiscard]] const nav::NavMesh& mesh() const { return navigation.mesh; }
  [[nodiscard]] bool solves() const { return !quest.legs.empty(); }
};

/// The player crouching, and jumping onto ledges.
[[nodiscard]] nav::BodyShape agile_shape(const SimSettings& settings);

[[nodiscard]] Course plan_course(const World& world, const SimSettings& settings, const nav::BodyShape& shape,
                                 nav::Flags habits);

/// A plain walk if one leads to the exit. Failing that it crouches and jumps, and failing that it crosses what hurts.
[[nodiscard]] Course easiest_course(const World& world, const SimSettings& settings);

/// Where a thing is taken from: the place at it, and one in each other region from which it is at hand.
[[nodiscard]] std::vector<nav::Place> places_for(const World& world, const SimSettings& settings,
                                                 const nav::NavMesh& mesh, const Vec3& thing);

/// Where the player stands, or else crouches, to be at a point. `shape` may be smaller than the player.
[[nodiscard]] std::optional<Vec3> player_place(const World& world, const SimSettings& settings,
                                               const nav::BodyShape& shape, const Vec3& point);

}  // namespace wallslide::rules
