#include "render/lighting.hpp"

#include <algorithm>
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
bool can_bridge(const LitFace& face, std::span<const float> values, std::size_t axis, std::size_t from, std::size_t to,
                LineTolerance tolerance) {
  const std::vector<double>& lines = face.lines[axis];
  if (lines[to] - lines[from] > tolerance.gap) return false;
  const std::size_t columns = face.lines[0].size();
  for (std::size_t line = from + 1; line < to; ++line) {
    const auto part = static_cast<float>((lines[line] - lines[from]) / (lines[to] - lines[from]));
    for (std::size_t other = 0; other < face.lines[1 - axis].size(); ++other) {
      const auto value = [&](std::size_t at) {
        return values[axis == 0 ? other * columns + at : at * columns + other];
      };
      if (std::abs(value(from) + (value(to) - value(from)) * part - value(line)) > tolerance.error) return false;
    }
  }
  return true;
}

/// Leaves out the lines of a face's grid whose light is nearly a blend of their neighbours'. On software GL a
/// triangle costs as much as dozens of pixels.
LineChoice choose_lines(const LitFace& face, LineTolerance tolerance) {
  std::vector<float> values(face.samples.size());
  std::ranges::transform(face.samples, values.begin(), shown);
  LineChoice choice;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    std::vector<std::uint8_t>& kept = choice[axis];
    const std::size_t last = face.lines[axis].size() - 1;
    kept.push_back(0);
    for (std::size_t line = 1; line <= last; ++line) {
      if (line == last || !can_bridge(face, values, axis, kept.back(), line + 1, tolerance)) {
        kept.push_back(static_cast<std::uint8_t>(line));
      }
    }
  }
  return choice;
}

void keep_only(LitFace& face, const LineChoice& choice) {
  std::vector<LightSample> samples;
  samples.reserve(choice[0].size() * choice[1].size());
  for (const std::size_t row : choice[1]) {
    for (const std::size_t column : choice[0]) samples.push_back(face.at(column, row));
  }
  face.samples = std::move(samples);
  for (std::size_t axis = 0; axis < 2; ++axis) {
    for (std::size_t i = 0; i < choice[axis].size(); ++i) face.lines[axis][i] = face.lines[axis][choice[axis][i]];
    face.lines[axis].resize(choice[axis].size());
  }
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

/// A line from `from` to `from + move`, made ready for slab tests.
class ShadowRay {
 public:
  ShadowRay(const Vec3& from, const Vec3& move) : from_(from), inverse_(1.0 / (move + 1e-30)) {}

  [[nodiscard]] bool meets(const Aabb& box) const {
    const Vec3 low = (box.min - from_) * inverse_;
    const Vec3 high = (box.max - from_) * inverse_;
    const Vec3 enter = glm::min(low, high);
    const Vec3 leave = glm::max(low, high);
    return std::max({enter.x, enter.y, enter.z, 1e-9}) <= std::min({leave.x, leave.y, leave.z, 1.0}) + 1e-12;
  }

 private:
  Vec3 from_;
  Vec3 inverse_;
};

/// A lamp or the sun, and the boxes that may shade some region from it.
struct LightSource {
  const Light* lamp = nullptr;  // Null for the sun,
  Vec3 sun{0.0};                // which is this far from every point.
  std::vector<Aabb> casters = {};

  [[nodiscard]] Vec3 way_from(const Vec3& point) const { return lamp != nullptr ? lamp->position - point : sun; }
  /// Its radius in metres, which softens its shadows.
  [[nodiscard]] double spread() const { return lamp != nullptr ? 0.15 : 1.2; }
  [[nodiscard]] Aabb rays_from(const Aabb& region) const {
    const Aabb ends = lamp != nullptr ? Aabb{lamp->position, lamp->position} : moved(region, sun);
    return merged(region, grown(ends, Vec3(spread())));
  }

  void choose_casters(const Aabb& region, std::span<const Aabb> boxes) {
    const Aabb hull = rays_from(region);
    const ShadowRay middle(centre(region), way_from(centre(region)));
    const Vec3 margin = (region.max - region.min) / 2.0 + spread();
    casters.clear();
    for (const Aabb& box : boxes) {
      if (meets(box, hull) && middle.meets(grown(box, margin))) casters.push_back(box);
    }
  }

  void find_casters(const StaticScene& statics, const Aabb& region, std::span<const Aabb> shutters) {
    std::vector<Aabb> near(shutters.begin(), shutters.end());
    statics.boxes->for_each_near(rays_from(region), [&](BoxId, const Aabb& box) { near.push_back(box); });
    choose_casters(region, near);
  }

  [[nodiscard]] float seen_part(const Vec3& from) const {
    if (casters.empty()) return 1;
    float seen = 0;
    for (const Vec3& side : {Vec3(1, 0, -0.3), Vec3(-0.7, 0.5, -0.7), Vec3(-0.3, -0.5, 1)}) {
      const ShadowRay ray(from, way_from(from) + side * spread());
      if (std::ranges::none_of(casters, [&](const Aabb& box) { return ray.meets(box); })) seen += 1.0F / 3;
    }
    return seen;
  }
};

/// The lamps in their order, and then the sun if it shines on a surface with this normal.
std::vector<LightSource> sources_for(const StaticScene& statics, const Aabb& region, const Vec3& normal,
                                     const Surroundings& around) {
  const Atmosphere& air = statics.atmosphere;
  std::vector<LightSource> sources;
  for (const Light& light : around.lights) {
    if (distance_to(region, light.position) < light.range) sources.push_back({&light});
  }
  if (brightness(air.sun) > 0 && glm::dot(normal, air.towards_sun) > 0)
    sources.push_back({.sun = air.towards_sun * kShadowLength});
  for (LightSource& source : sources) source.find_casters(statics, region, around.shutters);
  return sources;
}

/// Smooth value noise from -1 to 1, with bumps about one unit apart. It remembers the corners of its last cell.
class Mottle {
 public:
  float at(const Vec3& point) {
    const Vec3 corner = glm::floor(point);
    for (int index = 0; corner != corner_ && index < 8; ++index) {
      const Vec3 step(index & 1, (index >> 1) & 1, index >> 2);
      const auto seed = static_cast<std::int64_t>(glm::dot(corner + step, Vec3(1, 1e6, 1e9)));
      values_[index / 4][index % 4] = static_cast<float>(core::Rng{static_cast<std::uint64_t>(seed)}.between(-1, 1));
    }
    corner_ = corner;
    const glm::vec3 blend = glm::smoothstep(0.0F, 1.0F, glm::vec3(point - corner));
    const glm::vec4 square = glm::mix(values_[0], values_[1], blend.z);
    return glm::mix(glm::mix(square.x, square.y, blend.x), glm::mix(square.z, square.w, blend.x), blend.y);
  }

 private:
  Vec3 corner_{0.5};  // No cell's.
  std::array<glm::vec4, 2> values_{};
};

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

/// Lights the points of one face, a row at a time.
struct FaceSampler {
  const Atmosphere& air;
  Facing facing;
  std::vector<Aabb> solids = {};  // That are near the row.
  std::vector<LightSource> sources = {};
  Mottle stains = {};
  Mottle warmth = {};

  /// Walls that face different ways get different shares, so that corners read even where no light falls.
  Rgb ambient_light(const Vec3& point, const Vec3& normal) {
    const Rgb even = glm::mix(air.ambient_below, air.ambient_above, static_cast<float>(normal.y * 0.5 + 0.5));
    const float warm = 0.2F * warmth.at(point * (1 / 19.0));
    return even * static_cast<float>(1 - 0.28 * std::abs(normal.x)) * Rgb(1 + warm, 1, 1 - warm);
  }

  LightSample at(const Vec3& point) {
    const Vec3 normal = normal_of(facing);
    LightSample sample{.occlusion = corner_light(point, facing, solids) * (1 + 0.22F * stains.at(point * (1 / 2.7)))};
    const float direct = std::sqrt(sample.occlusion);
    sample.static_light = ambient_light(point, normal) * sample.occlusion;
    for (std::size_t index = 0; index < sources.size(); ++index) {
      const Light* lamp = sources[index].lamp;
      if (lamp == nullptr) {
        const auto diffuse = static_cast<float>(glm::dot(normal, air.towards_sun));
        sample.static_light += air.sun * (diffuse * direct * sources[index].seen_part(point));
        continue;
      }
      const Vec3 way = lamp->position - point;
      const double distance = std::max(glm::length(way), 1e-6);
      if (distance > lamp->range + (index < kFlickerLights ? 1 : 0)) continue;
      const float share = sources[index].seen_part(point) * direct;
      const auto wrap_diffuse = static_cast<float>(0.15 + 0.85 * std::max(glm::dot(normal, way) / distance, 0.0));
      const Rgb arriving = lamp->colour * (share * wrap_diffuse * falloff(distance, lamp->range));
      (index < kFlickerLights ? sample.flicker_light : sample.static_light) += arriving;
      if (index < kFlickerLights) sample.shares[static_cast<int>(index)] = share;
    }
    return sample;
  }
};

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

LitFace light_face(const StaticScene& statics, const BoxFace& face, const Surroundings& around, double spacing) {
  const auto [across, up] = plane_axes(face.facing);
  const Vec3 normal = normal_of(face.facing);
  const Aabb inner =
      moved(grown(face.rect, -glm::min(Vec3(kLift), (face.rect.max - face.rect.min) / 4.0)), normal * kLift);
  const std::vector<Aabb> solids = solids_near(
      statics, merged(grown(inner, (1.0 - glm::abs(normal)) * kCornerReach), moved(inner, normal * kCornerReach)));
  LitFace lit{.lines = {lines_between(face.rect.min[across], face.rect.max[across], spacing),
                        lines_between(face.rect.min[up], face.rect.max[up], spacing)},
              .flicker_lights = lights_on(face, around.lights),
              .reach = inner};
  const std::vector<LightSource> sources = sources_for(statics, inner, normal, {lit.flicker_lights, around.shutters});
  for (const LightSource& source : sources) lit.reach = merged(lit.reach, source.rays_from(inner));
  FaceSampler sampler{.air = statics.atmosphere, .facing = face.facing, .sources = sources};
  for (const double v : lit.lines[1]) {
    Aabb row = inner;
    row.min[up] = row.max[up] = std::clamp(v, inner.min[up], inner.max[up]);
    for (std::size_t i = 0; i < sources.size(); ++i) sampler.sources[i].choose_casters(row, sources[i].casters);
    sampler.solids.clear();
    std::ranges::copy_if(solids, std::back_inserter(sampler.solids),
                         [near = grown(row, Vec3(kCornerReach))](const Aabb& solid) { return meets(solid, near); });
    for (const double u : lit.lines[0]) {
      Vec3 point = row.min;
      point[across] = std::clamp(u, inner.min[across], inner.max[across]);
      lit.samples.push_back(sampler.at(point));
    }
  }
  const auto lamps = static_cast<std::size_t>(std::ranges::count_if(sources, &LightSource::lamp));
  std::vector<Light> strongest(std::min(lamps, kFlickerLights));
  for (std::size_t i = 0; i < strongest.size(); ++i) strongest[i] = *sources[i].lamp;
  lit.flicker_lights = std::move(strongest);
  // The lamp and the fog are not in the samples, and need a vertex every two metres where they change fast.
  const bool is_fine = spacing <= sample_spacing(Quality::high);
  keep_only(lit, choose_lines(lit, {.error = is_fine ? 0.008F : 0.03F, .gap = 2.1}));
  lit.far = choose_lines(lit, {.error = is_fine ? 0.02F : 0.06F, .gap = kTileSize});
  return lit;
}

LightProbe probe_light(const StaticScene& statics, const Vec3& point, const Surroundings& around) {
  const Atmosphere& air = statics.atmosphere;
  LightProbe probe;
  for (const LightSource& source : sources_for(statics, {point, point}, air.towards_sun, around)) {
    const Vec3 way = source.way_from(point);
    const double distance = std::max(glm::length(way), 1e-6);
    const Rgb colour =
        source.seen_part(point) *
        (source.lamp != nullptr ? source.lamp->colour * falloff(distance, source.lamp->range) : air.sun * 0.7F);
    probe.colour += colour;
    probe.towards += glm::vec3(way / distance) * brightness(colour);
  }
  probe.towards /= std::max(brightness(probe.colour), 1e-6F);
  return probe;
}

}  // namespace wallslide::render
