#include "view/debug_geometry.hpp"

#include <glm/geometric.hpp>

#include "view/palette.hpp"

namespace wallslide::view {
namespace {

constexpr double kBoxRange = 16;      // Metres from the player.
constexpr double kMonsterRange = 40;  // Likewise.
constexpr std::size_t kMostRoutes = 40;
constexpr double kNormalLength = 0.5;  // Metres.
constexpr double kLift = 0.03;         // Metres above the floor at which paths are drawn.

void add_box(std::vector<render::DebugLine>& lines, const Aabb& box, Colour colour) {
  for (int axis = 0; axis < 3; ++axis) {
    for (int corner = 0; corner < 4; ++corner) {
      Vec3 from = box.min;
      for (const int bit : {0, 1}) {
        const int other = (axis + 1 + bit) % 3;
        if ((corner >> bit & 1) != 0) from[other] = box.max[other];
      }
      Vec3 to = from;
      to[axis] = box.max[axis];
      lines.push_back({from, to, unpack_colour(colour), kOutlineWidth});
    }
  }
}

void add_arrow(std::vector<render::DebugLine>& lines, const Vec3& from, const Vec3& way, Colour colour, float width) {
  const Vec3 tip = from + way;
  const Vec3 back = glm::normalize(way) * std::min(0.08, glm::length(way) / 2);
  const Vec3 aside = Vec3(-back.z, 0, back.x) * 0.6;
  for (const Vec3& end : {from, tip - back + aside, tip - back - aside})
    lines.push_back({end, tip, unpack_colour(colour), width});
}

/// Where it hunts, or else its path.
std::vector<Vec3> route_of(const rules::Monster& monster, const rules::Run& run) {
  const nav::NavMesh& mesh = run.world.monster_navigation.mesh;
  const nav::FlowField* const field = run.caches.pursuit.covering(monster.poly);
  nav::Path path;
  if (monster.ai_state != rules::AiState::hunting) {
    path = monster.path;
    path.push_back({monster.place()});
  } else if (field != nullptr) {
    path = field->path_from(mesh, mesh.place_on(monster.poly, nav::flat(monster.body.position)), nav::kCornerClearance);
  }
  std::vector<Vec3> route;
  for (const nav::Waypoint& waypoint : path) route.push_back(waypoint.place.feet);
  return route;
}

void add_monster_ways(std::vector<render::DebugLine>& lines, const rules::Run& run) {
  std::size_t count = 0;
  for (const rules::Monster& monster : run.state.monsters) {
    if (!monster.alive() || glm::distance(monster.body.position, run.state.player.body.position) > kMonsterRange)
      continue;
    add_box(lines, box_of(monster.body), palette::kRoute);
    if (++count <= kMostRoutes) add_path(lines, route_of(monster, run), palette::kRoute);
  }
}

}  // namespace

void add_path(std::vector<render::DebugLine>& lines, std::span<const Vec3> feet, Colour colour) {
  const Vec3 lift{0, kLift, 0};
  for (std::size_t index = 1; index < feet.size(); ++index)
    lines.push_back({feet[index - 1] + lift, feet[index] + lift, unpack_colour(colour), 5, true});
}

std::vector<render::DebugLine> debug_geometry(const rules::Run& run, const DebugLog& log,
                                              std::span<const level::Problem> problems) {
  std::vector<render::DebugLine> lines;
  const Aabb near = grown(box_of(run.state.player.body), Vec3(kBoxRange));
  run.state.boxes.for_each_near(near, [&](BoxId, const Aabb& box) { add_box(lines, box, faded(palette::kBox, 0.8)); });
  add_monster_ways(lines, run);
  add_path(lines, std::vector(log.trail.begin(), log.trail.end()), palette::kTrail);
  for (const WallMark& mark : log.marks) {
    const double freshness = 1 - (run.state.seconds - mark.seconds) / kMarkSeconds;
    const Vec3 at = mark.at + Vec3(0, run.state.player.body.height / 2, 0);
    add_arrow(lines, at, mark.normal * kNormalLength, faded(palette::kNormal, freshness), 5);
    if (mark.pushed > 1e-4) add_arrow(lines, at, mark.normal * mark.pushed, faded(palette::kPush, freshness), 10);
  }
  for (const level::Problem& problem : problems) {
    if (!problem.position) continue;
    const Vec3 top = *problem.position + Vec3(0, 2.5, 0);
    const glm::vec4 colour =
        unpack_colour(problem.severity == level::Severity::error ? palette::kDanger : palette::kAccent);
    lines.push_back({*problem.position, top, colour, 12, true});
    for (const Vec3& arm : {Vec3(0.3, 0, 0.3), Vec3(0.3, 0, -0.3)})
      lines.push_back({*problem.position - arm, *problem.position + arm, colour, 12, true});
  }
  return lines;
}

}  // namespace wallslide::view
