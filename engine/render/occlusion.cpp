#include "render/occlusion.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace wallslide::render {
namespace {

constexpr int kWedges = 2048;
constexpr int kQuarter = kWedges / 4;

/// A box's outline from above, relative to the eye.
struct Footprint {
  glm::dvec2 min;
  glm::dvec2 max;
};

Footprint footprint_of(const Aabb& box, const Vec3& eye) {
  return {{box.min.x - eye.x, box.min.z - eye.z}, {box.max.x - eye.x, box.max.z - eye.z}};
}

double nearest(const Footprint& print) { return glm::length(glm::clamp(glm::dvec2(0.0), print.min, print.max)); }
double farthest(const Footprint& print) { return glm::length(glm::max(-print.min, print.max)); }

/// Rises with the angle, from 0 to kWedges, and needs no arc tangent: the way round a diamond.
double bearing_of(double x, double z) {
  const double part = z / (std::abs(x) + std::abs(z));
  return kQuarter * (x < 0 ? 2 - part : z < 0 ? 4 + part : part);
}

glm::dvec2 direction_at(int bearing) {
  const double part = static_cast<double>(bearing % kQuarter) / kQuarter;
  glm::dvec2 direction{1 - part, part};
  for (int turn = 0; turn < bearing / kQuarter; ++turn) direction = {-direction.y, direction.x};
  return glm::normalize(direction);
}

/// The bearings that a footprint clear of the eye lies between. The second is the larger, and may pass kWedges.
std::pair<double, double> bearings_of(const Footprint& print) {
  const bool straddles_zero = print.min.x > 0 && print.min.y < 0 && print.max.y >= 0;
  std::pair<double, double> range{2.0 * kWedges, 0.0};
  for (const double x : {print.min.x, print.max.x}) {
    for (const double z : {print.min.y, print.max.y}) {
      const double bearing = bearing_of(x, z) + (straddles_zero && z >= 0 ? kWedges : 0);
      range = {std::min(range.first, bearing), std::max(range.second, bearing)};
    }
  }
  return range;
}

}  // namespace

OcclusionBuffer::OcclusionBuffer() : wedges_(kWedges) {
  for (int bearing = 0; bearing < kWedges; ++bearing) {
    const glm::dvec2 direction = direction_at(bearing);
    inverse_edges_.emplace_back(direction.x == 0 ? 0 : 1 / direction.x, direction.y == 0 ? 0 : 1 / direction.y);
  }
}

void OcclusionBuffer::reset(const Vec3& eye) {
  eye_ = eye;
  std::ranges::fill(wedges_, Wedge{});
}

void OcclusionBuffer::add(const Aabb& box) {
  if (box.min.y >= eye_.y || box.max.y <= eye_.y) return;
  const Footprint print = footprint_of(box, eye_);
  const glm::dvec2 corner = glm::clamp(glm::dvec2(0.0), print.min, print.max);
  const double closest = glm::length(corner);
  if (closest < 1e-6) return;
  const auto entry = [&](int edge) {
    const glm::dvec2 along = corner * inverse_edges_[edge % kWedges];
    return std::max(along.x, along.y);
  };
  const auto [from, to] = bearings_of(print);
  for (int index = static_cast<int>(from) + 1; index + 1 < to; ++index) {
    Wedge& wedge = wedges_[index % kWedges];
    if (wedge.distance <= closest) continue;
    // A box is convex, so no ray inside the wedge enters it later than both edges do.
    const double distance = std::max(entry(index), entry(index + 1));
    if (distance < wedge.distance) wedge = {distance, (box.min.y - eye_.y) / distance, (box.max.y - eye_.y) / distance};
  }
}

bool OcclusionBuffer::hides(const Aabb& box) const {
  const Footprint print = footprint_of(box, eye_);
  const double near = nearest(print);
  if (near < 1e-6) return false;
  const double below = box.min.y - eye_.y;
  const double above = box.max.y - eye_.y;
  const double low = below / (below < 0 ? near : farthest(print));
  const double high = above / (above > 0 ? near : farthest(print));
  const auto [from, to] = bearings_of(print);
  for (int index = static_cast<int>(from); index <= static_cast<int>(to); ++index) {
    const Wedge& wedge = wedges_[index % kWedges];
    if (near <= wedge.distance + 1e-3 || low < wedge.low || high > wedge.high) return false;
  }
  return true;
}

}  // namespace wallslide::render
