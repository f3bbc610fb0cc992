#pragma once

#include <array>
#include <memory>
#include <vector>

namespace wallslide::bench {

/// Jolt's character controller at its best settings for a maze. Nothing of the project's crosses this header, since
/// the two sides are compiled for different processors.
class JoltPeer {
 public:
  using Triple = std::array<double, 3>;

  /// Each box is its lowest corner and its highest.
  explicit JoltPeer(const std::vector<std::array<Triple, 2>>& boxes);
  ~JoltPeer();

  /// Makes a new character, so that the same moves always take it the same way.
  void place(const Triple& feet);
  /// Returns where the feet then are.
  Triple move(const Triple& velocity, double jump_speed, double seconds);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace wallslide::bench
