// check, convert and generate as a user runs them, and every row of the corpus that WALLSLIDE_CORPUS names.
#include <gtest/gtest.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

using Json = nlohmann::json;

bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

Json report_of(const Finished& run) { return run.status < 2 ? Json::parse(run.out) : Json::object(); }

TEST(Check, ReportsAMazeAndSaysInOneLineWhatItGuessed) {
  const TempFolder folder;
  const std::string maze = folder.write("лабиринт \"1\"", "#.###\n#...#\n###.#\n");
  const Finished run = run_wallslide({"check", maze, "--json", "--map", folder.path("map.png")});
  const Json report = report_of(run);
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(report["name"], "лабиринт \"1\"");
  EXPECT_EQ(report["format"], "text");
  EXPECT_EQ(report["cells"], Json({5, 3}));
  EXPECT_EQ(report["start"], Json({3, 0, 1}));
  EXPECT_EQ(report["exit"], Json({7, 0, 5}));
  EXPECT_EQ(report["steps"], 4);
  EXPECT_EQ(report["solvable"], true);
  EXPECT_EQ(std::ranges::count(run.err, '\n'), 1);
  EXPECT_TRUE(has(run.err, "--walls") && has(run.err, "--start") && has(run.err, "--exit")) << run.err;
  EXPECT_TRUE(contents(folder.path("map.png")).starts_with("\x89PNG"));
}

TEST(Check, FaultsHaveStatus1AndAPlace) {
  const TempFolder folder;
  const std::string maze = folder.write("maze.txt", "#####\n#S#E#\n#####\n");
  const Finished run = run_wallslide({"check", maze});
  EXPECT_EQ(run.status, 1);
  EXPECT_TRUE(has(run.out, "maze.txt:2:4: ")) << run.out;
  EXPECT_TRUE(has(run_wallslide({"check", maze, "--start", "0,0", "--json"}).out, "start-in-wall"));
}

TEST(Check, BadInputHasStatus2) {
  const TempFolder folder;
  const std::string maze = folder.write("maze.txt", "#####\n#S.E#\n#####\n");
  const std::vector<std::string> cases[] = {{"check", folder.path("missing")},
                                            {"check", folder.path()},
                                            {"check", maze, "--start", "1"},
                                            {"check", maze, "--scale", "0,5"},
                                            {"check", maze, "--map", folder.path("no/map.png")},
                                            {"generate", "--size", "3x9", "-o", folder.path("a.toml")}};
  for (const auto& arguments : cases) {
    const Finished run = run_wallslide(arguments);
    EXPECT_TRUE(run.status == 2 && run.out.empty() && has(run.err, "error: ")) << arguments.back() << ": " << run.err;
  }
}

TEST(Generate, WritesASolvableMazeThatConvertLeavesAsItIs) {
  const TempFolder folder;
  ASSERT_EQ(run_wallslide({"generate", "--size", "20x11", "--seed", "4", "-o", folder.path("a.toml")}).status, 0);
  const Json report = report_of(run_wallslide({"check", folder.path("a.toml"), "--json"}));
  EXPECT_EQ(report["cells"], Json({20, 11}));
  EXPECT_EQ(report["solvable"], true);
  ASSERT_EQ(run_wallslide({"convert", folder.path("a.toml"), "-o", folder.path("b.toml")}).status, 0);
  EXPECT_EQ(contents(folder.path("b.toml")), contents(folder.path("a.toml")));
  ASSERT_EQ(run_wallslide({"convert", folder.path("b.toml"), "-o", folder.path("b.toml")}).status, 0) << "in place";
  EXPECT_EQ(contents(folder.path("b.toml")), contents(folder.path("a.toml")));
}

/// A line of expected.tsv.
struct Row {
  std::vector<std::string> arguments;  // The file first.
  std::string expect;
  std::string cells;
  std::string steps;
  std::string start;  // Only in a table that has a column of that name.

  [[nodiscard]] Finished run(const std::string& command, std::vector<std::string> more) const {
    more.insert(more.begin(), arguments.begin(), arguments.end());
    more.insert(more.begin(), command);
    return run_wallslide(more);
  }
};

Row parse_row(const std::filesystem::path& corpus, std::string_view line, bool has_start = false) {
  std::vector<std::string_view> fields = split(line, '\t');
  fields.resize(6);
  Row row{{(corpus / fields[0]).string()},
          std::string(fields[2]),
          std::string(fields[3]),
          std::string(fields[4]),
          std::string(has_start ? fields[5] : "")};
  for (const std::string_view word : split(fields[1], ' ')) {
    if (!word.empty()) row.arguments.emplace_back(word);
  }
  return row;
}

bool loads_with_its_first_layer(const Row& row, const Finished& refusal) {
  const std::string_view lead = "The layers are '";
  if (refusal.status != 2 || !has(refusal.err, "--layer") || !has(refusal.err, lead)) return false;
  const std::string rest = refusal.err.substr(refusal.err.find(lead) + lead.size());
  return row.run("check", {"--layer", rest.substr(0, rest.find("' ("))}).status < 2;
}

bool meets_verdict(const Row& row, const Finished& run, const Json& report) {
  if (row.expect == "solvable") return run.status == 0 && report["solvable"] == true;
  if (row.expect == "unsolvable") return run.status == 1 && report["solvable"] == false;
  if (row.expect == "loads") return run.status == 0;
  if (row.expect == "refused") return run.status == 2;
  if (row.expect == "needs-option") return loads_with_its_first_layer(row, run);
  if (row.expect == "extension") return run.status == 2 && has(run.err, "requires the extensions");
  if (row.expect == "optional") return run.status == 2 || run.status == 0;
  const auto is_cause = [](const Json& problem) { return problem["code"] != "missing-texture"; };
  return row.expect == "flagged" &&
         (run.status == 2 || (run.status < 2 && std::ranges::any_of(report["problems"], is_cause)));
}

testing::AssertionResult holds(const Row& row) {
  const Finished run = row.run("check", {"--json"});
  Json report = report_of(run);
  const Json& cells = report["cells"];
  const bool right = meets_verdict(row, run, report) && (row.steps.empty() || report["steps"].dump() == row.steps) &&
                     (row.cells.empty() || (cells.is_array() && cells[0].dump() + 'x' + cells[1].dump() == row.cells));
  const auto cell_of = [](const Json& metres) { return std::to_string(static_cast<int>(metres.get<double>() / 2)); };
  if (right && !row.start.empty() && cell_of(report["start"][0]) + ',' + cell_of(report["start"][2]) != row.start)
    return testing::AssertionFailure() << "it starts at " << report["start"];
  if (!right) return testing::AssertionFailure() << run.err << run.out;
  if (run.status == 2 || report["boxes"] > 20'000) return testing::AssertionSuccess();
  const TempFolder folder;
  if (row.run("convert", {"-o", folder.path("copy")}).status != 0)
    return testing::AssertionFailure() << "cannot convert";
  Json copy = report_of(run_wallslide({"check", folder.path("copy"), "--json"}));
  for (const char* field : {"cells", "boxes", "start", "exit", "monsters"}) {
    if (copy[field] != report[field]) return testing::AssertionFailure() << "convert changes " << field;
  }
  return testing::AssertionSuccess();
}

TEST(Corpus, TheJudgeCanFail) {
  const TempFolder folder;
  folder.write("maze", "#####\n#S.E#\n#####\n");
  EXPECT_TRUE(holds(parse_row(folder.path(), "maze\t\tsolvable\t5x3\t2")));
  for (const char* wrong :
       {"maze\t\tunsolvable", "maze\t\tloads\t5x4", "maze\t--exit 2,1\tloads\t\t2", "maze\t\tflagged"}) {
    EXPECT_FALSE(holds(parse_row(folder.path(), wrong))) << wrong;
  }
}

void expect_every_row(const std::filesystem::path& corpus) {
  const std::string table = decode_text(contents(corpus / "expected.tsv"));
  const std::vector<std::string_view> lines = split(trimmed(table), '\n');
  ASSERT_GT(lines.size(), 1U);
  for (const std::string_view line : std::span(lines).subspan(1)) {
    EXPECT_TRUE(holds(parse_row(std::filesystem::absolute(corpus), line, has(lines[0], "\tstart\t")))) << line;
  }
}

TEST(Corpus, EveryRowHolds) {
  const char* const corpus = std::getenv("WALLSLIDE_CORPUS");
  if (corpus == nullptr || *corpus == '\0') GTEST_SKIP() << "WALLSLIDE_CORPUS names no folder with an expected.tsv";
  expect_every_row(corpus);
}

TEST(Corpus, EveryKindOfFileThatWasOnceMisreadHolds) { expect_every_row(source_path("tests/engine/import/cases")); }

TEST(Check, ListsTheReadingsAndTakesTheOptionsThatChooseAmongThem) {
  const TempFolder folder;
  const std::string maze = folder.write("maze.txt", "1100\n1100\n0011\n001=\n");
  const Json report = report_of(run_wallslide({"check", maze, "--json"}));
  EXPECT_TRUE(has(report["readings"][0]["description"].dump(), "is wall"));
  EXPECT_GT(report["readings"][0]["score"], report["readings"][1]["score"]);
  EXPECT_TRUE(has(report["problems"].dump(), "doubtful-reading"));
  const Json chosen =
      report_of(run_wallslide({"check", maze, "--json", "--level", "1", "--reading", "2", "--as", "==start"}));
  EXPECT_EQ(chosen["reading"], 2);
  EXPECT_EQ(chosen["start"], Json({7, 0, 7}));
  EXPECT_EQ(run_wallslide({"check", maze, "--as", "1=lava"}).status, 2);
}

TEST(TrenchBroom, EveryClassOfItsDefinitionsIsOneThatAMapCanPlace) {
  const TempFolder folder;
  ASSERT_EQ(run_wallslide({"trenchbroom", "-o", folder.path("games/Wallslide")}).status, 0);
  const Json config = Json::parse(contents(folder.path("games/Wallslide/GameConfig.cfg")));
  EXPECT_EQ(config["version"], 9);
  EXPECT_TRUE(contents(folder.path("games/Wallslide/textures/wallslide/crate.png")).starts_with("\x89PNG"));
  const std::string fgd =
      contents(folder.path("games/Wallslide/" + config["entities"]["definitions"][0].get<std::string>()));
  EXPECT_EQ(std::ranges::count(fgd, '['), std::ranges::count(fgd, ']'));
  const std::string room = contents(source_path("tests/engine/import/cases/brushes.map"));
  const std::string brush = room.substr(room.find("{\n("), room.find('}') + 1 - room.find("{\n("));
  std::string map = room;
  for (const std::string_view line : split(fgd, '\n')) {
    if (!line.starts_with('@') || has(line, "worldspawn")) continue;
    const std::string_view name = split(line.substr(line.find("= ") + 2), ' ')[0];
    map.append("{ \"classname\" \"").append(name).append(R"(" "origin" "99 99 24" "text" "Hi" "target" "t" )");
    map.append(name == "trigger_teleport" ? "" : R"("targetname" "t")")
        .append(line.starts_with("@Solid") ? brush : "")
        .append("}\n");
  }
  const Finished run = run_wallslide({"check", folder.write("all.map", map), "--json"});
  EXPECT_FALSE(has(run.out, "left-out")) << run.out;
  const std::filesystem::directory_iterator monsters(source_path("data/monsters"));
  EXPECT_EQ(report_of(run)["monsters"], std::distance(monsters, {}));
}

}  // namespace
}  // namespace wallslide::test
