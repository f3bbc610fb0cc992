#include "capped_run.hpp"

#include <fcntl.h>
#include <malloc.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <stdexcept>

namespace wallslide::test {
namespace {

[[noreturn]] void become_wallslide(std::vector<std::string>& arguments, const RunCaps& caps, const TempFolder& home) {
  const rlim_t bytes = static_cast<rlim_t>(caps.megabytes) << 20;
  const rlimit memory{bytes, bytes};
  setrlimit(RLIMIT_DATA, &memory);
  if (caps.file_bytes) {
    const rlimit size{static_cast<rlim_t>(*caps.file_bytes), static_cast<rlim_t>(*caps.file_bytes)};
    setrlimit(RLIMIT_FSIZE, &size);
  }
  alarm(caps.seconds);
  dup2(open((caps.output.empty() ? home.path("out") : caps.output).c_str(), O_WRONLY | O_CREAT, 0600), STDOUT_FILENO);
  for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY"}) unsetenv(name);
  for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) setenv(name, home.path().c_str(), 1);
  if (caps.file_bytes) setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);  // Or it would be left with stumps.
  arguments.insert(arguments.begin(), program_path().string());
  std::vector<char*> words(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) words[i] = arguments[i].data();
  execv(words[0], words.data());
  _exit(127);
}

std::string read_to_the_end(int descriptor) {
  std::string text;
  std::array<char, 4096> piece{};
  for (ssize_t count = 0; (count = read(descriptor, piece.data(), piece.size())) > 0;) text.append(piece.data(), count);
  close(descriptor);
  return text;
}

double seconds_in(timeval time) { return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6; }

}  // namespace

CappedRun run_capped(std::vector<std::string> arguments, const RunCaps& caps) {
  const TempFolder home;
  malloc_trim(0);               // What this process holds would count toward the peak of its child.
  std::array<int, 2> errors{};  // A pipe, since the cap on files would cut a file of messages short.
  const pid_t child = pipe(errors.data()) == 0 ? fork() : -1;
  if (child < 0) throw std::runtime_error("cannot start the game");
  if (child == 0) {
    dup2(errors[1], STDERR_FILENO);
    become_wallslide(arguments, caps, home);
  }
  close(errors[1]);
  const std::string messages = read_to_the_end(errors[0]);
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  return {{WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), contents(home.path("out")), messages},
          seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime),
          static_cast<double>(usage.ru_maxrss) / 1024};
}

testing::AssertionResult fails_with(const Finished& run, std::string_view cause) {
  const bool named = run.err.find(cause, run.err.find("error: ")) != std::string::npos;
  return testing::AssertionResult(run.status == 2 && run.out.empty() && named)
         << "wanted '" << cause << "'; got status " << run.status << " and " << run.err << run.out;
}

}  // namespace wallslide::test
