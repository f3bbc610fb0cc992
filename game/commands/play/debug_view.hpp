#pragma once

#include "view/debug_strokes.hpp"

namespace wallslide {

/// The debug view of a running game. It draws nothing unless it is `shown`.
class DebugView {
 public:
  bool shown = false;
  DebugLog log;

  [[nodiscard]] std::vector<Stroke> strokes(const Run& run);
  /// Between the overlay's begin() and end(). `room` loses what it covers.
  void draw(Overlay& overlay, Rect& room, const Run& run, std::span<const Stroke> strokes);

 private:
  const std::vector<Problem>& problems(const Run& run);

  std::vector<Problem> problems_;
  std::tuple<int, BodyShape, double> checked_;  // The world, the shape and the jump that they are for.
};

}  // namespace wallslide
