#include "replay/replay.hpp"

#include <gmock/gmock.h>

#include "game/rules/running.hpp"
#include "import/load.hpp"
#include "replay/recorder.hpp"
#include "replay/recording_file.hpp"
#include "rules/maze_recipe.hpp"
#include "support/game_data.hpp"
#include "support/seeds.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kHall = "#########\n#S......#\n#.#.#.M.#\n#......E#\n#########\n";
constexpr std::string_view kHallWithPillar = "#########\n#S..#...#\n#.#.#.M.#\n#......E#\n#########\n";

World world_of(std::string_view text, const SimSettings& settings = {}) {
  return make_world(must(parse_level(text, "hall.txt", with_schema())), settings);
}

/// The hash after each tick.
std::vector<std::uint64_t> play_out(Replay& replay, Game& run) {
  std::vector<std::uint64_t> hashes;
  while (!replay.finished()) {
    replay.advance(run);
    hashes.push_back(hash_of(run.state));
  }
  return hashes;
}

class Recordings : public testing::Test {
 protected:
  /// A second and a half due east, from (3, 3).
  std::string record_a_walk() {
    Game run(world_of(kHall), {});
    const auto recorder = must(Recorder::start(file, run));
    hold(run, {.forward = 1, .yaw = 90}, 1.5);
    EXPECT_TRUE(recorder->finish());
    return contents(file);
  }

  TempFolder folder;
  std::string file = folder.path("run.rec");
};

/// One tick of a player who does everything at random, tuning and editing included.
void play_at_random(Game& run, Input& command, Rng& rng) {
  if (rng.chance(0.1)) {
    command = {rng.between(-1, 1), rng.between(-1, 1), rng.between(0, 360), rng.between(-80, 80),
               rng.chance(0.2),    rng.chance(0.3),    rng.chance(0.3)};
  }
  SimSettings settings = run.settings;
  if (rng.chance(0.01)) settings.collision = {rng.unit(), rng.unit(), static_cast<Response>(rng.below(3))};
  if (rng.chance(0.005)) settings.player.step_height = rng.between(0, 2);
  if (rng.chance(0.005)) settings.player.width = rng.between(0.1, 1.9);
  if (rng.chance(0.005)) settings.monsters.enabled = !settings.monsters.enabled;
  if (rng.chance(0.005)) settings.simulation.tick_rate = 10 + rng.below(300);
  run.retune(settings);
  if (rng.chance(0.005)) run.edit(world_of(rng.chance(0.5) ? kHall : kHallWithPillar, settings));
  if (rng.chance(0.002)) run.restart(world_of("#######\n#S.D.T#\n#r#R#.#\n#H#E#M#\n#######\n", settings));
  if (rng.chance(0.002) || run.state.outcome != Outcome::running) run.restart();
  run.advance(command);
}

TEST_F(Recordings, ReproduceAnyRunWithAllItsChanges) {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    Game run(world_of(kHall), {}, seed);
    const auto recorder = must(Recorder::start(file, run));
    std::vector<std::uint64_t> hashes;
    Input command;
    for (Rng rng{fresh(seed)}; hashes.size() < 1000; hashes.push_back(hash_of(run.state)))
      play_at_random(run, command, rng);
    ASSERT_TRUE(recorder->finish());

    Replay replay(must(load_recording(file)), file);
    EXPECT_GT(replay.recording().changes.size(), 15U);
    Game again = replay.begin(
        must(stored_world(replay.recording().level, file, WALLSLIDE_DATA_DIR, replay.recording().settings)));
    EXPECT_EQ(play_out(replay, again), hashes) << "seed " << seed;
    EXPECT_FALSE(replay.difference());
    replay.rewind(again);
    EXPECT_EQ(play_out(replay, again), hashes) << "once more, with seed " << seed;
  }
}

TEST_F(Recordings, NameTheFirstTickThatAnEditedLevelChangesAndStillShowThePath) {
  const Recording recording = must(parse_recording(record_a_walk(), file));
  const auto at_pillar = [](const RecordedTick& tick) { return tick.end.position.x > 8 - 0.3; };
  const auto blocked_tick = std::ranges::find_if(recording.ticks, at_pillar) - recording.ticks.begin() + 1;

  Replay replay(recording, file);
  Game run = replay.begin(world_of(kHallWithPillar));
  play_out(replay, run);
  ASSERT_TRUE(replay.difference());
  EXPECT_LE(replay.difference()->tick, blocked_tick) << "the monster may differ sooner";
  EXPECT_THAT(replay.difference()->message, HasSubstr("The level is not the 'hall' that was recorded"));
  EXPECT_THAT(replay.difference()->message, HasSubstr("at tick " + std::to_string(blocked_tick)));
  EXPECT_NEAR(run.state.player.body.position.x, 7.6, 1e-9);

  replay.follow(Following::stored_path);
  replay.rewind(run);
  for (const RecordedTick& tick : recording.ticks) {
    replay.advance(run);
    ASSERT_EQ(run.state.player.body.position, tick.end.position);
  }
  EXPECT_GT(run.state.player.body.position.x, 8.5);
}

TEST_F(Recordings, HoldAnyLevelWithItsThingsInTheirOrder) {
  std::vector<Level> levels;
  for (const auto& entry : std::filesystem::directory_iterator(source_path("data/levels")))
    levels.push_back(must(load_level(entry.path(), with_schema())));
  for (const WallStyle style : {WallStyle::thick, WallStyle::thin})
    levels.push_back(generate_maze({.style = style, .loops = 4, .rooms = 3, .monsters = 9, .keys = 3}));
  for (const Level& level : levels) {
    Game run = start(level);
    ASSERT_TRUE(must(Recorder::start(file, run))->finish());
    const World stored = must(stored_world(must(load_recording(file)).level, file, WALLSLIDE_DATA_DIR, {}));
    EXPECT_EQ(stored.things.monsters, run.world.things.monsters) << level.name;
    EXPECT_EQ(stored.things.doors, run.world.things.doors) << level.name;
    EXPECT_EQ(stored.things.pickups, run.world.things.pickups) << level.name;
    EXPECT_EQ(fingerprint_of(stored), fingerprint_of(run.world)) << level.name;
  }
}

TEST_F(Recordings, ReproduceInALevelFileThatWasEditedWhileTheyRan) {
  Game run(world_of(kHall), {});
  const auto recorder = must(Recorder::start(file, run));
  hold(run, {.forward = 1, .yaw = 90}, 2);
  run.edit(world_of(kHallWithPillar));
  hold(run, {.forward = 1, .yaw = 270}, 1);
  ASSERT_TRUE(recorder->finish());
  Replay replay(must(load_recording(file)), file);
  Game again = replay.begin(world_of(kHallWithPillar));
  EXPECT_EQ(play_out(replay, again).back(), hash_of(run.state));
  EXPECT_FALSE(replay.difference());
}

TEST_F(Recordings, NameTheFirstTickThatOtherRulesChange) {
  const auto difference_after = [&](const auto& tamper) {
    Recording recording = must(parse_recording(record_a_walk(), file));
    tamper(recording);
    Replay replay(recording, file);
    Game run = replay.begin(world_of(kHall));
    play_out(replay, run);
    return replay.difference().value_or(Difference{-1}).message;
  };
  EXPECT_THAT(difference_after([](Recording& made) { made.ticks[76].end.position.z += 0.25; }),
              HasSubstr("at tick 77: the player is 0.25 m from the stored path. It was recorded by version 0."));
  EXPECT_THAT(difference_after([](Recording& made) { ++made.ticks[9].end.check; }),
              HasSubstr("at tick 10: the player is on the stored path"));
  EXPECT_THAT(difference_after([](Recording& made) { ++made.start.position.x; }), HasSubstr("at tick 0:"));
  EXPECT_THAT(difference_after([](Recording& made) { made.changes = {{5, RunChange::edit, {}, {0, "new", "?"}}}; }),
              HasSubstr("at tick 5: the stored level 'new' does not load"));
}

TEST_F(Recordings, PlayUpToACutAtAnyByte) {
  const std::string whole = record_a_walk();
  const std::size_t first_tick = whole.find("\nt ") + 1;
  for (std::size_t size = 0; size < whole.size(); size += 7) {
    const std::string cut = whole.substr(0, size);
    const Result<Recording> recording = parse_recording(cut, file);
    ASSERT_EQ(static_cast<bool>(recording), size >= first_tick) << size;
    if (!recording) continue;
    EXPECT_FALSE(recording->outcome);
    EXPECT_EQ(std::ssize(recording->ticks), std::ranges::count(cut.substr(first_tick), '\n'));
  }
}

TEST_F(Recordings, AreOnDiskWhileTheyGrowAndLoseNoOlderFile) {
  folder.write("run.rec", "precious");
  Game run(world_of(kHall), {});
  auto recorder = must(Recorder::start(file, run));
  hold(run, {}, 1.05);
  EXPECT_EQ(must(load_recording(file)).ticks.size(), 120U);
  EXPECT_EQ(contents(file + ".old"), "precious");
  recorder.reset();
  EXPECT_EQ(contents(file), "precious") << "one that is never finished gives way again";
  record_a_walk();
  EXPECT_EQ(must(load_recording(file)).ticks.size(), 180U);
  EXPECT_FALSE(std::filesystem::exists(file + ".old"));
}

TEST_F(Recordings, BeginWithTheFirstLevelThatWasWalked) {
  Game run(world_of("####\n#SE#\n####\n"), {});
  const auto recorder = must(Recorder::start(file, run, {{"--start", "1,1"}}));
  run.retune({.collision = {0.3}});
  run.restart(world_of(kHall));
  hold(run, {}, 0.1);
  ASSERT_TRUE(recorder->finish());
  const Recording recording = must(load_recording(file));
  EXPECT_EQ(recording.level.fingerprint, fingerprint_of(run.world));
  EXPECT_EQ(recording.settings.collision.push_factor, 0.3);
  EXPECT_TRUE(recording.changes.empty() && recording.level_options.empty());
}

TEST_F(Recordings, OpenWithSettingsThatThisVersionLacks) {
  std::string text = record_a_walk();
  text.insert(text.find("set "), "set player.wings=2\n");
  const Recording recording = must(parse_recording(text, "old.rec"));
  ASSERT_EQ(recording.warnings.size(), 1U);
  EXPECT_EQ(describe(recording.warnings[0]), "old.rec:4: this version has no use for the setting 'player.wings=2'");
  EXPECT_EQ(recording.ticks.size(), 180U);
}

TEST(RecordingFile, NamesTheLineAndTheCauseOfDamage) {
  const std::string head = "wallslide recording 1\nlevel 0000000000000000 x\nstart 0 0 0 00000000\n";
  const std::pair<std::string, std::string> cases[] = {
      {"", "r: the file is empty"},
      {"format = 1\n", "r:1: this is no recording"},
      {"wallslide recording 3\n", "r:1: this program reads recording formats 1 to 2; found '3'"},
      {"wallslide recording 1\nt 0 0 0 0 - 0 0 0 00000000\n", "r:2: a tick must come after"},
      {"wallslide recording 1\nstart 0 0 0 00000000\n", "r:2: 'start' must come straight after a level"},
      {head + "t nan 0 0 0 - 0 0 0 00000000\n", "r:4: forward must be = or a number from -2 to 2; found 'nan'"},
      {head + "t 0 0 0 0 x 0 0 0 00000000\n", "r:4: the buttons must be"},
      {head + "t 0 0 0 0 - 0 1e9 0 00000000\n", "r:4: a coordinate must be"},
      {head + "t 0 0 0 0 - 0 0 0 0000\n", "r:4: the check must be 8 hexadecimal digits"},
      {head + "t 0 0 0 0 - 0 0 0 00000000 1\n", "r:4: the line must end"},
      {head + "jump\n", "r:4: a line must begin with"},
      {head + "end exit\nretry\n", "r:5: nothing may follow"}};
  for (const auto& [text, message] : cases) {
    const Result<Recording> recording = parse_recording(text, "r");
    ASSERT_FALSE(recording) << text;
    EXPECT_THAT(describe(recording.error()), testing::StartsWith(message));
  }
}

}  // namespace
}  // namespace wallslide::test
