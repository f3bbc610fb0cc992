// Skeletal animation, by linear blend skinning.
//
// A model's nodes form a tree, and a clip gives some of them a translation, a rotation and a scale at key times. To
// pose the model, interpolate between the keys and multiply down the tree. A joint's matrix then takes a vertex from
// where it was bound to where that node now is, and each vertex goes to the weighted mean of up to four joints. A mesh
// with no skin is bound wholly to its own node, so clips that move rigid parts need nothing more.
#pragma once

#include <array>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wallslide::assets {

template <class Value>
struct Keyframe {
  float seconds = 0;
  Value value;
};

/// What a clip does to one node. Each list has at least one key, in order of time.
struct Track {
  std::size_t node = 0;
  std::vector<Keyframe<glm::vec3>> positions;
  std::vector<Keyframe<glm::quat>> rotations;
  std::vector<Keyframe<glm::vec3>> scales;
};

struct Clip {
  std::string name;
  float seconds = 0;
  std::vector<Track> tracks;
};

struct Rig {
  struct Node {
    std::size_t parent = 0;  // It comes earlier in the list. The first node is the root.
    glm::mat4 transform{1.0F};
  };
  struct Joint {
    std::size_t node = 0;
    glm::mat4 inverse_bind{1.0F};

    friend bool operator==(const Joint&, const Joint&) = default;
  };

  std::vector<Node> nodes;
  std::vector<Joint> joints;  // None in a model that has neither a skin nor a clip.
  std::vector<Clip> clips;
};

/// The joints that move one vertex. The weights add up to 1.
struct Influence {
  std::array<int, 4> joints{};
  glm::vec4 weights{0.0F};
};

/// Each joint's matrix at a time in a clip, which holds its first and last keys. With no clip, the model is at rest.
[[nodiscard]] std::vector<glm::mat4> pose_of(const Rig& rig, const Clip* clip = nullptr, float seconds = 0);

/// A time in a clip, or with no clip the model at rest.
struct Moment {
  const Clip* clip = nullptr;
  float seconds = 0;
};

/// A cross-fade: the pose `share` of the way from one moment to another. Each node is blended in its parent's space.
[[nodiscard]] std::vector<glm::mat4> pose_between(const Rig& rig, const Moment& from, const Moment& to, float share);

[[nodiscard]] glm::vec3 skinned(const glm::vec3& position, const Influence& influence, std::span<const glm::mat4> pose);

/// The clip of a name, in any case and with or without a prefix such as "Armature|"; null if there is none.
[[nodiscard]] const Clip* clip_named(const Rig& rig, std::string_view name);

/// The clip named by the earliest of the words, or failing that, whose name holds the earliest of them.
[[nodiscard]] const Clip* guess_clip(const Rig& rig, std::span<const std::string_view> words);

}  // namespace wallslide::assets
