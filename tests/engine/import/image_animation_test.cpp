// Which frame of an animated GIF is read.
#include "import/image/animation.hpp"
#include "pictures.hpp"

namespace wallslide::test {
namespace {

enum Index : char { kWall, kFloor, kGreen, kClear };  // In the palette.

std::string word(int value) { return {static_cast<char>(value), static_cast<char>(value >> 8)}; }

std::string gif_header(int width, int height) {
  std::string palette("\0\0\0\xFF\xFF\xFF\0\xC0\0", 9);
  palette.resize(3UL * 128);
  return "GIF89a" + word(width) + word(height) + std::string("\x86\0\0", 3) + palette;
}

/// A frame with codes of a byte each. A clear code before each pixel keeps them so.
std::string gif_frame(const Area& area, const std::function<Index(int, int)>& index_at, int disposal = 1) {
  std::string bytes = "!\xF9\4" + word(disposal << 2 | 1) + '\0' + word(kClear) + ',' + word(area.left) +
                      word(area.top) + word(area.width()) + word(area.height()) + word(7 << 8);
  for (int i = 0; i < area.width() * area.height(); ++i)
    bytes +=
        std::string("\2\x80") + static_cast<char>(index_at(area.left + i % area.width(), area.top + i / area.width()));
  return bytes + "\1\x81" + '\0';
}

std::string all_of(const Area& area, Index index, int disposal = 1) {
  return gif_frame(area, [&](int, int) { return index; }, disposal);
}

/// Solid rock, and then each row of a maze as a patch that is clear where nothing changes.
std::string carving(const Grid& maze) {
  std::string bytes = gif_header(maze.columns, maze.rows) + all_of(whole(maze), kWall);
  for (int row = 1; row < maze.rows - 1; ++row)
    bytes += gif_frame({1, row - 1, maze.columns, row + 1},
                       [&](int x, int y) { return y < row || maze.solid({x, y}) ? kClear : kFloor; });
  return bytes;
}

TEST(Animation, OfAMazeBeingMadeIsReadAtItsEnd) {
  Grid maze = closed_maze(8, 6);
  const std::string bytes = carving(maze) + ';';
  EXPECT_EQ(parsed(bytes).grid->cells, maze.cells);
  EXPECT_EQ(std::ranges::count(parsed(bytes).guesses, "frame 12 of the animation"), 1);
  invert(maze);
  EXPECT_EQ(parsed(bytes, {.invert = true}).grid->cells, cropped(maze, {1, 1, 16, 12}).cells);
}

TEST(Animation, ThatEndsBlankIsReadEarlier) {
  const Grid maze = closed_maze(8, 6);
  std::string bytes = carving(maze);
  for (int i = 0; i < 8; ++i) bytes += all_of({0, 0, 1, 1}, kClear);
  EXPECT_EQ(parsed(bytes + all_of(whole(maze), kFloor) + ';').grid->cells, maze.cells);
}

TEST(Animation, IsReadWhereItsMazeIsPerfect) {
  const Grid maze = closed_maze(10, 8);
  std::string bytes = carving(maze);
  for (int i = 0; i < 8; ++i) bytes += all_of({0, 0, 1, 1}, kClear);
  EXPECT_EQ(
      parsed(bytes + all_of({1, 1, 8, 2}, kFloor) + all_of({1, 1, 2, 8}, kFloor) + all_of({1, 3, 8, 4}, kFloor) + ';')
          .grid->cells,
      maze.cells);
}

TEST(Animation, OfAMazeBeingWalkedIsReadAtItsStart) {
  const Grid maze = closed_maze(8, 6);
  const auto walker_at = [&](Cell at) {
    return gif_frame(whole(maze), [&](int x, int y) {
      return maze.solid({x, y}) ? kWall : Cell{x, y} == at ? kGreen : kFloor;
    });
  };
  EXPECT_EQ(parsed(gif_header(17, 13) + walker_at({3, 5}) + walker_at({9, 7}) + ';').start, at_cell(3, 5));
}

TEST(Animation, KeepsClearsOrRestoresWhatAPatchCovers) {
  const auto left_by = [](int disposal) {
    const std::string bytes = gif_header(2, 1) + all_of({0, 0, 2, 1}, kFloor) + all_of({0, 0, 1, 1}, kGreen, disposal) +
                              all_of({1, 0, 2, 1}, kWall) + ';';
    return importer::later_frames(bytes).at(0).image.rgba;
  };
  using Bytes = std::vector<std::uint8_t>;
  EXPECT_EQ(left_by(1), (Bytes{0, 192, 0, 255, 0, 0, 0, 255}));
  EXPECT_EQ(left_by(2), (Bytes{0, 0, 0, 0, 0, 0, 0, 255}));
  EXPECT_EQ(left_by(3), (Bytes{255, 255, 255, 255, 0, 0, 0, 255}));
}

TEST(Animation, EndsEarlyIfItIsLongOrDamaged) {
  const std::string dot = all_of({0, 0, 1, 1}, kWall);
  std::string bytes = gif_header(2, 2) + dot + dot;
  EXPECT_EQ(importer::later_frames(bytes + all_of({1, 1, 3, 3}, kWall)).at(0).number, 2);
  for (std::size_t cut = 0; cut < dot.size(); ++cut)
    EXPECT_EQ(importer::later_frames(bytes + dot.substr(0, cut)).at(0).number, 2);
  for (int i = 0; i < 100'000; ++i) bytes += dot;
  const std::vector<importer::Frame> frames = importer::later_frames(bytes);
  EXPECT_EQ(frames.size(), 5U);
  EXPECT_LT(frames.at(0).number, 20'000);
}

}  // namespace
}  // namespace wallslide::test
