#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "nav/route.hpp"

// Ways that go key by key. A drop cannot be undone, so the order of the keys can matter, and every order is tried.
namespace wallslide::nav {

struct FlagPlace {
  Place place;
  Flags key = 0;
};

/// A walk to a key, or to the goal.
struct QuestLeg {
  Place to;
  Flags keys = 0;  // Held on the way.
};

/// For each set of keys, by its bits: a flag for each patch, or no flags at all if none is set.
using PatchesByKeys = std::map<Flags, std::vector<bool>>;

struct Quest {
  std::vector<QuestLeg> legs;  // To the goal, by as few keys as can be. Empty if there is no way.
  PatchesByKeys reached;
  Flags found = 0;  // The keys that can be had.

  [[nodiscard]] bool reaches(PolyId patch) const;
};

[[nodiscard]] Quest plan_quest(const NavMesh& map, const Place& from, Flags held, std::span<const FlagPlace> keys,
                               const std::optional<Place>& goal);

/// The legs, end to end. See walking_route() for `clearance`; with 0, it is taut.
[[nodiscard]] Route quest_route(const NavMesh& map, const Place& from, const Quest& quest, double clearance);

/// Links that the quest can come to, and after which `goal` is lost. It gives one for each place that they lead into.
[[nodiscard]] std::vector<Portal> find_traps(const NavMesh& map, const Quest& quest, std::span<const FlagPlace> keys,
                                             const Place& goal);

}  // namespace wallslide::nav
