#include "cli/in_window.hpp"

#include <chrono>
#include <cstdlib>
#include <utility>

#include "app/console.hpp"
#include "platform/folders.hpp"
#include "platform/process.hpp"

namespace wallslide::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kIdleFrameCap = 30;

Result<view::Soundscape> open_sound() {
  WS_TRY(std::unique_ptr<platform::Audio> audio, platform::Audio::open());
  WS_TRY(const std::filesystem::path resources, platform::resource_folder());
  return view::Soundscape(std::move(audio), resources / "data/sounds");
}

Result<std::unique_ptr<platform::Window>> open_window(const settings::VideoSettings& video) {
  WS_TRY(std::unique_ptr<platform::Window> window, platform::Window::open({video.width, video.height}));
  WS_CHECK(render::load_gl(platform::Window::gl_loader()));
  window->set_fullscreen(video.fullscreen);
  window->set_vsync(video.vsync);
  return window;
}

/// All that a window adds to the frame loop: its input, its size and its title.
class WindowFrames {
 public:
  explicit WindowFrames(std::shared_ptr<Session> session) : session_(std::move(session)) {}

  std::optional<Status> operator()() {
    platform::Window& window = *session_->window;
    app::FrameLoop& loop = *session_->loop;
    const platform::DeviceInput input = window.poll();
    const Clock::time_point now = Clock::now();
    if (!input.presses.empty() || title_.empty())
      loop.game().prompts.labels = window.key_labels();  // The layout may change.
    const glm::ivec2 pixels = window.pixels();
    const bool shown = pixels.x > 0 && pixels.y > 0;
    loop.frame(input, std::chrono::duration<double>(now - std::exchange(last_, now)).count(),
               shown ? std::optional(render::Target{.size = pixels}) : std::nullopt);
    if (shown) window.present();
    if (loop.wants_to_quit() || platform::stop_requested()) return finish();

    if (loop.wants_mouse() || !input.held(core::Key::mouse_left))
      fit_window();  // Or a slider would resize the window under itself.
    window.capture_mouse(loop.wants_mouse());
    if (std::exchange(title_, loop.title()) != loop.title()) window.set_title(title_);
    const int cap = video_.frame_cap;
    window.set_frame_cap((!shown || loop.is_idle()) && (cap == 0 || cap > kIdleFrameCap) ? kIdleFrameCap : cap);
    return std::nullopt;
  }

 private:
  void fit_window() {
    platform::Window& window = *session_->window;
    settings::VideoSettings& wanted = session_->loop->game().settings.video;
    if (wanted.fullscreen != video_.fullscreen) window.set_fullscreen(wanted.fullscreen);
    // A browser leaves the full screen by itself.
    if (std::exchange(is_fullscreen_, window.fullscreen()) != window.fullscreen()) wanted.fullscreen = is_fullscreen_;
    if (wanted.vsync != video_.vsync) window.set_vsync(wanted.vsync);
    if (wanted.width != video_.width || wanted.height != video_.height) window.set_size({wanted.width, wanted.height});
    video_ = wanted;
  }

  [[nodiscard]] Status finish() const {
    Status kept = session_->loop->finish();
    WS_CHECK(session_->files.finish());
    if (!kept) return kept;
    if (session_->loop->busy() && platform::kTraits.has_threads)
      std::_Exit(0);  // Nobody waits for a level that they will not play.
    return {};
  }

  std::shared_ptr<Session> session_;
  settings::VideoSettings video_ = session_->loop->game().settings.video;
  bool is_fullscreen_ = session_->window->fullscreen();
  std::string title_;
  Clock::time_point last_ = Clock::now();
};

void draw_error(view::Overlay& overlay, const std::string& message) {
  const view::Pixel size = overlay.size();
  overlay.fill({view::Pixel(0.0F), size}, view::palette::kPanel);
  overlay.text("Wallslide cannot start", size * view::Pixel(0.5F, 0.16F), view::Pixel(0.5F), view::palette::kDanger,
               view::Type::title);
  overlay.text(message, size * 0.5F, view::Pixel(0.5F), view::palette::kText, view::Type::item, size.x * 0.9F);
  overlay.text("[Enter] Close", size * view::Pixel(0.5F, 0.88F), view::Pixel(0.5F), view::palette::kQuiet);
}

}  // namespace

Status run_in_window(const std::shared_ptr<Session>& session, app::Game game, app::LoopOptions options) {
  WS_TRY(session->window, open_window(game.settings.video));
  if (Result<view::Soundscape> sounds = open_sound()) {
    game.sounds = *std::move(sounds);
  } else {
    app::print_warning(core::describe(sounds.error()) + "; the game is silent");
  }
  WS_TRY(session->loop, app::FrameLoop::start(std::move(game), std::move(options)));
  const rules::Player& player = session->opening.run.state.player;
  session->window->answer({[loop = session->loop.get()] { return loop->shared_level(); },
                           [&player] { return glm::dvec4(player.body.position, player.yaw); }});
  return session->window->run(WindowFrames(session));
}

void show_in_window(const Error& error) {
  const auto window = open_window({.width = 860, .height = 400});
  const auto overlay = window ? view::Overlay::create() : window.error();
  if (!overlay) return;
  platform::Window& shown = **window;
  platform::catch_stop_signals();
  shown.set_title("Wallslide cannot start");
  shown.set_frame_cap(kIdleFrameCap);
  (void)shown.run([&]() -> std::optional<Status> {
    const platform::DeviceInput input = shown.poll();
    if (input.close || input.pressed_any({core::Key::enter, core::Key::escape}) || platform::stop_requested())
      return Status();
    if (shown.pixels().x == 0) return std::nullopt;
    render::bind({.size = shown.pixels()});
    (*overlay)->begin(shown.pixels());
    draw_error(**overlay, view::excerpt_of(core::describe(error), 700));
    (*overlay)->end();
    shown.present();
    return std::nullopt;
  });
}

}  // namespace wallslide::cli
