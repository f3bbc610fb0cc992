#pragma once

#include <optional>
#include <span>

#include "import/placing.hpp"
#include "import/quake/map_file.hpp"

// Quake's entities in the game's terms: doors, lifts, buttons, teleporters and lights by their own rules, and the rest
// by the words of their class names.
namespace wallslide::importer {

struct PlacedEntity {
  const MapEntity* entity;
  std::string kind;  // Its class name, in lower case.
  Aabb box;          // In metres: round its brushes, or its origin.
  bool has_brushes = false;
};

/// Whether its brushes move or only mark a space, and so are no part of the walls.
[[nodiscard]] bool is_loose(const PlacedEntity& placed, const Schema& schema);

/// Gives the draft, which has its walls, its marks and entities. `objects` are more to place, such as pools of lava.
Status add_machines(std::span<const PlacedEntity> all, std::vector<NamedObject> objects, double metres_a_unit,
                    const Schema& schema, Draft& draft);

}  // namespace wallslide::importer
