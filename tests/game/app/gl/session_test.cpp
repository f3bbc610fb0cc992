#include "app/frame_loop.hpp"
#include "support/gl_fixture.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

constexpr double kFrame = 1.0 / 60;

class Session : public GlTest {
 protected:
  void SetUp() override {
    GlTest::SetUp();
    session =
        must(FrameLoop::start({.run = run, .settings = {.video = {.preset = VideoPreset::fast}}}, {.patience = 60}));
  }
  void TearDown() override {
    session.reset();
    GlTest::TearDown();
  }
  void press(Key key) { session->frame({.presses = {key}}, kFrame); }
  void hold(std::vector<Key> keys, int frames) {
    const DeviceInput input{.down = std::move(keys)};
    for (int index = 0; index < frames; ++index) session->frame(input, kFrame);
  }
  Image picture() {
    session->frame({}, 0, frame->target());
    return read_pixels(frame->target());
  }
  [[nodiscard]] Vec3 feet() const { return run.state.player.body.position; }

  rules::Run run{world_of("############\n#S........E#\n############\n"), {}};
  std::unique_ptr<FrameLoop> session;
};

TEST_F(Session, WalksSprintsAndTurns) {
  hold({Key::up}, 60);
  EXPECT_NEAR(feet().x, 3 + 4, 0.3);
  hold({Key::w, Key::left_shift}, 60);
  EXPECT_NEAR(feet().x, 3 + 4 + 6.4, 0.5);
  hold({Key::left}, 12);
  EXPECT_NEAR(run.state.player.yaw, 90 - 30, 1e-6);
  session->frame({.mouse_move = {100, -50}}, kFrame);
  EXPECT_NEAR(run.state.player.yaw, 60 + 12, 1e-6);
  EXPECT_NEAR(run.state.player.pitch, 6, 1e-6);
}

TEST_F(Session, KeepsATapFromAFrameThatRanNoTick) {
  hold({}, 2);
  const std::int64_t tick = run.state.tick;
  session->frame({.presses = {Key::space}}, 0);
  ASSERT_EQ(run.state.tick, tick);
  hold({}, 10);
  EXPECT_GT(feet().y, 0.3);
}

TEST_F(Session, MovesTheViewBetweenTicks) {
  hold({Key::w}, 30);
  const std::int64_t tick = run.state.tick;
  const Image before = picture();
  session->frame({.down = {Key::w}}, 0.9 / 120);
  ASSERT_EQ(run.state.tick, tick);
  EXPECT_GT(differing_pixels(before, picture(), 4), 1000);
}

TEST_F(Session, PausesWithEscapeOrLostFocusAndIgnoresTheMouseMeanwhile) {
  for (const DeviceInput& pause : {DeviceInput{.presses = {Key::escape}}, DeviceInput{.lost_focus = true}}) {
    session->frame(pause, kFrame);
    const std::int64_t tick = run.state.tick;
    session->frame({.down = {Key::w}, .mouse_move = {500, 0}}, 1);
    session->frame({.presses = {Key::mouse_left}, .mouse_move = {500, 0}}, 1);
    EXPECT_EQ(run.state.tick, tick);
    hold({}, 1);
    EXPECT_GT(run.state.tick, tick);
    EXPECT_EQ(run.state.player.yaw, 90);
  }
}

TEST_F(Session, QuitsOnlyFromThePause) {
  press(Key::q);
  EXPECT_FALSE(session->wants_to_quit());
  press(Key::escape);
  press(Key::q);
  EXPECT_TRUE(session->wants_to_quit());
}

TEST_F(Session, StartsAgainAfterTheExitOrDeath) {
  hold({Key::w}, 400);
  ASSERT_EQ(run.state.outcome, Outcome::exit);
  EXPECT_FALSE(session->playing());
  press(Key::enter);
  EXPECT_EQ(feet(), Vec3(3, 0, 3));
  run.state.outcome = Outcome::dead;
  hold({}, 1);
  ASSERT_FALSE(session->playing());
  press(Key::r);
  EXPECT_TRUE(session->playing());
}

TEST_F(Session, LoadsADroppedLevelAndSurvivesABadOne) {
  const TempFolder folder;
  session->frame({.dropped = {folder.write("100%s {}.toml", "format = 1\ngrid = 3")}}, kFrame);
  EXPECT_NE(session->game().hud.notice.find("100%s {}.toml:2"), std::string::npos) << session->game().hud.notice;
  EXPECT_EQ(feet(), Vec3(3, 0, 3));
  const Image before = picture();
  session->frame({.dropped = {folder.write("other.txt", "#####\n#E..#\n###S#\n#####\n")}}, kFrame);
  EXPECT_EQ(feet(), Vec3(7, 0, 5));
  EXPECT_EQ(session->game().hud.notice, "");
  EXPECT_GT(differing_pixels(before, picture(), 8), 10000);
}

TEST_F(Session, APeacefulWalkShowsNoWeaponOrHealthAndFiresNothing) {
  press(Key::f);
  EXPECT_GT(run.state.player.since_fired, 10);
  const Image peaceful = picture();
  run.state.monsters = run.previous.monsters = {{.body = {.position = {-50, 0, -50}}}};
  EXPECT_GT(differing_pixels(peaceful, picture(), 8), 1500);
}

TEST_F(Session, DrawsItsHudAtAnySize) {
  run.state.player.health = 99;  // So that it is shown.
  const auto is_amber = [](int red, int green, int blue) { return red == 0xF5 && green == 0xB8 && blue == 0x4C; };
  for (const glm::ivec2 size : {glm::ivec2(160, 120), glm::ivec2(1920, 540), glm::ivec2(300, 900)}) {
    frame = must(Framebuffer::create(size));
    const Image walking = picture();
    EXPECT_GT(count_pixels(walking, is_amber), 300);
    press(Key::tab);
    EXPECT_GT(differing_pixels(walking, picture(), 8), size.x * size.y / 2);
    press(Key::tab);
  }
  frame = must(Framebuffer::create({1, 1}));
  EXPECT_EQ(picture().rgba.size(), 4U);
}

TEST_F(Session, MapsOnlyWhatHasBeenSeen) {
  const rules::Run hairpin(world_of("#######\n#S....#\n#####.#\n#E....#\n#######\n"), {});
  Warnings warnings;
  LevelView view = must(LevelView::create(hairpin.world, {.video = {.preset = VideoPreset::fast}}, warnings));
  const auto look = [&](const Camera& camera) {
    view.automap().explore(hairpin, camera.eye, view.renderer().draw({camera}, frame->target()).faces);
  };
  look({{3, 1.6, 3}, 90});
  EXPECT_GE(view.automap().extent()->max.x, 12);
  EXPECT_LE(view.automap().extent()->max.z, 4);
  EXPECT_FALSE(view.automap().exit_seen());
  look({{11, 1.6, 7}, 270});
  EXPECT_EQ(view.automap().extent()->max.z, 8);
  EXPECT_TRUE(view.automap().exit_seen());
}

TEST_F(Session, BobsTheHeadUnlessThatIsOff) {
  double deepest = 0;
  for (int index = 0; index < 60; ++index) {
    hold({Key::w}, 1);
    EXPECT_EQ(player_camera(run, 1, {.head_bob = 0}).eye, eye_position(run.state.player));
    deepest = std::max(deepest, eye_position(run.state.player).y - player_camera(run, 1, {}).eye.y);
  }
  EXPECT_NEAR(deepest, 0.04, 0.01);
}

}  // namespace
}  // namespace wallslide::test
