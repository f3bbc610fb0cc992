#include <chrono>
#include <thread>

#include "app/console.hpp"
#include "app/frame_loop.hpp"
#include "cli/command.hpp"
#include "cli/run_input.hpp"
#include "core/text.hpp"
#include "platform/folders.hpp"
#include "platform/process.hpp"
#include "platform/window.hpp"

namespace wallslide::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr int kIdleFrameCap = 30;

struct PlayOptions {
  RunOptions run;
  std::string campaign;
  bool edits = false;
};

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

/// All that the desktop adds to the frame loop: input from the window, its size, and the wait for the next frame.
void run_frames(platform::Window& window, app::FrameLoop& loop) {
  app::Game& game = loop.game();
  std::string title;
  settings::VideoSettings video = game.settings.video;
  for (Clock::time_point last = Clock::now(); !platform::stop_requested();) {
    const platform::DeviceInput input = window.poll();
    const Clock::time_point now = Clock::now();
    if (!input.presses.empty() || title.empty()) game.prompts.labels = window.key_labels();  // The layout may change.
    const glm::ivec2 pixels = window.pixels();
    const bool shown = pixels.x > 0 && pixels.y > 0;
    loop.frame(input, Seconds(now - std::exchange(last, now)).count(),
               shown ? std::optional(render::Target{.size = pixels}) : std::nullopt);
    if (loop.wants_to_quit()) return;
    if (shown) window.present();

    if (loop.wants_mouse() || !input.held(core::Key::mouse_left))  // Or a slider would resize the window under itself.
      fit_window(window, std::exchange(video, game.settings.video), game.settings.video);
    window.capture_mouse(loop.wants_mouse());
    if (std::exchange(title, loop.title()) != loop.title()) window.set_title(title);
    wait_for_next_frame(now, video.frame_cap, !shown || loop.is_idle());
  }
}

Result<std::unique_ptr<platform::Window>> open_window(const settings::VideoSettings& video) {
  WS_TRY(std::unique_ptr<platform::Window> window, platform::Window::open({video.width, video.height}));
  WS_CHECK(render::load_gl(platform::Window::gl_loader()));
  window->set_fullscreen(video.fullscreen);
  window->set_vsync(video.vsync);
  return window;
}

/// Runs the game in a window until the user quits.
Status show(app::Game game, app::LoopOptions options, const RunFiles& files) {
  WS_TRY(const std::unique_ptr<platform::Window> window, open_window(game.settings.video));
  if (Result<view::Soundscape> sounds = open_sound()) {
    game.sounds = *std::move(sounds);
  } else {
    app::print_warning(core::describe(sounds.error()) + "; the game is silent");
  }
  WS_TRY(const std::unique_ptr<app::FrameLoop> loop, app::FrameLoop::start(std::move(game), std::move(options)));
  run_frames(*window, *loop);
  const Status kept = loop->finish();
  WS_CHECK(files.finish());
  WS_CHECK(kept);
  if (loop->busy()) std::_Exit(0);  // Nobody waits for a level that they will not play.
  return {};
}

/// For `edit` with a file that is not there yet. With none, it is the work that a crash left, if there is any.
Result<app::Project> project_to_begin(const std::filesystem::path& file) {
  if (!file.empty() && core::lower_case(file.extension().string()) != ".toml")
    return Error{"there is no such file, and the name of a new level must end in .toml", file.string()};
  if (!file.empty()) return app::project_at(file);
  const std::vector<editor::Unsaved> unsaved = editor::list_unsaved(app::unsaved_folder());
  return unsaved.empty() ? app::new_project(app::NewLevel::room) : app::project_at(unsaved.front().file.path);
}

Result<ExitStatus> play(const Invocation& typed, const PlayOptions& options) {
  Invocation invocation = typed;
  std::filesystem::path& file = invocation.level.file;
  std::error_code ignored;
  WS_TRY(app::Campaign campaign,
         app::open_campaign(is_directory(file, ignored) ? std::exchange(file, {})
                                                        : std::filesystem::path(options.campaign)));
  app::LoopOptions loop{.from_title = file.empty() && !options.run.replay, .theme = invocation.level.theme};
  if (options.edits && !exists(file, ignored)) {
    WS_TRY(loop.project, project_to_begin(std::exchange(file, {})));
    invocation.level.options = {};
  }
  if (loop.from_title || loop.project) {
    if (typed.level.file.empty()) WS_CHECK(check_for_lost_level(options.run));
    file = campaign.levels.front().file;
  }
  loop.level_watch = platform::FileWatch({file});
  WS_TRY(app::LiveConfig config, app::LiveConfig::open(invocation.config));
  WS_TRY(Opening opening, open_run(invocation, options.run));
  if (options.edits && !loop.project) {
    WS_TRY(loop.project, app::project_of(invocation.level, opening.run.world, true));
  }
  platform::catch_stop_signals();
  WS_TRY(const RunFiles files, RunFiles::begin(invocation, options.run, opening.run));

  app::Game game{.run = opening.run,
                 .settings = config.stored(),
                 .config = std::move(config),
                 .campaign = std::move(campaign),
                 .place = invocation.level,
                 .recorder = files.recorder.get()};
  if (const settings::Layer* own = opening.config.layer(settings::Source::level))
    game.config.set_level(*own, game.settings);
  if (opening.replay) game.source = std::make_unique<app::ReplaySource>(*std::move(opening.replay));
  WS_CHECK(show(std::move(game), std::move(loop), files));
  return ExitStatus::success;
}

}  // namespace

CliCommand play_command() {
  const auto options = std::make_shared<PlayOptions>();
  return {
      .name = "play",
      .summary = "Play in a window: a level, a folder of levels, or with neither the shipped ones",
      .example = "wallslide play my_maze.txt --set collision.push_factor=0.2",
      .level = LevelUse::optional,
      .options = with_run_options({option("--campaign", "FOLDER", options->campaign, any_text(),
                                          "Offer the levels of this folder in the menus, instead of the shipped ones")},
                                  options->run),
      .run = run_with(options, play)};
}

CliCommand edit_command() {
  return {.name = "edit",
          .summary = "Build a level from inside it. A file that is not there yet begins as one room",
          .example = "wallslide edit my_level.toml",
          .level = LevelUse::optional,
          .options = {},
          .run = run_with(std::make_shared<PlayOptions>(PlayOptions{.edits = true}), play)};
}

}  // namespace wallslide::cli
