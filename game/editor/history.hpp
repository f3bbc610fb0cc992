#pragma once

#include "editor/edit.hpp"

// Undo and redo. Since every edit ends as a change of the level's text, a step keeps just the stretch that changed.
namespace wallslide::editor {

struct Undo {};
struct Redo {};
using Action = std::variant<Edit, Undo, Redo>;

/// At byte `at`, `removed` gave way to `inserted`.
struct Step {
  std::string name;
  int gesture = 0;
  std::size_t at = 0;
  std::string removed = {};
  std::string inserted = {};
};

/// A copy is cheap, so that another thread can work on one.
struct History {
  std::shared_ptr<const Blueprint> present;
  std::vector<std::shared_ptr<const Step>> done = {};
  std::vector<std::shared_ptr<const Step>> undone = {};
};

/// With an Error, or an edit that changes nothing, the history stays as it was.
Status act(History& history, const Action& action);

}  // namespace wallslide::editor
