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
  void select(const std::string& label) {
    for (int index = 0; index < 40 && selected() != label; ++index) press({Key::down});
    ASSERT_EQ(selected(), label);
  }
  void choose(const std::string& label) {
    select(label);
    press({Key::enter});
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
  choose("Choose a level");
  EXPECT_EQ(menu().items.at(0).value, time);
  press({Key::escape, Key::up, Key::up});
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
  press({Key::space, Key::pad_down, Key::pad_down, Key::pad_down, Key::pad_a, Key::pad_left});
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

TEST_F(Menus, OfferThreeDifficultiesAndAPeacefulWalk) {
  const MonsterSettings& monsters = run.settings.monsters;
  select("Difficulty: Normal");
  press({Key::right});
  EXPECT_EQ(monsters.difficulty, Difficulty::hard);
  press({Key::right});
  EXPECT_EQ(selected(), "Peaceful walk");
  EXPECT_FALSE(monsters.enabled);
  press({Key::right});
  EXPECT_TRUE(monsters.enabled);
  EXPECT_NE(contents(config).find("\ndifficulty = \"easy\"\n"), std::string::npos);
}

TEST_F(Menus, RebindAKeyTakeItFromAnotherActionAndResetAll) {
  const KeySettings& keys = session->game().settings.keys;
  choose("Controls");
  choose("Jump");
  press({Key::escape});
  EXPECT_EQ(keys.jump, KeySettings().jump);
  press({Key::enter, Key::c});
  EXPECT_EQ(keys.jump, (KeyList{Key::c, Key::pad_a}));
  EXPECT_EQ(keys.crouch, KeyList{Key::pad_b});
  EXPECT_NE(contents(config).find("\njump = [\"c\", \"pad_a\"]\n"), std::string::npos);
  choose("Reset all keys");
  EXPECT_EQ(keys.crouch, KeySettings().crouch);
}

TEST_F(Menus, TellParKillsAndTheEnding) {
  folder.write("levels/1-one.toml", "par = 65\nending = 'The end.'\n" + level_text("One", "#S..E#M#"));
  press({Key::enter});
  walk_to_the_exit();
  EXPECT_EQ(menu().notes, (std::vector<std::string>{"1:03 under par 1:05      Kills 0 of 1", "", "The end."}));
}

TEST_F(Menus, HaveNoRowCoveredByAMessage) {
  choose("Settings");
  for (const glm::ivec2 size : {glm::ivec2(320, 180), {480, 640}, {1280, 720}}) {
    frame = must(Framebuffer::create(size));
    const auto picture = [&](const std::string& message) {
      session->game().announce(message);
      session->game().set_fault(Fault::config, message.empty() ? Status() : Error{message});
      session->frame({}, 0, frame->target());
      return read_pixels(frame->target());
    };
    const Image bare = picture("");
    Image told = picture("a long story that goes on and on, and on and on, " + std::string(300, 'x'));
    EXPECT_GT(differing_pixels(bare, told, 40), 500);
    const view::Rect rows = menu_rows(menu(), size);
    for (int pixel = 0; pixel < size.x * size.y; ++pixel) {
      const Pixel at(glm::ivec2(pixel % size.x, pixel / size.x));
      if (glm::clamp(at, rows.min, rows.max) != at)
        std::copy_n(&bare.rgba[pixel * std::size_t{4}], 4, &told.rgba[pixel * std::size_t{4}]);
    }
    EXPECT_EQ(differing_pixels(bare, told, 8), 0) << size.x;
  }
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
