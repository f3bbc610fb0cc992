#include "app/console.hpp"
#include "cli/command.hpp"
#include "cli/in_window.hpp"
#include "core/text.hpp"
#include "import/inspect.hpp"
#include "platform/process.hpp"

namespace wallslide::cli {
namespace {

struct PlayOptions {
  RunOptions run;
  std::string campaign;
  bool edits = false;
  bool shows_errors = false;
};

/// For `edit` with a file that is not there yet. With none, it is the work that a crash left, if there is any.
Result<app::Project> project_to_begin(const std::filesystem::path& file) {
  if (!file.empty() && core::lower_case(file.extension().string()) != ".toml")
    return Error{"there is no such file, and the name of a new level must end in .toml", file.string()};
  if (!file.empty()) return app::project_at(file);
  const std::vector<editor::Unsaved> unsaved = editor::list_unsaved(app::unsaved_folder());
  return unsaved.empty() ? app::new_project(app::NewLevel::room) : app::project_at(unsaved.front().file.path);
}

bool can_be_mended(const app::LevelRequest& place) {
  const Result<importer::Inspection> read = importer::inspect(place.file, place.options);
  return read && !read->level && read->format != "native";
}

/// What the window opens on. Where that is no level that can be walked yet, `place` loses its file.
Result<app::LoopOptions> loop_options(app::LevelRequest& place, const PlayOptions& options) {
  app::LoopOptions loop{.from_title = place.file.empty() && !options.run.replay, .theme = place.theme};
  if (std::error_code ignored; options.edits && !exists(place.file, ignored)) {
    WS_TRY(loop.project, project_to_begin(std::exchange(place, {}).file));
  } else if (options.edits && can_be_mended(place)) {
    loop.unread = std::exchange(place, {});
    loop.from_title = true;
  }
  return loop;
}

Status play_in_window(Invocation invocation, const PlayOptions& options) {
  std::filesystem::path& file = invocation.level.file;
  if (file.empty() && !options.run.replay) WS_CHECK(check_for_lost_level(options.run));
  std::error_code ignored;
  WS_TRY(app::Campaign campaign,
         app::open_campaign(is_directory(file, ignored) ? std::exchange(file, {})
                                                        : std::filesystem::path(options.campaign)));
  WS_TRY(app::LoopOptions loop, loop_options(invocation.level, options));
  if (loop.from_title || loop.project) file = campaign.levels.front().file;
  loop.level_watch = platform::FileWatch({file});
  WS_TRY(app::LiveConfig config, app::LiveConfig::open(invocation.config));
  WS_TRY(Opening opened, open_run(invocation, options.run));
  const auto session = std::make_shared<Session>(Session{std::move(opened)});
  Opening& opening = session->opening;
  if (options.edits && !loop.project && !loop.unread && !opening.run.world.level.choice.doubtful) {
    WS_TRY(loop.project, app::project_of(invocation.level, opening.run.world, true));
  }
  platform::catch_stop_signals();
  WS_TRY(session->files, RunFiles::begin(invocation, options.run, opening.run));

  app::Game game{.run = opening.run,
                 .settings = config.stored(),
                 .config = std::move(config),
                 .campaign = std::move(campaign),
                 .place = invocation.level,
                 .recorder = session->files.recorder.get()};
  if (const settings::Layer* own = opening.config.layer(settings::Source::level))
    game.config.set_level(*own, game.settings);
  if (opening.replay) game.source = std::make_unique<app::ReplaySource>(*std::move(opening.replay));
  return run_in_window(session, std::move(game), std::move(loop));
}

Result<ExitStatus> play(const Invocation& invocation, const PlayOptions& options) {
  const Status played = play_in_window(invocation, options);
  if (played) return ExitStatus::success;
  if (options.shows_errors) show_in_window(played.error());
  return played.error();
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
                                          "Offer the levels of this folder in the menus, instead of the shipped ones"),
                                   flag("--error-window", options->shows_errors,
                                        "Show an error that stops the game in a window too, as a launcher needs")},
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
