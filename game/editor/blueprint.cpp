#include "editor/blueprint.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "core/toml_text.hpp"
#include "level/letters.hpp"
#include "level/limits.hpp"
#include "level/native_file.hpp"

namespace wallslide::editor {
namespace {

constexpr double kRounding = 1e-6;  // Metres.

std::optional<level::Value> value_of(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* flag = node.as_boolean()) return flag->get();
  if (const auto number = core::toml_number(node)) return *number;
  const toml::array* list = node.as_array();
  if (list == nullptr || list->size() != 3) return std::nullopt;
  const auto part = [&](std::size_t axis) { return core::toml_number((*list)[axis]).value_or(0); };
  return Vec3(part(0), part(1), part(2));
}

/// All but those that say where it is.
level::Properties properties_of(const toml::table& table) {
  level::Properties properties;
  for (const auto& [key, node] : table) {
    const std::optional<level::Value> value = value_of(node);
    const bool is_place = key == "position" || key == "min" || key == "max" || key.str().ends_with("storey");
    if (value && !is_place) properties[std::string(key.str())] = *value;
  }
  return properties;
}

std::size_t count_of(const toml::table& top, std::string_view kind) {
  const toml::array* tables = top[kind].as_array();
  return tables != nullptr ? tables->size() : 0;
}

void list_marks(Blueprint& blueprint, const toml::table& top) {
  const Level& level = blueprint.level;
  for (const auto& [kind, place] : {std::pair("start", level.start), std::pair("exit", level.exit)}) {
    if (!place) continue;
    Thing& mark = blueprint.things.emplace_back(Thing{{kind, {*place, *place}}});
    mark.origin = top[kind]["position"] || top[kind]["cell"] ? Origin::table : Origin::grid;
    if (level.start_yaw && mark.entity.kind == "start") mark.entity.properties["yaw"] = *level.start_yaw;
  }
}

/// Of each kind, those from the grids come before those from tables.
void list_entities(Blueprint& blueprint, const toml::table& top) {
  std::map<std::string, std::size_t> left;
  for (const Entity& entity : blueprint.level.entities) ++left[entity.kind];
  for (const Entity& entity : blueprint.level.entities) {
    const std::size_t tables = count_of(top, entity.kind);
    const std::size_t from_last = left[entity.kind]--;
    blueprint.things.push_back(from_last <= tables ? Thing{entity, Origin::table, tables - from_last}
                                                   : Thing{entity, Origin::grid});
  }
}

void list_tables(Blueprint& blueprint, const toml::table& top) {
  const Level& level = blueprint.level;
  const auto list = [&](const char* kind, auto entity_of) {
    for (std::size_t index = 0; index < count_of(top, kind); ++index)
      blueprint.things.push_back({entity_of(index, properties_of(*top[kind][index].as_table())), Origin::table, index});
  };
  list("light", [&](std::size_t index, level::Properties keys) {
    return Entity{"light", box_at(level.look.lights[index].position, 0, 0), std::move(keys)};
  });
  list("model", [&](std::size_t index, level::Properties keys) {
    return Entity{"model", box_at(level.look.models[index].position, 0, 0), std::move(keys)};
  });
  list("box", [&](std::size_t index, level::Properties keys) {
    return Entity{"box", level.boxes[blueprint.grid_boxes + index], std::move(keys)};
  });
  list("stairs", [&](std::size_t index, level::Properties keys) {
    return stairs_of(blueprint.building.flights[index], std::move(keys));
  });
}

int index_at(const level::Building& building, double metres) {
  const double cells = std::clamp(metres / building.cell_size, -2.0, 2.0 * level::kMaxGridSide);
  int index = static_cast<int>(std::floor(cells)) * (building.thin ? 2 : 1);
  for (int step = 0; step < 2 && building.thin && metres >= cell_edge(building, std::max(index + 1, 0)); ++step)
    ++index;
  return metres < cell_edge(building, 0) ? -1 : std::max(index, 0);
}

}  // namespace

const Thing* Blueprint::find(const Entity& entity) const {
  const Thing* found = nullptr;
  for (const Thing& thing : things) {
    if (thing.entity.kind != entity.kind || !same_place(thing.entity.box, entity.box)) continue;
    if (found == nullptr || thing.entity.properties == entity.properties) found = &thing;
  }
  return found;
}

Result<Blueprint> read_blueprint(Blueprint source) {
  Blueprint read{std::move(source.file), std::move(source.schema), std::move(source.text)};
  const level::LoadOptions options{.schema = *read.schema};
  WS_TRY(level::NativeFile native, level::read_native_file({read.text, read.text, read.file, options}));
  WS_TRY(read.level, level::finish_level(std::move(native.draft), options));
  read.level.format = "native";
  if (read.level.name.empty()) read.level.name = read.file.stem().string();
  read.building = std::move(native.building);
  read.grid_boxes = read.level.boxes.size() - native.table_boxes;

  WS_TRY(const toml::table top, core::parse_toml(read.text, read.file.string()));
  if (const toml::table* legend = top["legend"].as_table()) {
    for (const auto& [key, entry] : *legend) read.legend[level::symbols_of(key)[0]] = properties_of(*entry.as_table());
  }
  list_marks(read, top);
  list_entities(read, top);
  list_tables(read, top);
  return read;
}

Result<Blueprint> rewritten(const Blueprint& blueprint, Result<std::string> text) {
  if (!text) return text.error();
  return read_blueprint({blueprint.file, blueprint.schema, *std::move(text)});
}

const level::EntityClass& class_of(const std::string& kind, const level::Schema& schema) {
  using level::PropertyType;
  using level::Shape;
  constexpr auto kOptional = level::Presence::optional;
  static const level::PropertySpec kYaw{"yaw", PropertyType::number, kOptional, -36'000, 36'000};
  static const level::Schema kOwn{
      .classes = {{"start", Shape::point, "", {kYaw}},
                  {"exit"},
                  {"light", Shape::point, "", {{"colour"}, {"range", PropertyType::number, kOptional, 0.1, 1000}}},
                  {"model", Shape::point, "", {kYaw, {"scale", PropertyType::number, kOptional, 0.01, 100}}},
                  {"box", Shape::volume},
                  {"stairs", Shape::volume, "", {{"width", PropertyType::number, kOptional, 0.25, 100}}}}};
  const level::EntityClass* own = kOwn.find(kind);
  return own != nullptr ? *own : *schema.find(kind);
}

Entity stairs_of(const level::Flight& flight, level::Properties materials) {
  const Vec3 aside = flight.from.x != flight.to.x ? Vec3(0, 0, flight.width / 2) : Vec3(flight.width / 2, 0, 0);
  Entity stairs{"stairs", grown(merged({flight.from, flight.from}, {flight.to, flight.to}), aside),
                std::move(materials)};
  stairs.properties["from"] = flight.from;
  stairs.properties["to"] = flight.to;
  stairs.properties["width"] = flight.width;
  return stairs;
}

bool same_place(const Aabb& a, const Aabb& b) {
  return glm::distance(a.min, b.min) + glm::distance(a.max, b.max) < 4 * kRounding;
}

double cell_edge(const level::Building& building, int index) {
  return level::block_edge({.cell_size = building.cell_size}, building.thin, index);
}

Cell cell_at(const level::Building& building, const Vec3& point) {
  return {index_at(building, point.x), index_at(building, point.z)};
}

Aabb cell_box(const level::Building& building, std::size_t storey, Cell cell) {
  const level::Storey none;
  const level::Storey& at = building.storeys.empty() ? none : building.storeys[storey];
  return {{cell_edge(building, cell.column), at.y, cell_edge(building, cell.row)},
          {cell_edge(building, cell.column + 1), at.y + at.wall_height, cell_edge(building, cell.row + 1)}};
}

std::vector<Cell> cells_under(const level::Building& building, const Aabb& box) {
  const Cell first = cell_at(building, box.min + kRounding);
  const Cell last = cell_at(building, box.max - kRounding);
  std::vector<Cell> cells;
  for (int row = std::max(first.row, 0); row <= last.row; ++row) {
    for (int column = std::max(first.column, 0); column <= last.column; ++column) cells.push_back({column, row});
  }
  return cells;
}

double slab_thickness(const level::Building& building, std::size_t storey) {
  const level::Storey& below = building.storeys[storey - 1];
  return std::clamp(building.storeys[storey].y - below.y - below.wall_height, level::kSlab, 1.0);
}

std::size_t storey_at(const level::Building& building, double y) {
  std::size_t storey = 0;
  while (storey + 1 < building.storeys.size() &&
         y > building.storeys[storey + 1].y - slab_thickness(building, storey + 1) + kRounding)
    ++storey;
  return storey;
}

char32_t symbol_at(const level::Building& building, std::size_t storey, Cell cell) {
  if (storey >= building.storeys.size()) return ' ';
  const level::Sheet& sheet = building.storeys[storey].sheet;
  return cell.column >= 0 && cell.row >= 0 && cell.row < sheet.height() ? sheet.at(cell) : U' ';
}

}  // namespace wallslide::editor
