#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/level_input.hpp"
#include "cli/option_values.hpp"
#include "cli/settings_input.hpp"
#include "platform/headless_context.hpp"
#include "view/level_view.hpp"

namespace wallslide::cli {
namespace {

constexpr double kFarthest = 200'000;  // Metres; twice what a level may span.

/// What the options change of the view from the start.
struct Pose {
  std::optional<Vec3> feet;
  std::optional<double> yaw;
  double pitch = 0;
};

Result<Pose> pose_option(const Arguments& arguments) {
  Pose pose;
  if (const auto at = arguments.text("--at")) {
    WS_TRY(const std::vector<double> parts, parse_numbers("--at", *at, "X,Y,Z"));
    if (std::ranges::any_of(parts, [](double part) { return std::abs(part) > kFarthest; })) {
      return Error{fmt::format("--at must be within {} metres of the origin on each axis; found '{}'", kFarthest, *at)};
    }
    pose.feet = Vec3(parts[0], parts[1], parts[2]);
  }
  if (arguments.has("--yaw")) {
    WS_TRY(pose.yaw, number_option(arguments, "--yaw", 0, {-1e6, 1e6}));
  }
  WS_TRY(pose.pitch, number_option(arguments, "--pitch", 0, {-90, 90}));
  return pose;
}

void strike_pose(rules::Run& run, const Pose& pose) {
  rules::Player& player = run.state.player;
  player.body.position = pose.feet.value_or(player.body.position);
  player.yaw = pose.yaw.value_or(player.yaw);
  player.pitch = pose.pitch;
  run.previous = run.state;
}

Result<assets::Image> photograph(const rules::Run& run, const Settings& settings, Size size, bool with_hud) {
  WS_TRY(const auto context, platform::HeadlessContext::open());
  WS_CHECK(render::load_gl(platform::HeadlessContext::gl_loader()));
  WS_TRY(const render::Framebuffer frame, render::Framebuffer::create({size.width, size.height}));
  render::Warnings warnings;
  WS_TRY(view::LevelView view, view::LevelView::create(run.world, settings, warnings));
  for (const std::string& warning : warnings) print_warning(warning);
  const render::Scene scene = view.scene_of(run, 1, view::player_camera(run, 1, settings.video), settings.video);
  if (with_hud) {
    WS_TRY(const auto overlay, view::Overlay::create());
    view.draw(run, scene, {}, settings.video, *overlay, frame.target());
  } else {
    view.renderer().draw(scene, frame.target());
  }
  return render::read_pixels(frame.target());
}

Result<ExitStatus> shoot(const Arguments& arguments) {
  WS_TRY(const Settings settings, read_settings(arguments));
  WS_TRY(const Size size, size_option(arguments, "--size", {1280, 720}, {1, assets::kMaxImageSide}));
  WS_TRY(const Pose pose, pose_option(arguments));
  WS_TRY(rules::GameLevel level, read_level(*arguments.level, arguments));
  level.level.look.theme = arguments.text("--theme").value_or(level.level.look.theme);
  rules::Run run(rules::make_world(std::move(level), settings.sim), settings.sim);
  print_guesses(*arguments.level, run.world.level);
  print_problems(*arguments.level, run.world.level);
  strike_pose(run, pose);
  WS_TRY(const assets::Image image, photograph(run, settings, size, arguments.has("--hud")));
  WS_CHECK(assets::write_png(*arguments.text("--output"), image));
  return ExitStatus::success;
}

}  // namespace

CliCommand shot_command() {
  return {.name = "shot",
          .summary = "Draw one frame of a level into a PNG file, with no display",
          .example = "wallslide shot my_maze.txt -o view.png --at 3,0,3 --yaw 90",
          .level = Need::required,
          .options = {{"-o,--output", "FILE.png", "The image to write", Need::required},
                      {"--size", "WxH", "Its size in pixels; 1280x720 if left out"},
                      {"--at", "X,Y,Z", "Where the player's feet are, in metres; the start if left out"},
                      {"--yaw", "DEG", "The way to face: 0 is north and 90 east"},
                      {"--pitch", "DEG", "How far to look up, from -90 to 90"},
                      {"--theme", "NAME", "Use this theme instead of the level's"},
                      {"--hud", "", "Draw the HUD too"}},
          .run = shoot};
}

}  // namespace wallslide::cli
