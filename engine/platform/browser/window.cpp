// The canvas of web/page. The page listens to the browser, and is asked once a frame for what has happened: see the
// class Page in page.js, of which `Module.page` is one.
#include "platform/window.hpp"

#include <GLES3/gl3.h>
#include <emscripten/bind.h>
#include <emscripten/emscripten.h>
#include <emscripten/html5_webgl.h>

#include <array>
#include <utility>

#include "platform/input_queue.hpp"

namespace wallslide::platform {

struct Window::Backend {
  InputQueue input;
  KeyLabels labels;
  int frame_cap = 0;
  double next_frame = 0;  // Milliseconds.
  std::function<std::optional<Status>()> frame;
};

namespace {

using emscripten::val;

PageQueries page_queries;  // The bindings below are functions with no object.

val page() { return val::module_property("page"); }

glm::dvec2 pair_of(const val& event) { return {event["x"].as<double>(), event["y"].as<double>()}; }

void take_key(Window::Backend& window, const val& event) {
  const std::optional<core::Key> key = core::key_named(event["name"].as<std::string>());
  if (!key) return;
  if (event["label"].isString()) window.labels[*key] = event["label"].as<std::string>();
  event["down"].as<bool>() ? window.input.press(*key) : window.input.release(*key);
}

void take_event(Window::Backend& window, const val& event) {
  DeviceInput& input = window.input.open;
  const auto kind = event["kind"].as<std::string>();
  if (kind == "key") take_key(window, event);
  if (kind == "text") input.typed += event["text"].as<std::string>();
  if (kind == "pointer") input.pointer = pair_of(event);
  if (kind == "look") input.mouse_move += pair_of(event);
  if (kind == "left_stick") input.left_stick = pair_of(event);
  if (kind == "right_stick") input.right_stick = pair_of(event);
  if (kind == "wheel") window.input.scroll(event["notches"].as<double>());
  if (kind == "drop") input.dropped.emplace_back(event["path"].as<std::string>());
  if (kind == "news") input.news = event["text"].as<std::string>();
  if (kind == "thumbs") input.thumbs = true;
  if (kind == "lost_focus") input.lost_focus = true;
}

void clear_canvas() {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glClearColor(0, 0, 0, 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

void run_frame(void* backend) {
  Window::Backend& window = *static_cast<Window::Backend*>(backend);
  constexpr double kJitter = 2;  // Milliseconds by which the browser's frames may come early.
  const double now = emscripten_get_now();
  if (now < window.next_frame - kJitter) return;
  window.next_frame = window.frame_cap > 0 ? std::max(window.next_frame + 1000.0 / window.frame_cap, now) : 0;
  std::optional<Status> end;
  try {
    end = window.frame();
  } catch (const std::bad_alloc&) {
    end = Error{"out of memory; a browser gives a page 2 GB at most"};
  }
  if (!end) return;
  emscripten_cancel_main_loop();
  page().call<void>("end", *end ? std::string() : core::describe(end->error()));
}

val shared_level() {
  val answer = val::object();
  const Result<SharedLevel> level = page_queries.level();
  if (!level) {
    answer.set("error", core::describe(level.error()));
    return answer;
  }
  answer.set("name", level->file_name);
  answer.set("text", level->text);
  answer.set("textWithSettings", level->text_with_settings);
  answer.set("needsSideFiles", level->needs_side_files);
  return answer;
}

val player_place() {
  const glm::dvec4 place = page_queries.player();
  val answer = val::object();
  for (int part = 0; part < 4; ++part) answer.set(std::array{"x", "y", "z", "yaw"}[part], place[part]);
  return answer;
}

}  // namespace

EMSCRIPTEN_BINDINGS(wallslide) {
  emscripten::function("sharedLevel", shared_level);
  emscripten::function("player", player_place);
}

Window::Window(std::unique_ptr<Backend> backend) : backend_(std::move(backend)) {}
Window::~Window() = default;

Result<std::unique_ptr<Window>> Window::open(glm::ivec2 /*size*/) {
  EmscriptenWebGLContextAttributes wanted;
  emscripten_webgl_init_context_attributes(&wanted);
  wanted.majorVersion = 2;
  wanted.alpha = true;  // A blit to the canvas is an error with no alpha, or with the browser's own smoothing.
  wanted.antialias = false;
  wanted.powerPreference = EM_WEBGL_POWER_PREFERENCE_HIGH_PERFORMANCE;
  const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#game", &wanted);
  if (context == 0) return Error{"this browser gives no WebGL 2"};
  emscripten_webgl_make_context_current(context);
  emscripten_webgl_enable_extension(context, "WEBGL_debug_renderer_info");
  return std::unique_ptr<Window>(new Window(std::make_unique<Backend>()));
}

GlLoader Window::gl_loader() {
  return [](const char* name) { return reinterpret_cast<GlFunction>(emscripten_webgl_get_proc_address(name)); };
}

DeviceInput Window::poll() {
  for (const val& event : emscripten::vecFromJSArray<val>(page().call<val>("poll"))) take_event(*backend_, event);
  clear_canvas();  // Or Chromium would do it after a blit, and wipe that.
  return backend_->input.next();
}

/// Blending leaves holes in the alpha, through which the page would show.
void Window::present() {
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
  clear_canvas();
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

glm::ivec2 Window::pixels() const { return pair_of(page().call<val>("pixels")); }
bool Window::fullscreen() const { return page().call<bool>("isFullscreen"); }
KeyLabels Window::key_labels() const { return backend_->labels; }
void Window::set_title(const std::string& title) { page().call<void>("setTitle", title); }
void Window::set_size(glm::ivec2 /*size*/) {}
void Window::set_vsync(bool /*on*/) {}
void Window::set_fullscreen(bool on) { page().call<void>("setFullscreen", on); }
void Window::set_frame_cap(int cap) { backend_->frame_cap = cap; }
void Window::answer(const PageQueries& queries) { page_queries = queries; }

void Window::capture_mouse(bool on) {
  if (std::exchange(backend_->input.is_captured, on) != on) page().call<void>("capture", on);
}

Status Window::run(const std::function<std::optional<Status>()>& frame) {
  backend_->frame = frame;
  emscripten_set_main_loop_arg(run_frame, backend_.get(), 0, false);
  page().call<void>("begin");
  return {};
}

}  // namespace wallslide::platform
