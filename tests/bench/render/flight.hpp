#pragma once

#include <memory>

#include "support/modules.hpp"
#include "view/level_view.hpp"

namespace wallslide::bench {

/// A fixed route through a level, past a monster every ten cells, drawn as `play` draws it.
class Flight {
 public:
  /// With no route, it follows the grid's walls and adds the monsters. The route's places are one cell apart.
  static Result<std::unique_ptr<Flight>> create(Level level, VideoPreset preset, std::vector<Vec3> route = {});

  /// The view `metres` along the route.
  Drawn draw(double metres, Overlay& overlay, const Target& target);
  /// As at the start of the level, nothing is built or lit.
  void forget_scenery();

 private:
  Flight(World world, std::vector<Vec3> route) : run_(std::move(world), {}), route_(std::move(route)) {}
  [[nodiscard]] Vec3 place_at(double metres) const;

  Run run_;
  std::vector<Vec3> route_;
  std::optional<LevelView> view_;
};

/// The autopilot's way through a level, as places one cell apart.
std::vector<Vec3> way_through(const Level& level);

/// A walled square with a pillar every eight cells.
Result<Level> arena(int side);

}  // namespace wallslide::bench
