#include "import/tiled/map.hpp"

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <cmath>

#include "assets/bytes.hpp"
#include "core/text.hpp"
#include "level/limits.hpp"

namespace wallslide::importer {
namespace {

constexpr std::uint32_t kIdBits = 0x0FFFFFFF;  // The top four say how a tile is flipped.

std::size_t tile_count(const TileChunk& chunk) { return static_cast<std::size_t>(chunk.width * chunk.height); }

Status check_size(std::string_view what, double width, double height) {
  if (width > kMaxGridSide || height > kMaxGridSide) {
    return Error{fmt::format("{0} has {1} x {2} tiles; the limit is {3} x {3}", what, width, height, kMaxGridSide)};
  }
  if (width >= 1 && height >= 1 && width == std::floor(width) && height == std::floor(height)) return {};
  return Error{fmt::format("{} must have a whole width and height from 1 up; found {} x {}", what, width, height)};
}

Result<std::string> from_base64(std::string_view text) {
  constexpr std::string_view kBase64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  std::uint32_t bits = 0;
  int count = 0;
  for (const char symbol : text) {
    if (symbol == '=' || symbol == ' ' || symbol == '\n' || symbol == '\t' || symbol == '\r') continue;
    const std::size_t digit = kBase64Digits.find(symbol);
    if (digit == std::string_view::npos) return Error{fmt::format("a layer's base64 data has a '{}' in it", symbol)};
    bits = bits << 6 | static_cast<std::uint32_t>(digit);
    count += 6;
    if (count < 8) continue;
    count -= 8;
    bytes += static_cast<char>(bits >> count & 0xFF);
  }
  return bytes;
}

/// Whether `packed` unpacks to just the size of `bytes`.
bool unpack_zlib(std::string_view packed, std::string& bytes) {
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + 32) != Z_OK) return false;  // 32 accepts both zlib and gzip headers.
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = static_cast<uInt>(bytes.size());
  const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
  inflateEnd(&stream);
  return whole;
}

Result<std::string> unpack(std::string packed, std::string_view compression, std::size_t size) {
  if (compression.empty()) return packed;
  if (compression != "zlib" && compression != "gzip" && compression != "zstd") {
    return Error{fmt::format("a layer's compression must be gzip, zlib or zstd; found '{}'", compression)};
  }
  std::string bytes(size, '\0');
  const bool whole = compression == "zstd" ? ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size
                                           : unpack_zlib(packed, bytes);
  if (whole) return bytes;
  return Error{fmt::format("a layer's {} data is corrupt, or does not unpack to its {} tiles", compression, size / 4)};
}

Status decode_csv(std::string_view data, TileChunk& chunk) {
  constexpr std::string_view kBetween = ", \t\r\n";
  for (std::size_t at = data.find_first_not_of(kBetween); at < data.size();) {
    const std::string_view word = data.substr(at, data.find_first_of(kBetween, at) - at);
    const auto id = core::parse_integer(word);
    if (!id) return Error{fmt::format("a tile must be a whole number; found '{}'", word.substr(0, 20))};
    WS_CHECK(add_tile(static_cast<double>(*id), chunk));
    at = data.find_first_not_of(kBetween, at + word.size());
  }
  return {};
}

}  // namespace

Status admit_layer(const TiledLayer& group, TiledMap& map) {
  if (group.names.size() > kMaxGroupDepth) return Error{fmt::format("groups may nest at most {} deep", kMaxGroupDepth)};
  if (++map.layers_met <= kMaxLayers) return {};
  return Error{fmt::format("the map has at least {} layers; the limit is {}", map.layers_met, kMaxLayers)};
}

TiledLayer layer_within(const TiledLayer& group, std::string name, Role by_property, glm::dvec2 offset) {
  TiledLayer layer{group.names, first_role({by_property, role_of_name(name), group.role}), group.offset + offset};
  layer.is_hidden = group.is_hidden;
  name.resize(std::min<std::size_t>(name.size(), 200));
  layer.names.push_back(std::move(name));
  return layer;
}

Status check_header(const TiledMap& map) {
  if (map.orientation != "orthogonal") {
    return Error{fmt::format("the map is {}, and only orthogonal maps can be walked", map.orientation.substr(0, 40))};
  }
  if (!(map.tile_size.x >= 1 && map.tile_size.y >= 1))
    return Error{"the map needs a tilewidth and a tileheight from 1 up"};
  return map.infinite ? Status{} : check_size("the map", map.size.x, map.size.y);
}

Status reserve_tiles(TileChunk& chunk, TiledMap& map) {
  WS_CHECK(check_size("a layer", chunk.width, chunk.height));
  map.tiles_held += chunk.width * chunk.height;
  if (map.tiles_held > kMaxTilesHeld) {
    return Error{
        fmt::format("the layers hold at least {} tiles in all; the limit is {}", map.tiles_held, kMaxTilesHeld)};
  }
  chunk.tiles.reserve(tile_count(chunk));
  return {};
}

Status decode_tiles(std::string_view data, std::string_view encoding, std::string_view compression, TileChunk& chunk) {
  if (encoding == "csv") return decode_csv(data, chunk);
  if (encoding != "base64") return Error{fmt::format("a layer's encoding must be csv or base64; found '{}'", encoding)};
  WS_TRY(std::string packed, from_base64(data));
  WS_TRY(const std::string bytes, unpack(std::move(packed), compression, 4 * tile_count(chunk)));
  for (std::size_t at = 0; at + 4 <= bytes.size(); at += 4) WS_CHECK(add_tile(assets::little_endian(bytes, at), chunk));
  return {};
}

Status add_tile(double id, TileChunk& chunk) {
  if (id < 0 || id > 0xFFFFFFFF) return Error{fmt::format("a tile must be from 0 to 4294967295; found {}", id)};
  if (chunk.tiles.size() == tile_count(chunk)) {
    return Error{fmt::format("a layer of {} x {} has more tiles than that", chunk.width, chunk.height)};
  }
  chunk.tiles.push_back(tile_id(id));
  return {};
}

Status check_filled(const TileChunk& chunk) {
  if (chunk.tiles.size() == tile_count(chunk)) return {};
  return Error{fmt::format("a layer of {} x {} has only {} tiles", chunk.width, chunk.height, chunk.tiles.size())};
}

std::uint32_t tile_id(double number) {
  return number >= 0 && number <= 0xFFFFFFFF ? static_cast<std::uint32_t>(number) & kIdBits : 0;
}

void add_sheet(TileSheet sheet, std::string_view alignment, double image_width, TiledMap& map) {
  if (!alignment.empty() && alignment != "unspecified") {
    sheet.anchor = {alignment.ends_with("left")    ? 0
                    : alignment.ends_with("right") ? 1
                                                   : 0.5,
                    alignment.starts_with("top")      ? 0
                    : alignment.starts_with("bottom") ? 1
                                                      : 0.5};
  }
  if (sheet.columns == 0 && sheet.tile_size.x >= 1)
    sheet.columns = std::floor((image_width - sheet.margin + sheet.spacing) / (sheet.tile_size.x + sheet.spacing));
  map.sheets[sheet.first_id] = std::move(sheet);
}

void add_tile_facts(std::uint32_t id, const std::string& type, const TextProperties& properties, bool has_shape,
                    TiledMap& map) {
  const Role role =
      first_role({role_of_properties(properties), role_of_name(type), has_shape ? Role::wall : Role::none});
  if (role != Role::none) map.tile_roles[id] = role;
  if (!type.empty()) map.tile_classes[id] = type;
}

const TileSheet* sheet_of(const TiledMap& map, std::uint32_t tile) {
  const auto after = map.sheets.upper_bound(tile);
  return tile == 0 || after == map.sheets.begin() ? nullptr : &std::prev(after)->second;
}

}  // namespace wallslide::importer
