#pragma once

#include <algorithm>
#include <filesystem>
#include <string_view>

#include "level/native.hpp"

// Each format is one file with two functions, and a row in the table in load.cpp. An Error from a reader need not name
// the level's file. The namespace keeps the readers' many small types from clashing with others of the same name.
namespace wallslide::importer {

using namespace level;

bool is_image(const Source& source);
Result<Draft> read_image(const Source& source);
Result<Draft> read_pixels(const Source& source);

bool is_model(const Source& source);
Result<Draft> read_model(const Source& source);

bool is_tiled(const Source& source);
Result<Draft> read_tiled(const Source& source);

bool is_moving_ai(const Source& source);
Result<Draft> read_moving_ai(const Source& source);

bool is_cub3d(const Source& source);
Result<Draft> read_cub3d(const Source& source);

bool is_micromouse(const Source& source);
Result<Draft> read_micromouse(const Source& source);

bool is_hex(const Source& source);
Result<Draft> read_hex(const Source& source);

bool is_line_art(const Source& source);
Result<Draft> read_line_art(const Source& source);

bool is_text(const Source& source);
Result<Draft> read_text_grid(const Source& source);

}  // namespace wallslide::importer
