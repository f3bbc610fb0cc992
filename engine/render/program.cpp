#include "render/program.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <glm/mat4x4.hpp>

#include "core/files.hpp"
#include "core/text.hpp"
#include "platform/traits.hpp"

namespace wallslide::render {
namespace {

std::string log_of(const GlObject& object, PFNGLGETSHADERINFOLOGPROC get_log) {
  std::array<char, 2048> log{};
  get_log(object.name(), log.size(), nullptr, log.data());
  return std::string(core::trimmed(core::split(log.data(), '\n').front()));
}

/// Drivers begin with the source's number and the line, as "0:12(3): " or "0(12) : ". Source 1 is common.glsl.
Error complaint(const std::string& log, const std::filesystem::path& file) {
  const std::size_t words = log.find(": ");
  if (words == std::string::npos || words < 3 || (log[1] != ':' && log[1] != '(')) return {log, file.string()};
  int line = 0;
  std::from_chars(log.data() + 2, log.data() + words, line);
  return {log.substr(words + 2), (log[0] == '1' ? file.parent_path() / "common.glsl" : file).string(), line};
}

Result<GlObject> compile(const std::filesystem::path& file, GLenum stage, Quality quality) {
  WS_TRY(const std::string source, shader_source(file, quality));
  GlObject shader(glCreateShader(stage), [](GLuint old) { glDeleteShader(old); });
  const char* text = source.c_str();
  glShaderSource(shader.name(), 1, &text, nullptr);
  glCompileShader(shader.name());
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_FALSE) return complaint(log_of(shader, glGetShaderInfoLog), file);
  return shader;
}

}  // namespace

Result<std::string> shader_source(const std::filesystem::path& file, Quality quality) {
  WS_TRY(const std::string common, core::read_file(file.parent_path() / "common.glsl"));
  WS_TRY(const std::string body, core::read_file(file));
  return fmt::format("{}#define HIGH {:d}\n#line 1 1\n{}\n#line 1 0\n{}", platform::kTraits.glsl_header,
                     quality == Quality::high, common, body);
}

Result<Program> Program::load(const std::filesystem::path& folder, const std::string& vertex_name,
                              const std::string& fragment_name, Quality quality) {
  WS_TRY(const GlObject vertex, compile(folder / (vertex_name + ".vert"), GL_VERTEX_SHADER, quality));
  WS_TRY(const GlObject fragment, compile(folder / (fragment_name + ".frag"), GL_FRAGMENT_SHADER, quality));
  GlObject program(glCreateProgram(), [](GLuint old) { glDeleteProgram(old); });
  glAttachShader(program.name(), vertex.name());
  glAttachShader(program.name(), fragment.name());
  glLinkProgram(program.name());
  GLint linked = GL_FALSE;
  glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE)
    return Error{log_of(program, glGetProgramInfoLog), (folder / (fragment_name + ".frag")).string()};
  return Program(std::move(program));
}

GLint Program::find(const char* name) const {
  if (const auto known = locations_.find(std::string_view(name)); known != locations_.end()) return known->second;
  return locations_[name] = glGetUniformLocation(program_.name(), name);
}

void Program::set(const char* name, int value) const { glUniform1i(find(name), value); }
void Program::set(const char* name, float value) const { glUniform1f(find(name), value); }
void Program::set(const char* name, const glm::vec3& value) const { glUniform3fv(find(name), 1, &value.x); }

void Program::set(const char* name, const glm::mat4& value) const {
  glUniformMatrix4fv(find(name), 1, GL_FALSE, &value[0].x);
}

void Program::set(const char* name, std::span<const glm::vec4> values) const {
  if (!values.empty()) glUniform4fv(find(name), static_cast<GLsizei>(values.size()), &values.front().x);
}

}  // namespace wallslide::render
