#pragma once

#include <set>
#include <string>

#include "import/image/colours.hpp"

// A picture that is being read: the inks that it can be parted into, and the readings that their tracings make.
namespace wallslide::importer {

inline constexpr double kLeastClarity = 0.77;  // Of a drawing. In anything murkier, a reading must convince.
inline constexpr double kCleanClarity = 0.99;  // Of one whose paper is even.
inline constexpr double kTwoShades = 0.85;     // And of one that is plainly ink on paper.
inline constexpr double kGoodScore = 0.75;
inline constexpr double kSureOfRoughFit = 0.7;
inline constexpr double kClearlyBetter = 1.25;  // Times a rival's score.
inline constexpr double kPriorOfFlaws = 0.7;    // Of a maze with loops or closed cells, where a rival has none.

enum class Fineness { lattice, free, pixels };

[[nodiscard]] Fineness fineness_of(const Tracing& tracing);

/// Whether nearly all of its floor hangs together.
[[nodiscard]] bool is_whole(const Grid& grid);

struct Picture {
  const assets::Image& image;
  const LoadOptions& options;
  Shades shades;
  Colours colours{image, options};
  Readings readings = {};
  Error too_large = {};
  Fineness best = Fineness::lattice;  // Of the best reading so far.
  bool needs_lattice = false;         // Other tracings are then passed over.
  bool has_sound_lattice = false;
  std::set<std::string> free_families = {};  // Of the readings that are free drawings.

  [[nodiscard]] Shade asked(Shade shade) const {
    return (shade == Shade::dark) != options.invert ? Shade::dark : Shade::light;
  }
  [[nodiscard]] bool is_paper(Shade shade) const {
    return shade == Shade::light && colours.paper().brightness() > shades.last_dark;
  }
  [[nodiscard]] TraceOptions trace_options(bool allows_free = true) const {
    return {options.scale, shades.colours_are_notes && colours.has_spots(), allows_free && !needs_lattice};
  }
  /// The reading that is to be changed must then be found again, however it scores.
  [[nodiscard]] bool is_amended() const { return options.invert || !options.roles.empty(); }
  [[nodiscard]] bool is_settled() const { return readings.best_score() >= kGoodScore && !is_amended(); }
};

struct Ink {
  std::string family;  // What it is without --invert,
  std::string name;    // and with.
  Grid pixels;
  double prior = 1;
  double least = 0;
  bool is_paper = false;  // It is the light paper that a dark drawing is on.
};

[[nodiscard]] Ink plain_ink(const Picture& picture, Shade shade);
[[nodiscard]] Ink local_ink(const Picture& picture, Shade shade);
[[nodiscard]] Ink faint_ink(const Picture& picture);
/// An ink whose opposite, for --invert, is simply all the other pixels.
[[nodiscard]] Ink other_ink(const Picture& picture, const std::string& name, Grid pixels, double least = kConvincing);

/// Makes a reading of each tracing, with its prior, its marks and its colours.
void offer(Picture& picture, const Ink& ink, const std::vector<Tracing>& tracings);

}  // namespace wallslide::importer
