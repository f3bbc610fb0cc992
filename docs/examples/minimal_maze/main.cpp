// A first-person maze on the engine alone: it opens a window, loads a level and walks it.
// Usage: minimal_maze LEVEL. The mouse looks, W A S D walk, and Escape quits.
#include <algorithm>
#include <chrono>
#include <cstdio>

#include "collision/mover.hpp"
#include "core/angles.hpp"
#include "import/load.hpp"
#include "platform/folders.hpp"
#include "platform/window.hpp"
#include "render/renderer.hpp"

using namespace wallslide;

namespace {

constexpr double kTick = 1.0 / 120;  // Seconds. A fixed step keeps the motion the same at any frame rate.
constexpr double kSpeed = 4;         // Metres a second.
constexpr double kEyeHeight = 1.6;   // Metres.
constexpr double kDegreesPerCount = 0.12;

/// All that stands still: the boxes, one texture for floors and one for walls, and a lamp at the eye.
render::StaticScene scene_of(const BoxWorld& walls, const std::filesystem::path& textures) {
  return {
      .boxes = &walls,
      .room = walls.bounds(),
      .atmosphere = {.ambient_above = render::Rgb(0.5F),
                     .ambient_below = render::Rgb(0.3F),
                     .lamp = render::Rgb(0.8F),
                     .fog = {0.2F, 0.28F, 0.4F}},
      .materials = {{.texture = textures / "dungeon_wall.jpg"}, {.texture = textures / "dungeon_floor.jpg"}},
      .material_of = [](BoxId, const Aabb&, render::Facing facing) { return facing == render::Facing::up ? 1 : 0; }};
}

/// The velocity that the keys ask for, for a player who faces `yaw`.
Vec3 wished_velocity(const platform::DeviceInput& input, double yaw) {
  const auto axis = [&](core::Key more, core::Key less) {
    return (input.held(more) ? 1.0 : 0) - (input.held(less) ? 1.0 : 0);
  };
  const core::Heading ahead = core::heading_of(yaw);
  const Vec3 wish = Vec3(ahead.x, 0, ahead.z) * axis(core::Key::w, core::Key::s) +
                    Vec3(-ahead.z, 0, ahead.x) * axis(core::Key::d, core::Key::a);
  return wish * (kSpeed / std::max(glm::length(wish), 1.0));
}

Status walk(const std::filesystem::path& file) {
  // Boxes from a file. With no schema, the level's entities are skipped.
  WS_TRY(const Level level, importer::load_level(file));
  const BoxWorld walls(level.boxes, level.bounds);
  Body body{.position = level.start.value_or(centre(level.bounds))};
  render::Camera camera{.yaw = level.start_yaw.value_or(90)};
  if (cast_ray(walls, body.position + Vec3(0, kEyeHeight, 0), {2, 0, 0})) camera.yaw = 180;  // Not into a wall.

  // A window, and a renderer for those boxes.
  WS_TRY(const std::filesystem::path resources, platform::resource_folder());
  WS_TRY(const auto window, platform::Window::open({1280, 720}));
  WS_CHECK(render::load_gl(platform::Window::gl_loader()));
  WS_TRY(render::Shaders shaders, render::Shaders::load(resources / "shaders", render::Quality::fast));
  render::Warnings warnings;
  render::Renderer renderer(scene_of(walls, resources / "data/textures"), {},
                            std::make_shared<render::Shaders>(std::move(shaders)), render::Quality::fast, warnings);
  window->set_vsync(true);
  window->capture_mouse(true);

  double unspent = 0;  // Seconds that have passed and have not been simulated.
  for (auto last = std::chrono::steady_clock::now();;) {
    const platform::DeviceInput input = window->poll();
    if (input.close || input.pressed(core::Key::escape)) return {};
    camera.yaw += input.mouse_move.x * kDegreesPerCount;
    camera.pitch = std::clamp(camera.pitch - input.mouse_move.y * kDegreesPerCount, -89.0, 89.0);

    const auto now = std::chrono::steady_clock::now();
    unspent += std::min(std::chrono::duration<double>(now - std::exchange(last, now)).count(), 0.25);
    while (unspent >= kTick) {
      // The whole of collision: sweep, push along the wall's normal, hold and give way.
      move_body(walls, body, {.velocity = wished_velocity(input, camera.yaw), .seconds = kTick}, {.push_factor = 0.1});
      unspent -= kTick;
    }

    camera.eye = body.position + Vec3(0, kEyeHeight, 0);
    if (window->pixels().y > 0) renderer.draw({.camera = camera}, {.size = window->pixels()});
    window->present();
  }
}

}  // namespace

int main(int count, char** words) {
  const Status status = count == 2 ? walk(words[1]) : Error{"usage: minimal_maze LEVEL"};
  if (!status) std::fprintf(stderr, "%s\n", core::describe(status.error()).c_str());
  return status ? 0 : 2;
}
