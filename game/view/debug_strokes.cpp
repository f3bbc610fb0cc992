#include "view/debug_strokes.hpp"

#include <glm/geometric.hpp>

#include "view/palette.hpp"

namespace wallslide {
namespace {

constexpr double kBoxRange = 16;      // Metres from the player.
constexpr double kMonsterRange = 40;  // Likewise.
constexpr std::size_t kMostRoutes = 40;
constexpr double kNormalLength = 0.5;  // Metres.
constexpr double kLift = 0.03;         // Metres above the floor at which paths are drawn.

void add_box(std::vector<Stroke>& strokes, const Aabb& box, Ink ink) {
  for (int axis = 0; axis < 3; ++axis) {
    for (int corner = 0; corner < 4; ++corner) {
      Vec3 from = box.min;
      for (const int bit : {0, 1}) {
        const int other = (axis + 1 + bit) % 3;
        if ((corner >> bit & 1) != 0) from[other] = box.max[other];
      }
      Vec3 to = from;
      to[axis] = box.max[axis];
      strokes.push_back({from, to, colour_of(ink), kOutlineWidth});
    }
  }
}

void add_arrow(std::vector<Stroke>& strokes, const Vec3& from, const Vec3& way, Ink ink, float width) {
  const Vec3 tip = from + way;
  const Vec3 back = glm::normalize(way) * std::min(0.08, glm::length(way) / 2);
  const Vec3 aside = Vec3(-back.z, 0, back.x) * 0.6;
  for (const Vec3& end : {from, tip - back + aside, tip - back - aside})
    strokes.push_back({end, tip, colour_of(ink), width});
}

/// Where it hunts, or else its errand.
Route route_of(const Monster& monster, const World& world) {
  const Pursuit& pursuit = world.hunt.pursuit;
  if (monster.mood != Mood::hunting) {
    Route route = monster.errand;
    route.push_back(monster.body.position);
    return route;
  }
  const FlowField& field = pursuit.near.is_current(monster.patch) ? pursuit.near : pursuit.far;
  if (!field.is_current(monster.patch)) return {};
  return walking_route(world.monster_map, field, {monster.patch, monster.body.position}, kCornerClearance);
}

void add_monster_ways(std::vector<Stroke>& strokes, const Run& run) {
  std::size_t count = 0;
  for (const Monster& monster : run.state.monsters) {
    if (!monster.alive() || glm::distance(monster.body.position, run.state.player.body.position) > kMonsterRange)
      continue;
    add_box(strokes, box_of(monster.body), ink::kRoute);
    if (++count <= kMostRoutes) add_path(strokes, route_of(monster, run.world), ink::kRoute);
  }
}

}  // namespace

void add_path(std::vector<Stroke>& strokes, std::span<const Vec3> feet, Ink ink) {
  const Vec3 lift{0, kLift, 0};
  for (std::size_t index = 1; index < feet.size(); ++index)
    strokes.push_back({feet[index - 1] + lift, feet[index] + lift, colour_of(ink), 5, true});
}

std::vector<Stroke> debug_strokes(const Run& run, const DebugLog& log, std::span<const Problem> problems) {
  std::vector<Stroke> strokes;
  const Aabb near = grown(box_of(run.state.player.body), Vec3(kBoxRange));
  run.world.boxes.for_each_near(near, [&](BoxId, const Aabb& box) { add_box(strokes, box, faded(ink::kBox, 0.8)); });
  add_monster_ways(strokes, run);
  add_path(strokes, std::vector(log.trail.begin(), log.trail.end()), ink::kTrail);
  for (const WallMark& mark : log.marks) {
    const double freshness = 1 - (run.state.seconds - mark.seconds) / kMarkSeconds;
    const Vec3 at = mark.at + Vec3(0, run.state.player.body.height / 2, 0);
    add_arrow(strokes, at, mark.normal * kNormalLength, faded(ink::kNormal, freshness), 5);
    if (mark.pushed > 1e-4) add_arrow(strokes, at, mark.normal * mark.pushed, faded(ink::kPush, freshness), 10);
  }
  for (const Problem& problem : problems) {
    if (!problem.position) continue;
    const Vec3 top = *problem.position + Vec3(0, 2.5, 0);
    const glm::vec4 colour = colour_of(problem.severity == Severity::error ? ink::kDanger : ink::kAccent);
    strokes.push_back({*problem.position, top, colour, 12, true});
    for (const Vec3& arm : {Vec3(0.3, 0, 0.3), Vec3(0.3, 0, -0.3)})
      strokes.push_back({*problem.position - arm, *problem.position + arm, colour, 12, true});
  }
  return strokes;
}

}  // namespace wallslide
