#pragma once

#include <array>

#include "import/image/spots.hpp"
#include "import/reading.hpp"

// What a picture's colours say beside where its walls are: its marks, its materials, and the parts that --as names.
namespace wallslide::importer {

class Colours {
 public:
  Colours(const assets::Image& image, const LoadOptions& options);

  [[nodiscard]] const Pixel& paper() const { return swatches_.colours().front(); }

  /// Makes ink of the colours that --as calls wall, and takes it from the others that it names.
  void apply_roles(Grid& ink) const;
  /// Gives a reading, whose grid is that of the tracing, its marks, its materials and its parts.
  void dress(const Grid& ink, const Tracing& tracing, Reading& reading) const;
  [[nodiscard]] bool has_spots() const { return !spots_.empty(); }

 private:
  [[nodiscard]] std::size_t swatch_at(Cell pixel) const;
  [[nodiscard]] std::vector<Spot> spots_in(const Tracing& tracing, std::size_t gaps, Draft& draft) const;
  void add_marks(const Tracing& tracing, Reading& reading) const;
  void add_ends(const Tracing& tracing, std::size_t gaps, Draft& draft) const;
  void paint(const Tracing& tracing, std::size_t commonest_ink, Level& level) const;

  const assets::Image& image_;
  Swatches swatches_;
  std::vector<std::optional<PartRole>> roles_;  // By swatch.
  std::shared_ptr<const PartRaster> raster_;
  std::vector<Spot> spots_;
  std::array<std::vector<Blob>, 2> chosen_;  // What --as calls the start and the exit.
};

/// All the readings of a picture.
Result<Readings> read_picture(const assets::Image& image, const LoadOptions& options);

}  // namespace wallslide::importer
