#include "editor/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/text.hpp"
#include "core/toml_text.hpp"

namespace wallslide::editor {
namespace {

double rounded(double number) { return std::round(number * 1e6) / 1e6 + 0.0; }  // Adding 0 turns -0 into 0.

std::string utf8_of(char32_t symbol) {
  std::string text;
  core::append_utf8(text, symbol);
  return text;
}

std::set<char32_t> symbols_in_use(const level::Building& building) {
  std::set<char32_t> used;
  for (const level::Storey& storey : building.storeys) {
    for (const level::SheetRow& row : storey.sheet.rows) {
      std::ranges::copy_if(row.symbols, std::inserter(used, used.end()),
                           [](char32_t at) { return at != '#' && at != '.'; });
    }
  }
  return used;
}

/// It prefers the first letter of the entry's material.
char32_t free_symbol(const Blueprint& blueprint, const level::Properties& entry) {
  std::u32string wanted = U"123456789=+*%&@$~^acfijklnopquvwxyzACFIJKLNOPQUVWXYZ";
  for (const auto& [key, value] : entry) {
    const auto* name = std::get_if<std::string>(&value);
    if (name != nullptr && level::among((*name)[0], wanted)) wanted.insert(0, 1, (*name)[0]);
  }
  const auto is_taken = [&](char32_t symbol) {
    return blueprint.legend.contains(symbol) || blueprint.schema->letters.contains(level::upper_case(symbol));
  };
  if (const auto found = std::ranges::find_if_not(wanted, is_taken); found != wanted.end()) return *found;
  char32_t symbol = U'À';
  while (is_taken(symbol)) ++symbol;
  return symbol;
}

/// Adds the entry to the text and to `blueprint.legend`, if it is new.
Result<char32_t> symbol_for(Blueprint& blueprint, const level::Properties& entry) {
  if (entry.empty()) return U'.';
  for (const auto& [symbol, known] : blueprint.legend) {
    if (known == entry) return symbol;
  }
  const char32_t symbol = free_symbol(blueprint, entry);
  core::TomlKeys keys;
  for (const auto& [key, value] : entry) keys.emplace_back(key, spelled(value));
  WS_TRY(blueprint.text, core::with_value(blueprint.text, {"legend", utf8_of(symbol)}, core::inline_table(keys)));
  blueprint.legend[symbol] = entry;
  return symbol;
}

/// The rows of a sheet, grown to hold the cells. The ground keeps a wall round them.
std::vector<std::u32string> rows_to_hold(const level::Building& building, std::size_t storey,
                                         const std::vector<CellText>& cells) {
  const level::Sheet& sheet = building.storeys[storey].sheet;
  const bool is_ground = storey == 0;
  int width = sheet.width;
  int height = sheet.height();
  const auto size_for = [&](int index, int size, bool is_open) {
    const int needed = index + (is_ground && is_open ? 2 : 1);
    return std::max(size, building.thin ? needed | 1 : needed);
  };
  for (const auto& [cell, content] : cells) {
    const bool opens = content != decltype(content)(U'#') && (symbol_at(building, storey, cell) == '#' ||
                                                              cell.column >= sheet.width || cell.row >= sheet.height());
    width = size_for(cell.column, width, opens);
    height = size_for(cell.row, height, opens);
  }
  std::vector<std::u32string> rows(height);
  for (int row = 0; row < height; ++row) {
    if (row < sheet.height()) rows[row] = sheet.rows[row].symbols;
    if (!is_ground || (width == sheet.width && row < sheet.height())) continue;
    if (row < sheet.height()) rows[row].resize(sheet.width, '.');
    for (std::u32string& symbols = rows[row]; std::ssize(symbols) < width;)
      symbols += building.thin && row % 2 == 1 && symbols.size() % 2 == 1 ? '.' : '#';
  }
  return rows;
}

Result<Blueprint> without_unused_entries(Blueprint blueprint, const std::set<char32_t>& overwritten) {
  const auto is_plain_entry = [&](char32_t symbol) {
    return blueprint.legend.contains(symbol) && !blueprint.legend.at(symbol).contains("entity");
  };
  if (std::ranges::none_of(overwritten, is_plain_entry)) return blueprint;
  const std::set<char32_t> used = symbols_in_use(blueprint.building);
  std::string text = blueprint.text;
  for (const char32_t symbol : overwritten) {
    if (!is_plain_entry(symbol) || used.contains(symbol) || symbol == '#' || symbol == '.') continue;
    WS_TRY(text, core::without(text, {"legend", utf8_of(symbol)}));
  }
  return text == blueprint.text ? std::move(blueprint) : rewritten(blueprint, text);
}

}  // namespace

std::string spelled(const level::Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return core::toml_string(*text);
  if (const auto* number = std::get_if<double>(&value)) return fmt::format("{}", rounded(*number));
  if (const auto* at = std::get_if<Vec3>(&value))
    return fmt::format("[{}, {}, {}]", rounded(at->x), rounded(at->y), rounded(at->z));
  return std::get<bool>(value) ? "true" : "false";
}

core::TomlKeys table_keys(const Entity& thing, const level::Schema& schema) {
  core::TomlKeys keys;
  if (class_of(thing.kind, schema).shape == level::Shape::point) {
    keys = {{"position", spelled(thing.position())}};
  } else if (thing.kind != "stairs") {
    keys = {{"min", spelled(thing.box.min)}, {"max", spelled(thing.box.max)}};
  }
  for (const auto& [key, value] : thing.properties) keys.emplace_back(key, spelled(value));
  return keys;
}

Result<Blueprint> with_new_tables(Blueprint blueprint, std::span<const Entity> things) {
  if (things.empty()) return blueprint;
  std::vector<core::TomlKeys> tables;
  for (const Entity& thing : things) tables.push_back(table_keys(thing, *blueprint.schema));
  return rewritten(blueprint, core::with_tables(blueprint.text, things.front().kind, tables));
}

Result<Blueprint> with_cells(Blueprint blueprint, std::size_t storey, const std::vector<CellText>& cells) {
  if (cells.empty()) return blueprint;
  const level::Building& building = blueprint.building;
  std::vector<std::u32string> rows = rows_to_hold(building, storey, cells);
  std::set<char32_t> overwritten;
  for (const auto& [cell, content] : cells) {
    std::u32string& row = rows[cell.row];
    row.resize(std::max(row.size(), static_cast<std::size_t>(cell.column) + 1), storey == 0 ? '.' : ' ');
    overwritten.insert(row[cell.column]);
    const auto* entry = std::get_if<level::Properties>(&content);
    WS_TRY(row[cell.column], entry != nullptr ? symbol_for(blueprint, *entry) : std::get<char32_t>(content));
  }
  const core::TomlPath path = storey == 0 ? core::TomlPath{"grid"} : core::TomlPath{"storey", storey - 1, "grid"};
  const std::string grid = grid_literal(rows, building.storeys[0].sheet.indent);
  WS_TRY(Blueprint after, rewritten(blueprint, core::with_value(blueprint.text, path, grid)));
  return without_unused_entries(std::move(after), overwritten);
}

std::string grid_literal(const std::vector<std::u32string>& rows, int indent) {
  std::string text;
  for (const std::u32string& row : rows) {
    const std::u32string_view kept = std::u32string_view(row).substr(0, row.find_last_not_of(U' ') + 1);
    if (!kept.empty()) text.append(indent, ' ');
    for (const char32_t symbol : kept) core::append_utf8(text, symbol);
    text += '\n';
  }
  return text.find("'''") == std::string::npos ? "'''\n" + text + "'''" : core::toml_string(text);
}

}  // namespace wallslide::editor
