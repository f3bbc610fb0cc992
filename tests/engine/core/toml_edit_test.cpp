#include "core/toml_edit.hpp"

#include <gtest/gtest.h>

#include "support/support.hpp"

namespace wallslide::test {
namespace {

using core::TomlKeys;
constexpr std::size_t kFirst = 0;
constexpr std::size_t kSecond = 1;

std::string set(const char* text, const core::TomlPath& path) { return must(core::with_value(text, path, "7")); }
std::string erased(const char* text, const core::TomlPath& path) { return must(core::without(text, path)); }
std::string appended(const char* text) {
  return must(core::with_tables(text, "box", std::vector<TomlKeys>{{{"n", "7"}}}));
}

TEST(TomlEdit, AValueIsReplacedWhereItStands) {
  EXPECT_EQ(set("a  = [1, 2]  # é\n", {"a"}), "a  = 7  # é\n");
  EXPECT_EQ(set("t = { \"é\" = 'ü', b = 2 }", {"t", "b"}), "t = { \"é\" = 'ü', b = 7 }\n");
  EXPECT_EQ(set("g = '''\n##\n''' # x\n", {"g"}), "g = 7 # x\n");
  EXPECT_EQ(set("[[b]]\nn = 1\n[[b]]\nn = 2\n", {"b", kSecond, "n"}), "[[b]]\nn = 1\n[[b]]\nn = 7\n");
}

TEST(TomlEdit, AKeyIsAddedInTheStyleOfItsTable) {
  EXPECT_EQ(set("a = 1 # x\n\n[t]\nb = 2\n", {"k"}), "a = 1 # x\nk = 7\n\n[t]\nb = 2\n");
  EXPECT_EQ(set("[t]\n  b = 2\n\n[u]\n", {"t", "k"}), "[t]\n  b = 2\n  k = 7\n\n[u]\n");
  EXPECT_EQ(set("[t]\n[u]\n", {"t", "k"}), "[t]\nk = 7\n[u]\n");
  EXPECT_EQ(set("t.b = 2\n", {"t", "k"}), "t.b = 2\nt.k = 7\n");
  EXPECT_EQ(set("t = { b = 2 } # x\n", {"t", "k"}), "t = { b = 2, k = 7 } # x\n");
  EXPECT_EQ(set("t = {}\n", {"t", "^"}), "t = { \"^\" = 7 }\n");
  EXPECT_EQ(set("t = {u.b = 2}\n", {"t", "u", "k"}), "t = {u.b = 2, u.k = 7 }\n");
  EXPECT_EQ(set("a = 1\n", {"t", "u", "k"}), "a = 1\n\n[t.u]\nk = 7\n");
  EXPECT_EQ(set("[t.u]\nb = 2\n", {"t", "k"}), "[t.u]\nb = 2\n\n[t]\nk = 7\n");
  EXPECT_EQ(set("[t]\nu.b = 2\n", {"t", "v", "k"}), "[t]\nv.k = 7\nu.b = 2\n");
  EXPECT_FALSE(core::with_value("a = 1\n", {"a", "k"}, "7"));
}

TEST(TomlEdit, WhatIsRemovedLeavesItsComments) {
  EXPECT_EQ(erased("a = 1\nb = 2 # x\nc = 3\n", {"b"}), "a = 1\n# x\nc = 3\n");
  EXPECT_EQ(erased("t.a = 1\nt.b = 2\n", {"t", "a"}), "t.b = 2\n");
  EXPECT_EQ(erased("t = { a = 1, b = 2 }\n", {"t", "a"}), "t = { b = 2 }\n");
  EXPECT_EQ(erased("t = { a = [1, 2], b = 2 }\n", {"t", "b"}), "t = { a = [1, 2] }\n");
  EXPECT_EQ(erased("a = 1\n\n[[b]]\nn = 1\n\n[[b]]\nn = 2\n", {"b", kFirst}), "a = 1\n\n[[b]]\nn = 2\n");
  EXPECT_EQ(erased("a = 1\n\n[t]\n# x\nn = 1\n", {"t"}), "a = 1\n\n# x\n");
  EXPECT_EQ(erased("b = [\n  # x\n  { n = 1 },\n  { n = 2 }\n]\n", {"b", kFirst}), "b = [\n  # x\n  { n = 2 }\n]\n");
  EXPECT_EQ(erased("a = 1\n", {"t", "k"}), "a = 1\n");
}

TEST(TomlEdit, ATableJoinsThoseOfItsKind) {
  EXPECT_EQ(appended("a = 1\n"), "a = 1\n\n[[box]]\nn = 7\n");
  EXPECT_EQ(appended("[[box]]\nn = 1\n\n# x\n[t]\n"), "[[box]]\nn = 1\n\n[[box]]\nn = 7\n\n# x\n[t]\n");
  EXPECT_EQ(appended("box = [\n  { n = 1 } # x\n]\n"), "box = [\n  { n = 1 }, # x\n  { n = 7 },\n]\n");
  EXPECT_EQ(appended("box = []\n"), "box = [\n  { n = 7 },\n]\n");
}

}  // namespace
}  // namespace wallslide::test
