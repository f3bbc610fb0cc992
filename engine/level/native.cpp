// The native level file, version 1. docs/native.md describes it.
#include <fmt/format.h>

#include "core/text.hpp"
#include "level/letters.hpp"
#include "level/limits.hpp"
#include "level/native_file.hpp"
#include "level/native_tables.hpp"
#include "level/sheet.hpp"

namespace wallslide::level {
namespace {

/// TOML drops a line end that comes straight after the opening quotes.
int first_grid_line(std::string_view text, int key_line) {
  Line line;
  for (LineReader reader(text); reader.next(line) && line.number < key_line;) {
  }
  return key_line + (line.text.ends_with("'''") || line.text.ends_with("\"\"\"") ? 1 : 0);
}

/// Unlike the ground's grid, one above it keeps its blank rows and its leading spaces, which are holes. Only the indent
/// of the ground's grid is cut.
Result<Sheet> upper_sheet(std::string_view text, int first_line, int indent) {
  WS_TRY(const auto lines, filled_lines(text, first_line));
  if (lines.empty()) return Sheet();
  WS_CHECK(make_grid(1, (lines.back().number - first_line) / 2 + 1));
  WS_TRY(const Sheet filled, make_sheet(lines));
  const int kept = std::max(filled.indent - indent, 0);
  Sheet sheet{.width = filled.width + kept, .indent = filled.indent - kept};
  for (const SheetRow& row : filled.rows) {
    while (first_line + sheet.height() < row.line) sheet.rows.push_back({{}, first_line + sheet.height()});
    sheet.rows.push_back({std::u32string(kept, ' ') + row.symbols, row.line});
  }
  return sheet;
}

Status read_storeys(Fields& top, NativeReader& reader) {
  std::vector<Storey>& storeys = reader.building.storeys;
  std::size_t cells = 0;
  for (const toml::table* table : top.tables("storey")) {
    Fields fields(*table);
    if (storeys.empty())
      return core::error_at(table->source(), "", "a [[storey]] stands on the level's own grid, which is missing");
    if (storeys.size() > kMaxStoreys)
      return core::error_at(table->source(), "",
                            fmt::format("a level may have at most {} storeys above the ground", kMaxStoreys));
    const Storey& below = storeys.back();
    Storey storey{
        .y = fields.number("y", below.y + kSlab, kMaxCoordinate).value_or(below.y + below.wall_height + kSlab),
        .wall_height = fields.number("wall_height", 0.01, 1000).value_or(storeys[0].wall_height)};
    fields.require("grid");
    const std::string text = fields.text("grid").value_or("");
    WS_CHECK(fields.finish());
    WS_TRY(storey.sheet,
           upper_sheet(text, first_grid_line(reader.source.text, fields.place("grid").line), storeys[0].sheet.indent));
    cells += static_cast<std::size_t>(storey.sheet.width) * storey.sheet.height();
    if (cells > kMaxUpperCells)
      return core::error_at(table->source(), "",
                            fmt::format("the storeys above the ground may have {} cells together", kMaxUpperCells));
    storeys.push_back(std::move(storey));
  }
  return {};
}

Status read_ground(Fields& top, NativeReader& reader) {
  Building& building = reader.building;
  // As wide a range as --scale has, since `convert` writes that here.
  building.cell_size = top.number("cell_size", 1e-6, 1e4).value_or(Grid{}.cell_size);
  const double wall_height = top.number("wall_height", 0.01, 1000).value_or(Grid{}.wall_height);
  building.thin = top.flag("thin_walls").value_or(false);
  const auto text = top.text("grid");
  if (!text) return {};
  const int key_line = top.place("grid").line;
  WS_TRY(const auto lines, filled_lines(*text, first_grid_line(reader.source.text, key_line)));
  WS_TRY(Sheet sheet, make_sheet(lines));
  if (building.thin && (sheet.width % 2 == 0 || sheet.height() % 2 == 0)) {
    return Error{fmt::format("with thin_walls, the grid needs an odd count of columns and rows; found {} x {}",
                             sheet.width, sheet.height()),
                 "", key_line};
  }
  const int step = building.thin ? 2 : 1;
  if (const auto fits = make_grid(sheet.width / step, sheet.height() / step); !fits)
    return Error{fits.error().message, "", key_line};
  building.storeys.push_back({std::move(sheet), 0, wall_height});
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
    draft.warn("several-starts", "the start is given elsewhere, so this S is not used", draft.starts.front().place);
  }
  if (draft.level.exit && !draft.exits.empty()) {
    draft.warn("several-exits", "the exit is given elsewhere, so this E is not used", draft.exits.front().place);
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

Result<NativeFile> read_native_file(const Source& source) {
  WS_CHECK(check_table_counts(source.text, source.options.schema));
  WS_TRY(const toml::table table, core::parse_toml(source.text, source.path.string()));
  WS_CHECK(check_version(table));
  NativeReader reader{source};
  Draft& draft = reader.draft;
  Fields top(table);
  if (source.options.schema.classes.empty()) top.skip_the_rest();
  top.number("format", 1, 1);
  draft.level.name = top.text("name").value_or("");
  draft.level.hint = top.text("hint").value_or("");
  draft.level.ending = top.text("ending").value_or("");
  draft.level.par = top.number("par", 1, 1e6);
  draft.level.revision = static_cast<int>(top.number("revision", 1, 1000).value_or(1));
  draft.level.look.theme = top.text("theme").value_or("");
  draft.level.look.floor_colour = top.colour("floor_colour");
  draft.level.look.ceiling_colour = top.colour("ceiling_colour");
  draft.level.look.ornaments = top.flag("ornaments").value_or(true);
  draft.level.look.theme_lights = top.flag("theme_lights").value_or(true);
  draft.level.has_shorthand = top.has("legend") || top.has("storey") || top.has("stairs");
  WS_CHECK(read_ground(top, reader));
  WS_CHECK(read_storeys(top, reader));
  read_legend(top, reader);
  WS_CHECK(top.first_mistake());  // One in the legend would be blamed on the grid.
  WS_CHECK(build_storeys(reader.building, source.options.schema, draft));
  const std::size_t built_boxes = draft.level.boxes.size();
  WS_CHECK(read_tables(top, reader));
  for (const toml::table* sections : top.table("settings")) WS_CHECK(read_settings(*sections, draft.level));
  WS_CHECK(top.finish());
  warn_of_overridden_letters(draft);
  const std::size_t table_boxes = draft.level.boxes.size() - built_boxes;
  return NativeFile{std::move(draft), std::move(reader.building), table_boxes};
}

Result<Draft> read_native(const Source& source) {
  WS_TRY(NativeFile file, read_native_file(source));
  return std::move(file.draft);
}

}  // namespace wallslide::level
