#pragma once

#include <memory>

#include "import/text/notes.hpp"

namespace wallslide::importer {

/// The text without the labels beside its rows; null if it has none. `lines` are those of the text.
[[nodiscard]] std::shared_ptr<const std::string> without_labels(std::string_view text, Piece lines);

/// The text without the numbers that count its rows, with each line in its place. Null if it has none.
[[nodiscard]] std::shared_ptr<const std::string> without_row_numbers(std::string_view text, Piece lines);

}  // namespace wallslide::importer
