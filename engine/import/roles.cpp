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
    "block blocks blocked blocking barrier barriers impassable ";
constexpr std::string_view kNotWalls = " no non not decor decoration decorations shadow shadows ";
// What other games call their actors.
constexpr std::string_view kActorWords = " monster monsters enemy enemies zombie zombies mob mobs ghost ghosts ";
constexpr std::string_view kExitWords = " exit exits finish goal goals end win winnable endpoint ";
constexpr std::string_view kStartWords = " start player spawn entrance entry hero spawnpoint startpoint playerstart ";
constexpr std::string_view kFillers =
    " marker mark point points position pos spawns spawner node tile zone area level maze layer object location is "
    "info "
    "flag pad trigger empty cube sphere cone cylinder plane mesh ";

bool listed(std::string_view list, const std::string& word) {
  return list.find(' ' + word + ' ') != std::string_view::npos;
}

/// The words of a name in lower case, parted by anything but letters and by a capital after a small letter.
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

}  // namespace

Role role_of_name(std::string_view name) {
  const std::vector<std::string> words = words_in(name);
  const auto any = [&](std::string_view list) {
    return std::ranges::any_of(words, [&](const std::string& word) { return listed(list, word); });
  };
  if (any(kWallWords)) return any(kNotWalls) ? Role::none : Role::wall;
  // A mark's name says nothing else: "end table" is furniture.
  const bool only_marks = std::ranges::all_of(words, [](const std::string& word) {
    return listed(kActorWords, word) || listed(kExitWords, word) || listed(kStartWords, word) || listed(kFillers, word);
  });
  if (!only_marks) return Role::none;
  return any(kActorWords) ? Role::actor : any(kExitWords) ? Role::exit : any(kStartWords) ? Role::start : Role::none;
}

Role role_of_property(std::string_view name, std::string_view value) {
  const std::string key = core::lower_case(name);
  if (listed(" type class kind role ", key)) return role_of_name(value);
  const bool yes = listed(" true 1 yes ", core::lower_case(value));
  const bool no = listed(" false 0 no ", core::lower_case(value));
  if (listed(" walkable passable ", key)) return yes ? Role::floor : no ? Role::wall : Role::none;
  const Role role = role_of_name(name);
  if (role == Role::wall && no) return Role::floor;
  return yes || value.empty() ? role : Role::none;
}

}  // namespace wallslide::importer
