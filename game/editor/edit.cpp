#include "editor/edit.hpp"

namespace wallslide::editor {
namespace {

Result<Blueprint> changed(const Blueprint& blueprint, const SetKey& key) {
  return rewritten(blueprint, core::with_value(blueprint.text, key.path, key.value));
}

Result<Blueprint> changed(const Blueprint& blueprint, const RemoveKey& key) {
  return rewritten(blueprint, core::without(blueprint.text, key.path));
}

Result<Blueprint> changed(const Blueprint& blueprint, const Rewrite& rewrite) {
  return rewritten(blueprint, rewrite.text);
}

}  // namespace

Result<Blueprint> apply_edit(Blueprint blueprint, const Edit& edit) {
  for (const Change& change : edit.changes) {
    WS_TRY(blueprint, std::visit([&](const auto& one) { return changed(std::move(blueprint), one); }, change));
  }
  return blueprint;
}

}  // namespace wallslide::editor
