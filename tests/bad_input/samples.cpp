#include "samples.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zlib.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "core/rng.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

using Plan = std::vector<std::string>;

/// '#' and '.'. Each room opens to the north or the west, so all are joined.
Plan plan_of(int columns, int rows) {
  Plan plan(rows, std::string(columns, '#'));
  Rng rng{1};
  for (int y = 1; y < rows - 1; y += 2) {
    for (int x = 1; x < columns - 1; x += 2) {
      plan[y][x] = '.';
      if (x == 1 && y == 1) continue;
      (x == 1 || (y > 1 && rng.next() % 2 == 0) ? plan[y - 1][x] : plan[y][x - 1]) = '.';
    }
  }
  return plan;
}

std::string spelt(const Plan& plan, std::string_view wall, std::string_view floor, std::string_view row_end = "\n") {
  std::string text;
  for (const std::string& row : plan) {
    for (const char cell : row) text += cell == '#' ? wall : floor;
    text += row_end;
  }
  return text;
}

std::string little(std::size_t number) {
  return {static_cast<char>(number), static_cast<char>(number >> 8), static_cast<char>(number >> 16),
          static_cast<char>(number >> 24)};
}

std::string big(std::size_t number) {
  const std::string bytes = little(number);
  return {bytes.rbegin(), bytes.rend()};
}

std::string packed(const std::string& bytes) {
  uLongf size = compressBound(bytes.size());
  std::string stream(size, '\0');
  compress2(reinterpret_cast<Bytef*>(stream.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(),
            Z_BEST_SPEED);
  return stream.substr(0, size);
}

std::string base64(const std::string& bytes) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    const unsigned pair =
        static_cast<unsigned char>(bytes[bit / 8]) << 8 | static_cast<unsigned char>(bytes[bit / 8 + 1]);
    text += kDigits[pair >> (10 - bit % 8) & 63];
  }
  return text;
}

std::string layer_of(int columns, int rows, const std::string& name, const std::string& tiles) {
  return fmt::format(
      "<layer name='{}' width='{}' height='{}'><data encoding='base64' compression='zlib'>{}</data></layer>", name,
      columns, rows, base64(packed(tiles)));
}

std::string png_of(int width, int height, int block) {
  const Plan plan = plan_of((width + block - 1) / block, (height + block - 1) / block);
  std::string greys;
  for (int y = 0; y < height; ++y) {
    greys += '\0';  // No filter.
    for (int x = 0; x < width; ++x) greys += plan[y / block][x / block] == '#' ? '\0' : '\xFF';
  }
  const auto chunk = [](const std::string& named) {
    return big(named.size() - 4) + named + big(crc32_z(0, reinterpret_cast<const Bytef*>(named.data()), named.size()));
  };
  return "\x89PNG\r\n\x1A\n" + chunk("IHDR" + big(width) + big(height) + little(8) + '\0') +
         chunk("IDAT" + packed(greys)) + chunk("IEND");
}

std::int32_t vertex_of(std::int32_t corner) { return corner < 0 ? ~corner : corner; }

std::string fbx_text(std::string_view value) { return 'S' + little(value.size()) + std::string(value); }
std::string fbx_id(std::size_t id) { return 'L' + little(id) + little(0); }
std::string fbx_array(char type, const std::string& bytes) {
  const std::string data = packed(bytes);
  return type + little(bytes.size() / 4) + little(1) + little(data.size()) + data;
}

struct FbxNode {
  std::string name;
  std::vector<std::string> values;
  std::vector<FbxNode> children = {};
};

void append_fbx(const std::vector<FbxNode>& nodes, std::string& file) {
  for (const FbxNode& node : nodes) {
    const std::size_t first = file.size();
    const std::string values = fmt::format("{}", fmt::join(node.values, ""));
    file += little(0) + little(node.values.size()) + little(values.size()) + static_cast<char>(node.name.size());
    file += node.name + values;
    if (!node.children.empty()) append_fbx(node.children, file);
    file.replace(first, 4, little(file.size()));
  }
  file += std::string(13, '\0');
}

std::string floats_of(const PolygonMesh& mesh) {
  std::string bytes;
  for (const std::int32_t part : mesh.coordinates)
    bytes += little(std::bit_cast<std::uint32_t>(static_cast<float>(part)));
  return bytes;
}

}  // namespace

std::string text_maze(int columns, int rows) { return spelt(plan_of(columns, rows), "#", "."); }
std::string csv_maze(int columns, int rows) { return spelt(plan_of(columns, rows), "1,", "0,"); }
std::string native_maze(int columns, int rows) {
  return "format = 1\ngrid = '''\n" + text_maze(columns, rows) + "'''\n";
}
std::string png_maze(int columns, int rows) { return png_of(columns, rows, 1); }
std::string png_drawing(int width, int height) { return png_of(width, height, 4); }

std::string moving_ai_maze(int columns, int rows) {
  return fmt::format("type octile\nheight {}\nwidth {}\nmap\n", rows, columns) +
         spelt(plan_of(columns, rows), "@", ".");
}

std::string cub3d_maze(int columns, int rows) { return "F 1,2,3\nC 4,5,6\n" + spelt(plan_of(columns, rows), "1", "0"); }

std::string tiled_maze(int columns, int rows) {
  const std::string tiles = spelt(plan_of(columns, rows), little(1), little(0), "");
  return tiled_map(columns, rows, layer_of(columns, rows, "Walls", tiles));
}

std::string tiled_map(int columns, int rows, const std::string& layers) {
  return fmt::format("<map width='{}' height='{}' tilewidth='1' tileheight='1'>{}</map>", columns, rows, layers);
}

std::string full_layer(int columns, int rows, const std::string& name, char tile) {
  return layer_of(columns, rows, name, repeated(repeated(little(tile), columns), rows));
}

std::string thin_native_maze(int columns, int rows) {
  return "thin_walls = true\n" + native_maze(2 * columns + 1, 2 * rows + 1);
}

std::string thin_line_art_maze(int columns, int rows) {
  std::string text;
  const Plan plan = plan_of(2 * columns + 1, 2 * rows + 1);
  for (std::size_t y = 0; y < plan.size(); ++y, text += '\n') {
    for (std::size_t x = 0; x < plan[y].size(); ++x) {
      text.append(1 + x % 2, plan[y][x] == '.' ? ' ' : y % 2 == 1 ? '|' : "+-"[x % 2]);
    }
  }
  return text;
}

std::string thin_hex_maze(int columns, int rows) {
  std::string text;
  const Plan plan = plan_of(2 * columns + 1, 2 * rows + 1);
  const auto wall = [&](int x, int y, int bit) { return plan[y][x] == '#' ? bit : 0; };
  for (int y = 1; y < 2 * rows; y += 2, text += '\n') {
    for (int x = 1; x < 2 * columns; x += 2) {
      text += "0123456789ABCDEF"[wall(x, y - 1, 1) + wall(x + 1, y, 2) + wall(x, y + 1, 4) + wall(x - 1, y, 8)];
    }
  }
  return text;
}

PolygonMesh floor_mesh(int triangles) {
  const int side = static_cast<int>(std::sqrt(triangles / 2)) + 2;  // Vertices.
  PolygonMesh mesh;
  for (int i = 0; i < side * side; ++i) mesh.coordinates.insert(mesh.coordinates.end(), {i % side, 0, i / side});
  for (int square = 0; square < triangles / 2; ++square) {
    const int first = square + square / (side - 1);
    mesh.corners.insert(mesh.corners.end(), {first, first + side, first + side + 1, ~(first + 1)});
  }
  if (triangles % 2 == 1) mesh.corners.insert(mesh.corners.end(), {0, side, ~1});
  return mesh;
}

PolygonMesh coil_mesh(int triangles) {
  PolygonMesh mesh{{0, 0, 0, 0, 0, 1, 1, 0, 0}, std::vector<std::int32_t>(triangles + 2)};
  for (std::size_t i = 0; i < mesh.corners.size(); ++i) mesh.corners[i] = static_cast<std::int32_t>(i % 3);
  mesh.corners.back() = ~mesh.corners.back();
  return mesh;
}

std::string obj_of(const PolygonMesh& mesh) {
  std::string text;
  for (std::size_t i = 0; i < mesh.coordinates.size(); i += 3) {
    text += fmt::format("v {} {} {}\n", mesh.coordinates[i], mesh.coordinates[i + 1], mesh.coordinates[i + 2]);
  }
  for (const std::int32_t corner : mesh.corners) {
    if (text.ends_with('\n')) text += "f ";
    text.append(std::to_string(vertex_of(corner) + 1)).append(1, corner < 0 ? '\n' : ' ');
  }
  return text;
}

std::string dae_of(const PolygonMesh& mesh) {
  std::vector<int> sizes;
  std::vector<std::int32_t> vertices(mesh.corners.size());
  std::ranges::transform(mesh.corners, vertices.begin(), vertex_of);
  for (int size = 0; const std::int32_t corner : mesh.corners) {
    if (++size; corner < 0) sizes.push_back(std::exchange(size, 0));
  }
  return fmt::format(R"(<COLLADA version="1.4.1"><library_geometries><geometry id="g"><mesh><source id="p">
<float_array id="a" count="{}">{}</float_array><technique_common><accessor source="#a" count="{}" stride="3">
<param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/></accessor>
</technique_common></source><vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
<polylist count="{}"><input semantic="VERTEX" source="#v" offset="0"/><vcount>{}</vcount><p>{}</p></polylist>
</mesh></geometry></library_geometries><library_visual_scenes><visual_scene id="s">
<node id="n"><instance_geometry url="#g"/></node></visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#s"/></scene></COLLADA>)",
                     mesh.coordinates.size(), fmt::join(mesh.coordinates, " "), mesh.coordinates.size() / 3,
                     sizes.size(), fmt::join(sizes, " "), fmt::join(vertices, " "));
}

std::string glb_of(const PolygonMesh& mesh) {
  const std::string positions = floats_of(mesh);
  std::string indices;
  for (std::size_t first = 0, i = 0; i < mesh.corners.size(); ++i) {
    if (i >= first + 2)
      indices += little(mesh.corners[first]) + little(mesh.corners[i - 1]) + little(vertex_of(mesh.corners[i]));
    if (mesh.corners[i] < 0) first = i + 1;
  }
  std::string json = fmt::format(R"({{"asset": {{"version": "2.0"}}, "scene": 0, "scenes": [{{"nodes": [0]}}],
"nodes": [{{"mesh": 0}}], "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "indices": 1}}]}}],
"accessors": [{{"bufferView": 0, "componentType": 5126, "count": {0}, "type": "VEC3"}},
{{"bufferView": 1, "componentType": 5125, "count": {1}, "type": "SCALAR"}}], "buffers": [{{"byteLength": {4}}}],
"bufferViews": [{{"buffer": 0, "byteLength": {2}}}, {{"buffer": 0, "byteOffset": {2}, "byteLength": {3}}}]}})",
                                 positions.size() / 12, indices.size() / 4, positions.size(), indices.size(),
                                 positions.size() + indices.size());
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const std::size_t data = positions.size() + indices.size();
  return "glTF" + little(2) + little(28 + json.size() + data) + little(json.size()) + "JSON" + json + little(data) +
         "BIN" + '\0' + positions + indices;
}

std::string text_fbx_of(const PolygonMesh& mesh) {
  return fmt::format(R"(; FBX 7.4.0 project file
FBXHeaderExtension: {{
FBXVersion: 7400
}}
Objects: {{
Geometry: 1, "Geometry::Floor", "Mesh" {{
Vertices: *{} {{
a: {}
}}
PolygonVertexIndex: *{} {{
a: {}
}}
}}
Model: 2, "Model::Floor", "Mesh" {{
Version: 232
}}
}}
Connections: {{
C: "OO",2,0
C: "OO",1,2
}}
)",
                     mesh.coordinates.size(), fmt::join(mesh.coordinates, ","), mesh.corners.size(),
                     fmt::join(mesh.corners, ","));
}

std::string binary_fbx_of(const PolygonMesh& mesh) {
  std::string corners;
  for (const std::int32_t corner : mesh.corners) corners += little(corner);
  const FbxNode geometry{
      "Geometry",
      {fbx_id(1), fbx_text("Floor"), fbx_text("Mesh")},
      {{"Vertices", {fbx_array('f', floats_of(mesh))}}, {"PolygonVertexIndex", {fbx_array('i', corners)}}}};
  const FbxNode model{"Model", {fbx_id(2), fbx_text("Floor"), fbx_text("Mesh")}, {{"Version", {'I' + little(232)}}}};
  const auto link = [](std::size_t from, std::size_t to) {
    return FbxNode{"C", {fbx_text("OO"), fbx_id(from), fbx_id(to)}};
  };
  std::string file = std::string("Kaydara FBX Binary  ") + '\0' + '\x1A' + '\0' + little(7400);
  append_fbx({{"FBXHeaderExtension", {}, {{"FBXVersion", {'I' + little(7400)}}}},
              {"Objects", {}, {geometry, model}},
              {"Connections", {}, {link(2, 0), link(1, 2)}}},
             file);
  return file;
}

}  // namespace wallslide::test
