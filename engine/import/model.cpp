// 3D models: their surfaces become boxes, and nodes named for a start, an exit or an entity place them.
#include "assets/model.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>

#include "collision/box_world.hpp"
#include "import/formats.hpp"
#include "import/model/fit.hpp"
#include "import/model/paints.hpp"
#include "import/model/solids.hpp"
#include "import/placing.hpp"
#include "import/plan.hpp"
#include "import/score.hpp"
#include "level/grid_boxes.hpp"
#include "level/grid_search.hpp"
#include "level/limits.hpp"
#include "level/marks.hpp"

namespace wallslide::importer {
namespace {

constexpr int kFinePlanSide = 800;  // Cells.
constexpr double kHeadroom = 1.8;   // Metres.

struct Marker {
  Role role = Role::none;
  std::string name;
  Aabb box;
};

struct Scene {
  std::vector<Triangle> triangles;    // All but the markers'.
  std::vector<MaterialId> materials;  // Beside them.
  std::vector<std::size_t> mesh_ends;
  std::vector<Marker> markers;

  template <class Move>
  void transform(Move move) {
    for (Triangle& triangle : triangles) std::ranges::transform(triangle, triangle.begin(), move);
    for (Marker& marker : markers) marker.box = box_around(std::array{move(marker.box.min), move(marker.box.max)});
  }
};

/// `none` for an entity, and nothing for what is just a shape. A mesh gives up its shape to be a marker, so its name
/// must say no more, or begin with what it is. An empty may say so with any word.
std::optional<Role> marker_role(const std::string& name, bool is_mesh, const Schema& schema) {
  const std::vector<std::string> words = words_in(name);
  const Role role = is_mesh ? role_of_name(name) : role_of_any_word(name);
  if (role == Role::wall && is_mesh) return std::nullopt;
  const auto leads = [&] { return entity_named(words[0], schema) || words.size() == 2; };
  if (entity_named(name, schema) && (!is_mesh || leads())) return Role::none;
  return role == Role::start || role == Role::exit || role == Role::actor ? std::optional(role) : std::nullopt;
}

void add_mesh(const assets::Mesh& mesh, MaterialId material, const Schema& schema, Scene& scene) {
  const std::size_t first = scene.triangles.size();
  const auto corner = [&](std::size_t i) { return Vec3(mesh.vertices[mesh.indices[i]].position); };
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
    scene.triangles.push_back({corner(i), corner(i + 1), corner(i + 2)});
  const std::optional<Role> role = marker_role(mesh.name, true, schema);
  if (!role) {
    scene.materials.resize(scene.triangles.size(), material);
    return scene.mesh_ends.push_back(scene.triangles.size());
  }
  const Aabb box = box_around(std::span<const Triangle>(scene.triangles).subspan(first));
  scene.triangles.resize(first);
  // A node with several materials comes as several meshes.
  if (!scene.markers.empty() && scene.markers.back().name == mesh.name && meets(scene.markers.back().box, box)) {
    scene.markers.back().box = merged(scene.markers.back().box, box);
  } else {
    scene.markers.push_back({*role, mesh.name, box});
  }
}

Result<Scene> read_scene(const Source& source, Look& look) {
  WS_TRY(const assets::Model model, assets::decode_model(source.bytes, source.path));
  Scene scene;
  const std::vector<MaterialId> materials = materials_of(model, look);
  for (std::size_t i = 0; i < materials.size(); ++i)
    add_mesh(model.meshes[i], materials[i], source.options.schema, scene);
  for (const auto& [name, position] : model.locators) {
    if (const std::optional<Role> role = marker_role(name, false, source.options.schema))
      scene.markers.push_back({*role, name, {position, position}});
  }
  if (scene.triangles.empty()) return Error{"the model has markers but no walls or floor"};
  if (scene.markers.size() > kMaxMarks)
    return Error{fmt::format("the model has {} markers; the limit is {}", scene.markers.size(), kMaxMarks)};
  return scene;
}

void stand_up(Scene& scene, const Source& source, Draft& draft) {
  const UpAxis up = source.options.up.value_or(guess_up(assets::model_kind(source.bytes), box_around(scene.triangles)));
  if (!source.options.up) draft.guess(fmt::format("{} is up (--up)", "xyz"[static_cast<int>(up.axis)]));
  scene.transform([&](const Vec3& point) { return upright(point, up); });
}

Vec3 choose_scale(const WallSizes& walls, const Source& source, Draft& draft) {
  if (source.options.scale) return Vec3(*source.options.scale);
  const Vec3 scale = guess_scale(assets::model_kind(source.bytes), walls);
  draft.guess(fmt::format("a unit is {:.4g} m{} (--scale)", scale.x,
                          scale.y == scale.x ? "" : fmt::format(", and {:.4g} m in height", scale.y)));
  return scale;
}

Status check_extent(const Aabb& extent) {
  if (contains({Vec3(-kMaxCoordinate), Vec3(kMaxCoordinate)}, extent)) return {};
  const Vec3 reach = glm::max(-extent.min, extent.max);
  return Error{fmt::format("the model reaches {:.0f} m from the origin; the limit is {} m (100 km); see --scale",
                           std::max({reach.x, reach.y, reach.z}), kMaxCoordinate)};
}

/// A small thing that hangs over a marker, such as a gem, is there to be walked into.
bool adorns_marker(std::span<const Triangle> mesh, const Scene& scene) {
  const Aabb box = box_around(mesh);
  if (box.max.x - box.min.x > 1 || box.max.z - box.min.z > 1) return false;
  return std::ranges::any_of(scene.markers, [&](const Marker& marker) {
    const Vec3 point = centre(marker.box);
    return marker.role != Role::none && box.min.y >= point.y && meets(box, {point, point + Vec3(0, 2, 0)});
  });
}

Result<std::vector<Aabb>> boxes_of(const Scene& scene, const Aabb& extent) {
  std::vector<std::span<const Triangle>> meshes;
  std::size_t first = 0;
  for (const std::size_t end : scene.mesh_ends) {
    const auto mesh = std::span(scene.triangles).subspan(first, end - first);
    if (!adorns_marker(mesh, scene)) meshes.push_back(mesh);
    first = end;
  }
  return boxes_of_meshes(meshes, extent);
}

/// Whether most of the space between the walls has nothing under it.
bool lacks_floor(const BoxWorld& world, const WallSizes& walls, const Vec3& scale, const Aabb& extent) {
  int open = 0;
  int floored = 0;
  for (const Vec3& space : walls.spaces) {
    const Vec3 point = space * scale;
    const auto hit = cast_ray(world, point, {0, extent.min.y - 1 - point.y, 0});
    if (hit && hit->fraction == 0) continue;  // It is within a wall.
    ++open;
    floored += hit ? 1 : 0;
  }
  if (open > 0) return 2 * floored < open;
  double area = 0;  // With no space between walls, go by how much ground the lowest boxes cover.
  world.for_each_near({extent.min, {extent.max.x, extent.min.y, extent.max.z}}, [&](BoxId, const Aabb& box) {
    if (box.max.y < extent.max.y || extent.max.y - extent.min.y < 1)
      area += (box.max.x - box.min.x) * (box.max.z - box.min.z);
  });
  return 2 * area < (extent.max.x - extent.min.x) * (extent.max.z - extent.min.z);
}

/// Whether most walls that begin at a height stand on something, as a coping does.
bool are_supported(std::span<const Aabb> boxes, const BoxWorld& world, double foot) {
  constexpr double kSlack = 0.1;  // Metres.
  double lead = 0;                // Metres of wall that are, less those that are not.
  for (const Aabb& box : boxes) {
    if (std::abs(box.min.y - foot) > kSlack) continue;
    const Vec3 under(centre(box).x, foot - 2 * kSlack, centre(box).z);
    bool is_held = false;
    world.for_each_near({under, under}, [&](BoxId, const Aabb& other) { is_held |= meets(other, {under, under}); });
    lead += (is_held ? 1 : -1) * std::max(box.max.x - box.min.x, box.max.z - box.min.z);
  }
  return lead >= 0;
}

/// It lies at the very bottom, unless that is something stray which hangs far below the walls.
Aabb floor_under(std::span<const Aabb> boxes, const BoxWorld& world, Aabb extent, const Scene& scene) {
  const double foot = usual_floor(boxes);
  const auto is_below = [&](const Marker& marker) { return marker.box.min.y < foot - kHeadroom; };
  const bool has_stray = extent.min.y < foot - kHeadroom && std::ranges::none_of(scene.markers, is_below) &&
                         !are_supported(boxes, world, foot);
  const double top = has_stray ? foot : extent.min.y;
  for (const Marker& marker : scene.markers) extent = merged(extent, grown(marker.box, {1, 0, 1}));
  return {{extent.min.x, top - kFloorThickness, extent.min.z}, {extent.max.x, top, extent.max.z}};
}

Vec3 feet_under(const Aabb& marker, const BoxWorld& world) {
  const Vec3 point = snapped(centre(marker));
  std::vector<Aabb> column;
  world.for_each_near({{point.x, -kMaxCoordinate, point.z}, {point.x, kMaxCoordinate, point.z}},
                      [&](BoxId, const Aabb& box) { column.push_back(box); });
  return standing_place(column, point).value_or(Vec3(point.x, marker.min.y, point.z));
}

/// A mesh gives its own box. An empty gets one of a usual size, and a door then reaches from wall to wall.
Aabb fit_to_model(const NamedObject& object, Shape shape, const BoxWorld& world) {
  constexpr double kWidestDoor = 6;  // Metres.
  const Vec3 feet = feet_under(object.box, world);
  if (shape == Shape::point) return {feet, feet};
  if (object.box.min != object.box.max) return {snapped(object.box.min), snapped(object.box.max)};
  if (shape != Shape::doorway) return box_at(feet, shape == Shape::panel ? 0.6 : 2, shape == Shape::slab ? 0.2 : 3);
  std::array<Aabb, 2> doors{box_at(feet, 0.2, 3), box_at(feet, 0.2, 3)};
  for (const int axis : {0, 2}) {
    Vec3 way(0);
    way[axis] = kWidestDoor;
    const auto reach = [&](const Vec3& move) {
      return kWidestDoor * cast_ray(world, feet + Vec3(0, 1, 0), move).value_or(Hit{.fraction = 1}).fraction;
    };
    doors[axis / 2].min[axis] = snapped(feet[axis] - reach(-way));
    doors[axis / 2].max[axis] = snapped(feet[axis] + reach(way));
  }
  return doors[0].max.x - doors[0].min.x <= doors[1].max.z - doors[1].min.z ? doors[0] : doors[1];
}

/// Nothing says that a model without markers is a level at all, or which way is up, so its floor plan is judged.
double score_of_plan(std::span<const Aabb> boxes, const std::optional<Vec3>& feet) {
  constexpr int kPlanSide = 200;  // Cells.
  Draft plan;
  plan.level.grid = plan_of_boxes(boxes, feet, kPlanSide).grid;
  return maze_score(plan);
}

bool has_floor_at(const BoxWorld& world, const Vec3& place) {
  return cast_ray(world, place + Vec3(0, 0.5, 0), {0, -1, 0}).has_value();
}

/// A maze with just two ways in starts at one and ends at the other.
void take_entrances(const BoxWorld& world, Draft& draft) {
  FloorPlan plan = plan_of_boxes(draft.level.boxes, std::nullopt, kFinePlanSide);
  const std::vector<Cell> entrances = seal_outside(plan.grid);
  if (entrances.size() != 2) return;
  const auto has_floor = [&](Cell cell) { return has_floor_at(world, plan.origin + plan.grid.centre(cell)); };
  const std::vector<Cell> way = shortest_way(plan.grid, entrances[0], entrances[1]);
  if (way.empty() || !std::ranges::all_of(way, has_floor)) return;
  const auto place = [&](Cell cell) {
    return feet_under({plan.origin + plan.grid.centre(cell), plan.origin + plan.grid.centre(cell)}, world);
  };
  draft.level.start = place(entrances[0]);
  draft.level.exit = place(entrances[1]);
  draft.guess("the two gaps in its outer wall are the start and the exit (--start, --exit)");
}

/// A maze on a raised floor has empty space under it, which is then the largest open region.
void start_on_raised_floor(const BoxWorld& world, const Aabb& extent, Draft& draft) {
  if (usual_floor(draft.level.boxes) < extent.min.y + kHeadroom) return;
  FloorPlan plan = plan_of_boxes(draft.level.boxes, std::nullopt, kFinePlanSide);
  seal_outside(plan.grid);
  const Region region = largest_region(plan.grid);
  const Vec3 place = plan.origin + plan.grid.centre(region.first);
  if (region.cells == 0 || !has_floor_at(world, place)) return;
  const std::optional<Vec3> lowest = standing_place(draft.level.boxes, {place.x, extent.min.y - kHeadroom, place.z});
  if (!lowest || lowest->y > place.y - kHeadroom || score_of_plan(draft.level.boxes, lowest) >= kPoorScore) return;
  draft.level.start = feet_under({place, place}, world);
  draft.guess("the start is on the floor that most walls stand on (--start)");
}

Status place_markers(const Scene& scene, const Schema& schema, Draft& draft) {
  Level& level = draft.level;
  const BoxWorld world(level.boxes);
  std::vector<NamedObject> objects;
  for (const Marker& marker : scene.markers) {
    if (marker.role == Role::none) {
      objects.push_back({{marker.name}, marker.box});
      continue;
    }
    const Vec3 feet = feet_under(marker.box, world);
    std::optional<Vec3>& mark = marker.role == Role::start ? level.start : level.exit;
    if (marker.role == Role::actor) {
      draft.loose_actors.push_back(feet);
    } else if (!mark) {
      mark = feet;
      draft.guess(fmt::format("'{0}' is the {1} (--{1})", marker.name, marker.role == Role::start ? "start" : "exit"));
    } else {
      draft.warn(marker.role == Role::start ? "several-starts" : "several-exits",
                 fmt::format("the node '{}' marks what another did before it, and is not used", marker.name));
    }
  }
  if (!level.start && !level.exit) take_entrances(world, draft);
  if (!level.start && !level.exit) start_on_raised_floor(world, box_around(scene.triangles), draft);
  return place_objects(
      objects, schema, [&](const NamedObject& object, Shape shape) { return fit_to_model(object, shape, world); },
      draft);
}

}  // namespace

bool is_model(const Source& source) { return !assets::model_kind(source.bytes).empty(); }

Result<Readings> read_model(const Source& source) {
  Draft draft;
  WS_TRY(Scene scene, read_scene(source, draft.level.look));
  source.options.progress("Measuring the model", 0.3);
  stand_up(scene, source, draft);
  const WallSizes walls = measure_walls(scene.triangles);
  const Vec3 scale = choose_scale(walls, source, draft);
  scene.transform([&](const Vec3& point) { return snapped(point * scale); });
  const Aabb extent = box_around(scene.triangles);
  WS_CHECK(check_extent(extent));
  for (const Marker& marker : scene.markers) WS_CHECK(check_extent(marker.box));

  source.options.progress("Turning triangles into boxes", 0.4);
  std::vector<Aabb>& boxes = draft.level.boxes;
  WS_TRY(boxes, boxes_of(scene, extent));
  if (boxes.empty()) return Error{"nothing in the model is as large as a millimetre (--scale)"};
  paint_boxes(scene.triangles, scene.materials, draft.level);
  if (const BoxWorld world(boxes); lacks_floor(world, walls, scale, extent)) {
    boxes.push_back(floor_under(boxes, world, extent, scene));
    draft.guess("it has no floor, so one is added");
  }
  WS_CHECK(place_markers(scene, source.options.schema, draft));
  const double prior = scene.markers.empty() ? score_of_plan(boxes, std::nullopt) : 1;
  Readings readings;
  readings.offer({.description = "the model's surfaces", .draft = std::move(draft), .prior = prior});
  return readings;
}

}  // namespace wallslide::importer
