// Adding, removing and changing things. One that a letter can stand for is written as that letter, and any other as a
// table. A table is changed key by key, so that it keeps its comments.
#include <algorithm>

#include "editor/edit.hpp"
#include "editor/spelling.hpp"

namespace wallslide::editor {
namespace {

bool is_mark(const Entity& thing) { return thing.kind == "start" || thing.kind == "exit"; }

/// The kind of thing that a symbol stands for; empty if none.
std::string kind_of_symbol(const Blueprint& blueprint, char32_t symbol) {
  if (const auto tile = blueprint.building.legend.find(symbol); tile != blueprint.building.legend.end())
    return tile->second.entity ? tile->second.entity->kind : "";
  const char32_t capital = level::upper_case(symbol);
  if (capital == 'S' || capital == 'E') return capital == 'S' ? "start" : "exit";
  const auto& letters = blueprint.schema->letters;
  const auto letter = letters.find(letters.contains(symbol) ? symbol : capital);
  return letter != letters.end() ? letter->second.kind : "";
}

/// What is left of a cell without its thing.
level::Properties bare_entry(const Blueprint& blueprint, char32_t symbol) {
  level::Properties entry;
  if (!blueprint.legend.contains(symbol)) return entry;
  for (const auto& [key, value] : blueprint.legend.at(symbol)) {
    const bool shapes = key == "floor" || key == "height" || key == "ceiling" || key == "stairs";
    if (shapes || key.ends_with("material")) entry[key] = value;
  }
  if (entry.contains("material") && !entry.contains("height") && !entry.contains("stairs"))
    entry["floor_material"] = entry.extract("material").mapped();
  return entry;
}

/// The storey whose grid has a thing's letter, and its cells there.
std::pair<std::size_t, std::vector<Cell>> letter_cells(const Blueprint& blueprint, const Entity& thing) {
  const level::Building& building = blueprint.building;
  const bool is_point = thing.box.min == thing.box.max;
  const std::size_t lowest = storey_at(building, thing.box.min.y + level::kSlab);
  for (const std::size_t storey : {lowest, lowest + 1}) {  // One in a pit is below its storey.
    std::vector<Cell> cells =
        is_point ? std::vector{cell_at(building, thing.position())} : cells_under(building, thing.box);
    std::erase_if(cells,
                  [&](Cell at) { return kind_of_symbol(blueprint, symbol_at(building, storey, at)) != thing.kind; });
    if (!cells.empty()) return {storey, cells};
  }
  return {};
}

Result<Blueprint> without_letter(Blueprint blueprint, const Entity& thing) {
  const auto [storey, cells] = letter_cells(blueprint, thing);
  std::vector<CellText> bare;
  for (const Cell& cell : cells)
    bare.push_back({cell, bare_entry(blueprint, symbol_at(blueprint.building, storey, cell))});
  return with_cells(std::move(blueprint), storey, bare);
}

std::optional<char32_t> letter_for(const Blueprint& blueprint, const Entity& thing) {
  std::optional<char32_t> found;
  if (is_mark(thing)) found = thing.kind == "start" ? 'S' : 'E';
  for (const auto& [letter, known] : blueprint.schema->letters) {
    if (known.kind == thing.kind && known.properties == thing.properties) found = letter;
  }
  return found && !blueprint.legend.contains(*found) ? found : std::nullopt;
}

/// Nothing unless a letter on bare floor gives this very thing, and leaves all others as they are.
std::optional<Blueprint> with_letter(const Blueprint& blueprint, const Entity& thing) {
  const level::Building& building = blueprint.building;
  const std::optional<char32_t> letter = letter_for(blueprint, thing);
  const std::size_t storey = storey_at(building, thing.box.min.y);
  const Cell cell = cell_at(building, centre(thing.box));
  if (!letter || symbol_at(building, storey, cell) != '.') return std::nullopt;
  Result<Blueprint> tried = with_cells(blueprint, storey, {{cell, *letter}});
  if (!tried || tried->find(thing) == nullptr) return std::nullopt;
  const std::size_t added = is_mark(thing) ? 0 : 1;
  if (tried->level.entities.size() != blueprint.level.entities.size() + added) return std::nullopt;
  return *std::move(tried);
}

/// Sets the keys that differ. A place that was given by `cell` is given in metres from now on.
Result<std::string> with_keys(std::string text, const core::TomlPath& table, const core::TomlKeys& before,
                              const core::TomlKeys& after) {
  const auto path_to = [&](const std::string& key) {
    core::TomlPath path = table;
    path.emplace_back(key);
    return path;
  };
  for (const auto& assignment : after) {
    if (std::ranges::count(before, assignment) > 0) continue;
    const auto& [key, value] = assignment;
    WS_TRY(text, core::with_value(text, path_to(key), value));
    if (key != "position" && key != "from" && key != "to") continue;
    for (const std::string other : {"cell", "storey"}) {
      WS_TRY(text, core::without(text, path_to(key == "position" ? other : (key + "_").append(other))));
    }
  }
  for (const auto& [key, value] : before) {
    if (std::ranges::count(after, key, &core::TomlKeys::value_type::first) > 0) continue;
    WS_TRY(text, core::without(text, path_to(key)));
  }
  return text;
}

Result<Blueprint> with_mark_table(const Blueprint& blueprint, const Entity& mark) {
  return rewritten(blueprint, with_keys(blueprint.text, {mark.kind}, {}, table_keys(mark, *blueprint.schema)));
}

Result<Blueprint> with_mark(Blueprint blueprint, const Entity& mark) {
  const auto kind_of = [](const Thing& thing) { return thing.entity.kind; };
  if (const auto old = std::ranges::find(blueprint.things, mark.kind, kind_of); old != blueprint.things.end()) {
    if (old->origin == Origin::table) return with_mark_table(blueprint, mark);
    const Entity lettered = old->entity;
    WS_TRY(blueprint, without_letter(std::move(blueprint), lettered));
  }
  const std::optional<Blueprint> lettered = with_letter(blueprint, mark);
  if (!lettered) return with_mark_table(blueprint, mark);
  const std::optional<double> yaw = mark.find<double>("yaw");
  return yaw ? rewritten(blueprint, core::with_value(lettered->text, {"start", "yaw"}, spelled(*yaw))) : *lettered;
}

Error gone(const Entity& thing) { return {"that " + thing.kind + " is no longer there"}; }

/// A door's letter may have brought a lintel, which a table does not.
Result<Blueprint> from_letter_to_table(const Blueprint& before, const Entity& lettered, const Entity& thing) {
  WS_TRY(Blueprint after, without_letter(before, lettered));
  if (is_mark(thing)) return with_mark_table(after, thing);
  Aabb over_door = lettered.box;
  over_door.max.y = before.level.bounds.max.y;
  const std::vector<Entity> lintels = lost_solids(before, after, over_door, {});
  WS_TRY(after, with_new_tables(std::move(after), {&thing, 1}));
  return same_place(lettered.box, thing.box) ? with_new_tables(std::move(after), lintels) : after;
}

}  // namespace

Result<Blueprint> changed(Blueprint blueprint, const Add& add) {
  if (is_mark(add.thing)) return with_mark(std::move(blueprint), add.thing);
  if (std::optional<Blueprint> lettered = with_letter(blueprint, add.thing)) return *std::move(lettered);
  return with_new_tables(std::move(blueprint), {&add.thing, 1});
}

Result<Blueprint> changed(Blueprint blueprint, const Remove& remove) {
  const Thing* thing = blueprint.find(remove.thing);
  if (thing == nullptr) return gone(remove.thing);
  const std::string& kind = remove.thing.kind;
  if (kind == "start") return Error{"a level needs its start; move it instead"};
  if (thing->origin == Origin::grid) return without_letter(std::move(blueprint), remove.thing);
  const core::TomlPath path = kind == "exit" ? core::TomlPath{kind} : core::TomlPath{kind, thing->index};
  return rewritten(blueprint, core::without(blueprint.text, path));
}

Result<Blueprint> changed(Blueprint blueprint, const Replace& replace) {
  const Thing* thing = blueprint.find(replace.before);
  if (thing == nullptr) return gone(replace.before);
  if (is_mark(replace.after)) return with_mark(std::move(blueprint), replace.after);
  if (thing->origin == Origin::table) {
    const level::Schema& schema = *blueprint.schema;
    return rewritten(blueprint, with_keys(blueprint.text, {thing->entity.kind, thing->index},
                                          table_keys(thing->entity, schema), table_keys(replace.after, schema)));
  }
  WS_TRY(const Blueprint bare, without_letter(blueprint, thing->entity));
  if (std::optional<Blueprint> lettered = with_letter(bare, replace.after)) return *std::move(lettered);
  return from_letter_to_table(blueprint, thing->entity, replace.after);
}

Result<Blueprint> with_things_in_tables(Blueprint blueprint, std::size_t storey, const std::vector<Cell>& cells) {
  const auto has_thing = [&](Cell at) {
    return !kind_of_symbol(blueprint, symbol_at(blueprint.building, storey, at)).empty();
  };
  std::vector<Cell> lettered_cells;
  std::ranges::copy_if(cells, std::back_inserter(lettered_cells), has_thing);
  if (lettered_cells.empty()) return blueprint;
  std::vector<Entity> lettered;
  for (const Thing& thing : blueprint.things) {
    if (thing.origin != Origin::grid) continue;
    const auto [its_storey, its_cells] = letter_cells(blueprint, thing.entity);
    if (its_storey == storey && std::ranges::find_first_of(its_cells, lettered_cells) != its_cells.end())
      lettered.push_back(thing.entity);
  }
  for (const Entity& thing : lettered) {
    WS_TRY(blueprint, from_letter_to_table(blueprint, thing, thing));
  }
  return blueprint;
}

}  // namespace wallslide::editor
