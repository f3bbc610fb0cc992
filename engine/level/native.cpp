// The native level file, version 1. docs/levels.md describes it.
#include <fmt/format.h>

#include "core/text.hpp"
#include "level/letters.hpp"
#include "level/limits.hpp"
#include "level/native.hpp"
#include "level/sheet.hpp"
#include "level/toml_fields.hpp"

namespace wallslide::level {
namespace {

constexpr double kMaxYaw = 36000;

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

void read_box(Fields& fields, const Source& /*source*/, Level& level) { level.boxes.push_back(required_box(fields)); }

Vec3 required_position(Fields& fields) {
  fields.require("position");
  return fields.position("position").value_or(Vec3(0));
}

void read_start(Fields& fields, const Source& /*source*/, Level& level) {
  level.start = fields.position("position");
  level.start_place = fields.place("position");
  level.start_yaw = fields.number("yaw", -kMaxYaw, kMaxYaw);
}

void read_exit(Fields& fields, const Source& /*source*/, Level& level) {
  level.exit = required_position(fields);
  level.exit_place = fields.place("position");
}

void read_textures(Fields& fields, const Source& source, Level& level) {
  for (const auto& [key, member] : kTextureSlots) {
    if (const auto name = fields.text(key)) level.look.textures.*member = path_beside(source.path, *name);
  }
}

void read_light(Fields& fields, const Source& /*source*/, Level& level) {
  LevelLight light{.position = required_position(fields)};
  light.colour = fields.colour("colour").value_or(light.colour);
  light.range = fields.number("range", 0.1, 1000).value_or(light.range);
  level.look.lights.push_back(light);
}

void read_ornament(Fields& fields, const Source& source, Level& level) {
  fields.require("file");
  level.look.models.push_back({.file = path_beside(source.path, fields.text("file").value_or("")),
                               .position = required_position(fields),
                               .yaw = fields.number("yaw", -kMaxYaw, kMaxYaw).value_or(0),
                               .scale = fields.number("scale", 1e-4, 1e4).value_or(1)});
}

struct Section {
  std::string_view key;
  bool repeats;  // Written [[key]].
  void (*read)(Fields&, const Source&, Level&);
};

constexpr Section kSections[] = {
    {"box", true, read_box},     {"start", false, read_start},
    {"exit", false, read_exit},  {"textures", false, read_textures},
    {"light", true, read_light}, {"model", true, read_ornament},
};

Status read_sections(Fields& top, const Source& source, Level& level) {
  for (const Section& section : kSections) {
    for (const toml::table* table : section.repeats ? top.tables(section.key) : top.table(section.key)) {
      Fields fields(*table);
      section.read(fields, source, level);
      WS_CHECK(fields.finish());
    }
  }
  return {};
}

std::optional<Value> read_property(Fields& fields, const PropertySpec& spec) {
  if (spec.presence == Presence::required) fields.require(spec.name);
  switch (spec.type) {
    case PropertyType::flag:
      return fields.flag(spec.name);
    case PropertyType::number:
      return fields.number(spec.name, spec.min, spec.max);
    case PropertyType::choice:
      return fields.choice(spec.name, spec.choices);
    case PropertyType::vector:
      return fields.position(spec.name);
    case PropertyType::text:
      break;
  }
  return fields.text(spec.name);
}

Status read_entities(Fields& top, const Schema& schema, Level& level) {
  for (const EntityClass& known : schema.classes) {
    for (const toml::table* table : top.tables(known.kind)) {
      Fields fields(*table);
      Entity entity{.kind = known.kind, .source = fields.place("")};
      if (known.shape == Shape::point) {
        entity.box.min = entity.box.max = required_position(fields);
      } else {
        entity.box = required_box(fields);
      }
      for (const PropertySpec& spec : known.properties) {
        const std::optional<Value> value = read_property(fields, spec);
        if (value || spec.fallback) entity.properties[spec.name] = value ? *value : *spec.fallback;
      }
      WS_CHECK(fields.finish());
      level.entities.push_back(std::move(entity));
    }
  }
  return {};
}

Status read_letter(const Sheet& sheet, Cell at, bool thin, const Schema& schema, Draft& draft) {
  const FilePlace place = sheet.place(at);
  const auto refuse = [&](std::string message) { return Error{std::move(message), "", place.line, place.column}; };
  const char32_t symbol = sheet.at(at);
  const char32_t letter = schema.letters.contains(symbol) ? symbol : upper_case(symbol);
  const bool is_entity = letter != 'S' && letter != 'E';
  if (is_entity && schema.classes.empty()) return {};
  if (is_entity && !schema.letters.contains(letter)) {
    return refuse(
        fmt::format("{} has no meaning in a grid; use # for a wall, . or a space for floor, S start, E exit, {}",
                    in_quotes(symbol), schema.letter_help));
  }
  const bool is_door = is_entity && schema.find(schema.letters.at(letter).kind)->shape == Shape::doorway;
  const int odd_places = at.column % 2 + at.row % 2;
  if (thin && is_door && odd_places == 0) {
    return refuse("with thin_walls, a door must stand in a cell or between two, not at a corner");
  }
  if (thin && !is_door && odd_places < 2) {
    return refuse("with thin_walls, a letter must stand in a cell, not where a wall could");
  }
  if (is_entity) {
    draft.add_letter({letter, at});
  } else {
    (letter == 'S' ? draft.starts : draft.exits).push_back({thin ? Cell{at.column / 2, at.row / 2} : at, place});
  }
  return {};
}

Status read_grid(const Sheet& sheet, bool thin, const Schema& schema, Draft& draft) {
  const int step = thin ? 2 : 1;
  if (thin && (sheet.width % 2 == 0 || sheet.height() % 2 == 0)) {
    return Error{fmt::format("with thin_walls, the grid needs an odd count of columns and rows; found {} x {}",
                             sheet.width, sheet.height())};
  }
  WS_CHECK(make_grid(sheet.width / step, sheet.height() / step));
  Grid blocks{.columns = sheet.width, .rows = sheet.height()};
  blocks.cells.resize(static_cast<std::size_t>(blocks.columns) * blocks.rows);
  for (int row = 0; row < blocks.rows; ++row) {
    for (int column = 0; column < blocks.columns; ++column) {
      const char32_t symbol = sheet.at({column, row});
      if (symbol == '#') blocks.cells[blocks.index({column, row})] = kSolid;
      if (symbol != '#' && symbol != '.' && symbol != ' ')
        WS_CHECK(read_letter(sheet, {column, row}, thin, schema, draft));
    }
  }
  draft.level.grid = thin ? as_thin_walls(blocks) : std::move(blocks);
  return {};
}

/// TOML drops a line end that comes straight after the opening quotes.
int first_grid_line(std::string_view text, int key_line) {
  Line line;
  for (LineReader reader(text); reader.next(line) && line.number < key_line;) {
  }
  return key_line + (line.text.ends_with("'''") || line.text.ends_with("\"\"\"") ? 1 : 0);
}

Status read_grid_keys(Fields& top, const Source& source, Draft& draft) {
  // As wide a range as --scale has, since `convert` writes that here.
  const double cell_size = top.number("cell_size", 1e-6, 1e4).value_or(Grid{}.cell_size);
  const double wall_height = top.number("wall_height", 0.01, 1000).value_or(Grid{}.wall_height);
  const bool thin = top.flag("thin_walls").value_or(false);
  const auto text = top.text("grid");
  if (!text) return {};
  const int key_line = top.place("grid").line;
  WS_TRY(const auto lines, filled_lines(*text, first_grid_line(source.text, key_line)));
  WS_TRY(const Sheet sheet, make_sheet(lines));
  if (const Status read = read_grid(sheet, thin, source.options.schema, draft); !read) {
    return read.error().line > 0 ? read : Error{read.error().message, "", key_line};
  }
  draft.level.grid->cell_size = cell_size;
  draft.level.grid->wall_height = wall_height;
  return {};
}

Status read_settings(const toml::table& sections, Level& level) {
  for (const auto& [section, keys] : sections) {
    if (!keys.is_table())
      return core::error_at(section.source(), "", "a setting needs its section, as in [settings.collision]");
    for (const auto& [key, node] : *keys.as_table()) {
      const std::string value = node.is_string() ? core::toml_string(node.value_or("")) : core::describe_value(node);
      level.settings.push_back(
          {fmt::format("{}.{}", section.str(), key.str()), value, Fields(*keys.as_table()).place(key)});
    }
  }
  return {};
}

Status check_version(const toml::table& table) {
  const toml::node* format = table.get("format");
  if (format == nullptr) return Error{"the key 'format' is missing; a native level begins with the line: format = 1"};
  if (core::toml_number(*format) == 1.0) return {};
  return core::error_at(format->source(), "",
                        fmt::format("format must be 1, the only version that this Wallslide reads; found {}",
                                    core::describe_value(*format)));
}

/// toml++ takes a kilobyte for each table, so those that have a limit are counted first.
Status check_table_counts(std::string_view text, const Schema& schema) {
  std::map<std::string, std::size_t, std::less<>> counts;
  Line line;
  for (LineReader reader(text); reader.next(line);) {
    const std::string_view header = core::trimmed(line.text);
    if (!header.starts_with("[[") || !header.ends_with("]]")) continue;
    if (const EntityClass* known = schema.find(header.substr(2, header.size() - 4))) ++counts[known->kind];
  }
  return check_counts(counts, schema);
}

void warn_of_overridden_letters(Draft& draft) {
  if (draft.level.start && !draft.starts.empty()) {
    draft.warn("several-starts", "[start] has a position, so this S is not used", draft.starts.front().place);
  }
  if (draft.level.exit && !draft.exits.empty()) {
    draft.warn("several-exits", "[exit] has a position, so this E is not used", draft.exits.front().place);
  }
}

}  // namespace

std::filesystem::path path_beside(const std::filesystem::path& level, std::string name) {
  std::ranges::replace(name, '\\', '/');
  std::error_code ignored;
  return (std::filesystem::absolute(level, ignored).parent_path() / name).lexically_normal();
}

bool is_native(const Source& source) {
  Line line;
  for (LineReader reader(source.text); reader.next(line);) {
    const std::string_view text = core::trimmed(line.text);
    const std::string_view key = core::trimmed(text.substr(0, text.find('=')));
    const std::string_view value = core::trimmed(text.substr(std::min(text.find('='), text.size())));
    if (text.starts_with("[[box]]") || (key == "format" && !value.empty())) return true;
    if (key == "grid" && value.find_first_of("'\"") != std::string_view::npos) return true;
  }
  return core::lower_case(source.path.extension().string()) == ".toml" &&
         source.text.find('=') != std::string_view::npos;
}

Result<Draft> read_native(const Source& source) {
  WS_CHECK(check_table_counts(source.text, source.options.schema));
  WS_TRY(const toml::table table, core::parse_toml(source.text, source.path.string()));
  WS_CHECK(check_version(table));
  Draft draft;
  Fields top(table);
  top.number("format", 1, 1);
  draft.level.name = top.text("name").value_or("");
  draft.level.hint = top.text("hint").value_or("");
  draft.level.look.theme = top.text("theme").value_or("");
  draft.level.look.floor_colour = top.colour("floor_colour");
  draft.level.look.ceiling_colour = top.colour("ceiling_colour");
  WS_CHECK(read_grid_keys(top, source, draft));
  WS_CHECK(read_sections(top, source, draft.level));
  for (const toml::table* sections : top.table("settings")) WS_CHECK(read_settings(*sections, draft.level));
  WS_CHECK(read_entities(top, source.options.schema, draft.level));
  if (!source.options.schema.classes.empty()) WS_CHECK(top.finish());
  warn_of_overridden_letters(draft);
  return draft;
}

}  // namespace wallslide::level
