#pragma once

#include "import/inspect.hpp"
#include "view/picture.hpp"

// Mending an import: the file beside how it was read. All that the user changes here is a LoadOptions, so the command
// line can do the same.
namespace wallslide::editor {

/// An inspection, ready to draw. It needs a GL context.
struct ShownReading {
  importer::Inspection inspection;
  std::optional<view::Picture> source;
  std::optional<view::Picture> result;  // The level from above.
  bool is_cut_off = false;              // Its exit, from its start.
};

[[nodiscard]] ShownReading shown_reading(importer::Inspection inspection);

struct ReadingForm {
  std::filesystem::path file;
  level::LoadOptions options;
  level::PartRole brush = level::PartRole::wall;  // What a click calls a part.
};

enum class ReadingOrder { none, read_again, play, edit, close };

/// Between the overlay's begin() and end(). `note` says what went wrong with the last change, if anything did.
[[nodiscard]] ReadingOrder draw_reading_screen(view::Overlay& overlay, ReadingForm& form, const ShownReading& shown,
                                               const std::string& note);

/// That plays the file as it is read now.
[[nodiscard]] std::string command_line_of(const ReadingForm& form);

}  // namespace wallslide::editor
