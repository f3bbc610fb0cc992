#include "import/roles.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "core/text.hpp"

namespace wallslide::importer {
namespace {

// Each list has a space before and after every word.
constexpr std::string_view kWallWords =
    " wall walls collision collisions collide collides collidable collider colliders solid solids obstacle obstacles "
    "block blocks blocked blocking barrier barriers impassable mur murs muro muros pared paredes parede pareti ";
constexpr std::string_view kNotWalls = " no non not decor decoration decorations shadow shadows ";
// What other games call their actors.
constexpr std::string_view kActorWords = " monster monsters enemy enemies zombie zombies mob mobs ghost ghosts ";
constexpr std::string_view kExitWords = " exit exits finish goal goals end win winnable endpoint ";
constexpr std::string_view kStartWords =
    " start player spawn entrance entry begin hero spawnpoint startpoint playerstart ";
// Before two numbers these are marks too, though an object or a node of such a name need be none.
constexpr std::string_view kOtherStarts =
    " pos source src origin initial init mouse rat robot agent inicio entrada origem depart debut inizio ";
constexpr std::string_view kOtherExits =
    " target targets destination dest cheese treasure fin fim final salida saida destino sortie arrivee ziel ";
constexpr std::string_view kFillers =
    " marker mark point points position pos spawns spawner node tile zone area level maze layer object location is "
    "info "
    "flag pad trigger empty cube sphere cone cylinder plane mesh ";

constexpr std::string_view kFurniture =
    " table tables frame post handle knob hole board above below under over dead fake decor decoration shadow front "
    "back ";
constexpr std::string_view kFloorWords = " floor path empty open passage road ground free space air corridor way ";

bool any_listed(std::span<const std::string> words, std::string_view list) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_listed(list, word); });
}

Role role_among(std::span<const std::string> words) {
  if (any_listed(words, kWallWords)) return any_listed(words, kNotWalls) ? Role::none : Role::wall;
  if (any_listed(words, kActorWords)) return Role::actor;
  return any_listed(words, kExitWords) ? Role::exit : any_listed(words, kStartWords) ? Role::start : Role::none;
}

}  // namespace

std::vector<std::string> words_in(std::string_view name) {
  std::vector<std::string> words;
  char before = ' ';
  const auto small = [](char c) { return c >= 'a' && c <= 'z'; };
  const auto capital = [](char c) { return c >= 'A' && c <= 'Z'; };
  for (const char c : name.substr(0, 200)) {
    if (small(c) || capital(c)) {
      if (!capital(before) && !(small(before) && small(c))) words.emplace_back();
      words.back() += core::lower_case({&c, 1});
    }
    before = c;
  }
  return words;
}

bool has_listed_word(std::string_view name, std::string_view list) { return any_listed(words_in(name), list); }

Role role_of_name(std::string_view name) {
  const std::vector<std::string> words = words_in(name);
  const Role role = role_among(words);
  const bool says_nothing_else = std::ranges::all_of(words, [](const std::string& word) {
    return is_listed(kActorWords, word) || is_listed(kExitWords, word) || is_listed(kStartWords, word) ||
           is_listed(kFillers, word);
  });
  return role == Role::wall || says_nothing_else ? role : Role::none;
}

Role role_of_any_word(std::string_view name) {
  const std::vector<std::string> words = words_in(name);
  const Role role = role_among(words);
  return role == Role::wall || !is_furniture(words) ? role : Role::none;
}

Role role_of_label(std::string_view label) {
  const std::vector<std::string> words = words_in(label);
  if (any_listed(words, kOtherExits)) return Role::exit;
  const Role role = first_role({role_of_any_word(label), any_listed(words, kOtherStarts) ? Role::start : Role::none});
  return role == Role::start || role == Role::exit ? role : Role::none;
}

Role role_of_cell(std::string_view word) {
  const std::vector<std::string> words = words_in(word);
  return first_role({role_of_name(word), any_listed(words, kFloorWords) ? Role::floor : Role::none});
}

bool is_cell_word(std::string_view word) {
  return is_listed(" true false ", core::lower_case(word)) || role_of_cell(word) != Role::none;
}

bool is_furniture(std::span<const std::string> words) { return any_listed(words, kFurniture); }

Role role_of_property(std::string_view name, std::string_view value) {
  const std::string key = core::lower_case(name);
  if (is_listed(" type class kind role ", key)) return role_of_name(value);
  const bool yes = is_listed(" true 1 yes ", core::lower_case(value));
  const bool no = is_listed(" false 0 no ", core::lower_case(value));
  if (is_listed(" walkable passable ", key)) return yes ? Role::floor : no ? Role::wall : Role::none;
  const Role role = role_of_name(name);
  if (role == Role::wall && no) return Role::floor;
  return yes || value.empty() ? role : Role::none;
}

Role role_of_properties(const TextProperties& properties) {
  Role role = Role::none;
  for (const auto& [name, value] : properties) {
    const Role next = role_of_property(name, value);
    if (role == Role::none || (role == Role::floor && next != Role::none)) role = next;
  }
  return role;
}

Role first_role(std::initializer_list<Role> roles) {
  const auto* found = std::ranges::find_if(roles, [](Role role) { return role != Role::none; });
  return found == roles.end() ? Role::none : *found;
}

}  // namespace wallslide::importer
