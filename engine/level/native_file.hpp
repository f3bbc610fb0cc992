#pragma once

#include "level/native.hpp"
#include "level/storeys.hpp"

namespace wallslide::level {

/// A native level with how it was written, which an editor needs.
struct NativeFile {
  Draft draft;
  Building building;
  std::size_t table_boxes = 0;  // How many of the last boxes come from [[box]] and [[stairs]], in that order.
};

Result<NativeFile> read_native_file(const Source& source);

}  // namespace wallslide::level
