// Files that cannot be read or written, and names that are not plain, for each command that takes them.
#include <sys/stat.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "capped_run.hpp"
#include "samples.hpp"

namespace wallslide::test {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

Words with(Words words, const std::string& last) {
  words.push_back(last);
  return words;
}

bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

class BadFiles : public testing::Test {
 protected:
  TempFolder inputs;
  TempFolder outputs;
  std::string maze = inputs.write("maze.txt", "#####\n#S.E#\n#####\n");
  std::string old = outputs.write("old", "as it was");

  /// Each lacks only its level.
  [[nodiscard]] std::vector<Words> readers() const {
    return {{"check", "--map", old},   {"sim", "--walk", "0:1", "--trace", old},
            {"shot", "-o", old},       {"convert", "-o", old},
            {"soak", "--moves", "9"},  {"play", "--trace", old},
            {"play", "--record", old}, {"compare", "--plot", old}};
  }

  /// Each lacks only the path of its output.
  [[nodiscard]] std::vector<Words> writers() const {
    return {{"check", maze, "--map"},
            {"sim", maze, "--walk", "0:1", "--trace"},
            {"sim", maze, "--walk", "0:1", "--record"},
            {"compare", maze, "--walk", "0:1", "--plot"},
            {"shot", maze, "--size", "16x16", "-o"},
            {"convert", maze, "-o"},
            {"generate", "--size", "9x9", "-o"}};
  }

  /// Paths that no reader can use, and why.
  [[nodiscard]] std::vector<std::pair<std::string, std::string>> unreadable() const {
    mkfifo(inputs.path("pipe").c_str(), 0600);
    fs::create_symlink("loop", inputs.path("loop"));
    return {{inputs.path("missing"), "missing: cannot read it: No such file"},
            {inputs.path(), "this is a folder"},
            {maze + "/below", "below: cannot read it: Not a directory"},
            {inputs.path("loop"), "loop: cannot read it: Too many levels of symbolic links"},
            {inputs.path("pipe"), "pipe: this is a device or a pipe"},
            {"/dev/zero", "/dev/zero: this is a device or a pipe"}};
  }

  void TearDown() override {
    EXPECT_EQ(contents(old), "as it was");
    EXPECT_EQ(std::distance(fs::directory_iterator(outputs.path()), {}), 1) << "a draft is left behind";
  }
};

TEST_F(BadFiles, ALevelThatCannotBeRead) {
  auto levels = unreadable();
  levels.emplace_back(inputs.write("empty", ""), "empty: the file is empty");
  levels.emplace_back(inputs.write("zeros", std::string(4096, '\0')), "zeros: this is no level");
  levels.emplace_back(inputs.write("half", png_maze(9, 9).substr(0, 50)), "PNG image: the file is truncated");
  for (const auto& [path, cause] : levels) {
    for (const Words& reader : readers()) {
      if (reader[0] == "play" && path == inputs.path()) continue;  // To play, a folder is a campaign.
      EXPECT_TRUE(fails_with(run_capped(with(reader, path)), cause)) << reader[0];
    }
  }
}

TEST_F(BadFiles, AHalfWrittenLevelOfEachFormat) {
  const PolygonMesh floor = floor_mesh(400);
  const std::pair<std::string, const char*> files[] = {
      {native_maze(21, 21), "end-of-file"}, {moving_ai_maze(21, 21), "but the width is 21"},
      {tiled_maze(21, 21), "truncated"},    {png_maze(21, 21), "truncated"},
      {thin_hex_maze(21, 21), "truncated"}, {glb_of(floor), "truncated"},
      {dae_of(floor), "truncated"},         {binary_fbx_of(floor), "truncated"},
      {text_fbx_of(floor), "truncated"},    {"21 21\n" + text_maze(21, 21), "truncated"}};
  for (const auto& [bytes, cause] : files) {
    const std::string half = inputs.write("half", bytes.substr(0, bytes.size() / 2));
    EXPECT_TRUE(fails_with(run_capped({"convert", half, "-o", old}), cause)) << bytes.substr(0, 20);
  }
}

TEST_F(BadFiles, AConfigThatCannotBeRead) {
  auto configs = unreadable();
  configs.emplace_back(inputs.write("half", "[collision]\nresponse = \"sli"), "half:2:");
  configs.emplace_back(inputs.write("zeros", std::string(4096, '\0')), "zeros:1:");
  std::vector<Words> commands{{"config"}, {"generate", "--size", "9x9", "-o", old}};
  for (const Words& reader : readers()) commands.push_back(with(reader, maze));
  for (const auto& [path, cause] : configs) {
    for (const Words& command : commands) {
      EXPECT_TRUE(fails_with(run_capped(with(with(command, "--config"), path)), cause)) << command[0];
    }
  }
}

/// In `wallslide config > config.toml`, the shell empties the file before the program reads it.
TEST_F(BadFiles, AnEmptyConfigLeavesOutEveryKey) {
  const Finished run = run_capped({"config", "--config", inputs.write("empty", "")});
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.out, run_capped({"config"}).out);
}

TEST_F(BadFiles, AnOutputThatCannotBeWritten) {
  const std::pair<std::string, const char*> paths[] = {
      {outputs.path("no/such"), "such: cannot write it: No such file"},
      {outputs.path(), "cannot write it: Is a directory"},
      {old + "/below", "below: cannot write it: Not a directory"},
      {outputs.path(std::string(300, 'n')), "cannot write it: File name too long"},
      {"/dev/full", "/dev/full: cannot write it: No space left on device"}};
  for (const auto& [path, cause] : paths) {
    for (const Words& writer : writers()) EXPECT_TRUE(fails_with(run_capped(with(writer, path)), cause)) << writer[0];
  }
}

TEST_F(BadFiles, ADiskThatFillsUpPartWay) {
  for (const Words& writer : writers()) {
    const Finished run = run_capped(with(writer, old), {.file_bytes = 20});
    EXPECT_TRUE(fails_with(run, "old: cannot write it: File too large")) << writer[0];
  }
}

TEST_F(BadFiles, ADiskThatFillsUpLateInARecording) {
  const Finished run = run_capped({"sim", maze, "--seconds", "60", "--record", old}, {.file_bytes = 20'000});
  EXPECT_TRUE(fails_with(run, "old: cannot write it: File too large"));
}

TEST_F(BadFiles, AHugeFileThatIsNoRecordingIsNotRead) {
  const std::string film = inputs.write("film", "");
  std::filesystem::resize_file(film, std::uintmax_t{1} << 30);
  EXPECT_TRUE(fails_with(run_capped({"sim", "--replay", film}, {.megabytes = 500}), "film:1: this is no recording"));
}

TEST_F(BadFiles, StandardOutputOnAFullDisk) {
  const Words commands[] = {{"check", maze}, {"check", maze, "--json"},      {"sim", maze, "--json"},
                            {"config"},      {"soak", maze, "--moves", "9"}, {"--help"}};
  for (const Words& command : commands) {
    EXPECT_TRUE(fails_with(run_capped(command, {.output = "/dev/full"}), "No space left on device")) << command[0];
  }
}

TEST_F(BadFiles, APipeThatALevelNamesDoesNotHangIt) {
  mkfifo(inputs.path("pipe").c_str(), 0600);
  const std::string scene = inputs.write("scene.cub", "NO pipe\n111\n1N1\n101\n111\n");
  EXPECT_TRUE(has(run_capped({"check", scene}).out, "missing-texture"));
  const std::string map = inputs.write("map.tmx", tiled_map(3, 3, "<tileset source='pipe'/>"));
  EXPECT_TRUE(fails_with(run_capped({"check", map}), "pipe: this is a device or a pipe"));
  const std::string model = inputs.write("floor.obj", "mtllib pipe\n" + obj_of(floor_mesh(50)));
  EXPECT_EQ(run_capped({"check", model}).status, 0);
  const std::string native = inputs.write(
      "native.toml", native_maze(5, 5) + "textures.wall = 'pipe'\n[[model]]\nfile = 'pipe'\nposition = [3, 0, 3]\n");
  const Finished shot = run_capped({"shot", native, "--size", "16x16", "-o", inputs.path("shot.png")});
  EXPECT_TRUE(shot.status == 0 && has(shot.err, "pipe: this is a device or a pipe")) << shot.err;
}

// An escape sequence, a line end, DEL, the one-character escape U+009B, a turn of writing direction, and a stray byte.
const std::string kOddName = "a\"'%s%n{0}<b>\\ \x1B[2J\n\x7F\u009B\xE2\x80\xAE\xFFz";
const std::string kSpeltOut = R"(a"'%s%n{0}<b>\ \x1b[2J\x0a\x7f\xc2\x9b\xe2\x80\xae\xffz)";
const std::string kAsUnicode = kOddName.substr(0, kOddName.size() - 2) + "\uFFFDz";

bool is_plain_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return byte == '\n' || (byte >= ' ' && byte <= '~'); });
}

TEST_F(BadFiles, AnOddPathIsSpeltOutOnTheTerminal) {
  const std::string level = inputs.write(kOddName, "#####\n#S?E#\n#####\n");
  const Words commands[] = {{"check", level},
                            {"sim", level},
                            {"soak", level, "--moves", "9"},
                            {"convert", maze, "-o", level + "1"},
                            {"generate", "--size", "9x9", "-o", level + "2"},
                            {"config", "--config", inputs.write(kOddName + "3", "")},
                            {"check", level + "missing"},
                            {"check", maze, "--" + kOddName},
                            {"config", "--set", kOddName},
                            {kOddName}};
  for (const Words& command : commands) {
    const Finished run = run_capped(command);
    EXPECT_TRUE(has(run.err, kSpeltOut) && is_plain_ascii(run.out + run.err)) << run.out << run.err;
  }
  EXPECT_TRUE(has(run_capped({"check", level}).out, "name      " + kSpeltOut + '\n'));
}

TEST_F(BadFiles, AnOddNameComesThroughJsonAndConvert) {
  const std::string level = inputs.write(kOddName, "#####\n#S.E#\n#####\n");
  const std::string copy = inputs.path("copy.toml");
  ASSERT_EQ(run_capped({"convert", level, "-o", copy}).status, 0);
  for (const std::string& path : {level, copy}) {
    const std::string json = run_capped({"check", path, "--json"}).out;
    EXPECT_EQ(nlohmann::json::parse(json)["name"], kAsUnicode);
    EXPECT_TRUE(has(json, R"(\u001b[2J\n\u007f\u009b\u202e)")) << json;
  }
}

}  // namespace
}  // namespace wallslide::test
