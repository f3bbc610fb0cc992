#include "patterns.hpp"

#include <algorithm>
#include <cmath>

#include "core/rng.hpp"

namespace wallslide::tools {
namespace {

int wrapped(int value, int count) { return (value % count + count) % count; }

float random_in(glm::ivec2 cell, glm::ivec2 count, int seed) {
  return random(wrapped(cell.x, count.x), wrapped(cell.y, count.y), seed);
}

float smooth_noise(Point point, glm::ivec2 bumps, int seed) {
  const Point place = point / kRepeat * Point(bumps);
  const glm::ivec2 cell(glm::floor(place));
  const Point blend = glm::smoothstep(0.0F, 1.0F, place - Point(cell));
  const auto at = [&](int x, int y) { return random_in(cell + glm::ivec2(x, y), bumps, seed); };
  return 2 * glm::mix(glm::mix(at(0, 0), at(1, 0), blend.x), glm::mix(at(0, 1), at(1, 1), blend.x), blend.y) - 1;
}

/// A cell's own point, in cells.
Point site_of(glm::ivec2 cell, int count, int seed, float spread) {
  const glm::ivec2 counts{count, count};
  return Point(cell) + 0.5F + spread * (Point(random_in(cell, counts, seed), random_in(cell, counts, seed + 1)) - 0.5F);
}

}  // namespace

float random(int x, int y, int seed) {
  const std::int64_t key = x + 100'003LL * y + 10'000'000'019LL * seed;
  return static_cast<float>(core::Rng{static_cast<std::uint64_t>(key)}.unit());
}

float noise(Point point, glm::ivec2 bumps, int octaves, int seed) {
  float sum = 0;
  float weight = 0.6F;
  for (int octave = 0; octave < octaves; ++octave, bumps *= 2, weight *= 0.58F) {
    sum += weight * smooth_noise(point + 0.37F * static_cast<float>(octave), bumps, seed * 16 + octave);
  }
  return sum;
}

Piece blocks(Point point, glm::ivec2 count, float shift, float jitter) {
  const Point size = kRepeat / Point(count);
  const int row = static_cast<int>(std::floor(point.y / size.y));
  const float x = point.x / size.x + (row % 2 != 0 ? shift : 0);
  const auto joint = [&](int column) {
    return static_cast<float>(column) + jitter * (random_in({column, row}, count, 5) - 0.5F);
  };
  int column = static_cast<int>(std::floor(x)) + 1;
  while (joint(column) > x) --column;
  const Point half = Point(joint(column + 1) - joint(column), 1) * size / 2.0F;
  const Point offset = Point(x - joint(column), point.y / size.y - static_cast<float>(row)) * size - half;
  const Point room = half - glm::abs(offset);
  return {std::min(room.x, room.y), wrapped(column, count.x) + 1000 * wrapped(row, count.y), offset};
}

Piece stones(Point point, int count, int seed) {
  const float size = kRepeat / static_cast<float>(count);
  const Point place = point / size;
  const auto cell_near = [&](int index) {
    return glm::ivec2(glm::floor(place)) + glm::ivec2(index % 3, index / 3) - 1;
  };
  const auto site = [&](int index) { return site_of(cell_near(index), count, seed, 0.75F); };
  int own = 0;
  for (int index = 1; index < 9; ++index) {
    if (glm::distance(site(index), place) < glm::distance(site(own), place)) own = index;
  }
  float crowding = 0;  // A soft minimum of the distances to the borders, which rounds the corners.
  for (int index = 0; index < 9; ++index) {
    if (index == own) continue;
    crowding +=
        std::exp(-22 * glm::dot((site(index) + site(own)) / 2.0F - place, glm::normalize(site(index) - site(own))));
  }
  const glm::ivec2 cell = cell_near(own);
  return {-std::log(crowding) / 22 * size, wrapped(cell.x, count) + 1000 * wrapped(cell.y, count),
          (place - site(own)) * size};
}

Leaf leaves(Point point, int count, int layers, int seed) {
  const float size = kRepeat / static_cast<float>(count);
  const Point place = point / size;
  Leaf top;
  for (int index = 0; index < 9 * layers; ++index) {
    const glm::ivec2 cell = glm::ivec2(glm::floor(place)) + glm::ivec2(index % 3, index / 3 % 3) - 1;
    const int own_seed = seed + 8 * (index / 9);
    const auto trait = [&](int which) { return random_in(cell, {count, count}, own_seed + which); };
    if (trait(2) < top.depth) continue;
    const Point site = site_of(cell, count, own_seed, 1);
    const float turn = trait(3) * 6.2832F;
    const float along = glm::dot(place - site, Point(std::cos(turn), std::sin(turn))) / 0.7F;
    const float across = glm::dot(place - site, Point(-std::sin(turn), std::cos(turn)));
    const float inside = 0.36F * (1 - along * along) - std::abs(across);
    if (inside <= 0) continue;
    const float fold = (across > 0 ? 1.08F : 0.9F) + 0.14F * along;
    top = {trait(2), fold * (0.7F + 0.3F * ramp(0, 0.1F, inside)), trait(4), site * size};
  }
  return top;
}

float ramp(float from, float to, float value) {
  const float part = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
  return part * part * (3 - 2 * part);
}

float band(float from, float to, float value) {
  return ramp(from - 0.004F, from + 0.004F, value) * ramp(to + 0.004F, to - 0.004F, value);
}

}  // namespace wallslide::tools
