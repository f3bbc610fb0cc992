#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>

// What core needs of the operating system and the standard library lacks.
// On failure these set errno.
namespace wallslide::core {

/// Whether this user may write to an existing file. Opening it to find out would wake those who watch it.
[[nodiscard]] bool may_write(const std::filesystem::path& path);

/// Waits until what has been flushed to `file` would outlast a power cut.
[[nodiscard]] bool sync_to_disk(std::FILE* file);

/// The program's own open file that a path such as /dev/fd/1 names.
[[nodiscard]] std::optional<int> descriptor_named(const std::filesystem::path& path);
/// Writes on from where that is, as the shell has opened it.
[[nodiscard]] std::FILE* open_descriptor(int descriptor);

/// Marks a new file as in use until it is closed, or its program is killed. False if it was removed before that.
[[nodiscard]] bool claim(std::FILE* file, const std::filesystem::path& path);
/// Removes a file unless it is claimed.
void remove_if_abandoned(const std::filesystem::path& path);

}  // namespace wallslide::core
