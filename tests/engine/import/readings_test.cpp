// The choice among readings, the options that override it, and inspect().
#include <gmock/gmock.h>

#include <set>

#include "import/inspect.hpp"
#include "import/score.hpp"
#include "level/generator.hpp"
#include "level/native_writer.hpp"
#include "support/level_files.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

std::string case_file(const std::string& name) { return source_path("tests/engine/import/cases/" + name); }

double score_of(const Grid& grid) { return maze_score({.level = {.grid = grid}}); }

TEST(Score, PutsAMazeAboveItsNegativeAndAboveAnEmptyRoomAtAnySize) {
  for (const int side : {11, 61, 801}) {
    const Grid maze = generate_grid(side, side, 1);
    Grid negative = maze;
    invert(negative);
    Grid room = maze;
    for (int row = 1; row + 1 < side; ++row) std::fill_n(&room.cells[room.index({1, row})], side - 2, 0);
    EXPECT_GT(score_of(maze), 0.9) << side;
    EXPECT_LT(score_of(negative), 0.7) << side;
    EXPECT_LT(score_of(room), 0.55) << side;
  }
}

TEST(Score, PutsALargeMazeWithNoOuterWallAboveItsNegative) {
  const Grid maze = cropped(generate_grid(903, 903, 1), {1, 1, 902, 902});
  Grid negative = maze;
  invert(negative);
  EXPECT_GT(score_of(maze), score_of(negative));
}

TEST(Readings, AClearWinnerIsNoCauseForAWarning) {
  const Level level = loaded(case_file("ones_are_path.txt"));
  ASSERT_EQ(level.choice.readings.size(), 2U);
  EXPECT_EQ(level.choice.readings[0].description, "'0' is wall");
  EXPECT_GT(level.choice.readings[0].score, level.choice.readings[1].score);
  EXPECT_FALSE(level.choice.doubtful);
  EXPECT_EQ(problem_codes(level), Rows{});
}

TEST(Readings, APoorOneLoadsWithAWarningThatAnyChoiceSilences) {
  const std::string text = "1100\n1100\n0011\n0011\n";
  const Level level = parsed(text);
  ASSERT_EQ(problem_codes(level), Rows{"doubtful-reading"});
  EXPECT_TRUE(level.choice.doubtful);
  EXPECT_THAT(level.problems[0].message, HasSubstr("--reading 2 takes \"'0' is wall\""));
  for (const LoadOptions& options :
       {LoadOptions{.reading = 2}, LoadOptions{.walls = "0"}, LoadOptions{.invert = true}}) {
    EXPECT_EQ(plan_of(parsed(text, options))[0], "..##");
    EXPECT_EQ(problem_codes(parsed(text, options)), Rows{});
  }
  EXPECT_TRUE(refused(text, "--reading is 3, but the file has only 2", {.reading = 3}));
}

TEST(Readings, LevelPicksAmongTheMazesOfAFile) {
  EXPECT_EQ(loaded(case_file("level_pack.txt")).choice.levels, 2);
  EXPECT_EQ(loaded(case_file("level_pack.txt"), {.level = 2}).grid->columns, 15);
  const std::string twins = "#####\n#S.E#\n#####\n\n#####\n#E.S#\n#####\n";
  EXPECT_EQ(parsed(twins, {.level = 2}).start, at_cell(3, 1));
  EXPECT_EQ(parsed(replaced(twins, "\n\n", "\nLevel two\n"), {.level = 2}).start, at_cell(3, 1));
  EXPECT_TRUE(refused(twins, "the file holds 2 levels", {.level = 3}));
  EXPECT_TRUE(refused("format = 1\ngrid = 'SE'", "the file holds 1 level", {.level = 2}));
}

TEST(Readings, MarksInAHeaderThatFitEitherWayRoundAreDoubtful) {
  const std::string maze = "#######\n#.....#\n#.###.#\n#.....#\n#######\n";
  EXPECT_EQ(parsed("start: 5 1\n" + maze).start, at_cell(5, 1));
  EXPECT_EQ(parsed("5 7\n1 1\n3 5\n" + maze).exit, at_cell(5, 3));
  EXPECT_THAT(problem_codes(parsed("start: 3 1\n" + maze)), Contains("doubtful-reading"));
  EXPECT_EQ(parsed("start: 3 1\n" + maze, {.reading = 2}).start, at_cell(3, 1));
  EXPECT_THAT(problem_codes(parsed("start: x=3, y=1\n" + maze)), Not(Contains("doubtful-reading")));
  EXPECT_THAT(problem_codes(parsed("start: 40 40\n" + maze)), Contains("mark-outside"));
}

TEST(Roles, ChangeTheReadingThatWouldBeTakenWithoutThem) {
  const std::string text = "#######\n#S.x.?#\n#.#.#.#\n#E..x!#\n#######\n";
  const Level level = parsed(text, {.roles = {{"x", PartRole::floor}, {"x", PartRole::wall}, {"?", PartRole::start}}});
  EXPECT_EQ(plan_of(level)[1], "#..#..#");
  EXPECT_EQ(level.start, at_cell(5, 1));
  EXPECT_EQ(level.exit, at_cell(1, 3));
  EXPECT_TRUE(refused(text, "--as names 'y', which is no part of this reading; its parts are '!'", {.roles = {{"y"}}}));
  EXPECT_EQ(plan_of(loaded(case_file("wall_types.txt"), {.roles = {{"4", PartRole::floor}}}))[2], "#####.#...#");
  EXPECT_EQ(plan_of(loaded(case_file("tiled_class_property.tmx"), {.roles = {{"1", PartRole::floor}}}))[0],
            ".........");
}

TEST(Inspect, ShowsEachSymbolWithItsRole) {
  const Inspection seen = must(inspect_bytes("#####\n#S.E#\n#####\n", "maze", with_schema()));
  ASSERT_EQ(seen.source.cells.size(), 15U);
  std::string drawn;
  for (const std::uint16_t index : seen.source.cells)
    drawn += kPartRoleNames[static_cast<int>(seen.parts.at(index).role)][0];
  EXPECT_EQ(drawn, "wwwwwwsfewwwwww");
  EXPECT_EQ(seen.parts[seen.source.cells[6]].name, "S");
  EXPECT_EQ(seen.level.value().exit, at_cell(3, 1));
}

TEST(Inspect, ShowsAMapThatIsRefusedSoThatItCanBeMended) {
  const std::string map =
      "<map width='3' height='1' tilewidth='8' tileheight='8'><layer name='A' width='3' height='1'><data "
      "encoding='csv'>7,0,0</data></layer></map>";
  const Inspection seen = must(inspect_bytes(map, "map"));
  EXPECT_FALSE(seen.level);
  EXPECT_THAT(seen.refusal.message, HasSubstr("--layer"));
  const Part& tile = seen.parts[seen.source.cells[0]];
  EXPECT_EQ(plan_of(must(inspect_bytes(map, "map", {.roles = {{tile.name, PartRole::wall}}})).level.value()),
            Rows{"#.."});
}

TEST(Inspect, ColoursAreThePartsOfAPicture) {
  const Inspection seen = must(inspect(case_file("dark_floor.png")));
  const auto named = [&](PartRole role) { return std::ranges::find(seen.parts, role, &Part::role)->name; };
  const Level swapped =
      loaded(case_file("dark_floor.png"),
             {.roles = {{named(PartRole::exit), PartRole::start}, {named(PartRole::start), PartRole::exit}}});
  EXPECT_EQ(swapped.start, at_cell(9, 7));
  EXPECT_EQ(swapped.exit, at_cell(1, 1));
  EXPECT_EQ(plan_of(loaded(case_file("dark_floor.png"), {.roles = {{named(PartRole::exit), PartRole::wall}}}))[7],
            "#.......###");
}

TEST(Inspect, EveryFormatGivesARasterOfItsParts) {
  for (const char* name : {"two_doors.obj", "brushes.map", "binary.maz", "lines.svg", "intgrid.ldtk", "grid.json",
                           "spaced.cub", "decimal_bits.txt"}) {
    const Inspection seen = must(inspect(case_file(name), with_schema()));
    EXPECT_EQ(std::ssize(seen.source.cells), std::ptrdiff_t{seen.source.width} * seen.source.height) << name;
    EXPECT_LT(std::ranges::max(seen.source.cells), seen.parts.size()) << name;
    EXPECT_GT(std::ranges::max(seen.source.cells), std::ranges::min(seen.source.cells)) << name;
  }
}

TEST(Inspect, SpellsOptionsForAShell) {
  EXPECT_EQ(option_text({}), "");
  EXPECT_EQ(option_text({.layers = {"Ada's walls"},
                         .up = UpAxis{Axis::z, true},
                         .start = Cell{1, 2},
                         .reading = 2,
                         .roles = {{"#", PartRole::floor}, {"-1", PartRole::wall}}}),
            "--reading 2 --layer 'Ada'\\''s walls' --as '#=floor' --as=-1=wall --up=-z --start 1,2");
}

TEST(WallSymbols, AreKeptAsMaterialsThroughConvert) {
  const Level level = loaded(case_file("wall_types.txt"));
  const auto material_at = [](const Level& of, int column, int row) {
    const Vec3 point = at_cell(column, row) + Vec3(0, 1, 0);
    const auto box = std::ranges::find_if(of.boxes, [&](const Aabb& one) { return meets(one, {point, point}); });
    return of.look.materials.at(of.paints.at(box - of.boxes.begin())[0] - 1).name;
  };
  EXPECT_EQ(
      (std::set{material_at(level, 0, 0), material_at(level, 1, 2), material_at(level, 4, 2), material_at(level, 8, 2)})
          .size(),
      4U);
  const Level copy = parsed(native_text(level, "."));
  EXPECT_EQ(copy.boxes, level.boxes);
  EXPECT_EQ(copy.grid.value().cells, level.grid->cells);
  EXPECT_EQ(material_at(copy, 8, 2), material_at(level, 8, 2));
}

TEST(Refusals, NameWhatAFileIs) {
  using namespace std::string_literals;
  EXPECT_TRUE(refused("version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n", "Git LFS pointer"));
  EXPECT_TRUE(refused("{\"layers\": [],\n// mine\n\"tilewidth\": 8}", "maze:2: this JSON has a comment"));
  EXPECT_TRUE(refused("{\"maze\": [[1, 1, 1],\n]}", "maze:2: this JSON has a comma before"));
  EXPECT_TRUE(refused("RIFF\0\0\0\0WEBPVP8 "s, "a WebP image; save it as PNG"));
  EXPECT_TRUE(refused("<!DOCTYPE html>\n<html></html>", "a web page"));
  EXPECT_TRUE(refused("<?xml version='1.0'?><tileset/>", "a Tiled tileset"));
  std::string bmp = contents(source_path("tests/engine/import/fixtures/maze.bmp"));
  bmp[30] = 1;
  EXPECT_TRUE(refused(bmp, "compressed by run lengths"));
}

}  // namespace
}  // namespace wallslide::test
