#include "render/line_choice.hpp"

#include <cmath>

namespace wallslide::render {
namespace {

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

}  // namespace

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

}  // namespace wallslide::render
