#include <gtest/gtest.h>

#include "core/files.hpp"
#include "core/rng.hpp"
#include "core/text.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

namespace fs = std::filesystem;

TEST(Files, AnUnfinishedWriteLeavesTheOldFileAndNothingElse) {
  const TempFolder folder;
  const std::string path = folder.write("kept", "old");
  {
    Result<AtomicFile> file = AtomicFile::create(path);
    file->write("new");
  }
  EXPECT_EQ(contents(path), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, AWriteGoesThroughALinkAndKeepsThePermissions) {
  const TempFolder folder;
  const std::string path = folder.write("real", "old");
  fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(path, folder.path("link"));
  EXPECT_TRUE(write_file(folder.path("link"), "new"));
  EXPECT_EQ(contents(path), "new");
  EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Files, FailuresNameTheirCause) {
  const TempFolder folder;
  EXPECT_EQ(read_file(folder.path("none")).error().message, "cannot read it: No such file or directory");
  EXPECT_EQ(read_file(folder.path()).error().message, "this is a folder, not a file");
  EXPECT_EQ(read_file(folder.write("big", "12345"), 4).error().message, "the file has 5 bytes; the limit is 4 (0 MB)");
  EXPECT_EQ(write_file(folder.path("no/folder"), "").error().message, "cannot write it: No such file or directory");
  EXPECT_EQ(write_file("/dev/full", "x").error().message, "cannot write it: No space left on device");
}

TEST(Text, IsDecodedFromAnyUsualEncoding) {
  EXPECT_EQ(decode_text("\xEF\xBB\xBF"
                        "a\r\nb\rc\n"),
            "a\nb\nc\n");
  EXPECT_EQ(decode_text(std::string("\xFE\xFF\0a\x25\x88\xD8\x3D\xDE\xAA", 10)), "a█🚪");
  EXPECT_EQ(decode_text(std::string("\xFF\xFE"
                                    "a\0b\0",
                                    6)),
            "ab");
}

TEST(Text, CannotSteerATerminal) { EXPECT_EQ(printable("é\x1b[2J\n\xff"), "é\\x1b[2J\\x0a\\xff"); }

TEST(Text, NumbersAreReadStrictly) {
  EXPECT_EQ(parse_number("+1e-2"), 0.01);
  EXPECT_EQ(parse_integer("010"), 10);
  for (const char* text : {"", "1x", "0,2", "nan", "inf", "1e999", "+-1", " 1"})
    EXPECT_FALSE(parse_number(text)) << text;
}

TEST(Rng, IsSplitMix64) { EXPECT_EQ(Rng{0}.next(), 0xe220a8397b1dcdafU); }

}  // namespace
}  // namespace wallslide::test
