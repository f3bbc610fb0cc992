// Holds the source tree to the rules of docs/architecture.md.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>

#include "core/text.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

namespace fs = std::filesystem;

/// A module may include only those of a lower rank.
int rank_of(std::string_view module) {
  const std::map<std::string_view, int> ranks{{"collision", 0}, {"core", 0},   {"assets", 1}, {"platform", 1},
                                              {"level", 1},     {"import", 2}, {"render", 2}, {"nav", 3},
                                              {"settings", 4},  {"rules", 5},  {"lab", 6},    {"replay", 6},
                                              {"view", 6},      {"editor", 7}, {"app", 8},    {"cli", 9}};
  return ranks.contains(module) ? ranks.at(module) : -1;
}

bool may_include(std::string_view module, std::string_view line) {
  if (!line.starts_with("#include ")) return true;
  const std::string_view header = line.substr(10);
  const std::string_view folder = header.substr(0, header.find('/'));
  if (line[9] == '<')
    return module != "collision" || folder == "glm" || header.find_first_of("./") == std::string_view::npos;
  if (folder == module || (module == "collision" && rank_of(folder) < 0)) return true;
  const bool runs_without_gl =
      module == "nav" || module == "settings" || module == "rules" || module == "lab" || module == "replay";
  if (runs_without_gl && (folder == "render" || folder == "platform")) return false;
  return rank_of(folder) >= 0 && rank_of(folder) < rank_of(module);
}

/// Whether a line of code is tied to one operating system. Every header that is not the C++ standard's or a portable
/// library's counts, so a POSIX call is caught by its header, but for the few that the C library's headers let in.
bool is_tied_to_a_system(std::string_view line) {
  const auto is_in_line = [code = line.substr(0, line.find("//"))](std::string_view word) {
    return code.find(word) != std::string_view::npos;
  };
  if (line.starts_with("#include <")) {
    constexpr std::array kPortable{"<assimp/", "<backends/", "<CLI/",      "<fmt/",    "<fast_float/", "<glad/",
                                   "<glm/",    "<imgui",     "<nlohmann/", "<pugixml", "<stb_",        "<tl/",
                                   "<toml++/", "<utf8.h>",   "<zlib.h>",   "<zstd"};
    return is_in_line(".") && std::ranges::none_of(kPortable, is_in_line);
  }
  constexpr std::array kTelltales{"\"/proc",   "\"/dev/", "\"/usr/", "\"/tmp",  "\"/etc/",   "XDG_",     "getenv(",
                                  "setenv(",   "fileno(", "fdopen(", "popen(",  "mkstemp(",  "mkdtemp(", "realpath(",
                                  "sigaction", "SIGHUP",  "SIGPIPE", "SIGXFSZ", "__linux__", "_WIN32",   "__APPLE__"};
  return std::ranges::any_of(kTelltales, is_in_line);
}

struct Source {
  std::string module;
  fs::path path;
  std::string text;
};

/// The C++ files under the given top folders. One that lies directly in such a folder has no module.
std::vector<Source> sources_under(std::initializer_list<const char*> tops) {
  std::vector<Source> found;
  for (const char* top : tops) {
    for (const auto& entry : fs::recursive_directory_iterator(source_path(top))) {
      const fs::path relative = entry.path().lexically_relative(source_path(top));
      if (!relative.string().ends_with("pp")) continue;
      const std::string module = relative.has_parent_path() ? relative.begin()->string() : "";
      found.push_back({module, relative, contents(entry.path())});
    }
  }
  return found;
}

/// The files of the engine's and the game's modules.
std::vector<Source> sources() {
  std::vector<Source> found = sources_under({"engine", "game"});
  std::erase_if(found, [](const Source& source) { return source.module.empty(); });
  return found;
}

TEST(Layout, TheRuleCanFail) {
  EXPECT_TRUE(may_include("rules", "#include \"nav/navmesh.hpp\""));
  EXPECT_FALSE(may_include("nav", "#include \"rules/state.hpp\""));
  EXPECT_FALSE(may_include("level", "#include \"render/camera.hpp\""));
  EXPECT_FALSE(may_include("rules", "#include \"platform/window.hpp\""));
  EXPECT_FALSE(may_include("collision", "#include \"core/rng.hpp\""));
  EXPECT_FALSE(may_include("collision", "#include <fmt/format.h>"));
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

TEST(Layout, TheRuleOnSystemsCanFail) {
  for (const char* line : {"#include <unistd.h>", "#include <sys/stat.h>", "#include <dlfcn.h>", "#include <EGL/egl.h>",
                           "read(\"/proc/self/exe\");", "std::getenv(name);", "fileno(stderr);"}) {
    EXPECT_TRUE(is_tied_to_a_system(line)) << line;
  }
  for (const char* line : {"#include <vector>", "#include <glm/vec3.hpp>", "/// Such as \"/dev/stdout\"."}) {
    EXPECT_FALSE(is_tied_to_a_system(line)) << line;
  }
}

TEST(Layout, OnlyThePlatformKnowsTheOperatingSystem) {
  for (const Source& source : sources()) {
    if (source.module == "platform" || source.path == "core/disk.cpp") continue;
    for (const std::string_view line : split(source.text, '\n'))
      EXPECT_FALSE(is_tied_to_a_system(line)) << source.path << ": " << line;
  }
}

TEST(Layout, EachModuleHasItsNamespace) {
  for (const Source& source : sources()) {
    const std::string name = source.module == "import" ? "importer" : source.module;
    if (name == "collision" || source.text.find("namespace") == std::string::npos) continue;
    EXPECT_NE(source.text.find("\nnamespace wallslide::" + name), std::string::npos) << source.path;
  }
}

/// The importers know the words that other games' files have for their actors, and no more.
TEST(Layout, TheEngineNamesNothingOfTheGame) {
  for (const Source& source : sources_under({"engine"})) {
    for (const std::string_view line : split(source.text, '\n')) {
      if (line.find("kActorWords =") != std::string_view::npos) continue;
      for (const char* word : {"monster", "pickup", "weapon", "charger", "health"})
        EXPECT_EQ(lower_case(line).find(word), std::string::npos) << source.path << ": " << line;
    }
  }
}

/// Debian 12's fmt allows both of these slips, and fmt 12 allows neither.
TEST(Layout, FmtIsIncludedAsNewVersionsNeed) {
  const std::string core_header = std::string("<fmt/") + "core.h>";  // In two parts, since this file is searched too.
  for (const Source& source : sources_under({"engine", "game", "tests", "tools"})) {
    const auto has = [&](std::string_view word) { return source.text.find(word) != std::string::npos; };
    EXPECT_FALSE(has(core_header)) << source.path << " should include <fmt/format.h>";
    EXPECT_TRUE(!has("fmt::join") || has("<fmt/ranges.h>")) << source.path << " should include <fmt/ranges.h>";
  }
}

TEST(Layout, TheSoaksOracleIncludesNothingOfTheProjects) {
  for (const char* file : {"game/lab/oracle.hpp", "game/lab/oracle.cpp"}) {
    const std::string text = contents(source_path(file));
    ASSERT_FALSE(text.empty());
    for (const std::string_view line : split(text, '\n')) {
      EXPECT_TRUE(!line.starts_with("#include \"") || line.ends_with("lab/oracle.hpp\"")) << line;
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
  EXPECT_TRUE(homes.contains("wallslide::level::Level"));
}

}  // namespace
}  // namespace wallslide::test
