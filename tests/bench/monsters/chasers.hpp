#pragma once

#include <memory>
#include <vector>

#include "level/level.hpp"
#include "support/modules.hpp"

namespace wallslide::bench {

inline constexpr double kChaserSpeed = 3;
inline constexpr int kTickRate = 120;

/// A crowd that chases one target through a maze. It starts at the level's monsters.
class Chasers {
 public:
  virtual ~Chasers() = default;

  /// All of one tick's work: planning, steering and collision.
  virtual void tick(const Vec3& target) = 0;
  [[nodiscard]] virtual Vec3 position(std::size_t index) const = 0;
  /// The last chaser takes the removed one's index.
  virtual void remove(std::size_t index) = 0;
};

[[nodiscard]] std::unique_ptr<Chasers> detour_chasers(const Level& level);

}  // namespace wallslide::bench
