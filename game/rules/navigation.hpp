// What the level's things mean for a navmesh. A door that needs a key or a switch is a gate, and so is a floor that
// hurts. A lift's shaft and a teleporter's pad are gates that no flag opens, so no path strays into them. They are used
// on purpose instead, by off-mesh links, and so are ladders.
#pragma once

#include <array>

#include "collision/mover.hpp"
#include "nav/quest.hpp"

namespace wallslide::rules {

struct State;
struct World;

// The flags below these are the keys, and those above them the switches' targets.
inline constexpr nav::Flags kWades = nav::Flags{1} << 8;  // It will cross a floor that hurts.
inline constexpr nav::Flags kOffLimits = nav::Flags{1} << 9;

/// What an off-mesh link stands for.
struct Passage {
  enum class Kind { board, ride, alight, teleport, climb };

  Kind kind = Kind::board;
  std::size_t thing = 0;  // The index of the lift, the teleporter or the ladder.
  int end = 0;            // Of the lift's travel, at which the link begins.
};

struct Navigation {
  nav::NavMesh mesh;
  std::vector<Passage> passages = {};                 // One for each of the mesh's links.
  std::vector<std::array<nav::Place, 2>> stops = {};  // The middle of each lift's top, at each end of its travel.
};

/// Where a body can go in a level, from any of its marks.
[[nodiscard]] Navigation make_navigation(const World& world, const nav::BodyShape& shape);

/// The polygon that a body is on or above. One that rides a lift is at the stop that the lift is bound for.
[[nodiscard]] nav::PolyId locate(const Navigation& navigation, const World& world, const State& state, const Body& body,
                                 nav::PolyId hint);

/// The place of a body that is put at a point as the level begins.
[[nodiscard]] std::optional<nav::Place> spawn_place(const Navigation& navigation, const World& world,
                                                    const Vec3& point);

/// Where a body that is taking a link should now walk. It waits for a lift by staying where it is.
[[nodiscard]] nav::Vec2 passage_goal(const Navigation& navigation, const World& world, const State& state,
                                     std::uint32_t link);

}  // namespace wallslide::rules
