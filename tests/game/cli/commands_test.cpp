// The built program, run as a user would run it.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;
using Words = std::vector<std::string>;

constexpr std::string_view kCorridor = "##########\n#S......E#\n##########\n";

bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

Json json_of(Words words) {
  words.emplace_back("--json");
  const Finished run = run_wallslide(words);
  EXPECT_LT(run.status, 2) << run.err;
  return Json::parse(run.out);
}

TEST(CommandLine, BadUsageHasStatusTwoAndSaysWhy) {
  const TempFolder folder;
  const std::string maze = folder.write("maze.txt", kCorridor);
  const std::vector<std::pair<Words, std::string>> cases{
      {{"sim"}, "LEVEL"},
      {{"chek", maze}, "'check'"},
      {{"sim", maze, "--wlak", "0:1"}, "--wlak"},
      {{"sim", maze, "--walk", "90"}, "YAW:SECONDS"},
      {{"sim", maze, "--walk", "90:-1"}, "from 0"},
      {{"sim", maze, "--seconds", "0,5"}, "write 0.5"},
      {{"sim", maze, "--walk", "0:1", "--autopilot"}, "give one"},
      {{"soak", maze, "--moves", "-1"}, "whole number"},
      {{"soak", maze, "--seed", "1", "--seed", "2"}, "--seed"},
      {{"sim", folder.path("none.txt")}, "none.txt"},
      {{"sim", maze, "--trace", folder.path("no/t.csv")}, "cannot write"},
      {{"config", "--config", folder.path()}, "folder"},
      {{"play", maze}, "display"}};
  for (const auto& [words, cause] : cases) {
    const Finished run = run_wallslide(words);
    EXPECT_EQ(run.status, 2) << cause;
    EXPECT_TRUE(has(run.err, cause)) << run.err;
    EXPECT_EQ(run.out, "");
  }
}

TEST(CommandLine, HelpHasAnExampleForEachCommand) {
  const Finished overview = run_wallslide({"--help"});
  for (const std::string command : {"play", "sim", "check", "shot", "soak", "generate", "convert", "config"}) {
    const Finished run = run_wallslide({command, "--help"});
    EXPECT_EQ(run.status, 0);
    EXPECT_TRUE(has(run.out, "Example:\n  wallslide " + command)) << run.out;
    EXPECT_TRUE(has(overview.out, "\n  wallslide " + command)) << overview.out;
  }
}

TEST(CommandLine, OneConfigFileIsInUseAndSetGoesOnTop) {
  const TempFolder folder;
  folder.write("wallslide/config.toml", "collision.push_factor = 0.3\nplayer.speed = 9");
  const std::string other = folder.write("other.toml", "collision.push_factor = 0.4");
  const auto printed = [&](const Words& words) {
    return run_wallslide(words, {"XDG_CONFIG_HOME=" + folder.path(), "LC_ALL=de_DE.UTF-8"}).out;
  };
  EXPECT_TRUE(has(run_wallslide({"config"}).out, "\npush_factor = 0.1\n"));
  EXPECT_TRUE(has(printed({"config"}), "\npush_factor = 0.3\n"));
  EXPECT_TRUE(has(printed({"config", "--config", other}), "\npush_factor = 0.4\n"));
  EXPECT_TRUE(has(printed({"config", "--config", other}), "\nspeed = 4\n"));
  EXPECT_TRUE(has(printed({"config", "--set", "collision.push_factor=1", "--set", "collision.push_factor=0.5"}),
                  "\npush_factor = 0.5\n"));
}

TEST(Sim, WalksIsPushedOffAWallAndTracesEveryTickExactly) {
  const TempFolder folder;
  const Json result = json_of({"sim", folder.write("maze.txt", kCorridor), "--walk", "45:1", "--seconds", "1.5",
                               "--set", "collision.push_factor=0.25", "--trace", folder.path("trace.csv")});
  EXPECT_EQ(result["ticks"], 180);
  EXPECT_EQ(result["outcome"], "running");
  EXPECT_EQ(result["recoveries"], 0);
  EXPECT_NEAR(result["position"][2].get<double>(), 2.55, 1e-9);
  const std::string trace = contents(folder.path("trace.csv"));
  const auto rows = split(trimmed(trace), '\n');
  ASSERT_EQ(rows.size(), 182U);
  EXPECT_EQ(rows[0], "tick,time,body,x,y,z,yaw");
  EXPECT_EQ(rows[1], "0,0,player,3,0,3,90");
  EXPECT_EQ(parse_number(split(rows.back(), ',')[3]), result["position"][0].get<double>());
}

TEST(Sim, EndsAtTheExitOrAtDeath) {
  const TempFolder folder;
  EXPECT_EQ(json_of({"sim", folder.write("maze.txt", kCorridor), "--walk", "90:60"})["outcome"], "exit");
  EXPECT_EQ(json_of({"sim", folder.write("lair.txt", "#######\n#S.M.E#\n#######\n"), "--seconds", "60"})["outcome"],
            "dead");
}

TEST(Sim, TheAutopilotAndTheCheckAnswerForThePlayersOwnBox) {
  const TempFolder folder;
  const std::string maze = folder.write("maze.txt", "#########\n#...#...#\n#.S...E.#\n#...#...#\n#########\n");
  EXPECT_EQ(run_wallslide({"sim", maze, "--autopilot", "--set", "player.width=2"}).status, 0);
  EXPECT_EQ(run_wallslide({"sim", maze, "--autopilot", "--set", "player.width=2.1"}).status, 1);
  EXPECT_EQ(json_of({"check", maze})["route_metres"], 8);
  const Finished check = run_wallslide({"check", maze, "--set", "player.width=2.1"});
  EXPECT_EQ(check.status, 1);
  EXPECT_TRUE(has(check.out, "0.100 m too narrow")) << check.out;
}

TEST(Soak, PassesSlideAndPrintsACommandThatRepeatsAFault) {
  const TempFolder folder;
  const std::string maze = folder.write("maze.txt", "+--+--+\n|S |  |\n+  +  +\n|   E |\n+--+--+\n");
  EXPECT_EQ(json_of({"soak", maze, "--moves", "50000", "--set", "player.speed=300"}),
            Json::parse(R"({"moves": 50000, "crossings": 0, "inside": 0, "stuck": 0, "recoveries": 0,
                            "second_pushes": 0, "rides": 0, "crushes": 0})"));
  const Finished first = run_wallslide(
      {"soak", maze, "--moves", "50000", "--set", "player.speed=200", "--set", "collision.response=bounce"});
  EXPECT_EQ(first.status, 1);
  const auto printed = split(split(trimmed(first.err), '\n').back(), ' ');
  const Finished again = run_wallslide({printed.begin() + 1, printed.end()});
  EXPECT_EQ(again.status, 1);
  EXPECT_EQ(again.err, first.err);
}

TEST(ShippedLevels, CheckCleanSoakCleanAndCanBeFinished) {
  int finished = 0;
  for (const auto& entry : fs::directory_iterator(source_path("data/levels"))) {
    const std::string level = entry.path().string();
    SCOPED_TRACE(level);
    const Json report = json_of({"check", level});
    EXPECT_EQ(report["problems"], Json::array());
    EXPECT_EQ(run_wallslide({"soak", level, "--moves", "300000"}).status, 0);
    if (report["exit"].is_null()) continue;
    EXPECT_EQ(json_of({"sim", level, "--autopilot", "--set", "monsters.damage=0"})["outcome"], "exit");
    ++finished;
  }
  EXPECT_GE(finished, 5);
}

std::optional<fs::path> corpus() {
  const char* const folder = std::getenv("WALLSLIDE_CORPUS");
  return folder != nullptr && *folder != '\0' ? std::optional(fs::absolute(folder)) : std::nullopt;
}

TEST(Corpus, TheAutopilotFinishesEverySolvableFileAndEveryModel) {
  if (!corpus()) GTEST_SKIP() << "WALLSLIDE_CORPUS names no folder";
  const std::string table = decode_text(contents(*corpus() / "expected.tsv"));
  int flown = 0;
  for (const std::string_view row : split(trimmed(table), '\n')) {
    const auto fields = split(row, '\t');
    if (fields.at(2) != "solvable" && !(fields[2] == "loads" && row.starts_with("models/"))) continue;
    Words words{"sim", (*corpus() / fields[0]).string(), "--autopilot", "--set", "monsters.damage=0"};
    for (const std::string_view word : split(fields[1], ' ')) {
      if (!word.empty()) words.emplace_back(word);
    }
    EXPECT_EQ(run_wallslide(words).status, 0) << row;
    ++flown;
  }
  EXPECT_GT(flown, 0);
}

TEST(Corpus, RoutesAreWithinTwoPercentOfThePublishedOptimum) {
  if (!corpus() || !fs::exists(*corpus() / "movingai")) GTEST_SKIP() << "there are no Moving AI scenarios";
  constexpr std::size_t kSamples = 25;
  for (const auto& entry : fs::directory_iterator(*corpus() / "movingai")) {
    const std::string name = entry.path().string();
    if (!name.ends_with(".scen")) continue;
    const std::string map = name.substr(0, std::min(name.rfind("-random-"), name.rfind(".map"))) + ".map";
    const std::string text = decode_text(contents(name));
    const auto rows = split(trimmed(text), '\n');
    for (std::size_t i = 1; i < rows.size(); i += rows.size() / kSamples + 1) {
      const auto fields = split(rows[i], rows[i].find('\t') == std::string_view::npos ? ' ' : '\t');
      const auto cell = [&](std::size_t at) {
        return std::string(fields.at(at)) + "," + std::string(fields.at(at + 1));
      };
      const Json report = json_of({"check", map, "--start", cell(4), "--exit", cell(6)});
      EXPECT_LE(report["route_metres"].get<double>(), 1.02 * 2 * parse_number(fields.at(8)).value())
          << name << ": " << rows[i];
    }
  }
}

}  // namespace
}  // namespace wallslide::test
