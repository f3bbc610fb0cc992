#pragma once

#include <cstdio>
#include <filesystem>

// What core needs of the operating system and the standard library lacks.
// On failure these set errno.
namespace wallslide::core {

/// Whether this user may write to an existing file. Opening it to find out would wake those who watch it.
[[nodiscard]] bool may_write(const std::filesystem::path& path);

/// Waits until what has been flushed to `file` would outlast a power cut.
[[nodiscard]] bool sync_to_disk(std::FILE* file);

}  // namespace wallslide::core
