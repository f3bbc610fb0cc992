#include <cmath>

#include "models.hpp"
#include "patterns.hpp"

// The game colours each ornament's part named "tinted".
namespace wallslide::tools {
namespace {

constexpr Material kIron{{0.05F, 0.05F, 0.055F}};
constexpr Material kSteel{{0.36F, 0.38F, 0.42F}};
constexpr Material kGold{{0.42F, 0.29F, 0.08F}};
constexpr Material kWood{{0.13F, 0.06F, 0.025F}};
constexpr Material kStone{{0.26F, 0.25F, 0.23F}};
constexpr Material kCloth{{0.26F, 0.26F, 0.26F}};
constexpr Material kGlow{{0.0F, 0.0F, 0.0F}, {1.5F, 1.5F, 1.5F}};

void diamond(MeshBuilder& model, Place middle, float wide, float tall) {
  model.sheet(
      {middle + Place(0, tall, 0), middle + Place(wide, 0, 0), middle - Place(0, tall, 0), middle - Place(wide, 0, 0)});
}

void rectangle(MeshBuilder& model, Place middle, float wide, float tall) {
  model.sheet({middle + Place(-wide, tall, 0), middle + Place(wide, tall, 0), middle + Place(wide, -tall, 0),
               middle + Place(-wide, -tall, 0)});
}

/// A point on a level circle round the origin.
Place on_circle(float turns, float radius, float height) {
  return {radius * std::sin(turns * 6.2831853F), height, radius * std::cos(turns * 6.2831853F)};
}

/// A piece of a level ring, seen from above.
void arc(MeshBuilder& model, float from, float to, float inner, float outer, float height) {
  model.sheet({on_circle(from, inner, height), on_circle(from, outer, height), on_circle(to, outer, height),
               on_circle(to, inner, height)});
}

}  // namespace

MeshBuilder exit_marker() {
  constexpr float kStep = 1.0F / 24;
  MeshBuilder model;
  model.use("ring", {{0.0F, 0.0F, 0.0F}, {0.25F, 1.2F, 0.6F}});
  for (int index = 0; index < 24; ++index) {
    const float from = static_cast<float>(index) * kStep;
    arc(model, from, from + kStep, 0.78F, 0.83F, 0.015F);
    arc(model, from, from + kStep, 0.4F, 0.43F, 0.015F);
    if (index % 2 == 0) arc(model, from, from + 0.6F * kStep, 0.52F, index % 4 == 0 ? 0.72F : 0.62F, 0.015F);
  }
  model.use("crystal", {{0.1F, 0.3F, 0.2F}, {0.02F, 0.36F, 0.14F}});
  model.limb({{{0, 0.95F, 0}, 0}, {{0, 1.3F, 0}, 0.2F}, {{0, 1.65F, 0}, 0}}, 5);
  for (const float turns : {0.0F, 0.333F, 0.667F}) {
    model.limb({{on_circle(turns, 0.42F, 1.2F), 0},
                {on_circle(turns, 0.42F, 1.3F), 0.05F},
                {on_circle(turns, 0.42F, 1.4F), 0}},
               4);
  }
  return model;
}

MeshBuilder torch() {
  MeshBuilder model;
  model.use("torch", kIron);
  model.box({0, -0.2F, -0.01F}, {0.05F, 0.13F, 0.01F});
  model.limb({{{0, -0.14F, 0}, 0.015F}, {{0, -0.14F, -0.16F}, 0.015F}}, 4);
  model.limb({{{0, -0.08F, -0.175F}, 0.035F}, {{0, 0.03F, -0.2F}, 0.07F}}, 5);
  model.use("torch", kWood);
  model.limb({{{0, -0.42F, -0.07F}, 0.016F}, {{0, -0.06F, -0.18F}, 0.03F}}, 5);
  return model;
}

MeshBuilder banner() {
  MeshBuilder model;
  for (int fold = 0; fold < 6; ++fold) {
    model.use("tinted", {kCloth.colour * (fold % 2 == 0 ? 1.0F : 0.6F)});
    const auto edge = [](int index, float top) {
      const float x = 0.13F * static_cast<float>(index - 3);
      return Place(x, top > 0 ? top : -1.05F + 0.7F * std::abs(x), index % 2 == 0 ? -0.015F : -0.045F);
    };
    model.sheet({edge(fold, 0.55F), edge(fold + 1, 0.55F), edge(fold + 1, 0), edge(fold, 0)});
  }
  model.use("trim", kGold);
  model.limb({{{-0.48F, 0.55F, -0.04F}, 0.025F}, {{0.48F, 0.55F, -0.04F}, 0.025F}}, 5);
  diamond(model, {0, -0.12F, -0.05F}, 0.22F, 0.32F);
  for (const float y : {0.36F, -0.62F}) rectangle(model, {0, y, -0.05F}, 0.39F, 0.018F);
  model.use("trim", kIron);
  diamond(model, {0, -0.12F, -0.06F}, 0.11F, 0.16F);
  return model;
}

MeshBuilder shield() {
  MeshBuilder model;
  for (const float side : {-1.0F, 1.0F}) {
    model.use("arms", kSteel);
    model.limb({{{0.33F * side, -0.58F, -0.02F}, 0.03F},
                {{-0.4F * side, 0.15F, -0.02F}, 0.03F},
                {{-0.5F * side, 0.25F, -0.02F}, 0}},
               4);
    model.use("arms", kGold);
    model.limb({{{0.25F * side, -0.66F, -0.03F}, 0.02F}, {{0.41F * side, -0.5F, -0.03F}, 0.02F}}, 4);
    model.limb({{{0.33F * side, -0.58F, -0.03F}, 0.02F}, {{0.46F * side, -0.71F, -0.03F}, 0.02F}}, 4);
  }
  model.ball({0, -0.25F, -0.08F}, {0.07F, 0.07F, 0.04F}, 6);
  model.limb({{{0, -0.25F, -0.03F}, 0.31F}, {{0, -0.25F, -0.055F}, 0.3F}}, 12);
  model.use("tinted", kCloth);
  model.limb({{{0, -0.25F, -0.055F}, 0.27F}, {{0, -0.25F, -0.09F}, 0.1F}}, 12);
  return model;
}

/// Barred, with moonlight behind it.
MeshBuilder window() {
  MeshBuilder model;
  model.use("window", {{0.0F, 0.0F, 0.0F}, {0.16F, 0.3F, 0.7F}});
  model.sheet({{0, 0.55F, -0.01F},
               {0.2F, 0.44F, -0.01F},
               {0.3F, 0.2F, -0.01F},
               {0.3F, -0.4F, -0.01F},
               {-0.3F, -0.4F, -0.01F},
               {-0.3F, 0.2F, -0.01F},
               {-0.2F, 0.44F, -0.01F}});
  model.use("window", kStone);
  model.box({0, -0.44F, -0.04F}, {0.42F, 0.05F, 0.04F});
  for (const float side : {-1.0F, 1.0F}) {
    model.limb({{{0.33F * side, -0.4F, 0}, 0.065F},
                {{0.33F * side, 0.2F, 0}, 0.065F},
                {{0.22F * side, 0.47F, 0}, 0.065F},
                {{0, 0.6F, 0}, 0.065F}},
               4);
  }
  model.use("window", kIron);
  for (const float x : {-0.14F, 0.0F, 0.14F}) rectangle(model, {x, 0.06F, -0.025F}, 0.014F, 0.46F);
  for (const float y : {-0.15F, 0.18F}) rectangle(model, {0, y, -0.025F}, 0.3F, 0.014F);
  return model;
}

MeshBuilder lantern() {
  MeshBuilder model;
  model.use("post", kIron);
  model.limb({{{0, -2.1F, -0.02F}, 0.04F}, {{0, 0.36F, -0.02F}, 0.022F}}, 5);
  model.limb({{{0, 0.3F, 0}, 0.015F}, {{0, 0.38F, -0.12F}, 0.015F}, {{0, 0.3F, -0.2F}, 0.012F}}, 4);
  model.limb({{{0, 0.18F, -0.2F}, 0.15F}, {{0, 0.31F, -0.2F}, 0.01F}}, 5);
  model.limb({{{0, -0.1F, -0.2F}, 0.02F}, {{0, -0.04F, -0.2F}, 0.09F}}, 5);
  model.use("tinted", kGlow);
  model.limb({{{0, -0.04F, -0.2F}, 0.07F}, {{0, 0.18F, -0.2F}, 0.11F}}, 5);
  return model;
}

/// A climbing plant in flower.
MeshBuilder blossoms() {
  const auto place = [](int index, float out) {
    const float y = -1.7F + 2.3F * (static_cast<float>(index) + random(index, 0, 1)) / 26;
    return Place((1.5F * random(index, 1, 1) - 0.75F) * (0.75F + 0.25F * y), y, -out - 0.02F * random(index, 2, 1));
  };
  MeshBuilder model;
  model.use("tinted", {{0.9F, 0.9F, 0.9F}, {0.05F, 0.05F, 0.05F}});
  for (int index = 0; index < 26; ++index) {
    const float size = 0.055F + 0.035F * random(index, 3, 1);
    for (int petal = 0; petal < 5; ++petal) {
      const auto rim = [&](float along, float reach, float out) {
        const Place way = on_circle((static_cast<float>(petal) + along) / 5 + random(index, 4, 1), size * reach, 0);
        return place(index, out) + Place(way.x, way.z, 0);
      };
      model.sheet({place(index, 0.02F), rim(-0.42F, 0.8F, 0.04F), rim(0, 1.1F, 0.045F), rim(0.42F, 0.8F, 0.04F)});
    }
  }
  model.use("hearts", kGold);
  for (int index = 0; index < 26; ++index) diamond(model, place(index, 0.04F), 0.018F, 0.018F);
  return model;
}

MeshBuilder wall_lamp() {
  MeshBuilder model;
  model.use("housing", kIron);
  model.box({0, 0.1F, -0.03F}, {0.42F, 0.085F, 0.03F});
  for (const float x : {-0.38F, -0.13F, 0.13F, 0.38F}) model.box({x, 0.1F, -0.08F}, {0.012F, 0.06F, 0.04F});
  model.use("tinted", kGlow);
  model.box({0, 0.1F, -0.08F}, {0.37F, 0.045F, 0.03F});
  return model;
}

/// A console that shows a bar chart and lines of text.
MeshBuilder screen() {
  MeshBuilder model;
  model.use("housing", kIron);
  model.box({0, -0.5F, -0.025F}, {0.48F, 0.33F, 0.025F});
  model.use("tinted", {{0.0F, 0.0F, 0.0F}, {0.04F, 0.04F, 0.04F}});
  rectangle(model, {0, -0.5F, -0.056F}, 0.43F, 0.28F);
  model.use("tinted", {{0.0F, 0.0F, 0.0F}, {0.9F, 0.9F, 0.9F}});
  for (int index = 0; index < 7; ++index) {
    const auto step = static_cast<float>(index);
    const float tall = 0.04F + 0.17F * random(index, 0, 2);
    const float wide = 0.06F + 0.11F * random(index, 1, 2);
    rectangle(model, {-0.05F - 0.052F * step, -0.72F + tall, -0.064F}, 0.017F, tall);
    rectangle(model, {0.38F - wide, -0.3F - 0.068F * step, -0.064F}, wide, 0.011F);
  }
  return model;
}

/// A warning triangle.
MeshBuilder sign() {
  MeshBuilder model;
  model.use("mark", kIron);
  model.sheet({{0, 0.02F, -0.01F}, {0.46F, -0.78F, -0.01F}, {-0.46F, -0.78F, -0.01F}});
  model.sheet({{-0.045F, -0.28F, -0.03F}, {0.045F, -0.28F, -0.03F}, {0.02F, -0.56F, -0.03F}, {-0.02F, -0.56F, -0.03F}});
  diamond(model, {0, -0.64F, -0.03F}, 0.045F, 0.045F);
  model.use("tinted", {{0.4F, 0.4F, 0.4F}, {0.03F, 0.03F, 0.03F}});
  model.sheet({{0, -0.07F, -0.02F}, {0.38F, -0.735F, -0.02F}, {-0.38F, -0.735F, -0.02F}});
  return model;
}

MeshBuilder brazier() {
  MeshBuilder model;
  model.use("brazier", kIron);
  model.limb({{{0, -0.82F, 0}, 0.05F}, {{0, -0.7F, 0}, 0.24F}}, 5);
  for (const float turns : {0.0F, 0.333F, 0.667F}) {
    model.limb({{on_circle(turns, 0.2F, -0.7F), 0.01F}, {on_circle(turns, 0.1F, 0), 0.01F}}, 3);
  }
  return model;
}

MeshBuilder ceiling_lamp() {
  MeshBuilder model;
  model.use("housing", kIron);
  model.box({0, -0.03F, 0}, {0.42F, 0.03F, 0.42F});
  model.use("tinted", kGlow);
  model.box({0, -0.07F, 0}, {0.34F, 0.02F, 0.34F});
  return model;
}

}  // namespace wallslide::tools
