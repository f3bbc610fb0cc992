// Entities, marks and art from Tiled, LDtk and models.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "assets/image.hpp"
#include "core/text.hpp"
#include "level/native_writer.hpp"
#include "support/level_files.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

using testing::HasSubstr;

std::string hall(const std::string& objects, const std::string& tilesets = "") {
  return "<map width='9' height='3' tilewidth='16' tileheight='16'>" + tilesets +
         "<layer name='Walls' width='9' height='3'><data encoding='csv'>2,2,2,2,2,2,2,2,2, 2,0,0,0,0,0,0,0,2, "
         "2,2,2,2,2,2,2,2,2</data></layer>"
         "<objectgroup name='Things'>" +
         objects + "</objectgroup></map>";
}

/// A point in the middle of a cell of the hall. `properties` are as "name=value name=value".
std::string point(int column, const std::string& attributes, std::string_view properties = "") {
  std::string inside;
  for (const std::string_view one : split(properties, ' ')) {
    if (!one.empty()) inside += fmt::format("<property name='{}' value='{}'/>", split(one, '=')[0], split(one, '=')[1]);
  }
  return fmt::format("<object {} x='{}' y='24'><properties>{}</properties><point/></object>", attributes,
                     16 * column + 8, inside);
}

TEST(TiledObjects, PlaceEveryEntityOfANativeLevel) {
  const Level level = parsed(
      hall(point(1, "name='red_team_start'") + point(7, "name='ExitDoor' id='7'") + point(2, "name='Blue Key'") +
           point(3, "class='door'", "key=Blue") + point(5, "class='Door' name='gate' id='5'") +
           point(4, "class='lever'", "target=5") + point(4, "name='thrower'", "health=9") + point(4, "class='health'") +
           point(4, "class='pickup'", "kind=health") + point(6, "class='lift'", "travel=0,3,0") +
           point(2, "class='teleporter'", "to=pad") + point(6, "name='pad'") + point(1, "class='ladder'") +
           point(1, "class='sign'", "text=Hello") + point(2, "class='message'", "text=Hi") + point(6, "name='spikes'") +
           point(4, "name='torch'", "color=#ff0000ff range=5")));
  EXPECT_EQ(problem_codes(level), Rows{});
  EXPECT_EQ(level.start, at_cell(1, 1));
  EXPECT_EQ(level.exit, at_cell(7, 1));
  for (const EntityClass& known : with_schema().schema.classes)
    EXPECT_GT(std::ranges::count(level.entities, known.kind, &Entity::kind), 0) << known.kind;
  const Things things = things_of(level);
  EXPECT_EQ(things.doors.at(0).box, (Aabb{{6.9, 0, 2}, {7.1, 3, 4}}));
  EXPECT_EQ(things.doors.at(0).needs, things.pickups.at(0).gives);
  EXPECT_EQ(things.doors.at(1).awaits, things.switches.at(0).gives);
  EXPECT_EQ(things.monsters.at(0).stats.health, 9);
  EXPECT_EQ(things.teleporters.at(0).to, at_cell(6, 1));
  EXPECT_EQ(level.look.lights.at(0).position, Vec3(9, 2, 3));
  EXPECT_EQ(level.look.lights.at(0).colour, Srgb(0, 0, 1));
  EXPECT_TRUE(std::ranges::is_permutation(parsed(native_text(level, ".")).entities, level.entities));
}

TEST(TiledObjects, WhatIsLeftOutIsReported) {
  const Level level = parsed(hall(point(2, "name='tree'") + point(3, "name='tree'") + point(4, "name='end table'") +
                                  point(5, "class='lift'")));
  ASSERT_EQ(problem_codes(level), (Rows{"left-out", "left-out"}));
  EXPECT_THAT(level.problems[0].message, HasSubstr("'lift' has no valid 'travel'"));
  EXPECT_THAT(level.problems[1].message, HasSubstr("'end table', 'tree' (2)"));
  EXPECT_TRUE(level.entities.empty());
}

TEST(TiledObjects, TakeWhatTheirTemplatesSay) {
  const TempFolder folder;
  folder.write("lock.tx",
               "<template><object class='door' width='16' height='16'><properties><property name='key' "
               "value='red'/></properties></object></template>");
  const Level level = loaded(folder.write(
      "map.tmx", hall("<object template='lock.tx' x='48' y='16'/><object template='gone.tx' x='20' y='20'/>")));
  EXPECT_EQ(level.entities.at(0).find<std::string>("key"), "red");
  EXPECT_EQ(centre(level.entities.at(0).box), Vec3(7, 1.5, 3));
  EXPECT_EQ(problem_codes(level).at(0), "object-template");
  EXPECT_EQ(level.side_files.size(), 2U);
}

TEST(TiledObjects, EachAlignmentAnchorsATileObjectAsTiledDrawsIt) {
  // Tiled's own rasteriser puts a 32 px tile object at 64, 16 with its middle in these places.
  const std::pair<const char*, glm::dvec2> middles[] = {{"unspecified", {80, 0}}, {"topleft", {80, 32}},
                                                        {"top", {64, 32}},        {"right", {48, 16}},
                                                        {"center", {64, 16}},     {"bottomright", {48, 0}}};
  for (const auto& [alignment, middle] : middles) {
    const Level level =
        parsed(hall("<object class='message' gid='1' x='64' y='16' width='32' height='32'><properties><property "
                    "name='text' value='a'/></properties></object>",
                    fmt::format("<tileset firstgid='1' objectalignment='{}'/>", alignment)));
    EXPECT_EQ(centre(level.entities.at(0).box), Vec3(middle.x / 8, 1.5, middle.y / 8)) << alignment;
  }
}

TEST(TiledObjects, ATilesetsOffsetIsScaledAndTurnedWithTheTile) {
  const Level level =
      parsed(hall("<object class='wall' gid='1' x='66' y='14' width='32' height='16' rotation='180'/>",
                  "<tileset firstgid='1' tilewidth='16' tileheight='16'><tileoffset x='2' y='4'/></tileset>"));
  EXPECT_EQ(level.boxes.back(), (Aabb{{30 / 8.0, 0, 10 / 8.0}, {62 / 8.0, 3, 26 / 8.0}}));
}

TEST(TileArt, CoversTheWallsAndSurvivesConvert) {
  const TempFolder folder;
  // Two tiles of one pixel, red and blue, with a margin and a spacing of one.
  Image sheet{5, 3, std::vector<std::uint8_t>(60, 255)};
  sheet.rgba[4 * 6 + 1] = sheet.rgba[4 * 6 + 2] = sheet.rgba[std::size_t{4} * 8] = sheet.rgba[4 * 8 + 1] = 0;
  const std::string image = folder.write("art/sheet.png", *encode_png(sheet));
  const std::string tileset =
      "<tileset firstgid='1' tilewidth='1' tileheight='1' margin='1' spacing='1'><image source='art/sheet.png' "
      "width='5'/></tileset>";
  const Level level = loaded(folder.write("map.tmx", hall("", tileset)));
  const Level copy = loaded(folder.write("copy.toml", native_text(level, folder.path())));
  for (const Level* one : {&level, &copy}) {
    const Image tile = must(load_image(one->look.materials.at(one->paints.at(1)[0] - 1).texture));
    EXPECT_EQ(std::vector(tile.rgba.begin(), tile.rgba.begin() + 4), (std::vector<std::uint8_t>{0, 0, 255, 255}));
    EXPECT_EQ(files_of(one->look), std::vector<std::filesystem::path>{image});
  }
  EXPECT_FALSE(load_image(image + "#xywh=4,0,2,2"));
}

TEST(Ldtk, ReadsNamedValuesFieldsAndLevelsInFilesOfTheirOwn) {
  const TempFolder folder;
  folder.write("w/Two.ldtkl", R"({"layerInstances": [
    {"__identifier": "Things", "__type": "Entities", "entityInstances": [
      {"__identifier": "PlayerStart", "px": [12, 16], "width": 8, "height": 8, "__pivot": [0.5, 1]},
      {"__identifier": "Teleporter", "px": [16, 8], "width": 8, "height": 8, "__pivot": [0, 0],
       "fieldInstances": [{"__identifier": "to", "__value": {"cx": 3, "cy": 1}}]}]},
    {"__identifier": "Ground", "__type": "IntGrid", "__cWid": 5, "__cHei": 3, "__gridSize": 8,
     "intGridCsv": [1,1,1,1,1, 1,0,0,2,1, 1,1,1,1,1]}]})");
  const std::string project = folder.write("w.ldtk", R"({"defs": {"layers": [{"identifier": "Ground", "intGridValues": [
    {"value": 1, "identifier": "walls", "color": "#336699"}, {"value": 2, "identifier": "grass"}]}]},
    "levels": [{"identifier": "One", "layerInstances": []}, {"identifier": "Two", "layerInstances": null, "externalRelPath": "w/Two.ldtkl"}]})");
  const Level level = loaded(project, {.level = 2});
  EXPECT_EQ(level.name, "Two");
  EXPECT_EQ(plan_of(level)[1], "#...#");
  EXPECT_EQ(level.start, at_cell(1, 1));
  EXPECT_EQ(things_of(level).teleporters.at(0).to, at_cell(3, 1));
  EXPECT_EQ(level.look.materials.at(0).colour, Srgb(0x33, 0x66, 0x99) / 255.0F);
  EXPECT_EQ(level.side_files, std::vector<std::filesystem::path>{folder.path("w/Two.ldtkl")});
}

std::string cuboid(const std::string& name, const Vec3& min, const Vec3& max) {
  std::string text = "o " + name + "\n";
  for (int i = 0; i < 8; ++i)
    text += fmt::format("v {} {} {}\n", (i & 1 ? max : min).x, (i & 2 ? max : min).y, (i & 4 ? max : min).z);
  return text + "f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n";
}

std::string corridor() {
  return cuboid("Floor", {0, -1, 0}, {12, 0, 4}) + cuboid("A", {0, 0, 0}, {12, 3, 1}) +
         cuboid("B", {0, 0, 3}, {12, 3, 4});
}

TEST(ModelNodes, PlaceEntitiesByTheirNames) {
  const auto small = [](const std::string& name, double x) {
    return cuboid(name, {x - 0.1, 0.5, 1.9}, {x + 0.1, 0.7, 2.1});
  };
  const Level level = parsed(corridor() + cuboid("Door_vault", {6, 0, 1}, {6.2, 3, 3}) +
                             cuboid("Door_frame", {9, 2.8, 1}, {9.2, 3, 3}) + small("Switch_vault.001", 2) +
                             small("Key_for_green_door", 3) + small("Teleporter_A", 4) + small("Teleporter_A.001", 10) +
                             cuboid("Lift_travel=0,2,0", {7, 0, 1}, {8, 0.2, 3}));
  const Things things = things_of(level);
  EXPECT_EQ(level.boxes.size(), 4U);
  EXPECT_EQ(things.doors.at(0).box, (Aabb{{6, 0, 1}, {6.2, 3, 3}}));
  EXPECT_EQ(things.doors.at(0).awaits, things.switches.at(0).gives);
  EXPECT_EQ(things.pickups.at(0).position, Vec3(3, 0, 2));
  EXPECT_EQ(things.teleporters.at(0).to, things.teleporters.at(1).position);
  EXPECT_EQ(things.lifts.at(0).travel, Vec3(0, 2, 0));
}

TEST(ModelMaterials, ColourTheirBoxes) {
  const TempFolder folder;
  folder.write("m.mtl", "newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1\n");
  const Level level = loaded(
      folder.write("m.obj", "mtllib m.mtl\n" + replaced(replaced(corridor(), "o Floor\n", "o Floor\nusemtl red\n"),
                                                        "o A\n", "o A\nusemtl blue\n")));
  EXPECT_EQ(level.look.materials.at(level.paints.at(0)[3] - 1).colour, Srgb(1, 0, 0));
  EXPECT_EQ(level.look.materials.at(level.paints.at(1)[5] - 1).colour, Srgb(0, 0, 1));
  EXPECT_TRUE(parsed(corridor()).look.materials.empty());
}

TEST(ModelLevel, StartsAndEndsAtItsEntrancesAndFitsALowMazeInAYard) {
  const Level doors = loaded(source_path("tests/engine/import/cases/two_doors.obj"));
  EXPECT_TRUE(meets(box_at(at_cell(5, 0), 2, 1), {doors.start.value(), *doors.start}));
  EXPECT_TRUE(meets(box_at(at_cell(7, 8), 2, 1), {doors.exit.value(), *doors.exit}));
  const Level yard = loaded(source_path("tests/engine/import/cases/walled_yard.obj"));
  EXPECT_GE(5 * yard.bounds.max.x / 80, 1);  // The yard is 80 units wide, and the corridors 5.
}

}  // namespace
}  // namespace wallslide::test
