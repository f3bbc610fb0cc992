// A running game, whose files are saved and whose panel is used.
#include <gmock/gmock.h>
#include <malloc.h>

#include "commands/play/session.hpp"
#include "gl_fixture.hpp"
#include "replay/recording_file.hpp"
#include "view/palette.hpp"

namespace wallslide::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr double kFrame = 1.0 / 30;

std::string hall(const std::string& row = "#........#") {
  return "format = 1\ngrid = '''\n##########\n#S.......#\n" + row + "\n##########\n'''\n";
}

class Live : public GlTest {
 protected:
  void SetUp() override {
    GlTest::SetUp();
    setenv("XDG_CONFIG_HOME", folder.path("home").c_str(), 1);
    fs::create_directories(folder.path("share"));
    fs::copy(source_path("shaders"), folder.path("share/shaders"));
    fs::create_directory_symlink(source_path("data"), folder.path("share/data"));
    start();
  }
  void TearDown() override {
    session.reset();
    GlTest::TearDown();
  }
  void start(const std::vector<std::string>& assignments = {}, std::optional<Replay> replay = {}) {
    session.reset();
    LiveConfig live = must(LiveConfig::open({.options = {{"--config", {config}}, {"--set", assignments}}}));
    const Settings settings = live.stored();
    World world = make_world(must(load_level(level)), settings.sim);
    run.emplace(replay ? replay->begin(std::move(world)) : wallslide::Run(std::move(world), settings.sim));
    session = must(PlaySession::start(*run, settings,
                                      {.place = {level},
                                       .resources = folder.path("share"),
                                       .config = std::move(live),
                                       .level_watch = FileWatch({level}),
                                       .replay = std::move(replay)}));
  }
  /// As many editors do, and then half a second passes.
  void save(const std::string& path, const std::string& text) {
    fs::rename(folder.write("draft", text), path);
    wait(0.5);
  }
  void wait(double seconds, const Input& input = {}) {
    for (int index = 0; index * kFrame < seconds; ++index) session->update(input, kFrame);
  }
  void press(Key key) { session->update({.presses = {key}}, kFrame); }
  Image picture() {
    session->draw(frame->target());
    return read_pixels(frame->target());
  }
  void click(Pixel at) {
    for (const Input& input : {Input{.pointer = at}, Input{.presses = {Key::mouse_left}}, Input{}}) {
      session->update(input, kFrame);
      session->draw(frame->target());
    }
  }
  void open_panel() {
    frame = must(Framebuffer::create(kSize * 2));
    press(Key::f1);
    picture();
  }
  [[nodiscard]] Vec3 feet() const { return run->state.player.body.position; }
  [[nodiscard]] double push_factor() const { return run->settings.collision.push_factor; }

  static constexpr Pixel kSaveButton{425, 13};
  static constexpr Pixel kUndoButton{490, 13};
  TempFolder folder;
  std::string config =
      folder.write("%s%n.toml", "# Mine.\n[player]\nspeed = 4 # m/s\n\n[collision]\npush_factor = 0.1\n");
  std::string level = folder.write("hall.toml", hall());
  std::optional<wallslide::Run> run;
  std::unique_ptr<PlaySession> session;
};

TEST_F(Live, ASavedConfigMovesAPlayerWhoIsLeaningOnAWall) {
  const Input lean{.down = {Key::a}};
  wait(1, lean);
  ASSERT_NEAR(feet().z, 2.4, 1e-9);
  folder.write("%s%n.toml", "[collision]\npush_factor = 0.35\n");
  wait(1, lean);
  EXPECT_NEAR(feet().z, 2.65, 1e-9);
  EXPECT_EQ(session->hud().notice, "collision.push_factor = 0.35");
  save(config, "collision.push_factor = 0\nvideo.field_of_view = 90\n");
  wait(0.5, lean);
  EXPECT_NEAR(feet().z, 2.3, 1e-9);
  EXPECT_EQ(session->settings().video.field_of_view, 90);
}

TEST_F(Live, ASavedConfigLeavesSetAndUnsavedChangesAlone) {
  start({"player.speed=7"});
  press(Key::right_bracket);
  save(config, "player.speed = 2\nplayer.width = 0.5\n");
  EXPECT_EQ(run->settings.player.speed, 7);
  EXPECT_EQ(run->settings.player.width, 0.5);
  EXPECT_EQ(push_factor(), 0.15);
  EXPECT_THAT(session->hud().notice, HasSubstr("player.speed stays as --set has it"));
}

TEST_F(Live, ABrokenSaveKeepsTheLastGoodVersionAndShowsUntilItIsMended) {
  const auto red_pixels = [&] {
    return count_pixels(picture(), [](int red, int green, int blue) {
      return std::abs(red - 0x38) < 8 && green < 0x16 && blue < 0x16;
    });
  };
  save(config, "[collision]\npush_factor = 2\n");
  save(level, "format = 1\ngrid = 7\n");
  wait(20);
  EXPECT_THAT(session->hud().faults, ElementsAre(HasSubstr("%s%n.toml:2:"), HasSubstr("hall.toml:2:")));
  EXPECT_GT(red_pixels(), 1000);
  EXPECT_EQ(push_factor(), 0.1);
  fs::remove(config);
  save(level, hall());
  EXPECT_THAT(session->hud().faults, ElementsAre(HasSubstr("No such file")));
  save(config, "collision.push_factor = 0.2");
  EXPECT_LT(red_pixels(), 100);
  EXPECT_EQ(push_factor(), 0.2);
}

TEST_F(Live, ASavedLevelKeepsThePlaceAndTheViewEvenWhilePaused) {
  session->update({.mouse_move = {100, 50}}, kFrame);
  wait(0.5, {.down = {Key::w}});
  wait(0.5);
  press(Key::escape);
  const Player before = run->state.player;
  const Image old_hall = picture();
  save(level, hall("#...######"));
  EXPECT_GT(differing_pixels(old_hall, picture(), 4), 2000);
  press(Key::escape);
  wait(0.1);
  EXPECT_EQ(feet(), before.body.position);
  EXPECT_EQ(run->state.player.yaw, 102);
  EXPECT_EQ(run->state.player.pitch, -6);
}

TEST_F(Live, ASavedShaderShowsAndABrokenOneOutlastsAReload) {
  const std::string shader = folder.path("share/shaders/near_surface.frag");
  const auto blue_pixels = [&] {
    return count_pixels(picture(), [](int red, int, int blue) { return red == 0 && blue == 255; });
  };
  EXPECT_EQ(blue_pixels(), 0);
  save(shader, "out vec4 pixel;\nvoid main() { pixel = vec4(0, 0, 1, 1); }\n");
  EXPECT_GT(blue_pixels(), 10000);
  save(shader, "out vec4 pixel;\n\nvoid main() { pixel = blue; }\n");
  save(level, hall("#......#.#"));
  EXPECT_THAT(session->hud().faults, ElementsAre(HasSubstr("surface.frag:3: ")));
  EXPECT_THAT(std::exchange(gl_errors, {}), HasSubstr("blue"));
  EXPECT_GT(blue_pixels(), 10000);
  save(shader, contents(source_path("shaders/near_surface.frag")));
  EXPECT_TRUE(session->hud().faults.empty());
  EXPECT_EQ(blue_pixels(), 0);
}

TEST_F(Live, ASavedPresetOrTextureShows) {
  const auto paint = [&](std::uint8_t red, std::uint8_t blue) {
    ASSERT_TRUE(write_png(folder.path("wall.png"), one_pixel(red, 0, blue)));
    wait(0.5);
  };
  const auto blue_pixels = [&] {
    return count_pixels(picture(), [](int red, int, int blue) { return blue > 3 * red + 20; });
  };
  paint(255, 0);
  save(level, hall() + "[textures]\nwall = 'wall.png'\n");
  EXPECT_LT(blue_pixels(), 1000);
  paint(0, 255);
  EXPECT_GT(blue_pixels(), 3000);
  const Image before = picture();
  save(config, quality_of(VideoPreset::automatic) == Quality::fast ? "video.preset = 'high'" : "video.preset = 'fast'");
  EXPECT_GT(differing_pixels(before, picture(), 6), 5000);
}

TEST_F(Live, TwoKeysStepThePushFactorWithinItsRange) {
  session->update({.presses = {Key::right_bracket, Key::right_bracket}}, kFrame);
  EXPECT_EQ(push_factor(), 0.2);
  for (int count = 0; count < 6; ++count) press(Key::left_bracket);
  EXPECT_EQ(push_factor(), 0);
  EXPECT_EQ(session->hud().notice, "Push factor 0 m");
}

TEST_F(Live, ThePanelsFirstSliderIsThePushFactorAndSaveKeepsTheRestOfTheFile) {
  const Settings before = session->settings();
  open_panel();
  EXPECT_FALSE(session->wants_mouse());
  // Each click on the way down is doubled, so that a heading which it closes opens again.
  for (float y = 25; y < 200 && differing_settings(before, session->settings()).empty(); y += 8) {
    click({560, y});
    click({560, y});
  }
  EXPECT_THAT(differing_settings(before, session->settings()), ElementsAre(find_setting("collision.push_factor")));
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

TEST_F(Live, TheMenuNeverWritesTheShippedConfigAndTheUsersOwnTakesOver) {
  LiveConfig live = must(LiveConfig::open({}));
  const std::string own = folder.path("home/wallslide/config.toml");
  EXPECT_EQ(live.preference_file(), own);
  Settings settings{.audio = {0.3}};
  EXPECT_THAT(must(live.save(own, std::array{find_setting("audio.volume")}, settings)), HasSubstr("From now on"));
  EXPECT_EQ(live.tuning_file(), fs::canonical(own));
  folder.write("home/wallslide/config.toml", "audio.volume = 0.6");
  EXPECT_EQ(must(live.reload(settings)), "audio.volume = 0.6");
}

TEST_F(Live, TheDebugViewShowsBoxesContactsTheTrailRoutesAndProblems) {
  const auto pixels_of = [&](Ink ink) {
    return count_pixels(picture(), [&](int red, int green, int blue) {
      const auto near = [&](int value, int shift) {
        return std::abs(value - static_cast<int>(ink >> shift & 255)) < 12;
      };
      return near(red, 24) && near(green, 16) && near(blue, 8);
    });
  };
  frame = must(Framebuffer::create(kSize * 4));
  press(Key::f3);
  const auto counts = [&] {
    return std::array{pixels_of(ink::kNormal), pixels_of(ink::kPush), pixels_of(ink::kTrail), pixels_of(ink::kRoute),
                      pixels_of(ink::kDanger)};
  };
  const std::array legend_alone = counts();
  save(level, hall("#.....M..#") + "[exit]\nposition = [19, 0, 3]\n");
  wait(0.6, {.down = {Key::w, Key::a}});
  const std::array all = counts();
  for (std::size_t index = 0; index < all.size(); ++index) EXPECT_GT(all[index], legend_alone[index] + 10) << index;
  const int boxes = pixels_of(ink::kBox);
  press(Key::f3);
  EXPECT_GT(boxes, pixels_of(ink::kBox) + 200);
}

TEST_F(Live, AReplayInTheWindowIsExactAtAnyFrameRateWhateverIsSavedOrPressed) {
  const std::string file = folder.path("run.rec");
  auto recorder = must(Recorder::start(file, *run));
  wait(0.7, {.down = {Key::w, Key::a}, .mouse_move = {3, 1}});
  press(Key::right_bracket);
  save(level, hall("#....M...#"));
  wait(0.7, {.down = {Key::w, Key::f}});
  ASSERT_TRUE(recorder->finish());
  recorder.reset();
  const std::uint64_t hash = hash_of(run->state);

  for (const double seconds : {0.003, 0.21}) {
    start({}, Replay(must(load_recording(file)), file));
    folder.write("%s%n.toml", "player.speed = " + std::to_string(seconds * 100));
    while (session->playing()) session->update({.down = {Key::s}, .presses = {Key::left_bracket}}, seconds);
    EXPECT_EQ(hash_of(run->state), hash);
    EXPECT_EQ(session->hud().menu->line, "Exactly as it was recorded");
    picture();
  }
  folder.write("hall.toml", hall("#......#.#") + "[[box]]\nmin = [4, 0, 2]\nmax = [5, 3, 4]\n");
  start({}, Replay(must(load_recording(file)), file));
  wait(1);
  EXPECT_THAT(session->hud().faults, ElementsAre(HasSubstr("first differs from the recording at tick")));
}

int gl_objects() {
  int count = 0;
  for (GLuint name = 1; name < 50'000; ++name) {
    for (const auto is :
         {glIsBuffer, glIsTexture, glIsVertexArray, glIsFramebuffer, glIsRenderbuffer, glIsProgram, glIsShader})
      count += is(name);
  }
  return count;
}

double heap_megabytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

TEST_F(Live, AnHourWithTwoHundredReloadsGrowsNeitherMemoryNorGlObjects) {
  start({"monsters.damage=0"});
  press(Key::f3);
  press(Key::f1);
  Rng rng{1};
  // Gives the mean size of the heap, which swings by 2 MB with what is in sight.
  const auto play_rounds = [&](int count) {
    double megabytes = 0;
    for (int round = 0; round < count; ++round) {
      fs::rename(folder.write("draft", hall(round % 2 == 0 ? "#.M#D#.T.#" : "#.H..#M..#") + std::string(round, '\n')),
                 level);
      for (int index = 0; index < 72; ++index)
        session->update({.down = {Key::w, Key::f}, .mouse_move = {rng.between(-600, 600), 0}}, 0.25);
      picture();
      megabytes += heap_megabytes() / count;
    }
    return megabytes;
  };
  play_rounds(60);  // The driver fills its caches.
  const int objects = gl_objects();
  const double first_half = play_rounds(100);
  const double second_half = play_rounds(100);
  EXPECT_GE(run->state.seconds, 3600 * 1.3 - 1);
  EXPECT_EQ(run->worlds, 1 + 260);
  EXPECT_EQ(gl_objects(), objects);
  EXPECT_LT(second_half - first_half, 1.5);
  std::printf("%d GL objects; a heap of %.1f MB, then %.1f MB\n", objects, first_half, second_half);
  const Texture one_more(one_pixel(0, 0, 0), Quality::fast);
  EXPECT_EQ(gl_objects(), objects + 1) << "the count must see a new object";
}

}  // namespace
}  // namespace wallslide::test
