#pragma once

#include <functional>
#include <memory>

#include "import/text/notes.hpp"

// What a maze's rows may be wrapped in. Each function gives the text without one kind of wrapping, with every line in
// its place, or null if the text has none. `lines` are those of the text.
namespace wallslide::importer {

using Unwrapped = std::shared_ptr<const std::string>;

/// The text with each line replaced by what `rewrite` gives for its index, if anything. Null if that is never.
[[nodiscard]] Unwrapped rewritten(std::string_view text, Piece lines,
                                  const std::function<std::optional<std::string>(std::size_t)>& rewrite);

/// Whether every line is a rule or has bars in the same columns, as in a printed table. No maze has such walls.
[[nodiscard]] bool is_ruled_table(Piece lines);

/// The rules of a ruled table. The bars between its cells become semicolons.
[[nodiscard]] Unwrapped without_rules(std::string_view text, Piece lines);

/// The source code round rows that are strings or lists, in any language.
[[nodiscard]] Unwrapped without_code(std::string_view text, Piece lines);

/// The numbers that count the rows.
[[nodiscard]] Unwrapped without_row_numbers(std::string_view text, Piece lines);

/// Words beside the rows.
[[nodiscard]] Unwrapped without_labels(std::string_view text, Piece lines);

}  // namespace wallslide::importer
