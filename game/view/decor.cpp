#include "view/decor.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <set>
#include <tuple>

#include "core/rng.hpp"
#include "render/faces.hpp"

namespace wallslide::view {
namespace {

constexpr int kPlots = 3;  // Across a chunk. A plot has one light at most on each storey.
constexpr double kPlotSize = render::kChunkSize / kPlots;
constexpr double kMountHeight = 2.1;  // Metres above the floor.
constexpr double kHalfWidth = 0.5;    // Of the widest ornament.
constexpr double kHeadroom = 0.65;    // Of the tallest, above its mount.
constexpr double kLightRange = 9;

/// A place where something can hang.
struct Mount {
  Vec3 position{0.0};
  render::Facing facing = render::Facing::down;

  [[nodiscard]] double luck(int trait) const {
    return district_trait(position + render::normal_of(facing) * 0.3, 0.25, trait);
  }
  [[nodiscard]] double yaw() const {
    return glm::degrees(std::atan2(render::normal_of(facing).x, -render::normal_of(facing).z));
  }
};

template <class Item>
const Item& pick(const std::vector<Item>& items, double luck) {
  return items[static_cast<std::size_t>(luck * static_cast<double>(items.size()))];
}

bool holds(const Aabb& chunk, const Vec3& point) {
  return contains(chunk, {point, point}) && point.x < chunk.max.x && point.y < chunk.max.y && point.z < chunk.max.z;
}

/// The mount above a point at a wall's foot, if there is a floor to stand on and a bare wall to hang from.
std::optional<Mount> mount_above(const render::StaticScene& statics, const Aabb& wall, render::Facing facing,
                                 Vec3 point) {
  const Vec3 out = render::normal_of(facing);
  const Vec3 probe = point + out * 0.3 + Vec3(0, kMountHeight + 0.5, 0);
  const std::optional<Hit> floor = cast_ray(*statics.boxes, probe, {0, -3, 0});
  if (!floor || floor->normal.y <= 0) return std::nullopt;
  point.y = std::round((probe.y - 3 * floor->fraction + kMountHeight) * 1000) / 1000;
  const Aabb room = grown({point - Vec3(0, 1.7, 0), point + Vec3(0, kHeadroom, 0)}, {kHalfWidth, 0, kHalfWidth});
  if (point.y + kHeadroom > wall.max.y || !is_free(*statics.boxes, moved(room, out * kHalfWidth))) return std::nullopt;
  return Mount{point, facing};
}

void add_mounts(const render::StaticScene& statics, double spacing, const Aabb& chunk, const Aabb& wall,
                std::vector<Mount>& mounts) {
  if (wall.max.y - wall.min.y < kMountHeight + kHeadroom) return;
  for (const render::Facing facing :
       {render::Facing::west, render::Facing::east, render::Facing::north, render::Facing::south}) {
    const int along = render::plane_axes(facing)[0];
    Vec3 point = render::sign_of(facing) > 0 ? Vec3(wall.max.x, wall.min.y, wall.max.z) : wall.min;
    const double first = std::ceil(std::max(wall.min[along] + kHalfWidth, chunk.min[along]) / spacing - 0.5) + 0.5;
    for (int step = 0; (first + step) * spacing <= std::min(wall.max[along] - kHalfWidth, chunk.max[along]); ++step) {
      point[along] = (first + step) * spacing;
      const std::optional<Mount> mount = mount_above(statics, wall, facing, point);
      if (mount && holds(chunk, mount->position)) mounts.push_back(*mount);
    }
  }
}

/// In an order that is random, but always the same.
std::vector<Mount> wall_mounts(const render::StaticScene& statics, double spacing, const Aabb& chunk) {
  std::vector<Mount> mounts;
  for (const Aabb& wall : render::solids_near(statics, chunk)) add_mounts(statics, spacing, chunk, wall, mounts);
  const auto order = [](const Mount& mount) { return std::pair(mount.luck(0), mount.position.y); };
  std::ranges::sort(mounts, {}, order);
  const auto repeats = std::ranges::unique(mounts, {}, order);  // Boxes may overlap.
  mounts.erase(repeats.begin(), repeats.end());
  return mounts;
}

void add_light(const DecorParams& params, const Fixture& fixture, const Mount& mount, render::Decor& decor) {
  const Theme& theme = params.theme;
  const render::Rgb colour = pick(theme.light_colours, district_trait(mount.position, render::kChunkSize, 6));
  const Vec3 out = render::normal_of(mount.facing);
  const Vec3 glow = mount.position + out * fixture.out + Vec3(0, fixture.rise, 0);
  decor.props.push_back({params.models.at(fixture.model), mount.position, mount.yaw(), 1, colour});
  // The light stands farther out than the glow, or it would only graze its own wall.
  decor.lights.push_back({glow + out * 0.4, colour * theme.light_strength, kLightRange});
  decor.sprites.push_back({render::Sprite::Kind::glow, glow, glm::vec2(0.45F), colour * 0.14F});
  if (fixture.flame)
    decor.sprites.push_back({render::Sprite::Kind::flame, glow + Vec3(0, 0.03, 0), {0.12F, 0.2F}, colour});
}

void add_ornament(const DecorParams& params, const Mount& mount, render::Decor& decor) {
  const Theme& theme = params.theme;
  const render::Rgb colour = pick(theme.ornament_colours, district_trait(mount.position, render::kChunkSize, 2));
  decor.props.push_back(
      {params.models.at(pick(theme.ornaments, mount.luck(3))), mount.position, mount.yaw(), 1, colour});
}

/// Lights the open floor that no wall is near.
void hang_lights(const render::StaticScene& statics, const DecorParams& params, const Aabb& chunk,
                 render::Decor& decor) {
  if (!statics.roofed || params.theme.hanging_light.model.empty()) return;
  for (const double x : {0.25, 0.75}) {
    for (const double z : {0.25, 0.75}) {
      const Vec3 hook{chunk.min.x + x * render::kChunkSize, statics.room.max.y, chunk.min.z + z * render::kChunkSize};
      const Vec3 below = hook - Vec3(0, 1, 0);
      const auto is_near = [&](const render::Light& light) { return glm::distance(light.position, below) < 4; };
      if (!holds(chunk, below) || !is_free(*statics.boxes, {hook - Vec3(1.5, 1.2, 1.5), hook + Vec3(1.5, 0, 1.5)}))
        continue;
      if (std::ranges::none_of(decor.lights, is_near)) add_light(params, params.theme.hanging_light, {hook}, decor);
    }
  }
}

}  // namespace

double district_trait(const Vec3& point, double metres, int trait) {
  core::Rng rng{static_cast<std::uint64_t>(trait)};
  for (const double coordinate : {point.x, point.z}) {
    rng.state = rng.next() + static_cast<std::uint64_t>(std::llround(std::floor(coordinate / metres)));
  }
  return rng.unit();
}

render::Decor decorate(const render::StaticScene& statics, const DecorParams& params, const Aabb& chunk) {
  render::Decor decor;
  std::set<std::tuple<int, int, int>> lit_plots;
  for (const Mount& mount : wall_mounts(statics, params.spacing, chunk)) {
    const Aabb room{mount.position - kHalfWidth, mount.position + kHalfWidth};
    if (!is_free(*params.taken, room)) continue;
    const glm::ivec3 plot((mount.position - chunk.min) / Vec3(kPlotSize, 3, kPlotSize));
    const auto crowds = [&](const render::Light& light) {
      return glm::distance(light.position, mount.position) < 3.5 &&
             std::abs(light.position.y - mount.position.y) < kMountHeight;
    };
    if (!params.theme.wall_light.model.empty() && std::ranges::none_of(decor.lights, crowds) &&
        lit_plots.emplace(plot.x, plot.y, plot.z).second) {
      add_light(params, params.theme.wall_light, mount, decor);
    } else if (!params.theme.ornaments.empty() && mount.luck(4) < 0.2) {
      add_ornament(params, mount, decor);
    }
  }
  hang_lights(statics, params, chunk, decor);
  return decor;
}

}  // namespace wallslide::view
