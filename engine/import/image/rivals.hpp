#pragma once

#include "import/image/picture.hpp"

// What a picture's readings say about one another, once all are found.
namespace wallslide::importer {

/// Prefers a lattice to a free drawing, and a perfect maze to flawed lines.
void weigh_rivals(Picture& picture);

}  // namespace wallslide::importer
