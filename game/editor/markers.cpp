// What the editor draws into the level: outlines, the route, links, labels and the pins of problems. The lines are the
// same for both views, which only project them differently.
#include <fmt/format.h>

#include <algorithm>
#include <glm/geometric.hpp>

#include "core/angles.hpp"
#include "editor/bench.hpp"
#include "editor/colours.hpp"
#include "view/hud.hpp"

namespace wallslide::editor {
namespace {

namespace palette = view::palette;

constexpr double kMarkerRange = 60;  // Metres from the eye.
constexpr double kLabelRange = 14;
constexpr std::size_t kMostRouteLines = 2000;

struct Pen {
  std::vector<render::DebugLine> lines;

  void line(const Vec3& from, const Vec3& to, view::Colour colour, float width, bool through_walls = true) {
    lines.push_back({from, to, view::unpack_colour(colour), width, through_walls});
  }
  void outline(const Aabb& box, view::Colour colour, float width, bool through_walls = true) {
    const Aabb proud = grown(box, Vec3(0.01));
    for (int corner = 0; corner < 8; ++corner) {
      const Vec3 from =
          glm::mix(proud.min, proud.max, glm::bvec3((corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0));
      for (int axis = 0; axis < 3; ++axis) {
        Vec3 to = from;
        to[axis] = proud.max[axis];
        if ((corner & (1 << axis)) == 0) line(from, to, colour, width, through_walls);
      }
    }
  }
};

Vec3 middle_of(const Entity& thing) { return centre(handle_of(thing)); }

/// Which way it faces, and where it leads.
void draw_bonds(Pen& pen, const Entity& thing, const Level& level) {
  if (const auto yaw = thing.find<double>("yaw")) {
    const core::Heading ahead = core::heading_of(*yaw);
    pen.line(middle_of(thing), middle_of(thing) + Vec3(ahead.x, 0, ahead.z), palette::kText, 3, false);
  }
  if (const auto travel = thing.find<Vec3>("travel")) {
    pen.outline(moved(thing.box, *travel), view::faded(palette::kAccent, 0.6), 2, false);
    pen.line(centre(thing.box), centre(thing.box) + *travel, view::faded(palette::kAccent, 0.6), 2, false);
  }
  if (thing.kind == "teleporter") {
    pen.line(middle_of(thing), *thing.find<Vec3>("to"), kLinkColour, 3);
    pen.outline(box_at(*thing.find<Vec3>("to"), 0.8, 0), kLinkColour, 3);
  }
  if (thing.kind != "switch") return;
  for (const Entity& other : level.entities) {
    if (other.find<std::string>("name") == thing.find<std::string>("target"))
      pen.line(middle_of(thing), middle_of(other), kLinkColour, 3);
  }
}

void draw_new_thing(Pen& pen, const Entity& thing, const Situation& situation) {
  pen.outline(handle_of(thing), colour_of(thing, *situation.world.definitions), 4);
  draw_bonds(pen, thing, situation.blueprint().level);
  if (thing.kind == "stairs") pen.line(*thing.find<Vec3>("from"), *thing.find<Vec3>("to"), palette::kAccent, 5);
}

void draw_preview(Pen& pen, const Edit& edit, const Situation& situation) {
  for (const Change& change : edit.changes) {
    if (const auto* fill = std::get_if<Fill>(&change)) pen.outline(fill->box, palette::kExit, 4);
    if (const auto* carve = std::get_if<Carve>(&change))
      pen.outline(carve->box, view::faded(palette::kDanger, edit.changes.size() > 1 ? 0.4 : 1), 4);
    if (const auto* add = std::get_if<Add>(&change)) draw_new_thing(pen, add->thing, situation);
    if (const auto* replace = std::get_if<Replace>(&change)) draw_new_thing(pen, replace->after, situation);
    if (const auto* paint = std::get_if<PaintCells>(&change)) {
      const auto box_of = [&](Cell cell) { return cell_box(situation.blueprint().building, paint->storey, cell); };
      pen.outline(merged(box_of(paint->cells.front()), box_of(paint->cells.back())), palette::kAccent, 4);
    }
  }
}

/// A patch of the snap grid round the aim.
void draw_snap_grid(Pen& pen, const Site& site, const Aim& aim) {
  constexpr int kReach = 2;  // Steps.
  Vec3 corner = snapped(site, aim.point);
  corner[aim.axis()] = aim.point[aim.axis()] + aim.normal[aim.axis()] * 0.01;
  for (const int turn : {1, 2}) {
    Vec3 along_line(0.0);
    Vec3 aside(0.0);
    along_line[(aim.axis() + turn) % 3] = site.step * (kReach + 0.5);
    aside[(aim.axis() + 3 - turn) % 3] = site.step;
    for (int index = -kReach; index <= kReach; ++index) {
      const Vec3 middle = corner + aside * static_cast<double>(index);
      pen.line(middle - along_line, middle + along_line, view::faded(palette::kText, 0.3 - 0.1 * std::abs(index)), 1.5,
               false);
    }
  }
}

/// What the view takes in: round the eye, or the storey on the plan.
Aabb marked_space(const Bench& bench, const Situation& situation) {
  const Viewpoint& viewpoint = bench.viewpoint;
  if (viewpoint.vantage == Vantage::inside)
    return grown({viewpoint.camera.eye, viewpoint.camera.eye}, Vec3(kMarkerRange));
  Aabb space = viewpoint.plan_space(situation.blueprint().building);
  if (viewpoint.storey == 0) space.min.y = situation.blueprint().level.bounds.min.y;
  return space;
}

void draw_route(Pen& pen, const Aabb& space, const Situation& situation) {
  const std::vector<Vec3>& route = situation.report.route;
  const Vec3 lift(0, 0.08, 0);
  for (std::size_t at = 1, drawn = 0; at < route.size() && drawn < kMostRouteLines; ++at) {
    if (!meets(space, merged({route[at - 1], route[at - 1]}, {route[at], route[at]}))) continue;
    pen.line(route[at - 1] + lift, route[at] + lift, view::faded(palette::kExit, situation.is_checking ? 0.5 : 0.85), 5,
             false);
    ++drawn;
  }
}

void draw_tag(view::Overlay& overlay, const std::string& words, Pixel place, view::Colour colour) {
  const float unit = overlay.unit();
  const float width = 260 * unit;
  const Pixel half = overlay.measure(words, view::Type::small, width) / 2.0F + Pixel(6, 2) * unit;
  const view::Rect room = free_room(overlay.size());
  const Pixel middle(std::clamp(place.x, room.min.x + half.x, std::max(room.max.x - half.x, room.min.x + half.x)),
                     place.y - half.y);
  overlay.fill({middle - half, middle + half}, view::faded(palette::kPanel, 0.8), 4 * unit);
  overlay.text(words, middle, Pixel(0.5F), colour, view::Type::small, width);
}

/// Those near the pointer or the middle of the view say what is wrong; the rest are numbered as in the list.
void draw_pins(view::Overlay& overlay, const Bench& bench, const Situation& situation) {
  const float unit = overlay.unit();
  const Aabb space = marked_space(bench, situation);
  int number = 0;
  for (const level::Problem& problem : situation.report.problems) {
    ++number;
    if (!problem.position || !meets(space, {*problem.position, *problem.position})) continue;
    const std::optional<Pixel> foot = bench.viewpoint.pixel_of(*problem.position + Vec3(0, 1, 0));
    if (!foot) continue;
    const view::Colour colour = problem.severity == level::Severity::error ? palette::kDanger : palette::kAccent;
    const Pixel head = *foot - Pixel(0, 24 * unit);
    overlay.triangle(*foot, head - Pixel(8 * unit, 0), head + Pixel(8 * unit, 0), colour);
    overlay.polygon(head, 11 * unit, 20, colour);
    overlay.text(std::to_string(number), head, Pixel(0.5F), palette::kText, view::Type::small);
    if (glm::distance(head, bench.pointer) < 60 * unit)
      draw_tag(overlay, words_of(problem), head - Pixel(0, 14 * unit), colour);
  }
}

}  // namespace

std::string words_of(const level::Problem& problem) {
  if (problem.code == "switch-target-missing") return "this switch is not linked to a door or a lift yet";
  if (problem.code == "lift-blocked") return "this lift runs into a floor or a wall; open its way with Hole or Carve";
  std::string words = problem.message;
  const std::size_t first = std::min(words.find(" at ("), words.find(", ("));
  if (const std::size_t last = words.find(')', first); problem.position && last != std::string::npos)
    words.erase(first, last + 1 - first);
  return view::excerpt_of(words, 200);
}

std::vector<render::DebugLine> marker_lines(const Bench& bench, const Situation& situation) {
  const Toolbox& tools = bench.tools;
  const Blueprint& blueprint = situation.blueprint();
  const Aabb space = marked_space(bench, situation);
  const bool is_inside = bench.viewpoint.vantage == Vantage::inside;
  Pen pen;
  draw_route(pen, space, situation);
  for (const Thing& thing : blueprint.things) {
    const Entity& entity = thing.entity;
    if (is_solid(entity) || !meets(space, entity.box)) continue;
    draw_bonds(pen, entity, blueprint.level);
    const bool is_unseen = entity.kind == "start" || entity.kind == "light" || entity.kind == "message" ||
                           (entity.kind == "door" && entity.find<bool>("secret") == true);
    if (is_unseen && is_inside)
      pen.outline(handle_of(entity), colour_of(entity, *situation.world.definitions), 2, false);
  }
  if (tools.aim && is_inside && tools.tool != Tool::paint && !bench.looks)
    draw_snap_grid(pen, {blueprint, situation.world.walls, kSnapSteps[bench.snap]}, *tools.aim);
  if (tools.aim && tools.aim->thing && (tools.tool == Tool::select || tools.tool == Tool::link))
    pen.outline(handle_of(*tools.aim->thing), palette::kText, 2);
  if (tools.selection) pen.outline(handle_of(*tools.selection), palette::kAccent, 3);
  if (tools.face) pen.outline(tools.face->rect, palette::kAccent, 4);
  if (tools.tool == Tool::stairs && tools.grip)
    pen.outline(box_at(tools.grip->aim.point, 0.3, 0.1), palette::kAccent, 4);
  if (tools.tool == Tool::link && tools.selection && can_link(*tools.selection) && tools.aim)
    pen.line(middle_of(*tools.selection), tools.aim->thing_point, kLinkColour, 2);
  draw_preview(pen, tools.preview, situation);
  return std::move(pen.lines);
}

void draw_labels(view::Overlay& overlay, const Bench& bench, const Situation& situation) {
  const Viewpoint& viewpoint = bench.viewpoint;
  const view::Rect room = free_room(overlay.size());
  overlay.clip(room);
  for (const Thing& thing : situation.blueprint().things) {
    const Entity& entity = thing.entity;
    const bool is_aimed_at = bench.tools.aim && bench.tools.aim->thing == entity;
    const Aabb handle = handle_of(entity);
    const Vec3 top(centre(handle).x, std::min(handle.max.y, handle.min.y + 2),
                   viewpoint.vantage == Vantage::above ? handle.min.z : centre(handle).z);
    const Vec3 way = top - viewpoint.camera.eye;
    const double distance = glm::length(way);
    const bool is_near_mark =
        viewpoint.vantage == Vantage::inside && (entity.kind == "start" || entity.kind == "exit") &&
        distance < kLabelRange && distance > 1 &&
        free_run(situation.world.walls, viewpoint.camera.eye, way / distance, distance) >= distance;
    const std::optional<Pixel> place =
        (is_aimed_at && !is_solid(entity)) || is_near_mark ? viewpoint.pixel_of(top) : std::nullopt;
    if (place && place->x > room.min.x && place->x < room.max.x)
      draw_tag(overlay, label_of(entity), *place, colour_of(entity, *situation.world.definitions));
  }
  draw_pins(overlay, bench, situation);
  overlay.unclip();
}

}  // namespace wallslide::editor
