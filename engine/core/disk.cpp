#include "core/disk.hpp"

#include <unistd.h>

namespace wallslide::core {

bool may_write(const std::filesystem::path& path) { return access(path.c_str(), W_OK) == 0; }

bool sync_to_disk(std::FILE* file) { return fsync(fileno(file)) == 0; }

}  // namespace wallslide::core
