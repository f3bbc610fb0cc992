#include "editor/tools.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <utility>

namespace wallslide::editor {
namespace {

constexpr float kClickSlop = 6;      // Units that the pointer may move in a click.
constexpr float kUnitsPerStep = 30;  // Of a drag, where the pointer's ray cannot tell how far it goes.

/// One frame of a tool.
struct Use {
  Toolbox& tools;
  const Site& site;
  const Hand& hand;
  bool lets_go = false;  // A drag ends.
  std::vector<Edit> edits = {};

  void commit(Edit edit) {
    if (!edit.changes.empty()) edits.push_back(std::move(edit));
  }
  /// It is shown, and done if `now`.
  void offer(Edit edit, bool now) {
    if (now) return commit(std::move(edit));
    tools.preview = std::move(edit);
  }
};

/// Metres along a line through the grip's point that it has been dragged, in whole steps.
double dragged_along(const Use& use, const Vec3& line) {
  const Grip& grip = *use.tools.grip;
  const double step = use.site.step;
  const double slant = use.hand.ray ? glm::dot(use.hand.ray->way, line) : 1;
  if (std::abs(glm::dot(grip.aim.ray.way, line)) > 0.85 || std::abs(slant) > 0.98) {
    const double down = std::round((use.hand.pointer.y - grip.pointer.y) / kUnitsPerStep) * step;
    return line.y > 0 ? -down : down;
  }
  const Vec3 between = use.hand.ray->from - grip.aim.thing_point;  // The nearest point of two skew lines.
  const double metres = (glm::dot(between, line) - slant * glm::dot(between, use.hand.ray->way)) / (1 - slant * slant);
  return std::round(std::clamp(metres, -50.0, 50.0) / step) * step;
}

std::optional<Vec3> drag_of_thing(const Use& use, const Entity& thing) {
  const Grip& grip = *use.tools.grip;
  if (use.hand.shift) return Vec3(0, dragged_along(use, {0, 1, 0}), 0);
  if (thing.box.min == thing.box.max && thing.kind != "light" && use.tools.aim)
    return standing_point(use.site, *use.tools.aim) - thing.position();
  const std::optional<Vec3> to = use.hand.ray ? on_plane(*use.hand.ray, grip.aim.thing_point, 1) : std::nullopt;
  return to ? std::optional(glm::round((*to - grip.aim.thing_point) / use.site.step) * use.site.step) : std::nullopt;
}

void select(Use& use) {
  Toolbox& tools = use.tools;
  if (use.hand.pressed) tools.selection = tools.grip ? tools.grip->aim.thing : std::nullopt;
  if (!tools.grip || !tools.grip->has_moved || !tools.selection) return;
  const std::optional<Vec3> by = drag_of_thing(use, *tools.selection);
  if (!by) return;
  const Replace move{*tools.selection, shifted(*tools.selection, *by)};
  use.offer({"Move", {move}}, use.lets_go);
  if (use.lets_go) tools.selection = move.after;
}

std::optional<Face> face_at(const Site& site, const Aim& aim) {
  const bool is_sized = aim.thing && !is_solid(*aim.thing) && aim.thing->box.min != aim.thing->box.max;
  if (!is_sized && !aim.box) return std::nullopt;
  Face face = is_sized ? Face{aim.thing->box, aim.thing_normal, {}, aim.thing}
                       : Face{site.walls.box(*aim.box), aim.normal, materials_of(site.blueprint.level, *aim.box)};
  if (!is_sized && *aim.box < site.blueprint.grid_boxes) {
    const Aabb cell = cell_box(site.blueprint.building, 0, cell_at(site.blueprint.building, aim.inside()));
    for (const int axis : {0, 2}) {
      if (axis == aim.axis()) continue;
      face.rect.min[axis] = std::max(face.rect.min[axis], cell.min[axis]);
      face.rect.max[axis] = std::clamp(cell.max[axis], face.rect.min[axis], face.rect.max[axis]);
    }
  }
  for (int axis = 0; axis < 3; ++axis) {
    if (face.normal[axis] > 0) face.rect.min[axis] = face.rect.max[axis];
    if (face.normal[axis] < 0) face.rect.max[axis] = face.rect.min[axis];
  }
  return face;
}

/// Outward, or inward if `metres` is below 0. The face goes along.
Edit pulled(Face& face, double metres) {
  if (metres == 0) return {};
  const Aabb swept = extruded(face.rect, face.normal, metres);
  Edit edit{metres > 0 ? "Pull" : "Push", {metres > 0 ? Change(Fill{swept, face.materials}) : Change(Carve{swept})}};
  if (face.thing) {
    Entity resized = *face.thing;
    (face.normal.x + face.normal.y + face.normal.z > 0 ? resized.box.max : resized.box.min) += face.normal * metres;
    if (glm::any(glm::lessThan(resized.box.max - resized.box.min, Vec3(0.01)))) return {};
    edit.changes = {Replace{*std::exchange(face.thing, resized), resized}};
  }
  face.rect = moved(face.rect, face.normal * metres);
  return edit;
}

void roll(Use& use) {
  Toolbox& tools = use.tools;
  if (tools.face && !tools.grip) use.commit(pulled(*tools.face, -use.hand.wheel * use.site.step));
}

void push(Use& use) {
  Toolbox& tools = use.tools;
  if (use.hand.pressed && tools.grip && !use.hand.is_still) tools.face = face_at(use.site, tools.grip->aim);
  if (!tools.grip && !tools.face && tools.aim) tools.face = face_at(use.site, *tools.aim);
  roll(use);
  if (!tools.grip || !tools.face) return;
  const double click = use.hand.shift ? use.site.step : -use.site.step;
  Face face = *tools.face;
  use.offer(pulled(face, tools.grip->has_moved ? dragged_along(use, face.normal) : click), use.lets_go);
  if (use.lets_go) tools.face = face;
}

/// On the surface on which the drag began, from that square of the snap grid to the one under the pointer.
Aabb dragged_rect(const Use& use, const Aim& from) {
  const Aabb first = snap_square(use.site, from.point, from.axis());
  const std::optional<Vec3> to = use.hand.ray ? on_plane(*use.hand.ray, from.point, from.axis()) : std::nullopt;
  Aabb rect = to && use.tools.grip ? merged(first, snap_square(use.site, *to, from.axis())) : first;
  if (from.normal.y == 0) {  // It does not run on into the floor.
    const Vec3 air = from.point + from.normal * 0.01;
    rect.min.y = std::max(rect.min.y, air.y - free_run(use.site.walls, air, {0, -1, 0}, air.y - rect.min.y));
  }
  return rect;
}

void box_or_carve(Use& use) {
  Toolbox& tools = use.tools;
  roll(use);
  if (!tools.grip && (!tools.aim || tools.face)) return;
  const Aim& from = tools.grip ? tools.grip->aim : *tools.aim;
  const bool carves = tools.tool == Tool::carve;
  Face face{dragged_rect(use, from), from.normal};
  if (carves && !(tools.grip && tools.grip->has_moved)) {
    face.rect = opening_at(use.site, from);
    face.rect.min[from.axis()] = face.rect.max[from.axis()] = from.point[from.axis()];
  }
  Edit edit = pulled(face, carves ? -opening_depth(use.site, from) : use.site.step);
  edit.name = carves ? "Carve" : "Box";
  use.offer(edit, use.lets_go);
  if (use.lets_go) tools.face = face;
}

/// Thin walls are hard to hit, so each takes some of the cells beside it.
Cell brush_cell(const level::Building& building, const Vec3& point) {
  constexpr double kWallShare = 0.22;
  if (!building.thin) return cell_at(building, point);
  const auto index = [&](double metres) {
    const double cells = std::clamp(metres / building.cell_size + kWallShare, -1.0, 1e4);
    return 2 * static_cast<int>(std::floor(cells)) + (cells - std::floor(cells) < 2 * kWallShare ? 0 : 1);
  };
  return {index(point.x), index(point.z)};
}

/// Each joins the last by a side, so that a corridor can be walked and a wall cannot be slipped through.
std::vector<Cell> cells_between(Cell from, Cell to) {
  std::vector<Cell> cells{from};
  const glm::ivec2 way(to.column - from.column, to.row - from.row);
  for (glm::ivec2 gone(0); gone != glm::abs(way);) {
    const int axis = (2 * gone.x + 1) * std::abs(way.y) < (2 * gone.y + 1) * std::abs(way.x) ? 0 : 1;
    ++gone[axis];
    cells.push_back({from.column + gone.x * glm::sign(way.x), from.row + gone.y * glm::sign(way.y)});
  }
  return cells;
}

std::vector<Cell> cells_of_rectangle(Cell from, Cell to) {
  std::vector<Cell> cells;
  for (int row = std::min(from.row, to.row); row <= std::max(from.row, to.row); ++row) {
    for (int column = std::min(from.column, to.column); column <= std::max(from.column, to.column); ++column)
      cells.push_back({column, row});
  }
  return cells;
}

void brush(Use& use) {
  Toolbox& tools = use.tools;
  if (!tools.aim) return;
  const level::Building& building = use.site.blueprint.building;
  const Cell here = brush_cell(building, tools.aim->point);
  const Cell last = tools.grip ? brush_cell(building, tools.grip->aim.point) : here;
  const Brush kind = tools.tool == Tool::wall ? Brush::wall : tools.tool == Tool::floor ? Brush::floor : Brush::hole;
  const std::size_t storey = storey_at(building, tools.aim->ray.from.y);
  if (use.hand.shift)
    return use.offer({"Draw", {PaintCells{storey, cells_of_rectangle(last, here), kind}}}, use.lets_go);
  use.offer({"Draw", {PaintCells{storey, cells_between(last, here), kind}}, tools.gesture},
            tools.grip && (use.hand.pressed || last != here));
  if (tools.grip) tools.grip->aim = *tools.aim;
}

void paint(Use& use) {
  Toolbox& tools = use.tools;
  if (!tools.aim) return;
  const Aim& aim = *tools.aim;
  tools.face = aim.thing && !is_solid(*aim.thing) ? std::nullopt : face_at(use.site, aim);
  if (!tools.grip || (use.hand.is_still && !use.hand.pressed)) return;
  const std::string face(level::kFaceNames[2 * aim.axis() + (aim.normal[aim.axis()] > 0 ? 1 : 0)]);
  if (!use.hand.ctrl) {
    const Vec3 inside = aim.box ? aim.inside() : aim.point + Vec3(0, 0.5, 0);  // From above, a wall has no surface.
    return use.commit({"Paint", {Coat{inside, tools.material, use.hand.shift ? face : "material"}}, tools.gesture});
  }
  const Entity picked{"box", {}, aim.box ? materials_of(use.site.blueprint.level, *aim.box) : level::Properties()};
  const char* const themed = !aim.box || aim.normal.y == 0 ? "wall" : aim.normal.y > 0 ? "floor" : "ceiling";
  tools.material = picked.find<std::string>(face).value_or(picked.find<std::string>("material").value_or(themed));
}

void stairs(Use& use) {
  Toolbox& tools = use.tools;
  if (!tools.grip || !tools.aim || !tools.grip->has_moved) return;
  use.offer(stairs_between(use.site, tools.grip->aim, *tools.aim), use.lets_go);
}

void link(Use& use) {
  Toolbox& tools = use.tools;
  if (!tools.aim) return;
  if (!tools.selection || !can_link(*tools.selection)) {
    if (use.hand.pressed) tools.selection = tools.aim->thing;
    return;
  }
  use.offer(linked(use.site, *tools.selection, *tools.aim), use.hand.pressed);
  if (use.edits.empty()) return;
  const Entity source = std::get<Replace>(use.edits.back().changes.back()).after;
  tools.take(Tool::select);
  tools.selection = source;
}

void place(Use& use) {
  Toolbox& tools = use.tools;
  if (!tools.aim) return;
  use.offer(placed(use.site, *tools.aim, tools.item), use.hand.pressed);
  if (!use.hand.pressed) return;
  const Entity thing = std::get<Add>(use.edits.back().changes.back()).thing;
  if (thing.kind == "switch" || thing.kind == "teleporter") tools.take(Tool::link);
  tools.selection = thing;
}

/// Begins a drag, notes that it has moved, and says whether it ends. That of stairs outlasts its first click.
bool follow_button(Toolbox& tools, const Hand& hand) {
  const bool waits_for_click = tools.tool == Tool::stairs && tools.grip.has_value();
  if (hand.pressed && !waits_for_click) {
    tools.grip = tools.aim ? std::optional(Grip{*tools.aim, hand.pointer}) : std::nullopt;
    ++tools.gesture;
  }
  if (!tools.grip) return false;
  tools.grip->has_moved |= glm::distance(hand.pointer, tools.grip->pointer) > kClickSlop;
  const bool was_down = std::exchange(tools.grip->is_down, hand.is_down) || hand.pressed;
  return was_down && !hand.is_down && (tools.tool != Tool::stairs || tools.grip->has_moved);
}

}  // namespace

void Toolbox::take(Tool other) {
  tool = other;
  grip.reset();
  face.reset();
  preview = {};
}

std::string Toolbox::help() const {
  if (tool == Tool::place) return "Click to place: " + label_of(item) + ".";
  if (tool == Tool::stairs && grip) return "Now click where the stairs end.";
  if (tool == Tool::link && selection && can_link(*selection)) {
    return selection->kind == "switch" ? "Now click the door or the lift that this switch works."
                                       : "Now click where this " + selection->kind + " should lead.";
  }
  return std::string(kTools[static_cast<std::size_t>(tool)].help);
}

std::vector<Edit> use_tool(Toolbox& tools, const Site& site, const Hand& hand) {
  constexpr std::array<void (*)(Use&), kTools.size()> kUses{select, push,   box_or_carve, box_or_carve, brush, brush,
                                                            brush,  stairs, paint,        link,         place};
  tools.aim = hand.ray ? aim_along(site, *hand.ray) : std::nullopt;
  tools.preview = {};
  if (!hand.is_still && !tools.grip) tools.face.reset();
  Use use{tools, site, hand, follow_button(tools, hand)};
  kUses[static_cast<std::size_t>(tools.tool)](use);
  if (use.lets_go) tools.grip.reset();
  return std::move(use.edits);
}

Edit turn_subject(Toolbox& tools, const level::Schema& schema) {
  if (tools.tool == Tool::place && tools.item.box.min != tools.item.box.max) tools.item = turned(tools.item, schema);
  const std::optional<Entity> thing = tools.subject();
  if (!thing || (tools.tool == Tool::place && tools.item.box.min != tools.item.box.max)) return {};
  tools.selection = turned(*thing, schema);
  return {"Turn", {Replace{*thing, *tools.selection}}};
}

Edit remove_subject(Toolbox& tools) {
  const std::optional<Entity> thing = tools.subject();
  return thing ? Edit{"Delete " + label_of(*thing), {Remove{*thing}}} : Edit();
}

void copy_subject(Toolbox& tools) {
  const std::optional<Entity> thing = tools.subject();
  if (!thing) return;
  tools.take(Tool::place);
  tools.item = *thing;
}

}  // namespace wallslide::editor
