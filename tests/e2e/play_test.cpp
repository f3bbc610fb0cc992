// The built program, as a user runs it.
#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>

#include "assets/image.hpp"
#include "core/text.hpp"
#include "desktop.hpp"

namespace wallslide::test {
namespace {

// The start is at (3, 3), facing east, and the north wall's face is at z = 2.
constexpr std::string_view kCorridor = "########\n#S....E#\n########\n";

struct Row {
  double tick, x, z, yaw;
};

/// The whole rows of a trace, which may still be growing.
std::vector<Row> rows_of(const std::string& text) {
  std::vector<Row> rows;
  const std::vector<std::string_view> lines = split(text, '\n');
  for (std::size_t index = 1; index + 1 < lines.size(); ++index) {
    const std::vector<std::string_view> cells = split(lines[index], ',');
    if (cells.at(2) != "player") continue;
    const auto number = [&](std::size_t cell) { return parse_number(cells.at(cell)).value(); };
    rows.push_back({number(0), number(3), number(5), number(6)});
  }
  return rows;
}

class Play : public testing::Test {
 protected:
  void SetUp() override {
    launch({"play", levels.write("corridor.txt", kCorridor), "--set", "collision.push_factor=0.2"}, " - Wallslide");
  }
  void launch(std::vector<std::string> words, const std::string& title) {
    words.insert(words.begin(), program_path().string());
    words.insert(words.end(), {"--trace", traces.path("trace.csv"), "--set", "video.width=320", "--set",
                               "video.height=200", "--set", "video.frame_cap=30"});
    game.emplace(desktop.command(words), levels.path("output"));
    ASSERT_TRUE(eventually([&] { return !(window = desktop.xdotool({"search", "--name", title})).empty(); }));
    desktop.xdotool({"windowfocus", "--sync", window});
  }

  /// From the file that the game writes beside the trace's path until it ends.
  [[nodiscard]] Row latest() const {
    for (const auto& entry : std::filesystem::directory_iterator(traces.path())) {
      if (const std::vector<Row> rows = rows_of(contents(entry.path())); !rows.empty()) return rows.back();
    }
    return {0, 3, 3, 90};
  }
  [[nodiscard]] bool ticks_pass(int count) const {
    return eventually([&, goal = latest().tick + count] { return latest().tick >= goal; });
  }
  [[nodiscard]] bool title_ends_with(std::string_view end) const {
    return eventually([&] { return desktop.xdotool({"getwindowname", window}).ends_with(end); });
  }
  /// After the game has ended well.
  std::vector<Row> complete_trace() {
    EXPECT_EQ(game->wait(), 0);
    const std::string text = contents(traces.path("trace.csv"));
    EXPECT_TRUE(text.starts_with("tick,time,body,x,y,z,yaw") && text.ends_with('\n'));
    std::vector<Row> rows = rows_of(text);
    for (std::size_t index = 0; index < rows.size(); ++index) EXPECT_EQ(rows[index].tick, index);
    return rows;
  }

  TempFolder levels;
  TempFolder traces;
  Desktop desktop;
  std::optional<Process> game;
  std::string window;
};

TEST_F(Play, KeysWalkThePlayerAndAWallPushesBack) {
  desktop.xdotool({"keydown", "a"});
  ASSERT_TRUE(eventually([&] { return latest().z < 2.6; }));
  desktop.xdotool({"keydown", "w"});
  ASSERT_TRUE(title_ends_with("(over)"));
  desktop.xdotool({"key", "q"});
  const std::vector<Row> rows = complete_trace();
  ASSERT_FALSE(rows.empty());
  const double nearest = std::ranges::min(rows, {}, &Row::z).z;
  EXPECT_GT(nearest, 2.3 - 1e-9);
  EXPECT_LT(nearest, 2.35) << "it should have met the wall";
  EXPECT_NEAR(rows.back().z, 2.3 + 0.2, 0.002) << "and been pushed off it";
  EXPECT_GT(rows.back().x, 12) << "and walked to the exit";
}

TEST_F(Play, ASavedConfigAppliesAndTheRunReplaysEvenAfterACrash) {
  const std::string level = levels.path("corridor.txt");
  const std::string config = levels.write("config.toml", "collision.push_factor = 0.1");
  const std::string recording = levels.path("run.rec");
  game.reset();
  std::filesystem::remove(traces.path("trace.csv"));
  launch({"play", level, "--config", config, "--record", recording}, " - Wallslide");
  desktop.xdotool({"keydown", "a"});
  ASSERT_TRUE(eventually([&] { return std::abs(latest().z - 2.4) < 1e-9; }));
  std::filesystem::rename(levels.write("draft", "collision.push_factor = 0.3"), config);
  ASSERT_TRUE(eventually([&] { return std::abs(latest().z - 2.6) < 1e-9; }));
  ASSERT_TRUE(ticks_pass(30));
  game->send(SIGKILL);
  ASSERT_EQ(game->wait(), 128 + SIGKILL);
  const std::vector<Row> played = rows_of(contents(std::filesystem::directory_iterator(traces.path())->path()));

  const Finished replayed = run_wallslide({"sim", level, "--replay", recording, "--trace", levels.path("again.csv")});
  EXPECT_NE(replayed.err.find("cut short"), std::string::npos) << replayed.err;
  EXPECT_NE(replayed.out.find("replay      exact"), std::string::npos) << replayed.out;
  const std::vector<Row> again = rows_of(contents(levels.path("again.csv")));
  ASSERT_GE(again.size() + 12, played.size());
  EXPECT_NEAR(again.back().z, 2.6, 1e-9);
  for (std::size_t tick = 0; tick < std::min(again.size(), played.size()); ++tick)
    ASSERT_EQ(again[tick].z, played[tick].z);
}

TEST_F(Play, TheMouseTurnsTheViewAndNeverJerksIt) {
  ASSERT_TRUE(eventually([&] {
    desktop.xdotool({"mousemove_relative", "10", "0"});
    return latest().yaw != 90;
  }));
  ASSERT_TRUE(ticks_pass(300));  // More than the file lags by, so the last move has arrived.
  const double turned = latest().yaw;
  desktop.xdotool({"key", "Escape"});
  ASSERT_TRUE(title_ends_with("(paused)"));
  desktop.xdotool({"mousemove", "790", "590", "windowsize", window, "400", "300", "key", "Escape"});
  ASSERT_TRUE(title_ends_with("Wallslide"));
  ASSERT_TRUE(ticks_pass(300));
  game->send(SIGINT);
  const std::vector<Row> rows = complete_trace();
  ASSERT_GT(rows.size(), 300U);

  EXPECT_GT(rows.back().yaw, 90);
  EXPECT_EQ(rows.back().yaw, turned);
}

TEST_F(Play, FinishesItsTraceWhenTerminated) {
  ASSERT_TRUE(ticks_pass(1));
  const double written = latest().tick;
  game->send(SIGTERM);
  EXPECT_GT(complete_trace().size(), written);
}

/// The key lies behind the start, and the door's cell is from x = 10 to 12. The monster bars the way, and one blow
/// kills.
class FromTheTitle : public Play {
 protected:
  void SetUp() override {
    levels.write("1-vault.toml",
                 "format = 1\nname = 'Vault'\ngrid = '''\n###############\n#r...R...M...E#\n###############\n'''\n"
                 "[start]\nposition = [7, 0, 3]\nyaw = 90\n");
    levels.write("2-yard.toml", "format = 1\nname = 'Yard'\ngrid = '''\n" + std::string(kCorridor) + "'''\n");
    launch({"--campaign", levels.path(), "--set", "monsters.damage=100", "--set", "monsters.health=1", "--set",
            "monsters.awareness=always", "--set", "monsters.speed=0", "--set", "keys.fire=x"},
           "Wallslide .menu");
  }
};

TEST_F(FromTheTitle, ThroughAKeyADoorAndAMonsterToTheNextLevel) {
  desktop.xdotool({"key", "Return"});
  ASSERT_TRUE(title_ends_with("Vault - Wallslide"));
  desktop.xdotool({"keydown", "w"});
  ASSERT_TRUE(eventually([&] { return latest().x > 9.5; }));
  ASSERT_TRUE(ticks_pass(200));
  EXPECT_LT(latest().x, 11) << "the door is locked";
  desktop.xdotool({"keyup", "w", "keydown", "s"});
  ASSERT_TRUE(eventually([&] { return latest().x < 3; }));
  desktop.xdotool({"keyup", "s", "keydown", "x", "keydown", "w"});
  ASSERT_TRUE(title_ends_with("(over)"));
  EXPECT_NE(contents(desktop.home().path("wallslide/progress.toml")).find("\"1-vault.toml\" = "), std::string::npos);
  desktop.xdotool({"keyup", "x", "keyup", "w", "key", "Return"});
  EXPECT_TRUE(title_ends_with("Yard - Wallslide"));
}

TEST(PlayWithoutADisplay, SaysSoAndWhatToTry) {
  const Finished run = run_wallslide({});
  EXPECT_EQ(run.status, 2);
  EXPECT_NE(run.err.find("no display"), std::string::npos) << run.err;
  EXPECT_NE(run.err.find("wallslide shot"), std::string::npos);
}

TEST(Shot, DrawsTheViewThatIsAskedFor) {
  const TempFolder folder;
  const std::string level = folder.write("corridor.txt", kCorridor);
  const auto shoot = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"shot", level, "-o", folder.path("view.png"), "--size", "96x64"});
    EXPECT_EQ(run_wallslide(words).status, 0);
    return *load_image(folder.path("view.png"));
  };
  const Image start = shoot({});
  EXPECT_EQ(start.width, 96);
  EXPECT_EQ(start.height, 64);
  EXPECT_TRUE(shoot({"--at", "3,0,3", "--yaw", "90", "--pitch", "0"}).rgba == start.rgba);
  for (const char* change : {"--at=7,0,3", "--yaw=0", "--pitch=30", "--hud"}) {
    EXPECT_FALSE(shoot({change}).rgba == start.rgba) << change;
  }
}

TEST(Shot, RefusesBadOptionsAndAnOldDriver) {
  const TempFolder folder;
  const std::string level = folder.write("corridor.txt", kCorridor);
  for (const std::string bad :
       {"--size=0x9", "--size=9000x9000", "--at=1,2", "--at=1e30,0,0", "--pitch=91", "--yaw=nan"}) {
    const Finished run = run_wallslide({"shot", level, "-o", folder.path("view.png"), bad});
    EXPECT_EQ(run.status, 2) << bad;
    EXPECT_NE(run.err.find(bad.substr(0, bad.find('='))), std::string::npos) << run.err;
  }
  const Finished run = run_wallslide({"shot", level, "-o", folder.path("view.png")}, {"MESA_GL_VERSION_OVERRIDE=2.1"});
  EXPECT_EQ(run.status, 2);
  EXPECT_NE(run.err.find("OpenGL 3.3"), std::string::npos) << run.err;
  EXPECT_FALSE(std::filesystem::exists(folder.path("view.png")));
}

TEST(Launcher, ShowsATypoInTheConfigInAWindow) {
  const Desktop desktop;
  desktop.home().write("wallslide/config.toml", "[collision]\npush_factr = 0.2\n");
  ASSERT_NE(contents(source_path("cmake/wallslide.desktop")).find("Exec=wallslide play --error-window"),
            std::string::npos);
  Process game(desktop.command({program_path().string(), "play", "--error-window"}), desktop.home().path("output"));
  std::string window;
  ASSERT_TRUE(eventually([&] { return !(window = desktop.xdotool({"search", "--name", "cannot start"})).empty(); }));
  desktop.xdotool({"windowfocus", "--sync", window, "key", "Return"});
  EXPECT_EQ(game.wait(), 2);
}

}  // namespace
}  // namespace wallslide::test
