#include "desktop.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>

#include "core/text.hpp"

namespace wallslide::test {

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(90);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return true;
}

Process::Process(std::vector<std::string> words, const std::string& output) {
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) pointers[index] = words[index].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  const int failure = posix_spawnp(&id_, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) throw std::runtime_error("cannot start " + words[0]);
}

Process::~Process() {
  send(SIGTERM);
  if (wait() < 0) send(SIGKILL);
}

void Process::send(int signal) const {
  if (!status_) kill(id_, signal);
}

int Process::wait() {
  int code = 0;
  if (!status_ && eventually([&] { return waitpid(id_, &code, WNOHANG) == id_; })) {
    status_ = WIFEXITED(code) ? WEXITSTATUS(code) : 128 + WTERMSIG(code);
  }
  return status_.value_or(-1);
}

Desktop::Desktop()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset"},
              folder_.path("display")) {
  if (!eventually([&] { return contents(folder_.path("display")).ends_with('\n'); })) {
    throw std::runtime_error("Xvfb did not start");
  }
  display_ = trimmed(contents(folder_.path("display")));
}

std::vector<std::string> Desktop::command(const std::vector<std::string>& words) const {
  std::vector<std::string> all{"env",
                               "-u",
                               "WAYLAND_DISPLAY",
                               "DISPLAY=:" + display_,
                               "XDG_CONFIG_HOME=" + folder_.path(),
                               "XDG_DATA_HOME=" + folder_.path(),
                               "ALSOFT_DRIVERS=null",
                               "MESA_GL_VERSION_OVERRIDE=3.3"};
  all.insert(all.end(), words.begin(), words.end());
  return all;
}

std::string Desktop::xdotool(std::vector<std::string> words) const {
  words.insert(words.begin(), "xdotool");
  Process(command(words), folder_.path("said")).wait();
  return std::string(trimmed(contents(folder_.path("said"))));
}

}  // namespace wallslide::test
