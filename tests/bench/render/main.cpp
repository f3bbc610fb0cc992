// Times frames beside the limit, one textured quad over the whole frame. Cases take turns frame by frame, so that
// whatever else the machine is doing slows them all alike. Then it looks for hitches, in frames so small that the
// rasteriser hides nothing.
#include <fmt/format.h>

#include <chrono>
#include <cstdio>
#include <ctime>
#include <functional>
#include <span>

#include "../stopwatch.hpp"
#include "core/text.hpp"
#include "flight.hpp"
#include "level/generator.hpp"
#include "platform/folders.hpp"
#include "platform/headless_context.hpp"
#include "support/game_data.hpp"
#include "support/modules.hpp"

namespace wallslide::bench {
namespace {

constexpr int kFrames = 300;
constexpr double kMetresAFrame = 0.4;
constexpr int kSprintFrames = 1800;
constexpr double kSprintMetresAFrame = 6.4 / 60;
constexpr glm::ivec2 kSprintSize{160, 90};

struct Options {
  bool json = false;
  glm::ivec2 size{1280, 720};
  VideoPreset preset = VideoPreset::fast;
};

struct Case {
  std::string name;
  std::function<Drawn(double metres)> draw;
  int every = 1;  // A slow case draws only every so many frames.
  std::vector<double> wall_ms;
  std::vector<double> cpu_ms;  // Of all threads.
  std::vector<double> own_ms;  // Of this thread, until the last GL call has returned.
  std::vector<double> triangles;
  std::vector<double> rough_shares;
};

double percentile(std::vector<double> values, double part) {
  std::ranges::sort(values);
  return values[static_cast<std::size_t>(part * static_cast<double>(values.size() - 1))];
}

double median(const std::vector<double>& values) { return percentile(values, 0.5); }

void time_frame(Case& timed, double metres) {
  const auto began = std::chrono::steady_clock::now();
  const std::clock_t cpu_began = std::clock();
  Drawn drawn;
  timed.own_ms.push_back(1000 * cpu_seconds([&] { drawn = timed.draw(metres); }));
  glFinish();
  timed.wall_ms.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
  timed.cpu_ms.push_back(1000.0 * static_cast<double>(std::clock() - cpu_began) / CLOCKS_PER_SEC);
  timed.triangles.push_back(static_cast<double>(drawn.face_triangles));
  timed.rough_shares.push_back(static_cast<double>(drawn.rough_faces) /
                               std::max(static_cast<double>(drawn.faces.size()), 1.0));
}

void measure(std::vector<Case>& cases) {
  for (const Case& timed : cases) timed.draw(0);  // Software GL compiles its shaders at their first use.
  glFinish();
  for (int frame = 0; frame < kFrames; ++frame) {
    for (Case& timed : cases) {
      if (frame % timed.every == 0) time_frame(timed, frame * kMetresAFrame);
    }
  }
}

double spread(const std::vector<double>& times) { return percentile(times, 0.99) / median(times); }

void report(const std::vector<Case>& cases, const std::vector<Case>& sprints, const Options& options) {
  const auto ratio = [&](std::size_t of, std::size_t to) {
    return median(cases[of].wall_ms) / median(cases[to].wall_ms);
  };
  const auto cpu_ratio = [&](std::size_t of) { return median(cases[of].cpu_ms) / median(cases[0].cpu_ms); };
  fmt::print("{} x {} on {}\n{:<28}{:>10}{:>10}{:>11}{:>13}{:>12}{:>11}\n", options.size.x, options.size.y,
             gl_renderer_name(), "", "median ms", "95% ms", "over quad", "by CPU time", "own CPU ms", "triangles");
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const Case& timed = cases[index];
    fmt::print("{:<28}{:>10.2f}{:>10.2f}{:>11.2f}{:>13.2f}{:>12.2f}{:>11}\n", timed.name, median(timed.wall_ms),
               percentile(timed.wall_ms, 0.95), ratio(index, 0), cpu_ratio(index), median(timed.own_ms),
               median(timed.triangles));
  }
  fmt::print("The big maze costs {:.2f} times the small one.\n\n", ratio(2, 1));
  fmt::print("{:<28}{:>10}{:>10}{:>11}{:>13}{:>13}{:>18}\n", "Sprinting, high, 160 x 90", "median ms", "99% ms",
             "worst ms", "99% / median", "by CPU time", "rough faces, 99%");
  double worst_spread = 0;
  double worst_ms = 0;
  for (const Case& timed : sprints) {
    fmt::print("{:<28}{:>10.2f}{:>10.2f}{:>11.2f}{:>13.2f}{:>13.2f}{:>17.0f}%\n", timed.name, median(timed.wall_ms),
               percentile(timed.wall_ms, 0.99), percentile(timed.wall_ms, 1), spread(timed.wall_ms),
               spread(timed.cpu_ms), 100 * percentile(timed.rough_shares, 0.99));
    if (&timed == &sprints.back()) continue;
    worst_spread = std::max(worst_spread, spread(timed.wall_ms));
    worst_ms = std::max(worst_ms, percentile(timed.wall_ms, 1));
  }
  if (!options.json) return;
  fmt::print(
      R"({{"frame_over_quad": {:.3f}, "big_over_small": {:.3f}, "arena_over_quad": {:.3f}, "high_over_quad": {:.3f}, )"
      R"("p99_over_median": {:.3f}, "worst_frame_ms": {:.3f}, "own_cpu_ms": {:.3f}, "arena_own_cpu_ms": {:.3f}, )"
      R"("still_p99_over_median": {:.3f}}})"
      "\n",
      ratio(1, 0), ratio(2, 1), ratio(5, 0), ratio(6, 0), worst_spread, worst_ms, median(cases[1].own_ms),
      median(cases[5].own_ms), spread(sprints.back().wall_ms));
}

Result<Case> quad_case(const Target& target) {
  WS_TRY(const auto resources, resource_folder());
  WS_TRY(const Image image, load_image(resources / "data/textures/dungeon_wall.jpg"));
  WS_TRY(Program program, Program::load(QUAD_SHADERS, "quad", "quad", Quality::fast));
  struct Quad {
    Program program;
    Texture texture;
    Triangles triangles;
  };
  const auto quad =
      std::make_shared<Quad>(Quad{std::move(program), {image, Quality::fast}, {sizeof(glm::vec2), {{2, 0}}}});
  const std::vector<glm::vec2> corners{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
  quad->triangles.upload(std::as_bytes(std::span(corners)), std::vector<GLuint>{0, 1, 2, 0, 2, 3}, GL_STATIC_DRAW);
  return Case{"The limit: one quad", [quad, target](double) {
                bind(target);
                quad->program.use();
                quad->texture.bind();
                quad->triangles.draw();
                return Drawn{.face_triangles = 2};
              }};
}

Level maze(int side, const std::string& theme) {
  Level level = generate_level(side, side, 1);
  level.look.theme = theme;
  return level;
}

/// Each is run twice, and only the second counts: software GL compiles a shader's variants when they are first used.
/// The last stands still, so all its frames are the same work, and their spread is the machine's own.
Result<std::vector<Case>> sprint(Overlay& overlay) {
  WS_TRY(const auto resources, resource_folder());
  WS_TRY(const Level bay, load_level(resources / "data/levels/3-loading-bay.toml", with_schema()));
  WS_TRY(const Framebuffer frame, Framebuffer::create(kSprintSize));
  std::vector<Case> cases;
  for (const auto& [name, level, route, step] :
       {std::tuple("Maze 1025 x 1025", maze(1025, "dungeon"), std::vector<Vec3>(), kSprintMetresAFrame),
        std::tuple("Loading Bay's hall", bay, way_through(bay), kSprintMetresAFrame),
        std::tuple("The limit: one view", maze(41, "dungeon"), std::vector<Vec3>(), 0.0)}) {
    WS_TRY(const std::shared_ptr<Flight> flight, Flight::create(level, VideoPreset::high, route));
    Case timed{name, [&](double metres) { return flight->draw(metres, overlay, frame.target()); }};
    for (int index = 0; index < kSprintFrames; index += 20) timed.draw(index * step);
    flight->forget_scenery();
    timed.draw(0);
    glFinish();
    for (int index = 1; index < kSprintFrames; ++index) time_frame(timed, index * step);
    timed.draw = {};
    cases.push_back(std::move(timed));
  }
  return cases;
}

Result<Options> read_options(std::span<char* const> words) {
  Options options;
  for (std::size_t index = 1; index < words.size(); ++index) {
    const std::string_view word = words[index];
    const std::string_view value = word != "--json" && ++index < words.size() ? words[index] : "";
    const auto sides = core::split(value, 'x');
    const auto side = [&](std::size_t which) { return core::parse_integer(sides[which]).value_or(0); };
    if (word == "--json") {
      options.json = true;
    } else if (word == "--preset" && (value == "fast" || value == "high")) {
      options.preset = value == "fast" ? VideoPreset::fast : VideoPreset::high;
    } else if (word == "--size" && sides.size() == 2 && std::min(side(0), side(1)) >= 16 &&
               std::max(side(0), side(1)) <= 8192) {
      options.size = glm::ivec2(side(0), side(1));
    } else {
      return Error{"Usage: scripts/bench render [--json] [--size WxH] [--preset fast|high]"};
    }
  }
  return options;
}

Status run(std::span<char* const> words) {
  WS_TRY(const Options options, read_options(words));
  WS_TRY(const auto context, HeadlessContext::open());
  WS_CHECK(load_gl(HeadlessContext::gl_loader()));
  WS_TRY(const Framebuffer frame, Framebuffer::create(options.size));
  WS_TRY(const auto overlay, Overlay::create());
  WS_TRY(Level open_arena, arena(512));
  std::vector<Case> cases(1);
  WS_TRY(cases[0], quad_case(frame.target()));
  const auto add = [&](const std::string& name, Level level, VideoPreset preset, int every) -> Status {
    WS_TRY(const std::shared_ptr<Flight> flight, Flight::create(std::move(level), preset));
    cases.push_back(
        {name, [&, flight](double metres) { return flight->draw(metres, *overlay, frame.target()); }, every});
    return {};
  };
  WS_CHECK(add("Maze 41 x 41", maze(41, "dungeon"), options.preset, 1));
  WS_CHECK(add("Maze 1025 x 1025", maze(1025, "dungeon"), options.preset, 1));
  WS_CHECK(add("Maze 41 x 41, garden", maze(41, "garden"), options.preset, 3));
  WS_CHECK(add("Maze 41 x 41, base", maze(41, "base"), options.preset, 3));
  WS_CHECK(add("Open arena 512 x 512", std::move(open_arena), options.preset, 3));
  WS_CHECK(add("Maze 41 x 41, high preset", maze(41, "dungeon"), VideoPreset::high, 20));
  measure(cases);
  WS_TRY(const std::vector<Case> sprints, sprint(*overlay));
  report(cases, sprints, options);
  return {};
}

}  // namespace
}  // namespace wallslide::bench

int main(int count, char** words) {
  const wallslide::Status status = wallslide::bench::run({words, static_cast<std::size_t>(count)});
  if (!status) std::fputs((describe(status.error()) + "\n").c_str(), stderr);
  return status ? 0 : 2;
}
