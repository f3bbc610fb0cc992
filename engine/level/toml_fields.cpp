#include "level/toml_fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "core/text.hpp"
#include "level/limits.hpp"

namespace wallslide::level {
namespace {

std::optional<Vec3> three_numbers(const toml::node& node, double min, double max) {
  const toml::array* list = node.as_array();
  if (list == nullptr || list->size() != 3) return std::nullopt;
  Vec3 numbers;
  for (int i = 0; i < 3; ++i) {
    const auto number = core::toml_number((*list)[i]);
    if (!number || *number < min || *number > max) return std::nullopt;
    numbers[i] = *number;
  }
  return numbers;
}

std::optional<Srgb> hex_colour(std::string_view text) {
  if (text.size() != 7 || text[0] != '#') return std::nullopt;
  unsigned bits = 0;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data() + 1, end, bits, 16).ptr != end) return std::nullopt;
  return Srgb(bits >> 16, bits >> 8 & 255, bits & 255) / 255.0F;
}

/// Nothing unless the node is a list, and `read` gives a value for each of its items.
template <class Item, class Read>
std::optional<std::vector<Item>> list_of(const toml::node* node, Read read) {
  if (node == nullptr || !node->is_array()) return std::nullopt;
  std::vector<Item> items;
  for (const toml::node& item : *node->as_array()) {
    const std::optional<Item> value = read(item);
    if (!value) return std::nullopt;
    items.push_back(*value);
  }
  return items;
}

std::string found_text(const toml::node& node) {
  const toml::array* list = node.as_array();
  if (list == nullptr || list->size() != 3) return core::describe_value(node);
  return fmt::format("[{}, {}, {}]", core::describe_value((*list)[0]), core::describe_value((*list)[1]),
                     core::describe_value((*list)[2]));
}

}  // namespace

const toml::node* Fields::find(std::string_view key) {
  if (std::ranges::count(known_, key) == 0) known_.emplace_back(key);
  return table_.get(key);
}

std::nullopt_t Fields::wrong(std::string_view key, std::string_view expected) {
  if (const toml::node* node = table_.get(key)) {
    fail(key, fmt::format("{} must be {}; found {}", key, expected, found_text(*node)));
  }
  return std::nullopt;
}

std::optional<double> Fields::number(std::string_view key, double min, double max) {
  const toml::node* node = find(key);
  if (const auto value = node != nullptr ? core::toml_number(*node) : std::nullopt; value >= min && value <= max)
    return value;
  return wrong(key, fmt::format("a number from {} to {}", min, max));
}

std::optional<bool> Fields::flag(std::string_view key) {
  if (const toml::node* node = find(key); node != nullptr && node->is_boolean()) return node->as_boolean()->get();
  return wrong(key, "true or false");
}

std::optional<std::string> Fields::text(std::string_view key) {
  if (const toml::node* node = find(key); node != nullptr && node->is_string()) return node->as_string()->get();
  return wrong(key, "text in quotes");
}

std::optional<std::string> Fields::choice(std::string_view key, const std::vector<std::string>& names) {
  const toml::node* node = find(key);
  if (node == nullptr) return std::nullopt;
  const auto found = std::ranges::find(names, core::lower_case(node->value_or("")), core::lower_case);
  if (found != names.end()) return *found;
  return wrong(key, fmt::format("one of \"{}\"", fmt::join(names, "\", \"")));
}

std::optional<Vec3> Fields::triple(std::string_view key, double min, double max) {
  const toml::node* node = find(key);
  if (const auto value = node != nullptr ? three_numbers(*node, min, max) : std::nullopt) return value;
  return wrong(key, fmt::format("three numbers in brackets, each from {} to {}", min, max));
}

std::vector<std::string> Fields::texts(std::string_view key) {
  const auto text_in = [](const toml::node& item) { return item.value_exact<std::string>(); };
  const auto items = list_of<std::string>(find(key), text_in);
  if (!items) wrong(key, "a list of texts in quotes");
  return items.value_or(std::vector<std::string>());
}

std::vector<Vec3> Fields::triples(std::string_view key, double min, double max) {
  const auto items = list_of<Vec3>(find(key), [&](const toml::node& item) { return three_numbers(item, min, max); });
  if (!items) wrong(key, fmt::format("a list of [r, g, b], each part from {} to {}", min, max));
  return items.value_or(std::vector<Vec3>());
}

std::optional<Vec3> Fields::position(std::string_view key) {
  const toml::node* node = find(key);
  if (node == nullptr) return std::nullopt;
  if (const auto value = three_numbers(*node, -kMaxCoordinate, kMaxCoordinate)) return value;
  return wrong(key, fmt::format("[x, y, z], each within the limit of {} m (100 km)", kMaxCoordinate));
}

std::optional<Srgb> Fields::colour(std::string_view key) {
  const toml::node* node = find(key);
  if (node == nullptr) return std::nullopt;
  if (const auto parts = three_numbers(*node, 0, 1)) return Srgb(*parts);
  if (const auto hex = node->is_string() ? hex_colour(node->as_string()->get()) : std::nullopt) return hex;
  return wrong(key, "a colour such as \"#ff8000\" or [1.0, 0.5, 0.0]");
}

std::vector<const toml::table*> Fields::table(std::string_view key) {
  if (const toml::node* node = find(key); node != nullptr && node->is_table()) return {node->as_table()};
  wrong(key, fmt::format("a table, written [{}]", key));
  return {};
}

std::vector<const toml::table*> Fields::tables(std::string_view key) {
  std::vector<const toml::table*> found;
  const toml::node* node = find(key);
  const toml::array* list = node != nullptr ? node->as_array() : nullptr;
  if (list != nullptr && (list->empty() || list->is_array_of_tables())) {
    for (const toml::node& item : *list) found.push_back(item.as_table());
  } else {
    wrong(key, fmt::format("tables, each written [[{}]]", key));
  }
  return found;
}

void Fields::section(std::string_view key, const std::function<void(Fields&)>& read) {
  for (const toml::table* inner : table(key)) {
    Fields fields(*inner);
    read(fields);
    if (const Status status = fields.finish(); !status && !mistake_) mistake_ = status.error();
  }
}

void Fields::each_section(std::string_view key, const std::function<void(const std::string&, Fields&)>& read) {
  section(key, [&](Fields& outer) {
    outer.skip_the_rest();
    for (const auto& [name, node] : outer.table_) {
      const std::string text(name.str());
      if (!node.is_table())
        outer.fail(text, fmt::format("each entry of [{}] is a table, such as x = {{ key = value }}; found {}", key,
                                     found_text(node)));
      if (!outer.mistake_) outer.section(text, [&](Fields& inner) { read(text, inner); });
      outer.known_.clear();
    }
  });
}

std::optional<Cell> Fields::cell(std::string_view key) {
  const auto parts =
      list_of<std::int64_t>(find(key), [](const toml::node& item) { return item.value_exact<std::int64_t>(); });
  if (parts && parts->size() == 2 && std::ranges::min(*parts) >= 0 && std::ranges::max(*parts) < kMaxGridSide)
    return Cell{static_cast<int>((*parts)[0]), static_cast<int>((*parts)[1])};
  return wrong(key, fmt::format("[COL, ROW], in whole numbers from 0 to {}", kMaxGridSide - 1));
}

void Fields::require(std::string_view key) {
  if (!table_.contains(key)) fail(key, fmt::format("the key '{}' is missing", key));
}

void Fields::fail(std::string_view key, std::string message) {
  if (!mistake_) mistake_ = Error{std::move(message), "", place(key).line, place(key).column};
}

FilePlace Fields::place(std::string_view key) const {
  const toml::node* node = table_.get(key);
  const toml::source_position begin = (node != nullptr ? node->source() : table_.source()).begin;
  return {static_cast<int>(begin.line), static_cast<int>(begin.column)};
}

Status Fields::finish() const {
  for (const auto& [key, value] : table_) {
    if (!is_strict_ || std::ranges::count(known_, key.str()) > 0) continue;
    const std::string message =
        fmt::format("unknown key '{}'; {}", key.str().substr(0, 60),
                    core::suggestion(key.str(), std::vector<std::string_view>(known_.begin(), known_.end()), "keys"));
    return core::error_at(key.source(), "", message);
  }
  return first_mistake();
}

}  // namespace wallslide::level
