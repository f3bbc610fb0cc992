#include "nav/quest.hpp"

#include <algorithm>
#include <tuple>

namespace wallslide::nav {
namespace {

/// Marks and returns, nearest first, the unmarked patches that can be reached from `from`.
std::vector<PolyId> flood(const NavMesh& map, PolyId from, Flags keys, std::vector<bool>& marked) {
  marked.resize(map.polys.size());
  if (marked[from]) return {};
  marked[from] = true;
  std::vector<PolyId> found{from};
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const Portal& link : map.links_from(found[i])) {
      if (marked[link.to] || !link.opens_to(keys)) continue;
      marked[link.to] = true;
      found.push_back(link.to);
    }
  }
  return found;
}

/// For each patch, whether one of `goals` can be reached from it.
std::vector<bool> flood_back(const NavMesh& map, std::vector<PolyId> goals, Flags keys) {
  std::vector<bool> marked(map.polys.size());
  for (const PolyId goal : goals) marked[goal] = true;
  while (!goals.empty()) {
    const PolyId patch = goals.back();
    goals.pop_back();
    for (const std::uint32_t index : map.arrivals_at(patch)) {
      const Portal& link = map.links[index];
      if (marked[link.from] || !link.opens_to(keys)) continue;
      marked[link.from] = true;
      goals.push_back(link.from);
    }
  }
  return marked;
}

/// Standing at the start, or at a key that has just been taken.
struct Stop {
  Place place;
  Flags keys;
  std::size_t before = 0;  // The index of the stop before it.
};

std::vector<QuestLeg> legs_through(const std::vector<Stop>& stops, std::size_t last, const Place& goal) {
  std::vector<QuestLeg> legs{{goal, stops[last].keys}};
  for (std::size_t i = last; i != 0; i = stops[i].before) legs.push_back({stops[i].place, stops[stops[i].before].keys});
  std::ranges::reverse(legs);
  return legs;
}

}  // namespace

bool Quest::reaches(PolyId patch) const {
  return std::ranges::any_of(reached, [&](const auto& entry) { return entry.second[patch]; });
}

Quest plan_quest(const NavMesh& map, const Place& from, Flags held, std::span<const FlagPlace> keys,
                 const std::optional<Place>& goal) {
  const auto patch_of = [](const FlagPlace& key) { return key.place.poly; };
  std::vector<FlagPlace> by_patch(keys.begin(), keys.end());
  std::ranges::sort(by_patch, {}, [](const FlagPlace& key) {
    return std::tuple(key.place.poly, key.key, key.place.feet.x, key.place.feet.z);
  });
  Quest quest{.found = held};
  std::vector<Stop> stops{{from, held}};
  for (std::size_t i = 0; i < stops.size(); ++i) {
    const Flags ring = stops[i].keys;
    for (const PolyId patch : flood(map, stops[i].place.poly, ring, quest.reached[ring])) {
      if (goal && patch == goal->poly && quest.legs.empty()) quest.legs = legs_through(stops, i, *goal);
      for (auto key = std::ranges::lower_bound(by_patch, patch, {}, patch_of);
           key != by_patch.end() && key->place.poly == patch; ++key) {
        quest.found |= key->key;
        if ((ring & key->key) == 0) stops.push_back({key->place, ring | key->key, i});
      }
    }
  }
  return quest;
}

Route quest_route(const NavMesh& map, const Place& from, const Quest& quest, double clearance) {
  Route route{from.feet};
  FlowField field;
  Place at = from;
  for (const QuestLeg& leg : quest.legs) {
    field.begin(map, leg.to, leg.keys);
    field.spread(map);
    const Route part = walking_route(map, field, at, clearance);
    route.insert(route.end(), part.begin() + 1, part.end());
    at = leg.to;
  }
  return route;
}

std::vector<Portal> find_traps(const NavMesh& map, const Quest& quest, std::span<const FlagPlace> keys,
                               const Place& goal) {
  std::vector<Portal> traps;
  PatchesByKeys hopeful;
  std::vector<bool> told(map.polys.size());
  // More keys come first, since fewer lead to them.
  for (auto entry = quest.reached.rbegin(); entry != quest.reached.rend(); ++entry) {
    const auto& [ring, reached] = *entry;
    std::vector<PolyId> goals{goal.poly};
    for (const FlagPlace& key : keys) {
      const std::vector<bool>& then = hopeful[ring | key.key];
      if (!then.empty() && then[key.place.poly]) goals.push_back(key.place.poly);
    }
    hopeful[ring] = flood_back(map, std::move(goals), ring);
    for (const Portal& link : map.links) {
      if (!reached[link.from] || !link.opens_to(ring) || told[link.to]) continue;
      if (!hopeful[ring][link.from] || hopeful[ring][link.to]) continue;
      flood(map, link.to, ring, told);
      traps.push_back(link);
    }
  }
  return traps;
}

}  // namespace wallslide::nav
