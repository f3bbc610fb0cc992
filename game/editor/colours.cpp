#include "editor/colours.hpp"

#include <algorithm>
#include <span>

namespace wallslide::editor {
namespace {

using NamedColour = std::pair<std::string_view, view::Colour>;

constexpr NamedColour kThingColours[] = {
    {"start", 0x6CB8FFFF},  {"exit", view::palette::kExit}, {"monster", 0xFF7A5CFF}, {"door", view::palette::kDoor},
    {"lift", 0xF0D060FF},   {"ladder", 0xF0D060FF},         {"switch", kLinkColour}, {"teleporter", kLinkColour},
    {"hazard", 0xFF6A20FF}, {"light", 0xFFF0B0FF},          {"health", 0xFF9CC0FF},  {"pickup", 0x70E0E0FF}};

constexpr NamedColour kSwatches[] = {{"wall", 0x9A948AFF},    {"other_wall", 0x8A7868FF}, {"floor", 0x6A7080FF},
                                     {"ceiling", 0x585460FF}, {"crate", 0xB8864AFF},      {"metal", 0x7E94A8FF},
                                     {"glass", 0x9CD8E8FF},   {"bars", 0x50565EFF},       {"trim", 0xC8B070FF},
                                     {"glow", 0xFFF4D0FF},    {"lava", 0xF05A18FF},       {"lift", 0xD8C040FF}};

view::Colour look_up(std::span<const NamedColour> table, std::string_view name, view::Colour otherwise) {
  const auto found = std::ranges::find(table, name, &NamedColour::first);
  return found != table.end() ? found->second : otherwise;
}

}  // namespace

view::Colour colour_of(const Entity& thing, const rules::Definitions& definitions) {
  const bool is_locked_or_key = thing.kind == "key" || thing.kind == "door";
  const auto key = is_locked_or_key ? thing.find<std::string>(thing.kind == "key" ? "colour" : "key") : std::nullopt;
  for (const rules::PickupDef& def : definitions.pickups) {
    if (def.effect == rules::Effect::key && key == def.opens) return view::pack_colour({def.icon_colour, 1});
  }
  return look_up(kThingColours, thing.kind, view::palette::kQuiet);
}

view::Colour swatch_of(const std::string& material, const level::Look& look) {
  const auto own = std::ranges::find(look.materials, material, &level::LevelMaterial::name);
  if (own != look.materials.end() && own->colour) return view::pack_colour({*own->colour, 1});
  return look_up(kSwatches, material, 0xA090B0FF);
}

}  // namespace wallslide::editor
