#include "import/image/straighten.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>
#include <set>
#include <span>

#include "import/image/measure.hpp"
#include "import/image/shades.hpp"
#include "import/image/tracing.hpp"

namespace wallslide::importer {
namespace {

constexpr int kWorkingSide = 1600;  // Pixels. A photograph's finer detail is grain.

using Point = glm::dvec2;
using Corners = std::array<Point, 4>;  // Clockwise.

double turn(const Point& a, const Point& b, const Point& c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

double area_of(std::span<const Point> polygon) {
  double twice = 0;
  for (std::size_t i = 2; i < polygon.size(); ++i) twice += turn(polygon[0], polygon[i - 1], polygon[i]);
  return twice / 2;
}

template <class ColourAt>
assets::Image drawn(int width, int height, ColourAt colour_at) {
  assets::Image image{width, height};
  for (int i = 0; i < width * height; ++i) {
    const Pixel pixel = colour_at(i % width, i / width);
    for (const int part : {pixel.red, pixel.green, pixel.blue, 255})
      image.rgba.push_back(static_cast<std::uint8_t>(part));
  }
  return image;
}

assets::Image shrunk(const assets::Image& image) {
  const int step = (std::max(image.width, image.height) - 1) / kWorkingSide + 1;
  return drawn(image.width / step, image.height / step,
               [&](int x, int y) { return mean_colour(image, {x * step, y * step, (x + 1) * step, (y + 1) * step}); });
}

/// The first and the last pixel of some blobs in each row, from the top.
std::vector<Point> rim_of(Grid ink, std::span<const Blob> blobs) {
  std::vector<std::pair<int, int>> ends(ink.rows, {ink.columns, -1});
  std::set<std::size_t> sizes;  // By which they are told from others that cross their top rows.
  for (const Blob& blob : blobs) sizes.insert(blob.cells);
  for (const Blob& blob : blobs) {
    for (int x = blob.bounds.left; x < blob.bounds.right; ++x) {
      const std::vector<Cell> pixels = take_blob(ink, {x, blob.bounds.top});
      if (!sizes.contains(pixels.size())) continue;
      for (const auto& [column, row] : pixels)
        ends[row] = {std::min(ends[row].first, column), std::max(ends[row].second, column)};
    }
  }
  std::vector<Point> rim;
  for (int row = 0; row < ink.rows; ++row) {
    if (ends[row].second >= 0) rim.insert(rim.end(), {Point(ends[row].first, row), Point(ends[row].second, row)});
  }
  return rim;
}

/// Clockwise, of points in reading order (Andrew's monotone chain).
std::vector<Point> convex_hull(std::vector<Point> points) {
  std::vector<Point> hull;
  for (int half = 0; half < 2 && !points.empty(); ++half) {
    const std::size_t first = hull.size();
    for (const Point& point : points) {
      while (hull.size() >= first + 2 && turn(hull[hull.size() - 2], hull.back(), point) <= 0) hull.pop_back();
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return hull;
}

/// Drops the corner that adds the least area until four are left (Visvalingam's method). The top left one comes first.
Corners four_corners(std::vector<Point> hull) {
  while (hull.size() > 4) {
    const auto added_by = [&](const Point& corner) {
      const auto at = static_cast<std::size_t>(&corner - hull.data());
      return turn(hull[(at + hull.size() - 1) % hull.size()], corner, hull[(at + 1) % hull.size()]);
    };
    hull.erase(std::ranges::min_element(hull, {}, added_by));
  }
  std::ranges::rotate(hull, std::ranges::min_element(hull, {}, [](const Point& one) { return one.x + one.y; }));
  return {hull[0], hull[1], hull[2], hull[3]};
}

/// The projection that takes the unit square to four corners (a homography).
glm::dmat3 projection_to(const Corners& corners) {
  const auto lifted = [&](int i) { return glm::dvec3(corners[i], 1); };
  const glm::dvec3 weights = glm::inverse(glm::dmat3(-lifted(0), lifted(1), lifted(3))) * lifted(2);
  const glm::dvec3 origin = weights.x * lifted(0);
  return {weights.y * lifted(1) - origin, weights.z * lifted(3) - origin, origin};
}

/// Between pixels (bilinear interpolation).
Pixel blend_at(const assets::Image& image, const Point& at) {
  const Point first = glm::floor(at);
  glm::dvec3 sum(0.5);
  for (const Point& step : Corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}) {
    const Pixel one = pixel_at(image, {static_cast<int>(first.x + step.x), static_cast<int>(first.y + step.y)});
    const Point weight = 1.0 - glm::abs(first + step - at);
    sum += weight.x * weight.y * glm::dvec3(one.red, one.green, one.blue);
  }
  return {static_cast<int>(sum.x), static_cast<int>(sum.y), static_cast<int>(sum.z)};
}

/// `margin` is a share of each side.
assets::Image seen_from_above(const assets::Image& image, const Corners& corners, double margin) {
  const auto side = [&](int i) { return glm::distance(corners[i], corners[(i + 1) % 4]); };
  const Point size(std::max(side(0), side(2)), std::max(side(1), side(3)));
  const glm::ivec2 padded(size * (1 + 2 * margin) + 1.0);
  const glm::dmat3 projection = projection_to(corners);
  return drawn(padded.x, padded.y, [&](int x, int y) {
    const glm::dvec3 place = projection * glm::dvec3(Point(x, y) / size - margin, 1);
    return blend_at(image, Point(place) / place.z);
  });
}

/// Whether it could be a rectangle that is seen from well above its plane.
bool is_gentle_slant(const Corners& corners) {
  constexpr double kLeastSine = 0.8;          // Of a corner's angle.
  constexpr double kMostForeshortened = 0.5;  // A side over the one opposite.
  for (int i = 0; i < 4; ++i) {
    const Point& before = corners[(i + 3) % 4];
    const Point& after = corners[(i + 1) % 4];
    if (distance(corners[i], after) < kMostForeshortened * distance(before, corners[(i + 2) % 4])) return false;
    if (turn(before, corners[i], after) <= kLeastSine * distance(before, corners[i]) * distance(corners[i], after))
      return false;
  }
  return true;
}

/// Nothing unless the blobs have four sides, and cover a fair part of the picture.
std::optional<Corners> corners_of(const Grid& ink, std::span<const Blob> blobs) {
  constexpr double kFourSided = 0.93;   // Of their hull that the corners must span. Those of a circle span 0.64.
  constexpr double kLeastShare = 0.04;  // Of the picture.
  constexpr double kMostShare = 0.95;
  const std::vector<Point> hull = convex_hull(rim_of(ink, blobs));
  if (hull.size() < 4) return std::nullopt;
  const Corners corners = four_corners(hull);
  const double share = area_of(corners) / static_cast<double>(ink.cells.size());
  const bool is_four_sided = area_of(corners) >= kFourSided * area_of(hull) && is_gentle_slant(corners);
  return is_four_sided && share >= kLeastShare && share <= kMostShare ? std::optional(corners) : std::nullopt;
}

std::optional<Corners> corners_of_walls(const assets::Image& image) {
  const Grid ink = ink_by_local_shade(image, {}, Shade::dark);
  return corners_of(ink, winding_walls(ink));
}

/// Of the largest patch of light on a dark ground.
std::optional<Corners> corners_of_sheet(const assets::Image& image) {
  const Result<Shades> shades = measure_shades(image);
  if (!shades) return std::nullopt;
  const Grid paper = ink_by_shade(image, *shades, Shade::light);
  const std::vector<Blob> patches = blobs_of(paper, kDrawnSide);
  if (patches.empty()) return std::nullopt;
  return corners_of(paper, std::array{std::ranges::max(patches, {}, &Blob::cells)});
}

}  // namespace

std::vector<assets::Image> straightened_views(const assets::Image& image) {
  constexpr double kMargin = 0.01;  // A lens bends the outer wall out of its corners, and the ground into the sheet's.
  std::vector<assets::Image> views;
  if (std::min(image.width, image.height) <= kDrawnSide / 2) return views;
  const assets::Image small = shrunk(image);
  if (const auto walls = corners_of_walls(small)) views.push_back(seen_from_above(small, *walls, kMargin));
  if (const auto sheet = corners_of_sheet(small)) views.push_back(seen_from_above(small, *sheet, -kMargin));
  return views;
}

}  // namespace wallslide::importer
