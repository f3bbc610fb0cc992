#include "cli/map_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <map>

#include "cli/canvas.hpp"
#include "core/text.hpp"
#include "rules/course.hpp"

namespace wallslide::cli {
namespace {

using lab::Dot;

constexpr Paint kBlack = 0x000000;
constexpr Paint kWhite = 0xFFFFFF;
constexpr double kPersonHeight = 1.8;  // Metres.
constexpr std::size_t kMostPanels = 16;
constexpr std::size_t kMostSvgBoxes = 500'000;

struct MapPalette {
  Paint no_floor, floor, wall, route, start, exit, door, machine, hazard;
};
constexpr MapPalette kAuthorPalette{0xC4D0E0, 0xFAF8F2, 0x262A36, 0x2878EB, 0x14AA46,
                                    0xE12828, 0xAA783C, 0x00969B, 0xFFC09A};
constexpr MapPalette kPuzzlePalette{0xDDDDDD, kWhite, kBlack, 0xE12828, kBlack, kBlack, 0x888888, kBlack, 0xBBBBBB};

/// The heights of the main floors, from the lowest up: those with the most room to walk, at least a person apart.
std::vector<double> storeys_of(const rules::World& world, const SimSettings& settings) {
  const Level& level = world.level;
  std::vector<double> storeys{level.start->y};
  const auto is_a_floor_or_wall = [&](const Aabb& box) {
    return box.max.y == storeys[0] || box.max.y == level.boxes.back().max.y;
  };
  if (level.grid && std::ranges::all_of(level.boxes, is_a_floor_or_wall) &&
      level.exit.value_or(*level.start).y == storeys[0])
    return storeys;
  const rules::Course course = rules::plan_course(world, settings, rules::player_shape(settings), ~rules::kOffLimits);
  std::map<double, double> areas;
  for (nav::PolyId id = 0; id < course.mesh().polys.size(); ++id) {
    const auto& [rect, height] = course.mesh().polys[id];
    if (height > level.bounds.min.y && course.quest.reaches(course.mesh(), id))
      areas[height] += rect.size().x * rect.size().y;
  }
  if (course.exit) areas[course.exit->feet.y] += 10;
  std::vector<std::pair<double, double>> floors(areas.begin(), areas.end());
  std::ranges::stable_sort(floors, std::greater(), &std::pair<double, double>::second);
  for (const auto& floor : floors) {
    const auto is_near = [&](double storey) { return std::abs(storey - floor.first) <= kPersonHeight; };
    if (floor.second >= 4 && storeys.size() < kMostPanels && std::ranges::none_of(storeys, is_near))
      storeys.push_back(floor.first);
  }
  std::ranges::sort(storeys);
  return storeys;
}

/// Where the panels lie in the picture.
struct MapLayout {
  std::vector<double> storeys;
  Aabb bounds;
  double margin = 0;  // Pixels round each panel.
  double scale = 1;   // Pixels a metre.
  std::size_t columns = 1;

  [[nodiscard]] Dot pitch() const { return glm::ceil(nav::flat(bounds.max - bounds.min) * scale + 2 * margin); }
  [[nodiscard]] Dot size() const { return pitch() * Dot(columns, (storeys.size() + columns - 1) / columns); }
  [[nodiscard]] Dot dot(std::size_t panel, const Vec3& point) const {
    const Vec3 inside = glm::clamp(point, bounds.min, bounds.max);
    return pitch() * Dot(panel % columns, panel / columns) + margin + nav::flat(inside - bounds.min) * scale;
  }
  [[nodiscard]] std::size_t panel_of(double height) const {
    return static_cast<std::size_t>(
        std::max<std::ptrdiff_t>(std::ranges::upper_bound(storeys, height + 0.5) - storeys.begin() - 1, 0));
  }
  [[nodiscard]] Dot dot(const Vec3& point) const { return dot(panel_of(point.y), point); }
  [[nodiscard]] lab::Panel area(std::size_t panel, const Aabb& box) const {
    return {dot(panel, box.min), dot(panel, box.max)};
  }
};

/// A panel is about 1024 pixels long, and more where a cell would else be too small to see.
MapLayout lay_out(const Level& level, std::vector<double> storeys, MapStyle style) {
  MapLayout layout{std::move(storeys), level.bounds};
  layout.margin = style == MapStyle::author || layout.storeys.size() > 1 ? 40 : 12;
  layout.columns = static_cast<std::size_t>(std::ceil(std::sqrt(layout.storeys.size())));
  const Vec3 size = level.bounds.max - level.bounds.min;
  const double length = std::max({size.x, size.z, 1.0});
  const double most = 4200 / length / static_cast<double>(layout.columns);
  layout.scale = (layout.columns == 1 ? 1024 : 720) / length;
  if (level.grid) {
    const double cell = level.grid->cell_size;
    const double per_cell = std::max(std::floor(layout.scale * cell), level.grid->thin_walls ? 4.0 : 2.0);
    layout.scale = most * cell < 1 ? most : std::min(per_cell, std::floor(most * cell)) / cell;
  }
  return layout;
}

Paint blended(Paint from, Paint to, double share) {
  Paint paint = 0;
  for (const int shift : {0, 8, 16})
    paint |= static_cast<Paint>(std::lerp(from >> shift & 255, to >> shift & 255, std::clamp(share, 0.0, 1.0)))
             << shift;
  return paint;
}

struct MapPainter {
  Canvas& canvas;
  const MapLayout& layout;
  const rules::World& world;
  MapStyle style;
  const MapPalette& palette = style == MapStyle::author ? kAuthorPalette : kPuzzlePalette;
  double radius = std::clamp(0.5 * layout.scale, 6.0, 14.0);  // Pixels, of a mark.

  /// A disc with a letter on it.
  void badge(const Vec3& point, char letter, Paint paint) const {
    canvas.disc(layout.dot(point), radius, paint);
    canvas.text(std::string(1, letter >= ' ' && letter <= '~' ? letter : '?'), layout.dot(point), radius >= 11 ? 2 : 1,
                kWhite);
  }
  void outline(const lab::Panel& area, double width, Paint paint) const {
    for (const Dot corner : {Dot(area.min.x, area.max.y), Dot(area.max.x, area.min.y)}) {
      canvas.line(area.min, corner, width, paint);
      canvas.line(corner, area.max, width, paint);
    }
  }
  [[nodiscard]] const rules::PickupDef& key(rules::KeyRing flags) const {
    return world.definitions->pickups[world.definitions->key_of(flags)];
  }
  [[nodiscard]] Paint key_paint(rules::KeyRing flags) const {
    const glm::uvec3 parts(key(flags).icon_colour * 200.0F);
    return style == MapStyle::author ? parts.r << 16 | parts.g << 8 | parts.b : kBlack;
  }
};

/// Higher boxes are darker, and whatever is over a person's head is left off.
void draw_walls(const MapPainter& map, std::size_t panel, std::span<const Vec3> route) {
  const MapLayout& layout = map.layout;
  const double ground = layout.storeys[panel];
  const double ceiling = panel + 1 < layout.storeys.size() ? layout.storeys[panel + 1] - 0.5 : nav::kInfinity;
  double highest_feet = ground;
  for (const Vec3& point : route)
    highest_feet = std::max(highest_feet, layout.panel_of(point.y) == panel ? point.y : ground);
  std::vector<const Aabb*> shown;
  for (const Aabb& box : map.world.level.boxes) {
    if (box.min.y < std::min(highest_feet + kPersonHeight, ceiling) &&
        (panel == 0 || box.max.y > ground - kPersonHeight))
      shown.push_back(&box);
  }
  std::ranges::sort(shown, {}, [](const Aabb* box) { return std::pair(box->max.y, box); });
  const double darkest = std::clamp(shown.empty() ? 0 : shown.back()->max.y - ground, 0.1, 2.5);
  map.canvas.rect(layout.area(panel, layout.bounds), map.palette.no_floor);
  for (const Aabb* box : shown) {
    const double rise = box->max.y - ground;
    map.canvas.rect(layout.area(panel, *box),
                    rise < 0 ? blended(map.palette.floor, map.palette.no_floor, -rise / darkest / 2)
                             : blended(map.palette.floor, map.palette.wall, rise / darkest));
  }
}

/// In cells where there is a grid, and otherwise in metres.
void draw_axes(const MapPainter& map, std::size_t panel) {
  const MapLayout& layout = map.layout;
  const std::optional<level::Grid>& grid = map.world.level.grid;
  const double unit = grid ? grid->cell_size : 1;
  std::int64_t every = 1;
  for (int i = 0; static_cast<double>(every) * unit * layout.scale < 40; ++i)
    every = i % 3 == 1 ? every * 5 / 2 : every * 2;
  for (const int axis : {0, 2}) {
    const Dot outward = axis == 0 ? Dot(0, -1) : Dot(-1, 0);
    Vec3 at = layout.bounds.min;
    for (auto n = static_cast<std::int64_t>(std::ceil(at[axis] / unit / static_cast<double>(every))) * every;;
         n += every) {
      at[axis] = (static_cast<double>(n) + (grid ? 0.5 : 0)) * unit;
      if (at[axis] > layout.bounds.max[axis]) break;
      map.canvas.line(layout.dot(panel, at), layout.dot(panel, at) + outward * 4.0, 1.5, kBlack);
      map.canvas.text(std::to_string(n), layout.dot(panel, at) + outward * (axis == 0 ? 13.0 : 22.0), 1, kBlack);
    }
  }
}

void draw_route(const MapPainter& map, std::span<const Vec3> route) {
  const double width = std::clamp(0.3 * map.layout.scale, 1.5, 5.0);
  for (std::size_t i = 1; i < route.size(); ++i) {
    const auto is_this_leg = [&](const rules::Teleporter& pad) {
      return glm::distance(pad.position, route[i - 1]) < 1.5 &&
             glm::distance(nav::flat(pad.to), nav::flat(route[i])) < 0.8;
    };
    if (std::ranges::any_of(map.world.things.teleporters, is_this_leg)) continue;
    for (const std::size_t panel : {map.layout.panel_of(route[i - 1].y), map.layout.panel_of(route[i].y)})
      map.canvas.line(map.layout.dot(panel, route[i - 1]), map.layout.dot(panel, route[i]), width, map.palette.route);
  }
}

/// The things that have a box.
void draw_fixtures(const MapPainter& map) {
  const rules::Things& things = map.world.things;
  const MapLayout& layout = map.layout;
  for (const rules::Hazard& hazard : things.hazards)
    map.canvas.rect(layout.area(layout.panel_of(hazard.box.min.y), hazard.box), map.palette.hazard);
  for (const rules::Lift& lift : things.lifts) {
    for (const Aabb& end : {rules::lift_box(lift, 0), rules::lift_box(lift, 1)}) {
      const lab::Panel area = layout.area(layout.panel_of(end.max.y), end);
      map.outline(area, 2, map.palette.machine);
      map.canvas.line(area.min, area.max, 1.5, map.palette.machine);
      map.canvas.line({area.min.x, area.max.y}, {area.max.x, area.min.y}, 1.5, map.palette.machine);
    }
  }
  for (const Aabb& ladder : things.ladders) {
    for (const double height : {ladder.min.y, ladder.max.y})
      map.badge(nav::at_height(nav::flat(centre(ladder)), height), 'L', map.palette.machine);
  }
  for (const rules::Door& door : things.doors) {
    const lab::Panel area = layout.area(layout.panel_of(door.box.min.y), door.box);
    const bool is_hidden = door.kind == rules::DoorKind::secret && map.style == MapStyle::puzzle;
    if (is_hidden) {
      map.canvas.rect(area, map.palette.wall);
      continue;
    }
    const Paint plain =
        door.awaits != 0 || door.kind == rules::DoorKind::secret ? map.palette.machine : map.palette.door;
    map.canvas.rect({area.min - 1.0, area.max + 1.0}, map.style == MapStyle::puzzle ? map.palette.door
                                                      : door.needs != 0             ? map.key_paint(door.needs)
                                                                                    : plain);
    if (door.needs != 0 && map.style == MapStyle::puzzle)
      map.badge(nav::at_height(nav::flat(centre(door.box)), door.box.min.y),
                static_cast<char>(std::toupper(static_cast<unsigned char>(map.key(door.needs).opens[0]))),
                map.palette.door);
  }
}

/// The things that are points.
void draw_marks(const MapPainter& map) {
  const rules::Things& things = map.world.things;
  const bool shows_all = map.style == MapStyle::author;
  for (const rules::Switch& lever : things.switches) map.badge(lever.position, '!', map.palette.machine);
  for (std::size_t i = 0; i < things.teleporters.size(); ++i)  // Where each leads, paler and under any pad there.
    map.badge(things.teleporters[i].to, static_cast<char>('1' + i % 9), blended(map.palette.machine, kWhite, 0.55));
  for (std::size_t i = 0; i < things.teleporters.size(); ++i)
    map.badge(things.teleporters[i].position, static_cast<char>('1' + i % 9), map.palette.machine);
  for (const rules::Pickup& pickup : things.pickups) {
    if (pickup.gives != 0) map.badge(pickup.position, map.key(pickup.gives).opens[0], map.key_paint(pickup.gives));
    if (pickup.gives == 0 && shows_all) map.badge(pickup.position, '+', 0xF05AA0);
  }
  for (const rules::MonsterSpawn& monster : things.monsters) {
    if (shows_all) map.badge(monster.position, monster.stats.tactic == rules::Tactic::ranged ? 'T' : 'M', 0x963CC8);
  }
  if (map.world.level.exit) map.badge(*map.world.level.exit, 'E', map.palette.exit);
  map.badge(*map.world.level.start, 'S', map.palette.start);
}

}  // namespace

Status write_map(const std::filesystem::path& path, MapStyle style, const rules::World& world,
                 const SimSettings& settings, const rules::CheckReport& report) {
  const Level& level = world.level;
  const bool is_svg = core::lower_case(path.extension().string()) == ".svg";
  if (is_svg && level.boxes.size() > kMostSvgBoxes) {
    return Error{fmt::format("the level has {} boxes; the limit for SVG is {}, so ask for PNG", level.boxes.size(),
                             kMostSvgBoxes),
                 path.string()};
  }
  const MapLayout layout = lay_out(level, storeys_of(world, settings), style);
  const std::unique_ptr<Canvas> canvas = is_svg ? svg_canvas(layout.size(), level.name) : png_canvas(layout.size());
  const MapPainter map{*canvas, layout, world, style};
  for (std::size_t panel = 0; panel < layout.storeys.size(); ++panel) {
    draw_walls(map, panel, report.route);
    std::string caption =
        layout.storeys.size() > 1 ? fmt::format("Storey {}, at {:.4g} m", panel, layout.storeys[panel] + 0.0) : "";
    if (style == MapStyle::author) {
      draw_axes(map, panel);
      caption +=
          fmt::format("{}{}", caption.empty() ? "" : ": ", level.grid ? "columns and rows" : "x and z in metres");
    }
    const lab::Panel area = layout.area(panel, layout.bounds);
    if (!caption.empty()) canvas->text(caption, {area.middle().x, area.max.y + 18}, 2, kBlack);
  }
  draw_fixtures(map);
  draw_route(map, report.route);
  draw_marks(map);
  for (const level::Problem& problem : report.problems) {
    if (!problem.position) continue;
    const Dot at = layout.dot(*problem.position);
    map.outline({at - map.radius - 5.0, at + map.radius + 5.0}, 4, 0xFF9600);
  }
  return canvas->save(path);
}

}  // namespace wallslide::cli
