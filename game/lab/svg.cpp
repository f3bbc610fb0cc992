#include "lab/svg.hpp"

#include <fmt/format.h>

#include <array>
#include <glm/geometric.hpp>

#include "core/text.hpp"

namespace wallslide::lab {
namespace {

constexpr double kFinestStep = 0.4;  // Pixels.

std::string escaped(std::string_view words) {
  const std::string shown = core::printable(words);
  std::string text;
  for (std::string_view rest = shown; !rest.empty();) {
    const char32_t point = core::take_code_point(rest);
    if (point == '<' || point == '>' || point == '&') {
      text += fmt::format("&#{};", static_cast<int>(point));
    } else {
      core::append_utf8(text,
                        point == 0xFFFE || point == 0xFFFF ? 0xFFFD : point);  // XML has no way to write those two.
    }
  }
  return text;
}

std::string extent_of(const Panel& panel) {
  return fmt::format(R"(x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}")", panel.min.x, panel.min.y,
                     panel.size().x, panel.size().y);
}

}  // namespace

Svg::Svg(Dot size, std::string_view words)
    : text_(fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
                        "font-family=\"sans-serif\">\n<title>{2}</title>\n",
                        size.x, size.y, escaped(words))) {
  rect({Dot(0.0), size}, "#fff");
}

void Svg::rect(const Panel& panel, std::string_view fill, std::string_view stroke) {
  text_ += fmt::format("<rect {} fill=\"{}\" stroke=\"{}\"/>\n", extent_of(panel), fill, stroke);
}

void Svg::circle(Dot middle, double radius, std::string_view fill) {
  text_ +=
      fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{}\" fill=\"{}\"/>\n", middle.x, middle.y, radius, fill);
}

void Svg::line(std::span<const Dot> points, std::string_view colour, double width) {
  if (points.size() < 2) return;
  text_ += fmt::format(R"(<polyline fill="none" stroke="{}" stroke-width="{}" stroke-linejoin="round" points=")",
                       colour, width);
  const Dot* last = nullptr;
  for (const Dot& point : points) {
    if (last != nullptr && &point != &points.back() && glm::distance(point, *last) < kFinestStep) continue;
    text_ += fmt::format("{}{:.1f},{:.1f}", last != nullptr ? " " : "", point.x, point.y);
    last = &point;
  }
  text_ += "\"/>\n";
}

void Svg::line(Dot from, Dot to, std::string_view colour, double width) { line(std::array{from, to}, colour, width); }

void Svg::text(std::string_view words, Dot place, const TextStyle& style) {
  text_ += fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" font-size=\"{}\" fill=\"{}\" text-anchor=\"{}\"{}>{}</text>\n",
                       place.x, place.y, style.size, style.colour, style.anchor,
                       style.bold ? " font-weight=\"bold\"" : "", escaped(words));
}

void Svg::clip(const Panel& panel) {
  text_ += fmt::format("<clipPath id=\"c{0}\"><rect {1}/></clipPath>\n<g clip-path=\"url(#c{0})\">\n", ++clips_,
                       extent_of(panel));
}

}  // namespace wallslide::lab
