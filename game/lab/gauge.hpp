#pragma once

#include <optional>
#include <vector>

#include "rules/run.hpp"

namespace wallslide::lab {

/// Seconds at the beginning of each lean that count for nothing: the push and the acceleration take that long.
inline constexpr double kSettlingSeconds = 0.25;

/// Where one tick left the player.
struct WalkSample {
  double seconds = 0;
  Vec3 feet{0.0};
  std::optional<double> gap;  // Metres to the wall that it leans on.
  bool settled = false;       // That lean counts.
};

/// How walls treated one walk. A lean lasts from hitting a wall for as long as the wished move points into it.
struct WalkFigures {
  double jitter = 0;                 // Metres: the widest range of the gap within one lean.
  double jitter_at = 0;              // Seconds: the middle of that lean, or of the longest if none shook.
  std::optional<double> speed_kept;  // Of the wished speed along the wall, where the way along it is free.
  std::optional<double> mean_gap;    // Metres. Nothing if it never leaned.
  double leaning_seconds = 0;
  double stuck_seconds = 0;
};

/// Measures a walk from outside, by positions and sweeps, and so alike for every response.
class WalkGauge {
 public:
  /// After each tick.
  WalkSample note(const rules::Run& run, const rules::Input& input, const rules::TickReport& report);
  [[nodiscard]] WalkFigures figures() const;

 private:
  struct Lean {
    double direction = 0;  // 1 or -1 along its axis.
    double face = 0;       // The coordinate at which the feet would stop.
    double began = 0;      // Seconds.
    double gap = 0;
    double least = nav::kInfinity;  // Of the gap, once it has settled.
    double most = 0;
  };

  void follow_lean(const rules::Run& run, int axis, double wish, const rules::TickReport& report);
  void measure_lean(Lean& lean, double now);
  void watch_for_sticking(const Vec3& free_move, const Vec3& move, double seconds);

  std::array<std::optional<Lean>, 3> leans_;  // By axis; Y has none.
  WalkFigures figures_;
  double longest_lean_ = 0;  // Seconds.
  double gap_seconds_ = 0;   // The integral of the gap.
  double wished_along_ = 0;  // Metres.
  double made_along_ = 0;
  struct {
    double seconds = 0;
    double wished = 0;  // Metres that it was free to go.
    double made = 0;
  } stretch_;
};

}  // namespace wallslide::lab
