// What boxes that have moved do to a body: they carry it, push it, or crush it. And what its own growth does.
//
// A body catches up with the world as its move begins. Every box is replayed from where it was to where it is, along Y,
// then X, then Z, which makes three problems in one dimension. On each axis, the boxes that were below the body end up
// giving it a lowest place, and those that were above it a highest. The body goes where its floor takes it, clamped to
// that range. So it keeps to its side of every box, however far the box went. If the range is empty, it is crushed.
#include <glm/common.hpp>
#include <tuple>

#include "motion.hpp"

namespace wallslide::detail {
namespace {

/// Metres. A position that the program has changed by more than this, and not merely rounded, is a teleport.
constexpr double kTeleport = 1e-3;

/// Metres. A body that has just been put somewhere cannot know whether a box moved before that or after. It takes a
/// move this short for one that is going on.
constexpr double kLongestFirstShift = 0.25;

double longest_side(const Vec3& v) { return std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)}); }

/// The world since a body last moved.
struct Interval {
  const Space& space;
  std::uint64_t since;
  double longest_shift;

  /// Calls `visit(was, now)`, perhaps twice, for each box that is in the region or has passed through it.
  template <class Visit>
  void for_each(const Region& region, const Visit& visit) const {
    const BoxIndex& index = space.world().index();
    const auto visit_moved = [&](const ChangedBox& record) {
      const Aabb& was = record.as_of(since);
      const double shift = std::max(longest_side(was.min - record.box.min), longest_side(was.max - record.box.max));
      visit(space.expand(record.id, shift <= longest_shift ? was : record.box), space.expand(record.id, record.box));
    };
    index.for_each_moved(space.reach_of(region), space.mask(), since, visit_moved);
    space.for_each(region, [&](const ExpandedBox& box) {
      const ChangedBox* record = index.record_of(box.id);
      record != nullptr ? visit_moved(*record) : visit(box, box);
    });
  }
};

/// Where the box that a body stood on takes it. Of several, that is the one with most of the body's feet on it.
Point carried_to(const Interval& interval, const Point& at, double width) {
  std::tuple<double, Point> best{0, at};
  interval.for_each({at, at}, [&](const ExpandedBox& was, const ExpandedBox& now) {
    if (std::abs(was.max[kY] - at[kY]) > kSkin || !was.spans(kX, at[kX]) || !was.spans(kZ, at[kZ])) return;
    double area = 1;
    Point to = with(at, kY, now.max[kY] == was.max[kY] ? at[kY] : now.max[kY]);
    for (const int axis : {kX, kZ}) {
      area *= std::min({at[axis] - was.min[axis], was.max[axis] - at[axis], width});
      // A box that is resized goes only as far as both of its faces do.
      const double low = now.min[axis] - was.min[axis];
      const double high = now.max[axis] - was.max[axis];
      if (low * high > 0) to[axis] += std::abs(low) < std::abs(high) ? low : high;
    }
    best = std::max(best, {area, to});
  });
  return std::get<Point>(best);
}

struct Range {
  double low = -kInfinity;
  double high = kInfinity;
  BoxId low_box = 0;
  BoxId high_box = 0;
};

/// Where on an axis the boxes between `at` and `to` let a body be, once they have made their moves along that axis.
Range range_along(const Interval& interval, const Point& at, int axis, double to, const Squeeze& squeeze) {
  Range range;
  interval.for_each(between(at, with(at, axis, to)), [&](const ExpandedBox& was, const ExpandedBox& now) {
    const bool in_line = (axis == kY || now.spans(kY, at[kY])) && (axis == kZ || was.spans(kZ, at[kZ])) &&
                         (axis == kX || (axis == kZ ? now : was).spans(kX, at[kX]));
    if (!in_line) return;
    // A box that is crushing the body goes on pressing from its side, until it is halfway through.
    const bool lies_lower = at[axis] - was.min[axis] > was.max[axis] - at[axis];
    if (was.spans(axis, at[axis]) && !(lies_lower ? squeeze.from_below : squeeze.from_above)) return;
    const double face = lies_lower ? now.max[axis] : now.min[axis];
    const double limit = std::abs(face - at[axis]) <= kSkin ? at[axis] : face;
    if (lies_lower && limit > range.low) std::tie(range.low, range.low_box) = std::pair(limit, now.id);
    if (!lies_lower && limit < range.high) std::tie(range.high, range.high_box) = std::pair(limit, now.id);
  });
  return range;
}

/// The body's new coordinate on one axis.
double shove_along(const Interval& interval, const Point& at, int axis, double wanted, Squeeze& squeeze,
                   MoveResult& result) {
  const auto settle = [&](const Range& range) {
    // A crushed body goes as far as the box that blocks it, and never into that.
    return range.low <= range.high ? std::clamp(wanted, range.low, range.high)
                                   : std::clamp(at[axis], range.high, range.low);
  };
  Range range = range_along(interval, at, axis, at[axis], squeeze);
  if (settle(range) != at[axis]) range = range_along(interval, at, axis, settle(range), squeeze);
  const double end = settle(range);
  squeeze.from_below |= range.low - end > kSkin;
  squeeze.from_above |= end - range.high > kSkin;
  if (range.low - end > kSkin || end - range.high > kSkin) {  // Even if the box has run right over it within the tick.
    result.crushed = true;
    result.crusher = range.low - end > kSkin ? range.low_box : range.high_box;
  }
  return end;
}

enum class Arrival { walked, teleported, first };

[[gnu::noinline]] void follow_boxes(const BoxWorld& world, Body& body, Arrival arrival, MoveResult& result) {
  BodyMemory& memory = body.memory;
  Space space = space_of(world, body);
  Point at = to_point(body.position);
  bool is_near = memory.squeezes != decltype(memory.squeezes){};
  world.index().for_each_moved(space.reach_of({at, at}), body.mask, memory.revision,
                               [&](const ChangedBox&) { is_near = true; });
  if (!is_near) return;
  space.remember(between(along(at, {1, 1, 1}, -kLongestFirstShift), along(at, {1, 1, 1}, kLongestFirstShift)));
  const Interval interval{space, memory.revision, arrival == Arrival::walked ? kInfinity : kLongestFirstShift};
  Point to = body.velocity.y > 0 ? at : carried_to(interval, at, memory.width);
  if (arrival == Arrival::teleported) to = with(at, kY, to[kY]);  // The program may be carrying it by itself.
  for (const int axis : {kY, kX, kZ})
    at[axis] = shove_along(interval, at, axis, to[axis], memory.squeezes[axis], result);
  memory.carried += to_vec(at) - body.position;
  body.position = to_vec(at);
}

/// Gives the body's memory a new size. It grows along one axis at a time, and is shoved aside by what it grows into. If
/// there is too little room, this returns a box that is in the way, and the body has only shrunk where it was asked to.
[[gnu::noinline]] std::optional<BoxId> grow_to(const BoxWorld& world, Body& body, double width, double height) {
  BodyMemory& memory = body.memory;
  memory.width = std::min(memory.width, width);
  memory.height = std::min(memory.height, height);
  Vec3 below(memory.width / 2, 0, memory.width / 2);
  Vec3 above(memory.width / 2, memory.height, memory.width / 2);
  Point at = to_point(body.position);
  for (const int axis : {kY, kX, kZ}) {
    const double growth = axis == kY ? height - memory.height : width - memory.width;
    if (growth == 0) continue;
    if (memory.squeezes != decltype(memory.squeezes){}) return kBounds;
    const Space space(world, below, above, body.mask);
    const std::optional<Face> under = face_ahead(space, at, axis, -1, growth);
    const std::optional<Face> over = face_ahead(space, at, axis, 1, growth);
    const double downward = axis == kY ? 0 : growth / 2;
    const Range range{under ? under->at + downward : -kInfinity, over ? over->at - (growth - downward) : kInfinity};
    if (over && range.low - range.high > kSkin) return over->box;
    at[axis] = std::max(std::min(at[axis], range.high), range.low);
    below[axis] += downward;
    above[axis] += growth - downward;
  }
  body.position = to_vec(at);
  memory.width = width;
  memory.height = height;
  return std::nullopt;
}

double usable_size(double metres) { return std::max(usable(metres), kThinnestBody); }

}  // namespace

bool catch_up(const BoxWorld& world, Body& body, MoveResult& result) {
  BodyMemory& memory = body.memory;
  const BoxIndex& index = world.index();
  const bool is_first = memory.revision == 0 || memory.world != index.origin || memory.revision > index.revision;
  const bool is_moved = longest_side(body.position - memory.position) > kTeleport;
  const double width = usable_size(body.width);
  const double height = usable_size(body.height);
  for (WallHold& hold : memory.holds) {
    if (is_moved && hold.phase == WallHold::Phase::pushing) hold.phase = WallHold::Phase::holding;
  }
  if (is_first || is_moved) {
    memory.revision = is_first ? 0 : memory.revision;
    memory.world = index.origin;
    memory.width = width;
    memory.height = height;
    memory.squeezes = {};
    if (is_moved) memory.detour = {};
  }
  if (memory.revision != index.revision && !index.changed.empty())
    follow_boxes(world, body, is_first ? Arrival::first : is_moved ? Arrival::teleported : Arrival::walked, result);
  memory.revision = index.revision;
  if (width != memory.width || height != memory.height) {
    const Vec3 before = body.position;
    const std::optional<BoxId> in_the_way = grow_to(world, body, width, height);
    result.escaped |= longest_side(body.position - before) > kTouch;
    result.crushed |= in_the_way.has_value();
    result.crusher = in_the_way.value_or(result.crusher);
  }
  return !is_first && !is_moved;
}

}  // namespace wallslide::detail

bool wallslide::resize_body(const BoxWorld& world, Body& body, double width, double height) {
  if (width == body.width && height == body.height) return true;
  Body resized = body;
  if (contains(kWidestBounds, {body.position, body.position})) {
    MoveResult unused;
    const bool was_free = detail::catch_up(world, resized, unused);
    if (detail::grow_to(world, resized, detail::usable_size(width), detail::usable_size(height))) return false;
    resized.memory.position = resized.position;
    // The next move must still be free to look anywhere for a way out, if the body was put inside a box.
    if (!was_free && !is_free(world, box_at(resized.position, width, height), body.mask)) resized.memory.revision = 0;
  }
  resized.width = width;
  resized.height = height;
  body = resized;
  return true;
}
