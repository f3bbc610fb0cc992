#include "view/picture.hpp"

#include <imgui.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <type_traits>

namespace wallslide::view {

Picture::Picture(const assets::Image& image) : size_(image.width, image.height) {
  GLuint name = 0;
  glGenTextures(1, &name);
  texture_ = {name, [](GLuint old) { glDeleteTextures(1, &old); }};
  glBindTexture(GL_TEXTURE_2D, name);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
}

Rect Picture::fitted(const Rect& room) const {
  const Pixel half = size_ * std::min(room.size().x / size_.x, room.size().y / size_.y) / 2.0F;
  return {room.middle() - half, room.middle() + half};
}

void Picture::draw(const Rect& rect) const {
  // An ImTextureID is a pointer in old versions of Dear ImGui, and a 64-bit number in new ones.
  using Number = std::conditional_t<sizeof(ImTextureID) == 8, std::uint64_t, std::uint32_t>;
  ImGui::GetBackgroundDrawList()->AddImage(std::bit_cast<ImTextureID>(Number{texture_.name()}),
                                           {rect.min.x, rect.min.y}, {rect.max.x, rect.max.y});
}

}  // namespace wallslide::view
