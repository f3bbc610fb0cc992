// The tuning keys, the tuning panel and the debug view, in a running game.
#include <gmock/gmock.h>

#include "live_fixture.hpp"
#include "settings/config_file.hpp"
#include "view/debug_geometry.hpp"

namespace wallslide::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

int inked_pixels(const Image& image, Colour ink) {
  return count_pixels(image, [&](int red, int green, int blue) {
    const auto near = [&](int value, int shift) { return std::abs(value - static_cast<int>(ink >> shift & 255)) < 12; };
    return near(red, 24) && near(green, 16) && near(blue, 8);
  });
}

TEST_F(Live, TwoKeysStepThePushFactorWithinItsRange) {
  session->frame({.presses = {Key::right_bracket, Key::right_bracket}}, kFrame);
  EXPECT_EQ(push_factor(), 0.2);
  for (int count = 0; count < 6; ++count) press(Key::left_bracket);
  EXPECT_EQ(push_factor(), 0);
  EXPECT_EQ(session->game().hud.notice, "Push factor 0 m, not saved. Settings can save it");
}

TEST_F(Live, ThePanelsFirstSliderIsThePushFactorAndSaveKeepsTheRestOfTheFile) {
  const Settings before = session->game().settings;
  open_panel();
  EXPECT_FALSE(session->wants_mouse());
  // Each click on the way down is doubled, so that a heading which it closes opens again.
  for (float y = 25; y < 200 && differing_settings(before, session->game().settings).empty(); y += 8) {
    click({560, y});
    click({560, y});
  }
  EXPECT_THAT(differing_settings(before, session->game().settings), ElementsAre(find_setting("collision.push_factor")));
  EXPECT_NEAR(push_factor(), 0.7, 0.1);
  EXPECT_GT(run->state.player.since_fired, 10) << "a click on the panel fires no shot";
  click(kUndoButton);
  EXPECT_EQ(push_factor(), 0.1);
  press(Key::right_bracket);
  click(kSaveButton);
  EXPECT_EQ(contents(config), "# Mine.\n[player]\nspeed = 4 # m/s\n\n[collision]\npush_factor = 0.15\n");
  press(Key::escape);
  EXPECT_TRUE(session->wants_mouse());
}

TEST_F(Live, SaveOutranksSetAndSparesAReadOnlyConfig) {
  start({"collision.push_factor=0.5"});
  open_panel();
  press(Key::right_bracket);
  click(kSaveButton);
  wait(1);
  EXPECT_EQ(push_factor(), 0.55);

  const std::string text = contents(config);
  fs::permissions(config, fs::perms::owner_read);
  start();
  open_panel();
  press(Key::right_bracket);
  click(kSaveButton);
  EXPECT_EQ(contents(config), text);
  EXPECT_THAT(contents(folder.path("home/wallslide/config.toml")), HasSubstr("\npush_factor = 0.6\n"));
  EXPECT_THAT(contents(folder.path("home/wallslide/config.toml")), testing::Not(HasSubstr("# Mine.")));
  save(config, text + "# Saved again.\n");
  EXPECT_EQ(push_factor(), 0.6);
}

TEST_F(Live, TheMenuWritesOnlyTheChangedKeyAndNeverIntoTheShippedConfig) {
  LiveConfig live = must(LiveConfig::open({}));
  const std::string own = folder.path("home/wallslide/config.toml");
  EXPECT_EQ(live.preference_file(), own);
  Settings settings{.sim = {.collision = {.push_factor = 0.4}}, .audio = {0.3}};
  EXPECT_EQ(must(live.save(own, std::array{find_setting("audio.volume")}, settings)), "");
  EXPECT_THAT(must(parse_layer(contents(own), own)).keys, ElementsAre(find_setting("audio.volume")));
  EXPECT_EQ(live.layers().winner(*find_setting("collision.push_factor"))->source, settings::Source::shipped);
  EXPECT_EQ(live.tuning_file(), own);

  folder.write("home/wallslide/config.toml", "audio.volume = 0.6");
  EXPECT_EQ(must(live.reload(settings)), "audio.volume = 0.6");
}

TEST_F(Live, AFactorFromTheKeysIsShownAsUnsavedUntilTheMenuSavesIt) {
  const auto has_item = [&](const std::string& label) {
    return std::ranges::count(session->game().hud.menu->items, label, &MenuItem::label) > 0;
  };
  for (const Key key : {Key::right_bracket, Key::escape, Key::down, Key::down, Key::down, Key::down, Key::enter})
    press(key);
  EXPECT_TRUE(has_item("Wall push (not saved)"));
  for (const Key key : {Key::up, Key::up, Key::enter}) press(key);
  EXPECT_TRUE(has_item("Wall push"));
  EXPECT_THAT(contents(config), HasSubstr("push_factor = 0.15"));
}

TEST_F(Live, ALevelsOwnSettingIsToldOverridesTheConfigAndEndsWithTheLevel) {
  folder.write("hall.toml", hall() + "[settings.collision]\npush_factor = 0.3\n");
  start();
  EXPECT_EQ(push_factor(), 0.3);
  EXPECT_EQ(session->game().hud.notice, "This level sets collision.push_factor = 0.3");
  save(config, "collision.push_factor = 0.2");
  EXPECT_THAT(session->game().hud.notice, HasSubstr("stays 0.3 as " + level + " has it"));
  session->frame({.dropped = {folder.write("other.toml", hall())}}, kFrame);
  EXPECT_EQ(push_factor(), 0.2);
}

TEST_F(Live, ALongLoadShowsProgressWhileFramesAndTicksGoOn) {
  patience = 0;
  start();
  const std::string large =
      folder.write("large.toml", native_text(generate_maze({701, 701, 1, WallStyle::thick, 0, 0, 3}), "."));
  session->frame({.dropped = {large}}, kFrame);
  wait(0.5);
  EXPECT_TRUE(session->game().hud.loading);
  EXPECT_GT(run->state.tick, 50);
  while (session->busy()) session->frame({}, 0);
  EXPECT_EQ(run->world.level.grid->columns, 701);
  EXPECT_FALSE(session->game().hud.loading);
}

TEST_F(Live, TheDebugViewShowsBoxesContactsTheTrailRoutesAndProblems) {
  const auto pixels_of = [&](Colour ink) { return inked_pixels(picture(), ink); };
  frame = must(Framebuffer::create(kSize * 4));
  press(Key::f3);
  const auto counts = [&] {
    return std::array{pixels_of(palette::kNormal), pixels_of(palette::kPush), pixels_of(palette::kTrail),
                      pixels_of(palette::kRoute), pixels_of(palette::kDanger)};
  };
  const std::array legend_alone = counts();
  save(level, hall("#.....M..#") + "[exit]\nposition = [19, 0, 3]\n");
  wait(0.6, {.down = {Key::w, Key::a}});
  const std::array all = counts();
  for (std::size_t index = 0; index < all.size(); ++index) EXPECT_GT(all[index], legend_alone[index] + 10) << index;
  const int boxes = pixels_of(palette::kBox);
  press(Key::f3);
  EXPECT_GT(boxes, pixels_of(palette::kBox) + 200);
}

/// The columns from `left` up to `right` of the rows from `top` up to `bottom`.
Image part_of(const Image& image, int left, int top, int right, int bottom) {
  Image part{right - left, bottom - top, {}};
  for (int row = top; row < bottom; ++row) {
    const auto first = image.rgba.begin() + std::ptrdiff_t{4} * (row * image.width + left);
    part.rgba.insert(part.rgba.end(), first, first + std::ptrdiff_t{4} * part.width);
  }
  return part;
}

TEST_F(Live, HintsAndErrorsCoverNoPartOfTheTools) {
  frame = must(Framebuffer::create({1080, 720}));
  folder.write("hall.toml", "hint = '" + std::string(200, 'M') + "'\n" + hall());
  start();
  press(Key::f3);
  press(Key::f1);
  picture();
  const auto ink_on_tools = [&] {
    const Image image = picture();
    return std::array{inked_pixels(part_of(image, 20, 78, 306, 296), palette::kText),      // The inset.
                      inked_pixels(part_of(image, 306, 78, 700, 110), palette::kExit),     // What `check` says.
                      inked_pixels(part_of(image, 700, 0, 1080, 360), palette::kDanger)};  // The panel.
  };
  const std::array with_hint = ink_on_tools();
  wait(8);
  const std::array clear = ink_on_tools();
  EXPECT_GT(clear[1], 50);
  EXPECT_EQ(with_hint, clear);
  save(config, "collision.push_factor = 'a value that makes for an error of several lines'");
  save(level, "format = 1\ngrid = 7\n");
  ASSERT_EQ(session->game().hud.faults.size(), 2);
  EXPECT_EQ(ink_on_tools(), clear);
}

}  // namespace
}  // namespace wallslide::test
