#include "core/disk.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/text.hpp"

namespace wallslide::core {
namespace {

/// Whether the name still stands for the open file.
bool is_named(int descriptor, const std::filesystem::path& path) {
  struct stat open_file{};
  struct stat named{};
  return fstat(descriptor, &open_file) == 0 && lstat(path.c_str(), &named) == 0 && open_file.st_ino == named.st_ino;
}

}  // namespace

bool may_write(const std::filesystem::path& path) { return access(path.c_str(), W_OK) == 0; }

bool sync_to_disk(std::FILE* file) { return fsync(fileno(file)) == 0; }

std::optional<int> descriptor_named(const std::filesystem::path& path) {
  std::error_code ignored;
  const std::optional<std::int64_t> number = parse_integer(path.filename().string());
  if (!number || !equivalent(path.parent_path(), "/dev/fd", ignored)) return std::nullopt;
  return static_cast<int>(*number);
}

std::FILE* open_descriptor(int descriptor) { return fdopen(dup(descriptor), "wb"); }

bool claim(std::FILE* file, const std::filesystem::path& path) {
  flock(fileno(file), LOCK_EX);  // Where locks do not work, nothing is taken for abandoned either.
  return is_named(fileno(file), path);
}

void remove_if_abandoned(const std::filesystem::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return;
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 && is_named(descriptor, path)) unlink(path.c_str());
  close(descriptor);
}

}  // namespace wallslide::core
