#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <memory>
#include <string>
#include <string_view>

#include "core/result.hpp"
#include "platform/input.hpp"

struct ImGuiContext;
struct ImDrawList;
struct ImFont;

namespace wallslide::view {

using Pixel = glm::vec2;       // From the top left.
using Colour = std::uint32_t;  // 0xRRGGBBAA.

struct Rect {
  Pixel min{0.0F};
  Pixel max{0.0F};

  [[nodiscard]] Pixel size() const { return max - min; }
  [[nodiscard]] Pixel middle() const { return (min + max) / 2.0F; }
};

enum class Type { body, item, title, logo, small };  // A logo has only the capitals A to Z.

/// Pixels for each unit of a layout. A frame is about 720 units high, and fewer where text would be too small.
[[nodiscard]] float layout_unit(Pixel size);

/// `colour`, with its opacity multiplied by a part from 0 to 1.
[[nodiscard]] Colour faded(Colour colour, double part);

/// Red, green, blue and opacity, each from 0 to 1; and back again.
[[nodiscard]] glm::vec4 unpack_colour(Colour colour);
[[nodiscard]] Colour pack_colour(const glm::vec4& colour);

/// Flat shapes and text over a frame, through Dear ImGui. There may be one at a time, and between begin() and end()
/// ImGui's own widgets work too.
class Overlay {
 public:
  /// Needs a GL context.
  static Result<std::unique_ptr<Overlay>> create();
  Overlay(const Overlay&) = delete;
  Overlay& operator=(const Overlay&) = delete;
  ~Overlay();

  /// Gives one frame's mouse and keys to ImGui's widgets.
  void feed(const platform::DeviceInput& input, double seconds);
  /// Whether a text field has the keyboard.
  [[nodiscard]] bool is_typing() const;
  void begin(glm::ivec2 pixels);
  /// Draws into the bound framebuffer.
  void end();

  [[nodiscard]] Pixel size() const { return size_; }
  /// The frame's layout_unit().
  [[nodiscard]] float unit() const { return unit_; }

  void fill(const Rect& rect, Colour colour, float rounding = 0);
  void outline(const Rect& rect, Colour colour, float thickness, float rounding = 0);
  /// A regular one that stands on a side.
  void polygon(Pixel middle, float radius, int corners, Colour colour);
  void line(Pixel from, Pixel to, Colour colour, float thickness);
  void triangle(Pixel first, Pixel second, Pixel third, Colour colour);
  /// A rectangle that fades from `colour` at its border to nothing at `depth` pixels in.
  void vignette(const Rect& rect, float depth, Colour colour);
  /// `anchor` says which point of the text's box goes at `place`, from (0, 0) at its top left to (1, 1). Lines wrap at
  /// `width` pixels, unless that is 0. Any bytes are drawn as they are, or as a question mark.
  void text(std::string_view words, Pixel place, Pixel anchor, Colour colour, Type type = Type::body, float width = 0);
  [[nodiscard]] Pixel measure(std::string_view words, Type type = Type::body, float width = 0) const;
  /// For ImGui's widgets, until ImGui::PopFont().
  void push_font(Type type) const;
  void clip(const Rect& rect);
  void unclip();

 private:
  Overlay() = default;
  void load_fonts();
  [[nodiscard]] ImFont& font(Type type) const { return *fonts_[static_cast<std::size_t>(type)]; }
  [[nodiscard]] float font_pixels(Type type) const;

  ImGuiContext* context_ = nullptr;
  bool backend_ready_ = false;
  std::string font_file_;           // The bytes of a TrueType font.
  std::array<ImFont*, 5> fonts_{};  // By Type.
  ImDrawList* list_ = nullptr;
  Pixel size_{0.0F};
  float unit_ = 0;
};

}  // namespace wallslide::view
