#include "app/editing.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "rules/live_changes.hpp"
#include "view/level_scene.hpp"

namespace wallslide::app {
namespace {

constexpr float kWorkLight = 1.5F;          // Times the user's brightness: one cannot build in a dungeon's gloom.
constexpr double kLightingSeconds = 0.008;  // A frame. An edit lights all afresh, so this is far more than in play.
constexpr double kOpeningSeconds = 1e6;
constexpr double kDoubleClickSeconds = 0.5;

/// While a text field has the keyboard, the rest of the editor gets the mouse alone.
platform::DeviceInput mouse_alone(platform::DeviceInput input) {
  const auto is_key = [](core::Key key) { return key > core::Key::mouse_middle; };
  if (input.holds_ctrl() && input.pressed(core::Key::s)) return input;
  std::erase_if(input.down, is_key);
  std::erase_if(input.presses, is_key);
  return input;
}

void draw_notice(view::Overlay& overlay, const view::Hud& hud) {
  const view::Rect room = editor::free_room(overlay.size());
  const std::string words = view::excerpt_of(hud.notice_seconds > 0 ? hud.notice
                                             : hud.faults.empty()   ? ""
                                                                    : hud.faults.front(),
                                             400);
  if (words.empty()) return;
  const view::Pixel padding = view::Pixel(12, 6) * overlay.unit();
  const float width = room.size().x * 0.9F;
  const view::Pixel half = overlay.measure(words, view::Type::small, width) / 2.0F + padding;
  const view::Pixel middle(room.middle().x, room.max.y - half.y - padding.x);
  overlay.fill({middle - half, middle + half}, view::faded(view::palette::kPanel, 0.85), padding.y);
  overlay.text(words, middle, view::Pixel(0.5F), view::palette::kText, view::Type::small, width);
}

}  // namespace

Result<std::unique_ptr<Editing>> Editing::open(Game& game, Project project, Arrival arrival, EditingActions actions) {
  WS_TRY(std::unique_ptr<Workpiece> piece, Workpiece::open(std::move(project), game));
  std::optional<LoadedLevel> level = piece->update(game, 0, kOpeningSeconds);
  if (!level) return Error{game.hud.notice, piece->file().path.string()};
  std::unique_ptr<Editing> editing(new Editing(game, std::move(piece), std::move(actions)));
  editing->show();
  editing->install(*std::move(level));
  if (arrival == Arrival::afresh) editing->look_from_start();
  return editing;
}

void Editing::show() {
  if (std::exchange(is_shown_, true)) return;
  rules::Run& run = game_.run;
  const rules::Player& player = run.state.player;
  bench_.viewpoint.camera = {rules::eye_position(player), player.yaw, player.pitch};
  bench_.viewpoint.vantage = editor::Vantage::inside;
  if (editor::kTools[static_cast<std::size_t>(bench_.tools.tool)].only_from == editor::Vantage::above)
    bench_.tools.tool = editor::Tool::push;
  bench_.tools.take(bench_.tools.tool);
  paused_.reset();
  if (run.state.outcome == rules::Outcome::running)
    paused_ = Paused{run.state, {.definitions = run.world.definitions, .things = run.world.things}};
  run.restart();
}

void Editing::look_from_start() {
  const rules::Player& player = game_.run.state.player;
  bench_.viewpoint.camera = {rules::eye_position(player) + Vec3(0, 0.6, 0), player.yaw, -14};
  paused_.reset();
}

void Editing::install(LoadedLevel level) {
  adopt_settings(game_, level);
  game_.set_fault(Fault::level, {});
  if (is_shown_) return game_.run.restart(std::move(level.world));
  game_.run.edit(std::move(level.world));
}

/// The player drops from the camera, or from the nearest place to it that is free and under the roof.
void Editing::play(Start start) {
  rules::Run& run = game_.run;
  const render::Camera& camera = bench_.viewpoint.camera;
  run.restart();
  if (start == Start::here) {
    if (paused_) run.state = paused_->state;
    rules::Player& player = run.state.player;
    const Aabb& bounds = run.world.level.bounds;
    Vec3 feet = camera.eye - (rules::eye_position(player) - player.body.position);
    feet.y = std::min(feet.y, view::roof_height(run.world.level, run.settings.player) - player.body.height - 0.01);
    const double drop = editor::free_run(run.world.walls, feet + Vec3(0, 1, 0), {0, -1, 0}, 2.5) - 1;
    if (drop < 1.5) feet.y -= drop;
    const bool is_within =
        feet.x > bounds.min.x && feet.x < bounds.max.x && feet.z > bounds.min.z && feet.z < bounds.max.z;
    player.body = {.position = is_within ? feet : *run.world.level.start,
                   .width = player.body.width,
                   .height = player.body.height};
    player.yaw = camera.yaw;
    rules::carry_over(run.state, paused_ ? paused_->world : run.world, run.world, run.settings);
    run.previous = run.state;
  }
  game_.source = std::make_unique<LiveSource>(run);
  game_.source->ignore_until_released({core::Key::mouse_left});
  game_.announce("[" + game_.prompts.first(game_.settings.keys.edit) + "] goes back to the editor");
  dialog_ = Dialog::none;
  is_shown_ = false;
}

void Editing::leave(std::function<void()> then) {
  if (!piece_->is_unsaved()) return then();
  show();
  after_saving_ = std::move(then);
  open_dialog(Dialog::unsaved);
}

void Editing::save() {
  dialog_ = Dialog::none;
  when_ready([this] { piece_->file().has_changed() ? open_dialog(Dialog::conflict) : finish_saving(piece_->save()); });
}

void Editing::finish_saving(const Status& saved) {
  const std::function<void()> then = std::exchange(after_saving_, nullptr);
  dialog_ = Dialog::none;
  if (!saved) return game_.warn("not saved: " + core::describe(saved.error()));
  game_.place = {piece_->file().path};
  game_.is_import = false;
  game_.announce("Saved as " + piece_->file().path.string());
  if (game_.campaign.note_recent(game_.place.file))
    (void)game_.campaign.save();  // The list of recent files can do without.
  if (then) then();
}

void Editing::open_dialog(Dialog dialog) {
  dialog_ = dialog;
  selected_ = 0;
  dialog_seconds_ = 0;
  reader_.wait_for_release();
  bench_.tools.take(bench_.tools.tool);
}

view::Menu Editing::dialog() {
  const std::string name = view::excerpt_of(piece_->file().path.filename().string(), 40);
  const auto close = [this] {
    dialog_ = Dialog::none;
    after_saving_ = nullptr;
  };
  view::Menu menu{.title = "Editor", .line = name};
  if (dialog_ == Dialog::menu) {
    menu.items = {{"Go on editing", close},
                  {"Save", [this] { save(); }},
                  {"Play from the start", [this] { when_ready([this] { play(Start::level_start); }); }},
                  {"Main menu", [this] { leave(actions_.main_menu); }},
                  {"Quit", actions_.quit}};
    if (game_.is_import) menu.items.insert(menu.items.end() - 2, {"See how the file was read", actions_.mend});
  } else if (dialog_ == Dialog::unsaved) {
    const auto discard = [this] {
      dialog_ = Dialog::none;
      when_ready([this] {
        piece_->discard();
        std::exchange(after_saving_, nullptr)();
      });
    };
    menu = {"Save your changes?",
            name,
            {{"Save", [this] { save(); }}, {"Throw them away", discard}, {"Go on editing", close}}};
  } else {
    const auto reload = [this, close] {
      close();
      game_.set_fault(Fault::level, piece_->reload());
    };
    menu = {"The file has changed",
            name + " was saved by something else",
            {{"Keep both: save mine under a new name", [this] { finish_saving(piece_->save_copy()); }},
             {"Save mine over it", [this] { finish_saving(piece_->save()); }},
             {"Load it (Undo gives mine back)", reload},
             {"Go on editing", close}}};
  }
  menu.selected = selected_;
  return menu;
}

void Editing::answer(const platform::DeviceInput& input, double seconds, view::Pixel size) {
  view::MenuInput asked = reader_.read(input, seconds);
  dialog_seconds_ += seconds;
  if (dialog_seconds_ < kDoubleClickSeconds && dialog_ != Dialog::menu)
    asked.pointer.reset();  // Or work could be lost.
  view::Menu menu = dialog();
  const std::function<void()> action = view::operate(menu, asked, size);
  selected_ = menu.selected;
  if (action) action();
  if (!action && asked.back) (dialog_ == Dialog::menu ? menu.items.front() : menu.items.back()).choose();
}

editor::Situation Editing::situation() const {
  return {piece_->history(),   game_.run.world,      piece_->report(), piece_->is_checking(),
          piece_->is_behind(), piece_->is_unsaved(), game_.settings,   game_.prompts};
}

void Editing::take(editor::Requests requests) {
  for (editor::Action& action : requests.actions) piece_->ask(std::move(action));
  for (const editor::Order order : requests.orders) {
    if (order == editor::Order::save) save();
    if (order == editor::Order::menu) open_dialog(Dialog::menu);
    const Start start = bench_.viewpoint.vantage == editor::Vantage::above ? Start::level_start : Start::here;
    if (order == editor::Order::play) when_ready([this, start] { play(start); });
  }
}

void Editing::update(const platform::DeviceInput& input, double seconds, view::Pixel size, double patience) {
  if (size.x > 0) bench_.viewpoint.frame = size;
  if (is_shown_ && dialog_ != Dialog::none) {
    answer(input, seconds, size);
  } else if (is_shown_ && size.x > 0) {
    take(editor::work(bench_, situation(), is_typing_ ? mouse_alone(input) : input, seconds));
    if (input.pressed_any(game_.settings.keys.edit)) take({.orders = {editor::Order::play}});
  }
  if (std::optional<LoadedLevel> level = piece_->update(game_, seconds, patience)) install(*std::move(level));
  if (piece_->is_behind()) return;
  for (const std::function<void()>& action : std::exchange(waiting_, {})) action();
}

void Editing::draw(view::LevelView& level_view, view::Overlay& overlay, const render::Target& target) {
  const editor::Situation now = situation();
  const bool is_above = bench_.viewpoint.vantage == editor::Vantage::above;
  render::bind(target);
  if (!is_above) {
    render::Scene scene = level_view.scene_of(game_.run, 1, bench_.viewpoint.camera, game_.settings.video);
    scene.brightness *= kWorkLight;
    scene.budget = scene.first_budget = kLightingSeconds;
    scene.lines = editor::marker_lines(bench_, now);
    level_view.renderer().draw(scene, target);
  }
  overlay.begin(target.size);
  if (is_above) editor::draw_plan(overlay, bench_, now);
  if (dialog_ == Dialog::none) {
    editor::draw_labels(overlay, bench_, now);
    take(editor::draw_panels(overlay, bench_, now));
  } else {
    view::draw_menu(overlay, dialog());
  }
  draw_notice(overlay, game_.hud);
  overlay.end();
  is_typing_ = overlay.is_typing();
}

std::string Editing::title() const {
  return (piece_->is_unsaved() ? "*" : "") + core::printable(piece_->file().path.filename().string()) +
         " - Wallslide (editor)";
}

}  // namespace wallslide::app
