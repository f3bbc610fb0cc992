#include "rules/navigation.hpp"

#include <glm/geometric.hpp>

#include "nav/places.hpp"
#include "rules/lifts.hpp"
#include "rules/triggers.hpp"

namespace wallslide::rules {
namespace {

constexpr double kBoardingSeconds = 0.25;  // Nobody steps onto a lift that leaves sooner.
constexpr double kWaitingMetres = 6;       // Of walking, which the wait for a lift counts as.
constexpr double kBeside = 1e-5;           // Metres within which a polygon touches a box.

Vec3 top_middle(const Aabb& box) { return nav::at_height(nav::flat(centre(box)), box.max.y); }

/// The places of the feet at which a body touches or overlaps a box, as seen from above.
nav::Rect footprint(const Aabb& box, const nav::BodyShape& shape) {
  return nav::Rect{nav::flat(box.min), nav::flat(box.max)}.grown(shape.width / 2);
}

std::vector<nav::Gate> gates_of(const Things& things, const nav::BodyShape& shape) {
  std::vector<nav::Gate> gates;
  for (const Door& door : things.doors) {
    if (door.flags() != 0) gates.push_back({door.box, door.flags()});
  }
  for (const Hazard& hazard : things.hazards) gates.push_back({harmful_box(hazard), kWades});
  for (const Teleporter& teleporter : things.teleporters) gates.push_back({pad_box(teleporter), kOffLimits});
  for (const Lift& lift : things.lifts) {
    Aabb shaft = shaft_of(lift);
    shaft.max.y += shape.step_height + kBeside;  // So that it covers the floors that are level with the top.
    gates.push_back({shaft, kOffLimits});
  }
  return gates;
}

/// The height of the highest place to which a body may come without climbing.
double highest_mark(const World& world, const nav::BodyShape& shape) {
  if (!world.level.start) return nav::kInfinity;
  double highest = -nav::kInfinity;
  const auto add = [&](const Vec3& mark) {
    highest = std::max(highest, nav::standing_place(world.terrain, shape, mark).value_or(mark).y);
  };
  add(*world.level.start);
  add(world.level.exit.value_or(*world.level.start));
  for (const MonsterSpawn& monster : world.things.monsters) add(monster.position);
  for (const Pickup& pickup : world.things.pickups) add(pickup.position);
  for (const Switch& lever : world.things.switches) add(lever.position);
  for (const Teleporter& teleporter : world.things.teleporters) add(teleporter.to);
  for (const Lift& lift : world.things.lifts) highest = std::max(highest, shaft_of(lift).max.y);
  for (const Aabb& ladder : world.things.ladders) highest = std::max(highest, ladder.max.y);
  return highest;
}

struct Linker {
  const World& world;
  Navigation& navigation;
  std::vector<nav::OffMeshLink> links = {};

  /// Adds the link if the body can go straight from each corner of its way to the next. The doors that it meets add to
  /// what it needs.
  void add(const Passage& passage, nav::OffMeshLink link, std::initializer_list<Vec3> way) {
    const nav::BodyShape& shape = navigation.mesh.shape;
    for (std::size_t i = 1; i < way.size(); ++i) {
      const Aabb from = shape.box(std::data(way)[i - 1]);
      if (sweep(world.terrain, from, std::data(way)[i] - std::data(way)[i - 1])) return;
      const Aabb passed = merged(from, shape.box(std::data(way)[i]));
      world.doorways.for_each_near(passed, [&](BoxId door, const Aabb& box) {
        if (overlaps(passed, box)) link.needs |= world.things.doors[door].flags();
      });
    }
    if (passage.kind != Passage::Kind::teleport) link.needs |= navigation.mesh.gates_of(link.to.poly) & ~kOffLimits;
    links.push_back(link);
    navigation.passages.push_back(passage);
  }

  /// The place nearest to a box in each polygon that touches it, at a height from `low` to `high`.
  [[nodiscard]] std::vector<nav::Place> landings(const Aabb& box, double low, double high) const {
    const nav::NavMesh& mesh = navigation.mesh;
    std::vector<nav::Place> places;
    mesh.for_each_poly(footprint(box, mesh.shape).grown(kBeside), low, high, [&](nav::PolyId poly) {
      if ((mesh.gates_of(poly) & kOffLimits) == 0) places.push_back(mesh.place_on(poly, nav::flat(centre(box))));
    });
    return places;
  }
};

/// The points `beyond` metres out from where a body touches the middle of each side of a box.
std::array<nav::Vec2, 4> side_middles(const Aabb& box, const nav::BodyShape& shape, double beyond) {
  const nav::Rect rect = footprint(box, shape).grown(beyond);
  const nav::Vec2 middle = rect.middle();
  return {{{rect.min.x, middle.y}, {rect.max.x, middle.y}, {middle.x, rect.min.y}, {middle.x, rect.max.y}}};
}

void link_lift_stop(Linker& linker, std::size_t index, int end) {
  using Kind = Passage::Kind;
  const nav::NavMesh& mesh = linker.navigation.mesh;
  const Lift& lift = linker.world.things.lifts[index];
  const Aabb box = lift_box(lift, end);
  const nav::Place stop = linker.navigation.stops[index][end];
  const nav::Place other = linker.navigation.stops[index][1 - end];
  const double step = mesh.shape.step_height + kTouch / 2;
  linker.add({Kind::ride, index, end}, {stop, other, lift.awaits, glm::length(lift.travel)}, {stop.feet, other.feet});
  for (const nav::Place& landing : linker.landings(box, box.max.y - step, box.max.y + step)) {
    const double height = std::max(landing.feet.y, stop.feet.y);
    const Vec3 outside = nav::at_height(nav::flat(landing.feet), height);
    const Vec3 inside = nav::at_height(nav::flat(stop.feet), height);
    const double metres = glm::distance(outside, inside);
    linker.add({Kind::board, index, end}, {landing, stop, end == 0 ? 0 : lift.awaits, metres + kWaitingMetres},
               {landing.feet, outside, inside});
    linker.add({Kind::alight, index, end}, {stop, landing, 0, metres}, {inside, outside, landing.feet});
  }
  for (const nav::Vec2& point : side_middles(box, mesh.shape, nav::kPastEdge)) {  // Or a drop from its edge.
    const Vec3 edge = nav::at_height(point, box.max.y);
    const nav::PolyId below = nav::poly_under(mesh, edge);
    if (below == nav::kNone || mesh.polys[below].height >= edge.y - step || (mesh.gates_of(below) & kOffLimits) != 0)
      continue;
    const nav::Place floor = mesh.place_on(below, point);
    linker.add({Kind::alight, index, end}, {stop, floor, 0, glm::distance(stop.feet, edge)},
               {stop.feet, edge, floor.feet});
  }
}

void link_teleporter(Linker& linker, std::size_t index) {
  const nav::BodyShape& shape = linker.navigation.mesh.shape;
  const Teleporter& teleporter = linker.world.things.teleporters[index];
  const std::optional<Vec3> feet = arrival_of(linker.world, teleporter, shape);
  const std::optional<nav::Place> to = feet ? nav::place_near(linker.navigation.mesh, *feet, 0.01) : std::nullopt;
  if (!to) return;
  const Aabb pad = pad_box(teleporter);
  const nav::Flags needs = linker.navigation.mesh.gates_of(to->poly) & ~kOffLimits;
  for (const nav::Place& landing : linker.landings(pad, pad.min.y - shape.height + 0.01, pad.max.y - 0.01)) {
    const Vec3 way = nav::at_height(nav::flat(centre(pad) - landing.feet), 0);
    const Vec3 raised = landing.feet + Vec3(0, std::clamp(pad.min.y - landing.feet.y, 0.0, shape.step_height), 0);
    linker.add({Passage::Kind::teleport, index}, {landing, *to, needs, 1}, {landing.feet, raised, raised + way * 0.05});
  }
}

void link_ladder(Linker& linker, std::size_t index) {
  const nav::NavMesh& mesh = linker.navigation.mesh;
  const Aabb& ladder = linker.world.things.ladders[index];
  for (const nav::Vec2& foot : side_middles(ladder, mesh.shape, 0)) {
    const Vec3 top = nav::at_height(foot, ladder.max.y);
    const Vec3 over = top + glm::normalize(top_middle(ladder) - top) * 0.05;
    const nav::PolyId above = nav::poly_under(mesh, over);
    if (above == nav::kNone || std::abs(mesh.polys[above].height - top.y) > kTouch) continue;
    const double lowest = ladder.min.y - mesh.shape.height + 0.01;
    mesh.for_each_poly(
        nav::Rect{foot, foot}.grown(kTouch), lowest, top.y - mesh.shape.step_height, [&](nav::PolyId poly) {
          const nav::Place from = mesh.place_on(poly, foot);
          linker.add({Passage::Kind::climb, index},
                     {from, mesh.place_on(above, nav::flat(over)), 0, top.y - from.feet.y}, {from.feet, top, over});
        });
  }
}

}  // namespace

Navigation make_navigation(const World& world, const nav::BodyShape& shape) {
  const Things& things = world.things;
  Navigation navigation{nav::build_navmesh(world.terrain, shape, highest_mark(world, shape), gates_of(things, shape))};
  Linker linker{world, navigation};
  for (std::size_t i = 0; i < things.teleporters.size(); ++i) link_teleporter(linker, i);
  for (std::size_t i = 0; i < things.ladders.size(); ++i) link_ladder(linker, i);
  for (std::size_t i = 0; i < things.lifts.size(); ++i) {
    navigation.stops.push_back({nav::add_off_mesh_place(navigation.mesh, top_middle(lift_box(things.lifts[i], 0))),
                                nav::add_off_mesh_place(navigation.mesh, top_middle(lift_box(things.lifts[i], 1)))});
    for (const int end : {0, 1}) link_lift_stop(linker, i, end);
  }
  nav::add_links(navigation.mesh, std::move(linker.links));
  return navigation;
}

nav::PolyId locate(const Navigation& navigation, const World& world, const State& state, const Body& body,
                   nav::PolyId hint) {
  if (const auto lift = lift_under(world, state.lifts, body, navigation.mesh.shape.step_height))
    return navigation.stops[*lift][state.lifts[*lift].bound_for].poly;
  return nav::poly_under(navigation.mesh, body.position, hint);
}

std::optional<nav::Place> spawn_place(const Navigation& navigation, const World& world, const Vec3& point) {
  const nav::BodyShape& shape = navigation.mesh.shape;
  const std::optional<Vec3> feet = nav::standing_place(world.terrain, shape, point);
  if (!feet) return std::nullopt;
  std::optional<nav::Place> on_lift;
  const Aabb fall = merged(shape.box(point), shape.box(*feet - Vec3(0, kBeside, 0)));
  world.shafts.for_each_near(fall, [&](BoxId lift, const Aabb&) {
    if (overlaps(fall, world.things.lifts[lift].box)) on_lift = navigation.stops[lift][0];
  });
  return on_lift ? on_lift : nav::place_near(navigation.mesh, *feet, 0.01);
}

nav::Vec2 passage_goal(const Navigation& navigation, const World& world, const State& state, std::uint32_t link) {
  const auto& [kind, thing, end] = navigation.passages[link];
  const nav::OffMeshLink& ends = navigation.mesh.links[link];
  if (kind == Passage::Kind::teleport) return nav::flat(world.things.teleporters[thing].position);
  if (kind == Passage::Kind::climb) return nav::flat(ends.to.feet);
  const LiftState& lift = state.lifts[thing];
  const bool is_docked = lift.progress == end && lift.bound_for == end;
  if (kind == Passage::Kind::board)
    return nav::flat(is_docked && lift.wait > kBoardingSeconds ? ends.to.feet : ends.from.feet);
  if (kind == Passage::Kind::alight && is_docked) return nav::flat(ends.to.feet);
  return nav::flat(centre(lift_box(world.things.lifts[thing], lift.progress)));
}

}  // namespace wallslide::rules
