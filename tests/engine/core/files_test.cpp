#include "core/files.hpp"

#include <gtest/gtest.h>

#include "support/support.hpp"

namespace wallslide::test {
namespace {

namespace fs = std::filesystem;

TEST(Files, WhatTheShellOpenedIsWrittenOnAndNotReplaced) {
  const TempFolder folder;
  const std::string log = folder.write("log", "old\n");
  std::FILE* appended = std::fopen(log.c_str(), "ab");
  fs::create_symlink("/proc/self/fd/" + std::to_string(fileno(appended)), folder.path("stdout"));
  EXPECT_TRUE(write_file(folder.path("stdout"), "new\n"));
  std::fclose(appended);
  EXPECT_EQ(contents(log), "old\nnew\n");
}

TEST(Files, ALinkToAFileThatIsNotThereYetStaysALink) {
  const TempFolder folder;
  fs::create_symlink("real", folder.path("link"));
  fs::create_symlink("loop", folder.path("loop"));
  EXPECT_TRUE(write_file(folder.path("link"), "text"));
  EXPECT_TRUE(fs::is_symlink(folder.path("link")));
  EXPECT_EQ(contents(folder.path("real")), "text");
  EXPECT_FALSE(write_file(folder.path("loop"), "text"));
}

TEST(Files, TheDraftOfAKilledRunIsClearedAwayButNotOneInUse) {
  const TempFolder folder;
  AtomicFile in_use = must(AtomicFile::create(folder.path("first")));
  const std::string abandoned = folder.write(".wallslide-3.part", "half");
  EXPECT_TRUE(write_file(folder.path("second"), "text"));
  EXPECT_FALSE(fs::exists(abandoned));
  in_use.write("whole");
  EXPECT_TRUE(in_use.commit());
  EXPECT_EQ(contents(folder.path("first")), "whole");
}

}  // namespace
}  // namespace wallslide::test
