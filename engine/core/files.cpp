#include "core/files.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <system_error>

#include "core/disk.hpp"

namespace wallslide::core {
namespace fs = std::filesystem;
namespace {

Error failed(std::string_view verb, const fs::path& path, int code) {
  return {fmt::format("cannot {} it: {}", verb, std::generic_category().message(code)), path.string()};
}

/// Opens a file beside `target` under a name that nothing else has, and clears away those of runs that were killed.
std::FILE* open_draft(const fs::path& target, fs::path& draft) {
  constexpr int kSweptNames = 16;
  const auto name = [&](int number) { return target.parent_path() / fmt::format(".wallslide-{}.part", number); };
  for (int number = 0; number < kSweptNames; ++number) remove_if_abandoned(name(number));
  for (int number = 0;; ++number) {
    draft = name(number);
    std::FILE* file = std::fopen(draft.c_str(), "wbx");
    if (file == nullptr ? errno != EEXIST : claim(file, draft)) return file;
    if (file != nullptr) std::fclose(file);
  }
}

}  // namespace

fs::path followed(const fs::path& path) {
  constexpr int kMostLinks = 40;
  std::error_code ignored;
  fs::path target = fs::absolute(path, ignored);
  for (int link = 0; link < kMostLinks && !descriptor_named(target) && fs::is_symlink(target, ignored); ++link)
    target = target.parent_path() / fs::read_symlink(target, ignored);
  return target;
}

Result<std::string> read_file(const fs::path& path, std::uintmax_t max_bytes) {
  std::error_code code;
  const fs::file_status status = fs::status(path, code);
  if (code) return failed("read", path, code.value());
  if (fs::is_directory(status)) return Error{"this is a folder, not a file", path.string()};
  if (!fs::is_regular_file(status)) return Error{"this is a device or a pipe, not a file", path.string()};
  const std::uintmax_t size = fs::file_size(path, code);
  if (code) return failed("read", path, code.value());
  if (size > max_bytes) {
    return Error{fmt::format("the file has {} bytes; the limit is {} ({} MB)", size, max_bytes, max_bytes >> 20),
                 path.string()};
  }
  std::string bytes(size, '\0');
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) return failed("read", path, errno);
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
  const int failure = std::ferror(file) != 0 ? errno : 0;
  std::fclose(file);
  if (failure != 0) return failed("read", path, failure);
  return bytes;
}

Result<AtomicFile> AtomicFile::create(const fs::path& path) {
  AtomicFile made;
  made.name_ = path.string();
  std::error_code code;
  const fs::file_status status = fs::status(path, code);
  if (fs::is_directory(status)) return failed("write", path, EISDIR);
  if (code == std::errc::too_many_symbolic_link_levels) return failed("write", path, code.value());
  made.target_ = followed(path);  // A link keeps pointing at the file, whether or not that is there yet.
  if (const std::optional<int> descriptor = descriptor_named(made.target_)) {
    made.file_.reset(open_descriptor(*descriptor));
  } else if (fs::exists(status) && !fs::is_regular_file(status)) {
    made.file_.reset(std::fopen(path.c_str(), "wb"));
  } else {
    if (fs::exists(status) && !may_write(path)) return failed("write", path, errno);
    made.file_.reset(open_draft(made.target_, made.draft_));
  }
  if (!made.file_) return failed("write", path, errno);
  if (fs::is_regular_file(status) && !made.draft_.empty()) fs::permissions(made.draft_, status.permissions(), code);
  return made;
}

AtomicFile& AtomicFile::operator=(AtomicFile&& other) noexcept {
  discard();
  file_ = std::move(other.file_);
  name_ = std::move(other.name_);
  target_ = std::move(other.target_);
  draft_ = std::move(other.draft_);
  failure_ = other.failure_;
  return *this;
}

AtomicFile::~AtomicFile() { discard(); }

void AtomicFile::discard() noexcept {
  if (file_ && !draft_.empty()) std::remove(draft_.c_str());
  file_.reset();
}

void AtomicFile::write(std::string_view bytes) {
  if (failure_ != 0 || bytes.empty()) return;
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) failure_ = errno;
}

Status AtomicFile::commit() {
  if (failure_ == 0 && std::fflush(file_.get()) != 0) failure_ = errno;
  if (failure_ == 0 && !draft_.empty()) {
    if (!sync_to_disk(file_.get()) || std::rename(draft_.c_str(), target_.c_str()) != 0) failure_ = errno;
  }
  if (failure_ == 0) draft_.clear();
  discard();
  if (failure_ != 0) return failed("write", name_, failure_);
  return {};
}

Status write_file(const fs::path& path, std::string_view bytes) {
  WS_TRY(AtomicFile file, AtomicFile::create(path));
  file.write(bytes);
  return file.commit();
}

}  // namespace wallslide::core
