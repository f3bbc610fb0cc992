#pragma once

#include <stdexcept>

#include "import/load.hpp"
#include "level/native_writer.hpp"
#include "rules/maze_recipe.hpp"
#include "rules/world.hpp"
#include "support/modules.hpp"

// The game's calls with the shipped definitions filled in, and entities to put into a level.
namespace wallslide::test {

inline const std::shared_ptr<const Definitions>& definitions() {
  static const auto all = load_definitions(WALLSLIDE_DATA_DIR);
  if (!all) throw std::runtime_error(describe(all.error()));
  return *all;
}

inline LoadOptions with_schema(LoadOptions options = {}) {
  options.schema = game_schema(*definitions());
  return options;
}

using level::native_text;
using rules::generate_maze;
using rules::make_world;
using rules::things_of;

inline World make_world(Level level, const SimSettings& settings) {
  return make_world(GameLevel{std::move(level), definitions()}, settings);
}
inline Level generate_maze(const MazeRecipe& recipe) { return generate_maze(recipe, *definitions()); }
inline Things things_of(const Level& level) { return things_of(level, *definitions()); }
inline std::string native_text(const Level& level, const std::filesystem::path& folder) {
  return native_text(level, folder, with_schema().schema);
}

inline constexpr KeyRing kRed = 1;
inline constexpr KeyRing kGreen = 2;
inline constexpr KeyRing kBlue = 4;

inline Entity monster_at(const Vec3& at, const std::string& kind = "charger") {
  return {"monster", {at, at}, {{"kind", kind}}};
}
inline Entity health_at(const Vec3& at) { return {"health", {at, at}}; }
inline Entity key_at(const Vec3& at, const std::string& colour) { return {"key", {at, at}, {{"colour", colour}}}; }
inline Entity door_at(const Aabb& box, const std::string& key = "") {
  return {"door", box, key.empty() ? Properties() : Properties{{"key", key}}};
}

}  // namespace wallslide::test
