#pragma once

#include <string>
#include <string_view>

#include "import/reading.hpp"
#include "level/native.hpp"

// Each format has two functions, and a row in the table in load.cpp: one knows the content, and one offers its
// readings. An Error from a reader need not name the level's file.
namespace wallslide::importer {

using namespace level;

bool is_image(const Source& source);
Result<Readings> read_image(const Source& source);
Result<Readings> read_pixels(const Source& source);

bool is_svg(const Source& source);
Result<Readings> read_svg(const Source& source);

bool is_model(const Source& source);
Result<Readings> read_model(const Source& source);

bool is_quake(const Source& source);
Result<Readings> read_quake(const Source& source);

bool is_ldtk(const Source& source);
Result<Readings> read_ldtk(const Source& source);

bool is_tiled(const Source& source);
Result<Readings> read_tiled(const Source& source);

bool is_json(const Source& source);
Result<Readings> read_json(const Source& source);

bool is_moving_ai(const Source& source);
Result<Readings> read_moving_ai(const Source& source);

bool is_cub3d(const Source& source);
Result<Readings> read_cub3d(const Source& source);

bool is_micromouse(const Source& source);
Result<Readings> read_micromouse(const Source& source);

bool is_hex(const Source& source);
Result<Readings> read_hex(const Source& source);

bool is_line_art(const Source& source);
Result<Readings> read_line_art(const Source& source);

bool is_text(const Source& source);
Result<Readings> read_text_grid(const Source& source);

/// For a file that is known to be something that Wallslide cannot read: what it is, and what to do. Else empty.
[[nodiscard]] std::string foreign_kind(const Source& source);

}  // namespace wallslide::importer
