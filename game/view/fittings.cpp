#include "view/fittings.hpp"

#include <algorithm>
#include <cmath>

#include "assets/lettering.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "platform/folders.hpp"
#include "view/hud.hpp"
#include "view/model_set.hpp"

namespace wallslide::view {
namespace {

using render::Facing;
using render::Rgb;

constexpr Rgb kTeleporterColour{0.55F, 0.25F, 1.0F};
constexpr Rgb kLampOff{1.0F, 0.08F, 0.04F};
constexpr Rgb kLampOn{0.1F, 0.55F, 1.0F};  // Green light is the exit's alone.
constexpr double kHandHeight = 1.05;       // Metres.
constexpr std::size_t kMostGlowLights = 2000;

FaceMaterials all_over(std::size_t material) { return {material, material, material, material, material, material}; }

struct Workshop {
  const rules::World& world;
  const Theme& theme;
  render::StaticScene& statics;
  Fittings fittings = {.opaque = world.walls};
  std::vector<Aabb> taken = {};
  std::map<std::string, std::size_t> used = {};

  std::size_t add(render::Material material) {
    statics.materials.push_back(std::move(material));
    return statics.materials.size() - 1;
  }
  std::size_t themed(const std::string& name) {
    if (!used.contains(name)) used[name] = add(theme.material(name));
    return used[name];
  }
  void build(const Aabb& box, const FaceMaterials& materials) {
    fittings.materials[fittings.opaque.add(box)] = materials;
  }
  void build(const Aabb& box, const std::string& material) { build(box, all_over(themed(material))); }
  [[nodiscard]] FaceMaterials materials_of(BoxId id, const Aabb& box) const {
    FaceMaterials found{};
    for (const Facing facing : render::kFacings)
      found[static_cast<std::size_t>(facing)] = statics.material_of(id, box, facing);
    return found;
  }
};

/// A box's part between two coordinates on one axis.
Aabb slice(Aabb box, int axis, double from, double to) {
  box.min[axis] = from;
  box.max[axis] = to;
  return box;
}

/// A light before each broad side of a glowing box, or a row of them along a large one.
void add_glow(Workshop& shop, const Aabb& box, const Rgb& colour) {
  const Vec3 size = box.max - box.min;
  const int thin = size.y <= std::min(size.x, size.z) ? 1 : size.x <= size.z ? 0 : 2;
  const glm::ivec3 count = glm::clamp(glm::ivec3(glm::round(size / 4.0)), 1, 8);
  for (int index = 0; index < count.x * count.z * 2 && shop.fittings.lights.size() < kMostGlowLights; ++index) {
    Vec3 place = box.min + size * (Vec3(index / 2 % count.x, 0, index / 2 / count.x) + 0.5) / Vec3(count.x, 1, count.z);
    place[thin] = index % 2 == 0 ? box.min[thin] - 0.5 : box.max[thin] + 0.5;
    if (is_free(shop.world.walls, grown({place, place}, Vec3(0.05))))
      shop.fittings.lights.push_back({place, colour * 2.0F, 6});
  }
}

void sort_walls(Workshop& shop) {
  const Level& level = shop.world.level;
  for (BoxId id = 0; id < level.paints.size(); ++id) {
    if (level.paints[id] == level::Paint{}) continue;
    const FaceMaterials faces = shop.materials_of(id, level.boxes[id]);
    const auto has = [&](auto test) {
      return std::ranges::any_of(faces, [&](std::size_t face) { return test(shop.statics.materials[face]); });
    };
    if (has([](const render::Material& material) { return material.opacity.has_value(); })) {
      shop.fittings.opaque.set_enabled(id, false);
      if (has([](const render::Material& material) { return material.opacity != 0.0F; }))
        shop.fittings.see_through[id] = faces;
    }
    const auto glows = [&](std::size_t face) { return shop.statics.materials[face].glow > 0; };
    if (const auto face = std::ranges::find_if(faces, glows); face != faces.end())
      add_glow(shop, level.boxes[id],
               shop.statics.materials[*face].tint * std::min(shop.statics.materials[*face].glow, 2.0F));
    // A wall of the theme's may be decorated, and the author's own is left as it was made.
    if (level.paints[id][0] != 0) shop.taken.push_back(grown(level.boxes[id], Vec3(-0.01)));
  }
  std::erase_if(shop.taken, [](const Aabb& box) { return !is_valid(box); });
}

/// Two posts and a head. A secret door instead takes the look of the wall beside it.
void fit_door(Workshop& shop, std::size_t index) {
  constexpr double kPost = 0.1;  // Metres.
  const rules::Door& door = shop.world.things.doors[index];
  shop.taken.push_back(door.box);
  const int along = rules::slide_axis(door);
  if (door.kind == rules::DoorKind::secret) {
    std::pair<BoxId, Aabb> wall{kBounds, door.box};
    const double middle = centre(door.box).y;
    shop.world.walls.for_each_near(grown(slice(door.box, 1, middle, middle), {0.05, 0, 0.05}),
                                   [&](BoxId id, const Aabb& box) {
                                     if (id < wall.first) wall = {id, box};
                                   });
    shop.fittings.secret_doors[index] = shop.materials_of(wall.first, wall.second);
    return;
  }
  const Vec3 size = door.box.max - door.box.min;
  if (size.y < 1.5 || size[along] < 0.8) return;  // A hatch.
  const Aabb frame = slice(door.box, 2 - along, door.box.min[2 - along] - kPost, door.box.max[2 - along] + kPost);
  shop.build(slice(frame, along, frame.min[along], frame.min[along] + kPost), "trim");
  shop.build(slice(frame, along, frame.max[along] - kPost, frame.max[along]), "trim");
  shop.build(slice(frame, 1, frame.max.y - 2.5 * kPost, frame.max.y), "trim");
}

void fit_ladder(Workshop& shop, const Aabb& ladder) {
  constexpr double kBar = 0.06;  // Metres.
  const Vec3 size = ladder.max - ladder.min;
  const int along = size.x >= size.z ? 0 : 2;
  const double gap = std::max(0.3, size.y / 100);
  shop.taken.push_back(ladder);
  for (const double end : {ladder.min[along], ladder.max[along] - kBar})
    shop.build(slice(ladder, along, end, end + kBar), "trim");
  for (int rung = 1; rung * gap <= size.y; ++rung)
    shop.build(slice(ladder, 1, ladder.min.y + rung * gap - kBar, ladder.min.y + rung * gap), "trim");
}

/// The point itself if it hangs in the air, or else one `height` above the floor that it lies on.
Vec3 raised(const BoxWorld& walls, const Vec3& point, double height) {
  return cast_ray(walls, point + Vec3(0, 0.1, 0), {0, -0.5, 0}) ? point + Vec3(0, height, 0) : point;
}

Aabb lamp_box(const rules::World& world, const rules::Switch& lever) {
  const Vec3 top = raised(world.walls, lever.position, kHandHeight);
  return grown({top, top}, {0.11, 0.07, 0.11});
}

void fit_switch(Workshop& shop, const rules::Switch& lever) {
  const Aabb lamp = lamp_box(shop.world, lever);
  shop.taken.push_back(lamp);
  shop.build(grown(slice(lamp, 1, lamp.min.y - 0.1, lamp.min.y), {0.09, 0, 0.09}), "metal");
  if (lamp.min.y > lever.position.y) shop.build(slice(lamp, 1, lever.position.y, lamp.min.y - 0.1), "trim");
}

std::vector<std::string> sign_lines(const std::string& text) {
  constexpr std::size_t kWidth = 18;  // Bytes.
  constexpr std::size_t kMostLines = 5;
  std::vector<std::string> lines;
  for (const std::string_view paragraph : core::split(core::trimmed(text), '\n')) {
    lines.emplace_back();
    for (const std::string_view word : core::split(paragraph, ' ')) {
      if (!lines.back().empty() && lines.back().size() + word.size() >= kWidth) lines.emplace_back();
      lines.back() += (lines.back().empty() ? "" : " ") + excerpt_of(word, 24);
    }
  }
  if (lines.size() > kMostLines) lines[kMostLines - 1] += "...";
  lines.resize(std::min(lines.size(), kMostLines));
  return lines;
}

/// On the nearest wall, or with none near, standing free and facing both ways.
void fit_sign(Workshop& shop, const rules::Sign& sign, const std::string& font) {
  constexpr int kLinePixels = 48;
  constexpr double kLineMetres = 0.17;
  constexpr double kReach = 3;  // Metres.
  const Vec3 middle = raised(shop.world.walls, sign.position, 1.6);
  Vec3 place = middle;
  Vec3 out(0, 0, 1);
  double nearest = 1;
  for (const Vec3& way : {Vec3(0, 0, -1), Vec3(1, 0, 0), Vec3(0, 0, 1), Vec3(-1, 0, 0)}) {
    const std::optional<Hit> hit = cast_ray(shop.world.walls, middle, way * kReach);
    if (!hit || hit->fraction >= nearest || hit->normal != -way) continue;
    nearest = hit->fraction;
    place = middle + way * (kReach * nearest - 0.02);
    out = -way;
  }
  const auto image = std::make_shared<assets::Image>(
      assets::lettered_board(sign_lines(sign.text), font, kLinePixels, {246, 226, 176, 255}, {44, 34, 28, 255}));
  const glm::dvec2 half = glm::dvec2(image->width, image->height) * (kLineMetres / kLinePixels / 2);
  const Aabb board = grown({place, place}, out.x != 0 ? Vec3(0.02, half.y, half.x) : Vec3(half.x, half.y, 0.02));
  FaceMaterials faces = all_over(shop.themed("trim"));
  const std::size_t first = out.x != 0 ? 0 : 4;
  faces[first] = faces[first + 1] = shop.add({.image = image, .fit = render::Fit::face, .glow = 0.35F});
  shop.build(board, faces);
  shop.taken.push_back(board);
}

void fit_floors(Workshop& shop) {
  const rules::Things& things = shop.world.things;
  for (const rules::Hazard& hazard : things.hazards) {
    const double level = (hazard.box.max.y - hazard.box.min.y > 1.5 ? hazard.box.min.y : hazard.box.max.y) + 0.01;
    shop.build(slice(hazard.box, 1, level, level), "lava");
    add_glow(shop, slice(hazard.box, 1, level, level), {2.4F, 0.7F, 0.14F});
  }
  const std::size_t glow = shop.add({.tint = kTeleporterColour, .glow = 1.2F});
  for (const rules::Teleporter& teleporter : things.teleporters) {
    shop.build(box_at(teleporter.position, 1.1, 0.04), "metal");
    shop.build(box_at(teleporter.position, 0.7, 0.06), all_over(glow));
    shop.build(box_at(teleporter.to, 0.9, 0.02), "metal");
    shop.fittings.lights.push_back({teleporter.position + Vec3(0, 1, 0), kTeleporterColour * 3.0F, 6});
  }
}

}  // namespace

Fittings make_fittings(const rules::World& world, const Theme& theme, render::StaticScene& statics) {
  Workshop shop{world, theme, statics};
  const rules::Things& things = world.things;
  sort_walls(shop);
  for (std::size_t index = 0; index < things.doors.size(); ++index) fit_door(shop, index);
  for (const Aabb& ladder : things.ladders) fit_ladder(shop, ladder);
  for (const rules::Switch& lever : things.switches) fit_switch(shop, lever);
  if (!things.signs.empty()) {
    const std::string font = core::read_file(platform::font_file()).value_or("");
    for (const rules::Sign& sign : things.signs) fit_sign(shop, sign, font);
  }
  fit_floors(shop);
  if (!things.lifts.empty()) {
    shop.fittings.lift = all_over(shop.themed("trim"));
    shop.fittings.lift[static_cast<std::size_t>(Facing::up)] = shop.themed("lift");
  }
  shop.fittings.lamp_off = all_over(shop.add({.tint = kLampOff, .glow = 1}));
  shop.fittings.lamp_on = all_over(shop.add({.tint = kLampOn, .glow = 1}));
  for (const rules::Lift& lift : things.lifts) shop.taken.push_back(grown(rules::shaft_of(lift), {0, 2, 0}));
  for (const level::LevelModel& model : world.level.look.models) shop.taken.push_back(box_at(model.position, 1.5, 2.5));
  for (const level::LevelLight& light : world.level.look.lights) shop.taken.push_back({light.position, light.position});
  shop.fittings.taken = BoxWorld(std::move(shop.taken));
  return std::move(shop.fittings);
}

void add_fittings(render::Scene& scene, const rules::Run& run, double blend, const Fittings& fittings, double sight) {
  constexpr double kProud = 0.004;  // Metres by which a lift stands out, so that it shows in a floor that is flush.
  const rules::Things& things = run.world.things;
  if (!fittings.see_through.empty()) {
    run.world.walls.for_each_near({scene.camera.eye - sight, scene.camera.eye + sight}, [&](BoxId id, const Aabb& box) {
      if (const auto found = fittings.see_through.find(id); found != fittings.see_through.end())
        scene.boxes.push_back({box, found->second});
    });
  }
  for (std::size_t index = 0; index < things.lifts.size(); ++index) {
    const rules::Lift& lift = things.lifts[index];
    const double progress = std::lerp(run.previous.lifts[index].progress, run.state.lifts[index].progress, blend);
    scene.boxes.push_back(
        {grown(rules::lift_box(lift, progress), Vec3(kProud)), fittings.lift, lift.travel * progress});
  }
  for (const auto& [index, materials] : fittings.secret_doors) {
    const rules::Door& door = things.doors[index];
    const double openness = std::lerp(run.previous.doors[index].openness, run.state.doors[index].openness, blend);
    const Aabb box = rules::door_box(door, openness);
    if (openness < 1) scene.boxes.push_back({box, materials, box.max - door.box.max});
  }
  for (const rules::Switch& lever : things.switches) {
    const bool is_on = (run.state.switched & lever.gives) != 0;
    const Aabb lamp = lamp_box(run.world, lever);
    scene.boxes.push_back(
        {is_on ? slice(lamp, 1, lamp.min.y, lamp.min.y + 0.04) : lamp, is_on ? fittings.lamp_on : fittings.lamp_off});
    scene.sprites.push_back(glow_at(centre(lamp), 0.45, (is_on ? kLampOn : kLampOff) * 0.3F));
  }
  for (const rules::Teleporter& teleporter : things.teleporters)
    scene.sprites.push_back(
        {render::Sprite::Kind::beam, teleporter.position + Vec3(0, 1.2, 0), {0.55F, 1.2F}, kTeleporterColour * 0.6F});
}

}  // namespace wallslide::view
