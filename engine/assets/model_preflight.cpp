#include "assets/model_preflight.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "assets/bytes.hpp"
#include "assets/model.hpp"
#include "assets/preflight/formats.hpp"
#include "core/text.hpp"

namespace wallslide::assets {
namespace {

constexpr std::size_t kStlHeader = 84;  // Bytes, the count of triangles included.
constexpr std::size_t kStlTriangle = 50;

bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

/// Whether JSON has an object under a key. A map may have a property of the same name, with a plain value.
bool has_object(std::string_view json, std::string_view key) {
  const std::size_t at = json.find(key);
  const std::size_t value = at == std::string_view::npos ? at : json.find_first_not_of(": \t\n", at + key.size());
  return value < json.size() && json[value] == '{';
}

std::uint64_t binary_stl_bytes(std::string_view bytes) {
  return kStlHeader + std::uint64_t{little_endian(bytes, 80)} * kStlTriangle;
}

/// It has no signature. A whole one has just the size that it declares; one cut short still declares a modest count
/// and has zeros after each triangle.
bool is_binary_stl(std::string_view bytes) {
  if (bytes.size() < kStlHeader + kStlTriangle) return false;
  if (bytes.size() == binary_stl_bytes(bytes)) return true;
  return bytes.size() < binary_stl_bytes(bytes) && bytes[83] == '\0' && little_endian(bytes, 132, 2) == 0;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return core::trimmed(line);
}

int count_words(std::string_view line) {
  int count = 0;
  for (std::size_t at = 0; at < line.size(); at = line.find_first_not_of(" \t", line.find_first_of(" \t", at))) ++count;
  return count;
}

bool opens_with_word(std::string_view line, char letter) {
  return line.size() > 1 && line[0] == letter && (line[1] == ' ' || line[1] == '\t');
}

bool has_obj_vertex(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (!opens_with_word(line, 'v') || count_words(line) < 4) continue;
    const std::string_view numbers = core::trimmed(line.substr(1));
    if (core::parse_number(numbers.substr(0, numbers.find_first_of(" \t")))) return true;
  }
  return false;
}

Result<std::uint64_t> obj_triangles(std::string_view text) {
  std::uint64_t count = 0;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (!opens_with_word(line, 'f')) continue;
    if (count_words(line) < 4 && text.empty()) return Error{"the file is truncated in the middle of a face"};
    count += static_cast<std::uint64_t>(std::max(0, count_words(line) - 3));
  }
  return count;
}

Result<std::uint64_t> stl_triangles(std::string_view bytes) {
  if (is_binary_stl(bytes)) {
    const std::uint64_t declared = little_endian(bytes, 80);
    if (bytes.size() == binary_stl_bytes(bytes) || declared > kMaxModelTriangles) return declared;
    return Error{fmt::format("the file is truncated: it has {} bytes of {}", bytes.size(), binary_stl_bytes(bytes))};
  }
  const std::size_t last_end = bytes.rfind("endsolid");
  if (last_end == std::string_view::npos) return Error{"the file is truncated: 'endsolid' is missing"};
  std::uint64_t count = 0;
  while (!bytes.empty()) count += take_line(bytes).starts_with("facet") ? 1 : 0;
  return count;
}

}  // namespace

std::string_view model_kind(std::string_view bytes) {
  if (bytes.starts_with("glTF") && little_endian(bytes, 4) <= 2) return "glb";
  if (bytes.starts_with("Kaydara FBX")) return "fbx";
  if (is_binary_stl(bytes)) return "stl";
  const std::string opening = core::decode_text(bytes.substr(0, 1 << 16));
  const std::string_view text = core::trimmed(opening);
  if (text.starts_with('<')) return has(text, "<COLLADA") ? "dae" : "";
  if (text.starts_with('{')) return has(bytes, "\"accessors\"") || has_object(text, "\"asset\"") ? "gltf" : "";
  if (text.starts_with(';') && has(text, "FBXHeaderExtension")) return "fbx";
  if (text.starts_with("solid") && has(text, "facet")) return "stl";
  return has_obj_vertex(text) ? "obj" : "";
}

bool is_text_model(std::string_view kind, std::string_view bytes) {
  return kind == "obj" || kind == "gltf" || (kind == "stl" && !is_binary_stl(bytes));
}

Result<std::uint64_t> declared_triangles(std::string_view kind, std::string_view bytes) {
  if (kind == "stl") return stl_triangles(bytes);
  if (kind == "obj") return obj_triangles(bytes);
  if (kind == "gltf") return gltf_triangles(bytes);
  if (kind == "dae") return dae_triangles(bytes);
  if (kind == "fbx") return fbx_triangles(bytes);
  if (bytes.size() < 20 || little_endian(bytes, 8) > bytes.size()) return Error{"the file is truncated"};
  return gltf_triangles(bytes.substr(20, little_endian(bytes, 12)));
}

}  // namespace wallslide::assets
