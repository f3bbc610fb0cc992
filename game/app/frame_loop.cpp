#include "app/frame_loop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/console.hpp"
#include "core/text.hpp"
#include "platform/folders.hpp"
#include "view/actors.hpp"

namespace wallslide::app {
namespace {

constexpr const char* kStoredPathHint = ". The green line is the stored path, and the pause menu can follow it";
constexpr double kHintSeconds = 7;
constexpr double kCollapseSeconds = 0.5;

/// While the panel is open, the buttons of the mouse belong to it.
platform::DeviceInput without_mouse_buttons(platform::DeviceInput input) {
  for (const core::Key button : {core::Key::mouse_left, core::Key::mouse_right}) {
    std::erase(input.down, button);
    std::erase(input.presses, button);
  }
  return input;
}

void save_progress(Game& game) {
  if (const Status saved = game.campaign.save(); !saved)
    game.warn("progress was not saved: " + core::describe(saved.error()));
}

}  // namespace

FrameLoop::FrameLoop(Game game, LoopOptions options)
    : game_(std::move(game)),
      options_(std::move(options)),
      menus_(game_,
             {.retry =
                  [this] {
                    game_.source->restart(game_.run);
                    begin_attempt();
                  },
              .travel = [this](LevelRequest place) { travel(std::move(place)); },
              .quit = [this] { leave_then([this] { quit_ = true; }); },
              .mend = [this] { mend(game_.place); },
              .edit = [this] { edit_this_level(); },
              .edit_other =
                  [this](const auto& open) { leave_then([this, open] { edit(open(), Editing::Arrival::afresh); }); }}),
      loader_(options_.level_watch) {}

Result<std::unique_ptr<FrameLoop>> FrameLoop::start(Game game, LoopOptions options) {
  if (options.resources.empty()) {
    WS_TRY(options.resources, platform::resource_folder());
  }
  std::unique_ptr<FrameLoop> loop(new FrameLoop(std::move(game), std::move(options)));
  Game& started = loop->game_;
  if (const Status read = started.campaign.load(); !read) started.warn(core::describe(read.error()));
  for (const std::string& note : settings::overridden_edits(started.config.layers())) started.announce(note);
  WS_TRY(loop->overlay_, view::Overlay::create());
  WS_TRY(LiveView view, LiveView::create(started, loop->options_.resources));
  loop->view_ = std::make_unique<LiveView>(std::move(view));
  loop->begin_level();
  if (loop->options_.from_title) loop->menus_.open(Page::title);
  if (loop->options_.project) loop->edit(*std::move(loop->options_.project), Editing::Arrival::afresh);
  if (loop->options_.unread) loop->mend(*loop->options_.unread);
  loop->update({}, 0);
  return loop;
}

void FrameLoop::frame(const platform::DeviceInput& input, double seconds, const std::optional<render::Target>& target) {
  update(input, seconds);
  if (!target) return;
  frame_size_ = target->size;
  if (mends()) return mending_->draw(*overlay_, *target);
  if (edits()) return editing_->draw(view_->view(), *overlay_, *target);
  const Shown shown = draw(*target);
  view_->view().automap().explore(game_.run, shown.eye, shown.faces);
  if (shown.edit) apply_panel_edit(game_, *shown.edit);
}

void FrameLoop::update(const platform::DeviceInput& input, double seconds) {
  tuning_.log.note_frame(seconds);
  view_->note_pace(game_, seconds);
  seconds = std::min(seconds, rules::TickClock::kLongestFrame);
  game_.hud.age(seconds);
  game_.prompts.notice_device(input);
  if (!input.news.empty()) game_.warn(input.news);
  if (game_.sounds) game_.sounds->audio().follow_device(seconds);
  overlay_->feed(input, seconds);
  drags_view_ = input.held(core::Key::mouse_right);
  reload_config(game_, seconds);

  const settings::KeySettings& keys = game_.settings.keys;
  if (input.pressed_any(keys.fullscreen) && !menus_.awaits_key())
    game_.settings.video.fullscreen = !game_.settings.video.fullscreen;
  if (menus_.shows(Page::paused) && input.pressed_any(keys.tuning_panel)) {
    menus_.close();
    tuning_.panel_open = false;  // So that the key opens it.
  }
  if (playing() || menus_.shows(Page::paused)) tuning_.use_keys(game_, input);
  if (!input.dropped.empty()) travel({likeliest_level(input.dropped)});

  if (input.close) {
    mending_.reset();
    leave_then([this] { quit_ = true; });
  }

  const bool was_playing = playing();
  const bool was_editing = edits();
  const bool was_mending = mends();
  if (mending_) follow_mending(input);
  if (!was_mending) {
    if (editing_) editing_->update(input, seconds, frame_size_, options_.patience);
    if (was_editing && !edits()) begin_attempt();
    if (!was_editing && input.pressed_any(keys.edit) && !menus_.began_with(Page::title)) edit_this_level();
    menus_.is_trial = editing_ != nullptr;
    menus_.update(input, seconds, frame_size_);
  }
  if (was_playing && playing()) play(input, seconds);
  if (after_leaving_) std::exchange(after_leaving_, nullptr)();
  follow_loader(seconds);
  if (!was_playing) game_.source->ignore_until_released(input.presses);

  view_->follow(game_, seconds);
  tuning_.check_level(game_.run, options_.patience);
  if (game_.recorder != nullptr) game_.set_fault(Fault::recording, game_.recorder->health());
  fill_hud();
}

/// Runs the ticks that the frame's time holds.
void FrameLoop::play(const platform::DeviceInput& input, double seconds) {
  const Settings& settings = game_.settings;
  rules::Run& run = game_.run;
  InputSource& source = *game_.source;
  const bool pauses =
      input.pressed(core::Key::escape) || input.pressed_any(settings.keys.pause);  // Escape always does.
  if (pauses && !std::exchange(tuning_.panel_open, false)) return menus_.open(Page::paused);
  // Someone who tunes, or watches a replay, may want to see it go on beside an editor.
  if (input.lost_focus && !tuning_.panel_open && source.replay() == nullptr) return menus_.open(Page::paused);
  game_.hud.map_open = game_.hud.map_open != input.pressed_any(settings.keys.map);
  wayfinding_.update(game_, view_->view().automap(), input, options_.patience);
  if (teaching_) lessons_.watch(input, settings.keys, seconds, rules::is_peaceful(run.state));
  platform::DeviceInput own = tuning_.panel_open ? without_mouse_buttons(input) : input;
  if (tuning_.panel_open || game_.hud.map_open) own.wheel = 0;
  source.feed(own, settings, seconds);
  if (game_.sounds) {
    game_.sounds->audio().set_volume(settings.audio.volume);
    game_.sounds->audio().listen_from(rules::eye_position(run.state.player), camera(1).yaw);
  }

  for (int ticks = clock_.ticks_for(seconds, run.settings.simulation.tick_rate); ticks > 0 && !source.is_over(run);
       --ticks)
    present(source.advance(run, settings));

  if (const replay::Replay* replay = source.replay(); replay != nullptr && replay->difference())
    game_.set_fault(Fault::replay, Error{replay->difference()->message + kStoredPathHint});
  if (source.is_over(run)) end_attempt();
}

void FrameLoop::present(const rules::TickReport& report) {
  const rules::Run& run = game_.run;
  const rules::Definitions& definitions = *run.world.definitions;
  if (run.state.tick <= 1) view_->view().sparks() = {};  // A replay may have begun again.
  tuning_.log.note_tick(run, report);
  if (report.escaped) print_warning("the player was inside a wall, and has been moved out of it");
  for (const rules::Event& event : report.events) {
    game_.hud.note(event, run.world);
    view_->view().sparks().note(event, definitions, run.state.seconds);
    if (!game_.sounds) continue;
    const Status heard = game_.sounds->hear(event, definitions, run.state.boxes, rules::eye_position(run.state.player));
    if (!heard) game_.warn(core::describe(heard.error()));
  }
}

void FrameLoop::fill_hud() {
  view::Hud& hud = game_.hud;
  hud.faults.clear();
  for (const auto& [kind, message] : game_.faults) {
    if (!message.empty()) hud.faults.push_back(message);
  }
  hud.lesson = teaching_ && !tuning_.panel_open ? lessons_.text(game_.prompts, game_.settings.keys) : "";
  if (const replay::Replay* replay = game_.source->replay())
    hud.lesson = fmt::format("Replay: tick {} of {}", replay->ticks_done(), replay->recording().ticks.size());
  hud.menu = menus_.empty() ? std::nullopt : std::optional(menus_.menu());
}

FrameLoop::Shown FrameLoop::draw(const render::Target& target) const {
  const rules::Run& run = game_.run;
  const double blend = run.state.outcome == rules::Outcome::running ? clock_.blend : 1;
  render::Scene scene = view_->view().scene_of(run, blend, camera(blend), game_.settings.video);
  scene.budget = render::kFrameBudget;
  if (menus_.began_with(Page::title)) scene.time += menus_.seconds();
  const std::vector<render::DebugLine> lines = tuning_.lines(game_);
  scene.lines.insert(scene.lines.end(), lines.begin(), lines.end());
  std::ranges::copy(wayfinding_.lines(run, view_->view().automap()), std::back_inserter(scene.lines));
  Shown shown{.eye = scene.camera.eye};
  const auto draw_tools = [&](view::Rect& room) {
    if (playing() && !game_.hud.map_open) shown.edit = tuning_.draw(game_, *overlay_, room, lines);
  };
  shown.faces =
      view_->view().draw(run, std::move(scene), game_.hud, game_.settings.video, *overlay_, target, draw_tools).faces;
  return shown;
}

render::Camera FrameLoop::camera(double blend) const {
  const rules::State& state = game_.run.state;
  render::Camera seen = view::player_camera(game_.run, blend, game_.settings.video);
  game_.source->aim(seen);
  if (menus_.began_with(Page::title)) seen.yaw += 14 * std::sin(menus_.seconds() / 4);
  if (state.outcome == rules::Outcome::dead)
    seen.eye.y -= 0.65 * state.player.body.height * std::min(menus_.seconds() / kCollapseSeconds, 1.0);
  return seen;
}

bool FrameLoop::wants_mouse() const {
  if (edits()) return editing_->wants_mouse() && !mends();
  return playing() && game_.source->replay() == nullptr && (!tuning_.panel_open || drags_view_);
}

std::string FrameLoop::title() const {
  if (mends()) return "Wallslide (reading a file)";
  if (edits()) return editing_->title();
  if (menus_.began_with(Page::title)) return "Wallslide (menu)";
  const std::string& name = game_.run.world.level.name;
  const char* mode = playing() ? "" : menus_.began_with(Page::paused) ? " (paused)" : " (over)";
  return (name.empty() ? "" : core::printable(name).substr(0, 200) + " - ") + "Wallslide" + mode;
}

void FrameLoop::follow_loader(double seconds) {
  const LevelLoader::Arrival arrival = loader_.update(game_, seconds, options_.patience);
  if (arrival == LevelLoader::Arrival::refusal) mend(loader_.last_request());
  if (arrival != LevelLoader::Arrival::level) return;
  game_.hud.notice.clear();
  editing_.reset();
  begin_level();
  if (std::exchange(edits_next_, false)) edit(project_of(game_.place, game_.run.world), Editing::Arrival::afresh);
}

void FrameLoop::mend(LevelRequest place) {
  edits_next_ = false;
  if (game_.recorder == nullptr && game_.source->replay() == nullptr)
    mending_.emplace(std::move(place), *game_.run.world.definitions);
}

void FrameLoop::follow_mending(const platform::DeviceInput& input) {
  using editor::ReadingOrder;
  const ReadingOrder order = mending_->update(input, options_.patience);
  if (order == ReadingOrder::none) return;
  if (order != ReadingOrder::close) {
    print_note(mending_->command_line());
    edits_next_ = order == ReadingOrder::edit;
    travel(mending_->place());
  }
  mending_.reset();
}

Result<platform::SharedLevel> FrameLoop::shared_level() const {
  if (editing_) {
    const editor::Blueprint& blueprint = *editing_->workpiece().history().present;
    return shared({editing_->workpiece().file(), blueprint.text}, blueprint.level, game_.settings);
  }
  WS_TRY(const Project project, project_of(game_.place, game_.run.world));
  return shared(project, game_.run.world.level, game_.settings);
}

void FrameLoop::edit_this_level() {
  if (!editing_) return edit(project_of(game_.place, game_.run.world), Editing::Arrival::from_play);
  menus_.close();
  editing_->show();
}

void FrameLoop::edit(Result<Project> project, Editing::Arrival arrival) {
  if (game_.recorder != nullptr || game_.source->replay() != nullptr)
    return game_.announce("The editor cannot be used while a run is recorded or replayed");
  const auto main_menu = [this] {
    after_leaving_ = [this] {
      editing_.reset();
      menus_.open(Page::title);
    };
  };
  const EditingActions actions{main_menu, [this] { leave_then([this] { quit_ = true; }); },
                               [this] { mend(game_.place); }};
  auto opened = project ? Editing::open(game_, *std::move(project), arrival, actions) : project.error();
  if (!opened) return game_.warn(core::describe(opened.error()));
  editing_ = *std::move(opened);
  loader_.let_go();
  menus_.close();
  teaching_ = false;
}

void FrameLoop::leave_then(std::function<void()> action) {
  const auto leave = [this, action = std::move(action)] { after_leaving_ = action; };
  if (!editing_) return leave();
  editing_->leave(leave);
  if (edits()) menus_.close();
}

void FrameLoop::travel(LevelRequest place) {
  place.theme = options_.theme;
  leave_then([this, place = std::move(place)] { loader_.travel(place); });
}

void FrameLoop::begin_level() {
  Campaign& campaign = game_.campaign;
  const CampaignLevel* level = campaign.find(game_.place.file);
  // Someone who opens a maze of their own may never have seen the first level.
  teaching_ = level == nullptr ? game_.place.maze == 0 : level == campaign.levels.data();
  if (campaign.note_recent(game_.place.file)) save_progress(game_);
  const std::string note = level_settings_note(game_.config.layers());
  if (!note.empty() && (level == nullptr || !campaign.key.empty())) game_.announce(note);  // Not the game's own.
  mending_.reset();
  const Level& opened = game_.run.world.level;
  game_.is_import = !game_.place.file.empty() && opened.format != "native";
  if (opened.choice.doubtful) {
    mend(game_.place);
  } else if (game_.is_import && !opened.problems.empty()) {
    game_.announce(view::excerpt_of(opened.problems.front().message, 120) + ". The menu shows how the file was read");
  }
  begin_attempt();
}

void FrameLoop::begin_attempt() {
  const Level& level = game_.run.world.level;
  clock_ = {};
  tuning_.log = {};
  wayfinding_.forget();
  menus_.close();
  view_->view().sparks() = {};
  game_.hud = {.message = level.hint.empty() && level.exit ? "Find the green light." : level.hint,
               .message_seconds = kHintSeconds,
               .notice = game_.hud.notice,
               .notice_seconds = game_.hud.notice_seconds};
  game_.set_fault(Fault::replay, {});
}

void FrameLoop::end_attempt() {
  if (game_.source->replay() != nullptr) return menus_.open(Page::replayed);
  if (game_.run.state.outcome == rules::Outcome::dead) {
    game_.play_sound("death.wav", 0.9);
    return menus_.open(Page::dead);
  }
  Campaign& campaign = game_.campaign;
  const CampaignLevel* level = editing_ ? nullptr : campaign.find(game_.place.file);  // A trial sets no record.
  menus_.time_to_beat = level != nullptr ? campaign.best_time(*level) : std::nullopt;
  if (!editing_ && campaign.finish(game_.place, game_.run.state.seconds)) save_progress(game_);
  menus_.open(Page::finished);
}

}  // namespace wallslide::app
