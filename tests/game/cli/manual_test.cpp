// Follows the manual's recipes with the real program.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <regex>

#include "core/text.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

using testing::HasSubstr;

/// Saves each block of a page whose first line is a comment with a file's name. Returns the levels among them.
std::vector<std::string> save_recipes(const std::string& page, const TempFolder& folder) {
  std::vector<std::string> levels;
  const std::string text = contents(source_path(page));
  constexpr std::string_view kOpening = "```toml\n# ";
  for (std::size_t at = text.find(kOpening); at != std::string::npos; at = text.find(kOpening, at)) {
    at += kOpening.size();
    const std::string name = text.substr(at, text.find('\n', at) - at);
    const std::string file = folder.write(name, "# " + text.substr(at, text.find("```", at) - at));
    if (name.find('/') == std::string::npos) levels.push_back(file);
  }
  return levels;
}

void expect_playable(const std::string& level, const TempFolder& folder) {
  SCOPED_TRACE(level);
  const Finished checked = run_wallslide({"check", level, "--json"});
  ASSERT_EQ(checked.status, 0) << checked.err;
  EXPECT_EQ(nlohmann::json::parse(checked.out)["problems"], nlohmann::json::array());
  const std::string recording = folder.path("run.rec");
  const Finished walked = run_wallslide(
      {"sim", level, "--autopilot", "--set", "monsters.damage=0", "--seconds", "300", "--record", recording});
  EXPECT_EQ(walked.status, 0) << walked.err;
  EXPECT_THAT(run_wallslide({"sim", "--replay", recording}).out, HasSubstr("replay      exact"));
  const Finished drawn = run_wallslide({"shot", level, "-o", folder.path("shot.png"), "--size", "64x36", "--hud"});
  EXPECT_EQ(drawn.status, 0);
  EXPECT_THAT(drawn.err, testing::Not(HasSubstr("warning")));
}

TEST(Manual, EveryRecipeGivesALevelThatCanBeCheckedWalkedReplayedAndDrawn) {
  for (const std::string page : {"docs/definitions.md", "docs/levels.md", "docs/native.md"}) {
    const TempFolder folder;
    const std::vector<std::string> levels = save_recipes(page, folder);
    EXPECT_FALSE(levels.empty()) << page;
    for (const std::string& level : levels) expect_playable(level, folder);
  }
}

TEST(Manual, TheExampleCampaignIsThatOfThePageAndItsKeepHasUnderTwentyNumbers) {
  const std::string page = contents(source_path("docs/levels.md"));
  for (const std::string name : {"1-yard.toml", "2-keep.toml", "monsters/ogre.toml"})
    EXPECT_THAT(page, HasSubstr(contents(source_path("docs/examples/keep/" + name)))) << name;
  const std::string keep = contents(source_path("docs/examples/keep/2-keep.toml"));
  const std::regex number("[0-9]+(\\.[0-9]+)?");
  EXPECT_LT(std::distance(std::sregex_iterator(keep.begin(), keep.end(), number), {}), 20);
}

class OwnDefinitions : public testing::Test {
 protected:
  [[nodiscard]] double health_after(const std::vector<std::string>& arguments) const {
    const Finished run = run_wallslide(arguments, {"XDG_DATA_HOME=" + folder.path("home")});
    EXPECT_EQ(run.status, 0) << run.err;
    return nlohmann::json::parse(run.out)["health"];
  }

  TempFolder folder;
  std::string level =
      folder.write("level/a.toml", "format = 1\ngrid = 'S..'\n[[monster]]\ncell = [1, 0]\nkind = 'brute'\n");
  std::string charger = contents(source_path("data/monsters/charger.toml"));
};

TEST_F(OwnDefinitions, ACopyIsANewKindInTheUsersFolderOrBesideTheLevelAndARecordingHoldsIt) {
  const std::string recording = folder.path("run.rec");
  const std::vector<std::string> one_blow{"sim", level, "--seconds", "1", "--json", "--record", recording};
  EXPECT_THAT(run_wallslide(one_blow).err, HasSubstr("a.toml:5:8: kind must be one of \"barrel\", \"charger\""));
  folder.write("home/wallslide/monsters/brute.toml", charger);
  EXPECT_EQ(health_after(one_blow), 85);
  const std::string beside = folder.write("level/monsters/brute.toml", "damage = 40\nmodel = 'models/charger.obj'\n");
  EXPECT_EQ(health_after(one_blow), 60);
  std::filesystem::remove(beside);
  EXPECT_EQ(health_after({"sim", "--replay", recording, "--json"}), 60);
  EXPECT_EQ(health_after({"sim", level, "--replay", recording, "--json"}), 60);
}

TEST_F(OwnDefinitions, AMistakeNamesItsFileAndLineAndCheckReportsMissingFiles) {
  folder.write("level/monsters/brute.toml", "model = 'a.obj'\n\nhelth = 3\n");
  EXPECT_THAT(run_wallslide({"check", level}).err,
              HasSubstr("brute.toml:3:1: unknown key 'helth'; did you mean 'health'?"));
  const Finished unconcerned = run_wallslide({"check", folder.write("level/b.txt", "#####\n#S.E#\n#####\n")});
  EXPECT_EQ(unconcerned.status, 0);
  EXPECT_THAT(unconcerned.out, HasSubstr("[bad-definition]"));

  folder.write("level/monsters/brute.toml", "model = 'a.obj'\nsounds.call = 'roar.wav'\n");
  folder.write("level/a.toml",
               "theme = 'cave'\n" + contents(level) + "[[box]]\nmin = [0, 4, 0]\nmax = [1, 5, 1]\ntop = 'moss.png'\n");
  EXPECT_THAT(run_wallslide({"check", level}).out,
              testing::AllOf(HasSubstr("a.obj, and there is no such file [missing-file]"), HasSubstr("roar.wav"),
                             HasSubstr("moss.png"), HasSubstr("no theme 'cave'")));
}

TEST(LevelSettings, LieBetweenTheConfigAndSetAndAreExplained) {
  const TempFolder folder;
  const std::string text = "format = 1\ngrid = 'S.'\n[settings]\n";
  const std::string level = folder.write("a.toml", text + "collision.push_factor = 0.2\nplayer.speed = 5\n");
  EXPECT_EQ(run_wallslide({"config", level, "--explain", "--set", "player.speed=6"}).out,
            "collision.push_factor = 0.2  # from " + level + "\nplayer.speed = 6  # from --set\n");
  EXPECT_THAT(run_wallslide({"check", folder.write("b.toml", text + "player.sped = 5")}).err,
              HasSubstr("b.toml:4:15: unknown setting"));
  EXPECT_THAT(run_wallslide({"check", folder.write("c.toml", text + "audio.volume = 1")}).err,
              HasSubstr("c.toml:4:16: audio.volume is the player's own"));
}

TEST(ShippedLevels, CanBeNamedWithoutAPath) {
  for (const std::string name : {"test-course", "1-cellar", "cellar", "1-cellar.toml"})
    EXPECT_EQ(run_wallslide({"check", name}).status, 0) << name;
}

}  // namespace
}  // namespace wallslide::test
