#pragma once

#include <optional>
#include <string_view>

#include "import/model/triangle.hpp"
#include "level/load_options.hpp"

// Standing a model upright at a size that can be walked.
namespace wallslide::importer {

using namespace level;

/// The format's custom, unless the model is clearly flattest along another axis. `kind` is from model_kind().
[[nodiscard]] UpAxis guess_up(std::string_view kind, const Aabb& extent);

/// Turns a point, without mirroring, so that `up` becomes +Y.
[[nodiscard]] Vec3 upright(const Vec3& point, UpAxis up);

/// The walls of an upright model, in its own units; 0 for what it does not show.
struct WallSizes {
  double height = 0;
  double corridor = 0;       // The usual width between walls.
  double slanted = 0;        // The share of their length that runs along neither axis.
  std::vector<Vec3> spaces;  // Points between walls, above the foot of those.
};

[[nodiscard]] WallSizes measure_walls(std::span<const Triangle> triangles);

/// Metres for each unit, along each axis: 1 if the model can be walked as it is, else a usual unit that makes it so,
/// else whatever gives its corridors the usual width and its walls a height that cannot be seen over.
[[nodiscard]] Vec3 guess_scale(std::string_view kind, const WallSizes& walls);

}  // namespace wallslide::importer
