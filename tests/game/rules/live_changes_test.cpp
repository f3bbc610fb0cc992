#include "import/load.hpp"
#include "running.hpp"
#include "support/game_data.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

World hall(const std::string& middle_row) {
  return make_world(must(parse_level("format = 1\ngrid = '''\n#########\n#S......#\n" + middle_row + "\n#########\n'''",
                                     "hall", with_schema())),
                    {});
}

TEST(EditedLevel, KeepsThePlayersPlaceViewAndKeys) {
  Game run(hall("#r.....M#"), {});
  hold(run, {.forward = 1, .yaw = 180, .pitch = 20}, 0.5);
  const State before = run.state;
  ASSERT_EQ(before.player.keys, kRed);
  run.edit(hall("#r..#..M#"));
  EXPECT_EQ(hash_of(run.state), hash_of(before));
  run.edit(hall("#r.M#.HM#"));
  EXPECT_EQ(run.state.player.body.position, before.player.body.position);
  EXPECT_EQ(run.state.monsters.size(), 2U);
  EXPECT_EQ(run.state.pickups_left.size(), 2U);
  EXPECT_NE(run.state.player.keys & kRed, 0U);
}

TEST(EditedLevel, MovesThePlayerOutOfANewWallOrBackInBounds) {
  Game run(hall("#.......#"), {});
  run.state.player.body.position = {7, 0, 4.5};
  run.edit(hall("#..#....#"));
  EXPECT_LT(glm::distance(run.state.player.body.position, Vec3(7, 0, 3.7)), 1e-9);
  run.edit(make_world(must(parse_level("####\n#SE#\n####\n", "small", with_schema())), {}));
  EXPECT_LT(glm::distance(run.state.player.body.position, Vec3(5.7, 0, 3.7)), 1e-9);
}

TEST(EditedLevel, NeverPutsThePlayerOnTopOfTheWalls) {
  Game run(hall("#.......#"), {});
  run.edit(make_world(must(parse_level("#########\n####..SE#\n####....#\n#########\n", "filled", with_schema())), {}));
  EXPECT_LT(glm::distance(run.state.player.body.position, Vec3(8.3, 0, 3)), 1e-9);
}

TEST(ChangedSettings, SwitchMonstersAtOnceAndKeepThemHuntingOnANewMap) {
  SimSettings settings{.monsters = {.enabled = false, .awareness = Awareness::always}};
  Game run(make_world(hall("#......M#").level, settings), settings);
  hold(run, {}, 0.1);
  settings.monsters.enabled = true;
  run.retune(settings);
  ASSERT_EQ(run.state.monsters.size(), 1U);
  hold(run, {}, 1);
  settings.player.step_height = 2;
  run.retune(settings);
  hold(run, {}, 5);
  EXPECT_LT(run.state.player.health, kFullHealth);
  settings.monsters.enabled = false;
  run.retune(settings);
  EXPECT_TRUE(run.state.monsters.empty());
}

TEST(Seed, PicksHowMonstersWander) {
  const auto wandered = [](std::uint64_t seed) {
    Game run(make_world(
                 must(parse_level("##########\n#SE#.....#\n####..M..#\n##########\n", "two rooms", with_schema())), {}),
             {}, seed);
    hold(run, {}, 5);
    return run.state.monsters.at(0).body.position;
  };
  EXPECT_EQ(wandered(1), wandered(1));
  EXPECT_NE(wandered(1), wandered(2));
}

}  // namespace
}  // namespace wallslide::test
