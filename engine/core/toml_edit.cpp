#include "core/toml_edit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "core/toml_text.hpp"

namespace wallslide::core {
namespace {

constexpr std::string_view kBlanks = " \t";

/// In bytes. TOML's columns count code points.
std::size_t offset_of(std::string_view text, toml::source_position place) {
  std::string_view rest = text;
  for (toml::source_index line = 1; line < place.line; ++line)
    rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
  for (toml::source_index column = 1; column < place.column && !rest.empty(); ++column) take_code_point(rest);
  return text.size() - rest.size();
}

std::size_t start_of_line(std::string_view text, std::size_t at) { return text.substr(0, at).rfind('\n') + 1; }
/// The text ends in a line end.
std::size_t next_line(std::string_view text, std::size_t at) { return text.find('\n', at) + 1; }

struct Extent {
  std::size_t begin = 0;
  std::size_t end = 0;
};

Extent extent_of(std::string_view text, const toml::source_region& region) {
  return {offset_of(text, region.begin), offset_of(text, region.end)};
}

bool is_in_braces(std::string_view text, const toml::node& node) {
  return node.is_table() && node.as_table()->is_inline() && text[offset_of(text, node.source().begin)] == '{';
}

bool is_in_header(std::string_view text, const toml::key& key) {
  return text[text.find_first_not_of(kBlanks, offset_of(text, {key.source().begin.line, 1}))] == '[';
}

/// Whether it is written after an equals sign, and not made by headers or dotted keys.
bool is_literal(std::string_view text, const toml::node& node) {
  const toml::array* array = node.as_array();
  if (array != nullptr) return array->empty() || is_literal(text, array->front());
  return !node.is_table() || is_in_braces(text, node);
}

std::string key_text(const std::string& key) {
  const bool is_bare =
      !key.empty() && lower_case(key).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
  return is_bare ? key : toml_string(key);
}

/// The keys of the path from `first` up to `end`, joined by dots.
std::string dotted(const TomlPath& path, std::size_t first, std::size_t end) {
  std::string text;
  for (std::size_t step = first; step < end; ++step) {
    if (const auto* key = std::get_if<std::string>(&path[step])) text += (text.empty() ? "" : ".") + key_text(*key);
  }
  return text;
}

/// The top table, and then the node at each step of the path, for as long as there is one.
std::vector<const toml::node*> nodes_along(const toml::table& top, const TomlPath& path) {
  std::vector<const toml::node*> nodes{&top};
  for (const auto& step : path) {
    const toml::node_view<const toml::node> from(nodes.back());
    const toml::node* next = std::visit([&](const auto& key) { return from[key].node(); }, step);
    if (next == nullptr) break;
    nodes.push_back(next);
  }
  return nodes;
}

Result<toml::table> parse_whole_lines(std::string& text) {
  if (!text.ends_with('\n')) text += '\n';
  return parse_toml(text, "");
}

std::string with_key_in_braces(std::string text, const toml::table& table, const std::string& assignment) {
  const std::size_t brace = extent_of(text, table.source()).end - 1;
  const std::size_t last = text.find_last_not_of(kBlanks, brace - 1) + 1;
  return text.replace(last, brace - last, fmt::format("{} {} ", table.empty() ? "" : ",", assignment));
}

/// Adds a line to a table that is not in braces. `depth` steps of the path lead to the table.
std::string with_line(std::string text, const toml::table& table, const TomlPath& path, std::size_t depth,
                      std::string_view value) {
  const std::string line = fmt::format("{} = {}\n", dotted(path, depth, path.size()), value);
  const bool makes_table = depth + 1 < path.size();
  const toml::key* last = nullptr;
  bool has_header = depth > 0;
  for (const auto& [key, node] : table) {
    has_header = has_header && key.source().begin.line != table.source().begin.line;
    if (!is_in_header(text, key) && (last == nullptr || last->source().begin < key.source().begin)) last = &key;
  }
  if (last != nullptr && !(makes_table && depth == 0)) {
    // It begins as its neighbour does, with the same indent and the same dotted keys.
    const std::size_t key_at = offset_of(text, last->source().begin);
    const std::size_t line_at = start_of_line(text, key_at);
    const toml::node& neighbour = *table.get(*last);
    const std::size_t at =
        is_literal(text, neighbour) ? next_line(text, extent_of(text, neighbour.source()).end) : line_at;
    return text.insert(at, text.substr(line_at, key_at - line_at) + line);
  }
  if (!makes_table && depth == 0) return line + text;
  if (!makes_table && has_header) return text.insert(next_line(text, offset_of(text, table.source().begin)), line);
  return fmt::format("{}\n[{}]\n{} = {}\n", text, dotted(path, 0, path.size() - 1),
                     dotted(path, path.size() - 1, path.size()), value);
}

/// Erases it, and its line if nothing else is on that.
std::string cut(std::string text, Extent extent) {
  const std::size_t line = start_of_line(text, extent.begin);
  extent.end = text.find_first_not_of(kBlanks, extent.end);
  if (text.find_first_not_of(kBlanks, line) == extent.begin && text[extent.end] == '\n')
    extent = {line, extent.end + 1};
  return text.erase(extent.begin, extent.end - extent.begin);
}

/// Where the next thing after `at` is that is no space and no comment.
std::size_t next_token(std::string_view text, std::size_t at) {
  for (at = text.find_first_not_of(" \t\n", at); text[at] == '#';)
    at = text.find_first_not_of(" \t\n", next_line(text, at));
  return at;
}

std::string without_element(std::string text, Extent element) {
  if (const std::size_t comma = next_token(text, element.end); text[comma] == ',') text.erase(comma, 1);
  return cut(std::move(text), element);
}

/// `key_at` is where the last part of its key is.
std::string without_key_in_braces(std::string text, std::size_t key_at, std::size_t value_end) {
  const std::size_t before = text.find_last_of("{,", key_at);
  const std::size_t after = next_token(text, value_end);
  if (text[after] == ',') return text.erase(before + 1, after - before);
  const std::size_t first = text[before] == ',' ? before : before + 1;
  return text.erase(first, value_end - first);
}

/// The lines of a table that is not in braces, with its header. Comments between them stay.
void list_lines(std::string_view text, const toml::node& node, std::vector<Extent>& lines) {
  const Extent own = extent_of(text, node.source());
  const std::size_t line = start_of_line(text, own.begin);
  if (is_literal(text, node)) return lines.push_back({text.find_first_not_of(kBlanks, line), own.end});
  if (const toml::array* array = node.as_array()) {
    for (const toml::node& element : *array) list_lines(text, element, lines);
    return;
  }
  if (text[own.begin] == '[') {
    const std::string_view header = text.substr(own.begin, next_line(text, own.begin) - own.begin);
    lines.push_back({own.begin, own.begin + trimmed(header.substr(0, header.find_first_of("#\n"))).size()});
  }
  for (const auto& [key, child] : *node.as_table()) list_lines(text, child, lines);
}

std::string without_lines(std::string text, const toml::node& node) {
  std::vector<Extent> lines;
  list_lines(text, node, lines);
  std::ranges::sort(lines, std::greater{}, &Extent::begin);
  lines.erase(std::ranges::unique(lines, {}, &Extent::begin).begin(), lines.end());
  for (const Extent& line : lines) text = cut(std::move(text), line);
  // The blank line that set a table apart goes with it.
  const std::size_t at = start_of_line(text, std::min(lines.back().begin, text.size()));
  if (text.substr(0, at).ends_with("\n\n") && (at == text.size() || text[at] == '\n')) text.erase(at - 1, 1);
  return text;
}

/// Where the last value in a table ends, or its header if it has none.
std::size_t end_of_table(std::string_view text, const toml::node& table) {
  std::vector<Extent> lines;
  list_lines(text, table, lines);
  return std::ranges::max(lines, {}, &Extent::end).end;
}

std::string with_elements(std::string text, const toml::array& array, std::span<const TomlKeys> tables) {
  const std::size_t bracket = extent_of(text, array.source()).end - 1;
  const std::size_t last = array.empty() ? 0 : extent_of(text, array.back().source()).end;
  const bool lacks_comma = !array.empty() && text[next_token(text, last)] != ',';
  const std::size_t line = start_of_line(text, bracket);
  const bool closes_alone = text.find_first_not_of(kBlanks, line) == bracket;
  std::string added = closes_alone ? "" : "\n";
  for (const TomlKeys& keys : tables) added += fmt::format("  {},\n", inline_table(keys));
  text.insert(closes_alone ? line : bracket, added);
  return lacks_comma ? text.insert(last, ",") : text;
}

}  // namespace

Result<std::string> with_value(std::string text, const TomlPath& path, std::string_view value) {
  WS_TRY(const toml::table top, parse_whole_lines(text));
  const std::vector<const toml::node*> nodes = nodes_along(top, path);
  const std::size_t depth = nodes.size() - 1;
  if (depth == path.size() && is_literal(text, *nodes.back())) {
    const Extent old = extent_of(text, nodes.back()->source());
    return text.replace(old.begin, old.end - old.begin, value);
  }
  if (depth == path.size() || !nodes.back()->is_table())
    return Error{fmt::format("'{}' cannot be given a value here", dotted(path, 0, path.size()))};
  for (std::size_t at = depth; at > 0; --at) {
    if (!is_in_braces(text, *nodes[at])) continue;
    return with_key_in_braces(text, *nodes[at]->as_table(),
                              fmt::format("{} = {}", dotted(path, at, path.size()), value));
  }
  return with_line(std::move(text), *nodes.back()->as_table(), path, depth, value);
}

Result<std::string> without(std::string text, const TomlPath& path) {
  WS_TRY(const toml::table top, parse_whole_lines(text));
  const std::vector<const toml::node*> nodes = nodes_along(top, path);
  if (nodes.size() <= path.size()) return text;
  const toml::node& node = *nodes.back();
  const toml::node& parent = *nodes[nodes.size() - 2];
  const Extent extent = extent_of(text, node.source());
  if (parent.is_array() && is_literal(text, parent)) return without_element(std::move(text), extent);
  if (std::ranges::none_of(nodes.begin() + 1, nodes.end() - 1,
                           [&](const toml::node* at) { return is_in_braces(text, *at); }))
    return without_lines(std::move(text), node);
  if (!is_literal(text, node)) return Error{fmt::format("'{}' cannot be removed here", dotted(path, 0, path.size()))};
  const toml::key& key = parent.as_table()->find(std::get<std::string>(path.back()))->first;
  return without_key_in_braces(text, offset_of(text, key.source().begin), extent.end);
}

Result<std::string> with_tables(std::string text, const std::string& name, std::span<const TomlKeys> tables) {
  if (tables.empty()) return text;
  WS_TRY(const toml::table top, parse_whole_lines(text));
  const toml::array* array = top[name].as_array();
  if (array != nullptr && is_literal(text, *array)) return with_elements(std::move(text), *array, tables);
  std::string added;
  for (const TomlKeys& keys : tables) {
    added += fmt::format("\n[[{}]]\n", key_text(name));
    for (const auto& [key, value] : keys) added += fmt::format("{} = {}\n", key_text(key), value);
  }
  return text.insert(array != nullptr ? next_line(text, end_of_table(text, array->back())) : text.size(), added);
}

std::string inline_table(const TomlKeys& keys) {
  std::string text = "{";
  for (const auto& [key, value] : keys)
    text += fmt::format("{} {} = {}", text.size() > 1 ? "," : "", key_text(key), value);
  return text + " }";
}

std::string with_line_ends_of(std::string_view original, std::string_view text) {
  if (original.find("\r\n") == std::string_view::npos) return std::string(text);
  std::string converted;
  for (const char letter : text) converted.append(letter == '\n' ? "\r" : "").push_back(letter);
  return converted;
}

}  // namespace wallslide::core
