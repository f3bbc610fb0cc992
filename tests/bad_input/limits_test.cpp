// Every stated limit from both sides, with the real program under caps on memory and time. The trials of full-size
// files take minutes and gigabytes, so they run only if WALLSLIDE_FULL_SIZE is set, as scripts/limits does.
#include <fmt/format.h>

#include <cstdlib>
#include <functional>

#include "capped_run.hpp"
#include "samples.hpp"

namespace wallslide::test {
namespace {

constexpr std::size_t kMegabyte = 1 << 20;
constexpr int kTriangles = 5'000'000;

struct Trial {
  std::string name;
  std::function<std::string()> file;
  std::string refusal = {};                      // What the message must hold; empty for success.
  std::vector<std::string> command = {"check"};  // The file's path goes last.
};

bool at_full_size() { return std::getenv("WALLSLIDE_FULL_SIZE") != nullptr; }

/// A refusal gets too little memory to load a level that is at the limits.
RunCaps caps_for(const Trial& trial) {
  if (!at_full_size()) return {.megabytes = trial.refusal.empty() ? 1024 : 160};
  return trial.refusal.empty() ? RunCaps{.megabytes = 12'288, .seconds = 600} : RunCaps{.megabytes = 1024};
}

void attempt(Trial trial) {
  const TempFolder folder;
  trial.command.push_back(folder.write("file", trial.file()));
  const CappedRun run = run_capped(trial.command, caps_for(trial));
  if (trial.refusal.empty()) {
    EXPECT_EQ(run.status, 0) << trial.name << ": " << run.err << run.out;
  } else {
    EXPECT_TRUE(fails_with(run, trial.refusal)) << trial.name;
  }
  fmt::print("{:<44} status {} {:>7.2f} s {:>6.0f} MB\n", trial.name, run.status, run.seconds, run.megabytes);
  std::fflush(stdout);
}

/// Tries `make` with the limit and with one more.
void both_sides(std::string_view things, int limit, const std::function<std::string(int)>& make,
                const std::string& refusal, const std::vector<std::string>& command = {"check"}) {
  attempt({fmt::format("{} {}", limit, things), [&] { return make(limit); }, "", command});
  attempt({fmt::format("{} {}", limit + 1, things), [&] { return make(limit + 1); }, refusal, command});
}

std::string padded(std::string text, std::size_t size) {
  text.resize(size, '\n');
  return text;
}

const std::string kFloor = "format = 1\n[start]\nposition = [1, 0, 1]\n[[box]]\nmin = [0, -1, 0]\nmax = [9, 0, 9]\n";

TEST(Caps, HoldAndRunningOutOfMemoryIsAnError) {
  const TempFolder folder;
  const std::string maze = folder.write("maze", text_maze(2001, 2001));
  EXPECT_TRUE(fails_with(run_capped({"check", maze}, {.megabytes = 24}), "out of memory"));
}

TEST(Limits, Cells) {
  constexpr std::pair<const char*, std::string (*)(int, int)> kFormats[] = {{"text", text_maze},
                                                                            {"CSV", csv_maze},
                                                                            {"native", native_maze},
                                                                            {"Moving AI", moving_ai_maze},
                                                                            {"cub3D", cub3d_maze},
                                                                            {"Tiled", tiled_maze},
                                                                            {"PNG", png_maze},
                                                                            {"thin native", thin_native_maze},
                                                                            {"line art", thin_line_art_maze},
                                                                            {"hex", thin_hex_maze}};
  const int rows = at_full_size() ? 4097 : 7;
  for (const auto& format : kFormats) {
    const std::string name = format.first;
    const std::string found = fmt::format("4098 x {} {}", rows, name == "Tiled" ? "tiles" : "cells");
    both_sides(
        fmt::format("x {} cells, {}", rows, name), 4097, [&](int side) { return format.second(side, rows); },
        found + "; the limit is 4097 x 4097");
  }
  both_sides("rows of 7 cells", 4097, [](int side) { return text_maze(7, side); }, "7 x 4098 cells; the limit");
}

TEST(Limits, GeneratedMazes) {
  const int rows = at_full_size() ? 4097 : 7;
  const auto generate = [](const std::string& size, const char* option, const char* count, const char* refusal) {
    attempt({fmt::format("generate {} {} {}", size, option, count),
             [] { return ""; },
             refusal,
             {"generate", "--size", size, option, count, "-o"}});
  };
  generate(fmt::format("4097x{}", rows), "--monsters", "10000", "");
  generate(fmt::format("4098x{}", rows), "--monsters", "10000", "each side from 5 to 4097; found '4098x");
  generate("5x5", "--keys", "3", "");
  generate("4x5", "--keys", "3", "each side from 5 to 4097; found '4x5'");
  generate("5x5", "--keys", "4", "from 0 to 3; found '4'");
  generate("201x201", "--monsters", "10001", "from 0 to 10000; found '10001'");
  generate("201x201", "--rooms", "500", "");
  generate("201x201", "--rooms", "501", "from 0 to 500; found '501'");
}

TEST(Limits, Pixels) {
  const int height = at_full_size() ? 8192 : 28;
  both_sides(
      fmt::format("x {} pixels", height), 8192, [&](int width) { return png_drawing(width, height); },
      fmt::format("8193 x {} pixels; the limit is 8192 x 8192", height));
  using namespace std::string_literals;
  const std::pair<const char*, std::string> headers[] = {
      {"GIF", "GIF89a\1\40\0\40"s},
      {"JPEG", "\xFF\xD8\xFF\xFF\xC0\0\21\10\40\0\40\1\3\1\21\0\2\21\0\3\21\0"s},
      {"BMP", "BM\0\0\0\0\0\0\0\0\66\0\0\0\50\0\0\0\1\40\0\0\0\40\0\0\1\0\30\0"s + std::string(24, 0)},
      {"XPM", "/* XPM */ \"8193 8192 1 1\""}};
  for (const auto& header : headers) {
    attempt({fmt::format("8193 x 8192 pixels, {}", header.first), [&] { return header.second; },
             "8193 x 8192 pixels; the limit is 8192 x 8192"});
  }
}

TEST(Limits, Bytes) {
  const TempFolder folder;
  const std::string hollow = folder.write("hollow", "");
  std::filesystem::resize_file(hollow, 128 * kMegabyte + 1);
  EXPECT_TRUE(fails_with(run_capped({"check", hollow}, {.megabytes = 24}), "134217729 bytes; the limit is 134217728"));
  both_sides("bytes of config", kMegabyte, [](int size) { return padded("format = 1", size); },
             "1048577 bytes; the limit is 1048576 (1 MB)", {"config", "--config"});
  if (!at_full_size()) return;
  const auto boxes = [](int size) {
    std::string text = kFloor;
    for (int i = 0; text.size() + 100 < 128 * kMegabyte; ++i) {
      const auto [x, z] = std::div(i, 1500);
      text += fmt::format("[[box]]\nmin = [{0}, 0, {1}]\nmax = [{0}.5, 3, {1}.5]\n", 2 * x + 2, 2 * z);
    }
    return padded(std::move(text), size);
  };
  both_sides("bytes of [[box]]", 128 * kMegabyte, boxes, "134217729 bytes; the limit is 134217728 (128 MB)");
}

TEST(Limits, Triangles) {
  constexpr std::pair<const char*, std::string (*)(const PolygonMesh&)> kKinds[] = {
      {"OBJ", obj_of}, {"GLB", glb_of}, {"DAE", dae_of}, {"text FBX", text_fbx_of}, {"binary FBX", binary_fbx_of}};
  const int within = at_full_size() ? kTriangles : 51;
  for (const auto& kind : kKinds) {
    attempt({fmt::format("{} triangles, {}", within, kind.first),
             [&] { return kind.second(floor_mesh(within)); },
             "",
             {"check", "--scale", "1"}});
    attempt({fmt::format("5000001 triangles, {}", kind.first),
             [&] { return kind.second((at_full_size() ? floor_mesh : coil_mesh)(kTriangles + 1)); },
             "5000001 triangles; the limit is 5000000"});
  }
}

/// A hall with so many of a letter in it, none of them side by side.
std::string hall_with(char letter, int count) {
  std::string text = "format = 1\ngrid = '''\nSE";
  for (int i = 0; i < count; ++i) text += (i % 100 == 0 ? "\n.\n." : ".") + std::string(1, letter);
  return text + "\n'''\n";
}

TEST(Limits, MonstersDoorsAndPickups) {
  struct Things {
    const char* name;
    char letter;
    const char* table;
  };
  constexpr Things kThings[] = {{"monsters", 'M', "[[monster]]\nposition = [5, 0, 5]\n"},
                                {"doors", 'D', "[[door]]\nmin = [5, 0, 5]\nmax = [6, 1, 6]\n"},
                                {"pickups", 'H', "[[health]]\nposition = [5, 0, 5]\n"}};
  for (const Things& things : kThings) {
    const auto refusal = [&](int count) { return fmt::format("{} {}; the limit is 10000", count, things.name); };
    const auto hall = [&](int count) { return hall_with(things.letter, count); };
    const auto tables = [&](int count) { return kFloor + repeated(things.table, count); };
    both_sides(things.name, 10'000, hall, refusal(10'001));
    both_sides(fmt::format("{}, for a tick", things.name), 10'000, hall, refusal(10'001), {"sim", "--seconds", "0.01"});
    both_sides(fmt::format("{} in tables", things.name), 10'000, tables, refusal(10'001));
    attempt({fmt::format("300000 {} in tables", things.name), [&] { return tables(300'000); }, refusal(300'000)});
    const std::string row = std::string(2500, things.letter) + '\n';
    attempt({fmt::format("a grid full of {}", things.name),
             [&] { return "format = 1\ngrid = '''\n" + repeated(row, 2000) + "'''"; }, refusal(5'000'000)});
  }
  attempt({"a text full of monsters", [] { return "#" + repeated(std::string(2500, 'M') + '\n', 2000); },
           "5000000 monsters; the limit"});
  attempt({"a Tiled map full of monsters",
           [] { return tiled_map(2500, 2000, full_layer(2500, 2000, "Monsters", 1) + full_layer(1, 1, "Walls", 1)); },
           "5000000 monsters; the limit"});
}

TEST(Limits, Coordinates) {
  const auto floor = [](int reach) {
    return fmt::format(
        "format = 1\nstart.position = [{1}, 0, {1}]\nexit.position = [-{1}, 0, -{1}]\n"
        "[[box]]\nmin = [-{0}, -1, -{0}]\nmax = [{0}, 0, {0}]\n",
        reach, reach - 1);
  };
  both_sides("m each way", 100'000, floor, "within the limit of 100000 m (100 km); found [-100001");
  const auto model = [](int reach) {
    return fmt::format("v 0 0 0\nv 0 0 9\nv {0} 0 9\nv {0} 0 0\nf 1 2 3 4\n", reach);
  };
  both_sides("m of model", 100'000, model, "reaches 100001 m from the origin; the limit is 100000 m",
             {"check", "--scale", "1"});
  both_sides("cells of 100 m", 1000, [](int side) { return text_maze(side, 5); },
             "reaches 100100 m from the origin; the limit is 100000 m", {"check", "--scale", "100"});
}

TEST(Limits, TiledMaps) {
  const std::string wall = "<objectgroup><object name='wall' x='1' y='1' width='1' height='1'/></objectgroup>";
  const auto with = [&](std::string_view text, int count) { return tiled_map(4, 4, wall + repeated(text, count)); };
  both_sides(
      "layers", 10'000, [&](int count) { return with("<group/>", count - 1); },
      "at least 10001 layers; the limit is 10000");
  both_sides(
      "tileset files", 1000, [&](int count) { return with("<tileset source='none'/>", count); },
      "1001 tileset files; the limit is 1000");
  const auto nested = [&](int depth) {
    return tiled_map(4, 4, repeated("<group>", depth) + wall + repeated("</group>", depth));
  };
  both_sides("nested groups", 64, nested, "at most 64 deep");
  const auto covered = [](int count) {
    const char* const sheet = "<object name='wall' x='0' y='0' width='4097' height='4094'/>";
    return tiled_map(4097, 4097, "<objectgroup>" + repeated(sheet, count) + "</objectgroup>");
  };
  attempt({"9 rectangles over it all", [&] { return covered(9); }, "150958062 tiles in all; the limit is 134283272"});
  if (!at_full_size()) return;
  attempt({"8 rectangles over it all", [&] { return covered(8); }});
  const std::string layer = full_layer(4097, 4097, "Ground", 1);
  both_sides(
      "full layers", 8, [&](int count) { return tiled_map(4097, 4097, wall + repeated(layer, count)); },
      "151068681 tiles in all; the limit is 134283272");
}

}  // namespace
}  // namespace wallslide::test
