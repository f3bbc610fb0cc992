#include "core/disk.hpp"

#include <unistd.h>

#include <csignal>

namespace wallslide::core {

bool may_write(const std::filesystem::path& path) { return access(path.c_str(), W_OK) == 0; }

bool sync_to_disk(std::FILE* file) { return fsync(fileno(file)) == 0; }

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

}  // namespace wallslide::core
