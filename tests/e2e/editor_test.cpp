// The level that a newcomer should manage in five minutes, built with mouse and keys alone.
#include <gmock/gmock.h>

#include "desktop.hpp"
#include "editor/placing.hpp"
#include "support/game_data.hpp"

namespace wallslide::test {
namespace {

// Places in a window of 800 x 450, whose layout has 0.625 pixels to a unit.
constexpr glm::ivec2 kPlanCorner{237, 51};  // Of the new room's 15 x 15 cells.
constexpr double kCellPixels = 23;
constexpr glm::ivec2 kFirstTile{40, 174};
constexpr glm::ivec2 kTilePitch{74, 17};
constexpr glm::ivec2 kGroundButton{30, 53};
constexpr glm::ivec2 kUpstairsButton{64, 53};

class Newcomer : public testing::Test {
 protected:
  void SetUp() override {
    game.emplace(desktop.command({program_path().string(), "edit", file, "--set", "video.width=800", "--set",
                                  "video.height=450", "--set", "video.frame_cap=20"}),
                 folder.path("output"));
    ASSERT_TRUE(eventually([&] { return !(window = desktop.xdotool({"search", "--name", "(editor)"})).empty(); }));
    desktop.xdotool({"windowfocus", "--sync", window});
  }
  void mouse(glm::ivec2 at, const std::string& verb, const std::string& button = "1") const {
    desktop.xdotool({"mousemove", "--window", window, std::to_string(at.x), std::to_string(at.y), verb, button});
  }
  static glm::ivec2 cell(int column, int row) {
    return kPlanCorner + glm::ivec2((glm::dvec2(column, row) + 0.5) * kCellPixels);
  }
  void take(const std::string& label) const {
    const std::vector<editor::PaletteItem> palette = editor::palette_of(*definitions(), with_schema().schema);
    const auto index =
        static_cast<int>(std::ranges::find(palette, label, &editor::PaletteItem::label) - palette.begin());
    mouse(kFirstTile + kTilePitch * glm::ivec2(index % 2, index / 2), "click");
  }
  /// Waits until the copy that is kept for a crash has these words.
  [[nodiscard]] bool keeps(std::string_view words) const {
    return eventually(
        [&] { return contents(desktop.home().path("wallslide/unsaved/tower.toml")).find(words) != std::string::npos; });
  }

  Desktop desktop;
  TempFolder folder;
  std::string file = folder.path("tower.toml");
  std::optional<Process> game;
  std::string window;
};

TEST_F(Newcomer, BuildsTwoStoreysWithAKeyADoorALiftAndAMonsterThatTheAutopilotFinishes) {
  mouse({412, 200}, "click", "4");  // From inside: the far wall goes back, behind the exit.
  ASSERT_TRUE(keeps("[[box]]"));
  take("Red key");
  mouse({300, 290}, "click");

  desktop.xdotool({"key", "Tab", "3"});
  mouse(cell(10, 7), "mousedown");
  mouse(cell(13, 7), "mouseup");
  ASSERT_TRUE(keeps("#####.........#"));
  take("Red door");
  mouse(cell(11, 7), "click");
  ASSERT_TRUE(keeps(".R..#"));
  take("Lift");
  mouse(cell(13, 7), "click");
  ASSERT_TRUE(keeps("[[lift]]"));
  mouse(kUpstairsButton, "click");
  take("Exit");
  mouse(cell(8, 7), "click");
  take("Charger");
  mouse(cell(5, 9), "click");
  ASSERT_TRUE(keeps("#####M"));
  mouse(kGroundButton, "click");
  desktop.xdotool({"key", "ctrl+s"});
  ASSERT_TRUE(eventually([&] { return !contents(file).empty(); }));

  const Level level = must(load_level(file, with_schema()));
  const Things things = things_of(level);
  EXPECT_EQ(level.exit->y, 3.2);
  EXPECT_EQ(things.doors.at(0).needs, things.pickups.at(0).gives);
  EXPECT_TRUE(things.lifts.size() == 1 && things.monsters.size() == 1);
  EXPECT_THAT(run_wallslide({"sim", file, "--autopilot", "--json"}).out,
              testing::ContainsRegex("\"outcome\": *\"exit\""))
      << contents(file);

  desktop.xdotool({"key", "F2"});
  EXPECT_TRUE(eventually([&] { return desktop.xdotool({"getwindowname", window}) == "My level - Wallslide"; }));
}

}  // namespace
}  // namespace wallslide::test
