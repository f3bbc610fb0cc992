#pragma once

#include <filesystem>
#include <fstream>
#include <string_view>

#include "core/result.hpp"

namespace wallslide::replay {

/// A file that grows under its own name, so that a crash leaves all that was flushed. A file that had the name waits
/// beside it as NAME.old until commit(), and is put back if writing fails.
class GrowingFile {
 public:
  GrowingFile() = default;
  GrowingFile(const GrowingFile&) = delete;
  GrowingFile& operator=(const GrowingFile&) = delete;
  ~GrowingFile();

  Status open(const std::filesystem::path& path);
  void write(std::string_view bytes);
  /// Reports the first failure so far.
  Status flush();
  Status commit();

 private:
  std::ofstream stream_;
  std::string name_;  // As the user gave it.
  std::filesystem::path target_;
  std::filesystem::path old_;  // Empty if there is none.
  bool is_new_ = false;        // Then it is removed unless it is committed, or holds what came before a failure.
  int failure_ = 0;            // The first errno.
};

}  // namespace wallslide::replay
