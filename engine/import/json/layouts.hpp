#pragma once

#include <memory>
#include <vector>

#include "import/json_text.hpp"

// Finding what can be a grid in a JSON document, and how it is laid out.
namespace wallslide::importer {

inline constexpr std::string_view kWidthKeys = " width cols columns w size ancho largura largeur ";
inline constexpr std::string_view kHeightKeys = " height rows h size alto altura hauteur ";

enum class Layout { rows, lines, flat, cells, places, links, rectangles, side_walls };

struct FoundGrid {
  const Json* list;
  const Json* owner;  // The object that holds it, and perhaps its size and its marks.
  std::string key;
  Layout layout;
  std::shared_ptr<const Json> restated = {};  // Holds the list, if the document gives it as something else.
};

[[nodiscard]] std::vector<FoundGrid> find_grids(const Json& root);

/// How likely it is that a grid under that name is the maze.
[[nodiscard]] double prior_of_key(const std::string& key);

/// A list may be an object whose keys count from 0.
[[nodiscard]] bool is_list(const Json& value);
[[nodiscard]] const Json& element(const Json& list, std::size_t index);
/// The same, unwrapped: a row may be in an object, as in {"row": [1, 0, 1]}.
[[nodiscard]] const Json& entry(const Json& list, std::size_t index);

/// The width beside a flat list, or else the side of the square that a list with a grid's name makes.
[[nodiscard]] std::int64_t flat_width(const Json& list, const Json& owner, const std::string& key);

}  // namespace wallslide::importer
