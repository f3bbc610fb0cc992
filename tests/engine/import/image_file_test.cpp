// Decoding the kinds of image file.
#include <zlib.h>

#include <ranges>

#include "pictures.hpp"

namespace wallslide::test {
namespace {

/// The PNG with another size in its header, and a checksum to match.
std::string declaring(std::string bytes, std::uint32_t width, std::uint32_t height) {
  const auto put = [&](std::size_t at, std::uint64_t value) {
    for (std::size_t i = 0; i < 4; ++i) bytes[at + i] = static_cast<char>(value >> (24 - 8 * i));
  };
  put(16, width);
  put(20, height);
  put(29, crc32(0, reinterpret_cast<const Bytef*>(&bytes[12]), 17));
  return bytes;
}

TEST(ImageFile, IsReadInEachKindAndRefusedIfCutShort) {
  const std::string white = plan_png([](int, int) { return 0xFFFFFFFF; });
  for (const std::string& bytes : {fixture("maze.bmp"), fixture("maze.gif"), fixture("maze.jpg"), white}) {
    EXPECT_EQ(plan_of(parsed(bytes)), kPlan) << image_kind(bytes);
    EXPECT_TRUE(refused(bytes.substr(0, bytes.size() - 9), "truncated")) << image_kind(bytes);
  }
}

TEST(ImageFile, KeepsTheWholePaletteOfAnOs2Bitmap) {
  std::string bytes("BM\0\0\0\0\0\0\0\0\x1A\3\0\0\14\0\0\0\11\0\7\0\1\0\10\0", 26);
  for (int index = 0; index < 256; ++index) bytes.append(3, static_cast<char>(index));
  for (const std::string& row : kPlan | std::views::reverse) {
    for (const char cell : row + "###") bytes += cell == '#' ? '\0' : '\xFF';
  }
  const Result<Image> image = decode_image(bytes, "maze.bmp");
  ASSERT_TRUE(image);
  EXPECT_EQ(image->rgba[4UL * 2], 255);
  EXPECT_EQ(plan_of(parsed(bytes)), kPlan);
}

TEST(ImageFile, IsTurnedByEachExifOrientation) {
  const std::string upright = fixture("maze.jpg");
  const auto turned = [&](char orientation) {
    using namespace std::string_literals;
    const std::string exif = "\xFF\xE1\0\036Exif\0\0II*\0\010\0\0\0\1\0\022\1\3\0\1\0\0\0"s + orientation + "\0\0\0"s;
    return plan_of(parsed(upright.substr(0, 2) + exif + upright.substr(2)));
  };
  // The top row for each orientation from 1, and where the gap of the stored top row then is.
  const std::tuple<std::string, int, int> expected[] = {{"##.######", 2, 0}, {"######.##", 6, 0}, {"#.#######", 6, 6},
                                                        {"#######.#", 2, 6}, {"#######", 0, 2},   {"#######", 6, 2},
                                                        {"#######", 6, 6},   {"#######", 0, 6}};
  for (char orientation = 1; const auto& [top, column, row] : expected) {
    const Rows plan = turned(orientation++);
    EXPECT_EQ(plan[0], top) << orientation - 1;
    EXPECT_EQ(plan[row][column], '.') << orientation - 1;
  }
}

TEST(ImageFile, IsCheckedBeforeItIsUnpacked) {
  const std::string bytes = png(200, 200, [](int x, int) { return x % 2 == 0 ? 0x000000FF : 0xFFFFFFFF; });
  EXPECT_TRUE(refused(declaring(bytes, 70'000, 70'000), "70000 x 70000 pixels; the limit is 8192 x 8192"));
  EXPECT_TRUE(refused(declaring(bytes, 2, 2), "unpacks to more"));
  std::string damaged = bytes;
  damaged[50] ^= 1;
  EXPECT_TRUE(refused(damaged, "corrupt"));
}

TEST(ImageFile, ReadsXpm) {
  const std::string text =
      "/* XPM */\nstatic char* x[] = {\n\"3 1 3 2\",\n\"a  c #102030\",\n\"b  c gray20\",\n\"   c None\",\n\"b a   "
      "\"};";
  EXPECT_EQ(decode_image(text, "x")->rgba, (std::vector<std::uint8_t>{51, 51, 51, 255, 16, 32, 48, 255, 0, 0, 0, 0}));
  EXPECT_FALSE(decode_image(text.substr(0, text.size() - 5), "x"));
}

}  // namespace
}  // namespace wallslide::test
