#include "lab/oracle.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace wallslide::oracle {
namespace {

constexpr double kTolerance = 1e-9;  // A shallower overlap is a touch.
constexpr double kWatchRadius = 6;   // Metres round a body that one pass over all the boxes is good for.
constexpr Block kNoBlock{{1e30, 1e30, 1e30}, {-1e30, -1e30, -1e30}};

bool encloses(const Block& block, const Triple& point) {
  for (int i = 0; i < 3; ++i) {
    if (!(point[i] >= block.low[i] && point[i] <= block.high[i])) return false;
  }
  return true;
}

bool intersects(const Block& a, const Block& b) {
  return a.low[0] < b.high[0] && b.low[0] < a.high[0] && a.low[2] < b.high[2] && b.low[2] < a.high[2] &&
         a.low[1] < b.high[1] && b.low[1] < a.high[1];
}

Block around(const Triple& a, const Triple& b, double margin) {
  Block block{};
  for (int i = 0; i < 3; ++i) {
    block.low[i] = std::min(a[i], b[i]) - margin;
    block.high[i] = std::max(a[i], b[i]) + margin;
  }
  return block;
}

/// For a segment whose own bounding block intersects `block`.
bool pierces(const Block& block, const Triple& from, const Triple& to) {
  double begin = 0;
  double end = 1;
  for (int i = 0; i < 3; ++i) {
    if (from[i] == to[i]) continue;
    const double at_low = (block.low[i] - from[i]) / (to[i] - from[i]);
    const double at_high = (block.high[i] - from[i]) / (to[i] - from[i]);
    begin = std::max(begin, std::min(at_low, at_high));
    end = std::min(end, std::max(at_low, at_high));
  }
  return begin < end;
}

}  // namespace

Oracle::Oracle(const std::vector<Block>& boxes, const Block& bounds, const Rules& rules)
    : rules_(rules), forbidden_(boxes.size()), watched_(kNoBlock) {
  const Triple under{rules.width / 2, 0, rules.width / 2};
  const Triple over{rules.width / 2, rules.height, rules.width / 2};
  for (int i = 0; i < 3; ++i) {
    allowed_.low[i] = bounds.low[i] + under[i] - kTolerance;
    allowed_.high[i] = bounds.high[i] - over[i] + kTolerance;
  }
  for (std::size_t index = 0; index < boxes.size(); ++index) change(index, boxes[index]);
}

void Oracle::change(std::size_t index, const std::optional<Block>& box) {
  const Triple under{rules_.width / 2, 0, rules_.width / 2};
  const Triple over{rules_.width / 2, rules_.height, rules_.width / 2};
  Block& block = forbidden_[index];
  block = kNoBlock;
  for (int i = 0; i < 3 && box; ++i) {
    block.low[i] = box->low[i] - over[i] + kTolerance;
    block.high[i] = box->high[i] + under[i] - kTolerance;
  }
  watched_ = kNoBlock;
}

void Oracle::begin(const Triple& feet) {
  feet_ = waiting_at_ = feet;
  waited_ = 0;
  was_idle_ = false;
}

bool Oracle::is_blocked(const Triple& from, const Triple& to) {
  if (!encloses(allowed_, to)) return true;
  if (!encloses(watched_, from) || !encloses(watched_, to)) {
    watched_ = around(from, to, kWatchRadius);
    nearby_.clear();
    std::ranges::copy_if(forbidden_, std::back_inserter(nearby_),
                         [&](const Block& block) { return intersects(block, watched_); });
  }
  const Block leg = around(from, to, 0);
  return std::ranges::any_of(nearby_,
                             [&](const Block& block) { return intersects(block, leg) && pierces(block, from, to); });
}

bool Oracle::has_room(const Triple& from, const Triple& wish) {
  for (const int i : {0, 2}) {
    Triple ahead = from;
    ahead[i] += std::copysign(rules_.hold_distance + 0.011, wish[i]);
    if (std::abs(wish[i]) > 0.1 * std::abs(wish[2 - i]) && !is_blocked(from, ahead)) return true;
  }
  return false;
}

/// Stuck is to keep wishing toward free room and end up where one began, whether standing still or shaking.
/// Once is not enough: momentum can carry a body out and its wish bring it back.
bool Oracle::is_stuck(const Triple& wish, bool jumping) {
  if (wish != wish_ || jumping) {
    wish_ = wish;
    begin(feet_);
    return false;
  }
  if (++waited_ < rules_.timer) return false;
  const Triple began = waiting_at_;
  const bool was_idle = was_idle_;
  begin(feet_);
  const double wished = std::hypot(wish[0], wish[2]) * rules_.tick_seconds * rules_.timer;
  const double made = std::hypot(feet_[0] - began[0], feet_[1] - began[1], feet_[2] - began[2]);
  was_idle_ = made < std::min(0.01, 0.02 * wished) && has_room(began, wish) && has_room(feet_, wish);
  return was_idle && was_idle_;
}

Verdict Oracle::judge(std::span<const Triple> way, const Triple& wished_velocity, bool jumping) {
  bool blocked = false;
  for (const Triple& point : way) {
    if (point != feet_) blocked = is_blocked(feet_, point) || blocked;
    feet_ = point;
  }
  const bool inside = is_blocked(feet_, feet_);
  return {.crossed = blocked, .inside = inside, .stuck = is_stuck(wished_velocity, jumping)};
}

}  // namespace wallslide::oracle
