#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/result.hpp"
#include "level/toml_fields.hpp"

// The game as tables: each kind of monster, weapon and pickup is one TOML file, named after it. docs/definitions.md
// lists the keys. The rest of the game refers to a kind by its index in Definitions.
namespace wallslide::rules {

enum class Tactic {
  charge,  // It runs up and strikes.
  ranged,  // It keeps its distance and throws.
  slam,    // It walks behind a shield, stops to slam the floor, and is open while it recovers.
  none,    // It only stands there, like a barrel.
};

/// What leaves a weapon or a monster's hand at once.
struct Volley {
  int shots = 1;
  double spread = 0;  // Degrees from the middle of the volley to its edge.

  friend bool operator==(const Volley&, const Volley&) = default;
};

/// What a monster's death does to all that are near.
struct Blast {
  double radius = 0;  // Metres at which it has faded to nothing.
  double damage = 0;  // To a monster at its middle. To the player it does the monster's own damage.

  friend bool operator==(const Blast&, const Blast&) = default;
};

enum class Rank {
  common,
  boss,  // It never flinches, and the exit stays shut while it lives.
};

/// What the rules read of a monster. The settings under [monsters] scale the first three: see scaled().
struct MonsterStats {
  double health = 3;
  double speed = 3;  // Metres a second.
  double damage = 15;
  Tactic tactic = Tactic::charge;
  double wind_up = 0.35;   // Seconds before an attack,
  double cooldown = 0.45;  // and after it.
  double range = 16;       // Metres that a ranged one throws.
  Volley volley = {};
  Blast blast = {};
  Rank rank = Rank::common;
  double reach = 1.35;  // Metres from its middle to the player's at which it stops, and strikes.
  double width = 0.6;   // Of the box that shots hit. The box that walks is the same for all.
  double height = 1.8;

  friend bool operator==(const MonsterStats&, const MonsterStats&) = default;
};

enum class Gait { walk, hover };

/// What a model may have a clip for.
enum class Activity { idle, walk, attack, hurt, death };
inline constexpr std::array<std::string_view, 5> kActivities{"idle", "walk", "attack", "hurt", "death"};

/// A path is absolute, or empty for a sound that is left out. A colour is linear, and may exceed 1.
struct MonsterDef {
  std::string name;
  std::string label;  // As the player is told of it.
  MonsterStats stats;
  std::filesystem::path model;
  double height = 1.8;                                // Metres to which the model is fitted.
  double turn = 0;                                    // Degrees by which the model is turned to face -Z.
  std::array<std::string, kActivities.size()> clips;  // For each Activity; empty to go by the clips' names.
  Gait gait = Gait::walk;
  glm::vec3 colour{1.0F};  // Of its attack and its sparks.
  std::filesystem::path call_sound, step_sound, hurt_sound, death_sound, attack_sound;
};

struct WeaponDef {
  std::string name;
  double damage = 1;
  double reload = 0.3;     // Seconds.
  double shot_speed = 40;  // Metres a second.
  Volley volley = {};
  int ammo = 0;  // The most rounds that are carried. With 0 it needs none.
  std::filesystem::path model, sound;
  glm::vec3 colour{1.0F};
};

enum class Effect { health, key, weapon, ammo };

struct PickupDef {
  std::string name;
  std::string label;  // As the player is told of it.
  Effect effect = Effect::health;
  double amount = 25;      // Of health, or of rounds.
  std::string opens;       // A key's name in a level, such as "red",
  std::uint32_t flag = 0;  // and its bit in a set of keys.
  std::size_t weapon = 0;
  std::filesystem::path model, sound;
  glm::vec3 colour{1.0F};
  double scale = 1;
  double hover = 0.55;  // Metres above the floor.
  level::Srgb icon_colour{1.0F};
  int icon_corners = 16;
};

struct DefinitionFile {
  std::string group;  // The folder: "monsters", "weapons", "pickups" or "themes".
  std::filesystem::path path;
  std::string text;

  [[nodiscard]] std::string name() const { return path.stem().string(); }
  friend bool operator==(const DefinitionFile&, const DefinitionFile&) = default;
};

struct Definitions {
  std::filesystem::path shipped;      // The folder data/.
  std::vector<DefinitionFile> files;  // One for each kind. Themes are here too, for the view to read.
  std::vector<MonsterDef> monsters;
  std::vector<WeaponDef> weapons;
  std::vector<PickupDef> pickups;

  /// The index of the first key of a set that is not empty.
  [[nodiscard]] std::size_t key_of(std::uint32_t flags) const;
  [[nodiscard]] std::vector<std::string> names_in(std::string_view group) const;
};

inline constexpr std::string_view kFirstWeapon = "blaster";
inline constexpr std::size_t kMaxKeyKinds = 8;

/// There must be one of that name.
template <class Def>
[[nodiscard]] std::size_t index_of(const std::vector<Def>& defs, std::string_view name) {
  return static_cast<std::size_t>(std::ranges::find(defs, name, &Def::name) - defs.begin());
}

/// The .toml files in a folder's monsters/, weapons/, pickups/ and themes/, none of which need exist.
Result<std::vector<DefinitionFile>> definition_files(const std::filesystem::path& folder);

/// The definitions of the folder `shipped`, and then `added`. A later one replaces an earlier one of its name.
Result<std::shared_ptr<const Definitions>> load_definitions(const std::filesystem::path& shipped,
                                                            std::span<const DefinitionFile> added = {});

/// Reads the keys of one definition file.
class DefinitionReader {
 public:
  DefinitionReader(const DefinitionFile& file, std::filesystem::path shipped)
      : file_(file), shipped_(std::move(shipped)) {}

  /// Parses the file and hands its keys to `read`. The Error is the first mistake, with its file and line.
  Status read(const std::function<void(level::Fields&)>& read) const;
  /// A file that a key names. It is looked for beside the definition, in the folder above, and then in data/.
  [[nodiscard]] std::filesystem::path file(level::Fields& fields, std::string_view key) const;
  [[nodiscard]] std::filesystem::path find(const std::string& name) const;

 private:
  const DefinitionFile& file_;
  std::filesystem::path shipped_;
};

/// Three linear parts, each from 0 to 100.
[[nodiscard]] glm::vec3 light_colour(level::Fields& fields, std::string_view key, const glm::vec3& fallback);

}  // namespace wallslide::rules
