#include "models.hpp"

// A gaunt, hooded wraith with one eye, 1.6 m tall. It has no legs, and the game has it hover.
namespace wallslide::tools {
namespace {

constexpr Material kRobe{{0.16F, 0.07F, 0.5F}, {0.012F, 0.004F, 0.05F}};
constexpr Material kMantle{{0.55F, 0.55F, 0.72F}, {0.02F, 0.02F, 0.04F}};
constexpr Material kHollow{{0.004F, 0.002F, 0.01F}};
constexpr Material kClaw{{0.75F, 0.75F, 0.8F}, {0.04F, 0.04F, 0.05F}};
constexpr Material kWitchLight{{0.0F, 0.0F, 0.0F}, {1.0F, 0.25F, 1.0F}};

void add_robe(MeshBuilder& model) {
  model.use("body", kRobe);
  model.limb({{{0, 0.4F, 0.05F}, 0.27F}, {{0, 0.85F, 0.01F}, 0.13F}, {{0, 1.15F, 0}, 0.17F}}, 8);
  for (const Place hem : {Place(0.17F, 0, -0.07F), Place(-0.17F, 0, -0.07F), Place(0, 0, -0.14F),
                          Place(0.13F, 0, 0.18F), Place(-0.13F, 0, 0.18F)}) {
    model.limb({{hem + Place(0, 0.42F, 0), 0.09F}, {hem * 1.2F + Place(0, 0.14F, 0.06F), 0}}, 4);
  }
  model.use("body", kMantle);
  model.limb({{{0, 1.04F, 0}, 0.25F}, {{0, 1.18F, 0}, 0.21F}, {{0, 1.27F, 0}, 0.08F}}, 8);
  for (const float side : {-1.0F, 1.0F}) {
    model.limb({{{0.16F * side, 1.17F, 0.03F}, 0.07F}, {{0.33F * side, 1.44F, 0.08F}, 0}}, 4);
  }
  model.use("body", kWitchLight);
  for (const float height : {0.6F, 0.75F, 0.9F}) {
    model.ball({0, height, -0.31F + 0.21F * height}, {0.025F, 0.045F, 0.02F}, 4);
  }
}

void add_hood(MeshBuilder& model) {
  model.use("head", kRobe);
  model.ball({0, 1.35F, -0.02F}, {0.15F, 0.16F, 0.15F});
  model.limb({{{0, 1.4F, 0}, 0.13F}, {{0, 1.54F, 0.05F}, 0.06F}, {{0, 1.62F, 0.18F}, 0}});
  model.use("head", kHollow);
  model.ball({0, 1.34F, -0.11F}, {0.11F, 0.12F, 0.08F});
  model.use("head", kWitchLight);
  model.ball({0, 1.35F, -0.18F}, {0.06F, 0.045F, 0.03F}, 6);
}

void add_sleeve(MeshBuilder& model, const std::string& part, float side) {
  model.use(part, kRobe);
  model.limb(
      {{{0.22F * side, 1.16F, 0}, 0.05F}, {{0.31F * side, 0.93F, 0}, 0.05F}, {{0.34F * side, 0.72F, -0.05F}, 0.1F}});
  model.use(part, kClaw);
  for (const float claw : {-0.04F, 0.0F, 0.04F}) {
    model.limb({{{0.34F * side + claw, 0.73F, -0.05F}, 0.02F}, {{0.35F * side + 2 * claw, 0.5F, -0.09F}, 0}}, 3);
  }
}

}  // namespace

MeshBuilder thrower() {
  MeshBuilder model;
  add_robe(model);
  add_hood(model);
  add_sleeve(model, "arm_left", -1);
  add_sleeve(model, "arm_right", 1);
  return model;
}

}  // namespace wallslide::tools
