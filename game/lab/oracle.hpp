#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

// The judge of a soak. It is worth something only while it shares no code with the mover, so it includes nothing of
// the project's, has its own types, and finds boxes by looking at all of them.
namespace wallslide::oracle {

using Triple = std::array<double, 3>;

struct Block {
  Triple low;
  Triple high;
};

struct Rules {
  double width = 0;
  double height = 0;
  double hold_distance = 0;  // A wall this near may hold a body, which is then not stuck.
  int timer = 0;             // Ticks. A body that gets nowhere in so many, twice running, is stuck.
  double tick_seconds = 0;
};

struct Verdict {
  bool crossed = false;
  bool inside = false;
  bool stuck = false;
};

class Oracle {
 public:
  Oracle(const std::vector<Block>& boxes, const Block& bounds, const Rules& rules);

  /// Gives one of the boxes a new extent, or none at all.
  void change(std::size_t index, const std::optional<Block>& box);

  /// Starts to follow a body whose feet are here.
  void begin(const Triple& feet);

  /// Judges one tick. `way` is the mover's account of where the feet went, and ends where they now are. It is checked,
  /// not trusted: each leg must be free, from where the oracle last saw them.
  Verdict judge(std::span<const Triple> way, const Triple& wished_velocity, bool jumping);

 private:
  bool is_blocked(const Triple& from, const Triple& to);
  bool has_room(const Triple& from, const Triple& wish);
  bool is_stuck(const Triple& wish, bool jumping);

  Rules rules_;
  std::vector<Block> forbidden_;  // For each box, where the feet may not be.
  Block allowed_{};               // Where the bounds let them be.
  Block watched_{};               // `nearby_` holds all of `forbidden_` that reaches into this.
  std::vector<Block> nearby_;
  Triple feet_{};
  Triple wish_{};
  Triple waiting_at_{};
  int waited_ = 0;
  bool was_idle_ = false;
};

}  // namespace wallslide::oracle
