#include "commands/play_session.hpp"

#include "commands/console.hpp"
#include "commands/level_input.hpp"
#include "core/text.hpp"

namespace wallslide {
namespace {

constexpr double kNoticeSeconds = 8;
constexpr double kHurtSeconds = 0.6;

}  // namespace

Result<std::unique_ptr<PlaySession>> PlaySession::start(Run& run, const Settings& settings) {
  std::unique_ptr<PlaySession> session(new PlaySession(run, settings));
  WS_TRY(session->overlay_, Overlay::create());
  WS_CHECK(session->show_level());
  return session;
}

std::string PlaySession::title() const {
  const std::string& name = run_.world.level.name;
  const std::string_view mode = playing() ? "" : run_.state.outcome == Outcome::running ? " (paused)" : " (over)";
  return (name.empty() ? "" : printable(name).substr(0, 200) + " - ") + "Wallslide" + std::string(mode);
}

void PlaySession::update(const Input& input, double seconds) {
  seconds = std::min(seconds, TickClock::kLongestFrame);
  hud_.notice_seconds -= seconds;
  hud_.hurt = std::max(hud_.hurt - seconds / kHurtSeconds, 0.0);
  const bool was_playing = playing();
  handle_keys(input);
  if (!input.dropped.empty()) {
    if (const Status loaded = load(input.dropped.front()); !loaded) tell(describe(loaded.error()));
  } else if (was_playing && playing()) {
    controls_.feed(input, settings_.input, seconds);
    simulate(seconds);
  }
}

void PlaySession::draw(const Target& target) {
  const double blend = run_.state.outcome == Outcome::running ? clock_.blend : 1;
  Camera camera = player_camera(run_, blend, settings_.video);
  camera.yaw = controls_.yaw();  // The view answers the mouse at once, without waiting for a tick.
  camera.pitch = controls_.pitch();
  view_->draw(run_, view_->scene_of(run_, blend, camera, settings_.video), hud_, settings_.video, *overlay_, target);
}

/// Makes the view of the run's level.
Status PlaySession::show_level() {
  Warnings warnings;
  WS_TRY(view_, LevelView::create(run_.world, settings_, warnings));
  begin_attempt();
  for (const std::string& warning : warnings) tell(warning);
  return {};
}

void PlaySession::begin_attempt() {
  controls_ = Controls(run_.state.player.yaw);
  clock_ = {};
  hud_ = {};
}

void PlaySession::handle_keys(const Input& input) {
  const bool over = run_.state.outcome != Outcome::running;
  if (playing()) {
    hud_.paused = input.lost_focus || triggered(input, Action::pause);
    hud_.map_open = hud_.map_open != triggered(input, Action::map);
  } else if (triggered(input, Action::quit)) {
    quit_ = true;
  } else if (triggered(input, Action::retry) || (over && triggered(input, Action::resume))) {
    run_.restart();
    begin_attempt();
  } else if (triggered(input, Action::pause) || triggered(input, Action::resume)) {
    hud_.paused = false;
  }
}

void PlaySession::simulate(double seconds) {
  for (int ticks = clock_.ticks_for(seconds, run_.settings.simulation.tick_rate); ticks > 0 && playing(); --ticks) {
    const Events events = run_.advance(controls_.take_command());
    if (events.damage > 0) hud_.hurt = 1;
    if (events.escaped) print_warning("the player was inside a wall, and has been moved out of it");
  }
}

/// A file that does not load leaves the game as it was. The command line's options were about another file.
Status PlaySession::load(const std::filesystem::path& path) {
  WS_TRY(Level level, read_level(path, {}));
  run_.restart(make_world(std::move(level), run_.settings));
  print_guesses(path, run_.world.level);
  print_problems(path, run_.world.level);
  Status shown = show_level();
  quit_ = !shown;  // The game's own files are broken, and the old view is of a world that is gone.
  return shown;
}

void PlaySession::tell(const std::string& message) {
  print_warning(message);
  hud_.notice = message;
  hud_.notice_seconds = kNoticeSeconds;
}

}  // namespace wallslide
