#include "import/quake/textures.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "assets/image.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "import/quake/brushes.hpp"
#include "import/reading.hpp"
#include "import/roles.hpp"
#include "level/materials.hpp"
#include "level/native.hpp"

namespace wallslide::importer {
namespace {

// Quake 2's bits of contents.
constexpr std::int64_t kHarmfulBits = 8 | 16;
constexpr std::int64_t kWaterBit = 32;
constexpr std::int64_t kNothingBits = 64 | 0x1000000;  // Mist and origin.

constexpr std::size_t kMostLookUps = 2000;  // Textures for which an image is looked for.

/// Parts of a texture's name, and the theme's material that they suggest.
constexpr std::pair<std::string_view, std::string_view> kSuggestions[] = {
    {"lava", "lava"},   {"slime", "lava"},       {"glass", "glass"},    {"window", "trim"}, {"grate", "bars"},
    {"fence", "bars"},  {"crate", "crate"},      {"wood", "crate"},     {"light", "glow"},  {"trim", "trim"},
    {"plat", "lift"},   {"met", "metal"},        {"tech", "metal"},     {"comp", "metal"},  {"cop", "metal"},
    {"button", "trim"}, {"brick", "other_wall"}, {"rock", "other_wall"}};

std::string base_name(std::string_view texture) { return core::lower_case(texture.substr(texture.rfind('/') + 1)); }

Contents contents_of(const BrushFace& face) {
  const std::string name = base_name(face.texture);
  const bool is_liquid = name.starts_with('*') || name.starts_with('!');
  if ((face.contents & kHarmfulBits) != 0 || (is_liquid && (name.find("lava") == 1 || name.find("slime") == 1)))
    return Contents::harmful;
  if (is_liquid || (face.contents & kWaterBit) != 0) return Contents::water;
  if ((face.contents & kNothingBits) != 0 ||
      is_listed(" hint hintskip origin trigger aaatrigger nodrawnonsolid areaportal ", name))
    return Contents::nothing;
  if (name.starts_with("sky") || face.texture.starts_with("skies/")) return Contents::sky;
  return name.ends_with("clip") || is_listed(" skip caulk null nodraw invisible ", name) ? Contents::unseen
                                                                                         : Contents::solid;
}

}  // namespace

Contents contents_of(const Brush& brush) {
  Contents all = Contents::unseen;
  for (const BrushFace& face : brush.faces) {
    const Contents one = contents_of(face);
    if (one > Contents::sky) return one;
    if (one != Contents::unseen && all != Contents::sky) all = one;
  }
  return all;
}

MaterialId MapTextures::themed(std::string_view name) {
  const bool is_known = name == kInvisible || std::ranges::count(schema_.materials, name) > 0;
  return is_known ? add_material(look_, {std::string(name)}) : 0;
}

MaterialId MapTextures::material_for(std::string_view texture) {
  const std::string name = base_name(texture);
  if (const MaterialId own = texture.starts_with("wallslide/") ? themed(name) : 0) return own;
  for (const char* folder : {"textures", "../textures", "../../textures"}) {
    for (const char* ending : {"png", "jpg"}) {
      const std::filesystem::path file = path_beside(map_, fmt::format("{}/{}.{}", folder, texture, ending));
      const Result<std::string> bytes = known_.size() < kMostLookUps ? core::read_file(file) : Error{};
      if (!bytes) continue;
      const double metres =
          static_cast<double>(assets::declared_size(*bytes).width) * metres_a_unit_;  // A pixel is a unit.
      return add_material(
          look_, {.name = fmt::format("map {}", texture), .texture = file, .size = std::clamp(metres, 0.01, 1000.0)});
    }
  }
  if (const MaterialId own = themed(name)) return own;
  ++missing;
  const auto* suggestion =
      std::ranges::find_if(kSuggestions, [&](const auto& pair) { return name.find(pair.first) != std::string::npos; });
  return suggestion == std::end(kSuggestions) ? 0 : themed(suggestion->second);
}

Paint MapTextures::paint_of(const Brush& brush) {
  Paint paint{};
  for (std::size_t facing = 0; facing < paint.size(); ++facing) {
    const BrushFace& face = face_toward(brush, facing);
    if (contents_of(face) == Contents::unseen) continue;
    if (!known_.contains(face.texture)) known_[face.texture] = material_for(face.texture);
    paint[facing] = known_[face.texture];
  }
  return paint;
}

}  // namespace wallslide::importer
