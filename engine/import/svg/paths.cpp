#include "import/svg/paths.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>
#include <optional>

#include "core/text.hpp"

namespace wallslide::importer {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;
constexpr int kLinesATurn = 64;
constexpr int kLinesACurve = 8;

void skip_separators(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n,"), text.size()));
}

/// Numbers need nothing between them where that is clear: "1-2.5.5" is three.
std::optional<double> take_number(std::string_view& text) {
  skip_separators(text);
  std::size_t end = 0;
  const auto take_one_of = [&](std::string_view set) {
    const bool found = end < text.size() && set.find(text[end]) != std::string_view::npos;
    end += found ? 1 : 0;
    return found;
  };
  const auto take_digits = [&] { end = std::min(text.find_first_not_of("0123456789", end), text.size()); };
  take_one_of("+-");
  take_digits();
  if (take_one_of(".")) take_digits();
  if (end > 0 && !text.substr(end).starts_with("em") && take_one_of("eE")) {
    take_one_of("+-");
    take_digits();
  }
  const std::size_t plus = text.starts_with('+') ? 1 : 0;
  const std::optional<double> number = core::parse_number(text.substr(plus, end - plus));
  if (number) text.remove_prefix(end);
  return number;
}

glm::dvec2 rotated(const glm::dvec2& point, double radians) {
  return {point.x * std::cos(radians) - point.y * std::sin(radians),
          point.x * std::sin(radians) + point.y * std::cos(radians)};
}

/// From the ends of an arc to its centre, as in the implementation notes of the SVG specification.
void add_arc(Polyline& line, const std::array<double, 7>& numbers, const glm::dvec2& to) {
  const glm::dvec2 from = line.back();
  glm::dvec2 radii{std::abs(numbers[0]), std::abs(numbers[1])};
  const double tilt = numbers[2] * kTurn / 360;
  const bool clockwise = numbers[4] != 0;
  glm::dvec2 half = rotated((from - to) / 2.0, -tilt) / radii;
  const double reach = glm::length(half);
  if (!(reach > 0 && reach < 1e9)) return line.push_back(to);
  radii *= std::max(reach, 1.0);
  half /= std::max(reach, 1.0);
  const double side = (numbers[3] != 0) != clockwise ? 1 : -1;
  const glm::dvec2 centre = side * std::sqrt(std::max(1 / glm::dot(half, half) - 1, 0.0)) * glm::dvec2(half.y, -half.x);
  const double first = std::atan2(half.y - centre.y, half.x - centre.x);
  double sweep = std::atan2(-half.y - centre.y, -half.x - centre.x) - first;
  if ((sweep > 0) != clockwise) sweep += clockwise ? kTurn : -kTurn;
  const double lines = std::ceil(std::abs(sweep) / kTurn * kLinesATurn);
  for (int i = 1; i < lines; ++i) {
    const double angle = first + sweep * i / lines;
    line.push_back((from + to) / 2.0 + rotated((centre + glm::dvec2(std::cos(angle), std::sin(angle))) * radii, tilt));
  }
  line.push_back(to);
}

void add_cubic(Polyline& line, const glm::dvec2& first, const glm::dvec2& second, const glm::dvec2& to) {
  const glm::dvec2 from = line.back();
  for (int i = 1; i <= kLinesACurve; ++i) {
    const double t = static_cast<double>(i) / kLinesACurve;
    const double u = 1 - t;
    line.push_back(u * u * u * from + 3 * u * u * t * first + 3 * u * t * t * second + t * t * t * to);
  }
}

struct Pen {
  std::vector<Polyline> lines{{{0, 0}}};
  glm::dvec2 control{0.0};  // The last of a curve, which a smooth curve mirrors.

  void draw(char command, bool is_relative, const std::array<double, 7>& numbers) {
    Polyline& line = lines.back();
    const glm::dvec2 at = line.back();
    const auto point = [&](std::size_t i) {
      return glm::dvec2(numbers[i], numbers[i + 1]) + (is_relative ? at : glm::dvec2(0));
    };
    const glm::dvec2 mirrored = 2.0 * at - control;
    if (command == 'm') lines.push_back({point(0)});
    if (command == 'l') line.push_back(point(0));
    if (command == 'h') line.emplace_back(point(0).x, at.y);
    if (command == 'v') line.emplace_back(at.x, numbers[0] + (is_relative ? at.y : 0));
    if (command == 'a') add_arc(line, numbers, point(5));
    if (command == 'c') add_cubic(line, point(0), control = point(2), point(4));
    if (command == 's') add_cubic(line, mirrored, control = point(0), point(2));
    if (command == 'q' || command == 't') {
      control = command == 'q' ? point(0) : mirrored;
      const glm::dvec2 to = point(command == 'q' ? 2 : 0);
      add_cubic(line, (at + 2.0 * control) / 3.0, (to + 2.0 * control) / 3.0, to);
    }
    if (command == 'z') {
      const glm::dvec2 first = line.front();
      line.push_back(first);
      lines.push_back({first});
    }
    if (std::string_view("csqt").find(command) == std::string_view::npos) control = lines.back().back();
  }
};

}  // namespace

std::vector<double> svg_numbers(std::string_view text) {
  std::vector<double> numbers;
  while (const auto number = take_number(text)) numbers.push_back(*number);
  return numbers;
}

glm::dmat3 svg_transform(std::string_view text) {
  glm::dmat3 all(1.0);
  for (const std::string_view step : core::split(text, ')')) {
    std::string_view name = step.substr(0, step.find('('));
    std::vector<double> n = svg_numbers(step.substr(std::min(name.size() + 1, step.size())));
    skip_separators(name);
    const std::size_t count = n.size();
    n.resize(6);
    const double angle = n[0] * kTurn / 360;
    const glm::dvec2 pivot = glm::dvec2(n[1], n[2]) - rotated({n[1], n[2]}, angle);
    const auto apply = [&](double a, double b, double c, double d, double e, double f) {
      all = all * glm::dmat3(a, b, 0, c, d, 0, e, f, 1);
    };
    if (name.starts_with("matrix")) apply(n[0], n[1], n[2], n[3], n[4], n[5]);
    if (name.starts_with("translate")) apply(1, 0, 0, 1, n[0], n[1]);
    if (name.starts_with("scale")) apply(n[0], 0, 0, n[count > 1 ? 1 : 0], 0, 0);
    if (name.starts_with("rotate"))
      apply(std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle), pivot.x, pivot.y);
    if (name.starts_with("skewX")) apply(1, 0, std::tan(angle), 1, 0, 0);
    if (name.starts_with("skewY")) apply(1, std::tan(angle), 0, 1, 0, 0);
  }
  return all;
}

std::vector<Polyline> svg_path(std::string_view text) {
  constexpr std::string_view kCommands = "mlhvcsqtaz";
  constexpr std::array<std::size_t, 10> kCounts{2, 2, 1, 1, 6, 4, 4, 2, 7, 0};
  Pen pen;
  std::size_t command = kCommands.size();
  bool is_relative = false;
  for (skip_separators(text); !text.empty(); skip_separators(text)) {
    if (const std::size_t named = kCommands.find(core::lower_case(text.substr(0, 1))); named < kCommands.size()) {
      command = named;
      is_relative = text[0] == kCommands[named];
      text.remove_prefix(1);
    } else if (command >= kCommands.find('z')) {
      break;
    }
    std::array<double, 7> numbers{};
    std::size_t count = 0;
    for (; count < kCounts[command]; ++count) {
      skip_separators(text);
      std::string_view flag = text.substr(0, 1);  // An arc's two flags are one digit each.
      const bool is_flag = kCommands[command] == 'a' && (count == 3 || count == 4);
      const std::optional<double> number = take_number(is_flag ? flag : text);
      if (!number) break;
      if (is_flag) text.remove_prefix(1);
      numbers[count] = *number;
    }
    if (count < kCounts[command]) break;
    pen.draw(kCommands[command], is_relative, numbers);
    if (command == 0) command = 1;  // More points after a move are lines.
  }
  std::erase_if(pen.lines, [](const Polyline& line) { return line.size() < 2; });
  return std::move(pen.lines);
}

Polyline svg_ellipse(const glm::dvec2& middle, const glm::dvec2& radii) {
  Polyline line;
  for (int i = 0; i <= kLinesATurn; ++i) line.push_back(middle + radii * rotated({1, 0}, kTurn * i / kLinesATurn));
  return line;
}

}  // namespace wallslide::importer
