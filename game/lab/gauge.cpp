#include "lab/gauge.hpp"

#include <glm/geometric.hpp>

#include "rules/player.hpp"
#include "rules/wall_gap.hpp"

namespace wallslide::lab {
namespace {

constexpr double kHoldSlack = 0.05;       // Metres past the factor within which a wall still holds.
constexpr double kSameFace = 1e-6;        // Metres.
constexpr double kStretchSeconds = 0.25;  // A body is stuck for such a stretch if it makes
constexpr double kStuckShare = 0.05;      // less than this share of the way that it was free to go.
constexpr double kHeadOnShare = 0.1;      // With less of its wish along the wall, a body means to stand.

Vec3 along_axis(int axis, double length) {
  Vec3 vector{0.0};
  vector[axis] = length;
  return vector;
}

/// Metres from a wall that any response may keep a body which walks into it.
double reach_of(const SimSettings& settings, double wish) {
  return settings.collision.push_factor + std::abs(wish) * rules::tick_seconds(settings) + kHoldSlack;
}

/// Nothing if no wall is within reach.
std::optional<double> gap_ahead(const rules::Run& run, int axis, double wish) {
  if (wish == 0) return std::nullopt;
  const double reach = reach_of(run.settings, wish);
  const double gap = rules::wall_gap(run.world.boxes, run.state.player.body, run.settings.player.step_height,
                                     along_axis(axis, std::copysign(1, wish)), reach);
  return gap < reach ? std::optional(gap) : std::nullopt;
}

}  // namespace

WalkSample WalkGauge::note(const rules::Run& run, const rules::Input& input, const rules::TickReport& report) {
  const double seconds = rules::tick_seconds(run.settings);
  const Vec3 wish = rules::wished_velocity(input, run.settings.player);
  const Vec3 move = run.state.player.body.position - run.previous.player.body.position;
  WalkSample sample{run.state.seconds, run.state.player.body.position};
  Vec3 free_move{0.0};
  for (const int axis : {0, 2}) {
    follow_lean(run, axis, wish[axis], report);
    if (!gap_ahead(run, axis, wish[axis])) free_move[axis] = wish[axis] * seconds;
  }
  const bool is_head_on = glm::length(free_move) < kHeadOnShare * glm::length(wish) * seconds;
  watch_for_sticking(is_head_on ? Vec3(0.0) : free_move, move, seconds);

  std::optional<double> settled_gap;
  for (const int axis : {0, 2}) {
    std::optional<Lean>& lean = leans_[axis];
    if (!lean) continue;
    sample.gap = std::min(sample.gap.value_or(nav::kInfinity), lean->gap);
    if (sample.seconds - lean->began < kSettlingSeconds) continue;
    settled_gap = std::min(settled_gap.value_or(nav::kInfinity), lean->gap);
    measure_lean(*lean, sample.seconds);
    const double wished = free_move[2 - axis];
    wished_along_ += std::abs(wished);
    made_along_ += wished == 0 ? 0 : move[2 - axis] * std::copysign(1, wished);
  }
  sample.settled = settled_gap.has_value();
  if (settled_gap) sample.gap = settled_gap;
  figures_.leaning_seconds += settled_gap ? seconds : 0;
  gap_seconds_ += settled_gap.value_or(0) * seconds;
  return sample;
}

WalkFigures WalkGauge::figures() const {
  WalkFigures figures = figures_;
  if (wished_along_ > kSameFace) figures.speed_kept = std::clamp(made_along_ / wished_along_, 0.0, 1.0);
  if (figures.leaning_seconds > 0) figures.mean_gap = gap_seconds_ / figures.leaning_seconds;
  return figures;
}

/// A face that lies nearer or farther is another wall: a step in a wall is no shake of the body.
void WalkGauge::follow_lean(const rules::Run& run, int axis, double wish, const rules::TickReport& report) {
  std::optional<Lean>& lean = leans_[axis];
  const std::optional<double> gap = gap_ahead(run, axis, wish);
  const double direction = std::copysign(1, wish);
  const double face = run.state.player.body.position[axis] + direction * gap.value_or(0);
  if (lean && (!gap || lean->direction != direction || std::abs(lean->face - face) > kSameFace)) lean.reset();
  const auto stops_it = [&](const Contact& contact) { return contact.normal[axis] == -direction; };
  if (!lean && gap && std::ranges::any_of(report.contacts, stops_it)) lean = Lean{direction, face, run.state.seconds};
  if (lean) lean->gap = *gap;
}

void WalkGauge::measure_lean(Lean& lean, double now) {
  lean.least = std::min(lean.least, lean.gap);
  lean.most = std::max(lean.most, lean.gap);
  const double range = lean.most - lean.least > kTouch ? lean.most - lean.least : 0;
  const bool is_longest = now - lean.began >= longest_lean_;
  if (range > 0 ? range >= figures_.jitter : figures_.jitter == 0 && is_longest) {
    figures_.jitter = range;
    figures_.jitter_at = (lean.began + kSettlingSeconds + now) / 2;
  }
  longest_lean_ = std::max(longest_lean_, now - lean.began);
}

void WalkGauge::watch_for_sticking(const Vec3& free_move, const Vec3& move, double seconds) {
  if (free_move == Vec3(0.0)) {
    stretch_ = {};
    return;
  }
  stretch_.seconds += seconds;
  stretch_.wished += glm::length(free_move);
  stretch_.made += std::abs(glm::dot(move, glm::normalize(free_move)));
  if (stretch_.seconds < kStretchSeconds - kTouch) return;
  if (stretch_.made < kStuckShare * stretch_.wished) figures_.stuck_seconds += stretch_.seconds;
  stretch_ = {};
}

}  // namespace wallslide::lab
