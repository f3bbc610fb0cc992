#pragma once

#include <array>
#include <cstddef>

#include "box_world.hpp"
#include "response.hpp"

namespace wallslide {

/// How bodies move. A value that is negative or not a number counts as 0.
struct MoverSettings {
  Response response = Response::slide;
  double push_factor = 0.1;     ///< Metres off a wall that is hit. 0 slides flush; past 0.3 walls feel springy.
  double push_seconds = 0.1;    ///< How long the push takes. 0 makes a camera jump.
  double step_height = 0.4;     ///< The highest ledge that is climbed, and the deepest that is stepped down.
  double corner_assist = 0.15;  ///< A corner that overlaps a shoulder by at most this many metres is slipped past.
  double gravity = 20;          ///< Metres a second squared. 0 suits a flying body, or a game seen from above.
  double acceleration = 0;      ///< Metres a second squared toward the wished velocity. 0 is instant.
};

/// What the mover remembers of the wall that last pushed a body along one axis.
struct Hold {
  double direction = 0;  ///< Toward the wall, 1 or -1; 0 if there is none.
  double distance = 0;   ///< Metres from the wall at which the body is kept.
  bool leaning = false;  ///< The wall holds the body: its wished move has pointed into the wall ever since the hit.
  bool pushing = false;  ///< The push from the hit has not yet ended.

  friend bool operator==(const Hold&, const Hold&) = default;
};

/// The mover's note of where a body has been set back, by a push or a slip. Among close boxes two setbacks could undo
/// each other for ever, so while the wish keeps to one quadrant, each kind happens only once in a place.
struct Setbacks {
  std::array<int, 2> quadrant{};                     ///< The signs of the wished move along X and Z.
  std::array<std::optional<Vec3>, 3> farthest = {};  ///< For pushes along X, slips, and pushes along Z.

  friend bool operator==(const Setbacks&, const Setbacks&) = default;
};

/// The mover's note of a piece of floor on which nothing new can happen to a body, so that most moves need not search
/// the world. It changes no result, and is dropped when the world, the body or the settings change.
struct Clearing {
  Aabb area{Vec3(1.0), Vec3(0.0)};  ///< Of the feet. At first it holds no point.
  std::uint64_t world = 0;
  std::array<double, 5> terms{};
  std::array<Hold, 2> holds{};
  std::array<BoxId, 2> walls{};
  BoxId floor = 0;

  friend bool operator==(const Clearing&, const Clearing&) { return true; }
};

/// An upright box that walks. It is plain data: copy it to save it, and set `position` to teleport it.
struct Body {
  Vec3 position{0.0};  ///< The centre of its feet.
  double width = 0.6;  ///< Along X and Z.
  double height = 1.8;
  Vec3 velocity{0.0};           ///< Metres a second, without what walls have stopped and without their push.
  bool grounded = false;        ///< Whether its last move ended on a floor.
  std::array<Hold, 2> holds{};  ///< Along X and Z.
  Setbacks setbacks{};
  Clearing clearing{};

  friend bool operator==(const Body&, const Body&) = default;
};

[[nodiscard]] inline Aabb box_of(const Body& body) { return box_at(body.position, body.width, body.height); }

/// What a body wishes to do for one tick. A part that is not finite counts as 0.
struct Move {
  Vec3 velocity{0.0};  ///< Metres a second. Its Y is added to any jump or fall, as for a ladder or for flight.
  double seconds = 0;
  double jump_speed = 0;  ///< Above 0, a body on a floor leaves it at this many metres a second.
};

/// A face that stopped a body, or that holds it.
struct Contact {
  BoxId box;
  Vec3 normal;   ///< (0, 1, 0) for a floor.
  double speed;  ///< Metres a second that the face took from the body. 0 while it is held, or stands.
};

/// A list with its storage inside it. Items past the capacity are dropped.
template <class T, std::size_t Capacity>
class FixedList {
 public:
  FixedList() {}  // Not defaulted, so that nothing spends time clearing the storage.
  FixedList(const FixedList& other) { *this = other; }
  FixedList& operator=(const FixedList& other) {
    if (this != &other) std::copy(other.begin(), other.end(), items_.begin());
    size_ = other.size_;
    return *this;
  }

  void push_back(const T& item) {
    if (size_ < Capacity) items_[size_++] = item;
  }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] const T& operator[](std::size_t index) const { return items_[index]; }
  [[nodiscard]] const T* begin() const { return items_.data(); }
  [[nodiscard]] const T* end() const { return items_.data() + size_; }

 private:
  std::size_t size_ = 0;
  std::array<T, Capacity> items_;
};

struct MoveResult {
  FixedList<Contact, 8> contacts;
  /// The corners of the way that the feet took, from where they began (after any escape) to where they ended. A fast
  /// body can turn within one move, so test triggers against this and not against the straight line.
  FixedList<Vec3, 64> path;
  double stepped = 0;      ///< Metres climbed by steps, or descended if below 0. Ease a camera by this.
  bool escaped = false;    ///< It began inside a box or out of bounds, and left by the nearest free way.
  bool trapped = false;    ///< It began inside a box and fits nowhere, so it has not moved.
  bool recovered = false;  ///< A classic response left it in a wall, and it was put back. Never with `slide`.
};

/// Moves a body for one tick. It allocates nothing, and the order of the world's boxes has no effect on the body.
/// With Response::slide, no move of any length enters or crosses a box.
MoveResult move_body(const BoxWorld& world, Body& body, const Move& move, const MoverSettings& settings = {});

}  // namespace wallslide
