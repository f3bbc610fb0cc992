// Chasing a target that moves. One search of a large level would take many ticks, so two flow fields are kept. The near
// one covers only the polygons round the target, and is always fresh. The far one covers the level a slice each tick,
// and leads to where the target lately was; until it reaches a body, that body follows the far field before it.
#pragma once

#include "nav/flow_field.hpp"

namespace wallslide::nav {

inline constexpr std::size_t kNearPolys = 128;
inline constexpr double kNearReplanDistance = 1;  // Metres that the target moves before a field is made anew.
inline constexpr double kFarReplanDistance = 12;

/// All that decides a chase. It is small, and a copy of it is a snapshot.
struct Pursuit {
  Place target;
  Search near;
  Search far;
  Search former;
};

/// The fields that a Pursuit's searches give. They are a cache: any that do not match are searched again.
struct PursuitFields {
  FlowField near;
  FlowField far;
  FlowField former;

  /// The freshest that covers a polygon. Null if none does.
  [[nodiscard]] const FlowField* covering(PolyId poly) const {
    return near.covers(poly) ? &near : far.covers(poly) ? &far : former.covers(poly) ? &former : nullptr;
  }
};

/// One tick's work, which is bounded however large the level is.
void pursue(Pursuit& pursuit, PursuitFields& fields, const NavMesh& mesh, const Place& target, Flags flags,
            double seconds);

}  // namespace wallslide::nav
