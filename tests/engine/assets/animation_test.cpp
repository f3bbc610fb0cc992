// knee.gltf has a skinned triangle and a rigid one. Its one clip turns a joint 1 m up by a right angle about Z, in 2 s.
// The skinned triangle's tip, 2 m up, is bound to that joint, and its second vertex has no weight at all.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "assets/image.hpp"
#include "assets/model.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

Model knee() { return must(load_model(source_path("tests/engine/assets/knee.gltf"))); }

const Mesh& mesh_named(const Model& model, const std::string& name) {
  return *std::ranges::find(model.meshes, name, &Mesh::name);
}

TEST(Animation, PosesSkinnedAndRigidMeshesBetweenAndBeyondTheKeys) {
  const Model model = knee();
  const auto miss = [&](const std::string& name, std::size_t vertex, float seconds, const glm::vec3& expected) {
    const Mesh& mesh = mesh_named(model, name);
    const std::vector<glm::mat4> pose = pose_of(model.rig, &model.rig.clips.at(0), seconds);
    return glm::distance(skinned(mesh.vertices.at(vertex).position, mesh.influences.at(vertex), pose), expected);
  };
  const float half = std::sqrt(0.5F);
  EXPECT_EQ(model.rig.clips.at(0).seconds, 2);
  EXPECT_LT(miss("skin", 2, -1, {0, 2, 0}), 1e-5);
  EXPECT_LT(miss("skin", 2, 1, {-half, 1 + half, 0}), 1e-5);
  EXPECT_LT(miss("skin", 2, 9, {-1, 1, 0}), 1e-5);
  EXPECT_LT(miss("skin", 1, 2, {1, 0, 0}), 1e-5) << "a vertex with no weight does not collapse";
  EXPECT_LT(miss("flag", 2, 2, {-2, 1, 0}), 1e-5);
}

TEST(Animation, FindsAClipByItsNameOrByAWordInIt) {
  const Rig rig = knee().rig;
  EXPECT_EQ(clip_named(rig, "bite_front"), rig.clips.data());
  EXPECT_EQ(clip_named(rig, "bite"), nullptr);
  EXPECT_EQ(guess_clip(rig, std::array<std::string_view, 2>{"attack", "bite"}), rig.clips.data());
  EXPECT_EQ(guess_clip(rig, std::array<std::string_view, 1>{"rig"}), nullptr);
}

TEST(Model, HasEmbeddedImagesGlowMapsAndDoubleSidedFaces) {
  const Model model = knee();
  const Mesh& skin = mesh_named(model, "skin");
  EXPECT_TRUE(skin.double_sided && !mesh_named(model, "flag").double_sided);
  EXPECT_EQ(skin.glow_map, skin.embedded_texture);
  EXPECT_EQ(must(decode_image(model.embedded.at(skin.embedded_texture), "")).rgba,
            (std::vector<std::uint8_t>{255, 128, 0, 255}));
}

}  // namespace
}  // namespace wallslide::test
