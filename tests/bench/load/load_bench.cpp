// How the time and memory of a load grow with the level: from a file to a world and its navmesh. Each load runs
// in a process of its own, so that its peak memory can be measured.
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <stdexcept>

#include "assets/image.hpp"
#include "bench/stopwatch.hpp"
#include "core/files.hpp"
#include "import/load.hpp"
#include "level/generator.hpp"
#include "level/native_writer.hpp"
#include "rules/level_check.hpp"
#include "support/box_levels.hpp"
#include "support/game_data.hpp"

namespace wallslide::bench {
namespace {

constexpr int kSmall = 633;  // Cells a side; the large maze has 9.99 times as many cells.
constexpr int kLarge = 2001;
constexpr int kRounds = 4;

struct Cost {
  double seconds = 0;  // Of CPU time.
  double megabytes = 0;
};

Cost cost_in_child(const std::function<bool()>& work) {
  std::fflush(stdout);
  const pid_t child = fork();
  if (child == 0) _exit(work() ? 0 : 1);
  int status = -1;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) throw std::runtime_error("a run failed");
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  return {seconds(usage.ru_utime) + seconds(usage.ru_stime), static_cast<double>(usage.ru_maxrss) / 1024};
}

std::string as_text(int side) {
  const Grid grid = generate_grid(side, side, 1);
  std::string text;
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    text += grid.cells[i] != 0 ? '#' : ' ';
    if (grid.cell(i).column == side - 1) text += '\n';
  }
  return text;
}

std::string as_png(int side) {
  Image image{side, side};
  for (const std::uint8_t cell : generate_grid(side, side, 1).cells) {
    const std::uint8_t shade = cell != 0 ? 0 : 255;
    image.rgba.insert(image.rgba.end(), {shade, shade, shade, 255});
  }
  return *encode_png(image);
}

/// The cells as 1 and 0 between commas, with `row_end` between rows.
std::string as_numbers(int side, const std::string& row_end) {
  const Grid grid = generate_grid(side, side, 1);
  std::string text;
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    if (i > 0) text += grid.cell(i).column == 0 ? row_end : ",";
    text += grid.cells[i] != 0 ? '1' : '0';
  }
  return text;
}

std::string as_json(int side) { return "{\"maze\": [[" + as_numbers(side, "],[") + "]]}"; }

/// Its layer has no name, so the walls must be guessed.
std::string as_tiled(int side) {
  return fmt::format(
      "<map width='{0}' height='{0}' tilewidth='8' tileheight='8'><layer width='{0}' height='{0}'>"
      "<data encoding='csv'>{1}</data></layer></map>",
      side, as_numbers(side, ",\n"));
}

std::string as_native(int side) { return native_text(generate_level(side, side, 1), "."); }
std::string as_thin_native(int side) {
  return native_text(generate_level(side / 2, side / 2, 1, WallStyle::thin), ".");
}

struct Case {
  const char* name;
  std::string (*write)(int side);
};

bool load_world(const std::filesystem::path& path) {
  Result<Level> level = load_level(path, with_schema());
  if (!level) return false;
  const World world = make_world(*std::move(level), SimSettings{});
  return !build_navmesh(world.walls, {}, 0).portals.empty();
}

/// The mean cost of each size, beyond that of a tiny level. The sizes take turns, and the small one runs ten times for
/// each large one, so that a busy machine slows both alike: the fastest of several runs would favour the short one.
std::array<Cost, 2> measure(const Case& format, const std::filesystem::path& folder) {
  constexpr std::array kRepeats{10, 10, 1};
  constexpr std::array kMazeSides{11, kSmall, kLarge};
  const auto path = [&](std::size_t size) { return folder / std::to_string(size); };
  std::array<Cost, 3> mean;
  for (std::size_t size = 0; size < 3; ++size) {
    cost_in_child([&] { return static_cast<bool>(write_file(path(size), format.write(kMazeSides[size]))); });
  }
  for (int round = 0; round < kRounds; ++round) {
    for (std::size_t size = 0; size < 3; ++size) {
      for (int repeat = 0; repeat < kRepeats[size]; ++repeat) {
        const Cost cost = cost_in_child([&] { return load_world(path(size)); });
        mean[size] = {mean[size].seconds + cost.seconds / (kRounds * kRepeats[size]), cost.megabytes};
      }
    }
  }
  const auto net = [&](const Cost& cost) {
    return Cost{cost.seconds - mean[0].seconds, cost.megabytes - mean[0].megabytes};
  };
  return {net(mean[1]), net(mean[2])};
}

/// Seconds that `check` takes, on average, for a tower that is climbed from its foot to its top.
double seconds_to_check(int storeys, int repeats) {
  const Level level = tower(storeys);
  const auto check = [&] {
    if (check_level(make_world(level, {}), {}).solvable != true) throw std::runtime_error("a tower cannot be climbed");
  };
  return cpu_seconds([&] {
           for (int repeat = 0; repeat < repeats; ++repeat) check();
         }) /
         repeats;
}

/// The worst cost of ten times the storeys.
double report_storeys() {
  const std::array seconds{seconds_to_check(10, 400), seconds_to_check(100, 40), seconds_to_check(1000, 4)};
  fmt::print("Checking a tower of 10, 100 and 1000 storeys: {:.1f}, {:.1f} and {:.1f} ms\n", 1000 * seconds[0],
             1000 * seconds[1], 1000 * seconds[2]);
  return std::max(seconds[1] / seconds[0], seconds[2] / seconds[1]);
}

void run(const std::filesystem::path& folder, bool json) {
  double time_ratio = 0;
  double memory_ratio = 0;
  fmt::print("{0} x {0} cells against {1} x {1}; thin walls have half as many cells a side\n", kSmall, kLarge);
  fmt::print("{:<12}{:>10}{:>10}{:>8}{:>10}{:>10}{:>8}\n", "file", "small ms", "large ms", "ratio", "small MB",
             "large MB", "ratio");
  for (const Case& format : {Case{"native", as_native},
                             {"thin walls", as_thin_native},
                             {"text", as_text},
                             {"PNG", as_png},
                             {"JSON", as_json},
                             {"Tiled", as_tiled}}) {
    const auto [small, large] = measure(format, folder);
    const double time = large.seconds / small.seconds;
    const double memory = large.megabytes / small.megabytes;
    fmt::print("{:<12}{:>10.1f}{:>10.1f}{:>8.1f}{:>10.1f}{:>10.1f}{:>8.1f}\n", format.name, 1000 * small.seconds,
               1000 * large.seconds, time, small.megabytes, large.megabytes, memory);
    time_ratio = std::max(time_ratio, time);
    memory_ratio = std::max(memory_ratio, memory);
  }
  const double storeys = report_storeys();
  if (json)
    fmt::print("{{\"time_at_10x\": {:.2f}, \"memory_at_10x\": {:.2f}, \"storeys_at_10x\": {:.2f}}}\n", time_ratio,
               memory_ratio, storeys);
}

}  // namespace
}  // namespace wallslide::bench

int main(int argc, char** argv) try {
  std::string folder = (std::filesystem::temp_directory_path() / "wallslide-bench-XXXXXX").string();
  if (mkdtemp(folder.data()) == nullptr) throw std::runtime_error("cannot make " + folder);
  wallslide::bench::run(folder, argc > 1 && std::string_view(argv[1]) == "--json");
  std::filesystem::remove_all(folder);
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "error: %s\n", failure.what());
  return 1;
}
