// Quake .map files, as TrenchBroom and Radiant save them. Map (x, y, z) is (x, z, -y) here, at 32 units a metre.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "import/formats.hpp"
#include "import/quake/brushes.hpp"
#include "import/quake/machines.hpp"
#include "import/quake/textures.hpp"
#include "level/materials.hpp"
#include "level/sheet.hpp"
#include "level/storeys.hpp"

namespace wallslide::importer {
namespace {

constexpr double kMetresAUnit = 1.0 / 32;
constexpr int kNotOnNormalSkill = 512;  // A spawnflag.

/// Quake's player in map units, each with the most that its setting allows, in metres.
constexpr std::tuple<std::string_view, double, double> kPlayerSizes[] = {
    {"player.step_height", 18, 2}, {"player.jump_height", 45.5, 10}, {"player.height", 56, 1.8}};

/// TrenchBroom keeps a layer that is omitted from export in the file. All within it goes, through any groups.
void drop_omitted(std::vector<MapEntity>& entities) {
  std::map<std::string, const MapEntity*> groups;
  for (const MapEntity& entity : entities) {
    if (entity.keys.contains("_tb_id")) groups.emplace(entity.text("_tb_id"), &entity);
  }
  const auto world =
      std::ranges::find(entities, "worldspawn", [](const MapEntity& entity) { return entity.text("classname"); });
  const auto is_omitted = [&](const MapEntity* entity) {
    for (int depth = 0; depth < 64 && entity->text("_tb_type") != "_tb_layer"; ++depth) {
      const auto parent = groups.find(entity->text(entity->keys.contains("_tb_group") ? "_tb_group" : "_tb_layer"));
      if (parent == groups.end()) return world != entities.end() && world->text("_tb_layer_omit_from_export") == "1";
      entity = parent->second;
    }
    return entity->text("_tb_layer_omit_from_export") == "1";
  };
  std::vector<MapEntity*> dropped;
  for (MapEntity& entity : entities) {
    if (is_omitted(&entity) || (static_cast<int>(entity.number("spawnflags")) & kNotOnNormalSkill) != 0)
      dropped.push_back(&entity);
  }
  for (MapEntity* entity : dropped) {
    entity->brushes.clear();
    if (entity->text("classname") != "worldspawn") entity->keys.clear();
  }
  std::erase_if(entities, [](const MapEntity& entity) { return entity.keys.empty() && entity.brushes.empty(); });
}

struct WorldBuilder {
  const Source& source;
  double unit;
  Draft draft = {};
  MapTextures textures{source.path, source.options.schema, unit, draft.level.look};
  std::vector<NamedObject> pools = {};
  std::map<std::string, std::size_t> left_out = {};
  bool has_sky = false;

  [[nodiscard]] Aabb in_metres(const Aabb& box) const { return {box.min * unit, box.max * unit}; }

  void add_brush(const Brush& brush, const Aabb& bounds) {
    const Contents contents = contents_of(brush);
    if (contents == Contents::water) ++left_out["a brush of water"];
    if (contents == Contents::harmful) pools.push_back({{"hazard"}, in_metres(bounds), {}, "", {brush.line}});
    if (contents > Contents::sky) return;
    has_sky = has_sky || contents == Contents::sky;
    const Paint paint = contents == Contents::solid ? textures.paint_of(brush) : all_faces(textures.themed(kInvisible));
    for (const Aabb& box : boxes_of_brush(brush, bounds)) add_box(draft.level, in_metres(box), paint);
  }

  Result<PlacedEntity> add_entity(const MapEntity& entity) {
    const Vec3 origin = y_up(entity.triple("origin")) * unit;
    PlacedEntity placed{&entity, core::lower_case(entity.text("classname")), {origin, origin}, !entity.brushes.empty()};
    const bool is_wall = !is_loose(placed, source.options.schema);
    std::optional<Aabb> whole;
    for (const Brush& brush : entity.brushes) {
      const std::optional<Aabb> bounds = bounds_of(brush);
      if (!bounds && ++left_out["a brush with no volume"] == 1)
        draft.warn("bad-brush", "this brush is not closed or has no volume, so it is left out", {brush.line});
      if (!bounds) continue;
      whole = merged(whole.value_or(*bounds), *bounds);
      if (is_wall) add_brush(brush, *bounds);
      if (draft.level.boxes.size() > kMaxBuiltBoxes)
        return Error{fmt::format("the brushes make more boxes than the limit of {}", kMaxBuiltBoxes), "", brush.line};
    }
    if (entity.patches > 0) left_out["a curved patch"] += entity.patches;
    if (whole) placed.box = in_metres(*whole);
    return placed;
  }

  void read_world_keys(const MapEntity& world) {
    Level& level = draft.level;
    level.name = world.text("message");
    level.hint = world.text("hint");
    level.look.theme = world.text("theme");
    for (const auto& [key, value] : world.keys) {
      if (key.starts_with("settings.")) level.settings.push_back({key.substr(key.find('.') + 1), value, {world.line}});
    }
  }

  void add_player_sizes() {
    std::vector<LevelSetting>& settings = draft.level.settings;
    for (const auto& [key, units, most] : kPlayerSizes) {
      const double metres = std::round(units * unit * 1e4) / 1e4;
      if (std::ranges::count(settings, key, &LevelSetting::key) == 0 && metres <= most &&
          (key != "player.height" || metres > 1))
        settings.push_back({std::string(key), fmt::format("{}", metres)});
    }
  }
};

}  // namespace

bool is_quake(const Source& source) {
  Line line;
  LineReader reader(source.text);
  while (reader.next(line) && (core::trimmed(line.text).starts_with("//") || line.text.starts_with(';'))) {
  }
  const std::size_t key = source.text.find("\"classname\"");
  const bool is_json_key =
      key != std::string_view::npos && core::trimmed(source.text.substr(key + 11, 8)).starts_with(':');
  return core::trimmed(line.text).starts_with('{') && key != std::string_view::npos && !is_json_key;
}

Result<Readings> read_quake(const Source& source) {
  WS_TRY(std::vector<MapEntity> entities, parse_map_file(source.text));
  drop_omitted(entities);
  source.options.progress("Turning brushes into boxes", 0.3);
  WorldBuilder builder{source, source.options.scale.value_or(kMetresAUnit)};
  Draft& draft = builder.draft;
  std::vector<PlacedEntity> placed;
  for (const MapEntity& entity : entities) {
    WS_TRY(placed.emplace_back(), builder.add_entity(entity));
    if (placed.back().kind == "worldspawn" && placed.size() == 1) builder.read_world_keys(entity);
    WS_CHECK(check_reach(placed.back().box));
  }
  if (draft.level.boxes.empty()) return Error{"the map has no solid brush, so there is nothing to stand on"};
  builder.add_player_sizes();
  WS_CHECK(add_machines(placed, std::move(builder.pools), builder.unit, source.options.schema, draft));
  builder.left_out.erase("a brush with no volume");
  report_left_out(builder.left_out, "as the game has no such shape", draft);
  Look& look = draft.level.look;
  if (builder.has_sky && look.theme.empty()) look.theme = source.options.schema.open_air_theme;
  look.ornaments = false;
  draft.guess(fmt::format("a metre is {:.4g} units (--scale)", 1 / builder.unit));
  if (builder.textures.missing > 0)
    draft.guess(fmt::format("the theme stands in for {} textures that have no image", builder.textures.missing));
  return only_reading("Quake brushes", std::move(draft));
}

}  // namespace wallslide::importer
