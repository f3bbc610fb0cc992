#include <chrono>
#include <thread>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/play/session.hpp"
#include "cli/run_input.hpp"
#include "platform/folders.hpp"
#include "platform/stop_signal.hpp"
#include "platform/window.hpp"

namespace wallslide::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr int kIdleFrameCap = 30;

Result<PlaySetup> setup_of(const Arguments& arguments) {
  WS_TRY(const std::filesystem::path resources, platform::resource_folder());
  PlaySetup setup{.from_title = !arguments.level && !arguments.has("--replay"), .level_arguments = arguments};
  WS_TRY(setup.config, LiveConfig::open(arguments));
  WS_TRY(setup.campaign.levels, list_levels(arguments.text("--campaign").value_or(resources / "data/levels")));
  if (setup.from_title) setup.level_arguments.level = setup.campaign.levels.front().file.string();
  setup.place.file = setup.level_arguments.level.value_or("");
  setup.level_watch = platform::FileWatch({setup.place.file});
  if (const auto folder = platform::user_data_folder()) setup.progress_file = *folder / "progress.toml";
  return setup;
}

Result<view::Soundscape> open_sound() {
  WS_TRY(std::unique_ptr<platform::Audio> audio, platform::Audio::open());
  WS_TRY(const std::filesystem::path resources, platform::resource_folder());
  return view::Soundscape(std::move(audio), resources / "data/sounds");
}

/// Vsync cannot be relied on: drivers may ignore it, and it stops while a window is hidden.
void wait_for_next_frame(Clock::time_point began, int cap, bool idle) {
  if (idle) cap = cap == 0 ? kIdleFrameCap : std::min(cap, kIdleFrameCap);
  if (cap > 0) std::this_thread::sleep_until(began + Seconds(1.0 / cap));
}

void fit_window(platform::Window& window, const settings::VideoSettings& before, const settings::VideoSettings& now) {
  window.set_fullscreen(now.fullscreen);
  if (now.vsync != before.vsync) window.set_vsync(now.vsync);
  if (now.width != before.width || now.height != before.height) window.set_size({now.width, now.height});
}

void run_frames(platform::Window& window, PlaySession& session) {
  std::string title;
  settings::VideoSettings video = session.settings().video;
  for (Clock::time_point last = Clock::now(); !platform::stop_requested();) {
    const platform::DeviceInput input = window.poll();
    const Clock::time_point now = Clock::now();
    if (!input.presses.empty()) session.set_key_labels(window.key_labels());  // The layout may have changed.
    session.update(input, Seconds(now - std::exchange(last, now)).count());
    if (input.close || session.wants_to_quit()) return;
    if (session.wants_mouse() ||
        !input.held(core::Key::mouse_left))  // Or a slider would resize the window under itself.
      fit_window(window, std::exchange(video, session.settings().video), session.settings().video);
    window.capture_mouse(session.wants_mouse());
    const glm::ivec2 pixels = window.pixels();
    const bool shown = pixels.x > 0 && pixels.y > 0;
    if (shown) {
      session.draw({.size = pixels});
      window.present();
    }
    if (std::exchange(title, session.title()) != session.title()) window.set_title(title);
    wait_for_next_frame(now, video.frame_cap, !shown || !session.playing());
  }
}

Result<std::unique_ptr<platform::Window>> open_window(const settings::VideoSettings& video) {
  WS_TRY(std::unique_ptr<platform::Window> window, platform::Window::open({video.width, video.height}));
  WS_CHECK(render::load_gl(platform::Window::gl_loader()));
  window->set_fullscreen(video.fullscreen);
  window->set_vsync(video.vsync);
  return window;
}

Result<ExitStatus> play(const Arguments& arguments) {
  WS_TRY(PlaySetup setup, setup_of(arguments));
  const Settings settings = setup.config->stored();
  WS_TRY(Opening opening, open_run(setup.level_arguments, settings.sim));
  setup.replay = std::move(opening.replay);
  platform::catch_stop_signals();
  WS_TRY(const std::unique_ptr<replay::Recorder> recorder, begin_files(arguments, opening.run));
  setup.recorder = recorder.get();
  WS_TRY(const std::unique_ptr<platform::Window> window, open_window(settings.video));
  if (Result<view::Soundscape> sounds = open_sound()) {
    setup.sounds = *std::move(sounds);
  } else {
    print_warning(core::describe(sounds.error()) + "; the game is silent");
  }
  WS_TRY(const std::unique_ptr<PlaySession> session, PlaySession::start(opening.run, settings, std::move(setup)));
  session->set_key_labels(window->key_labels());
  run_frames(*window, *session);
  WS_CHECK(finish_files(opening.run, recorder.get()));
  return ExitStatus::success;
}

}  // namespace

CliCommand play_command() {
  return {.name = "play",
          .summary = "Play in a window: a level, or with none from the title menu",
          .example = "wallslide play my_maze.txt --set collision.push_factor=0.2",
          .level = Need::optional,
          .options = with_run_options(
              {{"--campaign", "FOLDER", "Offer the levels of this folder in the menus, instead of the shipped ones"}}),
          .run = play};
}

}  // namespace wallslide::cli
