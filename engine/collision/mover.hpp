#pragma once

#include <array>
#include <cstddef>

#include "body_memory.hpp"
#include "box_world.hpp"
#include "released.hpp"
#include "response.hpp"

namespace wallslide {

/// How bodies move. A value that is negative or not a number counts as 0.
struct MoverSettings {
  Response response = Response::slide;
  double push_factor = 0.1;     ///< Metres off a wall that is hit. 0 slides flush; past 0.3 walls feel springy.
  double push_seconds = 0.1;    ///< How long the push takes. 0 makes a camera jump.
  double step_height = 0.4;     ///< The highest ledge that is climbed, and the deepest that is stepped down.
  double corner_assist = 0.15;  ///< A corner that overlaps a shoulder by at most this many metres is steered round.
  double gravity = 20;          ///< Metres a second squared. 0 suits a flying body, or a game seen from above.
  double acceleration = 0;      ///< Metres a second squared toward the wished velocity. 0 is instant.
  double friction = 20;         ///< Metres a second squared by which a floor slows a knockback.
};

/// An upright box that walks. It is plain data: copy it to save it, and set `position` to teleport it.
struct Body {
  Vec3 position{0.0};  ///< The centre of its feet.
  double width = 0.6;  ///< Along X and Z.
  double height = 1.8;
  Vec3 velocity{0.0};           ///< Metres a second, without what walls have stopped and without their push.
  bool grounded = false;        ///< Whether its last move ended on a floor.
  std::array<Hold, 2> holds{};  // These three are only for old programs: see released.hpp.
  Setbacks setbacks{};
  Clearing clearing{};
  Layers mask = kAllLayers;  ///< It passes through the boxes that are on none of these layers.
  Vec3 knockback{0.0};       ///< Metres a second, horizontal and on top of `velocity`: what is left of add_impulse().
  BodyMemory memory{};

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
  /// The corners of the way that the feet took, from where they began (after being carried, and any escape) to where
  /// they ended. A fast body can turn within one move, so test triggers against this and not against the straight line.
  FixedList<Vec3, 64> path;
  double stepped = 0;      ///< Metres climbed by steps, or descended if below 0. Ease a camera by this.
  bool escaped = false;    ///< It began inside a box or out of bounds, and left by the nearest free way.
  bool trapped = false;    ///< It began inside a box and fits nowhere, so it has not moved.
  bool recovered = false;  ///< A classic response left it in a wall, and it was put back. Never with `slide`.
  /// Metres that moving boxes carried or pushed it before its own move began: along Y, then X, then Z.
  Vec3 carried{0.0};
  /// It has too little room, as a box has closed on it or its size was raised. It stays on its side of what it is
  /// pressed against, and may overlap `crusher` until that backs off.
  bool crushed = false;
  BoxId crusher = 0;
};

/// Moves a body for one tick. It allocates nothing, and the order of the world's boxes has no effect on the body.
/// With Response::slide, no move of any length enters or crosses a box.
MoveResult move_body(const BoxWorld& world, Body& body, const Move& move, const MoverSettings& settings = {});

/// Gives a body a new size if it fits, as for crouching, and otherwise changes nothing and returns false. What it grows
/// into shoves it aside or down, but never through a box. Setting `width` or `height` works too, but cannot be refused:
/// the body then moves at its old size, and counts as crushed, until there is room.
bool resize_body(const BoxWorld& world, Body& body, double width, double height);

/// Adds metres a second to a body's speed, as a blast or a jump pad does. The horizontal part lasts, whatever the body
/// wishes, until a wall or the floor's friction takes it.
void add_impulse(Body& body, const Vec3& velocity);

/// The normals, added up, of the walls that held the body off as it leaned on them in its last move. Zero if none did.
[[nodiscard]] Vec3 holding_normal(const Body& body);

/// The same for the walls whose push has not yet ended.
[[nodiscard]] Vec3 pushing_normal(const Body& body);

/// Ends every hold, so that the body can walk right up to those walls, and be pushed by them again.
void forget_walls(Body& body);

/// Has the walls that the body leans on push it out to a new factor, as when someone raises that while playing.
void push_again(Body& body, double push_factor);

}  // namespace wallslide
