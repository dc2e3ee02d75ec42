#include "tests/e2e/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "shared/os/process.hpp"

namespace forestep::e2e {

bool eventually(const std::function<bool()>& condition) {
  const Time deadline = os::now() + std::chrono::seconds{45};
  while (!condition()) {
    if (os::now() > deadline) return false;
    os::sleep_for(std::chrono::milliseconds{15});
  }
  return true;
}

std::string contents_of(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file, std::ios::binary).rdbuf();
  return text.str();
}

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): not every system declares it

Process::Process(Words command, const std::filesystem::path& log, const std::string& display)
    : output_(log.string() + ".out"), errors_(log.string() + ".err") {
  Words launcher{"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "SDL_VIDEODRIVER"};
  if (!display.empty()) launcher.push_back("DISPLAY=" + display);
  command.insert(command.begin(), launcher.begin(), launcher.end());
  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t index = 0; index < command.size(); ++index) arguments[index] = command[index].data();

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, 1, output_.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_addopen(&files, 2, errors_.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  const int error = posix_spawnp(&id_, arguments[0], &files, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw std::runtime_error("cannot start " + command[launcher.size()]);
}

Process::~Process() {
  signal(SIGTERM);
  signal(SIGINT);  // a server would wait for its matches
  if (exit_status() >= 0) return;
  signal(SIGKILL);
  exit_status();
}

void Process::signal(int number) {
  if (!has_ended()) kill(id_, number);
}

bool Process::has_ended() {
  if (int status = 0; !status_ && waitpid(id_, &status, WNOHANG) == id_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return status_.has_value();
}

int Process::exit_status() {
  eventually([&] { return has_ended(); });
  return status_.value_or(-1);
}

std::string Process::first_line() const {
  if (!eventually([&] { return output().find('\n') != std::string::npos; })) {
    throw std::runtime_error("a program printed nothing; its errors: " + errors());
  }
  const std::string text = output();
  return text.substr(0, text.find('\n'));
}

}  // namespace forestep::e2e
