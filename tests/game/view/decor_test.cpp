#include "view/decor.hpp"

#include <gtest/gtest.h>

#include "support/support.hpp"

namespace wallslide::test {
namespace {

TEST(Decor, LightsEachStoreyAsIfItWereAlone) {
  const auto lights_under = [](int storeys, double height) {
    std::vector<Aabb> boxes;
    for (int storey = 0; storey < storeys; ++storey) {
      const Vec3 up(0, 3.2 * storey, 0);
      boxes.push_back(moved({{1, -0.2, 1}, {13, 0, 13}}, up));
      boxes.push_back(moved({{1, 0, 1}, {13, 3, 2}}, up));
    }
    const BoxWorld walls(boxes);
    const BoxWorld nothing;
    const DecorParams params{
        .theme = {.wall_light = {"torch"}, .light_colours = {Rgb(1.0F)}}, .models = {{"torch", 0}}, .taken = &nothing};
    const Decor decor = decorate({.boxes = &walls, .room = {{0, -1, 0}, Vec3(16)}}, params, {Vec3(0), Vec3(16)});
    return std::ranges::count_if(decor.lights, [&](const Light& light) { return light.position.y < height; });
  };
  const auto alone = lights_under(1, 3);
  ASSERT_GT(alone, 1);
  EXPECT_EQ(lights_under(2, 3), alone);
  EXPECT_EQ(lights_under(2, 9), 2 * alone);
}

}  // namespace
}  // namespace wallslide::test
