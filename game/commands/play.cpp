#include <chrono>
#include <thread>

#include "commands/commands.hpp"
#include "commands/console.hpp"
#include "commands/level_input.hpp"
#include "commands/play_session.hpp"
#include "commands/settings_input.hpp"
#include "platform/folders.hpp"
#include "platform/stop_signal.hpp"
#include "platform/window.hpp"

namespace wallslide {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr int kIdleFrameCap = 30;

/// The shipped config is never written: the first change in the menu makes one of the user's own.
std::filesystem::path config_to_write(const Arguments& arguments) {
  if (const auto given = arguments.text("--config")) return *given;
  const auto folder = user_config_folder();
  return folder ? *folder / "config.toml" : std::filesystem::path();
}

Result<PlaySetup> setup_of(const Arguments& arguments) {
  WS_TRY(const std::filesystem::path resources, resource_folder());
  PlaySetup setup{.from_title = !arguments.level, .config_file = config_to_write(arguments)};
  WS_TRY(setup.config_read, config_path(arguments));
  WS_TRY(setup.campaign.levels, list_levels(arguments.text("--campaign").value_or(resources / "data/levels")));
  setup.place.file = arguments.level.value_or(setup.campaign.levels.front().file);
  if (const auto folder = user_data_folder()) setup.progress_file = *folder / "progress.toml";
  return setup;
}

Result<Soundscape> open_sound() {
  WS_TRY(std::unique_ptr<Audio> audio, Audio::open());
  return Soundscape::create(std::move(audio));
}

/// Vsync cannot be relied on: drivers may ignore it, and it stops while a window is hidden.
void wait_for_next_frame(Clock::time_point began, int cap, bool idle) {
  if (idle) cap = cap == 0 ? kIdleFrameCap : std::min(cap, kIdleFrameCap);
  if (cap > 0) std::this_thread::sleep_until(began + Seconds(1.0 / cap));
}

void run_frames(Window& window, PlaySession& session, int frame_cap) {
  std::string title;
  for (Clock::time_point last = Clock::now(); !stop_requested();) {
    const Input input = window.poll();
    const Clock::time_point now = Clock::now();
    if (!input.presses.empty()) session.set_key_labels(window.key_labels());  // The layout may have changed.
    session.update(input, Seconds(now - std::exchange(last, now)).count());
    if (input.close || session.wants_to_quit()) return;
    window.set_fullscreen(session.settings().video.fullscreen);
    window.capture_mouse(session.playing());
    const glm::ivec2 pixels = window.pixels();
    const bool shown = pixels.x > 0 && pixels.y > 0;
    if (shown) {
      session.draw({.size = pixels});
      window.present();
    }
    if (std::exchange(title, session.title()) != session.title()) window.set_title(title);
    wait_for_next_frame(now, frame_cap, !shown || !session.playing());
  }
}

Status play_in_window(Run& run, const Settings& settings, PlaySetup setup) {
  WS_TRY(const std::unique_ptr<Window> window, Window::open({settings.video.width, settings.video.height}));
  WS_CHECK(load_gl(Window::gl_loader()));
  window->set_fullscreen(settings.video.fullscreen);
  window->set_vsync(settings.video.vsync);
  if (Result<Soundscape> sounds = open_sound()) {
    setup.sounds = *std::move(sounds);
  } else {
    print_warning(describe(sounds.error()) + "; the game is silent");
  }
  WS_TRY(const std::unique_ptr<PlaySession> session, PlaySession::start(run, settings, std::move(setup)));
  session->set_key_labels(window->key_labels());
  run_frames(*window, *session, settings.video.frame_cap);
  return {};
}

Result<ExitStatus> play(const Arguments& arguments) {
  WS_TRY(const Settings settings, read_settings(arguments));
  WS_TRY(PlaySetup setup, setup_of(arguments));
  const std::filesystem::path path = setup.place.file;
  WS_TRY(Level level, read_level(path, arguments));
  Run run(make_world(std::move(level), settings.sim), settings.sim);
  if (arguments.level) print_guesses(path, run.world.level);
  print_problems(path, run.world.level);
  catch_stop_signals();
  if (const auto trace = arguments.text("--trace")) WS_CHECK(run.trace_to(*trace));
  WS_CHECK(play_in_window(run, settings, std::move(setup)));
  WS_CHECK(run.finish());
  return ExitStatus::success;
}

}  // namespace

CommandSpec play_command() {
  return {.name = "play",
          .summary = "Play in a window: a level, or with none from the title menu",
          .example = "wallslide play my_maze.txt --set collision.push_factor=0.2",
          .level = Need::optional,
          .options = {{"--trace", "FILE.csv", "Write where every body is on every tick"},
                      {"--campaign", "FOLDER",
                       "Offer the levels of this folder in the menus, instead of the shipped ones"}},
          .run = play};
}

}  // namespace wallslide
