// A body slides along a wall, is stopped by a door, and goes on when the door opens.
#include <cstdio>
#include <wallslide/collision.hpp>

using namespace wallslide;

/// Walks north-east for two seconds, and says what was hit.
static void walk(const BoxWorld& world, Body& body) {
  const MoverSettings settings{.push_factor = 0.2};
  for (int tick = 0; tick < 240; ++tick) {
    const MoveResult result = move_body(world, body, {.velocity = {3, 0, -3}, .seconds = 1.0 / 120}, settings);
    for (const Contact& contact : result.contacts) {
      if (contact.normal.y == 0 && contact.speed > 0)
        std::printf("hit box %u at %.1f m/s\n", contact.box, contact.speed);
    }
  }
  std::printf("now at x = %.2f, z = %.2f\n", body.position.x, body.position.z);
}

int main() {
  constexpr BoxId kDoor = 2;                      // A box is known by its place in the list.
  BoxWorld world({{{-50, -1, -50}, {50, 0, 50}},  // The floor. Metres, with Y up.
                  {{-50, 0, -3}, {50, 3, -2}},    // A wall to the north.
                  {{4, 0, -2}, {4, 3, 2}}});      // A door of no thickness to the east.
  Body body{.position = {0, 0, 0}, .width = 0.6, .height = 1.8};
  walk(world, body);
  if (const auto seen = cast_ray(world, body.position + Vec3(0, 1.6, 0), {10, 0, 0})) {
    std::printf("box %u is %.2f m to the east\n", seen->box, 10 * seen->fraction);
  }
  world.set_enabled(kDoor, false);
  walk(world, body);
}
