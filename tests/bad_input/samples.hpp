#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/modules.hpp"

// Level files of any size, written without the project's own writers, which stop at the limits.
namespace wallslide::test {

/// A maze of so many cells, each in another format. Those with thin walls are named so.
[[nodiscard]] std::string text_maze(int columns, int rows);
[[nodiscard]] std::string csv_maze(int columns, int rows);
[[nodiscard]] std::string native_maze(int columns, int rows);
[[nodiscard]] std::string moving_ai_maze(int columns, int rows);
[[nodiscard]] std::string cub3d_maze(int columns, int rows);
[[nodiscard]] std::string tiled_maze(int columns, int rows);
[[nodiscard]] std::string png_maze(int columns, int rows);
[[nodiscard]] std::string thin_native_maze(int columns, int rows);
[[nodiscard]] std::string thin_line_art_maze(int columns, int rows);
[[nodiscard]] std::string thin_hex_maze(int columns, int rows);

/// A PNG of so many pixels, in which a cell is a block of four by four.
[[nodiscard]] std::string png_drawing(int width, int height);

/// A Tiled map of that size around some layers.
[[nodiscard]] std::string tiled_map(int columns, int rows, const std::string& layers);
/// A layer with the same tile in every cell, packed.
[[nodiscard]] std::string full_layer(int columns, int rows, const std::string& name, char tile);

struct PolygonMesh {
  std::vector<std::int32_t> coordinates;  // X, Y and Z of each vertex.
  std::vector<std::int32_t> corners;      // As in FBX: the last of each polygon has its bits flipped.
};

/// A flat floor of squares, each two triangles, and one more triangle if the count is odd.
[[nodiscard]] PolygonMesh floor_mesh(int triangles);
/// One polygon that goes round and round: the smallest file for its count.
[[nodiscard]] PolygonMesh coil_mesh(int triangles);

[[nodiscard]] std::string obj_of(const PolygonMesh& mesh);
[[nodiscard]] std::string dae_of(const PolygonMesh& mesh);
[[nodiscard]] std::string glb_of(const PolygonMesh& mesh);
[[nodiscard]] std::string text_fbx_of(const PolygonMesh& mesh);
[[nodiscard]] std::string binary_fbx_of(const PolygonMesh& mesh);

}  // namespace wallslide::test
