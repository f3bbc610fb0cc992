// Measures how walls treat a walk. It looks from outside, at positions and sweeps, and so alike for every response.
//
// A visit to a wall begins when the player hits it, and lasts through taps and pauses until that face is no longer
// beside them. A rebound is any move off a wall that the player's own velocity does not account for.
#pragma once

#include <optional>
#include <vector>

#include "rules/run.hpp"

namespace wallslide::lab {

/// Where one tick left the player.
struct WalkSample {
  double seconds = 0;
  Vec3 feet{0.0};
  std::optional<double> gap;  // Metres to the wall that it is visiting, unless it is walking away from that.
};

struct WalkFigures {
  double jitter = 0;     // Metres: the widest swing within a visit that had a second rebound.
  double jitter_at = 0;  // Seconds: the middle of that visit, or of the longest if none shook.
  double rebound = 0;    // Metres, in all.
  int doors_missed = 0;  // Openings that would fit the player, who leaned toward them all the way past.
  std::optional<double>
      speed_kept;                  // Along a wall that it leans on, of the speed that it would have had there if free.
  std::optional<double> mean_gap;  // Metres, while it leans, once the first push is over. Nothing if it never did.
  double leaning_seconds = 0;
  double stuck_seconds = 0;
};

class WalkGauge {
 public:
  /// After each tick.
  WalkSample note(const rules::Run& run, const rules::Input& input, const rules::TickReport& report);
  [[nodiscard]] WalkFigures figures() const;

 private:
  struct Visit {
    enum class Stage { first_push, settled, fell_back, shaking };

    double face = 0;   // The coordinate at which the feet would stop.
    double began = 0;  // Seconds.
    Stage stage = Stage::first_push;
    double peak = 0;                       // The widest gap that a rebound has led to,
    double trough = 0;                     // and the narrowest since the first.
    std::optional<double> door_from = {};  // Where along the wall the opening began that it is passing.
  };
  /// One of the player's four sides in one tick.
  struct Side {
    int axis = 0;
    double direction = 0;  // Toward the wall, 1 or -1.
    double wish = 0;       // Metres a second, that way.
    double rebound = 0;
  };

  std::optional<double> follow_visit(std::optional<Visit>& visit, const rules::Run& run, const Side& side, bool is_hit);
  void measure_shake(Visit& visit, double gap, double rebound, double now);
  void watch_for_sticking(const Vec3& free_move, const Vec3& move, double seconds);

  std::array<std::optional<Visit>, 4> visits_;  // Toward -X, +X, -Z and +Z.
  WalkFigures figures_;
  Vec3 free_velocity_{0.0};  // What the player's would be, if walls only took the part of a wish that points into them.
  double longest_visit_ = 0;  // Seconds.
  double gap_seconds_ = 0;    // The integral of the gap.
  double wished_along_ = 0;   // Metres.
  double made_along_ = 0;
  struct {
    double seconds = 0;
    double wished = 0;  // Metres that it was free to go.
    double made = 0;
  } stretch_;
};

}  // namespace wallslide::lab
