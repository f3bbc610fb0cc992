#include "core/keys.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace wallslide::core {
namespace {

/// The names of keys whose values follow one another.
struct KeyRow {
  int first = 0;
  std::string_view names;
};

constexpr KeyRow kKeyRows[] = {
    {0, "mouse_left mouse_right mouse_middle mouse_4 mouse_5"},
    {32, "space"},
    {39, "apostrophe"},
    {44, "comma minus period slash 0 1 2 3 4 5 6 7 8 9"},
    {59, "semicolon"},
    {61, "equal"},
    {65, "a b c d e f g h i j k l m n o p q r s t u v w x y z left_bracket backslash right_bracket"},
    {96, "grave"},
    {161, "world_1 world_2"},
    {256, "escape enter tab backspace insert delete right left down up page_up page_down home end"},
    {280, "caps_lock scroll_lock num_lock print_screen pause"},
    {290, "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12"},
    {320,
     "num_0 num_1 num_2 num_3 num_4 num_5 num_6 num_7 num_8 num_9 num_point num_divide num_multiply num_minus "
     "num_plus num_enter"},
    {340, "left_shift left_ctrl left_alt left_super right_shift right_ctrl right_alt right_super menu"},
    {400,
     "pad_a pad_b pad_x pad_y pad_lb pad_rb pad_back pad_start pad_guide pad_ls pad_rs pad_up pad_right pad_down "
     "pad_left pad_lt pad_rt"}};

using NamedKey = std::pair<Key, std::string_view>;

const std::vector<NamedKey>& named_keys() {
  static const std::vector<NamedKey> all = [] {
    std::vector<NamedKey> keys;
    for (const KeyRow& row : kKeyRows) {
      int value = row.first;
      for (const std::string_view name : split(row.names, ' ')) keys.emplace_back(static_cast<Key>(value++), name);
    }
    return keys;
  }();
  return all;
}

}  // namespace

std::vector<std::string_view> key_names() {
  std::vector<std::string_view> names(named_keys().size());
  std::ranges::transform(named_keys(), names.begin(), &NamedKey::second);
  return names;
}

std::string_view key_name(Key key) {
  const auto found = std::ranges::find(named_keys(), key, &NamedKey::first);
  return found == named_keys().end() ? std::string_view() : found->second;
}

std::optional<Key> key_named(std::string_view name) {
  const auto found = std::ranges::find(named_keys(), name, &NamedKey::second);
  return found == named_keys().end() ? std::nullopt : std::optional(found->first);
}

}  // namespace wallslide::core
