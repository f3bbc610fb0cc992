#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

namespace wallslide::render {

/// Keeps what was made from a file for as long as the file stays the same, so that a changed level is shown at once.
template <class Made>
class FileCache {
 public:
  /// `variant` tells apart what is made of one file in several ways. What gave a warning is not kept.
  template <class Make>
  std::shared_ptr<const Made> get(const std::filesystem::path& file, double variant,
                                  const std::vector<std::string>& warnings, Make make) {
    std::error_code missing;
    const Key key{file, last_write_time(file, missing), file_size(file, missing), variant};
    if (const auto found = made_.find(key); found != made_.end()) return found->second;
    const std::size_t warned = warnings.size();
    auto made = std::make_shared<const Made>(make());
    if (warnings.size() == warned) made_[key] = made;
    return made;
  }

  void drop_unused() {
    std::erase_if(made_, [](const auto& entry) { return entry.second.use_count() == 1; });
  }

 private:
  using Key = std::tuple<std::filesystem::path, std::filesystem::file_time_type, std::uintmax_t, double>;
  std::map<Key, std::shared_ptr<const Made>> made_;
};

}  // namespace wallslide::render
