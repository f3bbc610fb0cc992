// Times frames beside the limit, one textured quad over the whole frame. Cases take turns frame by frame, so that
// whatever else the machine is doing slows them all alike.
#include <fmt/format.h>

#include <chrono>
#include <ctime>
#include <functional>

#include "flight.hpp"
#include "level/generator.hpp"
#include "platform/folders.hpp"
#include "platform/headless_context.hpp"
#include "support/modules.hpp"

namespace wallslide::bench {
namespace {

constexpr int kFrames = 300;
constexpr double kMetresAFrame = 0.4;

struct Case {
  std::string name;
  std::function<Drawn(double metres)> draw;
  int every = 1;  // A slow case draws only every so many frames.
  std::vector<double> wall_ms;
  std::vector<double> cpu_ms;  // Of all threads.
  std::vector<double> triangles;
};

double percentile(std::vector<double> values, double part) {
  std::ranges::sort(values);
  return values[static_cast<std::size_t>(part * static_cast<double>(values.size() - 1))];
}

double median(const std::vector<double>& values) { return percentile(values, 0.5); }

void time_frame(Case& timed, double metres) {
  const auto began = std::chrono::steady_clock::now();
  const std::clock_t cpu_began = std::clock();
  const Drawn drawn = timed.draw(metres);
  glFinish();
  timed.wall_ms.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
  timed.cpu_ms.push_back(1000.0 * static_cast<double>(std::clock() - cpu_began) / CLOCKS_PER_SEC);
  timed.triangles.push_back(static_cast<double>(drawn.face_triangles));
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

void report(const std::vector<Case>& cases, bool json) {
  const auto ratio = [&](std::size_t of, std::size_t to) {
    return median(cases[of].wall_ms) / median(cases[to].wall_ms);
  };
  const auto cpu_ratio = [&](std::size_t of) { return median(cases[of].cpu_ms) / median(cases[0].cpu_ms); };
  fmt::print("1280 x 720 on {}\n{:<28}{:>10}{:>10}{:>11}{:>13}{:>11}\n", gl_renderer_name(), "", "median ms", "95% ms",
             "over quad", "by CPU time", "triangles");
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const Case& timed = cases[index];
    fmt::print("{:<28}{:>10.2f}{:>10.2f}{:>11.2f}{:>13.2f}{:>11}\n", timed.name, median(timed.wall_ms),
               percentile(timed.wall_ms, 0.95), ratio(index, 0), cpu_ratio(index), median(timed.triangles));
  }
  fmt::print("The big maze costs {:.2f} times the small one.\n", ratio(2, 1));
  if (!json) return;
  fmt::print(
      R"({{"frame_over_quad": {:.3f}, "big_over_small": {:.3f}, "arena_over_quad": {:.3f}, "high_over_quad": {:.3f}}})"
      "\n",
      ratio(1, 0), ratio(2, 1), ratio(5, 0), ratio(6, 0));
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

Status run(bool json) {
  WS_TRY(const auto context, HeadlessContext::open());
  WS_CHECK(load_gl(HeadlessContext::gl_loader()));
  WS_TRY(const Framebuffer frame, Framebuffer::create({1280, 720}));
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
  WS_CHECK(add("Maze 41 x 41", maze(41, "dungeon"), VideoPreset::fast, 1));
  WS_CHECK(add("Maze 1025 x 1025", maze(1025, "dungeon"), VideoPreset::fast, 1));
  WS_CHECK(add("Maze 41 x 41, garden", maze(41, "garden"), VideoPreset::fast, 3));
  WS_CHECK(add("Maze 41 x 41, base", maze(41, "base"), VideoPreset::fast, 3));
  WS_CHECK(add("Open arena 512 x 512", std::move(open_arena), VideoPreset::fast, 3));
  WS_CHECK(add("Maze 41 x 41, high preset", maze(41, "dungeon"), VideoPreset::high, 20));
  measure(cases);
  report(cases, json);
  return {};
}

}  // namespace
}  // namespace wallslide::bench

int main(int count, char** words) {
  const wallslide::Status status = wallslide::bench::run(count > 1 && std::string_view(words[1]) == "--json");
  if (!status) std::fputs((describe(status.error()) + "\n").c_str(), stderr);
  return status ? 0 : 2;
}
