#include "import/svg/raster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace wallslide::importer {
namespace {

constexpr double kPixelsALine = 24;
constexpr double kLeastSide = 160;     // Pixels.
constexpr double kLargestSide = 4080;  // With the margins, a pixel a cell is within a level's limit.
constexpr double kThinnestStroke = 2;
constexpr double kMargin = 4;
constexpr double kMostCoats = 200;  // Times that the whole picture may be painted over.

struct Crossing {
  int row = 0;
  double x = 0;
  int turn = 0;  // 1 where an edge runs down, and -1 where it runs up.
};

struct Scanlines {
  assets::Image image;
  double work_left = 0;  // In pixels. A crossing counts as several.
  std::vector<Crossing> crossings = {};

  [[nodiscard]] static int pixel_at(double place, int size) {
    return static_cast<int>(std::clamp<double>(std::ceil(place - 0.5), 0, size));
  }

  void add_edge(const glm::dvec2& from, const glm::dvec2& to) {
    const int end = pixel_at(std::max(from.y, to.y), image.height);
    for (int row = pixel_at(std::min(from.y, to.y), image.height); row < end && work_left > 0; ++row, work_left -= 40)
      crossings.push_back(
          {row, from.x + (to.x - from.x) * (row + 0.5 - from.y) / (to.y - from.y), to.y > from.y ? 1 : -1});
  }

  void add_outline(std::span<const glm::dvec2> points) {
    for (std::size_t i = 0; i < points.size(); ++i) add_edge(points[i], points[(i + 1) % points.size()]);
  }

  /// Paints what the edges so far enclose, and forgets them.
  void fill(const assets::Rgba& colour, bool is_even_odd) {
    std::ranges::sort(crossings, {}, [](const Crossing& one) { return std::pair(one.row, one.x); });
    int winding = 0;
    for (std::size_t i = 0; i + 1 < crossings.size() && work_left > 0; ++i) {
      winding += crossings[i].turn;
      if ((is_even_odd ? winding % 2 : winding) == 0) continue;
      const int end = pixel_at(crossings[i + 1].x, image.width);
      for (int x = pixel_at(crossings[i].x, image.width); x < end; ++x, --work_left) {
        std::uint8_t* pixel = &image.rgba[4 * (static_cast<std::size_t>(crossings[i].row) * image.width + x)];
        for (int part = 0; part < 3; ++part)
          pixel[part] = static_cast<std::uint8_t>((colour[part] * colour[3] + pixel[part] * (255 - colour[3])) / 255);
      }
    }
    crossings.clear();
  }

  /// Each line is a rectangle with square caps, which closes the corners where walls meet.
  void add_stroke(const Polyline& line, double width) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      const double length = glm::distance(line[i - 1], line[i]);
      if (length == 0) continue;
      const glm::dvec2 along = (line[i] - line[i - 1]) * (width / 2 / length);
      const glm::dvec2 across{-along.y, along.x};
      add_outline(std::array{line[i - 1] - along - across, line[i] + along - across, line[i] + along + across,
                             line[i - 1] - along + across});
    }
  }
};

/// The length that a tenth of all the lines, by their length, do not reach: in a maze, the side of a cell.
double usual_length(std::span<const Figure> figures) {
  std::vector<double> lengths;
  double left = 0;
  for (const Figure& figure : figures) {
    for (const Polyline& line : figure.lines) {
      for (std::size_t i = 1; i < line.size(); ++i)
        left += lengths.emplace_back(glm::distance(line[i - 1], line[i])) / 10;
    }
  }
  std::ranges::sort(lengths);
  const auto usual = std::ranges::find_if(lengths, [&](double length) { return (left -= length) < 0; });
  return usual == lengths.end() ? 0 : *usual;
}

}  // namespace

Result<assets::Image> rasterise(std::span<const Figure> figures) {
  glm::dvec2 min(HUGE_VAL);
  glm::dvec2 max(-HUGE_VAL);
  double points = 0;
  for (const Figure& figure : figures) {
    const double reach = figure.stroke ? figure.stroke_width / 2 : 0;
    for (const Polyline& line : figure.lines) {
      for (const glm::dvec2& point : line) {
        if (!(std::abs(point.x) + std::abs(point.y) + reach < 1e12))
          return Error{"the SVG has a point that is too far off to draw"};
        min = glm::min(min, point - reach);
        max = glm::max(max, point + reach);
        ++points;
      }
    }
  }
  const double extent = std::max(max.x - min.x, max.y - min.y);
  const double usual = usual_length(figures);
  if (!(extent > 1e-9 && usual > 0)) return Error{"the SVG has no lines or shapes, so it shows no walls"};
  // Curves are made of lines far shorter than a cell, so the count of points sets a bound too.
  const double wanted = std::min(kPixelsALine * extent / usual, kPixelsALine * 2 * std::sqrt(points));
  const double scale = std::clamp(wanted, kLeastSide, kLargestSide) / extent;
  const glm::dvec2 size = glm::ceil((max - min) * scale) + 2 * kMargin;
  Scanlines raster{{static_cast<int>(size.x), static_cast<int>(size.y)}, kMostCoats * std::max(size.x * size.y, 1e6)};
  raster.image.rgba.assign(std::size_t{4} * raster.image.width * raster.image.height, 255);
  for (Figure figure : figures) {
    for (Polyline& line : figure.lines) {
      for (glm::dvec2& point : line) point = glm::round(((point - min) * scale + kMargin) * 64.0) / 64.0;
      if (figure.fill) raster.add_outline(line);
    }
    if (figure.fill) raster.fill(*figure.fill, figure.is_even_odd);
    if (!figure.stroke) continue;
    for (const Polyline& line : figure.lines)
      raster.add_stroke(line, std::max(std::round(figure.stroke_width * scale), kThinnestStroke));
    raster.fill(*figure.stroke, false);
  }
  if (raster.work_left <= 0)
    return Error{fmt::format("the SVG paints over itself more than the limit of {} times", kMostCoats)};
  return std::move(raster.image);
}

}  // namespace wallslide::importer
