#include <fmt/format.h>
#include <gmock/gmock.h>

#include "level/native_writer.hpp"
#include "support/game_data.hpp"
#include "support/level_files.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

/// What each of the fixtures named "room" holds, in its own units and with its own axis up.
const std::vector<Aabb> kRoom{{{0, -0.25, 0}, {8, 0, 6}},      {{0, 0, 0}, {8, 3, 0.25}},
                              {{0, 0, 5.75}, {8, 3, 6}},       {{0, 0, 0.25}, {0.25, 3, 5.75}},
                              {{7.75, 0, 0.25}, {8, 3, 5.75}}, {{3, 0, 1}, {3.25, 3, 4}}};

std::string fixture(const std::string& kind) {
  return contents(source_path("tests/engine/import/fixtures/room." + kind));
}

std::string polygon(const std::vector<Vec3>& corners) {
  std::string text;
  std::string face = "f";
  for (std::size_t i = 0; i < corners.size(); ++i) {
    text += fmt::format("v {} {} {}\n", corners[i].x, corners[i].y, corners[i].z);
    face += fmt::format(" -{}", corners.size() - i);
  }
  return text + face + '\n';
}

/// The sides and top of an upright prism, whose outline runs anticlockwise as seen from above.
std::string prism(std::vector<Vec3> outline, double height) {
  const Vec3 up(0, height, 0);
  std::string text;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec3& next = outline[(i + 1) % outline.size()];
    text += polygon({outline[i], next, next + up, outline[i] + up});
  }
  for (Vec3& corner : outline) corner += up;
  return text + polygon(outline);
}

std::string obj(const std::vector<Aabb>& boxes, const Vec3& scale = Vec3(1), const std::string& name = "Part") {
  std::string text;
  for (const Aabb& box : boxes) {
    const Vec3 a = box.min * scale;
    const Vec3 b = box.max * scale;
    text += fmt::format("o {}.{}\n", name, text.size()) +
            prism({a, {a.x, a.y, b.z}, {b.x, a.y, b.z}, {b.x, a.y, a.z}}, b.y - a.y);
  }
  return text;
}

/// Whether the level is solid just where the boxes are, at points that lie on none of their faces.
testing::AssertionResult has_shape(const Level& level, const std::vector<Aabb>& boxes) {
  const Level expected{.boxes = boxes};
  for (int i = 0; i < 36 * 28 * 4; ++i) {
    const auto [column, rest] = std::div(i, 28 * 4);
    const auto [row, layer] = std::div(rest, 4);
    const Vec3 point(column * 0.25 - 0.4, layer * 1.1 - 0.1, row * 0.25 - 0.4);
    if (is_solid_at(level, point) != is_solid_at(expected, point)) {
      return testing::AssertionFailure() << "it differs at " << point.x << ", " << point.y << ", " << point.z;
    }
  }
  return testing::AssertionSuccess();
}

TEST(ModelLevel, ReadsEachKindUprightAndInMetres) {
  for (const char* kind : {"gltf", "glb", "fbx", "stl", "dae"}) {
    const std::string bytes = fixture(kind);
    EXPECT_TRUE(has_shape(parsed(bytes), kRoom)) << kind;
    EXPECT_TRUE(refused(bytes.substr(0, bytes.size() * 2 / 3), "model")) << kind;
  }
  EXPECT_FALSE(has_shape(parsed(fixture("glb"), {.scale = 1.1}), kRoom));
}

TEST(ModelLevel, KeepsSeparateBoxesAndConvertsToTheSame) {
  const Level level = parsed(obj(kRoom));
  EXPECT_EQ(level.boxes, kRoom);
  EXPECT_EQ(parsed(native_text(level, ".")).boxes, kRoom);
  EXPECT_TRUE(level.needs_exit && !level.start && !level.grid);
}

TEST(ModelLevel, PutsNamedNodesOnTheFloor) {
  const Level level = parsed(fixture("gltf"));
  EXPECT_EQ(level.start, Vec3(1.5, 0, 3));
  EXPECT_EQ(level.exit, Vec3(6, 0, 3));
  EXPECT_EQ(things_of(level).monsters.at(0).position, Vec3(6, 0, 1.5));
  EXPECT_EQ(parsed(fixture("gltf"), {.start = Cell{2, 2}}).start, Vec3(5, 0, 5));
}

TEST(ModelLevel, AMarkerAndTheGemOverItAreNotSolid) {
  const Level level = parsed(obj(kRoom) + obj({{{5.5, 0, 2.5}, {6.5, 0.1, 3.5}}}, Vec3(1), "EndMarker") +
                             obj({{{5.8, 1.2, 2.8}, {6.2, 1.6, 3.2}}}, Vec3(1), "Gem"));
  EXPECT_EQ(level.exit, Vec3(6, 0, 3));
  EXPECT_EQ(level.boxes, kRoom);
}

TEST(ModelLevel, FillsAWeldedWallAndAddsAFloor) {
  const Level level =
      parsed(prism({{0, 0, 0}, {0, 0, 6}, {8, 0, 6}, {8, 0, 5}, {1, 0, 5}, {1, 0, 1}, {8, 0, 1}, {8, 0, 0}}, 3));
  EXPECT_TRUE(has_shape(
      level, {{{0, -0.5, 0}, {8, 0, 6}}, {{0, 0, 0}, {1, 3, 6}}, {{0, 0, 0}, {8, 3, 1}}, {{0, 0, 5}, {8, 3, 6}}}));
  EXPECT_EQ(level.boxes.size(), 4U);
}

TEST(ModelLevel, KeepsStoreysAndMakesStepsOfARamp) {
  const std::string upper = polygon({{4, 2.2, 0}, {4, 2.2, 6}, {8, 2.2, 6}, {8, 2.2, 0}});
  const std::string ramp = polygon({{0.4, 0, 4.5}, {0.4, 0, 5.5}, {4, 2.2, 5.5}, {4, 2.2, 4.5}});
  const Level level =
      parsed(obj(kRoom) + "o Loft\n" + upper + ramp + "o Start\n" + polygon({{6, 2.3, 3}, {6, 2.3, 4}, {7, 2.3, 3}}));
  EXPECT_EQ(level.start, Vec3(6.5, 2.2, 3.5));
  EXPECT_FALSE(is_solid_at(level, {6, 1, 3}));
  for (int i = 0; i < 36; ++i) {
    const Vec3 on_ramp(0.45 + 0.1 * i, (0.05 + 0.1 * i) * 2.2 / 3.6, 5);
    EXPECT_TRUE(is_solid_at(level, on_ramp));
    EXPECT_FALSE(is_solid_at(level, on_ramp + Vec3(0, 0.15, 0)));
  }
}

TEST(ModelLevel, StartsOnARaisedFloorAndNotUnderIt) {
  std::vector<Aabb> boxes{{{0, -0.25, 0}, {14, 0, 14}}, {{0, 2.75, 0}, {14, 3, 14}}};
  const std::string_view plan = kWinding;
  for (int i = 0; i < std::ssize(plan); ++i) {
    const auto [row, column] = std::div(i, 8);
    if (plan[i] == '#') boxes.push_back({{2 * column, 3, 2 * row}, {2 * column + 2, 6, 2 * row + 2}});
  }
  const Level level = parsed(obj(boxes), {.scale = 1});
  const Vec3 start = level.start.value_or(Vec3(0));
  EXPECT_EQ(start.y, 3);
  EXPECT_FALSE(is_solid_at(level, start + Vec3(0, 1, 0)));

  boxes[0] = {{0, -5, 0}, {0.5, -4.5, 0.5}};
  EXPECT_FALSE(parsed(obj(boxes), {.scale = 1}).start) << "There is no floor under it to start on by mistake.";

  boxes.erase(boxes.begin());
  boxes[0] = {{0, -5, 0}, {0.5, -4.5, 0.5}};  // No floor, and something stray far below.
  EXPECT_TRUE(is_solid_at(parsed(obj(boxes), {.scale = 1}), {3, 2.9, 3}));
}

TEST(ModelLevel, AddsItsFloorUnderTheWallsAndNotUnderTheirCoping) {
  std::vector<Aabb> boxes(kRoom.begin() + 1, kRoom.end());
  for (const Aabb& wall : std::span(kRoom).subspan(1))
    boxes.push_back({{wall.min.x - 0.1, 3, wall.min.z - 0.1}, {wall.max.x + 0.1, 3.7, wall.max.z + 0.1}});
  const Level level = parsed(obj(boxes), {.scale = 1});
  EXPECT_TRUE(is_solid_at(level, {6, -0.1, 3}));
  EXPECT_FALSE(is_solid_at(level, {6, 2.9, 3}));
}

TEST(ModelLevel, EnlargesAToyUnlessTold) {
  const std::string toy = obj(kRoom, {0.01, 0.002, 0.01});
  const Level level = parsed(toy);
  EXPECT_NEAR(level.bounds.max.x, 4, 2);
  EXPECT_NEAR(level.boxes[1].max.y, 2.5, 0.3);
  EXPECT_EQ(parsed(toy, {.scale = 200}).boxes[0].max, Vec3(16, 0, 12));
  EXPECT_EQ(parsed(fixture("glb"), {.scale = 1, .up = UpAxis{Axis::z}}).boxes[0], (Aabb{{0, 0, 0}, {8, 6, 0.25}}));
}

TEST(ModelLevel, WidensSlantedCorridorsThatTheirStepsWouldClose) {
  const auto corridors = [](const Vec3& along) {
    const Vec3 across(along.z, 0, -along.x);
    std::string text;
    for (int i = 0; i < 12; ++i) {
      const Vec3 corner = across * (0.8 * i);
      text += prism({corner, corner + 10.0 * along, corner + 10.0 * along + 0.05 * across, corner + 0.05 * across}, 2);
    }
    return parsed(text).guesses;
  };
  EXPECT_THAT(corridors({0, 0, 1}), testing::Contains("a unit is 1 m (--scale)"));
  EXPECT_THAT(corridors({0.6, 0, 0.8}), testing::Not(testing::Contains("a unit is 1 m (--scale)")));
}

TEST(ModelLevel, EnforcesTheLimits) {
  std::string stl = fixture("stl");
  stl.replace(80, 3, "\x41\x4B\x4C");
  EXPECT_TRUE(refused(stl, "5000001 triangles; the limit is 5000000"));
  EXPECT_TRUE(refused(replaced(fixture("gltf"), "\"count\": 36", "\"count\": 900000000"), "the limit is 5000000"));
  EXPECT_TRUE(refused(obj(kRoom, Vec3(20'000)), "100 km", {.scale = 1}));
  EXPECT_TRUE(refused("v 0 0 0\nv 1 0 0\nv 0 nan 1\nf 1 2 3\n", "not a finite number"));
}

TEST(ModelLevel, DoubtsAShapeWithNoMarkersAndNoCorridors) {
  const std::string wedge = "v 0 0 0\nv 9 0 0\nv 0 0 9\nv 3 3 3\nf 1 2 3\nf 1 2 4\nf 2 3 4\nf 3 1 4\n";
  EXPECT_EQ(problem_codes(parsed(wedge, {}, "wedge.obj")), Rows{"doubtful-reading"});
}

}  // namespace
}  // namespace wallslide::test
