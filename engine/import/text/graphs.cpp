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
  return links.size() > before;
}

struct GraphNode {
  std::array<std::string_view, 4> neighbours = {};  // In the order of kSides.
  int line = 0;
  std::optional<Cell> cell = {};
};

using GraphNodes = std::map<std::string_view, GraphNode>;

/// The fields of a row. A spreadsheet may have quoted them, and written a whole number as 7.0.
std::vector<std::string_view> node_fields(std::string_view line, char separator) {
  std::vector<std::string_view> fields = core::split(line.substr(0, 200), separator);
  for (std::string_view& field : fields) {
    field = core::trimmed(field);
    if (field.size() >= 2 && field.starts_with('"')) field = field.substr(1, field.size() - 2);
    if (field.ends_with(".0")) field.remove_suffix(2);
  }
  fields.resize(std::max(fields.size(), 1 + kSides.size()));
  return fields;
}

GraphNodes nodes_in(std::string_view text) {
  LineReader reader(text);
  Line line;
  if (!reader.next(line) || line.text.find_first_of(",;\t") == std::string_view::npos) return {};
  const char separator = line.text[line.text.find_first_of(",;\t")];
  const std::vector<std::string_view> names = node_fields(line.text, separator);
  std::array<std::size_t, 4> columns{};
  for (std::size_t side = 0; side < kSides.size(); ++side) {
    const auto sides = std::span(names).subspan(1, kSides.size());
    columns[side] =
        1 + static_cast<std::size_t>(std::ranges::find(sides, kSides[side].wall, side_named) - sides.begin());
    if (columns[side] > kSides.size()) return {};
  }
  GraphNodes nodes;
  while (reader.next(line) && nodes.size() < kMostRecords) {
    const std::vector<std::string_view> fields = node_fields(line.text, separator);
    GraphNode node{.line = line.number};
    std::ranges::transform(columns, node.neighbours.begin(), [&](std::size_t column) { return fields[column]; });
    if (!fields[0].empty() && !nodes.emplace(fields[0], node).second) return {};
  }
  return nodes.size() < kMostRecords ? nodes : GraphNodes();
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
      if (other == nodes.end()) continue;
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
  std::vector<Line> notes;
  LineReader reader(text);
  for (Line line; reader.next(line);) {
    if (!add_neighbours(line.text, links)) notes.push_back(line);
    if (notes.size() > kMostListNotes || links.size() > kSides.size() * kMostRecords) return;
  }
  if (links.size() < kLeastRecords) return;
  std::ignore = offer_cell_pairs(std::move(links), PairOrder::row_first, marks_in_notes(notes, {}),
                                 {.least = kPoorScore}, readings);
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
