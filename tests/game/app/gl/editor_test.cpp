#include <gmock/gmock.h>

#include "live_fixture.hpp"

namespace wallslide::test {
namespace {

using testing::HasSubstr;

class Editor : public Live {
 protected:
  void SetUp() override {
    setenv("XDG_DATA_HOME", folder.path("data").c_str(), 1);
    Live::SetUp();
  }
  void open() {
    press(Key::f2);
    picture();
    ASSERT_THAT(session->title(), HasSubstr("(editor)"));
  }
  void build_a_crate() {
    session->editing()->workpiece().ask(editor::Edit{"Box", {editor::Fill{{{8, 0, 2}, {9, 1, 3}}}}});
    wait(0.7);
  }
  void save_key() { session->frame({.presses = {Key::left_ctrl, Key::s}}, kFrame); }
  void choose(int row) {
    for (wait(0.1); row > 0; --row, wait(0.1)) press(Key::down);
    press(Key::enter);
    wait(0.1);
  }
  [[nodiscard]] bool has_crate() const { return run->world.level.boxes.back() == Aabb{{8, 0, 2}, {9, 1, 3}}; }
};

TEST_F(Editor, PlayGoesOnFromWhereTheCameraIsWithWhatWasFound) {
  run->state.player.keys = 1;
  open();
  wait(1, {.down = {Key::w}});
  build_a_crate();
  press(Key::f2);
  EXPECT_TRUE(session->playing() && has_crate());
  EXPECT_NEAR(feet().x, 10, 0.3);
  EXPECT_EQ(feet().y, 0);
  EXPECT_EQ(run->state.player.keys, 1U);
  EXPECT_EQ(contents(level), hall());
}

TEST_F(Editor, QuittingAsksAboutWorkThatIsNotSaved) {
  open();
  build_a_crate();
  press(Key::f2);
  session->frame({.close = true}, kFrame);
  press(Key::escape);
  EXPECT_FALSE(session->wants_to_quit());
  session->frame({.close = true}, kFrame);
  choose(0);
  EXPECT_TRUE(session->wants_to_quit());
  EXPECT_THAT(contents(level), HasSubstr("[[box]]"));
  EXPECT_TRUE(editor::list_unsaved(unsaved_folder()).empty());
}

TEST_F(Editor, TheSecondClickOfADoubleClickThrowsNothingAway) {
  open();
  build_a_crate();
  session->frame({.close = true}, kFrame);
  for (float y = 0; y < static_cast<float>(kSize.y); y += 8)
    session->frame({.presses = {Key::mouse_left}, .pointer = Pixel(kSize.x / 2, y)}, 0.001);
  wait(0.1);
  EXPECT_FALSE(session->wants_to_quit());
}

TEST_F(Editor, PlayFromAboveBeginsAtTheStart) {
  open();
  wait(1, {.down = {Key::w}});
  press(Key::tab);
  press(Key::f2);
  EXPECT_TRUE(session->playing());
  EXPECT_EQ(feet(), run->world.level.start);
}

TEST_F(Editor, WorkComesBackAfterACrashUnlessItWasThrownAway) {
  open();
  build_a_crate();
  start();
  open();
  EXPECT_TRUE(has_crate());
  session->frame({.close = true}, kFrame);
  choose(1);
  ASSERT_TRUE(session->wants_to_quit() && session->finish());
  start();
  open();
  EXPECT_FALSE(has_crate());
}

TEST_F(Editor, AFileThatChangedOnDiskIsReloadedOrElseNotOverwrittenUnasked) {
  open();
  save(level, hall("#...M....#"));
  EXPECT_EQ(run->world.things.monsters.size(), 1U);
  build_a_crate();
  save(level, hall("#..MM....#"));
  save_key();
  EXPECT_EQ(contents(level), hall("#..MM....#"));
  choose(0);
  EXPECT_EQ(contents(level), hall("#..MM....#"));
  EXPECT_THAT(contents(folder.path("hall-2.toml")), HasSubstr("[[box]]"));
}

TEST_F(Editor, AnImportIsNeverWrittenOver) {
  const std::string maze = "#######\n#S...E#\n#######\n";
  level = folder.write("maze.txt", maze);
  start();
  open();
  build_a_crate();
  save_key();
  EXPECT_EQ(contents(level), maze);
  EXPECT_THAT(contents(folder.path("maze.toml")), HasSubstr("#S...E#"));
}

TEST_F(Editor, AFileThatWasNotUnderstoodIsMendedByAClickAndPlayed) {
  frame = must(Framebuffer::create({800, 450}));
  session->frame({.dropped = {folder.write("odd.txt", "aaaaaaa\nabbbbba\naaaaaaa\n")}}, kFrame);
  wait(0.1);
  if (session->playing()) {
    press(Key::escape);
    choose(7);
  }
  picture();
  ASSERT_EQ(session->title(), "Wallslide (reading a file)");
  click({738, 57});   // Exit,
  click({112, 219});  // for every b.
  wait(0.1);
  press(Key::enter);
  wait(0.1);
  EXPECT_EQ(importer::option_text(session->game().place.options), "--as b=exit");
  EXPECT_EQ(run->world.level.name, "odd");
}

TEST_F(Editor, ALinkCarriesWhatTheUserHasTuned) {
  press(Key::right_bracket);
  const SharedLevel shared = must(session->shared_level());
  EXPECT_EQ(shared.text, hall());
  EXPECT_THAT(shared.text_with_settings, HasSubstr("[settings.collision]\npush_factor = 0.15\n"));
}

TEST_F(Editor, TheVerdictFollowsEachEdit) {
  save(level, hall("#.......E#"));
  open();
  app::Workpiece& piece = session->editing()->workpiece();
  EXPECT_EQ(piece.report().solvable, true);
  piece.ask(editor::Edit{"Wall", {editor::Fill{{{8, 0, 2}, {10, 3, 6}}}}});
  picture();
  EXPECT_EQ(piece.report().solvable, false);
  session->frame({.presses = {Key::left_ctrl, Key::z}}, kFrame);
  EXPECT_EQ(piece.report().solvable, true);
}

}  // namespace
}  // namespace wallslide::test
