#pragma once

#include <array>

#include "import/image/shades.hpp"
#include "import/image/tracing.hpp"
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

 private:
  [[nodiscard]] std::size_t swatch_at(Cell pixel) const;
  void add_marks(const Tracing& tracing, Reading& reading) const;
  void paint(const Tracing& tracing, std::size_t commonest_ink, Level& level) const;

  const assets::Image& image_;
  Swatches swatches_;
  std::vector<std::optional<PartRole>> roles_;  // By swatch.
  std::shared_ptr<const PartRaster> raster_;
  std::array<std::vector<Area>, 5> spots_;   // By Hue, the bounds of each blob of it.
  std::array<std::vector<Area>, 2> chosen_;  // The same for what --as calls the start and the exit.
};

/// All the readings of a picture.
Result<Readings> read_picture(const assets::Image& image, const LoadOptions& options);

}  // namespace wallslide::importer
