#include "import/text/graphs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "import/text/links.hpp"
#include "import/text/lists.hpp"
#include "import/text/notes.hpp"
#include "import/text/wall_bits.hpp"

namespace wallslide::importer {
namespace {

/// Adds a line's links. A cell is its first place, or one before a colon. False unless each other place is beside its
/// cell.
bool add_neighbours(std::string_view line, std::vector<Link>& links) {
  constexpr std::size_t kLongestPair = 16;  // Bytes.
  const std::size_t before = links.size();
  std::optional<Cell> cell;
  for (std::size_t open = line.find('('); open < line.size(); open = line.find('(', open + 1)) {
    const std::size_t length = line.substr(open, kLongestPair).find(')');
    const auto numbers = numbers_in(line.substr(open, length == std::string_view::npos ? 0 : length));
    if (numbers.size() != 2) continue;
    const Cell place{static_cast<int>(numbers[1]), static_cast<int>(numbers[0])};
    if (!cell || core::trimmed(line.substr(open + length + 1, 3)).starts_with(':')) {
      cell = place;
    } else if (std::abs(place.column - cell->column) + std::abs(place.row - cell->row) == 1) {
      links.push_back({*cell, place});
    } else {
      links.resize(before);
      return false;
    }
  }
  const bool has_none = cell && !has_word(line) && !core::trimmed(line).ends_with(')');  // As in "(2, 3): []".
  return links.size() > before || has_none;
}

struct GraphNode {
  std::array<std::string, 4> neighbours = {};  // In the order of kSides.
  int line = 0;
  std::optional<Cell> cell = {};
};

using GraphNodes = std::map<std::string, GraphNode>;

/// The fields of a row, however a spreadsheet has written them. A word for nobody is an empty one.
std::vector<std::string> node_fields(std::string_view line, char separator) {
  std::vector<std::string> fields;
  for (std::string_view field : core::split(line.substr(0, 200), separator)) {
    field = core::trimmed(field);
    if (field.size() >= 2 && field.starts_with('"')) field = field.substr(1, field.size() - 2);
    const std::string name = whole_number(field) ? std::to_string(*whole_number(field)) : core::lower_case(field);
    fields.push_back(is_listed(" - -1 nan none null ", name) ? "" : name);
  }
  return fields;
}

struct NodeColumns {
  char separator = ',';
  std::size_t name = 0;
  std::array<std::size_t, 4> sides = {};
};

/// None unless the line names the four sides. The first other column that has a name holds the node's.
std::optional<NodeColumns> node_columns(std::string_view heading) {
  const std::size_t separator = heading.find_first_of(",;\t");
  if (separator == std::string_view::npos) return std::nullopt;
  const std::vector<std::string> names = node_fields(heading, heading[separator]);
  const auto index = [&](auto found) { return static_cast<std::size_t>(found - names.begin()); };
  const auto is_other = [](const std::string& name) { return !name.empty() && side_named(name) == 0; };
  NodeColumns columns{heading[separator], index(std::ranges::find_if(names, is_other))};
  for (std::size_t side = 0; side < kSides.size(); ++side)
    columns.sides[side] = index(std::ranges::find(names, unsigned{kSides[side].wall}, side_named));
  return std::max(columns.name, std::ranges::max(columns.sides)) < names.size() ? std::optional(columns) : std::nullopt;
}

GraphNodes nodes_in(std::string_view text) {
  std::optional<NodeColumns> columns;
  GraphNodes nodes;
  const auto take = [&](const Line& line) {
    if (!columns) {
      columns = node_columns(line.text);
      return false;
    }
    std::vector<std::string> fields = node_fields(line.text, columns->separator);
    fields.resize(1 + std::max(columns->name, std::ranges::max(columns->sides)));
    GraphNode node{.line = line.number};
    std::ranges::transform(columns->sides, node.neighbours.begin(), [&](std::size_t column) { return fields[column]; });
    return !fields[columns->name].empty() && nodes.emplace(fields[columns->name], std::move(node)).second;
  };
  return take_entries(text, take) ? nodes : GraphNodes();
}

/// Flags can pass for names, but not for names that answer each other.
bool name_each_other(const GraphNodes& nodes) {
  std::size_t named = 0;
  std::size_t answered = 0;
  for (const auto& [name, node] : nodes) {
    for (std::size_t side = 0; side < kSides.size(); ++side) {
      const auto other = nodes.find(node.neighbours[side]);
      if (other == nodes.end()) continue;
      ++named;
      answered += other->second.neighbours[(side + 2) % kSides.size()] == name ? 1 : 0;
    }
  }
  return answered >= nodes.size() && 4 * answered >= 3 * named;
}

/// Places the nodes a step apart, by breadth-first search from the first row. Gives the passages.
Result<std::vector<Link>> lay_out(GraphNodes& nodes) {
  std::vector<GraphNode*> queue{
      &std::ranges::min_element(nodes, {}, [](const auto& one) { return one.second.line; })->second};
  queue[0]->cell = Cell{};
  std::set<std::pair<int, int>> taken{{0, 0}};
  std::vector<Link> links;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const GraphNode& node = *queue[next];
    for (std::size_t side = 0; side < kSides.size(); ++side) {
      const auto other = nodes.find(node.neighbours[side]);
      if (node.neighbours[side].empty() || (other == nodes.end() && node.neighbours[side] == "0")) continue;
      if (other == nodes.end())
        return Error{fmt::format("it names '{}', which has no row", node.neighbours[side]), "", node.line};
      const Cell cell = beside(*node.cell, kSides[side]);
      if (!other->second.cell && taken.emplace(cell.column, cell.row).second) {
        other->second.cell = cell;
        queue.push_back(&other->second);
      }
      if (other->second.cell != cell)
        return Error{
            fmt::format("its nodes do not lie on a grid: there is no place for '{}' beside this one", other->first), "",
            node.line};
      links.push_back({*node.cell, cell});
    }
  }
  if (queue.size() == nodes.size()) return links;
  return Error{fmt::format("only {} of its {} nodes are joined to the first, so the rest have no place", queue.size(),
                           nodes.size())};
}

}  // namespace

void offer_adjacency_list(std::string_view text, Readings& readings) {
  std::vector<Link> links;
  const std::optional<ListNotes> notes =
      take_entries(text, [&](const Line& line) { return add_neighbours(line.text, links); });
  if (!notes || links.size() < kLeastRecords) return;
  Reading model{.least = kPoorScore};
  notes->warn(model.draft);
  std::ignore = offer_cell_pairs(std::move(links), PairOrder::row_first, marks_in_notes(notes->lines, {}),
                                 std::move(model), readings);
}

Status offer_named_neighbours(std::string_view text, Readings& readings) {
  GraphNodes nodes = nodes_in(text);
  if (nodes.empty() || !name_each_other(nodes)) return {};
  WS_TRY(std::vector<Link> links, lay_out(nodes));
  Reading model;
  model.draft.guess("each node is a cell, beside those that it names");
  return offer_cell_pairs(std::move(links), PairOrder::unknown, {}, std::move(model), readings);
}

}  // namespace wallslide::importer
