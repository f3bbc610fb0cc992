#include "level/generator.hpp"
#include "level/grid_search.hpp"
#include "level/native_writer.hpp"
#include "support/game_data.hpp"
#include "support/level_files.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

const Rows kPlan{"####", "#...", "##.#"};
const std::string kTiles = "1,1,2147483649,1, 1,0,0,0, 1,1,0,1";  // One is flipped.

/// Those tiles in base64, by compression.
constexpr std::pair<const char*, const char*> kPacked[] = {
    {"", "AQAAAAEAAAABAACAAQAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAQAAAAAAAAABAAAA"},
    {"zlib", "eJxjZGBgYITgBiiNApDFQDQAE5gAiQ=="},
    {"gzip", "H4sIAAAAAAACA2NkYGBghOAGKI0CkMVANACid44EMAAAAA=="},
    {"zstd", "KLUv/SAwgQEAAQAAAAEAAAABAACAAQAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAQAAAAAAAAABAAAA"},
};
const char* const kManyZeros = "eJztwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB";

std::string tmx(const std::string& inside, const std::string& attributes = "orientation='orthogonal'") {
  return "<map width='4' height='3' tilewidth='16' tileheight='16' " + attributes + ">\n" + inside + "</map>";
}

std::string layer(const std::string& name, const std::string& data, const std::string& attributes = "encoding='csv'") {
  return "<layer name='" + name + "' width='4' height='3'><data " + attributes + ">" + data + "</data></layer>";
}

std::string tmj(const std::string& layer_keys, const std::string& map_keys = "") {
  return R"({"width": 4, "height": 3, "tilewidth": 16, "tileheight": 16, )" + map_keys +
         R"("layers": [{"type": "tilelayer", "width": 4, "height": 3, )" + layer_keys + "}]}";
}

TEST(Tiled, ReadsEveryLayerEncoding) {
  EXPECT_EQ(plan_of(parsed(tmx(layer("Walls", kTiles)))), kPlan);
  EXPECT_EQ(plan_of(parsed(tmx(layer("Walls", "<tile gid='" + replaced(kTiles, ",", "'/><tile gid='") + "'/>", "")))),
            kPlan);
  EXPECT_EQ(plan_of(parsed(tmj(R"("name": "collision", "data": [)" + kTiles + "]"))), kPlan);
  for (const auto& [compression, data] : kPacked) {
    const std::string name = compression;
    EXPECT_EQ(plan_of(parsed(tmx(layer("Walls", data, "encoding='base64' compression='" + name + "'")))), kPlan)
        << name;
    EXPECT_EQ(plan_of(parsed(tmj(R"("name": "Walls", "compression": ")" + name + R"(", "data": ")" + data + '"'))),
              kPlan);
  }
}

TEST(Tiled, WorksOutWhichSidesEachWangTileDraws) {
  const Grid blocks = generate_grid(25, 21, 4);
  const auto wall_at = [&](int column, int row) { return blocks.solid({column, row}) ? 1 : 0; };
  std::string data;
  for (int row = 1; row < 21; row += 2) {
    for (int column = 1; column < 25; column += 2) {
      const int sides = wall_at(column, row - 1) + 2 * wall_at(column + 1, row) + 4 * wall_at(column, row + 1) +
                        8 * wall_at(column - 1, row);
      data += (data.empty() ? "" : ",") + std::to_string(1 + (7 * sides + 3) % 16);  // In no order of bits.
    }
  }
  const Level level = parsed(replaced(tmx(layer("Tiles", data)), "width='4' height='3'", "width='12' height='10'"));
  EXPECT_EQ(as_blocks(*level.grid).cells, blocks.cells);
  EXPECT_EQ(problem_codes(level), Rows{});
}

TEST(Tiled, FindsWallsAndExitsInExternalTilesets) {
  const TempFolder folder;
  folder.write(
      "sets/a.tsx",
      "<tileset><tile id='1'><properties><property name='collides' value='true'/></properties></tile></tileset>");
  folder.write("b.tsj", R"({"tiles": [{"id": 0, "properties": [{"name": "exit", "value": true}]}]})");
  const std::string map = tmx("<tileset firstgid='1' source='sets/a.tsx'/><tileset firstgid='9' source='b.tsj'/>" +
                              layer("Ground", "2,2,2,2, 2,1,9,1, 2,2,1,2"));
  const Level level = loaded(folder.write("map.tmx", map));
  EXPECT_EQ(plan_of(level), kPlan);
  EXPECT_EQ(level.exit, at_cell(2, 1));
  EXPECT_TRUE(refused(map, "'sets/a.tsx' is missing"));
}

TEST(Tiled, JoinsTheChunksOfAnInfiniteMapInGroups) {
  const std::string chunks =
      "<chunk x='-2' y='-3' width='2' height='3'>1,1,1,0,1,1</chunk><chunk x='0' y='-3' width='3' "
      "height='3'>1,1,0,0,0,0,0,1,0</chunk>";
  const std::string start = "<objectgroup><object name='Spawn Point' x='56' y='-24'><point/></object></objectgroup>";
  const Level level = parsed(tmx(
      "<group name='Walls' offsetx='32'><group>" + layer("a", chunks) + "</group></group>" + start, "infinite='1'"));
  EXPECT_EQ(plan_of(level), kPlan);
  EXPECT_EQ(level.start, at_cell(3, 1));
}

TEST(Tiled, KeepsThinRectanglesThinAndRoutesAroundThem) {
  const Level level =
      parsed(tmx("<objectgroup><object type='wall' x='30' y='0' width='4' height='32'/><object class='wall' gid='3' "
                 "x='48' y='48' width='16' height='16'/>"
                 "<object name='player' x='24' y='8'/><object name='Finish' x='36' y='4' width='8' height='8'/><object "
                 "name='zombie' x='8' y='40'/></objectgroup>"));
  EXPECT_EQ(level.boxes.back(), (Aabb{{3.75, 0, 0}, {4.25, 3, 4}}));
  EXPECT_EQ(plan_of(level), (Rows{"....", "....", "...#"}));
  EXPECT_EQ(shortest_way(*level.grid, {1, 0}, {2, 0}).size(), 6U);
  EXPECT_EQ(level.exit, at_cell(2, 0));
  EXPECT_EQ(things_of(level).monsters.at(0).position, at_cell(0, 2));
  EXPECT_EQ(parsed(native_text(level, ".")).boxes, level.boxes);
}

TEST(Tiled, FindsTheFloorTileInAWallLayerThatHasEmptyCells) {
  std::string tiles = replaced(replaced(replaced(kWinding, "\n", ""), "#", "1,"), ".", "2,");
  tiles[tiles.find('2')] = '0';
  tiles[tiles.rfind('2')] = '0';
  tiles.pop_back();
  const std::string map = replaced(tmx(layer("Walls", tiles)), "width='4' height='3'", "width='7' height='7'");
  EXPECT_EQ(plan_of(parsed(map)), plan_of(parsed(kWinding)));
}

TEST(Tiled, AsksWhichLayerHoldsTheWalls) {
  const std::string map = tmx(layer("Above Player", kTiles) + layer("Full", "7,7,7,7, 7,5,5,5, 7,7,5,7"));
  EXPECT_TRUE(refused(map, "--layer"));
  EXPECT_TRUE(refused(map, "'Above Player' (8 tiles), 'Full' (12 tiles)"));
  EXPECT_TRUE(refused(map, "names no layer", {.layers = {"Other"}}));
  EXPECT_EQ(plan_of(parsed(map, {.layers = {"above player"}})), kPlan);
  EXPECT_EQ(plan_of(parsed(map, {.layers = {"Full"}})), kPlan);
  EXPECT_EQ(plan_of(parsed(map, {.walls = "6-8"})), kPlan);
}

TEST(Tiled, RefusesWhatIsWrong) {
  const std::string map = tmx(layer("Walls", kTiles));
  EXPECT_TRUE(refused(tmx("", "orientation='isometric'"), "only orthogonal"));
  EXPECT_TRUE(refused(map.substr(0, map.size() - 20), "maze:2: the XML is truncated"));
  EXPECT_TRUE(refused(tmj(R"("data": [1, 2)"), "JSON is truncated"));
  EXPECT_TRUE(refused(tmj(R"("data": [1, "a"])"), "must be number"));
  EXPECT_TRUE(refused(tmx(layer("Walls", "1,2,3")), "only 3 tiles"));
  EXPECT_TRUE(refused(tmx(layer("Walls", kManyZeros, "encoding='base64' compression='zlib'")),
                      "does not unpack to its 12 tiles"));
  EXPECT_TRUE(refused(replaced(map, "width='4'", "width='50000'"), "50000 x 3 tiles; the limit"));
  EXPECT_TRUE(refused(replaced(map, "height='3'", "height='3,5'"), "height must be a number"));
  const std::string deep(100, '@');
  EXPECT_TRUE(refused(tmx(replaced(deep, "@", "<group>") + replaced(deep, "@", "</group>")), "at most 64 deep"));
}

}  // namespace
}  // namespace wallslide::test
