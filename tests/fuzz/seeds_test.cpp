// Runs the fuzzers' seeds, and the small inputs that once broke a parser, through the fuzzers' own targets.
#include <gtest/gtest.h>

#include <algorithm>

#include "support/support.hpp"
#include "targets.hpp"

namespace wallslide::test {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> seeds_of(const FuzzTarget& target) {
  return {fs::directory_iterator(source_path("tests/fuzz/seeds") / target.name), {}};
}

/// Passes if the target finds no fault, and refuses the bytes with `cause`; an empty one means that it reads them.
testing::AssertionResult gives(std::string_view target, std::string_view bytes, std::string_view cause) {
  const auto [refusal, fault] = find_fuzz_target(target)->run(bytes);
  const bool right = cause.empty() ? refusal.empty() : refusal.find(cause) != std::string::npos;
  return testing::AssertionResult(right && fault.empty()) << "refusal: " << refusal << "; fault: " << fault;
}

TEST(FuzzSeeds, EachFolderHasATargetThatReadsAllOfIt) {
  EXPECT_EQ(std::distance(fs::directory_iterator(source_path("tests/fuzz/seeds")), {}), std::ssize(fuzz_targets()));
  for (const FuzzTarget& target : fuzz_targets()) {
    EXPECT_GE(seeds_of(target).size(), 2U) << target.name;
    for (const fs::path& seed : seeds_of(target)) EXPECT_TRUE(gives(target.name, contents(seed), "")) << seed;
  }
}

TEST(FuzzSeeds, CutShortAnywhereTheyAreReadOrRefusedWithoutFault) {
  for (const FuzzTarget& target : fuzz_targets()) {
    int refused = 0;
    for (const fs::path& seed : seeds_of(target)) {
      const std::string bytes = contents(seed);
      for (std::size_t size = 0; size < bytes.size(); size += 1 + bytes.size() / 100) {
        const FuzzOutcome outcome = target.run(bytes.substr(0, size));
        EXPECT_EQ(outcome.fault, "") << seed << " at " << size;
        refused += outcome.refusal.empty() ? 0 : 1;
      }
    }
    EXPECT_GT(refused, 10) << target.name;
  }
}

TEST(FuzzFindings, ConvertKeepsEveryCellSizeThatScaleGives) {
  for (const std::string size : {"1e-6", "1e4"}) {
    EXPECT_TRUE(gives("native", "format = 1\ngrid = 'SE'\ncell_size = " + size, ""));
  }
  EXPECT_TRUE(gives("native", "format = 1\ngrid = 'SE'\ncell_size = 0", "from 1e-06 to 10000; found 0"));
}

TEST(FuzzFindings, ANameThatIsNotUtf8IsTheSameAfterConvert) {
  EXPECT_TRUE(gives("tiled",
                    "<map width='4' height='1' tilewidth='8' tileheight='8'><layer name='walls' width='4' height='1'>"
                    "<data encoding='csv'>1,0,0,0</data></layer><objectgroup><object name='Sign Caf\xE9' x='20' y='4'/>"
                    "</objectgroup></map>",
                    ""));
}

TEST(Slips, AreReadOrNamed) {
  EXPECT_TRUE(gives("native", "format = 1\nkey = [{position = [0, 0, 0], colour = 'Red'}]", ""));
  EXPECT_TRUE(gives("native", "```toml\nformat = 1\n```", ""));
  EXPECT_TRUE(gives("native", "```toml\nformat = 1\n", "input:1:1: remove this line"));
  EXPECT_TRUE(gives("settings", "[player]\nspeed =\u00A05", "this line has a no-break space"));
  EXPECT_TRUE(gives("tiled", R"({"layers": [], "width": "4"})", R"("width" must be a number; found "4")"));
  EXPECT_TRUE(gives("tiled", R"({"layers": [], "tilewidth": null})", "needs a tilewidth"));
}

std::string gltf_with(const std::string& nodes) {
  return R"({"asset": {}, "accessors": [{"count": 3000000}], "meshes": [{"primitives": [{"indices": 0}]}], "nodes": [)" +
         nodes + "]}";
}

TEST(FuzzFindings, AModelCannotNestOrMultiplyWithoutEnd) {
  const char* const too_deep = "deeper than the limit of 256";
  EXPECT_TRUE(gives("model", gltf_with(R"({"children": [1]}, {"children": [0]})"), too_deep));
  EXPECT_TRUE(gives("model", gltf_with(repeated("[", 300) + repeated("]", 300)), too_deep));
  EXPECT_TRUE(gives("model", "<COLLADA><node id='a'><instance_node url='#a'/></node></COLLADA>", too_deep));
  EXPECT_TRUE(gives("model", "<COLLADA>" + repeated("<a>", 300) + repeated("</a>", 300) + "</COLLADA>", too_deep));
  EXPECT_TRUE(gives("model", "; FBXHeaderExtension\n" + repeated("a: {", 300), too_deep));
  EXPECT_TRUE(gives("model", "; FBXHeaderExtension {\na: \"{\" {}", ""));
  std::string doubling;
  for (int i = 1; i <= 20; ++i) doubling += R"({"children": [)" + repeated(std::to_string(i) + ",", 2) + "99]},";
  EXPECT_TRUE(gives("model", gltf_with(doubling + "{}"), "2097150 nodes; the limit is 1000000"));
}

}  // namespace
}  // namespace wallslide::test
