#include "cli/play/debug_view.hpp"

#include "cli/check_report.hpp"
#include "view/debug_panels.hpp"

namespace wallslide::cli {

std::vector<render::DebugLine> DebugView::lines(const rules::Run& run) {
  return shown ? view::debug_geometry(run, log, problems(run)) : std::vector<render::DebugLine>();
}

void DebugView::draw(view::Overlay& overlay, view::Rect& room, const rules::Run& run,
                     std::span<const render::DebugLine> lines) {
  if (shown) view::draw_debug_panels(overlay, room, run, log, lines, problems(run));
}

/// A check takes as long as loading the level, so it waits until it is wanted.
const std::vector<level::Problem>& DebugView::problems(const rules::Run& run) {
  const std::tuple now(run.worlds, rules::player_shape(run.settings), run.settings.player.jump_height);
  if (std::exchange(checked_, now) != now) problems_ = rules::check_level(run.world, run.settings).problems;
  return problems_;
}

}  // namespace wallslide::cli
