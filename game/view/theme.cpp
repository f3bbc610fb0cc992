#include "view/theme.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <glm/exponential.hpp>
#include <glm/geometric.hpp>

#include "level/materials.hpp"

namespace wallslide::view {
namespace {

using level::Fields;
using rules::DefinitionReader;

constexpr std::string_view kDefaultTheme = "dungeon";

render::Material surface_of(const std::filesystem::path& texture, float gloss) {
  std::filesystem::path normals = texture;
  normals.replace_filename(texture.stem().string() + "_normal" + texture.extension().string());
  std::error_code ignored;
  return {.texture = texture, .normal_map = exists(normals, ignored) ? normals : "", .gloss = gloss};
}

void read_air(Fields& fields, render::Atmosphere& air) {
  air.ambient_above = rules::light_colour(fields, "ambient_above", air.ambient_above);
  air.ambient_below = rules::light_colour(fields, "ambient_below", air.ambient_below);
  air.sun = rules::light_colour(fields, "sun", air.sun);
  air.towards_sun = fields.triple("towards_sun", -1000, 1000).value_or(air.towards_sun);
  if (air.towards_sun.y < 1e-3) fields.fail("towards_sun", "towards_sun must point upward, so its y must be above 0");
  air.towards_sun = glm::normalize(air.towards_sun);
  air.lamp = rules::light_colour(fields, "lamp", air.lamp);
  air.fog = rules::light_colour(fields, "fog", air.fog);
  air.sight = fields.number("sight", 5, 150).value_or(air.sight);
  air.flicker = static_cast<float>(fields.number("flicker", 0, 1).value_or(0));
}

Fixture read_fixture(Fields& top, std::string_view key, const DefinitionReader& reader) {
  Fixture fixture;
  top.section(key, [&](Fields& fields) {
    fields.require("model");
    fixture = {reader.file(fields, "model"), fields.number("out", 0, 1).value_or(0),
               fields.number("rise", -1, 1).value_or(0), fields.flag("flame").value_or(false)};
  });
  return fixture;
}

std::vector<render::Rgb> read_colours(Fields& fields, std::string_view key) {
  const std::vector<Vec3> colours = fields.triples(key, 0, 100);
  return colours.empty() ? std::vector{render::Rgb(1.0F)} : std::vector<render::Rgb>(colours.begin(), colours.end());
}

void read_theme(Fields& fields, const DefinitionReader& reader, Theme& theme) {
  const auto gloss = static_cast<float>(fields.number("gloss", 0, 1).value_or(0.1));
  fields.require("wall");
  std::filesystem::path texture;
  for (const char* surface :
       {"wall", "other_wall", "floor", "ceiling"}) {  // Each that is left out is like the one before.
    if (const std::filesystem::path own = reader.file(fields, surface); !own.empty()) texture = own;
    theme.materials[surface] = surface_of(texture, gloss);
  }
  fields.each_section("material", [&](const std::string& name, Fields& keys) {
    theme.materials[name] =
        own_material(level::read_material(keys, name, [&](const std::string& file) { return reader.find(file); }));
  });
  theme.atmosphere = {
      .ambient_above = render::Rgb(0.3F), .ambient_below = render::Rgb(0.2F), .lamp = render::Rgb(0.3F)};
  theme.atmosphere.sky = reader.file(fields, "sky");
  fields.section("air", [&](Fields& air) { read_air(air, theme.atmosphere); });
  theme.wall_light = read_fixture(fields, "wall_light", reader);
  theme.hanging_light = read_fixture(fields, "hanging_light", reader);
  theme.light_strength = static_cast<float>(fields.number("light_strength", 0, 100).value_or(5));
  for (const std::string& name : fields.texts("ornaments")) theme.ornaments.push_back(reader.find(name));
  theme.light_colours = read_colours(fields, "light_colours");
  theme.ornament_colours = read_colours(fields, "ornament_colours");
  theme.door = reader.find(fields.text("door").value_or("models/wooden_door.glb"));
}

}  // namespace

render::Rgb linear(const level::Srgb& colour) { return glm::pow(colour, render::Rgb(2.2F)); }

render::Material own_material(const level::LevelMaterial& material) {
  constexpr float kPaintAlbedo = 0.6F;  // Bare paint would be far brighter than any texture.
  render::Material made = surface_of(material.texture, 0.1F);
  made.metres = glm::dvec2(material.size);
  made.fit = static_cast<render::Fit>(material.fit);
  made.tint = linear(material.colour.value_or(level::Srgb(1.0F))) *
              (material.texture.empty() && material.glow == 0 ? kPaintAlbedo : 1);
  made.glow = static_cast<float>(material.glow);
  if (material.opacity) made.opacity = static_cast<float>(*material.opacity);
  return made;
}

Result<Theme> load_theme(const rules::Definitions& definitions, std::string_view name) {
  if (name.empty()) name = kDefaultTheme;
  for (const rules::DefinitionFile& file : definitions.files) {
    if (file.group != "themes" || file.name() != name) continue;
    const DefinitionReader reader(file, definitions.shipped);
    Theme theme;
    WS_CHECK(reader.read([&](Fields& fields) { read_theme(fields, reader, theme); }));
    if (name == kDefaultTheme) return theme;
    WS_TRY(Theme usual, load_theme(definitions, kDefaultTheme));
    theme.materials.merge(usual.materials);
    return theme;
  }
  return Error{
      fmt::format("there is no theme '{}'; the themes are {}", name, fmt::join(definitions.names_in("themes"), ", "))};
}

}  // namespace wallslide::view
