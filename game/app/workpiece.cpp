#include "app/workpiece.hpp"

#include <algorithm>
#include <utility>

#include "core/files.hpp"
#include "core/text.hpp"

namespace wallslide::app {
namespace {

constexpr double kKeepingDelay = 0.5;  // Seconds of work that a crash can take.
constexpr double kForever = 1e6;       // Seconds.

}  // namespace

Result<std::unique_ptr<Workpiece>> Workpiece::open(Project project, Game& game) {
  const std::filesystem::path path = project.file.path;
  const auto schema = std::make_shared<level::Schema>(rules::game_schema(*project.definitions));
  Result<editor::Blueprint> blueprint = editor::read_blueprint({path, schema, project.text});
  if (!blueprint)
    return Error{blueprint.error().message, path.string(), blueprint.error().line, blueprint.error().column};
  std::unique_ptr<Workpiece> piece(new Workpiece);
  piece->definitions_ = std::move(project.definitions);
  piece->history_ = {std::make_shared<editor::Blueprint>(*std::move(blueprint))};
  piece->work_ = {std::move(project.file)};
  piece->saved_text_ = std::move(project.text);
  piece->watch_ = platform::FileWatch({path});
  for (editor::Unsaved& work : editor::list_unsaved(unsaved_folder())) {
    if (work.file.path != path) continue;
    if (const Status back = editor::act(piece->history_, editor::Edit{"Recover", {editor::Rewrite{work.text}}});
        !back) {
      game.warn("the unsaved work in " + work.kept_in.string() + " cannot be opened: " + core::describe(back.error()));
      continue;
    }
    piece->work_ = std::move(work);
    piece->differs_ = true;
    game.announce("What you had not saved has come back. Undo gives the level as it was saved.");
    break;
  }
  piece->start_build(game);
  return piece;
}

void Workpiece::start_build(const Game& game) {
  build_.start([history = history_, actions = std::exchange(asked_, {}), definitions = definitions_,
                config = game.config.layers(), is_first = !std::exchange(has_world_, true)] {
    Built built{history};
    for (const editor::Action& action : actions) {
      if (const Status done = editor::act(built.history, action); !done) built.refusals.push_back(done.error());
    }
    if (built.history.present == history.present && !is_first) return built;
    const editor::Blueprint& blueprint = *built.history.present;
    Result<LoadedLevel> level = make_playable({blueprint.level, definitions}, blueprint.file, config);
    if (!level) return Built{history, {level.error()}};
    built.copy = std::make_shared<rules::World>(level->world);
    built.level = *std::move(level);
    return built;
  });
}

std::optional<LoadedLevel> Workpiece::update(Game& game, double seconds, double patience) {
  follow_file(game, seconds);
  const bool starts = !build_.running() && !asked_.empty();
  if (starts) start_build(game);
  std::optional<Built> built = build_.take(starts || seconds == 0 ? patience : 0);
  if (built) {
    const std::size_t storeys = built->history.present->building.storeys.size();
    if (storeys > history_.present->building.storeys.size())
      game.announce("The level now has a storey " + std::to_string(storeys - 1) + ". Its button is on the left");
    history_ = std::move(built->history);
    if (!built->refusals.empty()) game.announce("Not done: " + built->refusals.front().message);
    if (built->level) {
      unchecked_ = std::move(built->copy);
      differs_ = history_.present->text != saved_text_;
      keeps_in_ = keeps_in_.value_or(kKeepingDelay);
    }
  }
  follow_check(game, patience);
  return built ? std::move(built->level) : std::nullopt;
}

void Workpiece::follow_check(const Game& game, double patience) {
  const bool starts = !check_.running() && unchecked_ != nullptr;
  if (starts) {
    check_.start([world = std::exchange(unchecked_, nullptr), settings = game.settings.sim] {
      return rules::check_level(*world, settings);
    });
  }
  if (std::optional<rules::CheckReport> report = check_.take(starts ? patience : 0)) report_ = *std::move(report);
}

void Workpiece::follow_file(Game& game, double seconds) {
  if (watch_.changed(seconds) && work_.file.has_changed()) {
    game.announce(is_unsaved() ? "The file has changed on disk. Saving will ask what to keep."
                               : "The level has been reloaded");
    if (!is_unsaved()) game.set_fault(Fault::level, reload());
  }
  if (const std::optional<Status> kept = keeper_.take(0); kept && !*kept)
    game.warn("what is not saved will not outlast a crash: " + core::describe(kept->error()));
  if (!keeps_in_ || (*keeps_in_ -= seconds) > 0 || keeper_.running() || unsaved_folder().empty()) return;
  keeps_in_.reset();
  if (!differs_) return forget_kept();
  if (work_.kept_in.empty()) work_.kept_in = editor::free_name(unsaved_folder(), work_.file.path.stem().string());
  keeper_.start([work = work_, blueprint = history_.present]() mutable {
    work.text = blueprint->text;
    return editor::keep(work);
  });
}

Status Workpiece::save() {
  WS_CHECK(work_.file.write(history_.present->text));
  saved_text_ = history_.present->text;
  differs_ = false;
  forget_kept();
  return {};
}

Status Workpiece::save_copy() {
  const editor::LevelFile before = work_.file;
  work_.file.path = editor::free_name(before.path.parent_path(), before.path.stem().string());
  Status saved = save();
  if (!saved) work_.file = before;
  watch_ = platform::FileWatch({work_.file.path});
  return saved;
}

Status Workpiece::reload() {
  WS_TRY(std::string bytes, core::read_file(work_.file.path));
  const Result<editor::Blueprint> theirs = editor::rewritten(*history_.present, core::decode_text(bytes));
  if (!theirs)
    return Error{theirs.error().message, work_.file.path.string(), theirs.error().line, theirs.error().column};
  work_.file.on_disk = std::move(bytes);
  saved_text_ = theirs->text;
  differs_ = history_.present->text != saved_text_;
  ask(editor::Edit{"Reload", {editor::Rewrite{saved_text_}}});
  return {};
}

Status Workpiece::keep_now() {
  if (!keeps_in_ && !is_behind()) return keeper_.take(kForever).value_or(Status());
  keeper_.take(kForever);
  if (std::optional<Built> built = build_.take(kForever)) history_ = std::move(built->history);
  for (const editor::Action& action : std::exchange(asked_, {}))
    (void)editor::act(history_, action);  // Too late to tell.
  work_.text = history_.present->text;
  if (work_.text == saved_text_) forget_kept();
  if (work_.text == saved_text_ || unsaved_folder().empty()) return {};
  if (work_.kept_in.empty()) work_.kept_in = editor::free_name(unsaved_folder(), work_.file.path.stem().string());
  return editor::keep(work_);
}

void Workpiece::discard() {
  keeps_in_.reset();
  forget_kept();
}

void Workpiece::forget_kept() {
  keeper_.take(kForever);
  std::error_code ignored;
  if (!work_.kept_in.empty()) std::filesystem::remove(std::exchange(work_.kept_in, {}), ignored);
}

}  // namespace wallslide::app
