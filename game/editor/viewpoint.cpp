#include "editor/viewpoint.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "core/angles.hpp"

namespace wallslide::editor {
namespace {

constexpr double kFlyingSpeed = 7;     // Metres a second.
constexpr double kPanningSpeed = 600;  // Pixels a second.
constexpr double kHaste = 3;
constexpr double kLeastCellPixels = 7;  // Smaller cells could not be drawn on, and would take too long to show.
constexpr double kMostCellPixels = 160;

render::View view_of(const Viewpoint& viewpoint) {
  return render::make_view(viewpoint.camera, viewpoint.frame, 1, 100);
}

/// Pixels from the eye to a frame of that size.
double focal_length(const Viewpoint& viewpoint) {
  return viewpoint.frame.y / 2 / std::tan(glm::radians(viewpoint.camera.field_of_view) / 2);
}

glm::dvec2 plan_point(const Viewpoint& viewpoint, Pixel pixel) {
  return viewpoint.middle + glm::dvec2(pixel - viewpoint.frame / 2.0F) / viewpoint.zoom;
}

}  // namespace

Ray Viewpoint::ray_through(Pixel pixel, const level::Building& building) const {
  if (vantage == Vantage::above) {
    const glm::dvec2 point = plan_point(*this, pixel);
    return {{point.x, plan_space(building).max.y - 0.3, point.y}, {0, -1, 0}, Vantage::above};
  }
  const render::View view = view_of(*this);
  const glm::dvec2 offset = pixel - frame / 2.0F;
  return {camera.eye, glm::normalize(view.forward * focal_length(*this) + view.right * offset.x - view.up * offset.y)};
}

std::optional<Pixel> Viewpoint::pixel_of(const Vec3& point) const {
  if (vantage == Vantage::above) return frame / 2.0F + Pixel((glm::dvec2(point.x, point.z) - middle) * zoom);
  const render::View view = view_of(*this);
  const Vec3 way = point - camera.eye;
  const double depth = glm::dot(way, view.forward);
  if (depth < 0.1) return std::nullopt;
  return frame / 2.0F +
         Pixel(glm::dvec2(glm::dot(way, view.right), -glm::dot(way, view.up)) * (focal_length(*this) / depth));
}

Aabb Viewpoint::plan_space(const level::Building& building) const {
  const Aabb heights = cell_box(building, std::min(storey, building.storeys.size() - 1), {});
  const glm::dvec2 first = plan_point(*this, Pixel(0.0F));
  const glm::dvec2 last = plan_point(*this, frame);
  return {{first.x, heights.min.y, first.y}, {last.x, heights.max.y, last.y}};
}

void steer(Viewpoint& viewpoint, const platform::DeviceInput& input, const Settings& settings, double seconds) {
  using core::Key;
  const settings::KeySettings& keys = settings.keys;
  const auto axis = [&](const core::KeyList& more, const core::KeyList& less) {
    return input.holds_ctrl() ? 0.0 : (input.held_any(more) ? 1.0 : 0.0) - (input.held_any(less) ? 1.0 : 0.0);
  };
  const double forward = axis(keys.forward, keys.back);
  const double right = axis(keys.right, keys.left);
  const double turn = axis(keys.turn_right, keys.turn_left);
  const double haste = input.holds_shift() ? kHaste : 1;
  if (viewpoint.vantage == Vantage::above)
    return pan(viewpoint, Pixel(glm::dvec2(-right - turn, forward) * (kPanningSpeed * haste * seconds)));

  render::Camera& camera = viewpoint.camera;
  const glm::dvec2 mouse = input.mouse_move * settings.input.mouse_sensitivity;
  camera.yaw = core::wrapped_yaw(camera.yaw + mouse.x + turn * settings.input.turn_speed * seconds);
  camera.pitch = std::clamp(camera.pitch - (settings.input.invert_mouse ? -mouse.y : mouse.y), -89.0, 89.0);
  camera.field_of_view = settings.video.field_of_view;
  // Level, whatever the pitch: one mostly looks at the floor, and would sink into it.
  const core::Heading ahead = core::heading_of(camera.yaw);
  const Vec3 way(ahead.x * forward - ahead.z * right, axis({Key::e, Key::space}, {Key::q}) * 0.6,
                 ahead.z * forward + ahead.x * right);
  camera.eye += way * (kFlyingSpeed * haste * seconds);
}

void pan(Viewpoint& viewpoint, Pixel drag) { viewpoint.middle -= glm::dvec2(drag) / viewpoint.zoom; }

void zoom_at(Viewpoint& viewpoint, Pixel pointer, int notches, double cell_size) {
  const glm::dvec2 before = plan_point(viewpoint, pointer);
  viewpoint.zoom =
      std::clamp(viewpoint.zoom * std::pow(1.25, notches), kLeastCellPixels / cell_size, kMostCellPixels / cell_size);
  viewpoint.middle += before - plan_point(viewpoint, pointer);
}

void fit_plan(Viewpoint& viewpoint, const Blueprint& blueprint, const view::Rect& room) {
  const double cell = blueprint.building.cell_size;
  const Aabb all = grown(blueprint.level.bounds, Vec3(cell));
  const double fitting = std::min(room.size().x / (all.max.x - all.min.x), room.size().y / (all.max.z - all.min.z));
  viewpoint.zoom = std::clamp(fitting, 2 * kLeastCellPixels / cell, kMostCellPixels / cell);
  const Vec3 focus = fitting >= viewpoint.zoom ? centre(all) : viewpoint.camera.eye;
  viewpoint.middle = glm::dvec2(focus.x, focus.z) - glm::dvec2(room.middle() - viewpoint.frame / 2.0F) / viewpoint.zoom;
}

void go_to_storey(Viewpoint& viewpoint, const level::Building& building, std::size_t storey) {
  if (storey >= building.storeys.size()) return;
  viewpoint.storey = storey;
  viewpoint.camera.eye.y = building.storeys[storey].y + std::min(2.2, building.storeys[storey].wall_height * 0.75);
}

}  // namespace wallslide::editor
