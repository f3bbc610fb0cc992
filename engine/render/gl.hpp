#pragma once

#include <glad/gl.h>

#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <utility>

#include "core/result.hpp"
#include "platform/gl_loader.hpp"

namespace wallslide::render {

/// Loads the functions of the current context. Nothing else in this folder that touches GL works before it.
Status load_gl(platform::GlLoader loader);

[[nodiscard]] std::string gl_renderer_name();

/// The one owner of a GL object.
class GlObject {
 public:
  using Release = void (*)(GLuint);

  GlObject() = default;
  GlObject(GLuint name, Release release) : name_(name), release_(release) {}
  GlObject(GlObject&& other) noexcept : name_(std::exchange(other.name_, 0)), release_(other.release_) {}
  GlObject& operator=(GlObject&& other) noexcept {
    std::swap(name_, other.name_);
    std::swap(release_, other.release_);
    return *this;
  }
  ~GlObject() {
    if (name_ != 0) release_(name_);
  }

  [[nodiscard]] GLuint name() const { return name_; }

 private:
  GLuint name_ = 0;
  Release release_ = nullptr;
};

/// One input of a vertex shader. They are numbered in the order in which they are listed.
struct Attribute {
  int count = 0;
  std::size_t offset = 0;
  GLenum type = GL_FLOAT;  // Any other type arrives as integers.
};

/// Indexed triangles on the GPU.
class Triangles {
 public:
  Triangles(std::size_t vertex_bytes, std::initializer_list<Attribute> attributes);

  /// Replaces the content. `usage` is GL_STATIC_DRAW, or GL_STREAM_DRAW for what changes every frame.
  void upload(std::span<const std::byte> vertices, std::span<const GLuint> indices, GLenum usage);
  /// For vertices that come bit by bit: empties the buffer and gives it a size, and writes into it.
  void reserve_vertices(std::size_t bytes);
  void write_vertices(std::size_t offset, std::span<const std::byte> vertices);
  /// Replaces only the indices, for one frame.
  void stream_indices(std::span<const GLuint> indices);
  /// `first` and `count` are in indices.
  void draw(std::size_t first, std::size_t count) const;
  void draw() const { draw(0, index_count_); }

 private:
  GlObject layout_;
  GlObject vertices_;
  GlObject indices_;
  std::size_t index_count_ = 0;
};

}  // namespace wallslide::render
