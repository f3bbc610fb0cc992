#include "level/native_tables.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>

namespace wallslide::level {
namespace {

constexpr double kMaxYaw = 36000;
constexpr double kMaxRise = 1000;  // Metres, of anything in a legend and of a flight of stairs.

Aabb required_box(Fields& fields) {
  fields.require("min");
  fields.require("max");
  const Aabb box{fields.position("min").value_or(Vec3(0)), fields.position("max").value_or(Vec3(0))};
  for (int axis = 0; axis < 3; ++axis) {
    if (box.min[axis] <= box.max[axis]) continue;
    fields.fail("max", fmt::format("a box's min must not be above its max; on {} they are {} and {}", "xyz"[axis],
                                   box.min[axis], box.max[axis]));
  }
  return box;
}

/// In metres, or by `cell` and `storey`. For a key other than `position`, those are KEY_cell and KEY_storey.
std::optional<Vec3> read_place(Fields& fields, const std::string& key, const Building& building, Presence presence) {
  const std::string prefix = key == "position" ? "" : key + "_";
  const std::optional<Vec3> position = fields.position(key);
  const std::optional<Cell> cell = fields.cell(prefix + "cell");
  const double highest = std::max(static_cast<double>(building.storeys.size()) - 1, 0.0);
  const std::optional<double> storey = fields.number(prefix + "storey", 0, highest);
  if (position && (cell || storey)) fields.fail(key, fmt::format("give either {} or {}cell, not both", key, prefix));
  if (storey && *storey != std::floor(*storey))
    fields.fail(prefix + "storey", "a storey is a whole number; the ground is 0");
  if (!cell && presence == Presence::required) fields.require(key);
  return cell ? building.place_of(*cell, static_cast<std::size_t>(storey.value_or(0))) : position;
}

Vec3 required_position(Fields& fields, const NativeReader& reader) {
  return read_place(fields, "position", reader.building, Presence::required).value_or(Vec3(0));
}

void read_box(Fields& fields, NativeReader& reader) {
  const Aabb box = required_box(fields);
  add_box(reader.draft.level, box, reader.palette.read_paint(fields));
}

void read_stairs(Fields& fields, NativeReader& reader) {
  Vec3 from = read_place(fields, "from", reader.building, Presence::required).value_or(Vec3(0));
  Vec3 to = read_place(fields, "to", reader.building, Presence::required).value_or(Vec3(0));
  const double width = fields.number("width", 0.01, 1000).value_or(2);
  const Paint paint = reader.palette.read_paint(fields);
  if (from.y > to.y) std::swap(from, to);
  if ((from.x == to.x) == (from.z == to.z))
    return fields.fail("to", "stairs run along X or Z, so from and to must differ in just one of those");
  if (from.y == to.y || to.y - from.y > kMaxRise)
    return fields.fail("to", fmt::format("stairs must rise, by at most {} m", kMaxRise));
  if (reader.draft.level.boxes.size() > kMaxBuiltBoxes)
    return fields.fail("to", fmt::format("the level has more boxes than the limit of {}", kMaxBuiltBoxes));
  add_stairs(reader.draft.level, from, to, width, paint);
  reader.building.flights.push_back({from, to, width});
}

void read_start(Fields& fields, NativeReader& reader) {
  Level& level = reader.draft.level;
  if (const auto place = read_place(fields, "position", reader.building, Presence::optional)) {
    level.start = place;
    level.start_place = fields.place("position");
  }
  level.start_yaw = fields.number("yaw", -kMaxYaw, kMaxYaw);
}

void read_exit(Fields& fields, NativeReader& reader) {
  reader.draft.level.exit = required_position(fields, reader);
  reader.draft.level.exit_place = fields.place("position");
}

void read_textures(Fields& fields, NativeReader& reader) {
  for (const auto& [key, member] : kTextureSlots) {
    if (const auto name = fields.text(key)) reader.draft.level.look.textures.*member = reader.palette.find(*name);
  }
}

void read_light(Fields& fields, NativeReader& reader) {
  constexpr double kOverACell = 2;  // Metres.
  LevelLight light{.position = required_position(fields, reader)};
  if (fields.cell("cell")) light.position.y += kOverACell;
  light.colour = fields.colour("colour").value_or(light.colour);
  light.range = fields.number("range", 0.1, 1000).value_or(light.range);
  reader.draft.level.look.lights.push_back(light);
}

void read_ornament(Fields& fields, NativeReader& reader) {
  fields.require("file");
  reader.draft.level.look.models.push_back({.file = reader.palette.find(fields.text("file").value_or("")),
                                            .position = required_position(fields, reader),
                                            .yaw = fields.number("yaw", -kMaxYaw, kMaxYaw).value_or(0),
                                            .scale = fields.number("scale", 1e-4, 1e4).value_or(1)});
}

struct Section {
  std::string_view key;
  bool repeats;  // Written [[key]].
  void (*read)(Fields&, NativeReader&);
};

constexpr Section kSections[] = {
    {"box", true, read_box},        {"stairs", true, read_stairs},      {"start", false, read_start},
    {"exit", false, read_exit},     {"textures", false, read_textures}, {"light", true, read_light},
    {"model", true, read_ornament},
};

std::optional<Value> read_property(Fields& fields, const PropertySpec& spec, const Building& building) {
  if (spec.type == PropertyType::place) return read_place(fields, spec.name, building, spec.presence);
  if (spec.presence == Presence::required) fields.require(spec.name);
  if (spec.type == PropertyType::flag) return fields.flag(spec.name);
  if (spec.type == PropertyType::number) return fields.number(spec.name, spec.min, spec.max);
  if (spec.type == PropertyType::choice) return fields.choice(spec.name, spec.choices);
  if (spec.type == PropertyType::vector) return fields.position(spec.name);
  return fields.text(spec.name);
}

/// All but its place.
Entity read_entity(Fields& fields, const EntityClass& known, const Building& building) {
  Entity entity{.kind = known.kind, .source = fields.place("")};
  for (const PropertySpec& spec : known.properties) {
    const std::optional<Value> value = read_property(fields, spec, building);
    if (value || spec.fallback) entity.properties[spec.name] = value ? *value : *spec.fallback;
  }
  return entity;
}

std::optional<Side> read_side(Fields& fields, std::string_view key) {
  const auto index = fields.choice_of<std::size_t>(key, {"north", "east", "south", "west"});
  return index ? std::optional(kSides[*index]) : std::nullopt;
}

void read_tile_entity(Fields& fields, const NativeReader& reader, Tile& tile) {
  const Schema& schema = reader.source.options.schema;
  std::vector<std::string> kinds{"start", "exit"};
  for (const EntityClass& known : schema.classes) kinds.push_back(known.kind);
  const std::optional<std::string> kind =
      schema.classes.empty() ? fields.text("entity") : fields.choice("entity", kinds);
  const EntityClass* known = schema.find(kind.value_or(""));
  if (kind) tile.entity = known != nullptr ? read_entity(fields, *known, reader.building) : Entity{*kind};
  if (known != nullptr && known->shape == Shape::panel) tile.side = read_side(fields, "side");
  if (fields.has("entity") && (!kind || schema.classes.empty())) fields.skip_the_rest();  // Its keys are not known.
}

Tile read_tile(Fields& fields, NativeReader& reader) {
  Tile tile{.floor = fields.number("floor", -kMaxRise, kMaxRise).value_or(0),
            .height = fields.number("height", 0.01, kMaxRise),
            .ceiling = fields.number("ceiling", -kMaxRise, kMaxRise),
            .stairs = read_side(fields, "stairs"),
            .paint = reader.palette.read_paint(fields),
            .floor_material = reader.palette.read(fields, "floor_material"),
            .ceiling_material = reader.palette.read(fields, "ceiling_material")};
  read_tile_entity(fields, reader, tile);
  if (tile.ceiling && *tile.ceiling <= tile.floor) fields.fail("ceiling", "the ceiling must be above the floor");
  // A material goes to the first that the letter has of these: a block or stairs, a floor, a ceiling. Alone, it is a
  // wall.
  if (tile.paint == Paint{} || tile.height || tile.stairs) return tile;
  if (fields.has("floor") || tile.entity) {
    tile.floor_material = tile.paint[3];
  } else if (tile.ceiling) {
    tile.ceiling_material = tile.paint[2];
  } else {
    tile.height = std::numeric_limits<double>::infinity();
  }
  return tile;
}

}  // namespace

void read_legend(Fields& top, NativeReader& reader) {
  top.each_section("material", [&](const std::string& name, Fields& fields) {
    std::vector<LevelMaterial>& all = reader.draft.level.look.materials;
    if (all.size() == kMaxMaterials)
      return fields.fail("", fmt::format("a level may have at most {} materials", kMaxMaterials));
    all.push_back(read_material(fields, name, reader.palette.find));
  });
  top.each_section("legend", [&](const std::string& name, Fields& fields) {
    const std::u32string symbols = symbols_of(name);
    const Tile tile = read_tile(fields, reader);
    if (symbols.size() != 1 || symbols[0] <= ' ')
      return fields.fail("", fmt::format("a legend's key is one symbol, and no space; found '{}'", name.substr(0, 60)));
    reader.building.legend[symbols[0]] = tile;
  });
}

Status read_tables(Fields& top, NativeReader& reader) {
  for (const Section& section : kSections) {
    for (const toml::table* table : section.repeats ? top.tables(section.key) : top.table(section.key)) {
      Fields fields(*table);
      section.read(fields, reader);
      WS_CHECK(fields.finish());
    }
  }
  for (const EntityClass& known : reader.source.options.schema.classes) {
    for (const toml::table* table : top.tables(known.kind)) {
      Fields fields(*table);
      Aabb box;
      if (known.shape == Shape::point) box.min = box.max = required_position(fields, reader);
      if (known.shape != Shape::point) box = required_box(fields);
      reader.draft.level.entities.emplace_back(read_entity(fields, known, reader.building)).box = box;
      WS_CHECK(fields.finish());
    }
  }
  return {};
}

}  // namespace wallslide::level
