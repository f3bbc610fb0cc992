// --record, --replay and `compare`, as a user runs them.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/support.hpp"

namespace wallslide::test {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

class Recorded : public testing::Test {
 protected:
  void SetUp() override {
    made = run_wallslide({"sim", level, "--start", "2,1", "--walk", "45:3", "--walk", "120:0.5", "--seed", "7", "--set",
                          "collision.push_factor=0.25", "--set", "simulation.tick_rate=60", "--record", recording,
                          "--trace", folder.path("made.csv"), "--json"});
    ASSERT_EQ(made.status, 0) << made.err;
  }

  TempFolder folder;
  std::string level =
      folder.write("hall.txt", "############\n#S.........#\n#E.........#\n#####M######\n############\n");
  std::string recording = folder.path("run.rec");
  Finished made;
};

TEST_F(Recorded, ReplaysExactlyWhateverTheConfigSaysWithOrWithoutTheLevel) {
  const std::string config = folder.write("other.toml", "collision.response = 'bounce'\nsimulation.tick_rate = 500");
  for (std::vector<std::string> words : {std::vector<std::string>{"sim", level}, {"sim"}}) {
    words.insert(words.end(),
                 {"--replay", recording, "--config", config, "--trace", folder.path("again.csv"), "--json"});
    EXPECT_EQ(run_wallslide(words).out, made.out);
    EXPECT_EQ(contents(folder.path("again.csv")), contents(folder.path("made.csv")));
  }
  EXPECT_EQ(Json::parse(run_wallslide({"sim", "--replay", recording, "--seconds", "1", "--json"}).out)["ticks"], 60);
}

TEST_F(Recorded, SaysWhereAnEditedLevelDiffersAndCanFollowTheStoredPath) {
  folder.write("hall.txt", "############\n#S...#.....#\n#E.........#\n#####M######\n############\n");
  const Finished edited = run_wallslide({"sim", level, "--replay", recording, "--json"});
  EXPECT_EQ(edited.status, 0);
  const int tick = Json::parse(edited.out)["first_difference"];
  EXPECT_THAT(edited.err, HasSubstr("first differs from the recording at tick " + std::to_string(tick)));
  EXPECT_NE(Json::parse(edited.out)["position"], Json::parse(made.out)["position"]);
  const Finished stored = run_wallslide({"sim", level, "--replay", recording, "--stored-path", "--json"});
  EXPECT_EQ(Json::parse(stored.out)["position"], Json::parse(made.out)["position"]);
}

TEST_F(Recorded, LastsItsSecondsAcrossAChangeOfTickRate) {
  std::string text = contents(recording);
  text.insert(text.find("\nt ", text.find("\nt ") + 1) + 1, "set simulation.tick_rate=20\n");
  const Finished run = run_wallslide({"sim", "--replay", folder.write("slow.rec", text), "--seconds", "2", "--json"});
  EXPECT_EQ(Json::parse(run.out)["ticks"], 1 + 40);
}

TEST_F(Recorded, PlaysUpToACut) {
  const std::string text = contents(recording);
  const Finished cut =
      run_wallslide({"sim", level, "--replay", folder.write("cut.rec", text.substr(0, text.size() - 20)), "--json"});
  EXPECT_EQ(cut.status, 0);
  EXPECT_THAT(cut.err, HasSubstr("cut short"));
  EXPECT_EQ(Json::parse(cut.out)["ticks"], 209);
}

TEST_F(Recorded, IsComparedAsTheSameWalkTypedOut) {
  const Finished replayed = run_wallslide({"compare", level, "--replay", recording, "--json"});
  const Finished typed = run_wallslide({"compare", level, "--start", "2,1", "--walk", "45:3", "--walk", "120:0.5",
                                        "--push", "0.25", "--set", "simulation.tick_rate=60", "--json"});
  EXPECT_EQ(replayed.out, typed.out);
  const Json runs = Json::parse(replayed.out)["runs"];
  ASSERT_EQ(runs.size(), 3U);
  EXPECT_EQ(runs[0]["response"], "slide");
  EXPECT_EQ(runs[0]["push_factor"], 0.25);
  EXPECT_EQ(runs[0]["jitter_mm"], 0);
  EXPECT_GT(runs[1]["jitter_mm"], 250);
  EXPECT_NEAR(runs[0]["rebound_mm"].get<double>(), 250, 1e-6);
  EXPECT_EQ(runs[0]["doors_missed"], 0);
  EXPECT_FALSE(Json::parse(typed.out).contains("unsteady_runs"));
  const Json unsteady = Json::parse(run_wallslide({"compare", level, "--json"}).out)["unsteady_runs"];
  EXPECT_EQ(unsteady.at(0)["jitter_mm"], 0);
  EXPECT_GT(unsteady.at(1)["rebound_mm"], 2 * unsteady.at(0)["rebound_mm"].get<double>());
  EXPECT_LT(runs[1]["speed_kept"], 0.9);
}

TEST_F(Recorded, BadFilesAndOptionsHaveStatusTwoAndChangeNothing) {
  const std::string before = contents(recording) + contents(level);
  const std::pair<std::vector<std::string>, std::string> cases[] = {
      {{"sim", level, "--replay", folder.path("none.rec")}, "No such file"},
      {{"sim", level, "--replay", folder.path()}, "folder"},
      {{"sim", level, "--replay", folder.write("empty.rec", "")}, "empty"},
      {{"sim", level, "--replay", level}, "hall.txt:1: this is no recording"},
      {{"sim", level, "--replay", recording, "--walk", "0:1"}, "give one"},
      {{"sim", level, "--stored-path"}, "needs --replay"},
      {{"sim", level, "--record", level}, "would overwrite"},
      {{"check", level, "--map", level}, "would overwrite"},
      {{"shot", level, "-o", level}, "would overwrite"},
      {{"sim", level, "--record", "same", "--trace", "./same"}, "also given as --record"},
      {{"--record", level}, "which it did not make"},
      {{"--trace", level}, "which it did not make"},
      {{recording}, "put --replay before it"},
      {{"sim", "--replay", recording, "--scale", "5"}, "--scale needs a LEVEL"},
      {{"sim", level, "--record", folder.path()}, "Is a directory"},
      {{"sim", level, "--record", level + "/below"}, "Not a directory"},
      {{"sim", level, "--record", "/dev/full"}, "No space left"},
      {{"sim", level, "--record", recording, "--trace", folder.path()}, "Is a directory"},
      {{"compare", level, "--plot", "/dev/full"}, "No space left"},
      {{"compare", level, "--push", "0.1,2"},
       "--push takes values between commas, each a number from 0 to 1; found '2'"},
      {{"compare", level, "--response", "glide"}, "\"slide\""},
      {{"compare"}, "LEVEL"}};
  for (const auto& [words, message] : cases) {
    const Finished run = run_wallslide(words);
    EXPECT_EQ(run.status, 2) << message;
    EXPECT_THAT(run.err, HasSubstr(message));
  }
  EXPECT_EQ(contents(recording) + contents(level), before);
}

}  // namespace
}  // namespace wallslide::test
