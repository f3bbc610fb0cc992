#include "replay/growing_file.hpp"

#include <cerrno>

#include "core/disk.hpp"
#include "core/files.hpp"

namespace wallslide::replay {
namespace fs = std::filesystem;

GrowingFile::~GrowingFile() {
  stream_.close();
  std::error_code ignored;
  if (!old_.empty()) fs::rename(old_, target_, ignored);
  if (is_new_ && failure_ == 0) fs::remove(target_, ignored);
}

Status GrowingFile::open(const fs::path& path) {
  name_ = path.string();
  target_ = core::followed(path);  // A link keeps pointing at the file.
  const bool is_descriptor = core::descriptor_named(target_).has_value();
  std::error_code code;
  if (const fs::file_status status = fs::status(path, code); fs::is_regular_file(status) && !is_descriptor) {
    WS_CHECK(core::AtomicFile::create(path));  // A file that may not be written may not be moved aside either.
    fs::path aside = target_;
    while (fs::exists(aside, code)) aside += ".old";
    fs::rename(target_, aside, code);
    if (code) return Error{"cannot write it: " + code.message(), name_};
    old_ = aside;
  }
  is_new_ = !fs::exists(path, code) && old_.empty();
  stream_.open(target_, std::ios::binary | (is_descriptor ? std::ios::app : std::ios::out));
  if (!stream_) failure_ = errno;
  if (!old_.empty()) fs::permissions(target_, fs::status(old_).permissions(), code);
  return flush();
}

void GrowingFile::write(std::string_view bytes) {
  if (failure_ == 0 && !stream_.write(bytes.data(), std::ssize(bytes))) failure_ = errno;
}

Status GrowingFile::flush() {
  if (failure_ == 0 && !stream_.flush()) failure_ = errno;
  if (failure_ != 0) return Error{"cannot write it: " + std::generic_category().message(failure_), name_};
  return {};
}

Status GrowingFile::commit() {
  stream_.close();
  if (failure_ == 0 && !stream_) failure_ = errno;
  WS_CHECK(flush());
  is_new_ = false;
  std::error_code ignored;
  fs::remove(std::exchange(old_, {}), ignored);
  return {};
}

}  // namespace wallslide::replay
