// An SVG is drawn, and then read as any other picture.
#include "core/text.hpp"
#include "import/formats.hpp"
#include "import/image/colours.hpp"
#include "import/svg/drawing.hpp"

namespace wallslide::importer {

bool is_svg(const Source& source) {
  const std::string_view opening = core::trimmed(source.text).substr(0, 4096);
  return opening.starts_with('<') && opening.find("<svg") != std::string_view::npos;
}

Result<Readings> read_svg(const Source& source) {
  WS_TRY(const assets::Image image, draw_svg(source.text));
  WS_TRY(Readings readings, read_picture(image, source.options));
  for (Reading& reading : readings.all) {  // --format pixels is for pictures that have pixels of their own.
    reading.objection = {"the SVG has no clear walls, only a blend of shades"};
    reading.draft.level.guesses.erase(reading.draft.level.guesses.begin());
  }
  return readings;
}

}  // namespace wallslide::importer
