#include <arpa/inet.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <poll.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/utsname.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <array>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <thread>

#include "shared/os/addresses.hpp"
#include "shared/os/daemon.hpp"
#include "shared/os/process.hpp"
#include "shared/os/system.hpp"

namespace forestep::os {

void prepare_process() {
  // Otherwise the next file to be opened takes a closed stream's number, and the log ends up in that file.
  int lowest_free = open("/dev/null", O_RDWR);
  while (lowest_free >= 0 && lowest_free <= STDERR_FILENO) lowest_free = open("/dev/null", O_RDWR);
  if (lowest_free >= 0) close(lowest_free);
}

void close_own_console() {}

std::string kernel_name() {
  utsname kernel{};
  uname(&kernel);
  return fmt::format("{} {} {}", kernel.sysname, kernel.release, kernel.machine);
}

std::optional<std::uint64_t> resident_bytes() {
  std::uint64_t all_pages = 0;
  std::uint64_t resident_pages = 0;
  if (!(std::ifstream("/proc/self/statm") >> all_pages >> resident_pages)) return std::nullopt;
  return resident_pages * sysconf(_SC_PAGESIZE);
}

std::optional<std::size_t> heap_bytes() {
#ifdef __GLIBC__
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
#else
  return std::nullopt;
#endif
}

void survive_failed_writes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void on_signal(int signal, void (*handler)(int)) {
  std::signal(signal, handler);
}

std::tm local_time(std::time_t time) {
  std::tm local{};
  localtime_r(&time, &local);
  return local;
}

void sleep_for(Duration duration) {
  std::this_thread::sleep_for(duration);
}

std::optional<std::string> read_waiting_stdin(std::size_t max_bytes) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (poll(&input, 1, 0) <= 0) return "";
  std::string bytes(max_bytes, '\0');
  const ssize_t count = read(STDIN_FILENO, bytes.data(), max_bytes);
  if (count < 0 && (errno == EINTR || errno == EAGAIN)) return "";
  if (count <= 0) return std::nullopt;
  bytes.resize(static_cast<std::size_t>(count));
  return bytes;
}

void write_to_stderr(std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = write(STDERR_FILENO, text.data(), text.size());
    if (count > 0) {
      text.remove_prefix(static_cast<std::size_t>(count));
    } else if (count < 0 && (errno == EAGAIN || errno == EINTR)) {
      pollfd stream{.fd = STDERR_FILENO, .events = POLLOUT};
      poll(&stream, 1, -1);
    } else {
      return;
    }
  }
}

QuietStderr::QuietStderr() {
  const int nowhere = open("/dev/null", O_WRONLY);
  if (nowhere < 0) return;
  saved_ = dup(STDERR_FILENO);
  if (saved_ >= 0) dup2(nowhere, STDERR_FILENO);
  close(nowhere);
}

std::filesystem::path program_path() {
  std::error_code unknown;
  return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

std::filesystem::path home_of(const std::string& user) {
  if (auto home = path_from_environment("HOME"); user.empty() && home.is_absolute()) return home;
  const passwd* entry = user.empty() ? getpwuid(getuid()) : getpwnam(user.c_str());
  if (entry != nullptr && (!user.empty() || entry->pw_dir[0] == '/')) return entry->pw_dir;
  return user.empty() ? "/" : "";  // as login does for a user who has none
}

std::filesystem::path usual_folder(UserFolder kind) {
  return home_of("") / std::array{".config", ".local/share", ".local/state"}[static_cast<std::size_t>(kind)];
}

int open_locked(const std::filesystem::path& path) {
  const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0) return descriptor;
  const int cause = errno;
  close(descriptor);
  errno = cause;
  return -1;
}

std::FILE* open_new(const std::filesystem::path& path) {
  return std::fopen(path.c_str(), "wbx");
}

bool sync_to_disk(int descriptor) {
  return fsync(descriptor) == 0;
}

std::vector<std::string> interface_addresses() {
  std::vector<std::string> addresses;
  ifaddrs* interfaces = nullptr;
  if (getifaddrs(&interfaces) != 0) return addresses;
  for (const ifaddrs* entry = interfaces; entry != nullptr; entry = entry->ifa_next) {
    const bool faces_out = (entry->ifa_flags & IFF_RUNNING) != 0 && (entry->ifa_flags & IFF_LOOPBACK) == 0;
    if (!faces_out || entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr, text.data(),
              text.size());
    addresses.emplace_back(text.data());
  }
  freeifaddrs(interfaces);
  return addresses;
}

}  // namespace forestep::os
