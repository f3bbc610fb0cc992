// A running game, whose files are saved.
#include <gmock/gmock.h>
#include <malloc.h>

#include "live_fixture.hpp"
#include "replay/recording_file.hpp"

namespace wallslide::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Live, ASavedConfigMovesAPlayerWhoIsLeaningOnAWall) {
  const DeviceInput lean{.down = {Key::a}};
  wait(1, lean);
  ASSERT_NEAR(feet().z, 2.4, 1e-9);
  folder.write("%s%n.toml", "[collision]\npush_factor = 0.35\n");
  wait(1, lean);
  EXPECT_NEAR(feet().z, 2.65, 1e-9);
  EXPECT_EQ(session->game().hud.notice, "collision.push_factor = 0.35");
  save(config, "collision.push_factor = 0\nvideo.field_of_view = 90\n");
  wait(0.5, lean);
  EXPECT_NEAR(feet().z, 2.3, 1e-9);
  EXPECT_EQ(session->game().settings.video.field_of_view, 90);
}

TEST_F(Live, ASavedConfigLeavesSetAndUnsavedChangesAlone) {
  start({"player.speed=7"});
  press(Key::right_bracket);
  save(config, "player.speed = 2\nplayer.width = 0.5\n");
  EXPECT_EQ(run->settings.player.speed, 7);
  EXPECT_EQ(run->settings.player.width, 0.5);
  EXPECT_EQ(push_factor(), 0.15);
  EXPECT_THAT(session->game().hud.notice, HasSubstr("player.speed stays 7 as --set has it"));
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
  EXPECT_THAT(session->game().hud.faults, ElementsAre(HasSubstr("%s%n.toml:2:"), HasSubstr("hall.toml:2:")));
  EXPECT_GT(red_pixels(), 1000);
  EXPECT_EQ(push_factor(), 0.1);
  fs::remove(config);
  save(level, hall());
  EXPECT_THAT(session->game().hud.faults, ElementsAre(HasSubstr("No such file")));
  save(config, "collision.push_factor = 0.2");
  EXPECT_LT(red_pixels(), 100);
  EXPECT_EQ(push_factor(), 0.2);
}

TEST_F(Live, ASavedLevelKeepsThePlaceAndTheViewEvenWhilePaused) {
  session->frame({.mouse_move = {100, 50}}, kFrame);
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

TEST_F(Live, ASavedTilesetReloadsItsMap) {
  const auto tileset = [](const std::string& more) {
    return "<tileset><tile id='0' class='wall'/><tile id='1' class='start'/>" + more + "</tileset>";
  };
  const std::string tiles = folder.write("tiles.tsx", tileset(""));
  level = folder.write("map.tmx",
                       "<map orientation='orthogonal' width='5' height='3' tilewidth='8' tileheight='8'>"
                       "<tileset firstgid='1' source='tiles.tsx'/><layer name='a' width='5' height='3'>"
                       "<data encoding='csv'>1,1,1,1,1, 1,2,0,3,1, 1,1,1,1,1</data></layer></map>");
  start();
  EXPECT_FALSE(run->world.level.grid->solid({3, 1}));
  save(tiles, "<tileset><tile");
  EXPECT_THAT(session->game().hud.faults, ElementsAre(HasSubstr("tiles.tsx")));
  save(tiles, tileset("<tile id='2' class='wall'/>"));
  EXPECT_TRUE(session->game().hud.faults.empty());
  EXPECT_TRUE(run->world.level.grid->solid({3, 1}));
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
  EXPECT_THAT(session->game().hud.faults, ElementsAre(HasSubstr("surface.frag:3: ")));
  EXPECT_THAT(std::exchange(gl_errors, {}), HasSubstr("blue"));
  EXPECT_GT(blue_pixels(), 10000);
  save(shader, contents(source_path("shaders/near_surface.frag")));
  EXPECT_TRUE(session->game().hud.faults.empty());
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
    while (session->playing()) session->frame({.down = {Key::s}, .presses = {Key::left_bracket}}, seconds);
    EXPECT_EQ(hash_of(run->state), hash);
    EXPECT_EQ(session->game().hud.menu->line, "Exactly as it was recorded");
    picture();
  }
  folder.write("hall.toml", hall("#......#.#") + "[[box]]\nmin = [4, 0, 2]\nmax = [5, 3, 4]\n");
  start({}, Replay(must(load_recording(file)), file));
  wait(1);
  EXPECT_THAT(session->game().hud.faults, ElementsAre(HasSubstr("first differs from the recording at tick")));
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
        session->frame({.down = {Key::w, Key::f}, .mouse_move = {rng.between(-600, 600), 0}}, 0.25);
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
