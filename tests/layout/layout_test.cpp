// Holds the source tree to the rules of docs/architecture.md.
#include <gtest/gtest.h>

#include <map>

#include "core/text.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

namespace fs = std::filesystem;

/// A module may include only those of a lower rank.
int rank_of(std::string_view module) {
  const std::map<std::string_view, int> ranks{{"collision", 0}, {"core", 0},   {"assets", 1}, {"platform", 1},
                                              {"level", 2},     {"render", 2}, {"nav", 3},    {"settings", 4},
                                              {"sim", 5},       {"soak", 6},   {"view", 6},   {"commands", 7}};
  return ranks.contains(module) ? ranks.at(module) : -1;
}

bool may_include(std::string_view module, std::string_view line) {
  if (!line.starts_with("#include ")) return true;
  const std::string_view header = line.substr(10);
  const std::string_view folder = header.substr(0, header.find('/'));
  if (line[9] == '<')
    return module != "collision" || folder == "glm" || header.find_first_of("./") == std::string_view::npos;
  if (folder == module || (module == "collision" && rank_of(folder) < 0)) return true;
  const bool runs_without_gl = module == "nav" || module == "settings" || module == "sim" || module == "soak";
  if (runs_without_gl && (folder == "render" || folder == "platform")) return false;
  return rank_of(folder) >= 0 && rank_of(folder) < rank_of(module);
}

struct Source {
  std::string module;
  fs::path path;
  std::string text;
};

std::vector<Source> sources() {
  std::vector<Source> found;
  for (const char* top : {"engine", "game"}) {
    for (const auto& entry : fs::recursive_directory_iterator(source_path(top))) {
      const fs::path relative = entry.path().lexically_relative(source_path(top));
      if (!relative.has_parent_path() || !relative.string().ends_with("pp")) continue;
      found.push_back({relative.begin()->string(), relative, contents(entry.path())});
    }
  }
  return found;
}

TEST(Layout, TheRuleCanFail) {
  EXPECT_TRUE(may_include("sim", "#include \"nav/route.hpp\""));
  EXPECT_FALSE(may_include("nav", "#include \"sim/state.hpp\""));
  EXPECT_FALSE(may_include("render", "#include \"level/level.hpp\""));
  EXPECT_FALSE(may_include("sim", "#include \"platform/window.hpp\""));
  EXPECT_FALSE(may_include("collision", "#include \"core/rng.hpp\""));
  EXPECT_FALSE(may_include("collision", "#include <fmt/core.h>"));
}

TEST(Layout, IncludesPointDownOnly) {
  const std::vector<Source> all = sources();
  EXPECT_GT(all.size(), 100U);
  for (const Source& source : all) {
    EXPECT_GE(rank_of(source.module), 0) << source.module << " has no place in the layers";
    for (const std::string_view line : split(source.text, '\n'))
      EXPECT_TRUE(may_include(source.module, line)) << source.path << ": " << line;
  }
}

TEST(Layout, TheSoaksOracleIncludesNothingOfTheProjects) {
  for (const char* file : {"game/soak/oracle.hpp", "game/soak/oracle.cpp"}) {
    const std::string text = contents(source_path(file));
    ASSERT_FALSE(text.empty());
    for (const std::string_view line : split(text, '\n')) {
      EXPECT_TRUE(!line.starts_with("#include \"") || line.ends_with("soak/oracle.hpp\"")) << line;
    }
  }
}

/// Two types of one name link without a word, and then share each other's constructors.
TEST(Layout, NoTwoHeadersDefineATypeOfTheSameName) {
  std::map<std::string, fs::path> homes;
  for (const Source& source : sources()) {
    std::string scope;
    for (const std::string_view line : split(source.text, '\n')) {
      const std::vector<std::string_view> words = split(line, ' ');
      if (words[0] == "namespace") scope = words[1];
      if (source.path.extension() != ".hpp" || (words[0] != "struct" && words[0] != "class") || words.size() < 3)
        continue;
      const auto [home, is_new] =
          homes.emplace(scope + "::" + std::string(words[words[1].starts_with("[[") ? 2 : 1]), source.path);
      EXPECT_TRUE(is_new) << home->first << " is in both " << home->second << " and " << source.path;
    }
  }
  EXPECT_TRUE(homes.contains("wallslide::Level"));
}

}  // namespace
}  // namespace wallslide::test
