#include "render/debug_lines.hpp"

#include <glm/geometric.hpp>
#include <vector>

namespace wallslide::render {
namespace {

constexpr double kLineNearPlane = 0.05;  // Metres ahead of the eye at which lines are cut.
constexpr double kTowardEye = 0.97;      // Keeps a line in front of the face that it lies on, at the same pixels.
constexpr float kHiddenOpacity = 0.4F;   // Of what is seen through a wall.

struct LineVertex {
  glm::vec3 position;
  glm::vec4 colour;
};

void add_strip(const View& view, const DebugLine& line, float opacity, std::vector<LineVertex>& points) {
  const auto depth = [&](const Vec3& point) { return glm::dot(point, view.forward); };
  Vec3 near = line.from - view.eye;
  Vec3 far = line.to - view.eye;
  if (depth(near) > depth(far)) std::swap(near, far);
  if (depth(far) <= kLineNearPlane) return;
  if (depth(near) < kLineNearPlane)
    near += (far - near) * ((kLineNearPlane - depth(near)) / (depth(far) - depth(near)));
  const Vec3 along = far / depth(far) - near / depth(near);  // On the screen.
  if (glm::length(along) < 1e-9) return;
  const Vec3 aside = glm::normalize(glm::cross(along, view.forward)) * (line.width / 2000.0);
  for (const Vec3& end : {near, far}) {
    for (const double side : {-1.0, 1.0})
      points.push_back({(end + aside * (side * depth(end))) * kTowardEye, line.colour * glm::vec4(1, 1, 1, opacity)});
  }
}

}  // namespace

DebugLines::DebugLines()
    : triangles_(sizeof(LineVertex), {{3, offsetof(LineVertex, position)}, {4, offsetof(LineVertex, colour)}}) {}

void DebugLines::draw(const View& view, std::span<const DebugLine> lines) {
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  glDepthMask(GL_FALSE);
  for (const bool hidden_parts : {true, false}) {
    glDepthFunc(hidden_parts ? GL_GREATER : GL_LEQUAL);
    draw_pass(view, lines, hidden_parts);
  }
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

void DebugLines::draw_pass(const View& view, std::span<const DebugLine> lines, bool hidden_parts) {
  std::vector<LineVertex> points;
  for (const DebugLine& line : lines) {
    if (line.through_walls || !hidden_parts) add_strip(view, line, hidden_parts ? kHiddenOpacity : 1, points);
  }
  std::vector<GLuint> indices;
  for (GLuint first = 0; first < points.size(); first += 4)
    indices.insert(indices.end(), {first, first + 1, first + 3, first, first + 3, first + 2});
  triangles_.upload(std::as_bytes(std::span(points)), indices, GL_STREAM_DRAW);
  triangles_.draw();
}

}  // namespace wallslide::render
