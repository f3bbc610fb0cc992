#include "render/strokes.hpp"

#include <glm/geometric.hpp>
#include <vector>

namespace wallslide {
namespace {

constexpr double kNearest = 0.05;       // Metres ahead of the eye at which strokes are cut.
constexpr double kTowardEye = 0.97;     // Keeps a stroke in front of the face that it lies on, at the same pixels.
constexpr float kHiddenOpacity = 0.4F;  // Of what is seen through a wall.

struct StrokePoint {
  glm::vec3 position;
  glm::vec4 colour;
};

void add_strip(const Lens& lens, const Stroke& stroke, float opacity, std::vector<StrokePoint>& points) {
  const auto depth = [&](const Vec3& point) { return glm::dot(point, lens.forward); };
  Vec3 near = stroke.from - lens.eye;
  Vec3 far = stroke.to - lens.eye;
  if (depth(near) > depth(far)) std::swap(near, far);
  if (depth(far) <= kNearest) return;
  if (depth(near) < kNearest) near += (far - near) * ((kNearest - depth(near)) / (depth(far) - depth(near)));
  const Vec3 along = far / depth(far) - near / depth(near);  // On the screen.
  if (glm::length(along) < 1e-9) return;
  const Vec3 aside = glm::normalize(glm::cross(along, lens.forward)) * (stroke.width / 2000.0);
  for (const Vec3& end : {near, far}) {
    for (const double side : {-1.0, 1.0})
      points.push_back({(end + aside * (side * depth(end))) * kTowardEye, stroke.colour * glm::vec4(1, 1, 1, opacity)});
  }
}

}  // namespace

Strokes::Strokes()
    : triangles_(sizeof(StrokePoint), {{3, offsetof(StrokePoint, position)}, {4, offsetof(StrokePoint, colour)}}) {}

void Strokes::draw(const Lens& lens, std::span<const Stroke> strokes) {
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  glDepthMask(GL_FALSE);
  for (const bool hidden_parts : {true, false}) {
    glDepthFunc(hidden_parts ? GL_GREATER : GL_LEQUAL);
    draw_pass(lens, strokes, hidden_parts);
  }
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

void Strokes::draw_pass(const Lens& lens, std::span<const Stroke> strokes, bool hidden_parts) {
  std::vector<StrokePoint> points;
  for (const Stroke& stroke : strokes) {
    if (stroke.through_walls || !hidden_parts) add_strip(lens, stroke, hidden_parts ? kHiddenOpacity : 1, points);
  }
  std::vector<GLuint> indices;
  for (GLuint first = 0; first < points.size(); first += 4)
    indices.insert(indices.end(), {first, first + 1, first + 3, first, first + 3, first + 2});
  triangles_.upload(std::as_bytes(std::span(points)), indices, GL_STREAM_DRAW);
  triangles_.draw();
}

}  // namespace wallslide
