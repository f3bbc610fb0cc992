#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "core/result.hpp"

namespace wallslide::core {

/// A build with 32-bit addresses, as for a browser, has 2 GB of memory in all, and so lower limits.
inline constexpr bool kHasLittleMemory = sizeof(void*) < 8;
inline constexpr std::uintmax_t kMaxFileBytes = std::uintmax_t{kHasLittleMemory ? 16 : 128} << 20;

/// Where a chain of symbolic links ends. One of the program's own open files, such as /dev/fd/1, ends it too.
[[nodiscard]] std::filesystem::path followed(const std::filesystem::path& path);

/// A whole file's bytes. A folder, a device and a file over the limit are refused before any memory is taken.
Result<std::string> read_file(const std::filesystem::path& path, std::uintmax_t max_bytes = kMaxFileBytes);

/// A file that is written piece by piece beside its path, and takes that path only at commit(). Whatever goes wrong
/// before then, an existing file stays as it was. A device, a pipe or /dev/stdout is written in place.
class AtomicFile {
 public:
  static Result<AtomicFile> create(const std::filesystem::path& path);
  AtomicFile(AtomicFile&&) = default;
  AtomicFile& operator=(AtomicFile&& other) noexcept;
  ~AtomicFile();

  /// A failure is kept for commit() to report.
  void write(std::string_view bytes);
  Status commit();

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };
  AtomicFile() = default;
  void discard() noexcept;

  std::unique_ptr<std::FILE, Close> file_;
  std::string name_;  // As the user gave it.
  std::filesystem::path target_;
  std::filesystem::path draft_;  // Empty when writing in place.
  int failure_ = 0;              // The first errno.
};

/// Writes a whole file through an AtomicFile.
Status write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace wallslide::core
