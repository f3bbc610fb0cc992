#include "view/map_drawing.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include "view/palette.hpp"

namespace wallslide::view {
namespace {

constexpr double kMinimapMetres = 32;

/// Lays the level on a rectangle of the screen.
struct Sheet {
  Rect rect;
  Vec3 middle{0.0};
  double scale = 1;  // Pixels a metre.

  [[nodiscard]] Pixel place(const Vec3& point) const {
    return rect.middle() + Pixel((point.x - middle.x) * scale, (point.z - middle.z) * scale);
  }
  /// Pixels to each side of a wall's face.
  [[nodiscard]] float half_line() const { return std::max(std::round(static_cast<float>(scale) * 0.3F), 1.0F) / 2; }
  /// What fits on it, of the storey that `feet` are on.
  [[nodiscard]] Aabb region(const Vec3& feet) const {
    const glm::dvec2 half = glm::dvec2(rect.size()) / (2 * scale);
    return {{middle.x - half.x, feet.y - 2.5, middle.z - half.y}, {middle.x + half.x, feet.y + 1.5, middle.z + half.y}};
  }
};

void draw_faces(Overlay& overlay, const Sheet& sheet, const MapView& view) {
  const float half_line = sheet.half_line();
  view.map.for_each(sheet.region(view.feet), [&](const render::BoxFace& face) {
    if (face.facing == render::Facing::up)
      overlay.fill({sheet.place(face.rect.min), sheet.place(face.rect.max)}, palette::kMapFloor);
  });
  view.map.for_each(sheet.region(view.feet), [&](const render::BoxFace& face) {
    if (face.facing == render::Facing::up) return;
    const bool ledge = face.rect.max.y - face.rect.min.y < 1;
    overlay.fill({sheet.place(face.rect.min) - half_line, sheet.place(face.rect.max) + half_line},
                 faded(palette::kText, ledge ? 0.35 : 1));
  });
}

void draw_doors(Overlay& overlay, const Sheet& sheet, const MapView& view, float mark) {
  for (const auto& [side, face] : view.map.false_walls()) {
    if (meets(face, sheet.region(view.feet)))
      overlay.fill({sheet.place(face.min) - sheet.half_line(), sheet.place(face.max) + sheet.half_line()},
                   palette::kText);
  }
  for (const std::size_t index : view.map.doors_seen()) {
    const rules::Door& door = view.world.things.doors[index];
    if (!meets(door.box, sheet.region(view.feet))) continue;
    const rules::Definitions& all = *view.world.definitions;
    const rules::PickupDef* key = door.needs != 0 ? &all.pickups[all.key_of(door.needs)] : nullptr;
    const Colour colour = key != nullptr ? pack_colour({key->icon_colour, 1}) : palette::kDoor;
    overlay.fill({sheet.place(door.box.min) - mark / 6, sheet.place(door.box.max) + mark / 6}, colour);
    if (key != nullptr && view.state.doors[index].locked)
      draw_key_icon(overlay, *key, sheet.place(centre(door.box)), mark * 0.8F);
  }
}

void draw_pickups(Overlay& overlay, const Sheet& sheet, const MapView& view, float mark) {
  for (const std::size_t index : view.map.pickups_seen()) {
    const rules::Pickup& pickup = view.world.things.pickups[index];
    if (!view.state.pickups_left[index] || !meets({pickup.position, pickup.position}, sheet.region(view.feet)))
      continue;
    const Pixel at = sheet.place(pickup.position);
    if (pickup.gives != 0) {
      overlay.fill({at - Pixel(mark / 7, 0), at + Pixel(mark / 7, mark * 1.3F)}, palette::kText);
      draw_key_icon(overlay, view.world.definitions->pickups[pickup.kind], at, mark * 0.65F);
    } else {
      for (const Pixel arm : {Pixel(0.5F, 0.17F), Pixel(0.17F, 0.5F)})
        overlay.fill({at - arm * mark, at + arm * mark}, palette::kText);
    }
  }
}

/// Where the player has been, and what they have chalked.
void draw_traces(Overlay& overlay, const Sheet& sheet, const MapView& view, float mark) {
  const Aabb region = sheet.region(view.feet);
  const float half_dot = std::max(static_cast<float>(sheet.scale) * 0.14F, 0.75F);
  view.map.for_each_footprint(region, [&](const Vec3& feet) {
    overlay.fill({sheet.place(feet) - half_dot, sheet.place(feet) + half_dot}, faded(palette::kAccent, 0.6));
  });
  for (const auto& [point, normal] : view.map.chalk_marks()) {
    if (!meets(box_at(point - Vec3(0, 1, 0), 0, 1), region)) continue;
    const Pixel at = sheet.place(point + normal * 0.4);
    for (const Pixel arm : {Pixel(0.5F, 0.5F), Pixel(0.5F, -0.5F)})
      overlay.line(at - arm * mark, at + arm * mark, palette::kText, mark / 4);
  }
}

/// A lift is an outline, a ladder a bar, a switch a diamond and a teleporter a disc.
void draw_landmarks(Overlay& overlay, const Sheet& sheet, const MapView& view, float mark) {
  constexpr Colour kMachine = 0x58C8E8FF;
  for (const auto& [index, landmark] : view.map.landmarks()) {
    if (!meets(landmark.box, sheet.region(view.feet))) continue;
    const Rect rect{sheet.place(landmark.box.min), sheet.place(landmark.box.max)};
    switch (landmark.kind) {
      case Landmark::Kind::lift:
        overlay.outline(rect, kMachine, mark / 4);
        break;
      case Landmark::Kind::ladder:
        overlay.fill({rect.min - mark / 4, rect.max + mark / 4}, kMachine);
        break;
      case Landmark::Kind::lever:
      case Landmark::Kind::teleporter:
        overlay.polygon(rect.middle(), mark * 0.6F, landmark.kind == Landmark::Kind::lever ? 4 : 16, kMachine);
    }
  }
}

void draw_player(Overlay& overlay, Pixel at, double yaw, float size) {
  const Pixel ahead = Pixel(std::sin(glm::radians(yaw)), -std::cos(glm::radians(yaw))) * size;
  const Pixel aside = Pixel(-ahead.y, ahead.x) * 0.65F;
  overlay.triangle(at + ahead, at - ahead * 0.7F + aside, at - ahead * 0.7F - aside, palette::kAccent);
}

void draw_sheet(Overlay& overlay, const Sheet& sheet, const MapView& view, float mark) {
  overlay.clip(sheet.rect);
  draw_faces(overlay, sheet, view);
  draw_traces(overlay, sheet, view, mark);
  draw_landmarks(overlay, sheet, view, mark);
  draw_doors(overlay, sheet, view, mark);
  draw_pickups(overlay, sheet, view, mark);
  if (view.world.level.exit && view.map.exit_seen()) {
    // Once found, it stays on the border to show the way back.
    const Pixel at = glm::clamp(sheet.place(*view.world.level.exit), sheet.rect.min + mark, sheet.rect.max - mark);
    overlay.fill({at - mark * 0.7F, at + mark * 0.7F}, palette::kExit, mark);
  }
  draw_player(overlay, sheet.place(view.feet), view.yaw, mark);
  overlay.unclip();
}

}  // namespace

void draw_key_icon(Overlay& overlay, const rules::PickupDef& key, Pixel middle, float radius) {
  const float reach = radius * (key.icon_corners > 4 ? 0.82F : 1);
  overlay.polygon(middle, reach * 1.35F, key.icon_corners, 0x000000C0);
  overlay.polygon(middle, reach, key.icon_corners, pack_colour({key.icon_colour, 1}));
}

void draw_minimap(Overlay& overlay, const MapView& view) {
  const float unit = overlay.unit();
  const float side = std::round(std::min(148 * unit, overlay.size().y * 0.3F));
  const Pixel corner = glm::round(Pixel(overlay.size().x - side - 20 * unit, 20 * unit));
  const Sheet sheet{{corner, corner + side}, view.feet, side / kMinimapMetres * view.map.zoom()};
  overlay.fill(sheet.rect, faded(palette::kPanel, 0.7));
  draw_sheet(overlay, sheet, view, 6 * unit);
  overlay.outline(sheet.rect, faded(palette::kAccent, 0.55), std::round(unit));
}

void draw_full_map(Overlay& overlay, const MapView& view) {
  const float unit = overlay.unit();
  const Aabb here{view.feet, view.feet};
  const Aabb seen = grown(merged(view.map.extent().value_or(here), here), Vec3(2.0));
  const Pixel margin = glm::min(Pixel(24, 64) * unit, overlay.size() / 5.0F);
  Sheet sheet{{margin, overlay.size() - margin}, centre(seen)};
  const double fit =
      std::min(sheet.rect.size().x / (seen.max.x - seen.min.x), sheet.rect.size().y / (seen.max.z - seen.min.z));
  sheet.scale = std::clamp(fit, 2.0 * unit, 14.0 * unit) * view.map.zoom();
  if (fit < sheet.scale) sheet.middle = view.feet;
  overlay.fill({Pixel(0.0F), overlay.size()}, faded(palette::kPanel, 0.88));
  draw_sheet(overlay, sheet, view, 10 * unit);
  overlay.text("N", {overlay.size().x / 2, margin.y}, {0.5F, 1.2F}, palette::kQuiet);
}

}  // namespace wallslide::view
