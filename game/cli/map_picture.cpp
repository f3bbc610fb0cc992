#include "cli/map_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

namespace wallslide::cli {
namespace {

using Rgb = glm::dvec3;  // Each part from 0 to 255.
using Pixel = glm::dvec2;

constexpr Rgb kVoid{196, 208, 224};
constexpr Rgb kFloor{250, 248, 242};
constexpr Rgb kWall{38, 42, 54};
constexpr Rgb kRoute{40, 120, 235};
constexpr Rgb kStart{20, 170, 70};
constexpr Rgb kExit{225, 40, 40};
constexpr Rgb kMonster{150, 60, 200};
constexpr Rgb kDoor{170, 120, 60};
constexpr Rgb kHealth{240, 90, 160};
constexpr Rgb kProblem{255, 150, 0};
constexpr double kMargin = 12;    // Pixels.
constexpr double kDarkest = 2.5;  // Metres above the start from which a box has the colour of a wall.
constexpr double kPersonHeight = 1.8;

struct Picture {
  assets::Image image;
  Vec3 corner{0.0};
  double scale = 1;  // Pixels a metre.

  [[nodiscard]] Pixel pixel(const Vec3& place) const {
    return Pixel(place.x - corner.x, place.z - corner.z) * scale + kMargin;
  }

  /// Paints the pixels from `from` up to `to` whose centres pass a test.
  template <class Test>
  void paint(Pixel from, Pixel to, const Rgb& colour, Test covers) {
    const Pixel size(image.width, image.height);
    const glm::ivec2 first(glm::clamp(from, Pixel(0), size));
    const glm::ivec2 end(glm::clamp(to, Pixel(0), size));
    for (int y = first.y; y < end.y; ++y) {
      for (int x = first.x; x < end.x; ++x) {
        if (!covers(Pixel(x + 0.5, y + 0.5))) continue;
        std::uint8_t* rgba = &image.rgba[4 * (static_cast<std::size_t>(y) * image.width + x)];
        for (int part = 0; part < 3; ++part) rgba[part] = static_cast<std::uint8_t>(colour[part]);
      }
    }
  }
  void fill(Pixel from, Pixel to, const Rgb& colour) {
    paint(from, to, colour, [](Pixel) { return true; });
  }
  void ring(Pixel at, double inner, double outer, const Rgb& colour) {
    paint(at - outer, at + outer + 1.0, colour, [&](Pixel here) {
      const double distance = glm::distance(here, at);
      return distance >= inner && distance <= outer;
    });
  }
};

/// About 1024 pixels long, and more where a cell would else be too small to see.
Picture blank_picture(const Level& level) {
  constexpr double kUsualSide = 1024;
  constexpr double kLongestSide = 4200;
  const Vec3 size = level.bounds.max - level.bounds.min;
  const double length = std::max({size.x, size.z, 1.0});
  double scale = kUsualSide / length;
  if (level.grid) {
    const double per_cell = std::max(std::floor(scale * level.grid->cell_size), level.grid->thin_walls ? 4.0 : 2.0);
    scale = std::min(per_cell, std::floor(kLongestSide / length * level.grid->cell_size)) / level.grid->cell_size;
    if (scale <= 0) scale = kLongestSide / length;
  }
  Picture picture{.corner = level.bounds.min, .scale = scale};
  const glm::ivec2 end(glm::ceil(picture.pixel(level.bounds.max) + kMargin));
  picture.image = {end.x, end.y, std::vector<std::uint8_t>(std::size_t{4} * end.x * end.y, 255)};
  picture.fill({0, 0}, end, kVoid);
  return picture;
}

void draw_boxes(const Level& level, std::span<const Vec3> route, Picture& picture) {
  const double ground = level.start.value_or(level.bounds.min).y;
  double highest_feet = std::max(ground, level.exit.value_or(level.bounds.min).y);
  for (const Vec3& point : route) highest_feet = std::max(highest_feet, point.y);
  std::vector<const Aabb*> shown;
  for (const Aabb& box : level.boxes) {
    if (box.min.y < highest_feet + kPersonHeight) shown.push_back(&box);
  }
  std::ranges::sort(shown, {}, [](const Aabb* box) { return std::pair(box->max.y, box); });
  const double range = std::max(shown.empty() ? 0 : shown.back()->max.y - ground, 0.1);
  const double darkest = std::min(range, highest_feet - ground + kDarkest);
  for (const Aabb* box : shown) {
    const Pixel from = glm::round(picture.pixel(box->min));
    const Pixel to = glm::max(glm::round(picture.pixel(box->max)), from + 1.0);  // A flat box still shows.
    picture.fill(from, to, glm::mix(kFloor, kWall, std::clamp((box->max.y - ground) / darkest, 0.0, 1.0)));
  }
}

void draw_route(std::span<const Vec3> route, Picture& picture) {
  const double radius = std::clamp(0.15 * picture.scale, 0.75, 2.5);
  for (std::size_t i = 1; i < route.size(); ++i) {
    const Pixel from = picture.pixel(route[i - 1]);
    const Pixel to = picture.pixel(route[i]);
    const int dots = static_cast<int>(2 * glm::distance(from, to)) + 1;
    for (int dot = 0; dot <= dots; ++dot) picture.ring(glm::mix(from, to, 1.0 * dot / dots), 0, radius, kRoute);
  }
}

/// A door is a bar, a key a diamond of its doors' colour, and health a cross.
void draw_doors_and_pickups(const rules::World& world, double radius, Picture& picture) {
  const auto colour_of = [&](rules::KeyRing key, const Rgb& otherwise) {
    return key != 0 ? Rgb(world.definitions->pickups[world.definitions->key_of(key)].icon_colour) * 200.0 : otherwise;
  };
  for (const rules::Door& door : world.things.doors) {
    picture.fill(picture.pixel(door.box.min) - 1.0, picture.pixel(door.box.max) + 2.0, colour_of(door.needs, kDoor));
  }
  for (const rules::Pickup& pickup : world.things.pickups) {
    const Pixel at = picture.pixel(pickup.position);
    picture.paint(at - radius, at + radius + 1.0, colour_of(pickup.gives, kHealth), [&](Pixel here) {
      const Pixel off = glm::abs(here - at);
      return off.x + off.y <= radius && (pickup.gives != 0 || std::min(off.x, off.y) <= radius / 4);
    });
  }
}

}  // namespace

assets::Image draw_map(const rules::World& world, std::span<const Vec3> route,
                       std::span<const level::Problem> problems) {
  const Level& level = world.level;
  Picture picture = blank_picture(level);
  draw_boxes(level, route, picture);
  draw_route(route, picture);
  const double radius = std::clamp(0.5 * picture.scale, 6.0, 14.0);
  draw_doors_and_pickups(world, radius, picture);
  for (const rules::MonsterSpawn& monster : world.things.monsters) {
    const double hole = monster.stats.tactic == rules::Tactic::ranged ? 0.35 * radius : 0;
    picture.ring(picture.pixel(monster.position), hole, 0.7 * radius, kMonster);
  }
  if (level.exit) picture.ring(picture.pixel(*level.exit), 0, radius, kExit);
  if (level.start) picture.ring(picture.pixel(*level.start), 0, radius, kStart);
  for (const level::Problem& problem : problems) {
    if (problem.position) picture.ring(picture.pixel(*problem.position), radius + 3, radius + 7, kProblem);
  }
  return std::move(picture.image);
}

}  // namespace wallslide::cli
