#include "jolt_peer.hpp"

#include <Jolt/Jolt.h>

// These need the one above.
#include <Jolt/Core/Factory.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

namespace wallslide::bench {
namespace {

constexpr float kGravity = 20;

struct Library {
  Library() {
    JPH::RegisterDefaultAllocator();
    factory = std::make_unique<JPH::Factory>();
    JPH::Factory::sInstance = factory.get();
    JPH::RegisterTypes();
  }
  std::unique_ptr<JPH::Factory> factory;
};

struct OneLayer final : JPH::BroadPhaseLayerInterface {
  [[nodiscard]] JPH::uint GetNumBroadPhaseLayers() const override { return 1; }
  [[nodiscard]] JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer) const override {
    return JPH::BroadPhaseLayer(0);
  }
};

JPH::Vec3 vec(const JoltPeer::Triple& v) {
  return {static_cast<float>(v[0]), static_cast<float>(v[1]), static_cast<float>(v[2])};
}

}  // namespace

struct JoltPeer::Parts {
  OneLayer layers;
  JPH::ObjectVsBroadPhaseLayerFilter any_layer;
  JPH::ObjectLayerPairFilter any_pair;
  JPH::TempAllocatorImpl scratch{1 << 20};
  JPH::PhysicsSystem system;
  JPH::Ref<JPH::CharacterVirtual> character;
};

JoltPeer::JoltPeer(const std::vector<std::array<Triple, 2>>& boxes) {
  static const Library library;
  parts_ = std::make_unique<Parts>();
  JPH::PhysicsSystem& system = parts_->system;
  system.Init(8, 0, 8, 8, parts_->layers, parts_->any_layer, parts_->any_pair);
  JPH::StaticCompoundShapeSettings maze;
  for (const auto& [low, high] : boxes) {
    const JPH::Vec3 half = 0.5F * (vec(high) - vec(low));
    maze.AddShape(vec(low) + half, JPH::Quat::sIdentity(),
                  new JPH::BoxShape(half, std::min(JPH::cDefaultConvexRadius, half.ReduceMin())));
  }
  system.GetBodyInterface().CreateAndAddBody(
      {maze.Create().Get(), JPH::RVec3::sZero(), JPH::Quat::sIdentity(), JPH::EMotionType::Static, 0},
      JPH::EActivation::DontActivate);
  system.OptimizeBroadPhase();
}

JoltPeer::~JoltPeer() = default;

void JoltPeer::place(const Triple& feet) {
  JPH::CharacterVirtualSettings settings;
  settings.mShape = new JPH::BoxShape(JPH::Vec3(0.3F, 0.9F, 0.3F));
  settings.mShapeOffset = JPH::Vec3(0, 0.9F, 0);
  settings.mEnhancedInternalEdgeRemoval = true;
  parts_->character = new JPH::CharacterVirtual(&settings, vec(feet), JPH::Quat::sIdentity(), &parts_->system);
}

JoltPeer::Triple JoltPeer::move(const Triple& velocity, double jump_speed, double seconds) {
  JPH::CharacterVirtual& character = *parts_->character;
  const auto step = static_cast<float>(seconds);
  const float rising = character.GetLinearVelocity().GetY();
  const bool stands = character.GetGroundState() == JPH::CharacterVirtual::EGroundState::OnGround && rising <= 0;
  character.SetLinearVelocity(vec(velocity) +
                              JPH::Vec3(0, (stands ? static_cast<float>(jump_speed) : rising) - kGravity * step, 0));
  character.Update(step, JPH::Vec3(0, -kGravity, 0), {}, {}, {}, {}, parts_->scratch);
  const JPH::RVec3 feet = character.GetPosition();
  return {feet.GetX(), feet.GetY(), feet.GetZ()};
}

}  // namespace wallslide::bench
