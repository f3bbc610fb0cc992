// Writes what TrenchBroom needs to make levels: a game configuration, entity definitions (an FGD), and textures.
#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/exponential.hpp>

#include "app/console.hpp"
#include "assets/image.hpp"
#include "cli/command.hpp"
#include "core/files.hpp"
#include "rules/things.hpp"
#include "view/theme.hpp"

namespace wallslide::cli {
namespace {

constexpr std::string_view kGameConfig = R"({
  "version": 9,
  "name": "Wallslide",
  "icon": "Icon.png",
  "fileformats": [{"format": "Valve"}, {"format": "Standard"}],
  "filesystem": {"searchpath": ".", "packageformat": {"extension": ".zip", "format": "zip"}},
  "materials": {"root": "textures", "extensions": [".png", ".jpg"]},
  "entities": {"definitions": ["Wallslide.fgd"], "defaultcolor": "0.6 0.6 0.6 1.0"},
  "tags": {
    "brush": [{"name": "Trigger", "attribs": ["transparent"], "match": "classname", "pattern": "trigger*"}],
    "brushface": [{"name": "Clip", "attribs": ["transparent"], "match": "material", "pattern": "*clip"}]
  }
}
)";

/// The classes that keep Quake's names and keys. {0} is the choice of themes, and {1} that of keys.
constexpr std::string_view kQuakeClasses = R"(// Written by 'wallslide trenchbroom'. 32 units are a metre.

@SolidClass = worldspawn : "The walls and floors" [
  message(string) : "The level's name"
  hint(string) : "A line that is shown at the start"
  {0}
]
@SolidClass = func_detail : "More walls" []
@PointClass size(-10 -10 -24, 10 10 32) color(0 255 0) = info_player_start : "The start" [ angle(integer) : "Facing" : 0 ]
@SolidClass = trigger_changelevel : "The exit, on the floor under its middle" []
@PointClass size(-8 -8 -8, 8 8 8) color(255 220 120) = light : "A light" [
  light(integer) : "Range in units" : 300
  _color(string) : "Red, green and blue" : "1 0.9 0.75"
]
@SolidClass = func_door : "A door, drawn closed" [
  targetname(target_source) : "A name, to wait for a button"
  {1}
  secret(choices) : "Looks like wall" : 0 = [ 0 : "No" 1 : "Yes" ]
]
@SolidClass = func_plat : "A lift, drawn at the top" [
  height(integer) : "Units that it travels" : 96
  speed(integer) : "Units a second" : 150
  targetname(target_source) : "A name, to wait for a button"
]
@SolidClass = func_lift : "A lift that goes in any direction, drawn at rest" [
  travel(string) : "Units along X, Y and Z" : "0 0 96"
  speed(integer) : "Units a second" : 100
  targetname(target_source) : "A name, to wait for a button"
]
@SolidClass = func_button : "A switch, in front of the brush" [ target(target_destination) : "The doors and lifts that it starts" ]
@SolidClass = trigger_teleport : "A teleporter's pad, under its middle" [ target(target_destination) : "Where it leads" ]
@PointClass size(-10 -10 0, 10 10 56) color(120 120 255) = info_teleport_destination : "Where a teleporter leads" [
  targetname(target_source) : "Its name"
]
)";

std::string fgd_key(const level::PropertySpec& spec) {
  if (spec.choices.empty()) return fmt::format("{0}(string) : \"{0}\"", spec.name);
  std::string text = fmt::format("{0}(choices) : \"{0}\" : \"{1}\" = [", spec.name,
                                 spec.presence == level::Presence::required ? spec.choices[0] : "");
  if (spec.presence == level::Presence::optional) text += R"( "" : "none")";
  for (const std::string& choice : spec.choices) text += fmt::format(" \"{0}\" : \"{0}\"", choice);
  return text + " ]";
}

/// A class with kinds becomes one for each kind, such as monster_charger.
std::string fgd_classes(const level::EntityClass& known) {
  const bool is_point = known.shape == level::Shape::point;
  std::vector<std::string> names{fmt::format("{}_{}",
                                             is_point                             ? "info"
                                             : known.shape == level::Shape::panel ? "func"
                                                                                  : "trigger",
                                             known.kind)};
  std::string keys;
  for (const level::PropertySpec& spec : known.properties) {
    if (spec.name == "kind") {
      names = spec.choices;
      for (std::string& name : names) name.insert(0, known.kind + '_');
    } else {
      keys += spec.name == "yaw" ? " angle(integer) : \"Facing\" : 0" : " " + fgd_key(spec);
    }
  }
  const bool is_body = known.kind == "monster";
  const std::string_view base = !is_point ? "@SolidClass"
                                : is_body ? "@PointClass size(-12 -12 -24, 12 12 32) color(255 60 60)"
                                          : "@PointClass size(-8 -8 0, 8 8 16) color(80 200 255)";
  std::string text;
  for (const std::string& name : names) {
    if (name.find_first_of(" \"=:[]") == std::string::npos)
      text += fmt::format("{} = {} : \"{}\" [{} ]\n", base, name, known.kind, keys);
  }
  return text;
}

std::string fgd_text(const rules::Definitions& definitions) {
  const level::Schema schema = rules::game_schema(definitions);
  const std::vector<level::PropertySpec>& of_door = schema.find("door")->properties;
  std::string text = fmt::format(kQuakeClasses, fgd_key({.name = "theme", .choices = definitions.names_in("themes")}),
                                 fgd_key(*std::ranges::find(of_door, "key", &level::PropertySpec::name)));
  for (const level::EntityClass& known : schema.classes) {
    constexpr std::string_view kAsInQuake[] = {"door", "lift", "switch", "teleporter"};
    if (std::ranges::count(kAsInQuake, known.kind) == 0) text += fgd_classes(known);
  }
  return text;
}

/// A small picture of a material. A pixel is a map unit, so it covers 2 m.
assets::Image swatch_of(const render::Material& material, int side = 64) {
  const assets::Image source = assets::load_image(material.texture).value_or(assets::Image{1, 1, {255, 255, 255, 255}});
  const glm::vec3 tint = glm::pow(glm::clamp(material.tint, 0.0F, 1.0F), glm::vec3(1 / 2.2F));
  assets::Image image{side, side};
  for (int at = 0; at < side * side; ++at) {
    const int pixel = at / side * source.height / side * source.width + at % side * source.width / side;
    for (int part = 0; part < 3; ++part)
      image.rgba.push_back(
          static_cast<std::uint8_t>(static_cast<float>(source.rgba[std::size_t{4} * pixel + part]) * tint[part]));
    image.rgba.push_back(255);
  }
  return image;
}

Result<ExitStatus> run_trenchbroom(const Invocation& /*invocation*/, const std::string& output) {
  WS_TRY(const auto definitions, app::game_definitions());
  WS_TRY(view::Theme theme, view::load_theme(*definitions, ""));
  const std::filesystem::path folder = output;
  const std::filesystem::path textures = folder / "textures/wallslide";
  if (std::error_code failure; !create_directories(textures, failure) && failure)
    return Error{"cannot make this folder: " + failure.message(), textures.string()};
  WS_CHECK(core::write_file(folder / "GameConfig.cfg", kGameConfig));
  WS_CHECK(core::write_file(folder / "Wallslide.fgd", fgd_text(*definitions)));
  WS_CHECK(assets::write_png(folder / "Icon.png", swatch_of(theme.material("wall"), 32)));
  for (const std::string& name : rules::game_schema(*definitions).materials)
    WS_CHECK(assets::write_png(textures / (name + ".png"), swatch_of(theme.material(name))));
  for (const auto& [name, tint] :
       {std::pair("clip", render::Rgb(0.6F, 0.1F, 0.6F)), std::pair("trigger", render::Rgb(0.9F, 0.4F, 0.05F)),
        std::pair("sky", render::Rgb(0.2F, 0.4F, 0.9F))})
    WS_CHECK(assets::write_png(textures / (std::string(name) + ".png"), swatch_of({.tint = tint})));
  app::print_note(fmt::format(
      "Wrote the configuration to {}. In TrenchBroom's preferences, make that folder Wallslide's game path.", output));
  return ExitStatus::success;
}

}  // namespace

CliCommand trenchbroom_command() {
  const auto options = std::make_shared<std::string>();
  return {.name = "trenchbroom",
          .summary = "Write a game configuration for the TrenchBroom editor, with every monster and pickup",
          .example = "wallslide trenchbroom -o ~/.TrenchBroom/games/Wallslide",
          .options = {output_option("FOLDER", *options, "The folder to write it to")},
          .run = run_with(options, run_trenchbroom)};
}

}  // namespace wallslide::cli
