#include "view/debug_log.hpp"

#include <glm/geometric.hpp>

#include "rules/wall_gap.hpp"

namespace wallslide::view {
namespace {

constexpr std::size_t kLongestTrail = 2400;  // Points: 20 s of walking at the usual tick rate.
constexpr double kTrailStep = 0.01;          // Metres.

void add_reading(std::deque<Reading>& readings, Reading reading) {
  readings.push_back(reading);
  while (readings.front().seconds < reading.seconds - kPlotSeconds) readings.pop_front();
}

/// A contact or a push that goes on from the tick before belongs to the same mark, which then follows the player.
void mark_wall(std::deque<WallMark>& marks, const rules::Run& run, const Vec3& normal) {
  const Body& body = run.state.player.body;
  const auto goes_on = [&](const WallMark& mark) {
    return mark.normal == normal && mark.seconds >= run.previous.seconds;
  };
  const auto found = std::ranges::find_if(marks, goes_on);
  WallMark& mark = found != marks.end() ? *found : marks.emplace_back(WallMark{.normal = normal, .seconds = -1});
  if (mark.seconds == run.state.seconds) return;
  const double gap = rules::wall_gap(run.state.boxes, body, run.settings.player.step_height, -normal, kGapReach);
  mark.at = body.position - normal * (body.width / 2 + (gap < kGapReach ? gap : 0));
  mark.pushed += std::max(glm::dot(body.position - run.previous.player.body.position, normal), 0.0);
  mark.seconds = run.state.seconds;
}

}  // namespace

void DebugLog::note_tick(const rules::Run& run, const rules::TickReport& report) {
  const Body& body = run.state.player.body;
  const double now = run.state.seconds;
  if (!gaps.empty() && now < gaps.back().seconds) *this = {.frame_times = frame_times};  // The run began again.
  if (trail.empty() || glm::distance(trail.back(), body.position) >= kTrailStep) trail.push_back(body.position);
  if (trail.size() > kLongestTrail) trail.pop_front();
  add_reading(gaps, {now, rules::nearest_wall_gap(run.state.boxes, body, run.settings.player.step_height, kGapReach)});

  for (const Contact& contact : report.contacts) {
    if (contact.normal.y == 0) mark_wall(marks, run, contact.normal);
  }
  const Vec3 pushing = pushing_normal(body);
  if (pushing.x != 0) mark_wall(marks, run, {pushing.x, 0, 0});
  if (pushing.z != 0) mark_wall(marks, run, {0, 0, pushing.z});
  std::erase_if(marks, [&](const WallMark& mark) { return mark.seconds < now - kMarkSeconds; });
}

void DebugLog::note_frame(double seconds) {
  if (seconds > 0)
    add_reading(frame_times, {(frame_times.empty() ? 0 : frame_times.back().seconds) + seconds, seconds});
}

}  // namespace wallslide::view
