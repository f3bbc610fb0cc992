// The view from above: one storey's boxes, lowest first, shaded by their height.
#include <algorithm>
#include <glm/common.hpp>

#include "core/angles.hpp"
#include "editor/bench.hpp"
#include "editor/colours.hpp"

namespace wallslide::editor {
namespace {

constexpr view::Colour kVoid = 0x07080CFF;
constexpr view::Colour kPlanFloor = 0xD8D2C2FF;
constexpr view::Colour kPlanWall = 0x2C3242FF;
constexpr std::size_t kMostPlanBoxes = 12'000;  // Dear ImGui counts vertices in 16 bits.

view::Rect rect_of(const Viewpoint& viewpoint, const Aabb& box) {
  const Pixel first = glm::round(*viewpoint.pixel_of(box.min));
  return {first, glm::max(glm::round(*viewpoint.pixel_of(box.max)), first + 1.0F)};
}

view::Colour blended(view::Colour from, view::Colour to, double part) {
  return view::pack_colour(
      glm::mix(view::unpack_colour(from), view::unpack_colour(to), static_cast<float>(std::clamp(part, 0.0, 1.0))));
}

view::Colour shade_of(const Level& level, BoxId id, const Aabb& storey) {
  const double height = (level.boxes[id].max.y - storey.min.y) / (storey.max.y - storey.min.y);  // 1 for a wall.
  view::Colour colour = height < -0.01 ? blended(kPlanFloor, kVoid, 0.35 - height * 0.4)
                                       : blended(kPlanFloor, kPlanWall, height < 0.99 ? height * 0.7 : 1);
  const level::MaterialId top = id < level.paints.size() ? level.paints[id][3] : 0;
  if (top != 0)
    colour = blended(colour, swatch_of(level.look.materials[top - 1].name, level.look), height < 0.99 ? 0.6 : 0.4);
  return colour;
}

void draw_boxes(view::Overlay& overlay, const Viewpoint& viewpoint, const Situation& situation, const Aabb& storey) {
  const Level& level = situation.blueprint().level;
  Aabb seen = storey;
  seen.min.y -= viewpoint.storey == 0 ? 100 : 4;                                  // Through a hole, the storey below.
  seen.max.y = storey.min.y + std::min(1.7, storey.max.y - storey.min.y - 0.01);  // What is overhead is left out.
  std::vector<std::pair<double, BoxId>> boxes;
  situation.world.walls.for_each_near(seen, [&](BoxId id, const Aabb& box) { boxes.emplace_back(box.max.y, id); });
  std::ranges::sort(boxes);
  boxes.resize(std::min(boxes.size(), kMostPlanBoxes));
  for (const auto& [top, id] : boxes) overlay.fill(rect_of(viewpoint, level.boxes[id]), shade_of(level, id, storey));
}

void draw_cell_lines(view::Overlay& overlay, const Viewpoint& viewpoint, const level::Building& building,
                     const Aabb& storey) {
  const double size = building.cell_size;
  if (size * viewpoint.zoom < 10) return;
  for (const int axis : {0, 2}) {
    const int first = std::max(static_cast<int>(storey.min[axis] / size), 0);
    for (int line = first; line * size < storey.max[axis]; ++line) {
      Aabb rule{glm::max(storey.min, 0.0), storey.max};
      rule.min[axis] = rule.max[axis] = line * size;
      if (rule.min[2 - axis] < rule.max[2 - axis]) overlay.fill(rect_of(viewpoint, rule), 0x80889830);
    }
  }
}

void draw_thing(view::Overlay& overlay, const Viewpoint& viewpoint, const Entity& thing, view::Colour colour,
                bool is_selected) {
  const std::string label = label_of(thing);
  const view::Rect rect = rect_of(viewpoint, thing.box);
  const auto radius = static_cast<float>(std::clamp(viewpoint.zoom * 0.7, 3.0, 16.0 * overlay.unit()));
  if (thing.box.min == thing.box.max) {
    const int corners = thing.kind == "key" ? 3 : thing.kind == "monster" ? 6 : thing.kind == "switch" ? 4 : 20;
    if (is_selected) overlay.polygon(rect.min, radius * 1.6F, 24, view::palette::kAccent);
    if (const auto yaw = thing.find<double>("yaw")) {
      const core::Heading heading = core::heading_of(*yaw);
      const Pixel ahead = Pixel(heading.x, heading.z) * radius;
      const Pixel aside = Pixel(-ahead.y, ahead.x) * 0.8F;
      overlay.triangle(rect.min + ahead * 2.0F, rect.min + aside, rect.min - aside, kVoid);
    }
    overlay.polygon(rect.min, radius * (corners < 6 ? 1.4F : 1.0F) + 1.5F, corners, kVoid);
    overlay.polygon(rect.min, radius * (corners < 6 ? 1.4F : 1.0F), corners, colour);
  } else {
    const bool is_solid_to_see =
        thing.kind == "door" || thing.kind == "lift" || thing.kind == "ladder" || thing.kind == "hazard";
    const Pixel least = glm::max(3.0F * overlay.unit() - rect.size() / 2.0F, 0.0F);
    overlay.fill({rect.min - least, rect.max + least}, view::faded(colour, is_solid_to_see ? 1 : 0.3));
    overlay.outline({rect.min - least, rect.max + least}, is_selected ? view::palette::kText : kVoid,
                    is_selected ? 3 : 1);
  }
  if (radius < 8 * overlay.unit() || thing.kind == "door" || thing.kind == "key" ||
      static_cast<unsigned char>(label[0]) > 127)
    return;
  overlay.polygon(rect.middle(), radius * 0.7F, 20, view::faded(kVoid, 0.7));
  overlay.text(label.substr(0, 1), rect.middle(), Pixel(0.5F), view::palette::kText, view::Type::small);
}

void draw_camera(view::Overlay& overlay, const Viewpoint& viewpoint) {
  const core::Heading heading = core::heading_of(viewpoint.camera.yaw);
  const Pixel eye = *viewpoint.pixel_of(viewpoint.camera.eye);
  const Pixel ahead = Pixel(heading.x, heading.z) * 34.0F * overlay.unit();
  const Pixel aside = Pixel(-ahead.y, ahead.x) * 0.6F;
  overlay.triangle(eye, eye + ahead - aside, eye + ahead + aside, 0x6CB8FF50);
}

}  // namespace

void draw_plan(view::Overlay& overlay, const Bench& bench, const Situation& situation) {
  const Viewpoint& viewpoint = bench.viewpoint;
  const Blueprint& blueprint = situation.blueprint();
  const Aabb storey = viewpoint.plan_space(blueprint.building);
  overlay.fill({Pixel(0.0F), overlay.size()}, kVoid);
  draw_boxes(overlay, viewpoint, situation, storey);
  draw_cell_lines(overlay, viewpoint, blueprint.building, storey);
  draw_camera(overlay, viewpoint);
  for (const render::DebugLine& line : marker_lines(bench, situation)) {
    const Pixel from = *viewpoint.pixel_of(line.from);
    const Pixel to = *viewpoint.pixel_of(line.to);
    const glm::vec4 on_paper = line.colour * glm::vec4(0.8F, 0.8F, 0.8F, 1);
    if (from != to) overlay.line(from, to, view::pack_colour(on_paper), line.width * 0.6F * overlay.unit());
  }
  Aabb room = storey;
  room.min.y -= viewpoint.storey == 0 ? 100 : 0.1;
  room.max.y -= 0.3;
  for (const Thing& thing : blueprint.things) {
    const Entity& entity = thing.entity;
    const Aabb space = merged(handle_of(entity), swept_space(entity));
    if (!is_solid(entity) && meets(room, space))
      draw_thing(overlay, viewpoint, entity, colour_of(entity, *situation.world.definitions),
                 bench.tools.selection == entity);
  }
}

}  // namespace wallslide::editor
