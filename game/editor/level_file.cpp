#include "editor/level_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/text.hpp"
#include "core/toml_edit.hpp"
#include "core/toml_text.hpp"
#include "level/native.hpp"

namespace wallslide::editor {
namespace {

namespace fs = std::filesystem;

void list_texts(const toml::node& node, core::TomlPath& path,
                std::vector<std::pair<core::TomlPath, std::string>>& texts) {
  const auto descend = [&](auto step, const toml::node& child) {
    path.emplace_back(std::move(step));
    list_texts(child, path, texts);
    path.pop_back();
  };
  if (const auto* text = node.as_string()) texts.emplace_back(path, text->get());
  if (const toml::table* table = node.as_table()) {
    for (const auto& [key, child] : *table) descend(std::string(key.str()), child);
  }
  for (std::size_t index = 0; node.is_array() && index < node.as_array()->size(); ++index)
    descend(index, (*node.as_array())[index]);
}

Result<Unsaved> read_unsaved(const fs::path& path) {
  WS_TRY(const std::string bytes, core::read_file(path, 4 * core::kMaxFileBytes));
  WS_TRY(const toml::table table, core::parse_toml(bytes, path.string()));
  if (table["format"].value_or(0) != 1 || !table["text"].is_string()) return Error{"this is no unsaved level"};
  return Unsaved{{table["file"].value_or(""), table["on_disk"].value_or("")}, table["text"].value_or(""), path};
}

}  // namespace

std::string new_room() {
  return R"(format = 1
name = "My level"
grid = '''
###############
###############
###############
###############
###############
#####..E..#####
#####.....#####
#####.....#####
#####.....#####
#####..S..#####
###############
###############
###############
###############
###############
'''
)";
}

bool LevelFile::has_changed() const {
  std::error_code ignored;
  if (!fs::exists(path, ignored)) return false;
  const Result<std::string> bytes = core::read_file(path);
  return !bytes || core::decode_text(*bytes) != core::decode_text(on_disk);
}

Status LevelFile::write(const std::string& text) {
  std::string bytes = core::with_line_ends_of(on_disk, text);
  if (bytes.size() > core::kMaxFileBytes) return Error{"the level is too large to be loaded again", path.string()};
  std::error_code ignored;
  fs::create_directories(path.parent_path(), ignored);  // Writing the file reports a failure.
  WS_CHECK(core::write_file(path, bytes));
  on_disk = std::move(bytes);
  return {};
}

fs::path free_name(const fs::path& folder, const std::string& stem, const std::vector<fs::path>& taken) {
  std::error_code ignored;
  for (int number = 1;; ++number) {
    fs::path path = folder / (number == 1 ? stem + ".toml" : fmt::format("{}-{}.toml", stem, number));
    if (!fs::exists(fs::symlink_status(path, ignored)) && std::ranges::count(taken, path) == 0) return path;
  }
}

Result<std::string> rehomed(std::string text, const Level& level, const fs::path& from, const fs::path& to) {
  const std::vector<fs::path> files = level::files_of(level.look);
  if (files.empty()) return text;
  WS_TRY(const toml::table table, core::parse_toml(text, from.string()));
  core::TomlPath path;
  std::vector<std::pair<core::TomlPath, std::string>> texts;
  list_texts(table, path, texts);
  for (const auto& [key, name] : texts) {
    const fs::path file = level::path_beside(from, name);
    if (std::ranges::count(files, file) == 0) continue;
    WS_TRY(text,
           core::with_value(text, key, core::toml_string(file.lexically_proximate(to.parent_path()).generic_string())));
  }
  return text;
}

std::vector<Unsaved> list_unsaved(const fs::path& folder) {
  std::vector<Unsaved> all;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (entry.path().extension() != ".toml") continue;
    if (Result<Unsaved> work = read_unsaved(entry.path())) all.push_back(*std::move(work));
  }
  std::ranges::sort(all, std::greater{},
                    [&](const Unsaved& work) { return fs::last_write_time(work.kept_in, ignored); });
  return all;
}

Status keep(const Unsaved& work) {
  std::error_code ignored;
  fs::create_directories(work.kept_in.parent_path(), ignored);
  return core::write_file(
      work.kept_in,
      fmt::format(
          "# A level that Wallslide's editor has not saved yet.\nformat = 1\nfile = {}\non_disk = {}\ntext = {}\n",
          core::toml_string(work.file.path.string()),
          core::toml_string(core::with_line_ends_of(work.file.on_disk, core::decode_text(work.file.on_disk))),
          core::toml_string(work.text)));
}

}  // namespace wallslide::editor
