#include <fmt/format.h>

#include <algorithm>

#include "assets/bytes.hpp"
#include "assets/inflate.hpp"
#include "assets/model.hpp"
#include "assets/preflight/formats.hpp"

namespace wallslide::assets {
namespace {

constexpr std::string_view kCorners = "PolygonVertexIndex";     // The last corner of each polygon is negative.
constexpr std::uint64_t kMaxNumbers = 50 * kMaxModelTriangles;  // Enough for normals, UVs and colours at every corner.

std::uint64_t triangles_of(std::uint64_t corners, std::uint64_t polygons) {
  return corners - std::min(corners, 2 * polygons);
}

Status check_braces(std::string_view text) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"' || text[at] == ';') {  // A string or a comment.
      at = text.find(text[at] == '"' ? '"' : '\n', at + 1);
      if (at == std::string_view::npos) break;
    }
    depth += text[at] == '{' ? 1 : text[at] == '}' && depth > 0 ? -1 : 0;
    if (depth > kMaxModelDepth) return nested_too_deep();
  }
  return depth == 0 ? Status{} : Error{"the file is truncated"};
}

Result<std::uint64_t> text_triangles(std::string_view text) {
  WS_CHECK(check_braces(text));
  std::uint64_t triangles = 0;
  for (std::size_t at = text.find(kCorners); at != std::string_view::npos; at = text.find(kCorners, at)) {
    const std::string_view list = text.substr(at, text.find('}', at) - at);
    triangles += triangles_of(std::ranges::count(list, ',') + 1, std::ranges::count(list, '-'));
    at += list.size();
  }
  return triangles;
}

/// An array is its type's letter, its length, whether it is packed, its size in bytes, and its data.
std::uint64_t length_of(std::string_view array) {
  return array.size() >= 13 && std::string_view("fdlibc").find(array[0]) != std::string_view::npos
             ? little_endian(array, 1)
             : 0;
}

Result<std::uint64_t> array_triangles(std::string_view array) {
  const std::uint64_t corners = length_of(array);
  std::uint64_t polygons = 0;
  std::uint64_t seen = 0;  // Bytes.
  const auto count = [&](std::string_view piece) {
    for (const char byte : piece) polygons += ++seen % 4 == 0 && (byte & 0x80) != 0 ? 1 : 0;
    return seen <= 4 * corners;
  };
  const std::string_view data = array.substr(13, little_endian(array, 9));
  const bool sound = little_endian(array, 5) == 0 ? count(data) : Inflater().feed(data, count);
  if (!sound) return Error{"a list of corners is corrupt"};
  return triangles_of(corners, polygons);
}

struct FbxRecord {
  std::size_t end = 0;  // Of the records within it too; 0 for the one that closes a list.
  std::string_view name;
  std::string_view values;
};

/// Reads the record at `at`, and moves on to the first one within it or after it.
Result<FbxRecord> take_record(std::string_view bytes, std::size_t& at) {
  const std::size_t word = little_endian(bytes, 23) >= 7500 ? 8 : 4;  // By the version.
  const std::size_t end = little_endian(bytes, at);
  const std::size_t name = at + 3 * word + 1;
  const std::size_t values = name + little_endian(bytes, name - 1, 1);
  at = values + little_endian(bytes, at + 2 * word);
  if (std::max(at, end) > bytes.size()) return Error{"the file is truncated"};
  return FbxRecord{end, bytes.substr(name, values - name), bytes.substr(values, at - values)};
}

Result<std::uint64_t> binary_triangles(std::string_view bytes) {
  std::uint64_t triangles = 0;
  std::uint64_t numbers = 0;
  std::vector<std::size_t> open;  // Where the records end that this one lies in.
  for (std::size_t at = 27; at != bytes.size();) {
    while (!open.empty() && open.back() <= at) open.pop_back();
    WS_TRY(const FbxRecord record, take_record(bytes, at));
    if (record.end == 0 && open.empty()) break;
    open.push_back(record.end);
    if (open.size() > kMaxModelDepth) return nested_too_deep();
    if (numbers += length_of(record.values); numbers > kMaxNumbers) {
      return Error{fmt::format("its arrays hold at least {} numbers; the limit is {}, for {} triangles", numbers,
                               kMaxNumbers, kMaxModelTriangles)};
    }
    if (record.name != kCorners || length_of(record.values) == 0) continue;
    WS_TRY(const std::uint64_t more, array_triangles(record.values));
    triangles += more;
  }
  return triangles;
}

}  // namespace

Result<std::uint64_t> fbx_triangles(std::string_view bytes) {
  return bytes.starts_with("Kaydara FBX") ? binary_triangles(bytes) : text_triangles(bytes);
}

}  // namespace wallslide::assets
