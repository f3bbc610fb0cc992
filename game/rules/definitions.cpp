#include "rules/definitions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/files.hpp"
#include "core/text.hpp"
#include "core/toml_text.hpp"
#include "level/native.hpp"

namespace wallslide::rules {
namespace {

namespace fs = std::filesystem;
using level::Fields;

constexpr std::uintmax_t kMaxDefinitionBytes = 1 << 16;
constexpr std::size_t kMaxDefinitions = 1000;                                  // In one folder.
constexpr std::array<std::string_view, 3> kFirstKeys{"red", "green", "blue"};  // Recordings hash their bits.

Volley read_volley(Fields& fields) {
  return {static_cast<int>(fields.number("shots", 1, 32).value_or(1)), fields.number("spread", 0, 180).value_or(0)};
}

std::string label_of(Fields& fields, const std::string& name) {
  std::string label = "the " + name;
  std::ranges::replace(label, '_', ' ');
  return fields.text("label").value_or(label);
}

void read_monster(Fields& fields, const DefinitionReader& reader, MonsterDef& def) {
  MonsterStats& stats = def.stats;
  stats.tactic = fields.choice_of<Tactic>("tactic", {"charge", "ranged", "slam", "none"}).value_or(stats.tactic);
  stats.health = fields.number("health", 0.01, 10'000).value_or(stats.health);
  stats.speed = fields.number("speed", 0, 100).value_or(stats.speed);
  stats.damage = fields.number("damage", 0, 10'000).value_or(stats.damage);
  stats.wind_up = fields.number("wind_up", 0.01, 60).value_or(stats.wind_up);
  stats.cooldown = fields.number("cooldown", 0, 60).value_or(stats.cooldown);
  stats.range = fields.number("range", 1, 100).value_or(stats.range);
  fields.require("model");
  def.model = reader.file(fields, "model");
  def.height = fields.number("height", 0.1, 10).value_or(def.height);
  stats.height = stats.tactic == Tactic::none ? def.height : std::max(def.height, stats.height);
  stats.width = fields.number("width", 0.6, 10).value_or(std::max(stats.height / 3, stats.width));
  stats.reach = fields.number("reach", 0.7, 20).value_or(0.75 * stats.height);
  stats.volley = read_volley(fields);
  stats.rank = fields.choice_of<Rank>("rank", {"common", "boss"}).value_or(stats.rank);
  fields.section("blast", [&](Fields& blast) {
    stats.blast = {blast.number("radius", 0.1, 50).value_or(4), blast.number("damage", 0, 10'000).value_or(10)};
  });
  def.label = label_of(fields, def.name);
  const std::string extension = core::lower_case(def.model.extension().string());
  def.turn = fields.number("turn", -360, 360).value_or(extension == ".glb" || extension == ".gltf" ? 180 : 0);
  fields.section("clips", [&](Fields& clips) {
    for (std::size_t i = 0; i < kActivities.size(); ++i) def.clips[i] = clips.text(kActivities[i]).value_or("");
  });
  def.gait = fields.choice_of<Gait>("gait", {"walk", "hover"}).value_or(def.gait);
  def.colour = light_colour(fields, "colour", {1.0F, 0.25F, 0.08F});
  fields.section("sounds", [&](Fields& sounds) {
    def.call_sound = reader.file(sounds, "call");
    def.step_sound = reader.file(sounds, "step");
    def.hurt_sound = reader.file(sounds, "hurt");
    def.death_sound = reader.file(sounds, "death");
    def.attack_sound = reader.file(sounds, "attack");
  });
}

void read_weapon(Fields& fields, const DefinitionReader& reader, WeaponDef& def) {
  def.damage = fields.number("damage", 0, 10'000).value_or(def.damage);
  def.reload = fields.number("reload", 0.02, 60).value_or(def.reload);
  def.shot_speed = fields.number("shot_speed", 1, 1000).value_or(def.shot_speed);
  def.volley = read_volley(fields);
  def.ammo = static_cast<int>(fields.number("ammo", 0, 999).value_or(def.ammo));
  fields.require("model");
  def.model = reader.file(fields, "model");
  def.sound = reader.file(fields, "sound");
  def.colour = light_colour(fields, "colour", def.colour);
}

/// A key's bit. Two keys may not share a name, or a door could not show which one it needs.
std::uint32_t key_flag(Fields& fields, const PickupDef& key, const Definitions& all) {
  std::size_t others = 0;
  for (const PickupDef& other : all.pickups) {
    if (&other == &key || other.effect != Effect::key) continue;
    if (other.opens == key.opens)
      fields.fail("opens", fmt::format("{} opens \"{}\" too; give this key a name of its own", other.name, key.opens));
    others += std::ranges::count(kFirstKeys, other.opens) == 0 ? 1 : 0;
  }
  const auto first = static_cast<std::size_t>(std::ranges::find(kFirstKeys, key.opens) - kFirstKeys.begin());
  const std::size_t bit = first < kFirstKeys.size() ? first : first + others;
  if (bit >= kMaxKeyKinds) fields.fail("opens", fmt::format("there may be at most {} kinds of key", kMaxKeyKinds));
  return 1U << bit;
}

void read_pickup(Fields& fields, const DefinitionReader& reader, const Definitions& all, PickupDef& def) {
  fields.require("effect");
  def.effect = fields.choice_of<Effect>("effect", {"health", "key", "weapon", "ammo"}).value_or(def.effect);
  def.amount = fields.number("amount", 0.01, 100).value_or(def.amount);
  def.opens = core::lower_case(fields.text("opens").value_or(def.name));
  if (def.effect == Effect::key) def.flag = key_flag(fields, def, all);
  if (def.effect == Effect::weapon || def.effect == Effect::ammo) fields.require("weapon");
  const std::optional<std::string> weapon = fields.choice("weapon", all.names_in("weapons"));
  if (weapon) def.weapon = index_of(all.weapons, *weapon);
  def.label = label_of(fields, def.effect == Effect::weapon ? weapon.value_or(def.name) : def.name);
  fields.require("model");
  def.model = reader.file(fields, "model");
  def.sound = reader.file(fields, "sound");
  def.colour = light_colour(fields, "colour", def.colour);
  def.scale = fields.number("scale", 1e-4, 1e4).value_or(def.scale);
  def.hover = fields.number("hover", 0, 10).value_or(def.hover);
  def.icon_colour = fields.colour("icon_colour").value_or(def.icon_colour);
  def.icon_corners = static_cast<int>(fields.number("icon_corners", 3, 32).value_or(def.icon_corners));
}

Status add_definition(const DefinitionFile& file, Definitions& all) {
  if (file.group == "themes") return {};
  const DefinitionReader reader(file, all.shipped);
  return reader.read([&](Fields& fields) {
    if (file.group == "monsters") read_monster(fields, reader, all.monsters.emplace_back(MonsterDef{file.name()}));
    if (file.group == "weapons") read_weapon(fields, reader, all.weapons.emplace_back(WeaponDef{file.name()}));
    if (file.group == "pickups") read_pickup(fields, reader, all, all.pickups.emplace_back(PickupDef{file.name()}));
  });
}

/// Levels' letters and the generator name these.
Status check_built_in(const Definitions& all) {
  const auto missing = [&](std::string_view what) {
    return Error{fmt::format("the game's data is missing {}; install the game again", what), all.shipped.string()};
  };
  for (const std::string_view file : {"monsters/charger", "monsters/thrower", "weapons/blaster", "pickups/health"}) {
    const auto parts = core::split(file, '/');
    if (std::ranges::count(all.names_in(parts[0]), parts[1]) == 0) return missing(fmt::format("{}.toml", file));
  }
  for (const std::string_view name : kFirstKeys) {
    const auto opens = [&](const PickupDef& def) { return def.effect == Effect::key && def.opens == name; };
    if (std::ranges::none_of(all.pickups, opens)) return missing(fmt::format("a key that opens \"{}\"", name));
  }
  return {};
}

}  // namespace

std::size_t Definitions::key_of(std::uint32_t flags) const {
  const auto is_needed = [&](const PickupDef& def) { return (def.flag & flags) != 0; };
  return static_cast<std::size_t>(std::ranges::find_if(pickups, is_needed) - pickups.begin());
}

std::vector<std::string> Definitions::names_in(std::string_view group) const {
  std::vector<std::string> names;
  for (const DefinitionFile& file : files) {
    if (file.group == group) names.push_back(file.name());
  }
  return names;
}

Result<std::vector<DefinitionFile>> definition_files(const fs::path& folder) {
  std::vector<DefinitionFile> files;
  for (const char* group : {"monsters", "weapons", "pickups", "themes"}) {
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(fs::absolute(folder / group, absent), absent)) {
      // Editors keep hidden copies beside a file.
      if (entry.path().extension() != ".toml" || entry.path().filename().string().starts_with('.')) continue;
      if (files.size() == kMaxDefinitions)
        return Error{fmt::format("a folder may hold at most {} definitions", kMaxDefinitions), folder.string()};
      WS_TRY(const std::string bytes, core::read_file(entry.path(), kMaxDefinitionBytes));
      files.push_back({group, entry.path(), core::decode_text(bytes)});
    }
  }
  return files;
}

Result<std::shared_ptr<const Definitions>> load_definitions(const fs::path& shipped,
                                                            std::span<const DefinitionFile> added) {
  Definitions all{.shipped = shipped};
  WS_TRY(all.files, definition_files(shipped));
  for (const DefinitionFile& file : added) {
    std::erase_if(all.files, [&](const auto& old) { return old.group == file.group && old.name() == file.name(); });
    all.files.push_back(file);
  }
  // Pickups come last, since they name weapons.
  std::ranges::sort(all.files, {}, [](const auto& file) { return std::pair(file.group == "pickups", file.name()); });
  for (const DefinitionFile& file : all.files) WS_CHECK(add_definition(file, all));
  WS_CHECK(check_built_in(all));
  return std::make_shared<const Definitions>(std::move(all));
}

Status DefinitionReader::read(const std::function<void(Fields&)>& read) const {
  WS_TRY(const toml::table table, core::parse_toml(file_.text, file_.path.string()));
  Fields fields(table);
  if (fields.number("format", 1, 1e9).value_or(1) != 1)
    fields.fail("format", "format must be 1, the only version that this Wallslide reads");
  read(fields);
  const Status status = fields.finish();
  if (status) return {};
  return Error{status.error().message, file_.path.string(), status.error().line, status.error().column};
}

fs::path DefinitionReader::file(Fields& fields, std::string_view key) const {
  const std::optional<std::string> name = fields.text(key);
  return name ? find(*name) : fs::path();
}

fs::path DefinitionReader::find(const std::string& name) const {
  std::error_code ignored;
  for (const fs::path& neighbour : {file_.path, file_.path.parent_path(), shipped_ / "config.toml"}) {
    if (fs::path path = level::path_beside(neighbour, name); fs::exists(path, ignored)) return path;
  }
  // Recordings and people's definitions name shipped models by the ending that those once had.
  fs::path shipped_model = (shipped_ / name).replace_extension(".glb");
  if (name.ends_with(".obj") && fs::exists(shipped_model, ignored)) return shipped_model;
  return level::path_beside(file_.path, name);
}

glm::vec3 light_colour(Fields& fields, std::string_view key, const glm::vec3& fallback) {
  return fields.triple(key, 0, 100).value_or(fallback);
}

}  // namespace wallslide::rules
