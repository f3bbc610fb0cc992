#include "commands/play/debug_view.hpp"

#include "commands/check_report.hpp"
#include "view/debug_panels.hpp"

namespace wallslide {

std::vector<Stroke> DebugView::strokes(const Run& run) {
  return shown ? debug_strokes(run, log, problems(run)) : std::vector<Stroke>();
}

void DebugView::draw(Overlay& overlay, Rect& room, const Run& run, std::span<const Stroke> strokes) {
  if (shown) draw_debug_panels(overlay, room, run, log, strokes, problems(run));
}

/// A check takes as long as loading the level, so it waits until it is wanted.
const std::vector<Problem>& DebugView::problems(const Run& run) {
  const std::tuple now(run.worlds, player_shape(run.settings), run.settings.player.jump_height);
  if (std::exchange(checked_, now) != now) problems_ = check_level(run.world, run.settings).problems;
  return problems_;
}

}  // namespace wallslide
