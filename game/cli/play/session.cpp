#include "cli/play/session.hpp"

#include <fmt/format.h>

#include <cmath>

#include "cli/console.hpp"
#include "cli/level_input.hpp"
#include "core/text.hpp"
#include "platform/folders.hpp"

namespace wallslide::cli {
namespace {

constexpr double kNoticeSeconds = 8;
constexpr const char* kStoredPathHint = ". The green line is the stored path, and the pause menu can follow it";
constexpr double kNewsSeconds = 3;
constexpr double kHintSeconds = 7;
constexpr double kCollapseSeconds = 0.5;

}  // namespace

Result<std::unique_ptr<PlaySession>> PlaySession::start(rules::Run& run, const Settings& settings, PlaySetup setup) {
  if (setup.resources.empty()) {
    WS_TRY(setup.resources, platform::resource_folder());
  }
  std::unique_ptr<PlaySession> session(new PlaySession(run, settings, std::move(setup)));
  WS_TRY(session->overlay_, view::Overlay::create());
  render::Warnings warnings;
  WS_TRY(session->view_, LiveView::create(run, settings.video.preset, session->setup_.resources, warnings));
  session->begin_level();
  for (const std::string& warning : warnings) session->tell(warning);
  if (session->setup_.from_title) session->open(Page::title);
  if (!session->setup_.progress_file.empty()) {
    const Result<SavedProgress> progress = read_progress(session->setup_.progress_file);
    if (progress) session->setup_.campaign.progress = *progress;
    if (!progress) session->tell(core::describe(progress.error()));
  }
  session->update({}, 0);
  return session;
}

std::string PlaySession::title() const {
  if (!playing() && pages_.front().page == Page::title) return "Wallslide (menu)";
  const std::string& name = run_.world.level.name;
  const std::string_view mode = playing() ? "" : pages_.front().page == Page::paused ? " (paused)" : " (over)";
  return (name.empty() ? "" : core::printable(name).substr(0, 200) + " - ") + "Wallslide" + std::string(mode);
}

void PlaySession::update(const platform::DeviceInput& input, double seconds) {
  debug_.log.note_frame(seconds);
  seconds = std::min(seconds, rules::TickClock::kLongestFrame);
  hud_.age(seconds);
  follow_files(seconds);
  overlay_->feed(input);
  drags_view_ = input.held(core::Key::mouse_right);
  use_tuning_keys(input);
  prompts_.notice_device(input);
  if (input.pressed_any(settings_.keys.fullscreen)) settings_.video.fullscreen = !settings_.video.fullscreen;
  const view::MenuInput asked = menu_reader_.read(input, seconds);
  if (!input.dropped.empty()) {
    travel({input.dropped.front()});
  } else if (playing()) {
    play(input, seconds);
  } else {
    menu_seconds_ += seconds;
    use_menu(input, asked);
    controls_.ignore_until_released(input.presses);
  }
  keep_view_current(seconds);
  hud_.faults = standing_faults();
  hud_.lesson = teaching_ && !tuning_ ? lessons_.text(prompts_, settings_.keys) : "";
  if (const std::optional<replay::Replay>& replay = setup_.replay)
    hud_.lesson = fmt::format("Replay: tick {} of {}", replay->ticks_done(), replay->recording().ticks.size());
  hud_.menu.reset();
  if (playing()) return;
  hud_.menu = menu_of(pages_.back().page);
  hud_.menu->selected = pages_.back().selected;
}

void PlaySession::draw(const render::Target& target) {
  frame_size_ = target.size;
  keep_view_current(0);
  const double blend = run_.state.outcome == rules::Outcome::running ? clock_.blend : 1;
  render::Scene scene = view().scene_of(run_, blend, camera(blend), settings_.video);
  if (!playing() && pages_.front().page == Page::title) scene.time += menu_seconds_;
  const std::vector<render::DebugLine> shown = scene.lines = lines();
  const settings::VideoSettings video = settings_.video;  // The panel may change the original meanwhile.
  view().draw(run_, std::move(scene), hud_, video, *overlay_, target,
              [&](view::Rect& room) { draw_tools(shown, room); });
}

render::Camera PlaySession::camera(double blend) const {
  render::Camera seen = view::player_camera(run_, blend, settings_.video);
  if (!setup_.replay) {  // The view answers the mouse at once, without waiting for a tick.
    seen.yaw = controls_.yaw();
    seen.pitch = controls_.pitch();
  }
  if (!playing() && pages_.front().page == Page::title) seen.yaw += 14 * std::sin(menu_seconds_ / 4);
  if (run_.state.outcome == rules::Outcome::dead) {
    seen.eye.y -= 0.65 * run_.state.player.body.height * std::min(menu_seconds_ / kCollapseSeconds, 1.0);
  }
  return seen;
}

void PlaySession::begin_level() {
  const CampaignLevel* level = setup_.campaign.find(setup_.place);
  // Someone who opens a maze of their own may never have seen the first level.
  teaching_ = level == nullptr ? setup_.place.maze == 0 : level == setup_.campaign.levels.data();
  side_watch_ = platform::FileWatch(run_.world.level.side_files);
  begin_attempt();
}

void PlaySession::begin_attempt() {
  const Level& level = run_.world.level;
  controls_ = view::Controls(run_.state.player.yaw);
  clock_ = {};
  debug_.log = {};
  pages_.clear();
  view().sparks() = {};
  hud_ = {.message = level.hint.empty() && level.exit ? "Find the green light." : level.hint,
          .message_seconds = kHintSeconds};
  set_fault(Fault::replay, {});
}

void PlaySession::retry() {
  if (setup_.replay)
    setup_.replay->rewind(run_);
  else
    run_.restart();
  begin_attempt();
}

void PlaySession::travel(const Destination& place) {
  if (const Status loaded = load(place); !loaded) tell(core::describe(loaded.error()));
}

/// A file that does not load leaves the game as it was. The command line's options were about another file.
Status PlaySession::load(const Destination& place) {
  platform::FileWatch watch({place.file});
  WS_TRY(const auto definitions, game_definitions());
  WS_TRY(rules::GameLevel level, place.maze > 0 ? endless_maze(place.maze, definitions) : read_level(place.file, {}));
  setup_.replay.reset();
  run_.retune(settings_.sim);
  run_.restart(rules::make_world(std::move(level), run_.settings));
  setup_.place = place;
  setup_.level_arguments = {};
  setup_.level_watch = std::move(watch);
  set_fault(Fault::level, {});
  if (place.maze == 0 && setup_.campaign.find(place) == nullptr) print_guesses(place.file, run_.world.level);
  print_problems(place.file, run_.world.level);
  begin_level();
  return {};
}

void PlaySession::play(const platform::DeviceInput& input, double seconds) {
  const bool pauses =
      input.pressed(core::Key::escape) || input.pressed_any(settings_.keys.pause);  // Escape always does.
  if (pauses && !std::exchange(tuning_, false)) return open(Page::paused);
  // Someone who tunes, or watches a replay, may want to see it go on beside an editor.
  if (input.lost_focus && !tuning_ && !setup_.replay) return open(Page::paused);
  hud_.map_open = hud_.map_open != input.pressed_any(settings_.keys.map);
  steer(input, seconds);
  if (setup_.sounds) {
    setup_.sounds->audio().set_volume(settings_.audio.volume);
    setup_.sounds->audio().listen_from(rules::eye_position(run_.state.player), camera(1).yaw);
  }
  std::optional<replay::Replay>& replay = setup_.replay;
  const auto is_over = [&] { return replay ? replay->finished() : run_.state.outcome != rules::Outcome::running; };
  for (int ticks = clock_.ticks_for(seconds, run_.settings.simulation.tick_rate); ticks > 0 && !is_over(); --ticks) {
    present(replay ? replay->advance(run_) : run_.advance(controls_.take_input(settings_.keys)));
  }
  if (replay && replay->difference()) set_fault(Fault::replay, Error{replay->difference()->message + kStoredPathHint});
  if (is_over()) end_attempt();
}

void PlaySession::steer(const platform::DeviceInput& input, double seconds) {
  if (teaching_) lessons_.watch(input, settings_.keys, seconds);
  if (!tuning_) return controls_.feed(input, settings_, seconds);
  platform::DeviceInput keys_alone = input;  // The buttons of the mouse belong to the panel.
  for (const core::Key button : {core::Key::mouse_left, core::Key::mouse_right}) {
    std::erase(keys_alone.down, button);
    std::erase(keys_alone.presses, button);
  }
  controls_.feed(keys_alone, settings_, seconds);
}

void PlaySession::present(const rules::TickReport& report) {
  if (run_.state.tick <= 1) view().sparks() = {};  // A replay may have begun another attempt.
  debug_.log.note_tick(run_, report);
  if (report.escaped) print_warning("the player was inside a wall, and has been moved out of it");
  for (const rules::Event& event : report.events) {
    hud_.note(event, *run_.world.definitions);
    view().sparks().note(event, *run_.world.definitions, run_.state.seconds);
    if (setup_.sounds)
      (void)setup_.sounds->hear(event, *run_.world.definitions, run_.state.boxes,
                                rules::eye_position(run_.state.player));
  }
}

void PlaySession::end_attempt() {
  if (setup_.replay) return open(Page::replayed);
  if (run_.state.outcome == rules::Outcome::dead) {
    sound("death", 0.9);
    return open(Page::dead);
  }
  Campaign& campaign = setup_.campaign;
  const CampaignLevel* level = campaign.find(setup_.place);
  time_to_beat_ = level != nullptr ? campaign.best_time(*level) : std::nullopt;
  if (campaign.finish(setup_.place, run_.state.seconds) && !setup_.progress_file.empty()) {
    const Status saved = save_progress(setup_.progress_file, campaign.progress);
    if (!saved) tell("progress was not saved: " + core::describe(saved.error()));
  }
  open(Page::finished);
}

void PlaySession::sound(std::string_view name, double gain) {
  if (!setup_.sounds) return;
  setup_.sounds->audio().set_volume(settings_.audio.volume);
  (void)setup_.sounds->play(std::string(name) + ".wav", gain);
}

void PlaySession::tell(const std::string& message) {
  print_warning(message);
  hud_.notice = message;
  hud_.notice_seconds = kNoticeSeconds;
}

void PlaySession::announce(const std::string& message) {
  hud_.notice = message;
  hud_.notice_seconds = kNewsSeconds;
}

}  // namespace wallslide::cli
