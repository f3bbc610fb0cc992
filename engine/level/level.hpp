#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "collision/aabb.hpp"
#include "level/entity.hpp"
#include "level/grid.hpp"
#include "level/look.hpp"

namespace wallslide::level {

enum class Severity { warning, error };

/// Something wrong with a level that still loads.
struct Problem {
  Severity severity = Severity::warning;
  std::string code;  // A stable name for scripts, such as "no-way-to-exit".
  std::string message;
  int line = 0;  // In the level's file, from 1; 0 if unknown.
  int column = 0;
  std::optional<Vec3> position = {};
};

/// One of a level's [settings], which mean nothing to the engine.
struct LevelSetting {
  std::string key;    // "section.name"
  std::string value;  // As TOML writes it.
  FilePlace place = {};
};

/// One way in which a file can be read.
struct RankedReading {
  std::string description;
  double score = 0;  // From 0 to 1: how much like a maze the file is when read so.
};

/// How an import chose among the readings and levels of its file.
struct ImportChoice {
  std::vector<RankedReading> readings;  // Best first.
  int reading = 1;                      // The one that was taken, from 1.
  int levels = 1;                       // How many the file holds.
  bool doubtful = false;                // The best was poor or had a close rival, and no option settled it.
};

/// What every format is read into. Positions are those of feet.
struct Level {
  std::string name;
  std::string hint;           // Shown to the player at the start.
  std::string ending;         // And at the exit.
  std::optional<double> par;  // Seconds in which a good player finishes.
  int revision = 1;           // Best times are kept apart for each.
  std::string format;         // What the file was read as.
  std::vector<Aabb> boxes;    // All that is solid, the floor included. Those of the grid come first.
  std::vector<Paint> paints;  // Beside the boxes. It ends at the last that has a material.
  Aabb bounds;                // All the boxes, plus headroom. No body leaves it.
  std::optional<Grid> grid;
  bool has_shorthand = false;  // A legend, storeys or stairs, of which only the boxes are kept.
  std::optional<Vec3> start;   // A level without a grid may leave this and the exit to the navmesh.
  std::optional<double> start_yaw;
  std::optional<Vec3> exit;
  bool needs_exit = false;       // An import gets an exit if it marks none; a native level is then for free walking.
  std::vector<Entity> entities;  // A box that one has is not among `boxes`.
  Look look;
  std::vector<LevelSetting> settings;
  std::vector<std::filesystem::path> side_files;  // Others that shape it when they are there, such as tilesets.
  std::vector<std::string> guesses;               // Each names the option that overrides it.
  std::vector<Problem> problems;
  FilePlace start_place;
  FilePlace exit_place;
  ImportChoice choice;
};

}  // namespace wallslide::level

namespace wallslide {  // Every module speaks of these, so they need no prefix.
using level::Level;
}  // namespace wallslide
