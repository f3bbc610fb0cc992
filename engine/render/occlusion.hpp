#pragma once

#include <glm/vec2.hpp>
#include <limits>
#include <vector>

#include "collision/aabb.hpp"

namespace wallslide::render {

/// Horizon occlusion culling. The circle round the eye is cut into thin wedges, and each remembers the
/// nearest box that fills it at eye level: how far off it is, and the slopes up and down that it blocks. That holds
/// whichever way the camera is pitched. It errs only towards "may be seen".
class OcclusionBuffer {
 public:
  OcclusionBuffer();

  /// Forgets all boxes.
  void reset(const Vec3& eye);
  /// Takes an opaque box that is drawn. Boxes may come in any order.
  void add(const Aabb& box);
  [[nodiscard]] bool hides(const Aabb& box) const;

 private:
  struct Wedge {
    double distance = std::numeric_limits<double>::infinity();  // On the ground; past it, the whole wedge is blocked
    double low = 0;                                             // from this rise over run
    double high = 0;                                            // to this one.
  };

  Vec3 eye_{0.0};
  std::vector<glm::dvec2> inverse_edges_;  // 1 / x and 1 / z of the unit vector along each wedge's first edge.
  std::vector<Wedge> wedges_;
};

}  // namespace wallslide::render
