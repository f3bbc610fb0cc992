#include "render/lighting.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "core/rng.hpp"
#include "render/camera.hpp"

namespace wallslide::render {
namespace {

struct LineTolerance {
  float error = 0;  // In displayed brightness, where 1 is white.
  double gap = 0;   // The most metres between lines.
};

/// Roughly how bright a sample looks, with some lamplight on it.
float shown(const LightSample& sample) {
  const Rgb light = sample.static_light + sample.flicker_light;
  return 0.5F * std::sqrt(std::max({light.r, light.g, light.b}) + 0.1F * sample.occlusion);
}

/// Whether all lines between `from` and `to`, along one axis of the face, can be left out.
bool can_bridge(const LitFace& face, std::size_t axis, std::size_t from, std::size_t to, LineTolerance tolerance) {
  const std::vector<double>& lines = face.lines[axis];
  if (lines[to] - lines[from] > tolerance.gap) return false;
  for (std::size_t other = 0; other < face.lines[1 - axis].size(); ++other) {
    const auto value = [&](std::size_t line) { return shown(axis == 0 ? face.at(line, other) : face.at(other, line)); };
    for (std::size_t line = from + 1; line < to; ++line) {
      const auto part = static_cast<float>((lines[line] - lines[from]) / (lines[to] - lines[from]));
      if (std::abs(std::lerp(value(from), value(to), part) - value(line)) > tolerance.error) return false;
    }
  }
  return true;
}

/// Leaves out the lines of a face's grid whose light is nearly a blend of their neighbours'. On software GL a
/// triangle costs as much as dozens of pixels.
LineChoice choose_lines(const LitFace& face, LineTolerance tolerance) {
  LineChoice choice;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    std::vector<std::uint8_t>& kept = choice[axis];
    const std::size_t last = face.lines[axis].size() - 1;
    kept.push_back(0);
    for (std::size_t line = 1; line <= last; ++line) {
      if (line == last || !can_bridge(face, axis, kept.back(), line + 1, tolerance)) {
        kept.push_back(static_cast<std::uint8_t>(line));
      }
    }
  }
  return choice;
}

constexpr double kCornerReach = 1.0;  // Metres from a corner that it darkens.
constexpr double kLift = 0.01;        // Metres that a sample is taken off its face and inside its border.
constexpr double kShadowLength = 24;  // Metres towards the sun that are searched for what casts a shadow.
constexpr std::size_t kFlickerLights = 4;
constexpr std::size_t kMostLights = 24;  // On one face; weaker ones are dropped.

/// The same curve as falloff() in common.glsl.
float falloff(double distance, double range) {
  const double fade = std::max(1 - distance * distance / (range * range), 0.0);
  return static_cast<float>(fade * fade / (1 + 45 * distance * distance / (range * range)));
}

float brightness(const Rgb& colour) { return colour.r + colour.g + colour.b; }

bool is_clear(const StaticScene& statics, const Vec3& from, const Vec3& move) {
  const std::optional<Hit> hit = cast_ray(*statics.boxes, from, move);
  return !hit || hit->box == kBounds;
}

/// How much of a source `spread` metres wide, at the end of `move`, is seen.
float seen_part(const StaticScene& statics, const Vec3& from, const Vec3& move, double spread) {
  float seen = 0;
  for (const Vec3& side : {Vec3(1, 0, -0.3), Vec3(-0.7, 0.5, -0.7), Vec3(-0.3, -0.5, 1)}) {
    if (is_clear(statics, from, move + side * spread)) seen += 1.0F / 3;
  }
  return seen;
}

/// Smooth noise from -1 to 1, with bumps about one unit apart.
float mottle(const Vec3& point) {
  const Vec3 corner = glm::floor(point);
  const Vec3 blend = glm::smoothstep(0.0, 1.0, point - corner);
  double sum = 0;
  for (int index = 0; index < 8; ++index) {
    const Vec3 step(index & 1, (index >> 1) & 1, index >> 2);
    const Vec3 weight = glm::mix(1.0 - blend, blend, step);
    const auto seed = static_cast<std::int64_t>(glm::dot(corner + step, Vec3(1, 1e6, 1e9)));
    sum += weight.x * weight.y * weight.z * core::Rng{static_cast<std::uint64_t>(seed)}.between(-1, 1);
  }
  return static_cast<float>(sum);
}

/// Ambient occlusion. Each of the four ways along the face is darkened by its nearest solid alone, so that a wall made
/// of many boxes is no darker than a wall made of one.
float corner_light(const Vec3& point, Facing facing, std::span<const Aabb> solids) {
  const int axis = axis_of(facing);
  const auto [across, up] = plane_axes(facing);
  std::array<double, 4> shade{};
  for (const Aabb& solid : solids) {
    const double rise = sign_of(facing) > 0 ? solid.max[axis] - point[axis] : point[axis] - solid.min[axis];
    const Vec3 way = glm::clamp(point, solid.min, solid.max) - point;
    const double distance = glm::length(way);
    if (rise <= 0 || distance >= kCornerReach || distance == 0) continue;
    const double nearness = 1 - distance / kCornerReach;
    const double amount = nearness * nearness * std::min(rise * 2, 1.0) / (distance * distance);
    for (const auto& [slot, part] : {std::pair{0, way[across]}, std::pair{2, way[up]}}) {
      double& darkest = shade[slot + (part > 0 ? 1 : 0)];
      darkest = std::max(darkest, amount * part * part);
    }
  }
  double light = 1;
  for (const double part : shade) light *= 1 - 0.68 * part;
  return static_cast<float>(light);
}

/// Walls that face different ways get different shares, so that corners read even where no light falls.
Rgb ambient_light(const Atmosphere& air, const Vec3& point, const Vec3& normal) {
  const Rgb even = glm::mix(air.ambient_below, air.ambient_above, static_cast<float>(normal.y * 0.5 + 0.5));
  const float warmth = 0.2F * mottle(point / 19.0);
  return even * static_cast<float>(1 - 0.28 * std::abs(normal.x)) * Rgb(1 + warmth, 1, 1 - warmth);
}

Rgb sun_light(const StaticScene& statics, const Vec3& point, const Vec3& normal) {
  const Atmosphere& air = statics.atmosphere;
  const auto wrap_diffuse = static_cast<float>(glm::dot(normal, air.towards_sun));
  if (wrap_diffuse <= 0 || brightness(air.sun) == 0) return Rgb(0.0F);
  return air.sun * wrap_diffuse * seen_part(statics, point, air.towards_sun * kShadowLength, 1.2);
}

LightSample sample_at(const StaticScene& statics, const Vec3& point, Facing facing, std::span<const Aabb> solids,
                      std::span<const Light> lights) {
  const Vec3 normal = normal_of(facing);
  LightSample sample{.occlusion = corner_light(point, facing, solids) * (1 + 0.22F * mottle(point / 2.7))};
  const float direct = std::sqrt(sample.occlusion);
  sample.static_light = ambient_light(statics.atmosphere, point, normal) * sample.occlusion;
  sample.static_light += sun_light(statics, point, normal) * direct;
  for (std::size_t index = 0; index < lights.size(); ++index) {
    const Vec3 way = lights[index].position - point;
    const double distance = std::max(glm::length(way), 1e-6);
    if (distance > lights[index].range + 1) continue;
    const float share = seen_part(statics, point, way, 0.15) * direct;
    const auto wrap_diffuse = static_cast<float>(0.15 + 0.85 * std::max(glm::dot(normal, way) / distance, 0.0));
    const Rgb arriving = lights[index].colour * (share * wrap_diffuse * falloff(distance, lights[index].range));
    (index < kFlickerLights ? sample.flicker_light : sample.static_light) += arriving;
    if (index < kFlickerLights) sample.shares[static_cast<int>(index)] = share;
  }
  return sample;
}

/// The lights in front of a face and in range of it, the strongest first.
std::vector<Light> lights_on(const BoxFace& face, std::span<const Light> lights) {
  const auto strength = [&](const Light& light) {
    return brightness(light.colour) * falloff(distance_to(face.rect, light.position), light.range);
  };
  std::vector<Light> chosen;
  for (const Light& light : lights) {
    if (glm::dot(light.position - face.rect.min, normal_of(face.facing)) > 0 && strength(light) > 0) {
      chosen.push_back(light);
    }
  }
  std::ranges::sort(chosen, std::greater{}, strength);
  chosen.resize(std::min(chosen.size(), kMostLights));
  return chosen;
}

/// Both ends, and between them the multiples of `spacing`, so that neighbouring faces agree.
std::vector<double> lines_between(double from, double to, double spacing) {
  std::vector<double> lines{from};
  const double first = std::ceil(from / spacing + 0.2);
  for (int step = 0; first + step < to / spacing - 0.2; ++step) lines.push_back((first + step) * spacing);
  lines.push_back(to);
  return lines;
}

}  // namespace

LitFace light_face(const StaticScene& statics, const BoxFace& face, std::span<const Light> lights, Quality quality) {
  const auto [across, up] = plane_axes(face.facing);
  const double spacing = quality == Quality::high ? 0.25 : 0.5;
  const std::vector<Aabb> solids = solids_near(statics, grown(face.rect, Vec3(kCornerReach)));
  const Aabb inner = grown(face.rect, -glm::min(Vec3(kLift), (face.rect.max - face.rect.min) / 4.0));
  LitFace lit{.lines = {lines_between(face.rect.min[across], face.rect.max[across], spacing),
                        lines_between(face.rect.min[up], face.rect.max[up], spacing)},
              .flicker_lights = lights_on(face, lights)};
  for (const double v : lit.lines[1]) {
    for (const double u : lit.lines[0]) {
      Vec3 point = face.rect.min;
      point[across] = u;
      point[up] = v;
      point = glm::clamp(point, inner.min, inner.max) + normal_of(face.facing) * kLift;
      lit.samples.push_back(sample_at(statics, point, face.facing, solids, lit.flicker_lights));
    }
  }
  lit.flicker_lights.resize(std::min(lit.flicker_lights.size(), kFlickerLights));
  // The lamp and the fog are not in the samples, and need a vertex every two metres where they change fast.
  lit.near = choose_lines(lit, {.error = quality == Quality::high ? 0.005F : 0.03F, .gap = 2.1});
  lit.far = choose_lines(lit, {.error = quality == Quality::high ? 0.015F : 0.06F, .gap = kTileSize});
  return lit;
}

LightProbe probe_light(const StaticScene& statics, const Vec3& point, std::span<const Light> lights) {
  LightProbe probe;
  const auto add = [&](const Rgb& colour, const Vec3& direction) {
    probe.colour += colour;
    probe.towards += glm::vec3(direction) * brightness(colour);
  };
  add(sun_light(statics, point, statics.atmosphere.towards_sun) * 0.7F, statics.atmosphere.towards_sun);
  for (const Light& light : lights) {
    const Vec3 way = light.position - point;
    const double distance = std::max(glm::length(way), 1e-6);
    if (distance >= light.range) continue;
    add(light.colour * falloff(distance, light.range) * seen_part(statics, point, way, 0.15), way / distance);
  }
  probe.towards /= std::max(brightness(probe.colour), 1e-6F);
  return probe;
}

}  // namespace wallslide::render
