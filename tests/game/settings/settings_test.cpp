#include <gtest/gtest.h>

#include "settings/reference.hpp"
#include "settings/table.hpp"
#include "support/config_text.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

std::string error_in(std::string_view text) {
  const Result<Settings> settings = parse_config(text, "mine.toml");
  return settings ? "no error" : describe(settings.error());
}

std::string error_setting(std::string_view assignment) {
  Settings settings;
  const Status status = apply_assignment(settings, assignment);
  return status ? "no error" : describe(status.error());
}

TEST(Config, TheShippedFileIsTheTablesDefaultsWithThePushFactorFirst) {
  EXPECT_EQ(contents(source_path("data/config.toml")), format_config({}))
      << "run: wallslide config --config /an/empty/file";
  EXPECT_EQ(settings_table().front().key, "collision.push_factor");
}

TEST(Config, TheReferencePageIsCurrent) {
  EXPECT_EQ(contents(source_path("docs/settings.md")), settings_reference())
      << "run: wallslide config --reference > docs/settings.md";
  for (const Setting& setting : settings_table()) EXPECT_NE(settings_reference().find(setting.help), std::string::npos);
}

TEST(Config, TheRuleSettingsAreExactlyThoseThatARecordingNeeds) {
  for (const Setting& setting : settings_table()) {
    Settings changed;
    const Field& field = setting.field;
    if (field.keys == nullptr) field.set(changed, field.get(changed) == setting.min ? setting.max : setting.min);
    EXPECT_EQ(changed.sim != SimSettings(), &setting <= &rule_settings().back()) << setting.key;
  }
}

TEST(Config, FormatOneStillOpens) {
  const Result<Settings> settings =
      parse_config(contents(source_path("tests/game/settings/config_format_1.toml")), "old.toml");
  ASSERT_TRUE(settings) << describe(settings.error());
  EXPECT_EQ(settings->sim.collision.push_factor, 0.25);
  EXPECT_EQ(settings->sim.collision.response, Response::axis);
  EXPECT_TRUE(settings->input.invert_mouse);
}

TEST(Config, WhatIsPrintedReadsBackExactly) {
  Settings settings;
  for (const char* change :
       {"collision.push_factor=0.30000000000000004", "player.speed = 1e3", "collision.response=\"bounce\"",
        "monsters.enabled=false", "monsters.damage=1e22", "simulation.tick_rate=010"}) {
    ASSERT_TRUE(apply_assignment(settings, change)) << change;
  }
  const Settings again = *parse_config(format_config(settings), "again.toml");
  EXPECT_EQ(format_config(again), format_config(settings));
  EXPECT_EQ(again.sim.collision.push_factor, 0.1 + 0.2);
  EXPECT_EQ(again.sim.simulation.tick_rate, 10);
  EXPECT_FALSE(again.sim.monsters.enabled);
}

TEST(Config, KeysLeftOutHaveTheirDefaultsHoweverTheFileWasSaved) {
  const std::string utf16(
      "\xFF\xFEp\0l\0a\0y\0e\0r\0.\0s\0p\0e\0e\0d\0=\0"
      "7\0",
      30);
  for (const std::string& text : {std::string("\xEF\xBB\xBF[player]\r\nspeed = 7  \r\n"), utf16}) {
    const Settings settings = *parse_config(text, "mine.toml");
    EXPECT_EQ(settings.sim.player.speed, 7);
    EXPECT_EQ(settings.sim.collision.push_factor, 0.1);
  }
}

TEST(Config, ABadValueNamesTheFileTheLineAndTheRange) {
  const std::string lead = "mine.toml:2:15: collision.push_factor must be a number from 0 to 1; found ";
  EXPECT_EQ(error_in("[collision]\npush_factor = 1.5"), lead + "1.5");
  EXPECT_EQ(error_in("[collision]\npush_factor = nan"), lead + "nan");
  EXPECT_EQ(error_in("[collision]\npush_factor = true"), lead + "true");
  EXPECT_EQ(error_in("[collision]\npush_factor = '0.2'"), lead + "the text \"0.2\"");
  EXPECT_EQ(error_in("simulation.tick_rate = 60.5"),
            "mine.toml:1:24: simulation.tick_rate must be a whole number from 10 to 2000; found 60.5");
  EXPECT_EQ(error_in("monsters.damage = inf"),
            "mine.toml:1:19: monsters.damage must be a number from 0 upward; found inf");
  EXPECT_EQ(error_in("monsters.enabled = 1"), "mine.toml:1:20: monsters.enabled must be true or false; found 1");
  EXPECT_EQ(error_in("format = 2"), "mine.toml:1:10: this program reads config format 1; found 2");
}

TEST(Config, AnUnknownKeyIsAnsweredWithTheNearest) {
  const std::string answer = "; did you mean 'collision.push_factor' (a number from 0 to 1)?";
  EXPECT_EQ(error_in("[collision]\n\npush_facter = 0"),
            "mine.toml:3:1: unknown setting 'collision.push_facter'" + answer);
  EXPECT_EQ(error_in("[colision]\npush_factor = 0"), "mine.toml:2:1: unknown setting 'colision.push_factor'" + answer);
  EXPECT_EQ(error_in("push_factor = 0"), "mine.toml:1:1: unknown setting 'push_factor'" + answer);
  EXPECT_EQ(error_setting("player.push_factor=0"), "--set: unknown setting 'player.push_factor'" + answer);
}

TEST(Config, CommonSlipsAreAnsweredWithWhatWasMeant) {
  EXPECT_TRUE(error_in("[collision]\npush_factor = 0,2 # mine").ends_with("0,2 has a decimal comma; write 0.2"));
  EXPECT_TRUE(error_in("[collision]\nresponse = bounce").ends_with("write \"bounce\""));
  EXPECT_TRUE(error_setting("collision.push_factor=0,2").ends_with("write 0.2"));
  EXPECT_TRUE(error_setting("collision.push_factor=nan").ends_with("from 0 to 1; found 'nan'"));
  EXPECT_EQ(error_setting("collision.push_factor"), "--set takes section.key=value; found 'collision.push_factor'");
}

}  // namespace
}  // namespace wallslide::test
