// What `play` is made of, apart from the picture: sound, controls and the files that it keeps.
#include <gtest/gtest.h>

#include <cmath>

#include "app/campaign.hpp"
#include "settings/config_edit.hpp"
#include "support/config_text.hpp"
#include "support/game_data.hpp"
#include "support/support.hpp"
#include "view/controls.hpp"
#include "view/prompts.hpp"
#include "view/soundscape.hpp"

namespace wallslide::test {
namespace {

/// Root mean square.
struct Loudness {
  double left = 0;
  double right = 0;

  [[nodiscard]] double both() const { return std::hypot(left, right); }
};

class Sound : public testing::Test {
 protected:
  static constexpr Vec3 kEars{50'000, 1.6, -50'000};

  void SetUp() override {
    Result<std::unique_ptr<Audio>> audio = Audio::open_loopback();
    ASSERT_TRUE(audio) << describe(audio.error());
    sounds = std::make_unique<Soundscape>(*std::move(audio), source_path("data/sounds"));
    sounds->audio().listen_from(kEars, 0);
  }
  /// For longer than any sound lasts.
  Loudness listen() {
    const std::vector<float> samples = sounds->audio().render(2 * kLoopbackRate);
    Loudness sum;
    for (std::size_t at = 0; at < samples.size(); at += 2) {
      sum.left += std::pow(samples[at], 2) / (2 * kLoopbackRate);
      sum.right += std::pow(samples[at + 1], 2) / (2 * kLoopbackRate);
    }
    return {std::sqrt(sum.left), std::sqrt(sum.right)};
  }
  Loudness hear(const Event& event) {
    EXPECT_TRUE(sounds->hear(event, *definitions(), walls, kEars));
    return listen();
  }
  Loudness growl_at(const Vec3& offset) { return hear({EventKind::monster_alert, kEars + offset, 1, thrower}); }

  std::unique_ptr<Soundscape> sounds;
  BoxWorld walls;
  std::size_t thrower = index_of(definitions()->monsters, "thrower");  // It has all the sounds.
};

TEST_F(Sound, AMonsterIsHeardOnItsOwnSide) {
  const Loudness east = growl_at({5, 0, 0});
  const Loudness west = growl_at({-5, 0, 0});
  const Loudness ahead = growl_at({0, 0, -5});
  EXPECT_GT(east.right, 3 * east.left);
  EXPECT_GT(west.left, 3 * west.right);
  EXPECT_NEAR(ahead.left / ahead.right, 1, 0.05);
}

TEST_F(Sound, TurningMovesWhatIsAlreadyPlaying) {
  EXPECT_TRUE(
      sounds->hear({EventKind::monster_alert, kEars + Vec3(0, 0, -5), 1, thrower}, *definitions(), walls, kEars));
  sounds->audio().listen_from(kEars, 90);
  const Loudness north = listen();
  EXPECT_GT(north.left, 3 * north.right);
}

TEST_F(Sound, FadesWithDistanceAndBehindAWall) {
  const double near = growl_at({0, 0, -5}).both();
  EXPECT_NEAR(growl_at({0, 0, -20}).both() / near, 0.25, 0.04);
  walls = BoxWorld({{kEars + Vec3(-9, -9, -3), kEars + Vec3(9, 9, -2)}});
  EXPECT_NEAR(growl_at({0, 0, -5}).both() / near, 0.5, 0.08);
}

TEST_F(Sound, ABumpIsAsLoudAsItsImpact) {
  const double soft = hear({EventKind::wall_bump, kEars, 1}).both();
  EXPECT_NEAR(hear({EventKind::wall_bump, kEars, 4}).both() / soft, 4, 0.6);
}

TEST_F(Sound, EveryEventIsHeardUnlessTheVolumeIsZero) {
  for (int kind = 0; kind <= static_cast<int>(EventKind::exit); ++kind) {
    const auto heard = static_cast<EventKind>(kind);
    const std::size_t subject = heard == EventKind::fire ? 0 : thrower;
    EXPECT_GT(hear({heard, kEars, 4, subject}).both(), 0.002) << kind;
  }
  sounds->audio().set_volume(0);
  EXPECT_LT(hear({EventKind::fire}).both(), 1e-6);
}

TEST_F(Sound, AFarCrowdDoesNotCutOffTheWeapon) {
  const double alone = hear({EventKind::fire}).both();
  EXPECT_TRUE(sounds->hear({EventKind::fire}, *definitions(), walls, kEars));
  for (int count = 0; count < 200; ++count) sounds->audio().play({.position = kEars + Vec3(30, 0, 0), .gain = 0.001});
  EXPECT_NEAR(listen().both() / alone, 1, 0.15);
}

TEST_F(Sound, RefusesAFileThatIsNoSound) {
  const TempFolder folder;
  const Result<ClipId> clip = sounds->audio().load(folder.write("bad.wav", "RIFF nonsense"));
  ASSERT_FALSE(clip);
  EXPECT_EQ(clip.error().file, folder.path("bad.wav"));
}

Input command_for(const DeviceInput& input, const Settings& settings = {}) {
  Controls controls;
  controls.feed(input, settings, 0.1);
  return controls.take_input(settings);
}

TEST(Gamepad, IgnoresDriftAndStartsSmoothlyPastTheDeadZone) {
  EXPECT_EQ(command_for({.left_stick = {0.13, -0.13}, .right_stick = {0.1, 0.1}}), Input{});
  EXPECT_NEAR(command_for({.left_stick = {0, -0.21}}).forward, 0.0125, 1e-9);
  EXPECT_NEAR(command_for({.left_stick = {0, -1}}).forward, 1, 1e-9);
  const Input corner = command_for({.left_stick = {1, -1}});
  EXPECT_NEAR(std::hypot(corner.forward, corner.right), 1, 1e-9);
  EXPECT_NEAR(command_for({.right_stick = {1, 0}}).yaw, 22, 1e-9);
  EXPECT_GT(command_for({.right_stick = {0, -1}}).pitch, 0);
  EXPECT_LT(command_for({.right_stick = {0, -1}}, {.input = {.invert_stick = true}}).pitch, 0);
  EXPECT_TRUE(command_for({.down = {Key::pad_rt}}).fire);
}

TEST(Keys, AreReboundInTheConfig) {
  Settings settings = *parse_config("[keys]\nforward = ['Q', 'pad_up']\nfire = 'space'\njump = []", "mine.toml");
  ASSERT_TRUE(apply_assignment(settings, "keys.back=r, f"));
  EXPECT_EQ(command_for({.down = {Key::w}}, settings), Input{});
  EXPECT_EQ(command_for({.down = {Key::q, Key::space}}, settings), (Input{.forward = 1, .fire = true}));
  EXPECT_EQ(command_for({.down = {Key::f}}, settings).forward, -1);
  EXPECT_EQ(parse_config(format_config(settings), "again.toml")->keys.back, settings.keys.back);
  EXPECT_TRUE(describe(parse_config("[keys]\njump = ['spce']", "mine.toml").error())
                  .starts_with("mine.toml:2:8: keys.jump: there is no key 'spce'; did you mean 'space'?"));
  EXPECT_FALSE(parse_config("keys.jump = [1]", "mine.toml"));
}

TEST(Keys, PromptsShowTheUsersLayoutAndDevice) {
  const KeySettings keys;
  Prompts prompts{.labels = {{Key::w, "z"}, {Key::a, "q"}, {Key::r, "\u043A"}}};
  EXPECT_EQ(Lessons().text(prompts, keys), "[Z Q S D] Walk     [Mouse] Look");
  EXPECT_EQ(prompts.first(keys.retry), "\u041A");
  EXPECT_EQ(prompts.all(keys.sprint), "Left shift, Right shift");
  prompts.notice_device({.presses = {Key::pad_a}});
  EXPECT_EQ(prompts.all(keys.fire), "RT");
  prompts.notice_device({.left_stick = {0, -1}, .thumbs = true});
  EXPECT_EQ(Lessons().text(prompts, keys), "[Left thumb] Walk     [Right thumb] Look");
}

TEST(SavedSetting, ChangesOneValueAndKeepsTheRest) {
  const TempFolder folder;
  const auto saved = [&](std::string_view text) {
    const std::string file = folder.write("config.toml", text);
    const Status status = save_settings(file, std::array{find_setting("audio.volume")}, {.audio = {0.3}});
    return (status ? "" : "refused: ") + contents(file);
  };
  EXPECT_EQ(saved("# \u00E9\n[audio]\nvolume = 1.00 # loud\n"), "# \u00E9\n[audio]\nvolume = 0.3 # loud\n");
  EXPECT_EQ(saved("[audio] # mine\n[video]\n"), "[audio] # mine\nvolume = 0.3\n[video]\n");
  EXPECT_EQ(saved("player.speed = 9"), "player.speed = 9\n\n[audio]\nvolume = 0.3\n");
  EXPECT_EQ(saved("# mine\r\n[audio]\r\n"), "# mine\r\n[audio]\r\nvolume = 0.3\r\n");
  EXPECT_EQ(saved("audio = {}"), "audio = { volume = 0.3 }\n");
  EXPECT_EQ(saved("[broken"), "refused: [broken");
  ASSERT_TRUE(
      save_settings(folder.path("new/config.toml"), std::array{find_setting("audio.volume")}, {.audio = {0.3}}));
  EXPECT_TRUE(contents(folder.path("new/config.toml")).ends_with("\nformat = 1\n\n[audio]\nvolume = 0.3\n"));
}

TEST(ProgressFile, FormatOneStillOpensAndMergesWithThisGames) {
  const TempFolder folder;
  const std::string file = folder.write("p.toml", contents(source_path("tests/game/app/progress_format_1.toml")));
  SavedProgress mine{.best_times = {{{"", "1-first"}, 70}, {{"", "2-second"}, 0.1 + 0.2}, {{"", "a \"b\".c"}, 5}},
                     .mazes = 1};
  ASSERT_TRUE(save_progress(file, mine));
  const SavedProgress stored = *read_progress(file);
  const decltype(mine.best_times) best{{{"", "1-first"}, 61.25}, {{"", "2-second"}, 0.1 + 0.2}, {{"", "a \"b\".c"}, 5}};
  EXPECT_EQ(stored.best_times, best);
  EXPECT_EQ(stored.mazes, 3);
}

TEST(ProgressFile, FormatTwoOpensWhole) {
  const SavedProgress stored = must(read_progress(source_path("tests/game/app/progress_format_2.toml")));
  EXPECT_EQ(stored.best_time("", "1-cellar"), 16.5);
  EXPECT_EQ(stored.best_time("/levels/mine", "1-cellar.toml"), 3);
  EXPECT_EQ(stored.recent, std::vector<std::string>{"/levels/a.png"});
}

TEST(ProgressFile, KeepsEachCampaignsTimesApartAndFindsThoseOfFormatOne) {
  const TempFolder folder;
  for (const char* name : {"mine/1-cellar.toml", "mine/2-loft.txt"}) folder.write(name, "format = 1");
  const std::string file = folder.write("p.toml", "format = 1\n[best_times]\n1-cellar = 20\n2-loft = 9\n");
  Campaign mine = must(open_campaign(folder.path("mine")));
  Campaign shipped = must(open_campaign({}));
  mine.progress_file = shipped.progress_file = file;
  ASSERT_TRUE(mine.load());
  EXPECT_EQ(mine.best_time(mine.levels[0]), std::nullopt);
  EXPECT_EQ(mine.best_time(mine.levels[1]), 9);
  mine.finish({mine.levels[0].file}, 3);
  ASSERT_TRUE(mine.save() && mine.load() && shipped.load());
  EXPECT_EQ(mine.best_time(mine.levels[0]), 3);
  // The shipped level has been rebuilt since, so its old time is kept apart.
  EXPECT_EQ(shipped.best_time(shipped.levels[0]), std::nullopt);
  shipped.finish({shipped.levels[0].file}, 90);
  ASSERT_TRUE(shipped.save() && shipped.load());
  EXPECT_EQ(shipped.best_time(shipped.levels[0]), 90);
  EXPECT_EQ(shipped.earlier_time(shipped.levels[0]), 20);
}

TEST(CampaignOrder, TakesAnyFormatByNumberButNoTextureOrNotes) {
  const TempFolder folder;
  folder.write("9-a.toml", "format = 1\n[textures]\nwall = '1.png'\n");
  for (const char* name : {"10-b.txt", "2-c.tmx", "1.png", "README.txt", "plan.md"}) folder.write(name, "");
  std::string names;
  for (const CampaignLevel& level : must(list_levels(folder.path()))) names += level.name + " ";
  EXPECT_EQ(names, "2-c 9-a 10-b ");
}

TEST(ProgressFile, EachDamagedOneIsSetAside) {
  const TempFolder folder;
  int count = 0;
  for (const std::string text :
       {"format = 1\n[best_ti", "", "format = 1\nmazes = -1", "format = 1\nbest_times.a = nan"}) {
    const std::string file = folder.write("p.toml", text);
    const std::string aside = "p.toml.damaged" + (++count > 1 ? "-" + std::to_string(count) : "");
    const Result<SavedProgress> progress = read_progress(file);
    ASSERT_FALSE(progress) << text;
    EXPECT_TRUE(progress.error().message.ends_with(aside)) << progress.error().message;
    EXPECT_EQ(contents(folder.path(aside)), text);
    EXPECT_FALSE(std::filesystem::exists(file));
  }
}

TEST(ProgressFile, ALaterFormatIsLeftAlone) {
  const TempFolder folder;
  const std::string file = folder.write("p.toml", "format = 3\nmedals = 4\n");
  SavedProgress mine{.mazes = 1};
  EXPECT_FALSE(read_progress(file));
  EXPECT_FALSE(save_progress(file, mine));
  EXPECT_EQ(contents(file), "format = 3\nmedals = 4\n");
}

TEST(CampaignOrder, RunsThroughTheNumberedLevelsIntoTheEndlessMode) {
  const TempFolder folder;
  for (const char* name : {"2-b.toml", "1-a.toml", "course.toml", "notes.txt"}) folder.write(name, "format = 1");
  Campaign campaign{*list_levels(folder.path())};
  ASSERT_EQ(campaign.levels.size(), 3U);
  const LevelRequest first = campaign.unfinished();
  EXPECT_EQ(first.file.filename(), "1-a.toml");
  EXPECT_TRUE(campaign.finish(first, 30));
  EXPECT_EQ(campaign.unfinished().file.filename(), "2-b.toml");
  EXPECT_EQ(campaign.after(campaign.unfinished()).value_or(first).maze, 1);
  EXPECT_FALSE(campaign.after({folder.path("course.toml")}));
  EXPECT_FALSE(campaign.finish({folder.path("notes.txt")}, 1));
  EXPECT_FALSE(list_levels(folder.path("missing")));
}

}  // namespace
}  // namespace wallslide::test
