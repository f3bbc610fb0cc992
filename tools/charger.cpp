#include "models.hpp"

// A hunched, horned brute, 1.6 m tall. The game swings each arm and leg about the top of its part.
namespace wallslide::tools {
namespace {

constexpr Material kHide{{0.42F, 0.06F, 0.035F}, {0.012F, 0.001F, 0.0F}};
constexpr Material kDarkHide{{0.13F, 0.025F, 0.022F}};
constexpr Material kBelly{{0.55F, 0.2F, 0.09F}};
constexpr Material kBone{{0.8F, 0.7F, 0.5F}, {0.03F, 0.025F, 0.02F}};
constexpr Material kEye{{0.0F, 0.0F, 0.0F}, {1.0F, 0.8F, 0.08F}};
constexpr Material kThroat{{0.0F, 0.0F, 0.0F}, {0.55F, 0.06F, 0.005F}};

void add_body(MeshBuilder& model) {
  model.use("body", kHide);
  model.ball({0, 1.07F, 0.04F}, {0.3F, 0.29F, 0.25F}, 10);
  model.use("body", kBelly);
  model.ball({0, 0.82F, 0.02F}, {0.2F, 0.25F, 0.19F});
  model.use("body", kDarkHide);
  model.ball({0, 0.66F, 0.07F}, {0.21F, 0.14F, 0.17F}, 6);
  model.limb({{{0, 0.68F, 0.18F}, 0.07F}, {{0, 0.48F, 0.33F}, 0.045F}, {{0.06F, 0.3F, 0.4F}, 0}});
  model.use("body", kBone);
  model.limb({{{0, 1.27F, 0.15F}, 0.05F}, {{0, 1.45F, 0.3F}, 0}}, 4);
  model.limb({{{0, 1.1F, 0.25F}, 0.05F}, {{0, 1.2F, 0.42F}, 0}}, 4);
}

void add_head(MeshBuilder& model) {
  model.use("head", kHide);
  model.ball({0, 1.32F, -0.17F}, {0.165F, 0.135F, 0.17F});
  model.use("head", kDarkHide);
  model.ball({0, 1.14F, -0.22F}, {0.135F, 0.055F, 0.145F}, 6);
  for (const float side : {-1.0F, 1.0F}) {
    model.limb({{{0.01F * side, 1.355F, -0.34F}, 0.02F}, {{0.15F * side, 1.42F, -0.26F}, 0.03F}}, 4);
  }
  model.use("head", kThroat);
  model.ball({0, 1.21F, -0.22F}, {0.11F, 0.06F, 0.1F}, 6);
  model.use("head", kEye);
  for (const float side : {-1.0F, 1.0F}) model.ball({0.075F * side, 1.35F, -0.305F}, {0.042F, 0.026F, 0.03F}, 4);
  model.use("head", kBone);
  for (const float side : {-1.0F, 1.0F}) {
    model.limb({{{0.12F * side, 1.38F, -0.14F}, 0.055F},
                {{0.25F * side, 1.46F, -0.15F}, 0.04F},
                {{0.27F * side, 1.56F, -0.22F}, 0.025F},
                {{0.21F * side, 1.62F, -0.31F}, 0}});
    model.limb({{{0.09F * side, 1.15F, -0.31F}, 0.022F}, {{0.11F * side, 1.28F, -0.35F}, 0}}, 3);
    model.limb({{{0.035F * side, 1.27F, -0.32F}, 0.02F}, {{0.035F * side, 1.19F, -0.34F}, 0}}, 3);
  }
}

void add_arm(MeshBuilder& model, const std::string& part, float side) {
  model.use(part, kHide);
  model.ball({0.3F * side, 1.18F, 0}, {0.13F, 0.13F, 0.14F}, 6);
  model.limb({{{0.32F * side, 1.15F, 0}, 0.095F},
              {{0.39F * side, 0.89F, 0.04F}, 0.06F},
              {{0.38F * side, 0.76F, -0.05F}, 0.085F},
              {{0.36F * side, 0.6F, -0.14F}, 0.05F}});
  model.use(part, kDarkHide);
  model.ball({0.36F * side, 0.56F, -0.16F}, {0.08F, 0.08F, 0.07F}, 6);
  model.use(part, kBone);
  model.limb({{{0.34F * side, 1.25F, 0}, 0.045F}, {{0.46F * side, 1.36F, 0.03F}, 0}}, 4);
  for (const float claw : {-0.05F, 0.0F, 0.05F}) {
    model.limb({{{0.36F * side + claw, 0.53F, -0.19F}, 0.022F}, {{0.35F * side + 1.5F * claw, 0.36F, -0.22F}, 0}}, 3);
  }
}

void add_leg(MeshBuilder& model, const std::string& part, float side) {
  model.use(part, kDarkHide);
  model.limb({{{0.13F * side, 0.7F, 0.06F}, 0.11F},
              {{0.19F * side, 0.44F, -0.08F}, 0.09F},
              {{0.18F * side, 0.22F, 0.09F}, 0.05F},
              {{0.18F * side, 0.04F, 0.02F}, 0.055F}});
  model.ball({0.18F * side, 0.045F, -0.03F}, {0.085F, 0.05F, 0.12F}, 6);
  model.use(part, kBone);
  for (const float toe : {-0.04F, 0.04F}) {
    model.limb({{{0.18F * side + toe, 0.04F, -0.11F}, 0.028F}, {{0.18F * side + 1.4F * toe, 0.005F, -0.23F}, 0}}, 3);
  }
}

}  // namespace

MeshBuilder charger() {
  MeshBuilder model;
  add_body(model);
  add_head(model);
  add_arm(model, "arm_left", -1);
  add_arm(model, "arm_right", 1);
  add_leg(model, "leg_left", -1);
  add_leg(model, "leg_right", 1);
  return model;
}

}  // namespace wallslide::tools
