// Times the editor in the game's own frame loop, at 60 small frames a second: how soon an edit is drawn, how soon the
// verdict follows, and the longest frame meanwhile.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "../stopwatch.hpp"
#include "app/frame_loop.hpp"
#include "core/files.hpp"
#include "level/generator.hpp"
#include "level/native_writer.hpp"
#include "platform/folders.hpp"
#include "platform/headless_context.hpp"

namespace wallslide::bench {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kEdits = 7;
constexpr std::chrono::duration<double> kFrame(1.0 / 60);

/// The worst of a level's edits, in milliseconds.
struct Delays {
  double drawn = 0;
  double verdict = 0;
  double frame = 0;
};

double ms_since(Clock::time_point began) {
  return std::chrono::duration<double, std::milli>(Clock::now() - began).count();
}

void follow_edit(FrameLoop& loop, const Target& target, Delays& worst) {
  const app::Workpiece& piece = loop.editing()->workpiece();
  const Clock::time_point asked = Clock::now();
  do {
    const Clock::time_point began = Clock::now();
    const bool was_behind = piece.is_behind();
    loop.frame({}, kFrame.count(), target);
    glFinish();
    worst.frame = std::max(worst.frame, ms_since(began));
    if (was_behind) worst.drawn = std::max(worst.drawn, ms_since(asked));
    worst.verdict = std::max(worst.verdict, ms_since(asked));
    std::this_thread::sleep_until(began + kFrame);
  } while (piece.is_checking());
}

Result<Delays> time_edits(const app::LevelRequest& place, const Target& target) {
  WS_TRY(LiveConfig config, LiveConfig::open({}));
  WS_TRY(LoadedLevel loaded, app::load_level(place, config.layers()));
  Settings settings = config.stored();
  config.set_level(loaded.settings, settings);
  rules::Run run(std::move(loaded.world), settings.sim);
  WS_TRY(const auto loop,
         FrameLoop::start({.run = run, .settings = settings, .config = std::move(config), .place = place}));
  loop->frame({.presses = {Key::f2}}, kFrame.count(), target);
  if (loop->editing() == nullptr) return Error{"the editor did not open", place.file.string()};
  Delays worst;
  const Vec3 start = run.state.player.body.position;
  for (int index = 0; index <= kEdits; ++index) {
    const Vec3 corner = start + Vec3(0.5, 0.25 * index, 0.5);
    loop->editing()->workpiece().ask(editor::Edit{"Box", {editor::Fill{{corner, corner + 0.25}}}});
    follow_edit(*loop, target, worst);
    if (index == 0) worst = {};  // Software GL compiles its shaders at their first use.
  }
  loop->editing()->workpiece().discard();
  return worst;
}

Status run(bool json, const std::filesystem::path& scratch) {
  WS_TRY(const auto context, HeadlessContext::open());
  WS_CHECK(load_gl(HeadlessContext::gl_loader()));
  WS_TRY(const Framebuffer frame, Framebuffer::create({160, 90}));
  WS_TRY(const auto resources, resource_folder());
  std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(resources / "data/levels"), {});
  std::erase_if(files, [](const auto& file) { return file.extension() != ".toml"; });
  std::ranges::sort(files);
  WS_TRY(const auto definitions, game_definitions());
  const std::size_t shipped = files.size();
  for (const int side : {201, 1025}) {
    files.push_back(scratch / fmt::format("maze-{}.toml", side));
    WS_CHECK(
        core::write_file(files.back(), native_text(generate_level(side, side, 1), scratch, game_schema(*definitions))));
  }
  fmt::print("{:<24}{:>12}{:>12}{:>18}\n", "", "drawn, ms", "verdict, ms", "longest frame, ms");
  double verdict = 0;
  double longest_frame = 0;
  for (std::size_t index = 0; index < files.size(); ++index) {
    WS_TRY(const Delays delays, time_edits({files[index]}, frame.target()));
    fmt::print("{:<24}{:>12.0f}{:>12.0f}{:>18.0f}\n", files[index].stem().string(), delays.drawn, delays.verdict,
               delays.frame);
    if (index < shipped) verdict = std::max(verdict, delays.verdict);
    longest_frame = std::max(longest_frame, delays.frame);
  }
  if (json) fmt::print("{{\"verdict_ms\": {:.1f}, \"worst_frame_ms\": {:.1f}}}\n", verdict, longest_frame);
  return {};
}

}  // namespace
}  // namespace wallslide::bench

int main(int count, char** /*words*/) {
  std::string scratch = (std::filesystem::temp_directory_path() / "wallslide-bench-XXXXXX").string();
  if (mkdtemp(scratch.data()) == nullptr) return 2;
  for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) setenv(folder, scratch.c_str(), 1);
  const wallslide::Status status = wallslide::bench::run(count > 1, scratch);
  std::filesystem::remove_all(scratch);
  if (!status) std::fputs((describe(status.error()) + "\n").c_str(), stderr);
  return status ? 0 : 2;
}
