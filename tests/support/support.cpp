#include "support/support.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace wallslide::test {
namespace {

std::string shell_word(std::string_view text) {
  std::string word = " '";
  for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

}  // namespace

std::filesystem::path source_path(std::string_view relative) {
  return std::filesystem::path(WALLSLIDE_SOURCE_DIR) / relative;
}

std::filesystem::path program_path() { return WALLSLIDE_PROGRAM; }

TempFolder::TempFolder() {
  std::string pattern = (std::filesystem::temp_directory_path() / "wallslide-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  root_ = pattern;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

std::string TempFolder::write(std::string_view name, std::string_view content) const {
  std::filesystem::create_directories((root_ / name).parent_path());
  std::ofstream(root_ / name, std::ios::binary) << content;
  return path(name);
}

std::string contents(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

Finished run_wallslide(const std::vector<std::string>& arguments, const std::vector<std::string>& environment) {
  const TempFolder home;
  std::string command = "cd" + shell_word(home.path()) + " && env -u DISPLAY -u WAYLAND_DISPLAY";
  command += shell_word("XDG_CONFIG_HOME=" + home.path()) + shell_word("XDG_DATA_HOME=" + home.path());
  for (const std::string& variable : environment) command += shell_word(variable);
  command += shell_word(program_path().string());
  for (const std::string& argument : arguments) command += shell_word(argument);
  const int status = std::system((command + " >out 2>err </dev/null").c_str());
  return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          .out = contents(home.path("out")),
          .err = contents(home.path("err"))};
}

std::string repeated(std::string_view text, std::size_t count) {
  std::string all;
  all.reserve(text.size() * count);
  while (count-- > 0) all += text;
  return all;
}

}  // namespace wallslide::test
