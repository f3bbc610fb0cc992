#include "commands/play_session.hpp"

#include <cmath>

#include "commands/console.hpp"
#include "commands/level_input.hpp"
#include "core/text.hpp"

namespace wallslide {
namespace {

constexpr double kNoticeSeconds = 8;
constexpr double kHintSeconds = 7;
constexpr double kCollapseSeconds = 0.5;

}  // namespace

Result<std::unique_ptr<PlaySession>> PlaySession::start(Run& run, const Settings& settings, PlaySetup setup) {
  std::unique_ptr<PlaySession> session(new PlaySession(run, settings, std::move(setup)));
  WS_TRY(session->overlay_, Overlay::create());
  WS_CHECK(session->show_level());
  if (session->setup_.from_title) session->open(Page::title);
  if (!session->setup_.progress_file.empty()) {
    const Result<SavedProgress> progress = read_progress(session->setup_.progress_file);
    if (progress) session->setup_.campaign.progress = *progress;
    if (!progress) session->tell(describe(progress.error()));
  }
  session->update({}, 0);
  return session;
}

std::string PlaySession::title() const {
  if (!playing() && pages_.front().page == Page::title) return "Wallslide (menu)";
  const std::string& name = run_.world.level.name;
  const std::string_view mode = playing() ? "" : run_.state.outcome == Outcome::running ? " (paused)" : " (over)";
  return (name.empty() ? "" : printable(name).substr(0, 200) + " - ") + "Wallslide" + std::string(mode);
}

void PlaySession::update(const Input& input, double seconds) {
  seconds = std::min(seconds, TickClock::kLongestFrame);
  hud_.age(seconds);
  prompts_.notice_device(input);
  if (input.pressed_any(settings_.keys.fullscreen)) settings_.video.fullscreen = !settings_.video.fullscreen;
  const MenuInput asked = menu_reader_.read(input, seconds);
  if (!input.dropped.empty()) {
    travel({input.dropped.front()});
  } else if (playing()) {
    play(input, seconds);
  } else {
    menu_seconds_ += seconds;
    use_menu(input, asked);
    controls_.ignore_until_released(input.presses);
  }
  hud_.lesson = teaching_ ? lessons_.text(prompts_, settings_.keys) : "";
  hud_.menu.reset();
  if (playing()) return;
  hud_.menu = menu_of(pages_.back().page);
  hud_.menu->selected = pages_.back().selected;
}

void PlaySession::draw(const Target& target) {
  frame_size_ = target.size;
  const double blend = run_.state.outcome == Outcome::running ? clock_.blend : 1;
  Scene scene = view_->scene_of(run_, blend, camera(blend), settings_.video);
  if (!playing() && pages_.front().page == Page::title) scene.time += menu_seconds_;
  view_->draw(run_, std::move(scene), hud_, settings_.video, *overlay_, target);
}

Camera PlaySession::camera(double blend) const {
  Camera view = player_camera(run_, blend, settings_.video);
  view.yaw = controls_.yaw();  // The view answers the mouse at once, without waiting for a tick.
  view.pitch = controls_.pitch();
  if (!playing() && pages_.front().page == Page::title) view.yaw += 14 * std::sin(menu_seconds_ / 4);
  if (run_.state.outcome == Outcome::dead) {
    view.eye.y -= 0.65 * run_.state.player.body.height * std::min(menu_seconds_ / kCollapseSeconds, 1.0);
  }
  return view;
}

/// Makes the view of the run's level.
Status PlaySession::show_level() {
  Warnings warnings;
  WS_TRY(view_, LevelView::create(run_.world, settings_, warnings));
  const CampaignLevel* level = setup_.campaign.find(setup_.place);
  // Someone who opens a maze of their own may never have seen the first level.
  teaching_ = level == nullptr ? setup_.place.maze == 0 : level == setup_.campaign.levels.data();
  begin_attempt();
  for (const std::string& warning : warnings) tell(warning);
  return {};
}

void PlaySession::begin_attempt() {
  const Level& level = run_.world.level;
  controls_ = Controls(run_.state.player.yaw);
  clock_ = {};
  pages_.clear();
  view_->sparks() = {};
  hud_ = {.message = level.hint.empty() && level.exit ? "Find the green light." : level.hint,
          .message_seconds = kHintSeconds};
}

void PlaySession::retry() {
  run_.settings.monsters.enabled = settings_.sim.monsters.enabled;
  fit_world(run_.world, run_.settings);
  run_.restart();
  begin_attempt();
}

void PlaySession::travel(const Destination& place) {
  if (const Status loaded = load(place); !loaded) tell(describe(loaded.error()));
}

/// A file that does not load leaves the game as it was. The command line's options were about another file.
Status PlaySession::load(const Destination& place) {
  WS_TRY(Level level, place.maze > 0 ? endless_maze(place.maze) : read_level(place.file, {}));
  run_.settings.monsters.enabled = settings_.sim.monsters.enabled;
  run_.restart(make_world(std::move(level), run_.settings));
  setup_.place = place;
  if (place.maze == 0 && setup_.campaign.find(place) == nullptr) print_guesses(place.file, run_.world.level);
  print_problems(place.file, run_.world.level);
  Status shown = show_level();
  quit_ = !shown;  // The game's own files are broken, and the old view is of a world that is gone.
  return shown;
}

void PlaySession::play(const Input& input, double seconds) {
  // Whatever is bound, Escape frees the mouse.
  if (input.lost_focus || input.pressed(Key::escape) || input.pressed_any(settings_.keys.pause)) {
    return open(Page::paused);
  }
  hud_.map_open = hud_.map_open != input.pressed_any(settings_.keys.map);
  if (teaching_) lessons_.watch(input, settings_.keys, seconds);
  controls_.feed(input, settings_, seconds);
  if (setup_.sounds) {
    setup_.sounds->audio().set_volume(settings_.audio.volume);
    setup_.sounds->audio().listen_from(eye_position(run_.state.player), controls_.yaw());
  }
  int ticks = clock_.ticks_for(seconds, run_.settings.simulation.tick_rate);
  for (; ticks > 0 && run_.state.outcome == Outcome::running; --ticks) {
    present(run_.advance(controls_.take_command(settings_.keys)));
  }
  if (run_.state.outcome != Outcome::running) end_attempt();
}

void PlaySession::present(const Events& events) {
  if (events.escaped) print_warning("the player was inside a wall, and has been moved out of it");
  for (const Happening& happening : events.happenings) {
    hud_.note(happening);
    view_->sparks().note(happening, run_.state.seconds);
    if (setup_.sounds) setup_.sounds->hear(happening, run_.world.boxes, eye_position(run_.state.player));
  }
}

void PlaySession::end_attempt() {
  if (run_.state.outcome == Outcome::dead) {
    sound("death", 0.9);
    return open(Page::dead);
  }
  Campaign& campaign = setup_.campaign;
  const CampaignLevel* level = campaign.find(setup_.place);
  time_to_beat_ = level != nullptr ? campaign.best_time(*level) : std::nullopt;
  if (campaign.finish(setup_.place, run_.state.seconds) && !setup_.progress_file.empty()) {
    const Status saved = save_progress(setup_.progress_file, campaign.progress);
    if (!saved) tell("progress was not saved: " + describe(saved.error()));
  }
  open(Page::finished);
}

void PlaySession::sound(std::string_view name, double gain) {
  if (!setup_.sounds) return;
  setup_.sounds->audio().set_volume(settings_.audio.volume);
  setup_.sounds->play(name, gain);
}

void PlaySession::tell(const std::string& message) {
  print_warning(message);
  hud_.notice = message;
  hud_.notice_seconds = kNoticeSeconds;
}

}  // namespace wallslide
