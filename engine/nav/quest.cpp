#include "nav/quest.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <tuple>

namespace wallslide::nav {
namespace {

constexpr std::size_t kMostWork = 1'000'000;  // Steps of a search, beyond those that a few floods of the level take.
constexpr std::size_t kFewFloods = 64;

/// A way from one region into another.
struct Edge {
  std::uint32_t from;
  std::uint32_t to;
  Flags needs;
  PortalId portal;
};

/// Ordered by `from`, and with no two alike.
std::vector<Edge> edges_between_regions(const NavMesh& mesh) {
  std::vector<Edge> edges;
  for (PortalId id = 0; id < mesh.portals.size(); ++id) {
    const std::uint32_t from = mesh.regions[mesh.portals[id].from];
    const std::uint32_t to = mesh.regions[mesh.portals[id].to];
    if (from != to) edges.push_back({from, to, mesh.needs(mesh.portal(id)), id});
  }
  const auto kind = [](const Edge& edge) { return std::tuple(edge.from, edge.to, edge.needs); };
  std::ranges::stable_sort(edges, {}, kind);
  edges.erase(std::ranges::unique(edges, {}, kind).begin(), edges.end());
  return edges;
}

std::vector<Edge> reversed(std::vector<Edge> edges) {
  for (Edge& edge : edges) std::swap(edge.from, edge.to);
  std::ranges::stable_sort(edges, {}, &Edge::from);
  return edges;
}

/// Marks and returns the unmarked regions that can be reached from those in `found`. Adds its steps to `work`.
std::vector<std::uint32_t> flood(std::span<const Edge> edges, std::vector<std::uint32_t> found, Flags flags,
                                 std::vector<bool>& marked, std::size_t& work) {
  std::erase_if(found, [&](std::uint32_t region) -> bool { return marked[region]; });
  for (const std::uint32_t region : found) marked[region] = true;
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const Edge& edge : std::ranges::equal_range(edges, found[i], {}, &Edge::from)) {
      ++work;
      if (marked[edge.to] || !allows(flags, edge.needs)) continue;
      marked[edge.to] = true;
      found.push_back(edge.to);
    }
  }
  return found;
}

/// Standing at the start, or at a grant that has just been taken.
struct Stop {
  Place place;
  Flags flags = 0;
  std::size_t before = 0;  // The index of the stop before it.
};

struct Planner {
  const NavMesh& mesh;
  std::optional<Place> goal;
  std::vector<Grant> grants;  // Ordered by region.
  std::vector<Edge> edges = edges_between_regions(mesh);
  std::vector<Edge> back_edges = reversed(edges);
  std::size_t work = 0;

  [[nodiscard]] std::uint32_t region_of(const Place& place) const { return mesh.regions[place.poly]; }
  std::vector<bool> no_regions() {
    work += mesh.region_count / 64;
    return std::vector<bool>(mesh.region_count);
  }
};

std::vector<QuestLeg> legs_through(const std::vector<Stop>& stops, std::size_t last, const Place& goal) {
  std::vector<QuestLeg> legs{{goal, stops[last].flags}};
  for (std::size_t i = last; i != 0; i = stops[i].before)
    legs.push_back({stops[i].place, stops[stops[i].before].flags});
  std::ranges::reverse(legs);
  return legs;
}

/// The grants in some regions that would add to a stop's flags, nearest first.
std::vector<Grant> grants_in(Planner& planner, std::span<const std::uint32_t> regions, const Stop& stop) {
  std::vector<Grant> found;
  const auto region_of = [&](const Grant& grant) { return planner.region_of(grant.place); };
  for (const std::uint32_t region : regions) {
    for (const Grant& grant : std::ranges::equal_range(planner.grants, region, {}, region_of)) {
      ++planner.work;
      if (!allows(stop.flags, grant.gives)) found.push_back(grant);
    }
  }
  std::ranges::stable_sort(found, {}, [&](const Grant& g) { return glm::distance(g.place.feet, stop.place.feet); });
  return found;
}

/// Leaves only the first grant from which there is a way back to the stop, if there is one.
void keep_a_harmless_grant(Planner& planner, const Stop& stop, std::vector<Grant>& grants) {
  std::vector<bool> leads_back = planner.no_regions();
  flood(planner.back_edges, {planner.region_of(stop.place)}, stop.flags, leads_back, planner.work);
  const auto harmless = std::ranges::find_if(
      grants, [&](const Grant& grant) -> bool { return leads_back[planner.region_of(grant.place)]; });
  if (harmless != grants.end()) grants = {Grant(*harmless)};
}

Quest search_stops(Planner& planner, const Stop& first, Coverage wanted) {
  const std::size_t most_work = planner.work + kMostWork + kFewFloods * (planner.edges.size() + planner.grants.size());
  Quest quest{.reached = planner.no_regions(), .found = first.flags, .coverage = wanted};
  std::vector<Stop> stops{first};
  for (std::size_t i = 0; i < stops.size() && quest.coverage == wanted; ++i) {
    const Stop stop = stops[i];
    std::vector<bool>& marked = quest.regions[stop.flags];
    if (marked.empty()) marked = planner.no_regions();
    const auto regions = flood(planner.edges, {planner.region_of(stop.place)}, stop.flags, marked, planner.work);
    for (const std::uint32_t region : regions) quest.reached[region] = true;
    if (planner.goal && quest.legs.empty() && marked[planner.region_of(*planner.goal)])
      quest.legs = legs_through(stops, i, *planner.goal);
    std::vector<Grant> next = grants_in(planner, regions, stop);
    if (wanted == Coverage::every_place && next.size() > 1) keep_a_harmless_grant(planner, stop, next);
    for (const auto& [place, gives] : next) {
      quest.found |= gives;
      stops.push_back({place, stop.flags | gives, i});
    }
    if (planner.work > most_work) quest.coverage = Coverage::part;
  }
  return quest;
}

}  // namespace

Quest plan_quest(const NavMesh& mesh, const Place& from, Flags held, std::span<const Grant> grants,
                 const std::optional<Place>& goal) {
  Planner planner{mesh, goal, {grants.begin(), grants.end()}};
  std::ranges::stable_sort(planner.grants, {}, [&](const Grant& grant) { return planner.region_of(grant.place); });
  Quest shortest = search_stops(planner, {from, held}, Coverage::every_order);
  if (shortest.coverage != Coverage::part) return shortest;
  Quest greedy = search_stops(planner, {from, held}, Coverage::every_place);
  if (!shortest.legs.empty()) greedy.legs = std::move(shortest.legs);
  return greedy;
}

Path quest_path(const NavMesh& mesh, const Place& from, const Quest& quest, double clearance) {
  Path path{{from}};
  FlowField field;
  Place at = from;
  for (const QuestLeg& leg : quest.legs) {
    if (!field.search_until(mesh, {leg.to, leg.flags}, at.poly)) break;
    const Path part = field.path_from(mesh, at, clearance);
    path.insert(path.end(), part.begin() + 1, part.end());
    at = leg.to;
  }
  return path;
}

std::vector<Portal> find_traps(const NavMesh& mesh, const Quest& quest, std::span<const Grant> grants,
                               const Place& goal) {
  Planner planner{mesh, goal, {}};
  std::vector<Portal> traps;
  std::map<Flags, std::vector<bool>> hopeful;  // The regions from which the goal can be reached.
  std::vector<bool> told = planner.no_regions();
  for (auto set = quest.regions.rbegin(); set != quest.regions.rend(); ++set) {  // More flags come before fewer.
    const auto& [flags, reached] = *set;
    std::vector<std::uint32_t> goals{planner.region_of(goal)};
    for (const auto& [place, gives] : grants) {
      const auto then = hopeful.find(flags | gives);
      if (then != hopeful.end() && then->second[planner.region_of(place)]) goals.push_back(planner.region_of(place));
    }
    std::vector<bool>& good = hopeful[flags] = planner.no_regions();
    flood(planner.back_edges, std::move(goals), flags, good, planner.work);
    for (const Edge& edge : planner.edges) {
      if (!reached[edge.from] || !allows(flags, edge.needs) || !good[edge.from] || good[edge.to]) continue;
      if (!flood(planner.edges, {edge.to}, flags, told, planner.work).empty())
        traps.push_back(mesh.portal(edge.portal));
    }
  }
  return traps;
}

}  // namespace wallslide::nav
