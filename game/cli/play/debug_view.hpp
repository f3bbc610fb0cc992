#pragma once

#include "view/debug_geometry.hpp"

namespace wallslide::cli {

/// The debug view of a running game. It draws nothing unless it is `shown`.
class DebugView {
 public:
  bool shown = false;
  view::DebugLog log;

  [[nodiscard]] std::vector<render::DebugLine> lines(const rules::Run& run);
  /// Between the overlay's begin() and end(). `room` loses what it covers.
  void draw(view::Overlay& overlay, view::Rect& room, const rules::Run& run, std::span<const render::DebugLine> lines);

 private:
  const std::vector<level::Problem>& problems(const rules::Run& run);

  std::vector<level::Problem> problems_;
  std::tuple<int, nav::BodyShape, double> checked_;  // The world, the shape and the jump that they are for.
};

}  // namespace wallslide::cli
