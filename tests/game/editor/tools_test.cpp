// The new room is 10 m a side, from (10, 10) to (20, 20). Its start is at (15, 19) and its exit at (15, 11).
#include <gmock/gmock.h>

#include "editing.hpp"

namespace wallslide::test {
namespace {

using editor::Tool;
using testing::HasSubstr;
using testing::Not;

const Vec3 kEye{15, 2, 15};

void roll(Edited& level, const editor::Ray& ray, int notches, int times = 1) {
  level.use({.ray = ray});
  for (int time = 0; time < times; ++time) level.use({.ray = ray, .is_still = true, .wheel = notches});
}

TEST(EditorTools, AWallPushedByWholeCellsLeavesAGridAndNoTable) {
  Edited level;
  level.tools.take(Tool::push);
  roll(level, looking(kEye, {20, 1, 13}), 1);
  EXPECT_THAT(level.text(), HasSubstr("[[box]]\nmin = [21, 0, 12]\nmax = [22, 3, 14]\n"));
  for (int more = 0; more < 3; ++more) level.use({.ray = looking(kEye, {20, 1, 13}), .is_still = true, .wheel = 1});
  EXPECT_THAT(level.text(), HasSubstr("\n#####.......###\n"));
  EXPECT_THAT(level.text(), Not(HasSubstr("box")));
  for (int back = 0; back < 4; ++back) level.use({.ray = looking(kEye, {20, 1, 13}), .is_still = true, .wheel = -1});
  EXPECT_EQ(level.text(), editor::new_room());
}

TEST(EditorTools, AFloorPushedDownIsAPitInTheLegendUntilItIsPulledBack) {
  Edited level;
  level.tools.take(Tool::push);
  roll(level, looking(kEye, {13, 0, 13}), 1, 2);
  EXPECT_THAT(level.text(), testing::EndsWith("\n[legend]\n2 = { floor = -2 }\n"));
  EXPECT_EQ(level.check().problems.at(0).code, "pit");
  for (int back = 0; back < 2; ++back) level.use({.ray = looking(kEye, {13, 0, 13}), .is_still = true, .wheel = -1});
  EXPECT_THAT(level.text(), Not(HasSubstr("floor")));
}

TEST(EditorTools, ABoxIsDraggedOutPaintedAndItsMaterialPickedUp) {
  Edited level;
  level.tools.take(Tool::box);
  level.drag(looking(kEye, {11.2, 0, 12.5}), looking(kEye, {12.9, 0, 14.1}));
  level.tools.take(Tool::paint);
  level.click(looking(kEye, {12, 1, 13}));
  EXPECT_THAT(level.text(), HasSubstr("min = [11, 0, 12]\nmax = [13, 1, 15]\nmaterial = \"crate\"\n"));
  level.click(looking(kEye, {20, 1, 15}));
  EXPECT_THAT(level.text(), HasSubstr("c = { material = \"crate\" }"));
  level.tools.material = "metal";
  level.use({.ray = looking(kEye, {12, 1, 13}), .pressed = true, .is_down = true, .ctrl = true});
  EXPECT_EQ(level.tools.material, "crate");
}

TEST(EditorTools, SelectingMakesNothingAndADragMoves) {
  Edited level;
  level.drag(looking(kEye, {12, 0, 12}), looking(kEye, {18, 0, 13}));
  EXPECT_TRUE(level.history.done.empty());
  level.drag(looking(kEye, {15, 1, 11}), looking(kEye, {19, 0, 13}));
  EXPECT_EQ(level.now().level.exit, Vec3(19, 0, 13));
  EXPECT_THAT(level.text(), HasSubstr("#####....E#####"));
}

TEST(EditorTools, AStrokeIsOneStepAndTheGridGrowsWithAWallRoundIt) {
  Edited level;
  level.tools.take(Tool::floor);
  level.drag(level.above(9, 7), level.above(16, 8));
  EXPECT_EQ(level.history.done.size(), 1U);
  EXPECT_EQ(level.now().level.grid->columns, 18);
  level.place("Exit", level.above(16, 8));
  EXPECT_EQ(level.check().solvable, true);
}

TEST(EditorTools, ADoorSpansItsCorridorOrOpensItsWall) {
  Edited level;
  level.place("Red door", looking(kEye, {20, 1, 15}));
  level.place("Door", level.above(7, 7));
  const std::vector<Door> doors = things_of(level.now().level).doors;
  ASSERT_EQ(doors.size(), 2U);
  EXPECT_TRUE(editor::same_place(doors[0].box, {{20.9, 0, 14}, {21.1, 3, 16}}));
  EXPECT_DOUBLE_EQ(glm::distance(doors[1].box.min * Vec3(1, 0, 1), doors[1].box.max * Vec3(1, 0, 1)),
                   std::hypot(10, 0.2));
}

TEST(EditorTools, ALiftOrStairsBringTheirStoreyAndTheWayThroughItsFloor) {
  for (const bool by_lift : {true, false}) {
    Edited level;
    level.tools.take(Tool::stairs);
    by_lift ? level.place("Lift", looking(kEye, {11, 0, 13})) : level.drag(level.above(5, 9), level.above(5, 6));
    ASSERT_EQ(level.now().building.storeys.size(), 2U);
    level.place("Exit", level.above(8, 8, 1));
    EXPECT_EQ(level.now().level.exit->y, 3.2);
    EXPECT_EQ(level.check().solvable, true) << level.text();
  }
}

TEST(EditorTools, AFloorDrawnFromALiftLeavesItsShaftOpen) {
  Edited level;
  level.place("Lift", level.above(7, 2));
  level.tools.take(Tool::floor);
  for (const int storey : {0, 1}) level.drag(level.above(7, 2, storey), level.above(7, 5, storey));
  level.place("Exit", level.above(8, 8, 1));
  EXPECT_EQ(level.check().solvable, true) << level.text();
}

TEST(EditorTools, AStrokeWithShiftIsARectangle) {
  Edited level;
  level.tools.take(Tool::floor);
  level.use({.ray = level.above(1, 1), .pressed = true, .is_down = true, .shift = true});
  level.use({.ray = level.above(3, 2), .pointer = {90, 90}, .shift = true});
  EXPECT_THAT(level.text(), HasSubstr("\n#...###########\n#...###########\n###############\n"));
}

TEST(EditorTools, TheStartUnderTheCameraTakesNoClick) {
  Edited level;
  level.click(looking({15, 2.2, 19}, {15, 0.2, 18.2}));
  EXPECT_FALSE(level.tools.selection);
}

TEST(EditorTools, ASwitchAndATeleporterAreLinkedByPointing) {
  Edited level;
  level.place("Door", looking(kEye, {20, 1, 15}));
  level.place("Switch", level.above(6, 8));
  level.click(looking(kEye, {21, 1, 15}));
  level.place("Teleporter", level.above(8, 8));
  level.click(level.above(5, 5));
  const Things things = things_of(level.now().level);
  EXPECT_EQ(things.doors.at(0).awaits, things.switches.at(0).gives);
  EXPECT_EQ(things.teleporters.at(0).to, Vec3(11, 0, 11));
  EXPECT_THAT(level.check().problems, testing::IsEmpty());
}

TEST(EditorTools, EveryThingCanBePlacedTurnedCopiedAndDeleted) {
  for (const editor::PaletteItem& item : editor::palette_of(*definitions(), with_schema().schema)) {
    if (item.label == "Start" || item.label == "Exit") continue;
    Edited level;
    level.place(item.label, looking(kEye, {13, 0, 13}));
    level.tools.aim.reset();
    level.act(turn_subject(level.tools, *level.now().schema));
    copy_subject(level.tools);
    level.click(looking({17, 2, 19}, {17, 0, 17}));
    const auto count = [&] {
      return std::ranges::count(level.now().things, item.entity.kind,
                                [](const auto& thing) { return thing.entity.kind; });
    };
    EXPECT_EQ(count(), 2) << item.label;
    level.tools.aim.reset();
    level.act(remove_subject(level.tools));
    EXPECT_EQ(count(), 1) << item.label;
    EXPECT_TRUE(level.refusals.empty()) << item.label << ": " << level.refusals.front().message;
  }
}

TEST(EditorFile, AChangeOnDiskIsNoticedAndLineEndsAreKept) {
  const TempFolder folder;
  editor::LevelFile file{folder.write("a.toml", "format = 1\r\n"), "format = 1\r\n"};
  EXPECT_FALSE(file.has_changed());
  ASSERT_TRUE(file.write("format = 1\nname = 'a'\n"));
  EXPECT_EQ(contents(file.path), "format = 1\r\nname = 'a'\r\n");
  folder.write("a.toml", "format = 1\n");
  EXPECT_TRUE(file.has_changed());
  EXPECT_EQ(editor::free_name(folder.path(), "a").filename(), "a-2.toml");
}

TEST(EditorFile, ACopyElsewhereStillFindsItsTextures) {
  const Edited level("format = 1\n[[box]]\nmin = [0, 0, 0]\nmax = [1, 1, 1]\ntop = 'moss.png' # x\n",
                     "/a/b/level.toml");
  EXPECT_THAT(must(editor::rehomed(level.text(), level.now().level, "/a/b/level.toml", "/a/c/copy.toml")),
              HasSubstr("top = \"../b/moss.png\" # x"));
}

TEST(EditorFile, UnsavedWorkOfTheFirstFormatOpens) {
  const TempFolder folder;
  folder.write("a.toml", "format = 1\nfile = \"/a.toml\"\non_disk = \"old\"\ntext = \"new\"\n");
  const editor::Unsaved work = editor::list_unsaved(folder.path()).at(0);
  EXPECT_EQ(std::tie(work.file.path, work.file.on_disk, work.text), std::tuple("/a.toml", "old", "new"));
}

}  // namespace
}  // namespace wallslide::test
