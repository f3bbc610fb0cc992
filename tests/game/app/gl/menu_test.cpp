#include "app/frame_loop.hpp"
#include "support/gl_fixture.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

constexpr double kFrame = 1.0 / 60;

std::string level_text(const std::string& name, const std::string& row) {
  const std::string wall(row.size(), '#');
  return "format = 1\nname = '" + name + "'\ngrid = '''\n" + wall + "\n" + row + "\n" + wall + "\n'''\n";
}

/// A game at its title menu, with a campaign of two corridors.
class Menus : public GlTest {
 protected:
  void SetUp() override {
    GlTest::SetUp();
    folder.write("levels/1-one.toml", level_text("One", "#S..E#M#"));
    folder.write("levels/2-two.toml", level_text("Two %s", "#S...E#"));
    start();
  }
  void TearDown() override {
    session.reset();
    GlTest::TearDown();
  }
  void start() {
    session.reset();
    session = must(FrameLoop::start({.run = run,
                                     .settings = {.video = {.preset = VideoPreset::fast}},
                                     .config = must(LiveConfig::open({config})),
                                     .campaign = {must(list_levels(folder.path("levels"))), folder.path("levels"),
                                                  folder.path("data/progress.toml")}},
                                    {.from_title = true, .patience = 60}));
  }
  void press(std::initializer_list<Key> keys) {
    for (const Key key : keys) {
      session->frame({.presses = {key}}, kFrame);
      session->frame({}, kFrame);
    }
  }
  void walk_to_the_exit() {
    for (int index = 0; index < 600 && session->playing(); ++index) session->frame({.down = {Key::w}}, kFrame);
  }
  [[nodiscard]] Menu menu() const { return session->game().hud.menu.value_or(Menu{}); }
  [[nodiscard]] std::string selected() const { return menu().items.at(menu().selected).label; }

  TempFolder folder;
  std::string config = folder.write("config.toml", contents(source_path("data/config.toml")));
  rules::Run run{world_of("####\n#SE#\n####\n"), {}};
  std::unique_ptr<FrameLoop> session;
};

TEST_F(Menus, LeadThroughTheCampaignIntoTheEndlessModeAndRememberIt) {
  EXPECT_EQ(selected(), "New game");
  press({Key::enter});
  EXPECT_EQ(session->title(), "One - Wallslide");
  EXPECT_TRUE(session->game().hud.lesson.starts_with("[W A S D]"));
  walk_to_the_exit();
  const std::string time = stopwatch_text(run.state.seconds);
  EXPECT_EQ(menu().line, time);
  EXPECT_EQ(selected(), "Next level");

  start();
  press({Key::down, Key::enter});
  EXPECT_EQ(menu().items.at(0).value, time);
  press({Key::escape, Key::up});
  EXPECT_EQ(selected(), "Continue");
  press({Key::enter});
  EXPECT_EQ(session->title(), "Two %s - Wallslide");
  EXPECT_EQ(session->game().hud.lesson, "");
  walk_to_the_exit();
  press({Key::enter});
  EXPECT_EQ(session->title(), "Maze 1 - Wallslide");
}

TEST_F(Menus, WorkWithAGamepadAndSaveASetting) {
  session->frame({.left_stick = {0, 1}}, kFrame);
  session->frame({.left_stick = {0, 1}}, kFrame);
  press({Key::space, Key::pad_down, Key::pad_down, Key::pad_a, Key::pad_left});
  EXPECT_EQ(session->game().settings.audio.volume, 0.7);
  EXPECT_NE(contents(folder.path("config.toml")).find("\nvolume = 0.7\n"), std::string::npos);
  press({Key::pad_b, Key::pad_down, Key::pad_down, Key::pad_a});
  EXPECT_TRUE(session->wants_to_quit());
}

TEST_F(Menus, WorkWithTheMouseWhoseClickFiresNoShot) {
  frame = must(Framebuffer::create({640, 360}));
  session->frame({}, 0, frame->target());
  press({Key::up});
  float y = 0;
  while (selected() != "New game" && ++y < 360) session->frame({.pointer = Pixel(320, y)}, kFrame);
  session->frame({.down = {Key::mouse_left}, .presses = {Key::mouse_left}, .pointer = Pixel(320, y)}, kFrame);
  ASSERT_TRUE(session->playing());
  for (int index = 0; index < 5; ++index) session->frame({.down = {Key::mouse_left}}, kFrame);
  EXPECT_GT(run.state.player.since_fired, 1);
  press({Key::mouse_left});
  EXPECT_LT(run.state.player.since_fired, 1);
}

TEST_F(Menus, SayThatDamagedProgressWasSetAside) {
  folder.write("data/progress.toml", "format = 1\nmazes = [");
  start();
  EXPECT_NE(session->game().hud.notice.find("progress.toml.damaged"), std::string::npos);
  EXPECT_EQ(selected(), "New game");
}

TEST_F(Menus, ALockedDoorAndItsKeyShowInTheWorldAndTheHud) {
  const auto blue_pixels = [&] {
    session->frame({}, 0, frame->target());
    return count_pixels(read_pixels(frame->target()), [](int red, int, int blue) { return blue > 200 && red < 120; });
  };
  const auto enter = [&](const std::string& row) {
    session->frame({.dropped = {folder.write("doors.toml", level_text("Doors", row))}}, kFrame);
  };
  enter("#S.D.E#");
  const int scenery = blue_pixels();
  run.state.player.keys |= kBlue;
  EXPECT_GT(blue_pixels(), scenery + 100);
  enter("#S.B.E#");
  EXPECT_GT(blue_pixels(), scenery + 200);
  run.state.doors[0].openness = run.previous.doors[0].openness = 1;
  EXPECT_LT(blue_pixels(), scenery + 100) << "only its mark on the map is left";
}

}  // namespace
}  // namespace wallslide::test
