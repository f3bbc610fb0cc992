#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "import/inspect.hpp"
#include "level/draft.hpp"

// Read several ways, then choose. Most maze files do not say what is wall, so a reader does not commit to a guess: it
// offers each plausible reading, with a prior that says how usual that reading is and how well it accounts for the
// file. The prior times maze_score() ranks them. A clear winner loads; a close or poor one loads with a warning.
namespace wallslide::importer {

using namespace level;

inline constexpr double kPoorScore = 0.4;  // A guess that scores less is doubtful.
inline constexpr double kStated =
    0;  // Where a format or a firm custom says what is wall, an odd shape is the author's.
inline constexpr double kLikely = 0.2;  // Names and drawn lines can mislead, but a level need not be much of a maze.
inline constexpr double kConvincing = 0.55;  // What a reading must score if nothing in the file speaks for it.
inline constexpr double kNever = 2;          // More than any score.

struct Reading {
  std::string description;
  Draft draft;
  double prior = 1;
  double sure = kPoorScore;          // If it scores less, it loads with a warning.
  std::string family = description;  // By this it is known again once --as or --invert has changed it.
  double least = 0;                  // If it scores less, it is taken only by --reading,
  Error objection = {};              // and this is the refusal.
  std::vector<Part> parts = {};
  std::shared_ptr<const PartRaster> raster = {};
  double score = 0;
  std::vector<std::string> twins = {};  // The families of others that gave the same maze.

  [[nodiscard]] bool is_admitted() const { return score >= least; }
};

/// What a reader makes of a file.
struct Readings {
  std::vector<Reading> all;
  int levels = 1;

  /// Scores a reading and adds it. Of two with the same walls and marks, the better is kept.
  void offer(Reading reading);
  [[nodiscard]] double best_score() const;
  /// Puts the admitted ones first, and the best of those first. Equals stay in the order of their offer.
  void rank();
};

/// For a format that can be read in only one way.
Result<Readings> only_reading(std::string description, Result<Draft> draft);

/// The index that --level picks among so many levels.
Result<std::size_t> chosen_level(const LoadOptions& options, std::size_t levels);

/// The role that --as gives to the part of that name, if any.
[[nodiscard]] std::optional<PartRole> chosen_role(const LoadOptions& options, std::string_view part);

/// Colours that are easy to tell apart, for parts and materials that have none of their own.
[[nodiscard]] Srgb distinct_colour(std::size_t index);
/// As "#rrggbb".
[[nodiscard]] std::string colour_name(const Srgb& colour);

/// Lists a material in a look, unless one of its name is there. Gives 0, the theme's choice, once the look is full.
MaterialId add_material(Look& look, LevelMaterial material);

/// Samples a source of any size. `part_at` gives the index of the part at a cell.
template <class PartAt>
[[nodiscard]] std::shared_ptr<const PartRaster> sample_parts(int width, int height, PartAt part_at) {
  const int step = (std::max({width, height, 1}) - 1) / kMaxRasterSide + 1;
  PartRaster raster{(width + step - 1) / step, (height + step - 1) / step};
  raster.cells.reserve(static_cast<std::size_t>(raster.width) * raster.height);
  for (int row = 0; row < height; row += step) {
    for (int column = 0; column < width; column += step)
      raster.cells.push_back(static_cast<std::uint16_t>(part_at(Cell{column, row})));
  }
  return std::make_shared<const PartRaster>(std::move(raster));
}

}  // namespace wallslide::importer
