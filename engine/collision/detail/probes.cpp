#include "probes.hpp"

#include <limits>
#include <tuple>

namespace wallslide::detail {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();

/// How a move enters one solid.
struct Entry {
  double time = kNever;  // The fraction of the move at which it passes the skin.
  bool by_edge = false;  // It passes two faces at once.
  int axis = 0;
  double face = 0;  // Its coordinate, times the direction of travel.
  double top = 0;
};

/// Simultaneous entries are ordered by geometry alone. A plain face goes before an edge, which may be only a seam.
bool is_earlier(const Entry& a, const Entry& b) {
  if (a.time != b.time) return a.time < b.time;
  return std::tuple(a.by_edge, a.axis, a.face, -a.top) < std::tuple(b.by_edge, b.axis, b.face, -b.top);
}

bool reaches(const Region& swept, const Solid& solid, int axis) {
  return swept.max[axis] > solid.min[axis] + kSkin && swept.min[axis] < solid.max[axis] - kSkin;
}

Entry entry_into(const Solid& solid, const Point& from, const Point& move) {
  double enter = -kNever;
  double leave = kNever;
  int entry_axis = -1;
  bool by_edge = false;
  for (int axis = 0; axis < 3; ++axis) {
    if (move[axis] == 0) continue;
    const double low = (solid.min[axis] + kSkin - from[axis]) / move[axis];
    const double high = (solid.max[axis] - kSkin - from[axis]) / move[axis];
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
  const double face = solid.near_face(entry_axis, direction);
  // Rounding may leave a point just past the skin. That face must still stop it.
  if ((from[entry_axis] - face) * direction > 2 * kSkin) return {};
  return {enter, by_edge, entry_axis, face * direction, solid.max[kY]};
}

}  // namespace

std::optional<Face> first_face(const Space& space, const Point& from, const Point& move) {
  const Region swept = between(from, along(from, move, 1));
  Entry first;
  std::optional<Face> face;
  const auto consider = [&](const Solid& solid) {
    if (!reaches(swept, solid, kY) || !reaches(swept, solid, kX) || !reaches(swept, solid, kZ)) return;
    const Entry entry = entry_into(solid, from, move);
    if (entry.time == kNever || !is_earlier(entry, first)) return;
    first = entry;
    face.emplace(solid, entry.axis, sign_of(move[entry.axis]));
  };
  if (space.remembers(swept)) {
    space.for_each(swept, consider);
  } else {
    search_along(space.world(), from, move, [&](const Region& piece, double end) {
      space.for_each(piece, consider);
      return first.time < end;
    });
  }
  return face;
}

std::optional<double> height_to_step(const Space& space, const Point& from, Point target, double step_height) {
  for (;;) {
    double top = target[kY];
    space.for_each({target, target}, [&](const Solid& solid) {
      if (solid.holds(target)) top = std::max(top, solid.max[kY]);
    });
    if (top == target[kY]) break;
    if (top - from[kY] > step_height + kSkin) return std::nullopt;
    target[kY] = top;
  }
  const double rise = target[kY] - from[kY];
  if (rise <= 0 || face_ahead(space, from, kY, 1, rise - kSkin)) return std::nullopt;
  return target[kY];
}

std::optional<Face> wall_past_steps(const Space& space, Point from, int axis, double direction, double range,
                                    double step_height) {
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

double floor_ahead(const Space& space, const Point& from, int axis, double direction, double range,
                   double step_height) {
  constexpr double kFoothold = 0.01;  // Metres of floor that stay under the body.
  const int side = across(axis);
  const double wanted = range + kFoothold;
  const Point lowest = with(from, kY, from[kY] - step_height);
  const Region below = between(from, with(lowest, axis, from[axis] + direction * wanted));
  double reach = 0;
  for (double before = -1; reach > before && reach < wanted;) {
    before = reach;
    space.for_each(below, [&](const Solid& solid) {
      const bool is_floor = solid.max[kY] <= from[kY] + kSkin && solid.max[kY] >= lowest[kY] - kSkin;
      if (is_floor && solid.spans(side, from[side]) &&
          (solid.near_face(axis, direction) - from[axis]) * direction < before - kSkin) {
        reach = std::max(reach, (solid.far_face(axis, direction) - from[axis]) * direction);
      }
    });
  }
  return reach >= wanted ? range : std::max(reach - kFoothold, 0.0);
}

}  // namespace wallslide::detail
