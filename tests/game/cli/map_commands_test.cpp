#include <gmock/gmock.h>

#include "assets/image.hpp"
#include "support/modules.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

using testing::HasSubstr;
using testing::Not;

int coloured_pixels(const std::string& path) {
  const Image image = must(load_image(path));
  int count = 0;
  for (std::size_t i = 0; i < image.rgba.size(); i += 4) count += image.rgba[i] != image.rgba[i + 2] ? 1 : 0;
  return count;
}

TEST(MapCommand, IsBlackOnWhiteAndShowsTheSolutionOnlyIfAsked) {
  const TempFolder folder;
  const std::string maze =
      folder.write("maze.toml", "format = 1\nname = '<a & b>'\ngrid = '''\n#####\n#S.M#\n###.#\n#E..#\n#####\n'''");
  const std::string png = folder.path("maze.png");
  ASSERT_EQ(run_wallslide({"map", maze, "-o", png}).status, 0);
  EXPECT_EQ(coloured_pixels(png), 0);
  const Image image = must(load_image(png));
  const auto shade_at = [&](int tenths) {
    return image.rgba[4UL * (image.height * tenths / 10 * image.width + image.width / 2)];
  };
  EXPECT_EQ(shade_at(3), 255);
  EXPECT_EQ(shade_at(5), 0);
  ASSERT_EQ(run_wallslide({"map", maze, "-o", png, "--solution"}).status, 0);
  EXPECT_GT(coloured_pixels(png), 1000);
  ASSERT_EQ(run_wallslide({"map", maze, "-o", folder.path("maze.SVG")}).status, 0);
  EXPECT_THAT(contents(folder.path("maze.SVG")),
              testing::AllOf(HasSubstr("<svg"), Not(HasSubstr("<a &")), Not(HasSubstr("#e12828"))));
  EXPECT_THAT(run_wallslide({"map", maze, "-o", folder.path("maze.pdf")}).err, HasSubstr(".svg or .png"));
  EXPECT_EQ(run_wallslide({"map", folder.write("shut.txt", "#####\n#S#E#\n#####\n"), "-o", png, "--solution"}).status,
            1);
}

TEST(MapCommand, OfCheckHasAPanelForEachStorey) {
  const TempFolder folder;
  const std::string maze = folder.path("tower.toml");
  ASSERT_EQ(run_wallslide({"generate", "--size", "9x9", "--storeys", "3", "--algorithm", "prim", "-o", maze}).status,
            0);
  ASSERT_EQ(run_wallslide({"check", maze, "--map", folder.path("tower.svg")}).status, 0);
  EXPECT_THAT(contents(folder.path("tower.svg")),
              testing::AllOf(HasSubstr("Storey 2, at 6.4 m: columns and rows"), Not(HasSubstr("Storey 3"))));
  EXPECT_THAT(run_wallslide({"generate", "--size", "9x9", "--algorithm", "x", "-o", maze}).err,
              HasSubstr("one of backtracker"));
  EXPECT_THAT(run_wallslide({"generate", "--size", "999x999", "--storeys", "2", "-o", maze}).err,
              HasSubstr("the limit is"));
}

}  // namespace
}  // namespace wallslide::test
