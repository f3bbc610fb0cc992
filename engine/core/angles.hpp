#pragma once

// Angles in degrees. These use only +, -, * and /, so unlike the C library's they give the same bits on every system,
// and quarter turns are exact: yaw 90 walks due east for ever.
namespace wallslide::core {

/// A unit vector on the ground.
struct Heading {
  double x = 0;
  double z = -1;
};

/// Yaw 0 faces north (-Z) and 90 east (+X).
[[nodiscard]] Heading heading_of(double yaw);

/// The yaw, from 0 up to 360, of a direction of any length. 0 if it has none.
[[nodiscard]] double yaw_of(double x, double z);

/// The same direction, from 0 up to 360.
[[nodiscard]] double wrapped_yaw(double yaw);

/// The shortest turn from one yaw to another, from -180 to 180.
[[nodiscard]] double turn_between(double from, double to);

}  // namespace wallslide::core
