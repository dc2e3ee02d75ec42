// Narrow strings are UTF-8 here too, because the manifest in packaging/windows says so.

#include <winsock2.h>
#include <ws2tcpip.h>
// These need those.
#include <iphlpapi.h>
#include <psapi.h>
#include <timeapi.h>

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

#include "shared/os/addresses.hpp"
#include "shared/os/daemon.hpp"
#include "shared/os/process.hpp"
#include "shared/os/system.hpp"

namespace forestep::os {
namespace {

std::atomic<void (*)(int)> interrupt_handler = nullptr;

/// Ctrl-C, Ctrl-Break and the closing of the console.
BOOL WINAPI on_console_event(DWORD event) {
  interrupt_handler.load()(SIGINT);
  // For these the process is ended as soon as this returns, so it is given time to end by itself.
  if (event >= CTRL_CLOSE_EVENT) Sleep(4000);
  return TRUE;
}

}  // namespace

void prepare_process() {
  timeBeginPeriod(1);  // otherwise every wait is rounded up to 16 ms
  SetConsoleOutputCP(CP_UTF8);
}

void close_own_console() {
  std::array<DWORD, 2> sharers{};
  if (GetConsoleProcessList(sharers.data(), sharers.size()) == 1) FreeConsole();
}

std::string kernel_name() {
  return "Windows";
}

std::optional<std::uint64_t> resident_bytes() {
  PROCESS_MEMORY_COUNTERS memory{};
  if (!GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory)) return std::nullopt;
  return memory.WorkingSetSize;
}

std::optional<std::size_t> heap_bytes() {
  return std::nullopt;
}

void survive_failed_writes() {}

void on_signal(int signal, void (*handler)(int)) {
  if (signal == SIGINT && interrupt_handler.exchange(handler) == nullptr)
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

std::tm local_time(std::time_t time) {
  std::tm local{};
  localtime_s(&local, &time);
  return local;
}

void sleep_for(Duration duration) {
  constexpr DWORD high_resolution = 2;
  if (duration <= Duration{0}) return;
  const HANDLE timer = CreateWaitableTimerExW(nullptr, nullptr, high_resolution, TIMER_ALL_ACCESS);
  const LARGE_INTEGER from_now{.QuadPart = -10 * duration.count()};
  SetWaitableTimer(timer, &from_now, 0, nullptr, nullptr, FALSE);
  WaitForSingleObject(timer, INFINITE);
  CloseHandle(timer);
}

std::optional<std::string> read_waiting_stdin(std::size_t max_bytes) {
  const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  if (GetFileType(input) == FILE_TYPE_CHAR) return std::nullopt;
  DWORD count = 0;
  if (PeekNamedPipe(input, nullptr, 0, nullptr, &count, nullptr) && count == 0) return "";
  std::string bytes(max_bytes, '\0');
  if (!ReadFile(input, bytes.data(), static_cast<DWORD>(max_bytes), &count, nullptr) || count == 0)
    return std::nullopt;
  bytes.resize(count);
  return bytes;
}

void write_to_stderr(std::string_view text) {
  DWORD written = 0;
  WriteFile(GetStdHandle(STD_ERROR_HANDLE), text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
}

QuietStderr::QuietStderr() = default;

std::filesystem::path program_path() {
  std::wstring path(32'768, 0);
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return path;
}

std::filesystem::path home_of(const std::string& user) {
  return user.empty() ? path_from_environment("USERPROFILE") : "";
}

std::filesystem::path usual_folder(UserFolder kind) {
  return path_from_environment(kind == UserFolder::state ? "LOCALAPPDATA" : "APPDATA");
}

int open_locked(const std::filesystem::path& path) {
  const int descriptor =
      _wsopen(path.c_str(), _O_RDWR | _O_CREAT | _O_BINARY | _O_NOINHERIT, _SH_DENYRW, _S_IREAD | _S_IWRITE);
  if (descriptor < 0 && _doserrno == ERROR_SHARING_VIOLATION) errno = EWOULDBLOCK;
  return descriptor;
}

std::FILE* open_new(const std::filesystem::path& path) {
  const int descriptor =
      _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
  return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
}

bool sync_to_disk(int descriptor) {
  return _commit(descriptor) == 0;
}

std::vector<std::string> interface_addresses() {
  std::vector<std::string> addresses;
  std::vector<IP_ADAPTER_ADDRESSES> adapters(256);
  auto bytes = static_cast<ULONG>(adapters.size() * sizeof adapters[0]);
  if (GetAdaptersAddresses(AF_INET, 0, nullptr, adapters.data(), &bytes) != NO_ERROR) return addresses;
  for (const IP_ADAPTER_ADDRESSES* adapter = adapters.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
    for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next)
      addresses.emplace_back(
          inet_ntoa(reinterpret_cast<const sockaddr_in*>(entry->Address.lpSockaddr)->sin_addr));
  }
  return addresses;
}

}  // namespace forestep::os

/// libstdc++ 12.2 makes a path of a narrow string with `mbrtowc`, which here knows no UTF-8. The linker puts
/// this in its place. A character of four bytes takes two calls, one for each surrogate.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* out, const char* text, std::size_t size,
                                      mbstate_t* /*state*/) {
  const auto bits = [&](std::size_t at, int count) {
    return static_cast<unsigned char>(text[at]) & ((1 << count) - 1);
  };
  const int lead = size > 0 ? bits(0, 8) : 0;
  const std::size_t needed = lead < 0x80 ? 1 : lead < 0xE0 ? 2 : 3;
  if (size < needed) return static_cast<std::size_t>(-2);
  const int unit = lead < 0x80   ? lead
                   : lead < 0xC0 ? 0xDC00 | bits(0, 4) << 6 | bits(1, 6)
                   : lead < 0xE0 ? bits(0, 5) << 6 | bits(1, 6)
                   : lead < 0xF0 ? bits(0, 4) << 12 | bits(1, 6) << 6 | bits(2, 6)
                                 : 0xD7C0 + (bits(0, 3) << 8 | bits(1, 6) << 2 | bits(2, 6) >> 4);
  if (out != nullptr) *out = static_cast<wchar_t>(unit);
  return lead == 0 ? 0 : lead >= 0xF0 ? 2 : needed;
}
