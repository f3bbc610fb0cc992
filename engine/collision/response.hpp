#pragma once

namespace wallslide {

/// What a body does when it meets a wall.
enum class Response {
  slide,   ///< Sweep, push, hold, give way. Never leaks, never sticks.
  bounce,  ///< The classic normal push, faults included: it shakes, and it tunnels at speed.
  axis,    ///< The classic per-axis test, faults included: it stops short of walls, and it tunnels at speed.
};

}  // namespace wallslide
