#include "level/draft.hpp"

#include <fmt/format.h>

#include <glm/common.hpp>

#include <cmath>

#include "core/text.hpp"
#include "level/grid_boxes.hpp"
#include "level/letters.hpp"
#include "level/limits.hpp"
#include "level/marks.hpp"

namespace wallslide::level {
namespace {

constexpr double kHeadroom = 12;                        // Metres above the highest box.
constexpr Aabb kEmptyRoom{{-10, 0, -10}, {10, 0, 10}};  // The ground of a level with no boxes at all.

Aabb extent_of(const std::vector<Aabb>& boxes) {
  Aabb extent = boxes.empty() ? kEmptyRoom : boxes.front();
  for (const Aabb& box : boxes) extent = merged(extent, box);
  return extent;
}

Status check_point(const Vec3& point) {
  const double reach = std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)});
  if (reach <= kMaxCoordinate) return {};
  return Error{
      fmt::format("the level reaches {} m from the origin; the limit is {} m (100 km)", reach, kMaxCoordinate)};
}

Status check_limits(const Level& level) {
  for (const Vec3& point :
       {level.bounds.min, level.bounds.max, level.start.value_or(Vec3(0)), level.exit.value_or(Vec3(0))}) {
    WS_CHECK(check_point(point));
  }
  for (const Entity& entity : level.entities) WS_CHECK(check_reach(entity.box));
  for (const LevelLight& light : level.look.lights) WS_CHECK(check_point(light.position));
  return {};
}

/// A native file can hold only UTF-8, so a stray byte in a name from another format becomes U+FFFD.
void mend_texts(std::vector<Entity>& entities) {
  for (Entity& entity : entities) {
    for (auto& [name, value] : entity.properties) {
      std::string* text = std::get_if<std::string>(&value);
      if (text == nullptr) continue;
      const std::string bytes = std::exchange(*text, {});
      for (std::string_view rest = bytes; !rest.empty();) core::append_utf8(*text, core::take_code_point(rest));
    }
  }
}

}  // namespace

Status check_reach(const Aabb& box) { return check_point(glm::max(glm::abs(box.min), glm::abs(box.max))); }

void Draft::add_actor(const Mark& mark) {
  if (actors.size() < kMaxMarks) return actors.push_back(mark);
  ++surplus['M'];
}

void Draft::add_letter(const LetterMark& mark) {
  if (letters.size() < kMaxMarks) return letters.push_back(mark);
  ++surplus[mark.letter];
}

Result<Level> finish_level(Draft draft, const LoadOptions& options) {
  Level& level = draft.level;
  WS_CHECK(check_counts(draft, options.schema));
  add_marked_entities(draft, options.schema);
  mend_texts(level.entities);
  options.progress("Placing the start and the exit", 0.6);
  WS_CHECK(place_marks(draft, options));
  options.progress("Building the walls", 0.8);
  if (level.grid) {
    const std::vector<Paint> other_paints = std::exchange(level.paints, {});
    const std::vector<Aabb> others = std::exchange(level.boxes, grid_boxes(*level.grid, level.paints));
    if (!other_paints.empty()) level.paints.resize(level.boxes.size());
    if (draft.has_own_floor) level.boxes.erase(level.boxes.begin());
    if (draft.has_own_floor && !level.paints.empty()) level.paints.erase(level.paints.begin());
    level.paints.insert(level.paints.end(), other_paints.begin(), other_paints.end());
    level.boxes.insert(level.boxes.end(), others.begin(), others.end());
  }
  if (level.boxes.empty()) draft.warn("empty-level", "the level has no grid and no boxes, so there is nothing in it");
  level.bounds = extent_of(level.boxes);
  WS_CHECK(check_limits(level));
  level.bounds.max.y += kHeadroom;
  return std::move(level);
}

}  // namespace wallslide::level
