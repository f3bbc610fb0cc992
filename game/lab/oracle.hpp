// The judge of a soak. It is worth something only while it shares no code with the mover, so it includes nothing of
// the project's, has its own types, and finds boxes by looking at all of them. Nor does it see what a body remembers:
// whatever it excuses, such as being held off a wall, it has worked out from the places that it saw the body in.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace wallslide::lab::oracle {

using Triple = std::array<double, 3>;

struct Block {
  Triple low;
  Triple high;
};

struct Rules {
  double width = 0;
  double height = 0;
  double push_factor = 0;
  double step_height = 0;
  int timer = 0;  // Ticks. A body that gets nowhere in so many, twice running, is stuck.
  double tick_seconds = 0;
};

/// What was asked of the mover in one tick, and its account of what it did. That is checked, not trusted.
struct Account {
  std::span<const Triple> way;  // Of the feet, up to where they now are.
  Triple wish{};                // Metres a second.
  bool jumping = false;
  Triple carried{};  // By moving boxes, before the way began: along Y, then X, then Z.
  bool crushed = false;
};

struct Verdict {
  bool crossed = false;
  bool inside = false;
  bool stuck = false;
  bool pushed_twice = false;
};

class Oracle {
 public:
  Oracle(const std::vector<Block>& boxes, const Block& bounds, const Rules& rules);

  /// Gives one of the boxes a new extent, or none at all.
  void change(std::size_t index, const std::optional<Block>& box);

  /// Says where a moving box is for the next tick. They are numbered from 0. A new one has not come from anywhere.
  enum class Placing { moved, added };
  void place_mover(std::size_t index, const Block& box, Placing placing);

  /// Starts to follow a body whose feet are here.
  void begin(const Triple& feet);

  Verdict judge(const Account& account);

 private:
  struct Mover {
    Block was;
    Block now;
  };
  /// The blocks that reach into a region, so that not every question need look at all of them.
  struct Watch {
    Block region{{1, 1, 1}, {0, 0, 0}};
    std::vector<Block> blocks;
  };
  /// The first face on one side of the body.
  struct Wall {
    double gap = 1e30;
    double plane = 0;
    bool is_still_and_tall = false;
  };
  /// What has been seen to happen on one side of the body: toward -X, +X, -Z or +Z.
  struct Side {
    bool touched = false;  // A wall there, which it has not since left for certain.
    Triple last_beside{};
    bool may_coast = false;  // It has wished to go away from this side, and has not been seen to turn back.
    double plane = 0;        // Of the wall that has pushed it,
    double pushed = 0;       // and by how many metres in all.
  };

  [[nodiscard]] Block forbidden_by(const Block& box) const;
  const std::vector<Block>& blocks_near(const Block& region);
  bool crosses_still(const Triple& from, const Triple& to);
  [[nodiscard]] bool crosses_mover(const Triple& from, const Triple& to, const Triple& began) const;
  [[nodiscard]] bool is_in_mover(const Triple& feet) const;
  bool crosses_when_carried(const Account& account);
  bool is_between_boxes(const Account& account);
  template <class Visit>
  void for_each_near(const Block& region, Visit visit);
  Wall wall_at(const Triple& feet, int side);
  void note_touches(const Triple& feet);
  bool has_corner_ahead(const Account& account, int along);
  bool is_pushed_twice(const Account& account, int side);
  bool has_room(const Triple& feet, const Triple& wish);
  bool is_stuck(const Account& account);

  Rules rules_;
  std::vector<Block> forbidden_;  // For each box, where the feet may not be.
  std::vector<Block> replaced_;   // The same, for what change() has replaced in this tick,
  std::vector<Mover> movers_;     // and for the moving boxes.
  std::array<Watch, 2> watches_;  // A wide one, and a narrow one within it.
  Triple feet_{};
  std::array<Side, 4> sides_{};
  bool was_crushed_ = false;
  Triple wish_{};
  Triple waiting_at_{};
  int waited_ = 0;
  bool was_idle_ = false;
};

}  // namespace wallslide::lab::oracle
