#include <fmt/format.h>
#include <gmock/gmock.h>

#include <glm/geometric.hpp>

#include "assets/image.hpp"
#include "level/native_writer.hpp"
#include "support/level_files.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

using testing::HasSubstr;

/// A face whose outside lies along `normal`, in the map's own axes.
std::string face(const Vec3& at, const Vec3& normal, const std::string& rest) {
  const Vec3 u = glm::cross(normal, std::abs(normal.x) == 1 ? Vec3(0, 1, 0) : Vec3(1, 0, 0));
  std::string text;
  for (const Vec3& point : {at, at + glm::cross(normal, u), at + u})
    text += fmt::format("( {} {} {} ) ", point.x, point.y, point.z);
  return text + rest + '\n';
}

std::string brush(const Vec3& min, const Vec3& max, const std::string& rest = "stone 0 0 0 1 1",
                  const std::string& more = "") {
  std::string text = "{\n" + more;
  for (const Vec3& axis : {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1)})
    text += face(min, -axis, rest) + face(max, axis, rest);
  return text + "}\n";
}

/// `keys` are as "name=value|name=value".
std::string entity(const std::string& kind, const std::string& keys, const std::string& brushes = "") {
  const std::string pairs =
      replaced(replaced("classname=" + kind + (keys.empty() ? "" : "|" + keys), "=", "\" \""), "|", "\"\n\"");
  return "{\n\"" + pairs + "\"\n" + brushes + "}\n";
}

std::string world(const std::string& more = "") {
  return entity("worldspawn", "", brush({0, 0, -16}, {512, 128, 0}) + more);
}

TEST(Quake, ReadsABoxExactlyInEveryVariant) {
  const Aabb expected{{1, 3, -2.5}, {4, 6.5, -2}};
  const auto box_of = [](const std::string& text) {
    return parsed("// Game: Quake\n" + entity("worldspawn", "", text)).boxes.at(0);
  };
  for (const char* rest :
       {"stone 0 0 0 1 1", "{grate [ 1 0 0 1E-16 ] [ 0 -1 0 +.5 ] 0 1 1", "e1u1/floor 0 0 0 1 1 134217728 0 0",
        "\"my wall\" [ 1 0 0 0 ] [ 0 1 0 0 ] 0 1 1 0 0 0", "14 0 0 0 1 1 ; QuArK"}) {
    EXPECT_EQ(box_of(brush({32, 64, 96}, {128, 80, 208}, rest)), expected) << rest;
  }
  EXPECT_EQ(
      box_of("{\nbrushDef\n" + brush({32, 64, 96}, {128, 80, 208}, "( ( 1 0 0 ) ( 0 1 0 ) ) base/wall 0 0 0") + "}\n"),
      expected);
  EXPECT_EQ(box_of(replaced(brush({32, 64, 96}, {128, 80, 208}), " )", ")")), expected);
}

TEST(Quake, ARampBecomesStepsAndAThinSlantedWallHasNoLeak) {
  const Level ramp = parsed(
      world(brush({0, 0, 0}, {128, 64, 64}, "stone 0 0 0 1 1", face({0, 0, 0}, {-0.5, 0, 1}, "stone 0 0 0 1 1"))));
  const std::string sides =
      face({0, 1, 0}, {-2, 2, 0}, "stone 0 0 0 1 1") + face({1, 0, 0}, {2, -2, 0}, "stone 0 0 0 1 1");
  const Level wall = parsed(world(brush({0, 0, 0}, {128, 128, 64}, "stone 0 0 0 1 1", sides)));
  for (int i = 1; i < 40; ++i) {
    const double x = 0.1 * i;
    EXPECT_TRUE(is_solid_at(ramp, {x, x / 2, -1}));
    EXPECT_FALSE(is_solid_at(ramp, {x, x / 2 + 0.13, -1}));
    EXPECT_TRUE(is_solid_at(wall, {x, 1, -x}));
    EXPECT_FALSE(is_solid_at(wall, {x + 0.6, 1, -x}));
  }
}

TEST(Quake, PlacesItsMachinesAndSetsItsPlayersSizes) {
  const Level level = parsed(
      world(brush({480, 0, 0}, {512, 32, 8}, "*lava1 0 0 0 1 1")) +
      entity("info_player_start", "origin=32 64 60|angle=90") +
      entity("trigger_changelevel", "", brush({448, 32, 0}, {480, 96, 64})) + entity("item_key2", "origin=64 64 24") +
      entity("func_door", "spawnflags=8", brush({96, 0, 0}, {104, 64, 96})) +
      entity("func_door", "spawnflags=8", brush({96, 64, 0}, {104, 128, 96})) +
      entity("func_door", "targetname=Gate", brush({200, 0, 0}, {208, 128, 96})) +
      entity("trigger_relay", "targetname=r|target=Gate") +
      entity("func_button", "target=r|angle=90", brush({144, 120, 32}, {176, 128, 64})) +
      entity("func_plat", "height=64", brush({256, 0, 56}, {320, 64, 72})) +
      entity("trigger_teleport", "target=t", brush({352, 0, 0}, {384, 32, 64})) +
      entity("info_teleport_destination", "targetname=t|origin=416 96 0") +
      entity("monster_army", "origin=400 64 24|angle=180") + entity("monster_dog", "origin=420 64 24") +
      entity("monster_dog", "origin=0 0 0|spawnflags=512") +
      entity("light", "origin=64 64 96|light=160|_color=255 0 0") + entity("ambient_drip", "origin=0 0 0"));
  const Things things = things_of(level);
  EXPECT_EQ(level.start, Vec3(1, 0, -2));
  EXPECT_EQ(level.start_yaw, 0);
  EXPECT_EQ(level.exit, Vec3(14.5, 0, -2));
  ASSERT_EQ(things.doors.size(), 2U);
  EXPECT_EQ(things.doors[0].box, (Aabb{{3, 0, -4}, {3.25, 3, 0}}));
  EXPECT_EQ(things.doors[0].needs, things.pickups.at(0).gives);
  EXPECT_EQ(things.doors[1].awaits, things.switches.at(0).gives);
  EXPECT_EQ(things.switches[0].position, Vec3(5, 0, -3.35));
  EXPECT_EQ(things.lifts.at(0).box.max.y, 0.25);
  EXPECT_EQ(things.lifts.at(0).travel, Vec3(0, 2, 0));
  EXPECT_EQ(things.teleporters.at(0).to, Vec3(13, 0, -3));
  EXPECT_EQ(things.hazards.size(), 1U);
  ASSERT_EQ(things.monsters.size(), 2U);
  EXPECT_EQ(things.monsters[0].stats.tactic, Tactic::ranged);
  EXPECT_EQ(things.monsters[0].yaw, 270);
  EXPECT_EQ(level.look.lights.at(0).range, 5);
  EXPECT_EQ(level.settings.at(0).key + " = " + level.settings[0].value, "player.step_height = 0.5625");
  ASSERT_EQ(problem_codes(level), Rows{"left-out"});
  EXPECT_THAT(level.problems[0].message, HasSubstr("'ambient_drip'"));
  EXPECT_TRUE(std::ranges::is_permutation(parsed(native_text(level, ".")).entities, level.entities));
}

TEST(Quake, LeavesOutOmittedLayersAndWhatIsNotSolid) {
  const std::string block = brush({0, 0, 0}, {8, 8, 8});
  const std::string patch = "{\npatchDef2\n{\n{fence\n( 3 3 0 0 0 )\n(\n( ( 0 0 0 0 0 ) )\n)\n}\n}\n";
  const Level level =
      parsed(world(replaced(block, "stone", "HINT") + replaced(block, "stone", "*water1") +
                   replaced(patch, "{fence", "base/x") + "{\n" + face({0, 0, 0}, {0, 0, 1}, "a 0 0 0 1 1") + "}\n") +
             entity("func_group", "_tb_type=_tb_layer|_tb_id=1|_tb_layer_omit_from_export=1", block) +
             entity("func_group", "_tb_type=_tb_group|_tb_id=2|_tb_layer=1", block) +
             entity("func_wall", "_tb_group=2", block) + entity("func_illusionary", "", block) +
             entity("func_detail", "", replaced(block, "stone", "common/playerclip")));
  ASSERT_EQ(level.boxes.size(), 2U);
  EXPECT_EQ(level.look.materials.at(level.paints.at(1)[0] - 1).name, "invisible");
  EXPECT_EQ(problem_codes(level).at(0), "bad-brush");
  EXPECT_THAT(level.problems.back().message, HasSubstr("a brush of water, a curved patch"));
}

TEST(Quake, FindsTexturesAboveTheMapAndElseUsesTheThemes) {
  const TempFolder folder;
  const std::string image = folder.write("textures/my/moss.png", *encode_png({128, 1, std::vector<std::uint8_t>(512)}));
  const Level level =
      loaded(folder.write("maps/a.map", world(brush({0, 0, 0}, {8, 8, 8}, "my/moss 0 0 0 1 1") +
                                              brush({8, 0, 0}, {16, 8, 8}, "wallslide/crate 0 0 0 1 1"))));
  EXPECT_EQ(level.look.materials.at(0).texture, image);
  EXPECT_EQ(level.look.materials.at(0).size, 4);
  EXPECT_EQ(level.look.materials.at(1).name, "crate");
}

TEST(Quake, RefusesWhatIsWrongWithItsLine) {
  const std::string text = world();
  EXPECT_TRUE(refused(text.substr(0, text.size() - 2), "the file is truncated"));
  EXPECT_TRUE(
      refused(replaced(text, "( 512 128 0 )", "( 512 128,5 0 )"), "maze:5: a point is three numbers; found '128,5'"));
  EXPECT_TRUE(refused(world("{" + repeated(face({0, 0, 0}, {0, 0, 1}, "a 0 0 0 1 1"), 129) + "}"),
                      "more faces than the limit of 128"));
  EXPECT_TRUE(refused(world(repeated("{}", 200'000)), "more brushes than the limit"));
  EXPECT_TRUE(refused(entity("worldspawn", ""), "no solid brush"));
}

}  // namespace
}  // namespace wallslide::test
