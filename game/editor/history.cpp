#include "editor/history.hpp"

#include <algorithm>

namespace wallslide::editor {
namespace {

std::string undone_text(std::string text, const Step& step) {
  return text.replace(step.at, step.inserted.size(), step.removed);
}
std::string redone_text(std::string text, const Step& step) {
  return text.replace(step.at, step.removed.size(), step.inserted);
}

Step step_between(std::string_view before, std::string_view after, const Edit& edit) {
  const auto at = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
  before.remove_prefix(at);
  after.remove_prefix(at);
  const auto tail = static_cast<std::size_t>(
      std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin());
  return {edit.name, edit.gesture, at, std::string(before.substr(0, before.size() - tail)),
          std::string(after.substr(0, after.size() - tail))};
}

Status record(History& history, const Edit& edit) {
  WS_TRY(Blueprint after, apply_edit(*history.present, edit));
  std::string before = history.present->text;
  if (after.text == before) return {};
  if (edit.gesture != 0 && history.undone.empty() && !history.done.empty() &&
      history.done.back()->gesture == edit.gesture) {
    before = undone_text(std::move(before), *history.done.back());
    history.done.pop_back();
  }
  if (after.text != before) history.done.push_back(std::make_shared<Step>(step_between(before, after.text, edit)));
  history.undone.clear();
  history.present = std::make_shared<Blueprint>(std::move(after));
  return {};
}

}  // namespace

Status act(History& history, const Action& action) {
  if (const auto* edit = std::get_if<Edit>(&action)) return record(history, *edit);
  const bool undoes = std::holds_alternative<Undo>(action);
  auto& from = undoes ? history.done : history.undone;
  if (from.empty()) return Error{undoes ? "there is nothing to undo" : "there is nothing to redo"};
  const Blueprint& present = *history.present;
  WS_TRY(Blueprint other, rewritten(present, (undoes ? undone_text : redone_text)(present.text, *from.back())));
  history.present = std::make_shared<Blueprint>(std::move(other));
  (undoes ? history.undone : history.done).push_back(from.back());
  from.pop_back();
  return {};
}

}  // namespace wallslide::editor
