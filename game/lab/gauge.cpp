#include "lab/gauge.hpp"

#include <glm/geometric.hpp>

#include "rules/player.hpp"
#include "rules/wall_gap.hpp"

namespace wallslide::lab {
namespace {

constexpr double kUnevenness = 0.05;      // Metres by which the faces of one wall may differ.
constexpr double kVisitReach = 0.5;       // Metres past the factor, beyond which the player has left a wall.
constexpr double kLongestDoor = 2;        // Metres. Past a longer opening, the wall is a new one.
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
  return settings.collision.push_factor + std::abs(wish) * rules::tick_seconds(settings) + kUnevenness;
}

/// Nothing if no wall is within reach.
std::optional<double> gap_toward(const rules::Run& run, const Body& body, int axis, double direction, double reach) {
  const double gap =
      rules::wall_gap(run.state.boxes, body, run.settings.player.step_height, along_axis(axis, direction), reach);
  return gap < reach ? std::optional(gap) : std::nullopt;
}

/// How far the floor under the player went in the last tick, as a lift does.
Vec3 floor_shift(const rules::Run& run, const rules::TickReport& report) {
  for (const Contact& contact : report.contacts) {
    if (contact.normal.y > 0 && contact.box != kBounds)
      return run.state.boxes.box(contact.box).min - run.previous.boxes.box(contact.box).min;
  }
  return Vec3(0.0);
}

/// Metres that the last tick's move took the player off a wall on one side, beyond what their own speed did.
double rebound_from(const rules::Run& run, const Vec3& move, int axis, double direction, double wish) {
  const Body& before = run.previous.player.body;
  const Body& body = run.state.player.body;
  const double speed_away = -direction * body.velocity[axis];
  // A velocity of 0 may be one that the opposite wall has just taken.
  const double own = speed_away != 0 ? speed_away : std::max(-wish, -direction * before.velocity[axis]);
  const double unasked = -direction * move[axis] - std::max(own, 0.0) * rules::tick_seconds(run.settings);
  return unasked > kTouch && gap_toward(run, before, axis, direction, reach_of(run.settings, wish)) ? unasked : 0;
}

/// The part of a wish that no wall is in the way of.
Vec3 free_part(const rules::Run& run, Vec3 wish) {
  for (const int axis : {0, 2}) {
    if (gap_toward(run, run.state.player.body, axis, std::copysign(1, wish[axis]), reach_of(run.settings, wish[axis])))
      wish[axis] = 0;
  }
  return wish;
}

Vec3 accelerated(const Vec3& velocity, const Vec3& wish, const SimSettings& settings) {
  const double change = glm::distance(velocity, wish) * settings.player.acceleration_time;
  const double most = settings.player.speed * rules::tick_seconds(settings);
  return change <= most ? wish : velocity + (wish - velocity) * (most / change);
}

}  // namespace

WalkSample WalkGauge::note(const rules::Run& run, const rules::Input& input, const rules::TickReport& report) {
  const double seconds = rules::tick_seconds(run.settings);
  const Vec3 wish = rules::wished_velocity(input, run.settings.player);
  const Vec3 move = run.state.player.body.position - run.previous.player.body.position - floor_shift(run, report);
  const Vec3 free_wish = free_part(run, wish);
  free_velocity_ = accelerated(free_velocity_, free_wish, run.settings);
  const bool is_head_on = glm::length(free_wish) < kHeadOnShare * glm::length(wish);
  watch_for_sticking(is_head_on ? Vec3(0.0) : free_wish * seconds, move, seconds);

  WalkSample sample{run.state.seconds, run.state.player.body.position};
  std::optional<double> leaning_gap;
  for (int index = 0; index < 4; ++index) {
    Side side{.axis = index / 2 * 2, .direction = index % 2 == 0 ? -1.0 : 1.0};
    side.wish = wish[side.axis] * side.direction;
    side.rebound = rebound_from(run, move, side.axis, side.direction, side.wish);
    figures_.rebound += side.rebound;
    const auto stops_it = [&](const Contact& contact) { return contact.normal[side.axis] == -side.direction; };
    const auto gap = follow_visit(visits_[index], run, side, std::ranges::any_of(report.contacts, stops_it));
    if (!gap || *gap >= reach_of(run.settings, side.wish) || side.wish < 0) continue;
    sample.gap = std::min(sample.gap.value_or(*gap), *gap);
    if (side.wish == 0) continue;
    if (visits_[index]->stage != Visit::Stage::first_push) leaning_gap = std::min(leaning_gap.value_or(*gap), *gap);
    const int along = 2 - side.axis;
    if (free_wish[along] * free_velocity_[along] <= 0) continue;
    wished_along_ += std::abs(free_velocity_[along]) * seconds;
    made_along_ += move[along] * std::copysign(1, free_wish[along]);
  }
  figures_.leaning_seconds += leaning_gap ? seconds : 0;
  gap_seconds_ += leaning_gap.value_or(0) * seconds;
  return sample;
}

WalkFigures WalkGauge::figures() const {
  WalkFigures figures = figures_;
  if (wished_along_ > kSameFace) figures.speed_kept = std::clamp(made_along_ / wished_along_, 0.0, 1.0);
  if (figures.leaning_seconds > 0) figures.mean_gap = gap_seconds_ / figures.leaning_seconds;
  return figures;
}

/// Returns the gap to the visited wall, if that is beside the player.
std::optional<double> WalkGauge::follow_visit(std::optional<Visit>& visit, const rules::Run& run, const Side& side,
                                              bool is_hit) {
  if (!visit && !is_hit) return std::nullopt;
  const Body& body = run.state.player.body;
  const double at = body.position[side.axis];
  const double reach = reach_of(run.settings, side.wish) + std::max(kVisitReach, body.width);
  const std::optional<double> gap = gap_toward(run, body, side.axis, side.direction, reach);
  const double face = at + side.direction * gap.value_or(reach);
  if (visit) {
    const double to_plane = (visit->face - at) * side.direction;
    const bool is_door = gap.value_or(reach) - to_plane >= body.width;
    const double along = body.position[2 - side.axis];
    const double door_from = visit->door_from.value_or(along);
    if (visit->door_from && std::abs(face - visit->face) <= kUnevenness) ++figures_.doors_missed;
    visit->door_from = is_door && side.wish > 0 && to_plane > -body.width / 2 ? std::optional(door_from) : std::nullopt;
    if (visit->door_from) return std::nullopt;
    // A face that lies nearer or farther is another wall: a step in a wall is no shake of the body.
    if (std::abs(face - visit->face) > kSameFace || std::abs(along - door_from) > kLongestDoor ||
        to_plane > run.settings.collision.push_factor + kVisitReach)
      visit.reset();
  }
  if (!visit && is_hit && gap && *gap < reach_of(run.settings, side.wish)) visit = Visit{face, run.state.seconds};
  if (!visit) return std::nullopt;
  measure_shake(*visit, *gap, side.rebound, run.state.seconds);
  return gap;
}

void WalkGauge::measure_shake(Visit& visit, double gap, double rebound, double now) {
  using Stage = Visit::Stage;
  if (rebound > 0) {
    visit.peak = std::max(visit.peak, gap);
    if (visit.stage == Stage::fell_back) visit.stage = Stage::shaking;
  } else if (gap < visit.peak - kSameFace) {
    visit.trough = visit.stage < Stage::fell_back ? gap : std::min(visit.trough, gap);
    visit.stage = std::max(visit.stage, Stage::fell_back);
  } else if (now > visit.began) {
    visit.stage = std::max(visit.stage, Stage::settled);
  }
  const double swing = visit.stage == Stage::shaking ? visit.peak - visit.trough : 0;
  if (swing > 0 ? swing >= figures_.jitter : figures_.jitter == 0 && now - visit.began >= longest_visit_) {
    figures_.jitter = swing;
    figures_.jitter_at = (visit.began + now) / 2;
  }
  longest_visit_ = std::max(longest_visit_, now - visit.began);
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
