// A quest is a walk to a goal, by way of places that grant flags. A drop cannot be undone, so the order of those places
// can matter. The search is breadth-first over pairs of a region and the flags held, which finds the quest with the
// fewest stops. If there are too many pairs, a greedy search takes every grant from which there is a way back, which
// can do no harm, and branches only on the others.
#pragma once

#include <map>

#include "nav/flow_field.hpp"

namespace wallslide::nav {

struct Grant {
  Place place;
  Flags gives = 0;
};

/// A walk to a grant, or to the goal.
struct QuestLeg {
  Place to;
  Flags flags = 0;  // Held on the way.
};

enum class Coverage {
  every_order,  // Of taking the grants.
  every_place,  // That can be reached, though not with every set of flags.
  part,         // The search was given up, so what it did not reach may still be within reach.
};

struct Quest {
  std::vector<QuestLeg> legs;                  // Empty if no way was found.
  std::map<Flags, std::vector<bool>> regions;  // Those that are reached with each set of flags,
  std::vector<bool> reached;                   // and with any.
  Flags found = 0;                             // All that can be had.
  Coverage coverage = Coverage::every_order;

  [[nodiscard]] bool reaches(const NavMesh& mesh, PolyId poly) const {
    return !reached.empty() && reached[mesh.regions[poly]];
  }
};

[[nodiscard]] Quest plan_quest(const NavMesh& mesh, const Place& from, Flags held, std::span<const Grant> grants,
                               const std::optional<Place>& goal);

/// The legs, end to end. With no `clearance` the path is taut.
[[nodiscard]] Path quest_path(const NavMesh& mesh, const Place& from, const Quest& quest, double clearance);

/// Portals that the quest can come to, and after which `goal` is lost: one for each place that they lead into. The
/// quest must cover every order.
[[nodiscard]] std::vector<Portal> find_traps(const NavMesh& mesh, const Quest& quest, std::span<const Grant> grants,
                                             const Place& goal);

}  // namespace wallslide::nav
