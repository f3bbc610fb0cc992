#include "platform/fonts.hpp"

namespace wallslide::platform {

std::optional<std::filesystem::path> find_font() {
  // Where Debian, Arch, Fedora, Alpine and openSUSE keep it.
  for (const char* folder : {"truetype/dejavu", "TTF", "dejavu-sans-fonts", "dejavu", "truetype"}) {
    auto path = std::filesystem::path("/usr/share/fonts") / folder / "DejaVuSans-Bold.ttf";
    std::error_code ignored;
    if (is_regular_file(path, ignored)) return path;
  }
  return std::nullopt;
}

}  // namespace wallslide::platform
