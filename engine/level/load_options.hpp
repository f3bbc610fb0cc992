#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "level/entity.hpp"
#include "level/grid.hpp"

namespace wallslide::level {

enum class Axis { x, y, z };

struct UpAxis {
  Axis axis = Axis::y;
  bool negative = false;
};

/// What a part of a file stands for. A part is a symbol, a colour, a tile or a layer.
enum class PartRole { floor, wall, start, exit };
inline constexpr std::array<std::string_view, 4> kPartRoleNames{"floor", "wall", "start", "exit"};

struct RoleChoice {
  std::string part;
  PartRole role = PartRole::floor;
};

/// Each field overrides one guess. One that means nothing to the file's format is an error.
struct LoadOptions {
  std::string format;               // A name from format_names(); empty to detect it.
  std::string walls;                // The wall symbols of a text grid, or the wall tiles of a Tiled map: "1,5-8".
  std::vector<std::string> layers;  // The layers of a Tiled map that hold its walls.
  bool invert = false;              // Swap walls and floor.
  std::optional<double> scale;      // Metres for each cell, or for each unit of a model.
  std::optional<UpAxis> up;
  std::optional<Cell> start;
  std::optional<Cell> exit;
  int level = 0;                       // Which of a file's several levels, from 1; 0 for the first.
  int reading = 0;                     // Which of its readings, from 1; 0 for the best.
  std::vector<RoleChoice> roles = {};  // These change that reading. Of two for one part, the later counts.
  Schema schema = {};                  // The entities that the game knows.
  std::function<void(std::string_view stage, double fraction)> on_progress;

  /// `fraction` is of the whole load, from 0 to 1.
  void progress(std::string_view stage, double fraction) const {
    if (on_progress) on_progress(stage, fraction);
  }
};

}  // namespace wallslide::level
