#pragma once

#include <memory>

#include "support/modules.hpp"
#include "view/level_view.hpp"

namespace wallslide::bench {

/// A fixed route through a level, past a monster every ten cells, drawn as `play` draws it.
class Flight {
 public:
  static Result<std::unique_ptr<Flight>> create(Level level, VideoPreset preset);

  /// The view `metres` along the route.
  Drawn draw(double metres, Overlay& overlay, const Target& target);

 private:
  Flight(World world, std::vector<Vec3> route) : run_(std::move(world), {}), route_(std::move(route)) {}
  [[nodiscard]] Vec3 place_at(double metres) const;

  Run run_;
  std::vector<Vec3> route_;
  std::optional<LevelView> view_;
};

/// A walled square with a pillar every eight cells.
Result<Level> arena(int side);

}  // namespace wallslide::bench
