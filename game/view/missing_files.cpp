#include "view/missing_files.hpp"

#include <fmt/format.h>

#include <map>

#include "view/theme.hpp"

namespace wallslide::view {

std::vector<level::Problem> missing_files(const rules::World& world) {
  std::map<std::filesystem::path, std::string> users;  // Who names each file.
  const auto note = [&](const std::string& user, const std::vector<std::filesystem::path>& files) {
    for (const std::filesystem::path& file : files) users.try_emplace(file, user);
  };
  const rules::Definitions& all = *world.definitions;
  note("the level", level::files_of(world.level.look));
  for (const rules::MonsterSpawn& monster : world.things.monsters) {
    const rules::MonsterDef& def = all.monsters[monster.kind];
    note("the monster " + def.name,
         {def.model, def.call_sound, def.step_sound, def.hurt_sound, def.death_sound, def.attack_sound});
  }
  for (const rules::Pickup& pickup : world.things.pickups) {
    const rules::PickupDef& def = all.pickups[pickup.kind];
    note("the pickup " + def.name, {def.model, def.sound});
    const rules::WeaponDef& weapon = all.weapons[def.weapon];
    if (def.effect == rules::Effect::weapon) note("the weapon " + weapon.name, {weapon.model, weapon.sound});
  }

  std::vector<level::Problem> problems;
  if (const Result<Theme> theme = load_theme(all, world.level.look.theme)) {
    note("the theme", {theme->door, theme->wall_light.model, theme->hanging_light.model, theme->atmosphere.sky});
    note("the theme", theme->ornaments);
    for (const auto& [name, material] : theme->materials) note("the theme", {material.texture});
  } else {
    problems.push_back({.code = "bad-theme", .message = core::describe(theme.error())});
  }
  for (const auto& [file, user] : users) {
    std::error_code ignored;
    if (file.empty() || is_regular_file(file, ignored)) continue;
    problems.push_back({.code = "missing-file",
                        .message = fmt::format("{} names {}, and there is no such file", user, file.string())});
  }
  return problems;
}

}  // namespace wallslide::view
