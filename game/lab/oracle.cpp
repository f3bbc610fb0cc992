#include "lab/oracle.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace wallslide::lab::oracle {
namespace {

constexpr double kTolerance = 1e-9;                   // A shallower overlap is a touch.
constexpr std::array<double, 2> kWatchRadii{6, 0.8};  // Metres.
constexpr Block kNoBlock{{1e30, 1e30, 1e30}, {-1e30, -1e30, -1e30}};

// The figures of the push rule, as the manual gives them, in metres.
constexpr double kLeftWall = 0.5;
constexpr double kLongestOpening = 2;
constexpr double kDent = 0.05;

int axis_of(int side) { return side / 2 * 2; }
double sign_of(int side) { return side % 2 == 0 ? -1 : 1; }

bool spans(const Block& block, int axis, const Triple& point) {
  return point[axis] > block.low[axis] && point[axis] < block.high[axis];
}

bool is_in(const Block& block, const Triple& point) {
  return spans(block, 0, point) && spans(block, 2, point) && spans(block, 1, point);
}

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

Oracle::Oracle(const std::vector<Block>& boxes, const Block& bounds, const Rules& rules) : rules_(rules) {
  for (const Block& box : boxes) forbidden_.push_back(forbidden_by(box));
  for (int i = 0; i < 3; ++i) {  // What lies beyond the bounds is six more boxes.
    Block below{{-1e29, -1e29, -1e29}, {1e29, 1e29, 1e29}};
    Block above = below;
    below.high[i] = bounds.low[i];
    above.low[i] = bounds.high[i];
    forbidden_.insert(forbidden_.end(), {forbidden_by(below), forbidden_by(above)});
  }
}

Block Oracle::forbidden_by(const Block& box) const {
  const double half = rules_.width / 2 - kTolerance;
  return {{box.low[0] - half, box.low[1] - rules_.height + kTolerance, box.low[2] - half},
          {box.high[0] + half, box.high[1] - kTolerance, box.high[2] + half}};
}

void Oracle::change(std::size_t index, const std::optional<Block>& box) {
  replaced_.push_back(forbidden_[index]);
  forbidden_[index] = box ? forbidden_by(*box) : kNoBlock;
  for (Watch& watch : watches_) watch.region = kNoBlock;
}

void Oracle::place_mover(std::size_t index, const Block& box, Placing placing) {
  movers_.resize(std::max(movers_.size(), index + 1), {kNoBlock, kNoBlock});
  movers_[index].now = forbidden_by(box);
  if (placing == Placing::added) movers_[index].was = movers_[index].now;
}

void Oracle::begin(const Triple& feet) {
  feet_ = waiting_at_ = feet;
  sides_ = {};
  movers_.clear();
  waited_ = 0;
  was_idle_ = was_crushed_ = false;
}

const std::vector<Block>& Oracle::blocks_near(const Block& region) {
  const auto holds = [](const Watch& watch, const Block& part) {
    return encloses(watch.region, part.low) && encloses(watch.region, part.high);
  };
  const auto fill = [](Watch& watch, const Block& part, const std::vector<Block>& from) {
    watch.region = part;
    watch.blocks.clear();
    std::ranges::copy_if(from, std::back_inserter(watch.blocks), [&](const Block& b) { return intersects(b, part); });
  };
  auto& [wide, narrow] = watches_;
  if (!holds(narrow, region)) {
    const Block part = around(region.low, region.high, kWatchRadii[1] + rules_.push_factor);
    if (!holds(wide, part)) fill(wide, around(part.low, part.high, kWatchRadii[0]), forbidden_);
    fill(narrow, part, wide.blocks);
  }
  return narrow.blocks;
}

/// Calls `visit(block, is_still)`.
template <class Visit>
void Oracle::for_each_near(const Block& region, Visit visit) {
  for (const Block& block : blocks_near(region)) {
    if (intersects(block, region)) visit(block, true);
  }
  for (const Mover& mover : movers_) {
    if (intersects(mover.now, region)) visit(mover.now, false);
  }
}

// Leaks

bool Oracle::crosses_still(const Triple& from, const Triple& to) {
  if (!std::isfinite(to[0] + to[1] + to[2])) return true;
  const Block leg = around(from, to, 0);
  return std::ranges::any_of(blocks_near(leg),
                             [&](const Block& block) { return intersects(block, leg) && pierces(block, from, to); });
}

/// A box that the body was in as its own move began is judged apart.
bool Oracle::crosses_mover(const Triple& from, const Triple& to, const Triple& began) const {
  const Block leg = around(from, to, 0);
  return std::ranges::any_of(movers_, [&](const Mover& mover) {
    return intersects(mover.now, leg) && pierces(mover.now, from, to) && !is_in(mover.now, began);
  });
}

bool Oracle::is_in_mover(const Triple& feet) const {
  return std::ranges::any_of(movers_, [&](const Mover& mover) { return is_in(mover.now, feet); });
}

/// It must not be taken through a still box, nor end on the other side of a moving one, unless that has crushed it.
bool Oracle::crosses_when_carried(const Account& account) {
  const Triple from = feet_;
  const Triple& to = account.way.front();
  bool crossed = false;
  for (const int i : {1, 0, 2}) {
    if (account.carried[i] == 0) continue;
    Triple next = feet_;
    next[i] = std::abs(feet_[i] + account.carried[i] - to[i]) < kTolerance ? to[i] : feet_[i] + account.carried[i];
    crossed |= crosses_still(std::exchange(feet_, next), next);
  }
  for (const Mover& mover : movers_) {
    for (int i = 0; i < 3 && !account.crushed && !was_crushed_; ++i) {
      const bool swapped = (from[i] <= mover.was.low[i] && to[i] >= mover.now.high[i]) ||
                           (from[i] >= mover.was.high[i] && to[i] <= mover.now.low[i]);
      const auto in_line = [&](int j) { return spans(mover.was, j, from) && spans(mover.now, j, to); };
      crossed |= swapped && in_line((i + 1) % 3) && in_line((i + 2) % 3);
    }
  }
  return crossed;
}

/// A crush can begin only where two boxes reach the body along one axis, and one of them has moved along it.
bool Oracle::is_between_boxes(const Account& account) {
  Triple at = feet_;
  for (const int i : {1, 0, 2}) {
    at[i] += account.carried[i];
    Block place{at, at};
    place.low[i] -= 1e-6;
    place.high[i] += 1e-6;
    const auto is_met = [&](const Block& block) { return intersects(block, place); };
    auto met = std::ranges::count_if(blocks_near(place), is_met) + std::ranges::count_if(replaced_, is_met);
    bool is_pressed = false;
    for (const auto& [was, now] : movers_) {
      if (!intersects({around(was.low, now.low, 0).low, around(was.high, now.high, 0).high}, place)) continue;
      ++met;
      is_pressed |= was.low[i] != now.low[i] || was.high[i] != now.high[i];
    }
    if (met > 1 && is_pressed) return true;
  }
  return false;
}

// The push and the hold

Oracle::Wall Oracle::wall_at(const Triple& feet, int side) {
  const int axis = axis_of(side);
  Triple end = feet;
  end[axis] += sign_of(side) * (rules_.push_factor + kLeftWall + 0.01);
  Wall wall;
  for_each_near(around(feet, end, 0), [&](const Block& block, bool is_still) {
    const double plane = side % 2 == 0 ? block.high[axis] : block.low[axis];
    const double gap = (plane - feet[axis]) * sign_of(side);
    if (gap < wall.gap) wall = {gap, plane, is_still && block.high[1] > feet[1] + rules_.step_height + 1e-6};
  });
  return wall;
}

void Oracle::note_touches(const Triple& feet) {
  constexpr double kNear = 1e-6;
  for_each_near(around(feet, feet, kNear), [&](const Block& block, bool) {
    for (int side = 0; side < 4 && spans(block, 1, feet); ++side) {
      const int axis = axis_of(side);
      if (std::abs((side % 2 == 0 ? block.high[axis] : block.low[axis]) - feet[axis]) > kNear) continue;
      sides_[side].touched = true;
      sides_[side].last_beside = feet;
    }
  });
}

/// Whether a face lay across the body's wish, near enough that it may have been steered round that face's corner.
bool Oracle::has_corner_ahead(const Account& account, int along) {
  const double wish = account.wish[along];
  const double reach = rules_.push_factor + kDent + std::abs(wish) * rules_.tick_seconds + 0.01;
  Block region = around(account.way.front(), account.way.front(), reach);
  for (const Triple& point : account.way) {
    for (int i = 0; i < 3; ++i) {
      region.low[i] = std::min(region.low[i], point[i] - reach);
      region.high[i] = std::max(region.high[i], point[i] + reach);
    }
  }
  bool found = false;
  for_each_near(region, [&](const Block& block, bool) {
    const double face = wish > 0 ? block.low[along] : block.high[along];
    found |= wish != 0 && (face - account.way.front()[along]) * wish >= 0 && block.high[1] > account.way.front()[1];
  });
  return found;
}

/// Adds up the way that the body is moved off the wall on one side without asking, for as long as it stays by that
/// wall.
bool Oracle::is_pushed_twice(const Account& account, int side) {
  Side& seen = sides_[side];
  const int axis = axis_of(side);
  const Triple& from = account.way.front();
  const double away = (from[axis] - account.way.back()[axis]) * sign_of(side);
  if (account.wish[axis] * sign_of(side) < 0) {
    seen.may_coast = true;
  } else if (seen.may_coast && away < 0 && !has_corner_ahead(account, 2 - axis)) {
    seen.may_coast = false;
  }
  if (!seen.touched && seen.pushed == 0 && (away <= 0 || seen.may_coast)) return false;
  const Wall wall = wall_at(from, side);
  if (wall.gap < 1e30) seen.last_beside = from;
  const auto is_far = [&](int i) {
    return std::abs(from[i] - seen.last_beside[i]) > kLongestOpening + rules_.push_factor;
  };
  const bool leans = account.wish[axis] * sign_of(side) > 0;
  if (is_far(axis) || (is_far(2 - axis) && !leans)) seen.touched = false;
  if (!wall.is_still_and_tall || wall.plane != seen.plane || wall.gap > seen.pushed + kLeftWall - 0.01) seen.pushed = 0;
  seen.plane = wall.plane;
  if (!wall.is_still_and_tall || away <= 0 || seen.may_coast || has_corner_ahead(account, 2 - axis)) return false;
  seen.pushed += away;
  if (seen.pushed <= rules_.push_factor + 1e-6) return false;
  seen.pushed = 0;
  return true;
}

/// A wall like one that the body has touched may hold it at the factor, or past a dent at the factor from the dent's
/// rim.
bool Oracle::has_room(const Triple& feet, const Triple& wish) {
  constexpr double kRoom = 0.011;
  for (const int axis : {0, 2}) {
    if (std::abs(wish[axis]) <= 0.1 * std::abs(wish[2 - axis])) continue;
    const int side = axis + (wish[axis] > 0 ? 1 : 0);
    const double held = sides_[side].touched ? rules_.push_factor : 0;
    const double gap = wall_at(feet, side).gap;
    const auto is_rim = [&](const Block& block) {
      const double to_rim = ((side % 2 == 0 ? block.high : block.low)[axis] - feet[axis]) * sign_of(side);
      return to_rim <= held + kRoom && to_rim >= gap - std::min(kDent, held) - 1e-6;
    };
    if (gap > held + kRoom && std::ranges::none_of(forbidden_, is_rim)) return true;
  }
  return false;
}

/// Stuck is to keep wishing toward free room and end up where one began, whether standing still or shaking.
/// Once is not enough: momentum can carry a body out and its wish bring it back.
bool Oracle::is_stuck(const Account& account) {
  const Triple& wish = account.wish;
  const bool starts_afresh = wish != wish_ || account.jumping || account.carried != Triple{} || is_in_mover(feet_);
  if (!starts_afresh && ++waited_ < rules_.timer) return false;
  wish_ = wish;
  waited_ = 0;
  const Triple began = std::exchange(waiting_at_, feet_);
  const bool was_idle = std::exchange(was_idle_, false);
  if (starts_afresh) return false;
  const double wished = std::hypot(wish[0], wish[2]) * rules_.tick_seconds * rules_.timer;
  const double made = std::hypot(feet_[0] - began[0], feet_[1] - began[1], feet_[2] - began[2]);
  was_idle_ = made < std::min(0.01, 0.02 * wished) && has_room(began, wish) && has_room(feet_, wish);
  return was_idle && was_idle_;
}

Verdict Oracle::judge(const Account& account) {
  const bool is_crush = account.crushed && (was_crushed_ || is_between_boxes(account));
  Verdict verdict{.crossed = crosses_when_carried(account)};
  for (int side = 0; side < 4; ++side) verdict.pushed_twice |= is_pushed_twice(account, side);
  const Triple began = feet_;
  for (const Triple& point : account.way) {
    if (point == feet_ && &point != &account.way.front()) continue;
    if (point != feet_) verdict.crossed |= crosses_still(feet_, point) || crosses_mover(feet_, point, began);
    feet_ = point;
    note_touches(point);
  }
  verdict.inside = crosses_still(feet_, feet_) || (is_in_mover(feet_) && !is_crush);
  was_crushed_ = account.crushed;
  verdict.stuck = is_stuck(account);
  for (Mover& mover : movers_) mover.was = mover.now;
  replaced_.clear();
  return verdict;
}

}  // namespace wallslide::lab::oracle
