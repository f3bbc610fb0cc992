#include <fmt/format.h>

#include "app/console.hpp"
#include "cli/command.hpp"
#include "platform/headless_context.hpp"
#include "view/level_view.hpp"

namespace wallslide::cli {
namespace {

constexpr double kFarthest = 200'000;  // Metres; twice what a level may span.

struct ShotOptions {
  std::string output;
  Size size{1280, 720};
  std::optional<Vec3> feet;
  std::optional<double> yaw;
  double pitch = 0;
  bool hud = false;
};

Result<Vec3> parse_feet(const std::string& text) {
  WS_TRY(const std::vector<double> parts, numbers_like("X,Y,Z")(text));
  if (std::ranges::all_of(parts, [](double part) { return std::abs(part) <= kFarthest; }))
    return Vec3(parts[0], parts[1], parts[2]);
  return must_be(fmt::format("within {} metres of the origin on each axis", kFarthest), text);
}

Result<assets::Image> photograph(const rules::Run& run, const Settings& settings, Size size, bool with_hud) {
  WS_TRY(const auto context, platform::HeadlessContext::open());
  WS_CHECK(render::load_gl(platform::HeadlessContext::gl_loader()));
  WS_TRY(const render::Framebuffer frame, render::Framebuffer::create({size.width, size.height}));
  render::Warnings warnings;
  WS_TRY(view::LevelView view, view::LevelView::create(run.world, settings, warnings));
  for (const std::string& warning : warnings) app::print_warning(warning);
  const render::Scene scene = view.scene_of(run, 1, view::player_camera(run, 1, settings.video), settings.video);
  if (with_hud) {
    WS_TRY(const auto overlay, view::Overlay::create());
    view.automap().explore(run, scene.camera.eye, view.renderer().draw(scene, frame.target()).faces);
    view.draw(run, scene, {}, settings.video, *overlay, frame.target());
  } else {
    view.renderer().draw(scene, frame.target());
  }
  return render::read_pixels(frame.target());
}

Result<ExitStatus> shoot(const Invocation& invocation, const ShotOptions& options) {
  WS_TRY(OpenLevel opened, open_level(invocation));
  app::print_problems(invocation.level.file, opened.world.level);
  rules::Run run(std::move(opened.world), opened.settings.sim);
  rules::Player& player = run.state.player;
  player.body.position = options.feet.value_or(player.body.position);
  player.yaw = options.yaw.value_or(player.yaw);
  player.pitch = options.pitch;
  run.previous = run.state;
  WS_TRY(const assets::Image image, photograph(run, opened.settings, options.size, options.hud));
  WS_CHECK(assets::write_png(options.output, image));
  return ExitStatus::success;
}

}  // namespace

CliCommand shot_command() {
  const auto options = std::make_shared<ShotOptions>();
  return {
      .name = "shot",
      .summary = "Draw one frame of a level into a PNG file, with no display",
      .example = "wallslide shot my_maze.txt -o view.png --at 3,0,3 --yaw 90",
      .level = LevelUse::required,
      .options = {output_option("FILE.png", options->output, "The image to write"),
                  option("--size", "WxH", options->size, size_in(1, assets::kMaxImageSide),
                         "Its size in pixels; 1280x720 if left out"),
                  option("--at", "X,Y,Z", options->feet, Parser<Vec3>(parse_feet),
                         "Where the player's feet are, in metres; the start if left out"),
                  option("--yaw", "DEG", options->yaw, number_in(-1e6, 1e6), "The way to face: 0 is north and 90 east"),
                  option("--pitch", "DEG", options->pitch, number_in(-90, 90), "How far to look up, from -90 to 90"),
                  flag("--hud", options->hud, "Draw the HUD too")},
      .run = run_with(options, shoot)};
}

}  // namespace wallslide::cli
