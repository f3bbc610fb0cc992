#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "import/load.hpp"
#include "support/game_data.hpp"

namespace wallslide::test {

using Rows = std::vector<std::string>;

inline constexpr const char* kWinding = "#######\n#...#.#\n#.#.#.#\n#.#...#\n#.###.#\n#...#.#\n#######\n";

/// The level in a text or an image. If it does not load, the test fails and stops.
inline Level parsed(std::string_view bytes, const LoadOptions& options = {}, const std::string& name = "maze") {
  Result<Level> level = parse_level(bytes, name, with_schema(options));
  if (!level) throw std::runtime_error(describe(level.error()));
  return *std::move(level);
}

inline Level loaded(const std::filesystem::path& path, const LoadOptions& options = {}) {
  Result<Level> level = load_level(path, with_schema(options));
  if (!level) throw std::runtime_error(describe(level.error()));
  return *std::move(level);
}

/// Passes if the bytes are refused with a message that holds `cause`.
inline testing::AssertionResult refused(std::string_view bytes, std::string_view cause,
                                        const LoadOptions& options = {}) {
  const Result<Level> level = parse_level(bytes, "maze", with_schema(options));
  if (level) return testing::AssertionFailure() << "it loads as " << level->format;
  const std::string message = describe(level.error());
  return testing::AssertionResult(message.find(cause) != std::string::npos) << message;
}

inline bool is_solid_at(const Level& level, const Vec3& point) {
  return std::ranges::any_of(level.boxes, [&](const Aabb& box) { return meets(box, {point, point}); });
}

/// What is solid at knee height, judged by the boxes alone: a symbol for each cell, or with `thin`, for each cell, wall
/// and post.
inline Rows plan_of(const Level& level, bool thin = false) {
  const Grid& grid = level.grid.value();
  Rows rows(thin ? 2 * grid.rows + 1 : grid.rows);
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < (thin ? 2 * grid.columns + 1 : grid.columns); ++column) {
      const auto metres = [&](int at) { return grid.cell_size * (thin ? at / 2.0 : at + 0.5); };
      rows[row] += is_solid_at(level, {metres(column), 0.5, metres(row)}) ? '#' : '.';
    }
  }
  return rows;
}

/// The centre of a cell of the default size.
inline Vec3 at_cell(int column, int row) { return {2.0 * column + 1, 0, 2.0 * row + 1}; }

inline std::vector<std::string> problem_codes(const Level& level) {
  std::vector<std::string> codes(level.problems.size());
  std::ranges::transform(level.problems, codes.begin(), &Problem::code);
  return codes;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace wallslide::test
