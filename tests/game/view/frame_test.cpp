#include <fmt/format.h>

#include <ctime>

#include "level/generator.hpp"
#include "support/game_data.hpp"
#include "support/gl_fixture.hpp"
#include "support/support.hpp"
#include "view/level_scene.hpp"
#include "view/level_view.hpp"

namespace wallslide::test {
namespace {

constexpr int kPixels = 320 * 180;

class Frame : public GlTest {
 protected:
  LevelView view_of(const rules::Run& run, VideoPreset preset = VideoPreset::fast) {
    return must(LevelView::create(run.world, {.video = {.preset = preset}}, warnings));
  }
  /// What the player sees at the start.
  Image first_frame(World world, const VideoSettings& video = {.preset = VideoPreset::fast}) {
    const rules::Run run(std::move(world), {});
    LevelView view = view_of(run, video.preset);
    view.renderer().draw(view.scene_of(run, 1, player_camera(run, 1, video), video), frame->target());
    return read_pixels(frame->target());
  }

  /// The renderer does not always clear, and the last frame must not fill a hole in the next.
  void paint_red() {
    bind(frame->target());
    glClearColor(1, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
  }

  Warnings warnings;
};

/// A corridor that the player looks down, with `ahead` on its second and third cells.
std::string corridor(std::string_view ahead, std::string_view settings = "", std::string_view tables = "") {
  return fmt::format("format = 1\n{}\ngrid = '''\n#######\n#S{}..#\n#######\n'''\n{}", settings, ahead, tables);
}

bool is_magenta(int red, int green, int blue) { return red > 2 * green + 20 && blue > 2 * green + 20; }

/// The mean step in brightness from one pixel to the next. Flat colour has none.
double grain_of(const Image& image) {
  double sum = 0;
  for (std::size_t at = 1; at + 4 < image.rgba.size(); at += 4) sum += std::abs(image.rgba[at] - image.rgba[at + 4]);
  return sum / kPixels;
}

Camera random_pose(Rng& rng, const World& world, double highest) {
  const Aabb& bounds = world.level.bounds;
  Vec3 eye;
  do {
    eye = {rng.between(bounds.min.x, bounds.max.x), rng.between(0.1, highest), rng.between(bounds.min.z, bounds.max.z)};
  } while (!is_free(world.walls, {eye - 0.05, eye + 0.05}));
  return {eye, rng.between(0, 360), rng.chance(0.5) ? rng.between(-89, 89) : rng.between(-15, 15),
          rng.between(50, 120)};
}

/// Walls low and high, flat and overlapping, on two storeys with a stairwell between them.
Level jumble(Rng& rng, const Vec3& origin) {
  Level level{.boxes = {{{0, -1, 0}, {40, 0, 40}}, {{0, 3, 0}, {40, 3.3, 25}}}, .start = Vec3(1, 0, 1)};
  for (int index = 0; index < 90; ++index) {
    const Vec3 corner{rng.between(2, 30), index % 3 == 0 ? 3.3 : 0, rng.between(2, 30)};
    const double length = rng.between(1, 10);
    const double thickness = rng.below(3) * 0.4;
    const double height = rng.chance(0.6) ? 3 : rng.between(0.2, 3);
    level.boxes.push_back(
        {corner, corner + (index % 2 == 0 ? Vec3(length, height, thickness) : Vec3(thickness, height, length))});
  }
  for (Aabb& box : level.boxes) box = moved(box, origin);
  level.bounds = moved({{0, -1, 0}, {40, 18, 40}}, origin);
  level.start = *level.start + origin;
  return level;
}

TEST_F(Frame, IsDrawnAtExactlyGl33AndAnErrorWouldBeCaught) {
  const std::string version = reinterpret_cast<const char*>(glGetString(GL_VERSION));
  EXPECT_TRUE(version.starts_with("3.3") || version.find("Mesa") == std::string::npos) << version;
  glEnable(GL_TRIANGLES);
  EXPECT_NE(std::exchange(gl_errors, ""), "");
}

TEST_F(Frame, OfEveryThemeAndPresetIsLitTexturedAndItsOwn) {
  std::vector<Image> seen;
  for (const std::string& theme : definitions()->names_in("themes")) {
    const std::string level = corridor("..", fmt::format("theme = '{}'", theme));
    const Image fast = first_frame(world_of(level));
    const Image high = first_frame(world_of(level), {.preset = VideoPreset::high});
    for (const Image& image : {fast, high}) {
      EXPECT_GT(grain_of(image), 1.5) << theme;
      EXPECT_LT(count_pixels(image, [](int r, int g, int b) { return r + g + b < 30 || r + g + b > 750; }),
                kPixels / 20);
    }
    EXPECT_GT(differing_pixels(fast, high, 2), kPixels / 4);
    EXPECT_LT(differing_pixels(fast, high, 48), kPixels / 20) << "the presets should agree on the light";
    for (const Image& other : seen) EXPECT_GT(differing_pixels(fast, other, 16), kPixels / 2);
    seen.push_back(fast);
  }
  EXPECT_EQ(warnings, Warnings{});
}

TEST_F(Frame, ShowsAGreenExitAndARedMonster) {
  const auto green = [](int r, int g, int b) { return g > 150 && g > r + 50 && g > b + 10; };
  const auto red = [](int r, int g, int b) { return r > 50 && r > 2 * g - 10 && r > 2 * b; };
  const auto frame_of = [&](std::string_view ahead) {
    return first_frame(world_of(corridor(ahead, "theme = 'base'")));
  };
  const Image empty = frame_of("..");
  EXPECT_GT(count_pixels(frame_of(".E"), green), count_pixels(empty, green) + 200);
  EXPECT_GT(count_pixels(frame_of("M."), red), count_pixels(empty, red) + 200);
}

TEST_F(Frame, FollowsBrightnessAndFieldOfView) {
  const auto bright_pixels = [](const Image& image) {
    return count_pixels(image, [](int r, int, int) { return r > 150; });
  };
  const Image usual = first_frame(world_of(corridor("..")));
  EXPECT_GT(bright_pixels(first_frame(world_of(corridor("..")), {.preset = VideoPreset::fast, .brightness = 3})),
            bright_pixels(usual) + kPixels / 10);
  EXPECT_GT(differing_pixels(first_frame(world_of(corridor("..")), {.preset = VideoPreset::fast, .field_of_view = 100}),
                             usual, 8),
            kPixels / 4);
}

TEST_F(Frame, UsesALevelsOwnTextureOnTheWallThatItNames) {
  const TempFolder folder;
  ASSERT_TRUE(write_png(folder.path("pink.png"), one_pixel(255, 0, 255)));
  const auto pink_with = [&](std::string_view wall) {
    const std::string level = corridor("..", "theme = 'garden'", fmt::format("[textures]\n{} = 'pink.png'", wall));
    return count_pixels(first_frame(world_of(level, folder.path("level.toml"))), is_magenta);
  };
  EXPECT_GT(pink_with("east"), 500);
  EXPECT_EQ(pink_with("west"), 0);
  EXPECT_EQ(warnings, Warnings{});
}

TEST_F(Frame, WarnsOfABrokenTextureOrModelAndDrawsAPlaceholder) {
  const TempFolder folder;
  folder.write("broken.png", "\x89PNG\r\n\x1a\n cut short");
  for (const auto& [file, table] : {std::pair{"broken.png", "[textures]\nfloor = 'broken.png'"},
                                    std::pair{"gone.obj", "[[model]]\nfile = 'gone.obj'\nposition = [6, 0, 3]"}}) {
    const Image image = first_frame(world_of(corridor("..", "theme = 'garden'", table), folder.path("level.toml")));
    EXPECT_GT(count_pixels(image, is_magenta), 200) << file;
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_NE(std::exchange(warnings, {}).front().find(file), std::string::npos);
  }
}

TEST_F(Frame, IsTheSameWithAndWithoutCulling) {
  Rng rng{3};
  for (const std::string& theme : definitions()->names_in("themes")) {
    for (Level level :
         {generate_level(21, 21, 1), generate_level(12, 12, 2, WallStyle::thin), jumble(rng, Vec3(0.0))}) {
      level.look.theme = theme;
      for (int index = 0; index < 6; ++index) level.entities.push_back(monster_at({3 + 4 * index, 0, 7}));
      const rules::Run run(make_world(std::move(level), {}), {});
      LevelView view = view_of(run);
      std::array<std::size_t, 2> faces{};
      for (int pose = 0; pose < 20; ++pose) {
        Scene scene = view.scene_of(run, 1, random_pose(rng, run.world, pose % 4 == 0 ? 9 : 2.9), {});
        paint_red();
        faces[0] += view.renderer().draw(scene, frame->target()).faces.size();
        const Image culled = read_pixels(frame->target());
        scene.culling = Culling::off;
        faces[1] += view.renderer().draw(scene, frame->target()).faces.size();
        ASSERT_EQ(differing_pixels(culled, read_pixels(frame->target())), 0) << theme << ", pose " << pose;
      }
      EXPECT_LT(faces[0] * 3, faces[1]);
    }
  }
}

TEST_F(Frame, DrawsAsLittleOfAHugeMazeAsOfASmallOne) {
  Rng rng{4};
  const rules::Run run(make_world(generate_level(513, 513, 1), {}), {});
  LevelView view = view_of(run);
  std::size_t faces = 0;
  for (int pose = 0; pose < 20; ++pose) {
    faces += view.renderer().draw({.camera = random_pose(rng, run.world, 2.5)}, frame->target()).faces.size();
  }
  EXPECT_LT(faces / 20, 40U);
}

TEST_F(Frame, HasNoCracksFourKilometresOut) {
  const auto background_pixels = [&](bool roofed) {
    Rng rng{5};
    const World world = make_world(jumble(rng, {4000.37, 0, -4000.11}), {});
    // White surfaces against a red background, in a fog too thin to matter.
    const StaticScene stage{
        .boxes = &world.walls,
        .room = world.level.bounds,
        .roofed = roofed,
        .atmosphere = {.ambient_above = Rgb(4.0F), .ambient_below = Rgb(4.0F), .fog = {1, 0, 0}, .sight = 200},
        .materials = {Material{}},
        .material_of = [](BoxId, const Aabb&, Facing) { return 0; }};
    Renderer renderer(stage, {}, std::make_shared<Shaders>(must(Shaders::load(source_path("shaders"), Quality::fast))),
                      Quality::fast, warnings);
    int count = 0;
    for (int pose = 0; pose < (roofed ? 300 : 10); ++pose) {
      paint_red();
      renderer.draw({.camera = random_pose(rng, world, 6)}, frame->target());
      count += count_pixels(read_pixels(frame->target()), [](int, int green, int) { return green == 0; });
    }
    return count;
  };
  EXPECT_EQ(background_pixels(true), 0);
  EXPECT_GT(background_pixels(false), 0) << "a hole should be seen";
}

TEST_F(Frame, SendsWhatStandsStillToTheGpuOnceAndKeepsItsModelsForTheNextLevel) {
  const rules::Run run(world_of(corridor("M.")), {});
  LevelView view = view_of(run);
  Scene scene = view.scene_of(run, 1, player_camera(run, 1, {}), {});
  EXPECT_GT(view.renderer().draw(scene, frame->target()).uploaded_vertices, 20U);
  scene.camera.eye.x += 0.01;
  EXPECT_EQ(view.renderer().draw(scene, frame->target()).uploaded_vertices, 0U);
  const GpuModel* model = &view.renderer().model(0);
  view.show(run.world, {}, warnings);
  EXPECT_EQ(&view.renderer().model(0), model);
}

/// An anisotropic filter with no bound on its work makes a face that is seen edge-on cost a thousand ordinary frames.
TEST_F(Frame, CostsAboutTheSameFromAnyPoseEvenAlongAFace) {
  Rng rng{6};
  Level level = jumble(rng, Vec3(0.0));
  level.look.theme = "base";
  const rules::Run run(make_world(level, {}), {});
  LevelView view = view_of(run, VideoPreset::high);
  std::vector<std::clock_t> costs;
  for (int pose = 0; pose < 80; ++pose) {
    Camera camera = random_pose(rng, run.world, 6);
    const int axis = rng.below(3);
    camera.eye[axis] = level.boxes[rng.below(90)].max[axis] + std::pow(10, rng.between(-4, -1));
    if (pose == 0) view.renderer().draw({.camera = camera}, frame->target());  // It compiles the shaders.
    glFinish();
    const std::clock_t began = std::clock();
    view.renderer().draw({.camera = camera, .budget = 0}, frame->target());
    glFinish();
    costs.push_back(std::clock() - began);
  }
  std::ranges::sort(costs);
  EXPECT_LT(costs[costs.size() - 3], 20 * costs[costs.size() / 2]);  // The two worst may have compiled a variant.
}

TEST(Monsters, AreDrawnClearOfTheCameraEvenWhenThePlayerStandsInOne) {
  const MonsterStats stats;
  const Vec3 eye{5, 1.6, 5};
  for (const double metres : {0.0, 0.2, 0.9})
    EXPECT_NEAR(glm::length(flat(clear_of_camera({5 + metres, 0, 5}, stats, eye) - eye)), 1.28, 0.01);
  for (const Vec3& feet : {Vec3(6.35, 0, 5), Vec3(5, 3.2, 5), Vec3(5, -3.2, 5)})
    EXPECT_EQ(clear_of_camera(feet, stats, eye), feet);
}

TEST(ShippedModels, AreTexturedAndEveryFoeHasEveryClip) {
  for (const auto& entry : std::filesystem::directory_iterator(source_path("data/models")))
    EXPECT_EQ(must(load_model(entry.path())).embedded.size(), 1U) << entry.path();
  for (const MonsterDef& def : definitions()->monsters) {
    const Rig rig = must(load_model(def.model)).rig;
    for (const std::string_view clip : kActivities)
      EXPECT_EQ(clip_named(rig, clip) != nullptr, def.stats.tactic != Tactic::none) << def.name << " " << clip;
  }
}

TEST(Shaders, AreValidGlsl330) {
  const TempFolder folder;
  const auto valid = [&](const std::string& name, const std::string& source) {
    return std::system(("glslangValidator '" + folder.write(name, source) + "'").c_str()) == 0;
  };
  int checked = 0;
  for (const auto& entry : std::filesystem::directory_iterator(source_path("shaders"))) {
    if (entry.path().extension() == ".glsl") continue;
    for (const Quality quality : {Quality::fast, Quality::high}) {
      EXPECT_TRUE(valid(entry.path().filename().string(), must(shader_source(entry.path(), quality)))) << entry.path();
      ++checked;
    }
  }
  EXPECT_GE(checked, 16);
  EXPECT_FALSE(valid("newer.frag", "#version 330 core\nlayout(binding = 0) uniform sampler2D image;\nvoid main() {}"));
}

TEST(Roof, RestsOnTheWallsOnlyIfTheCameraCannotGetAboveThem) {
  const auto roof = [](const std::string& level, double jump) {
    return roof_height(world_of(level).level, {.jump_height = jump});
  };
  std::string stairs;
  for (const int step : {1, 2})
    stairs += fmt::format("[[box]]\nmin = [{0}, 0, 2]\nmax = [12, {1}, 4]\n", 6 + step, step);
  EXPECT_EQ(roof(corridor(".."), 0.9), 3);
  EXPECT_GT(roof(corridor(".."), 2), 2 + 1.8);
  EXPECT_GT(roof(corridor("..", "", stairs), 0.9), 3 + 0.9 + 1.8);
  EXPECT_GT(roof(corridor("..", "wall_height = 1"), 0.9), 1 + 0.9 + 1.8);
}

}  // namespace
}  // namespace wallslide::test
