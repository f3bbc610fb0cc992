#include "assets/animation.hpp"

#include <algorithm>
#include <glm/ext/matrix_transform.hpp>

#include "core/text.hpp"

namespace wallslide::assets {
namespace {

glm::vec3 interpolated(const glm::vec3& a, const glm::vec3& b, float share) { return glm::mix(a, b, share); }
glm::quat interpolated(const glm::quat& a, const glm::quat& b, float share) { return glm::slerp(a, b, share); }

template <class Value>
Value value_at(const std::vector<Keyframe<Value>>& keys, float seconds) {
  const auto next = std::ranges::upper_bound(keys, seconds, {}, &Keyframe<Value>::seconds);
  if (next == keys.begin()) return next->value;
  const Keyframe<Value>& last = *(next - 1);
  if (next == keys.end()) return last.value;
  return interpolated(last.value, next->value, (seconds - last.seconds) / (next->seconds - last.seconds));
}

std::string plain_clip_name(std::string_view name) { return core::lower_case(name.substr(name.rfind('|') + 1)); }

/// Each node's transform in its parent's space.
std::vector<glm::mat4> local_pose(const Rig& rig, const Moment& moment) {
  std::vector<glm::mat4> placed(rig.nodes.size());
  std::ranges::transform(rig.nodes, placed.begin(), &Rig::Node::transform);
  for (const Track& track : moment.clip != nullptr ? std::span(moment.clip->tracks) : std::span<const Track>()) {
    const glm::mat4 shifted = glm::translate(glm::mat4(1.0F), value_at(track.positions, moment.seconds));
    const glm::mat4 turned = shifted * glm::mat4_cast(glm::normalize(value_at(track.rotations, moment.seconds)));
    placed[track.node] = glm::scale(turned, value_at(track.scales, moment.seconds));
  }
  return placed;
}

std::vector<glm::mat4> joints_of(const Rig& rig, std::vector<glm::mat4> placed) {
  for (std::size_t i = 1; i < placed.size(); ++i) placed[i] = placed[rig.nodes[i].parent] * placed[i];
  std::vector<glm::mat4> pose;
  pose.reserve(rig.joints.size());
  for (const Rig::Joint& joint : rig.joints) pose.push_back(placed[joint.node] * joint.inverse_bind);
  return pose;
}

/// The turn from one transform to the other is taken in part, so that a limb keeps its length.
glm::mat4 interpolated(const glm::mat4& a, const glm::mat4& b, float share) {
  if (a == b || glm::determinant(glm::mat3(a)) == 0) return b;
  const glm::quat turn = glm::normalize(glm::quat_cast(glm::mat3(b) * glm::inverse(glm::mat3(a))));
  glm::mat4 between(glm::mat3_cast(interpolated(glm::quat(1, 0, 0, 0), turn, share)) * glm::mat3(a));
  between[3] = glm::mix(a[3], b[3], share);
  return between;
}

}  // namespace

std::vector<glm::mat4> pose_of(const Rig& rig, const Clip* clip, float seconds) {
  return joints_of(rig, local_pose(rig, {clip, seconds}));
}

std::vector<glm::mat4> pose_between(const Rig& rig, const Moment& from, const Moment& to, float share) {
  std::vector<glm::mat4> placed = local_pose(rig, to);
  if (share < 1) {
    const std::vector<glm::mat4> before = local_pose(rig, from);
    for (std::size_t i = 0; i < placed.size(); ++i) placed[i] = interpolated(before[i], placed[i], share);
  }
  return joints_of(rig, std::move(placed));
}

glm::vec3 skinned(const glm::vec3& position, const Influence& influence, std::span<const glm::mat4> pose) {
  glm::vec4 sum(0.0F);
  for (int i = 0; i < 4; ++i) sum += influence.weights[i] * (pose[influence.joints[i]] * glm::vec4(position, 1.0F));
  return sum;
}

const Clip* clip_named(const Rig& rig, std::string_view name) {
  const std::string wanted = plain_clip_name(name);
  const auto found =
      std::ranges::find_if(rig.clips, [&](const Clip& clip) { return plain_clip_name(clip.name) == wanted; });
  return found == rig.clips.end() ? nullptr : &*found;
}

const Clip* guess_clip(const Rig& rig, std::span<const std::string_view> words) {
  for (const std::string_view word : words) {
    if (const Clip* clip = clip_named(rig, word)) return clip;
  }
  for (const std::string_view word : words) {
    for (const Clip& clip : rig.clips) {
      if (plain_clip_name(clip.name).find(word) != std::string::npos) return &clip;
    }
  }
  return nullptr;
}

}  // namespace wallslide::assets
