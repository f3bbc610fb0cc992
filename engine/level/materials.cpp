#include "level/materials.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"

namespace wallslide::level {

LevelMaterial read_material(Fields& fields, std::string name, const FileFinder& find) {
  LevelMaterial material{.name = std::move(name)};
  if (const auto texture = fields.text("texture")) material.texture = find(*texture);
  material.colour = fields.colour("colour");
  if (material.texture.empty() && !material.colour) fields.fail("texture", "a material needs a texture or a colour");
  material.size = fields.number("size", 0.01, 1000).value_or(material.size);
  material.fit = fields.choice_of<Fit>("fit", {kFitNames.begin(), kFitNames.end()}).value_or(material.fit);
  material.glow = fields.number("glow", 0, 10).value_or(0);
  material.opacity = fields.number("opacity", 0, 1);
  return material;
}

MaterialId Palette::read(Fields& fields, std::string_view key) {
  const std::optional<std::string> name = fields.text(key);
  if (!name) return 0;
  std::vector<LevelMaterial>& all = look.materials;
  const auto index = static_cast<std::size_t>(std::ranges::find(all, *name, &LevelMaterial::name) - all.begin());
  if (index == kMaxMaterials) fields.fail(key, fmt::format("a level may have at most {} materials", kMaxMaterials));
  if (index == kMaxMaterials) return 0;
  if (index < all.size()) return static_cast<MaterialId>(index + 1);

  LevelMaterial material{.name = *name};
  if (name->starts_with('#')) {
    material.colour = fields.colour(key);
  } else if (name->find('.') != std::string::npos) {
    material.texture = find(*name);
  } else if (*name != kInvisible && !of_theme.empty() && std::ranges::count(of_theme, *name) == 0) {
    std::vector<std::string_view> known(of_theme.begin(), of_theme.end());
    known.push_back(kInvisible);
    for (const LevelMaterial& own : all) {
      if (std::ranges::count(known, own.name) == 0) known.push_back(own.name);
    }
    fields.fail(key, fmt::format("there is no material '{}'; {}", name->substr(0, 60),
                                 core::suggestion(*name, known, "materials")));
  }
  all.push_back(std::move(material));
  return static_cast<MaterialId>(all.size());
}

Paint Palette::read_paint(Fields& fields) {
  Paint paint = all_faces(read(fields, "material"));
  if (const MaterialId sides = read(fields, "sides")) paint = {sides, sides, paint[2], paint[3], sides, sides};
  for (std::size_t face = 0; face < paint.size(); ++face) {
    if (const MaterialId own = read(fields, kFaceNames[face])) paint[face] = own;
  }
  return paint;
}

void add_box(Level& level, const Aabb& box, const Paint& paint) {
  level.boxes.push_back(box);
  if (paint == Paint{}) return;
  level.paints.resize(level.boxes.size());
  level.paints.back() = paint;
}

}  // namespace wallslide::level
