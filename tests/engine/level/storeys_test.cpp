// Materials, legends, storeys and stairs.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/level_files.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

std::string native(const std::string& rows, const std::string& rest) {
  return "format = 1\ngrid = '''\n" + rows + "'''\n" + rest;
}

/// The highest top under a height.
double floor_at(const Level& level, double x, double z, double under = 100) {
  double top = -100;
  for (const Aabb& box : level.boxes) {
    if (meets(box, {{x, -100, z}, {x, 100, z}}) && box.max.y < under) top = std::max(top, box.max.y);
  }
  return top;
}

/// Of the last box that holds a point.
std::string material_at(const Level& level, const Vec3& point, std::size_t face = 0) {
  for (std::size_t id = level.paints.size(); id-- > 0;) {
    if (meets(level.boxes[id], {point, point}) && level.paints[id][face] != 0)
      return level.look.materials[level.paints[id][face] - 1].name;
  }
  return "";
}

TEST(Materials, GoOnABoxOrOneOfItsFaces) {
  const Level level = parsed(
      native("S..\n",
             "[material.mossy]\ntexture = 'moss.png'\nfit = 'face'\n"
             "[[box]]\nmin = [4, 0, 0]\nmax = [5, 1, 1]\nmaterial = 'crate'\nsides = 'mossy'\nnorth = '#ff8000'\n"));
  const Vec3 inside(4.5, 0.5, 0.5);
  EXPECT_EQ(material_at(level, inside, 3), "crate");
  EXPECT_EQ(material_at(level, inside, 0), "mossy");
  EXPECT_EQ(material_at(level, inside, 4), "#ff8000");
  EXPECT_EQ(level.look.materials[0].texture.filename(), "moss.png");
  EXPECT_EQ(level.look.materials[0].fit, level::Fit::face);
}

TEST(Legend, GivesHeightsCeilingsAndEntities) {
  const Level level = parsed(native(
      "Sc^_=o\n",
      "[legend]\nc = { material = 'crate', height = 1.0 }\n'^' = { floor = 0.3 }\n"
      "_ = { floor = -2, entity = 'monster', kind = 'thrower' }\n'=' = { ceiling = 1.2 }\no = { material = 'glass' }\n"
      "[[health]]\ncell = [2, 0]\n"));
  EXPECT_EQ(floor_at(level, 1, 1), 0);
  EXPECT_EQ(floor_at(level, 3, 1), 1);
  EXPECT_EQ(material_at(level, {3, 0.5, 1}), "crate");
  EXPECT_EQ(floor_at(level, 5, 1), 0.3);
  EXPECT_EQ(floor_at(level, 7, 1), -2);
  EXPECT_TRUE(is_solid_at(level, {9, 1.3, 1}) && !is_solid_at(level, {9, 1.1, 1}));
  EXPECT_EQ(material_at(level, {11, 2.9, 1}), "glass");
  EXPECT_THAT(level.entities, testing::ElementsAre(monster_at({7, -2, 1}, "thrower"), health_at({5, 0.3, 1})));
}

TEST(Storeys, KeepBlankRowsAndLeadingSpacesAsHoles) {
  const Level level = parsed(native(
      "S..\n...\n...\n", "[[storey]]\ny = 3.2\ngrid = '''\n\n  E\n #.\n'''\n[[health]]\ncell = [2, 2]\nstorey = 1\n"));
  EXPECT_EQ(level.exit, Vec3(5, 3.2, 3));
  EXPECT_EQ(floor_at(level, 5, 1), 0);
  EXPECT_EQ(floor_at(level, 1, 5), 0);
  EXPECT_EQ(floor_at(level, 3, 5), 6.2);
  EXPECT_EQ(floor_at(level, 5, 5), 3.2);
  EXPECT_EQ(level.entities.at(0), health_at({5, 3.2, 5}));
}

TEST(Stairs, RiseEvenlyBetweenTheirEndsInEitherOrderOrFromALetter) {
  for (const std::string rest :
       {"[[stairs]]\nfrom = [2, 0, 1]\nto = [8, 3, 1]\n[legend]\n'>' = {}",
        "[[stairs]]\nto = [2, 0, 1]\nfrom = [8, 3, 1]\n[legend]\n'>' = {}", "[legend]\n'>' = { stairs = 'east' }"}) {
    const Level level = parsed(native("S>>>.\n", rest));
    for (int step = 0; step < 12; ++step)
      EXPECT_DOUBLE_EQ(floor_at(level, 2.25 + 0.5 * step, 1.9), 0.25 * (step + 1)) << rest;
    EXPECT_EQ(floor_at(level, 8.1, 1), 0);
  }
}

TEST(Doors, OfALetterStopAtADoorsHeightUnderALintel) {
  const Level level = parsed("wall_height = 6\n" + native("####\nSD..\n####\n", ""));
  EXPECT_EQ(level.entities.at(0).box.max.y, 3);
  EXPECT_TRUE(is_solid_at(level, {3, 4, 3}));
  EXPECT_EQ(parsed(native_text(level, ".")).boxes, level.boxes);
}

TEST(Shorthand, ComesBackFromConvertAsTheSameBoxesMaterialsAndEntities) {
  for (const std::string floor : {"0.3", "-0.3"}) {
    const Level level = parsed(
        native("S~L\n",
               "[[storey]]\ngrid = '.E'\n[material.red]\ncolour = '#ff0000'\nglow = 1\n[settings.player]\nspeed = 2\n"
               "[legend]\nL = { entity = 'lift', travel = [0, 3.2, 0] }\n'~' = { height = 1, top = 'red', floor = " +
                   floor + " }\n"));
    const Level copy = parsed(native_text(level, "."));
    EXPECT_EQ(copy.boxes, level.boxes);
    EXPECT_EQ(copy.entities, level.entities);
    EXPECT_EQ(copy.exit, level.exit);
    EXPECT_EQ(material_at(copy, {3, 0.5, 1}, 3), "red");
    EXPECT_EQ(copy.settings.at(0).key + "=" + copy.settings.at(0).value, "player.speed=2");
  }
}

TEST(Shorthand, MistakesAreNamedWithTheirLine) {
  const std::pair<std::string, std::string> cases[] = {
      {"[legend]\nc = { material = 'crat' }", "maze:6:18: there is no material 'crat'; did you mean 'crate'?"},
      {"[legend]\nc = { entity = 'dragon', wings = 2 }", "maze:6:16: entity must be one of"},
      {"[legend]\nc = 3", "maze:6:5: each entry of [legend] is a table"},
      {"[legend]\ncc = {}", "a legend's key is one symbol"},
      {"[legend]\nc = { hieght = 1 }", "did you mean 'height'?"},
      {"[[storey]]\ny = 0\ngrid = '.'", "maze:6:5: y must be a number from 0.2"},
      {"[[storey]]\ngrid = '''\n.\n.%\n'''", "maze:8:2: '%' has no meaning"},
      {"[[stairs]]\nfrom = [0, 0, 0]\nto = [2, 2, 2]", "maze:7:6: stairs run along X or Z"},
      {"[[health]]\ncell = [1, 0]\nstorey = 1", "storey must be a number from 0 to 0"},
      {"[[health]]\ncell = [1.5, 0]", "cell must be [COL, ROW]"},
      {"[material.x]\nsize = 2", "needs a texture or a colour"},
      {"[[elevator]]", "unknown key 'elevator'; the valid keys are format, name"},
      {repeated("[[storey]]\ngrid = '.'\n", 65), "at most 64 storeys"}};
  for (const auto& [rest, message] : cases) EXPECT_TRUE(refused(native("S.\n", rest), message));
  std::string boxes;
  for (int count = 0; count < 251; ++count)
    boxes += fmt::format("[[box]]\nmin = [0, 0, 0]\nmax = [1, 1, 1]\nmaterial = '#{:06}'\n", count);
  EXPECT_TRUE(refused(native("S.\n", boxes), "at most 250 materials"));
}

TEST(Schema, LeftEmptySkipsEntitiesAndKeepsTheWalls) {
  const Level level = must(load_level(source_path("docs/examples/keep/2-keep.toml")));
  EXPECT_TRUE(level.entities.empty());
  EXPECT_EQ(level.exit, Vec3(3, 3.2, 3));
  EXPECT_EQ(material_at(level, {13, 0.5, 3}), "crate");
}

}  // namespace
}  // namespace wallslide::test
