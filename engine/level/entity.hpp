#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "collision/aabb.hpp"

// Entities, as in Quake's maps: whatever a level holds beside its walls is a kind, a place and some properties. The
// engine gives them no meaning. A game lists the kinds that it knows in a Schema, and the loader holds files to that.
namespace wallslide::level {

/// A place in the level's file, from 1; 0 if unknown.
struct FilePlace {
  int line = 0;
  int column = 0;
};

using Value = std::variant<bool, double, std::string, Vec3>;
using Properties = std::map<std::string, Value, std::less<>>;

struct Entity {
  std::string kind;
  Aabb box = {};  // For an entity that is a point, both corners are that point.
  Properties properties = {};
  FilePlace source = {};

  [[nodiscard]] const Vec3& position() const { return box.min; }
  template <class T>
  [[nodiscard]] std::optional<T> find(std::string_view name) const {
    const auto found = properties.find(name);
    return found == properties.end() ? std::nullopt : std::optional(std::get<T>(found->second));
  }
  friend bool operator==(const Entity& a, const Entity& b) {
    return a.kind == b.kind && a.box == b.box && a.properties == b.properties;
  }
};

enum class PropertyType { flag, number, text, choice, vector, place };
enum class Presence { optional, required };

struct PropertySpec {
  std::string name;
  PropertyType type = PropertyType::text;
  Presence presence = Presence::optional;
  double min = 0;  // For a number.
  double max = 0;
  std::vector<std::string> choices = {};
  std::optional<Value> fallback = {};  // What it is when the file leaves it out.
};

/// A point is placed by `position`, and the others by `min` and `max`. They differ in what a grid's letter makes.
enum class Shape {
  point,    // The middle of the cell's floor.
  doorway,  // A thin box across the cell, from wall to wall.
  slab,     // The cell's floor.
  volume,   // The whole cell.
  panel,    // A thin box against one side of the cell, up to the next storey.
};

struct EntityClass {
  std::string kind;  // A native level writes each as [[kind]].
  Shape shape = Shape::point;
  std::string plural;  // Classes with the same plural share one limit.
  std::vector<PropertySpec> properties = {};
  std::size_t limit = 10'000;
  std::string fills_cell = {};  // A flag that makes its shape `volume`.
};

/// With no classes, as for a program that only walks the walls, entities and their letters are skipped.
struct Schema {
  std::vector<EntityClass> classes;
  std::map<char32_t, Entity> letters;       // What a grid's letters place. Imports use M for an actor and D for a door.
  std::vector<std::string> materials = {};  // Those that every theme has.
  std::string letter_help;                  // Tells those letters in a message.
  std::map<std::string, Entity, std::less<>> aliases = {};  // What other games' words and class names stand for.
  std::string open_air_theme = {};                          // For an import that has a sky.

  /// Null if there is no such kind.
  [[nodiscard]] const EntityClass* find(std::string_view kind) const {
    for (const EntityClass& known : classes) {
      if (known.kind == kind) return &known;
    }
    return nullptr;
  }
};

[[nodiscard]] inline Shape shape_of(const Entity& entity, const Schema& schema) {
  const EntityClass& known = *schema.find(entity.kind);
  return entity.find<bool>(known.fills_cell).value_or(false) ? Shape::volume : known.shape;
}

}  // namespace wallslide::level
