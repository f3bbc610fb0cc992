#pragma once

#include <filesystem>
#include <vector>

#include "core/result.hpp"
#include "level/level.hpp"

// Where an edited level is kept: its file, and until that is saved, a copy that outlasts a crash.
namespace wallslide::editor {

/// One room, in rock that can be dug.
[[nodiscard]] std::string new_room();

struct LevelFile {
  std::filesystem::path path;  // Absolute. It need not exist yet.
  std::string on_disk = {};    // Its bytes, as last read or written; empty if it was not there.

  /// Whether someone else has written it since.
  [[nodiscard]] bool has_changed() const;
  /// Atomically, with the line ends that it had.
  Status write(const std::string& text);
};

/// STEM.toml, or STEM-2.toml and so on: the first that is not there and is not among `taken`.
[[nodiscard]] std::filesystem::path free_name(const std::filesystem::path& folder, const std::string& stem,
                                              const std::vector<std::filesystem::path>& taken = {});

/// The text of a level that moves to another file, with the paths of its textures and models mended.
Result<std::string> rehomed(std::string text, const Level& level, const std::filesystem::path& from,
                            const std::filesystem::path& to);

/// Work that was not saved.
struct Unsaved {
  LevelFile file;
  std::string text;
  std::filesystem::path kept_in = {};
};

/// The newest first. What cannot be read is left where it is.
[[nodiscard]] std::vector<Unsaved> list_unsaved(const std::filesystem::path& folder);

/// Writes it to `kept_in`.
Status keep(const Unsaved& work);

}  // namespace wallslide::editor
