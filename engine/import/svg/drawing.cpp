#include "import/svg/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/matrix.hpp>
#include <map>

#include "core/text.hpp"
#include "import/svg/raster.hpp"
#include "import/xml_text.hpp"
#include "level/sheet.hpp"

namespace wallslide::importer {
namespace {

using level::words_of;

constexpr int kMaxSvgDepth = 64;
constexpr std::size_t kMaxSvgLabels = 1000;
constexpr std::size_t kMaxSvgPoints = 4'000'000;  // An element counts as one more.

/// What an element passes on to those within it.
struct SvgStyle {
  glm::dmat3 transform{1.0};
  std::optional<assets::Rgba> fill = assets::Rgba{0, 0, 0, 255};
  std::optional<assets::Rgba> stroke = {};
  double stroke_width = 1;
  double fill_opacity = 1;
  double stroke_opacity = 1;
  double opacity = 1;
  bool is_even_odd = false;
  bool is_hidden = false;
};

double first_number(std::string_view text, double fallback, double whole = 1) {
  const std::vector<double> numbers = svg_numbers(text.substr(0, 40));
  return numbers.empty() ? fallback : core::trimmed(text).ends_with('%') ? numbers[0] * whole / 100 : numbers[0];
}

std::optional<assets::Rgba> svg_paint(std::string_view text) {
  if (text == "none" || text == "transparent") return std::nullopt;
  assets::Rgba colour{0, 0, 0, 255};
  if (text.starts_with("url")) return assets::Rgba{128, 128, 128, 255};
  if (!text.starts_with("rgb")) return assets::colour_named(text, assets::ColourNames::web).value_or(colour);
  const std::vector<std::string_view> parts = words_of(text.substr(3), "a(), /");
  for (std::size_t i = 0; i < std::min<std::size_t>(parts.size(), 4); ++i)
    colour[i] = static_cast<std::uint8_t>(
        std::clamp(i == 3 ? 255 * first_number(parts[i], 1) : first_number(parts[i], 0, 255), 0.0, 255.0));
  return colour;
}

void set_style(std::string_view name, std::string_view value, SvgStyle& style) {
  value = core::trimmed(value.substr(0, value.find('!')));
  if (value == "inherit") return;
  if (name == "fill") style.fill = svg_paint(value);
  if (name == "stroke") style.stroke = svg_paint(value);
  if (name == "stroke-width") style.stroke_width = std::max(first_number(value, 1), 0.0);
  if (name == "fill-opacity") style.fill_opacity = first_number(value, 1);
  if (name == "stroke-opacity") style.stroke_opacity = first_number(value, 1);
  if (name == "opacity") style.opacity *= first_number(value, 1);
  if (name == "fill-rule") style.is_even_odd = value == "evenodd";
  if (name == "display" || name == "visibility") style.is_hidden = value == "none" || value == "hidden";
}

void set_styles(std::string_view declarations, SvgStyle& style) {
  for (const std::string_view one : words_of(declarations, ";")) {
    const std::size_t colon = one.find(':');
    if (colon != std::string_view::npos) set_style(core::trimmed(one.substr(0, colon)), one.substr(colon + 1), style);
  }
}

std::optional<assets::Rgba> faded(std::optional<assets::Rgba> colour, double opacity) {
  if (!colour || !(opacity > 0)) return std::nullopt;
  (*colour)[3] = static_cast<std::uint8_t>((*colour)[3] * std::min(opacity, 1.0));
  return colour;
}

/// Without the prefix of its namespace.
std::string_view tag_of(pugi::xml_node node) {
  const std::string_view name = node.name();
  return name.substr(name.find(':') + 1);
}

class SvgReader {
 public:
  explicit SvgReader(pugi::xml_node root) {
    const std::vector<double> view = svg_numbers(root.attribute("viewBox").value());
    page_ = view.size() == 4 ? glm::dvec2(view[2], view[3]) : point(root, "width", "height");
    root.find_node([&](pugi::xml_node node) {
      if (const pugi::xml_attribute id = node.attribute("id")) ids_.emplace(id.value(), node);
      if (tag_of(node.parent()) == "style") read_rules(node.value());
      has_image |= tag_of(node) == "image";
      return false;
    });
  }

  Status read(pugi::xml_node node, SvgStyle style, int depth) {
    if (depth > kMaxSvgDepth)
      return Error{fmt::format("the SVG's elements nest deeper than the limit of {}", kMaxSvgDepth)};
    if (++points_ > kMaxSvgPoints)
      return Error{fmt::format("the SVG has more points than the limit of {}", kMaxSvgPoints)};
    const std::string_view tag = tag_of(node);
    apply_styles(node, style);
    if (style.is_hidden) return {};
    if (tag == "use") {
      const std::string_view link = node.attribute(node.attribute("href").empty() ? "xlink:href" : "href").value();
      const auto used = ids_.find(link.substr(link.find('#') + 1));
      const glm::dvec2 at = point(node, "x", "y");
      style.transform = style.transform * glm::dmat3(1, 0, 0, 0, 1, 0, at.x, at.y, 1);
      return used == ids_.end() ? Status{} : read(used->second, style, depth + 1);
    }
    if (tag == "text" && labels.size() < kMaxSvgLabels)
      labels.push_back({std::string(core::trimmed(node.child_value()).substr(0, 40)),
                        style.transform * glm::dvec3(point(node, "x", "y"), 1)});
    if (tag != "svg" && tag != "g" && tag != "a" && tag != "symbol" && tag != "switch") return add_figure(node, style);
    for (const pugi::xml_node child : node.children()) {
      if (tag_of(child) != "symbol") WS_CHECK(read(child, style, depth + 1));
    }
    return {};
  }

  std::vector<Figure> figures;
  std::vector<SvgLabel> labels;
  bool has_image = false;

 private:
  /// Of a selector, only the last name counts: an element's, a class or an id.
  void read_rules(std::string_view sheet) {
    constexpr std::size_t kLongestRules = 400;  // Bytes for one name, which each element of that name must read.
    for (const std::string_view rule : words_of(sheet, "}")) {
      const std::size_t brace = rule.find('{');
      if (brace == std::string_view::npos) continue;
      for (std::string_view selector : words_of(rule.substr(0, brace), ",")) {
        selector = core::trimmed(selector);
        selector.remove_prefix(selector.find_last_of(" \t\n>/") + 1);
        if (const std::size_t mark = selector.find_last_of(".#"); mark != std::string_view::npos)
          selector.remove_prefix(mark);
        std::string& all = rules_[std::string(selector)];
        if (all.size() < kLongestRules) all.append(rule.substr(brace + 1, kLongestRules)).append(";");
      }
    }
  }

  void apply_styles(pugi::xml_node node, SvgStyle& style) const {
    const auto apply_rule = [&](const std::string& selector) {
      if (const auto rule = rules_.find(selector); rule != rules_.end()) set_styles(rule->second, style);
    };
    for (const pugi::xml_attribute attribute : node.attributes()) set_style(attribute.name(), attribute.value(), style);
    apply_rule("*");
    apply_rule(std::string(tag_of(node)));
    for (const std::string_view name : words_of(node.attribute("class").value())) apply_rule("." + std::string(name));
    apply_rule(std::string("#") + node.attribute("id").value());
    set_styles(node.attribute("style").value(), style);
    style.transform = style.transform * svg_transform(node.attribute("transform").value());
  }

  [[nodiscard]] glm::dvec2 point(pugi::xml_node node, const char* x, const char* y) const {
    return {first_number(node.attribute(x).value(), 0, page_.x), first_number(node.attribute(y).value(), 0, page_.y)};
  }

  [[nodiscard]] std::vector<Polyline> outline_of(pugi::xml_node node) const {
    const std::string_view tag = tag_of(node);
    if (tag == "path") return svg_path(node.attribute("d").value());
    if (tag == "line") return {{point(node, "x1", "y1"), point(node, "x2", "y2")}};
    if (tag == "circle") return {svg_ellipse(point(node, "cx", "cy"), point(node, "r", "r"))};
    if (tag == "ellipse") return {svg_ellipse(point(node, "cx", "cy"), point(node, "rx", "ry"))};
    if (tag == "polyline" || tag == "polygon")
      return svg_path(fmt::format("M{}{}", node.attribute("points").value(), tag == "polygon" ? "z" : ""));
    if (tag != "rect") return {};
    const glm::dvec2 min = point(node, "x", "y");
    const glm::dvec2 max = min + point(node, "width", "height");
    return {{min, {max.x, min.y}, max, {min.x, max.y}, min}};
  }

  Status add_figure(pugi::xml_node node, const SvgStyle& style) {
    Figure figure{outline_of(node), faded(style.fill, style.opacity * style.fill_opacity),
                  faded(style.stroke, style.stroke_width > 0 ? style.opacity * style.stroke_opacity : 0),
                  style.stroke_width * std::sqrt(std::abs(glm::determinant(style.transform))), style.is_even_odd};
    for (Polyline& line : figure.lines) {
      points_ += line.size();
      for (glm::dvec2& at : line) at = glm::dvec2(style.transform * glm::dvec3(at, 1));
    }
    if (!figure.lines.empty() && (figure.fill || figure.stroke)) figures.push_back(std::move(figure));
    return {};
  }

  glm::dvec2 page_{0.0};
  std::map<std::string, std::string> rules_;
  std::map<std::string_view, pugi::xml_node> ids_;
  std::size_t points_ = 0;
};

}  // namespace

Result<SvgDrawing> draw_svg(std::string_view text) {
  pugi::xml_document document;
  WS_CHECK(parse_xml(text, document));
  const pugi::xml_node root = document.document_element();
  if (tag_of(root) != "svg") return Error{"this XML has no <svg> at its top"};
  SvgReader reader(root);
  WS_CHECK(reader.read(root, {}, 0));
  if (reader.figures.empty() && reader.has_image) return Error{"this SVG only wraps a bitmap; save that as PNG"};
  WS_TRY(assets::Image image, rasterise(reader.figures));
  return SvgDrawing{std::move(image), std::move(reader.labels)};
}

}  // namespace wallslide::importer
