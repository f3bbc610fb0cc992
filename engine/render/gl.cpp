#include "render/gl.hpp"

#include "platform/traits.hpp"

namespace wallslide::render {
namespace {

GlObject new_buffer() {
  GLuint name = 0;
  glGenBuffers(1, &name);
  return {name, [](GLuint old) { glDeleteBuffers(1, &old); }};
}

GlObject new_vertex_array() {
  GLuint name = 0;
  glGenVertexArrays(1, &name);
  return {name, [](GLuint old) { glDeleteVertexArrays(1, &old); }};
}

/// GL takes an offset into a buffer as a pointer.
const void* as_pointer(std::size_t offset) {
  return reinterpret_cast<const void*>(offset);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

Status load_gl(platform::GlLoader loader) {
  const bool is_es = platform::kTraits.gl == platform::GlApi::es_3_0;
  if (is_es ? gladLoadGLES2(loader) < GLAD_MAKE_VERSION(3, 0) : gladLoadGL(loader) < GLAD_MAKE_VERSION(3, 3))
    return Error{std::string("OpenGL 3.3 is missing. ") + platform::kGlAdvice};
  return {};
}

std::string gl_renderer_name() {
  const GLubyte* name = glGetString(platform::kTraits.renderer_query);
  return name != nullptr ? reinterpret_cast<const char*>(name) : "";
}

Triangles::Triangles(std::size_t vertex_bytes, std::initializer_list<Attribute> attributes)
    : layout_(new_vertex_array()), vertices_(new_buffer()), indices_(new_buffer()) {
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
  const auto stride = static_cast<GLsizei>(vertex_bytes);
  GLuint location = 0;
  for (const Attribute& attribute : attributes) {
    if (attribute.type == GL_FLOAT) {
      glVertexAttribPointer(location, attribute.count, GL_FLOAT, GL_FALSE, stride, as_pointer(attribute.offset));
    } else {
      glVertexAttribIPointer(location, attribute.count, attribute.type, stride, as_pointer(attribute.offset));
    }
    glEnableVertexAttribArray(location++);
  }
}

void Triangles::upload(std::span<const std::byte> vertices, std::span<const GLuint> indices, GLenum usage) {
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size()), vertices.data(), usage);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()), indices.data(), usage);
  index_count_ = indices.size();
}

void Triangles::reserve_vertices(std::size_t bytes) {
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_DYNAMIC_DRAW);
}

void Triangles::write_vertices(std::size_t offset, std::span<const std::byte> vertices) {
  if (vertices.empty()) return;
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
  glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(vertices.size()),
                  vertices.data());
}

void Triangles::stream_indices(std::span<const GLuint> indices) {
  glBindVertexArray(layout_.name());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()), indices.data(), GL_STREAM_DRAW);
  index_count_ = indices.size();
}

void Triangles::draw(std::size_t first, std::size_t count) const {
  if (count == 0) return;
  glBindVertexArray(layout_.name());
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT, as_pointer(first * sizeof(GLuint)));
}

}  // namespace wallslide::render
