#pragma once

#include <functional>
#include <optional>
#include <span>

#include "import/roles.hpp"
#include "level/draft.hpp"

// From other editors' named objects to entities. The game's Schema gives the words: an entity's kind, as in "door";
// one of its choices, as in "red"; or an alias, as in "button". An object's properties fill those of the same name. The
// words that are left over link things, so that "Switch gate" opens "Door gate".
namespace wallslide::importer {

using namespace level;

inline constexpr std::string_view kLight = "light";  // It is part of the look, but is placed as an entity is.

struct NamedObject {
  std::vector<std::string> names;  // The most telling first: its class, its own name, its layer's.
  Aabb box = {};                   // For a point entity, `min` is its place.
  TextProperties properties = {};  // A name may hold more, as in "Lift travel=0,3,0".
  std::string id = {};
  FilePlace place = {};
};

/// The entity that a name stands for, with any choices that the name makes. None for a start or an exit.
[[nodiscard]] std::optional<Entity> entity_named(std::string_view name, const Schema& schema);
[[nodiscard]] std::optional<Entity> entity_named(const NamedObject& object, const Schema& schema);

/// Gives the box of an entity of some shape. A place that one refers to is fitted as a point.
using FitShape = std::function<Aabb(const NamedObject& object, Shape shape)>;

/// Adds the objects' entities and lights to a draft, and warns of all that it leaves out.
Status place_objects(std::span<const NamedObject> objects, const Schema& schema, const FitShape& fit, Draft& draft);

/// Warns, with the code "left-out", of things by name and count.
void report_left_out(const std::map<std::string, std::size_t>& counts, std::string_view why, Draft& draft);

}  // namespace wallslide::importer
