// Help for someone who is lost: a hint that lights the next stretch of the way, chalk marks, and the map's zoom.
#pragma once

#include "app/game.hpp"
#include "app/job.hpp"
#include "render/debug_lines.hpp"
#include "rules/course.hpp"

namespace wallslide::app {

class Wayfinding {
 public:
  /// For a frame in which the game is being played. A hint is worked out on another thread, for which this waits
  /// `patience` seconds at most.
  void update(Game& game, view::Automap& map, const platform::DeviceInput& input, double patience);
  /// Puts the hint out.
  void forget() { hint_.clear(); }

  /// The hint and the chalk marks near the player.
  [[nodiscard]] std::vector<render::DebugLine> lines(const rules::Run& run, const view::Automap& map) const;
  [[nodiscard]] const std::vector<Vec3>& hint() const { return hint_; }
  [[nodiscard]] bool busy() const { return search_.running(); }

 private:
  /// What a search keeps for the next one. Only the job touches it while one runs.
  struct Guide {
    rules::World world;
    SimSettings settings;
    std::optional<rules::Course> course = {};
  };

  void ask(const rules::Run& run);

  std::shared_ptr<Guide> guide_;
  int guided_world_ = 0;  // The Run::worlds that it is for.
  Job<std::vector<Vec3>> search_;
  std::vector<Vec3> hint_;
  double hinted_at_ = 0;  // In the run's seconds.
};

}  // namespace wallslide::app
