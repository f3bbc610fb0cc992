#include "core/angles.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace wallslide::core {
namespace {

constexpr double kRadians = std::numbers::pi / 180;

constexpr std::array<double, 18> kOverFactorial = [] {
  std::array<double, 18> terms{1};
  for (std::size_t n = 1; n < terms.size(); ++n) terms[n] = terms[n - 1] / static_cast<double>(n);
  return terms;
}();

/// Taylor's series for the cosine (first = 0), or for the sine over x (first = 1). Good to 1e-16 within 45 degrees.
double series(double x, int first) {
  double sum = 0;
  for (int n = first + 16; n >= 0; n -= 2) sum = kOverFactorial[n] - sum * (x * x);
  return sum;
}

/// In degrees, for x from 0 to 1. Taking out the nearest multiple of 15 degrees leaves a short series.
double arctangent(double x) {
  constexpr std::array<double, 4> kTangents{0, 0.2679491924311227, 0.5773502691896257, 1};
  const int part = (x > 0.1317 ? 1 : 0) + (x > 0.4142 ? 1 : 0) + (x > 0.7673 ? 1 : 0);
  const double rest = (x - kTangents[part]) / (1 + x * kTangents[part]);
  const double q = rest * rest;
  const double tail = 1.0 / 9 - q * (1.0 / 11) + q * q * (1.0 / 13 - q * (1.0 / 15));
  return 15 * part + rest * (1 - q * (1.0 / 3) + q * q * (1.0 / 5 - q * (1.0 / 7) + q * q * tail)) * (1 / kRadians);
}

}  // namespace

double wrapped_yaw(double yaw) {
  if (yaw >= 0 && yaw < 360) return yaw;
  const double wrapped = std::fmod(yaw, 360) + (yaw < 0 ? 360 : 0);
  return wrapped < 360 ? wrapped : 0;
}

double turn_between(double from, double to) { return wrapped_yaw(to - from + 180) - 180; }

Heading heading_of(double yaw) {
  const double wrapped = wrapped_yaw(yaw);
  const double quarters = std::floor(wrapped / 90 + 0.5);
  const double x = (wrapped - 90 * quarters) * kRadians;
  const double sine = x * series(x, 1);
  const double cosine = series(x, 0);
  switch (static_cast<int>(quarters) % 4) {
    case 0:
      return {sine, -cosine};
    case 1:
      return {cosine, sine};
    case 2:
      return {-sine, cosine};
    default:
      return {-cosine, -sine};
  }
}

double yaw_of(double x, double z) {
  const double east = std::abs(x);
  const double north = std::abs(z);
  if (east == 0 && north == 0) return 0;
  const double acute = east <= north ? arctangent(east / north) : 90 - arctangent(north / east);
  const double half_turn = z > 0 ? 180 - acute : acute;
  return wrapped_yaw(x < 0 ? -half_turn : half_turn);
}

}  // namespace wallslide::core
