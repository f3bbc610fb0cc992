#pragma once

#include <filesystem>
#include <glm/fwd.hpp>
#include <map>
#include <span>
#include <string>

#include "render/gl.hpp"
#include "render/quality.hpp"

namespace wallslide::render {

/// What GL is given for one shader file: the version, HIGH as 0 or 1, common.glsl from its folder, then the file.
Result<std::string> shader_source(const std::filesystem::path& file, Quality quality);

class Program {
 public:
  /// Builds `vertex_name`.vert and `fragment_name`.frag. A compiler's complaint comes back as the Error.
  static Result<Program> load(const std::filesystem::path& folder, const std::string& vertex_name,
                              const std::string& fragment_name, Quality quality);

  void use() const { glUseProgram(program_.name()); }

  // These need the program in use. A uniform that it lacks is skipped.
  void set(const char* name, int value) const;
  void set(const char* name, float value) const;
  void set(const char* name, const glm::vec3& value) const;
  void set(const char* name, const glm::mat4& value) const;
  void set(const char* name, std::span<const glm::vec4> values) const;

 private:
  explicit Program(GlObject program) : program_(std::move(program)) {}
  [[nodiscard]] GLint find(const char* name) const;

  GlObject program_;
  mutable std::map<std::string, GLint, std::less<>> locations_;  // Asking the driver may wait for its thread.
};

}  // namespace wallslide::render
