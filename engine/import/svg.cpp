// An SVG is drawn, and then read as any other picture.
#include <glm/geometric.hpp>

#include "core/text.hpp"
#include "import/formats.hpp"
#include "import/image/colours.hpp"
#include "import/svg/drawing.hpp"
#include "import/text/symbols.hpp"
#include "level/grid_search.hpp"

namespace wallslide::importer {
namespace {

/// From the one label that names the start to the one that names the exit; zero without them.
glm::dvec2 labelled_way(std::span<const SvgLabel> labels) {
  std::map<Role, std::vector<glm::dvec2>> places;
  for (const auto& [text, place] : labels) {
    const std::u32string symbols = symbols_of(text);
    places[symbols.size() == 1 ? role_of_symbol(symbols[0]) : role_of_label(text)].push_back(place);
  }
  if (places[Role::start].size() != 1 || places[Role::exit].size() != 1) return {};
  return places[Role::exit][0] - places[Role::start][0];
}

/// Of two gaps, the upper is the start unless the labels say otherwise.
void follow_labels(const glm::dvec2& way, Draft& draft) {
  const std::vector<Cell> gaps = measure_border(*draft.level.grid).gaps;
  if (gaps.size() != 2 || !draft.starts.empty() || !draft.exits.empty()) return;
  if (!(glm::dot(way, glm::dvec2(gaps[1].column - gaps[0].column, gaps[1].row - gaps[0].row)) < 0)) return;
  draft.starts = {{gaps[1]}};
  draft.exits = {{gaps[0]}};
  draft.guess("its labels tell which gap is the start (--start, --exit)");
}

}  // namespace

bool is_svg(const Source& source) {
  const std::string_view opening = core::trimmed(source.text).substr(0, 4096);
  return opening.starts_with('<') && opening.find("<svg") != std::string_view::npos;
}

Result<Readings> read_svg(const Source& source) {
  WS_TRY(const SvgDrawing drawing, draw_svg(source.text));
  WS_TRY(Readings readings, read_picture(drawing.image, source.options));
  for (Reading& reading : readings.all) {  // --format pixels is for pictures that have pixels of their own.
    reading.objection = {"the SVG has no clear walls, only a blend of shades"};
    reading.draft.level.guesses.erase(reading.draft.level.guesses.begin());
    follow_labels(labelled_way(drawing.labels), reading.draft);
  }
  return readings;
}

}  // namespace wallslide::importer
