#include "sweep.hpp"

#include <tuple>

namespace wallslide::detail {
namespace {

/// How a move enters one box.
struct Entry {
  double time = kInfinity;  // The fraction of the move at which it passes the skin.
  bool by_edge = false;     // It passes two faces at once.
  int axis = 0;
  double face = 0;  // Its coordinate, times the direction of travel.
  double top = 0;
};

/// Simultaneous entries are ordered by geometry alone. A plain face goes before an edge, which may be only a seam.
bool is_earlier(const Entry& a, const Entry& b) {
  if (a.time != b.time) return a.time < b.time;
  return std::tuple(a.by_edge, a.axis, a.face, -a.top) < std::tuple(b.by_edge, b.axis, b.face, -b.top);
}

bool reaches(const Region& swept, const ExpandedBox& box, int axis) {
  return all_of(swept.max[axis] > box.min[axis] + kSkin, swept.min[axis] < box.max[axis] - kSkin);
}

/// The slab test.
Entry entry_into(const ExpandedBox& box, const Point& from, const Point& move) {
  double enter = -kInfinity;
  double leave = kInfinity;
  int entry_axis = -1;
  bool by_edge = false;
  for (int axis = 0; axis < 3; ++axis) {
    if (move[axis] == 0) continue;
    const double low = (box.min[axis] + kSkin - from[axis]) / move[axis];
    const double high = (box.max[axis] - kSkin - from[axis]) / move[axis];
    const double in = std::min(low, high);
    leave = std::min(leave, std::max(low, high));
    if (in < enter) continue;
    by_edge = in == enter;
    // At an edge, stop the smaller part of the move and keep the larger.
    if (!by_edge || entry_axis < 0 || std::abs(move[axis]) < std::abs(move[entry_axis])) entry_axis = axis;
    enter = in;
  }
  if (entry_axis < 0 || enter >= leave) return {};
  const double direction = sign_of(move[entry_axis]);
  const double face = box.near_face(entry_axis, direction);
  // Rounding may leave a point just past the skin. That face must still stop it.
  if ((from[entry_axis] - face) * direction > 2 * kSkin) return {};
  return {enter, by_edge, entry_axis, face * direction, box.max[kY]};
}

}  // namespace

void Space::remember(const Region& region) {
  count_ = 0;
  const auto keep = [this](const ExpandedBox& box) {
    if (count_ < boxes_.size()) boxes_[count_] = box;
    ++count_;
  };
  ask_world(region, keep);
  kept_ = count_ <= boxes_.size() ? region : Region{{1, 1, 1}, {0, 0, 0}};
}

ExpandedBox Space::beyond_bounds(int side) const {
  const int axis = side / 2;
  Aabb outside{Vec3(-kInfinity), Vec3(kInfinity)};
  if (side % 2 == 0) {
    outside.max[axis] = world_.bounds().min[axis];
  } else {
    outside.min[axis] = world_.bounds().max[axis];
  }
  return expand(kBounds, outside);
}

[[gnu::noinline, gnu::flatten]] std::optional<Face> first_face(const Space& space, const Point& from, const Point& move,
                                                               const Paddings& paddings) {
  const Region swept = between(from, along(from, move, 1));
  Entry first;
  std::optional<Face> face;
  const auto test = [&](const ExpandedBox& box) {
    if (!all_of(reaches(swept, box, kY), reaches(swept, box, kX), reaches(swept, box, kZ))) return;
    const Entry entry = entry_into(box, from, move);
    if (entry.time == kInfinity || !is_earlier(entry, first)) return;
    first = entry;
    face.emplace(box, entry.axis, sign_of(move[entry.axis]));
  };
  const bool is_padded = paddings[0].direction != 0 || paddings[1].direction != 0;
  const auto consider = [&](const ExpandedBox& box) {
    is_padded ? test(paddings[1].applied_to(paddings[0].applied_to(box, from), from)) : test(box);
  };
  const auto widened = [&](Region region) {
    for (const Padding& padding : paddings) {
      if (padding.direction == 0) continue;
      (padding.direction > 0 ? region.max : region.min)[padding.axis] += padding.direction * padding.depth;
    }
    return region;
  };
  if (space.remembers(widened(swept))) {
    space.for_each(widened(swept), consider);
  } else {
    search_along(space.world(), from, move, [&](const Region& piece, double end) {
      space.for_each(widened(piece), consider);
      return first.time < end;
    });
  }
  return face;
}

[[gnu::noinline]] std::optional<double> height_to_step(const Space& space, const Point& from, Point target,
                                                       double step_height) {
  for (;;) {
    double top = target[kY];
    space.for_each({target, target}, [&](const ExpandedBox& box) {
      if (box.holds(target)) top = std::max(top, box.max[kY]);
    });
    if (top == target[kY]) break;
    if (top - from[kY] > step_height + kSkin) return std::nullopt;
    target[kY] = top;
  }
  const double rise = target[kY] - from[kY];
  if (rise <= 0 || face_ahead(space, from, kY, 1, rise - kSkin)) return std::nullopt;
  return target[kY];
}

[[gnu::noinline]] std::optional<Face> wall_past_steps(const Space& space, Point from, int axis, double direction,
                                                      double range, double step_height) {
  for (;;) {
    const std::optional<Face> face = face_ahead(space, from, axis, direction, range);
    if (!face) return std::nullopt;
    range -= face->gap(from);
    from[axis] = face->stop(from);
    const std::optional<double> height = height_to_step(space, from, *face, step_height);
    if (!height) return face;
    from[kY] = *height;
  }
}

[[gnu::noinline]] double floor_ahead(const Space& space, const Point& from, int axis, double direction, double range,
                                     double step_height) {
  constexpr double kFoothold = 0.01;  // Metres of floor that stay under the body.
  const int side = across(axis);
  const double wanted = range + kFoothold;
  const Point lowest = with(from, kY, from[kY] - step_height);
  const Region below = between(from, with(lowest, axis, from[axis] + direction * wanted));
  double reach = 0;
  for (double before = -1; reach > before && reach < wanted;) {
    before = reach;
    space.for_each(below, [&](const ExpandedBox& box) {
      const bool is_floor = box.max[kY] <= from[kY] + kSkin && box.max[kY] >= lowest[kY] - kSkin;
      if (is_floor && box.spans(side, from[side]) &&
          (box.near_face(axis, direction) - from[axis]) * direction < before - kSkin) {
        reach = std::max(reach, (box.far_face(axis, direction) - from[axis]) * direction);
      }
    });
  }
  return reach >= wanted ? range : std::max(reach - kFoothold, 0.0);
}

[[gnu::noinline]] std::optional<double> floor_along(const Space& space, const Point& from, const Point& to,
                                                    double height, double step_height) {
  const Point move{to[kX] - from[kX], 0, to[kZ] - from[kZ]};
  for (double done = 0; done < 1;) {
    const Point at = along(from, move, done);
    const Point lowest = with(at, kY, height - step_height);
    const Point highest = with(at, kY, std::min(height + step_height, std::max(from[kY], to[kY])));
    std::pair best(-kInfinity, done);  // The top of the highest floor here, and the share of the way that it lasts.
    space.for_each(between(lowest, highest), [&](const ExpandedBox& box) {
      if (box.max[kY] < lowest[kY] - kSkin || box.max[kY] > highest[kY] + kSkin) return;
      double leave = kInfinity;
      for (const int axis : {kX, kZ}) {
        if (at[axis] < box.min[axis] - kSkin || at[axis] > box.max[axis] + kSkin) return;
        if (move[axis] == 0 && !box.spans(axis, at[axis])) return;
        if (move[axis] != 0) leave = std::min(leave, (box.far_face(axis, move[axis]) - from[axis]) / move[axis]);
      }
      if (leave > done) best = std::max(best, {box.max[kY], leave});
    });
    if (best.second == done) return std::nullopt;
    std::tie(height, done) = best;
  }
  return height;
}

}  // namespace wallslide::detail
