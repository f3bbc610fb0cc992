#pragma once

#include "editor/aim.hpp"
#include "platform/input.hpp"
#include "render/camera.hpp"
#include "settings/settings.hpp"
#include "view/overlay.hpp"

namespace wallslide::editor {

using view::Pixel;

/// The two views of a level: a camera that flies through walls, and the plan of one storey.
struct Viewpoint {
  Vantage vantage = Vantage::inside;
  render::Camera camera = {};

  std::size_t storey = 0;
  glm::dvec2 middle{0.0};  // The X and Z at the middle of the frame.
  double zoom = 0;         // Pixels a metre; 0 until the plan has been fitted to its room.

  Pixel frame{1.0F};  // The size, in pixels.

  [[nodiscard]] Ray ray_through(Pixel pixel, const level::Building& building) const;
  /// Nothing behind the eye.
  [[nodiscard]] std::optional<Pixel> pixel_of(const Vec3& point) const;
  /// The space that the plan shows of its storey, from the floor to the top of the walls.
  [[nodiscard]] Aabb plan_space(const level::Building& building) const;
};

/// Flies, or pans, by one frame's input.
void steer(Viewpoint& viewpoint, const platform::DeviceInput& input, const Settings& settings, double seconds);
void pan(Viewpoint& viewpoint, Pixel drag);
/// Keeps what is under the pointer there.
void zoom_at(Viewpoint& viewpoint, Pixel pointer, int notches, double cell_size);

/// Shows the whole level within `room` if that can be made out, and else the part round the camera.
void fit_plan(Viewpoint& viewpoint, const Blueprint& blueprint, const view::Rect& room);

/// Puts both views on a storey.
void go_to_storey(Viewpoint& viewpoint, const level::Building& building, std::size_t storey);

}  // namespace wallslide::editor
