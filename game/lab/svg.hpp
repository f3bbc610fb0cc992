#pragma once

#include <glm/vec2.hpp>
#include <span>
#include <string>
#include <string_view>

namespace wallslide::lab {

using Dot = glm::dvec2;  // Pixels from the top left.

struct Panel {
  Dot min{0.0};
  Dot max{0.0};

  [[nodiscard]] Dot size() const { return max - min; }
  [[nodiscard]] Dot middle() const { return (min + max) / 2.0; }
};

struct TextStyle {
  int size = 13;
  std::string_view colour = "#444";
  std::string_view anchor = "start";  // Or "middle", or "end".
  bool bold = false;
};

/// Writes an SVG picture. Only `words` may come from a user; they stay text whatever they hold.
class Svg {
 public:
  Svg(Dot size, std::string_view words);

  void rect(const Panel& panel, std::string_view fill, std::string_view stroke = "none");
  void circle(Dot middle, double radius, std::string_view fill);
  /// Points that would change no pixel are left out.
  void line(std::span<const Dot> points, std::string_view colour, double width);
  void line(Dot from, Dot to, std::string_view colour, double width);
  /// `place` is on the baseline.
  void text(std::string_view words, Dot place, const TextStyle& style = {});
  /// Until unclip(), nothing is drawn outside the panel.
  void clip(const Panel& panel);
  void unclip() { text_ += "</g>\n"; }

  [[nodiscard]] std::string finish() const { return text_ + "</svg>\n"; }

 private:
  std::string text_;
  int clips_ = 0;
};

}  // namespace wallslide::lab
