#include "app/wayfinding.hpp"

#include "live_fixture.hpp"

namespace wallslide::test {
namespace {

class Lost : public Live {
 protected:
  /// How many pixels differ plainly between two pictures.
  static int changed(const Image& a, const Image& b) {
    int count = 0;
    for (std::size_t i = 1; i < a.rgba.size(); i += 4) count += std::abs(a.rgba[i] - b.rgba[i]) > 40 ? 1 : 0;
    return count;
  }
  void enter(const std::string& row) {
    folder.write("hall.toml", hall(row));
    start();
    picture();
  }
};

TEST_F(Lost, AHintLeadsToTheKeyFirstAndGoesOut) {
  enter("#.######R#\n#r######E#");
  Wayfinding wayfinding;
  Automap map;
  wayfinding.update(session->game(), map, {.presses = {Key::h}}, patience);
  ASSERT_FALSE(wayfinding.hint().empty());
  EXPECT_NEAR(wayfinding.hint().back().x, 3, 0.1);
  EXPECT_NEAR(wayfinding.hint().back().z, 7, 0.8);
  EXPECT_FALSE(wayfinding.lines(*run, map).empty());
  wait(11);
  wayfinding.update(session->game(), map, {}, patience);
  EXPECT_TRUE(wayfinding.lines(*run, map).empty());
}

TEST_F(Lost, AHintIsSeenOrSaysThatThereIsNoWay) {
  enter("########E#");
  const Image before = picture();
  session->frame({.presses = {Key::h}}, 0);
  EXPECT_GT(changed(before, picture()), 10);
  enter("##########\n########E#");
  press(Key::h);
  EXPECT_EQ(session->game().hud.notice, "No way to the exit is known from here");
}

TEST_F(Lost, ChalkMarksTheWallAheadOrElseTheFloorAndRubsOut) {
  Wayfinding wayfinding;
  Automap map;
  const auto chalk = [&](double yaw) {
    run->state.player.yaw = yaw;
    wayfinding.update(session->game(), map, {.presses = {Key::x}}, 0);
  };
  chalk(0);
  chalk(90);
  ASSERT_EQ(map.chalk_marks().size(), 2U);
  EXPECT_EQ(map.chalk_marks()[0].normal, Vec3(0, 0, 1));
  EXPECT_EQ(map.chalk_marks()[1].normal, Vec3(0, 1, 0));
  chalk(0);
  EXPECT_EQ(map.chalk_marks().size(), 1U);
}

TEST_F(Lost, TheMapShowsASecretDoorAsWallUntilItOpens) {
  folder.write("hall.toml", hall() + "[[door]]\nmin = [6, 0, 2]\nmax = [8, 3, 6]\nsecret = true\n");
  start();
  Automap map;
  map.explore(*run, eye_position(run->state.player), {});
  EXPECT_EQ(map.false_walls().size(), 1U);
  EXPECT_TRUE(map.doors_seen().empty());
  run->state.doors[0].openness = 0.5;
  map.explore(*run, eye_position(run->state.player), {});
  EXPECT_TRUE(map.false_walls().empty());
  EXPECT_EQ(map.doors_seen().size(), 1U);
}

TEST_F(Lost, TheMapZoomsAndKeepsTheWalk) {
  Automap map;
  for (int i = 0; i < 30; ++i) {
    wait(kFrame, {.down = {Key::w}});
    map.explore(*run, eye_position(run->state.player), {});
  }
  int footprints = 0;
  map.for_each_footprint(run->world.level.bounds, [&](const Vec3&) { ++footprints; });
  EXPECT_NEAR(footprints, 4, 1);
  press(Key::tab);
  picture();
  const Image before = picture();
  session->frame({.wheel = 3}, 0);
  EXPECT_GT(changed(before, picture()), 50);
  session->frame({.wheel = -3}, 0);
  EXPECT_EQ(changed(before, picture()), 0);
}

}  // namespace
}  // namespace wallslide::test
