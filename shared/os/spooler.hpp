#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>

#include "shared/core/bytes.hpp"
#include "shared/os/worker.hpp"

namespace forestep::os {

/// Makes the folder if need be, and tries a file in it. Throws BadInput, naming the folder and the cause.
void prepare_folder(const std::filesystem::path& folder);

/// Makes new files and appends to them in a Worker, so that nobody waits for the disk. What the
/// disk refuses is kept and tried again. A file is always the beginning of what it was given, with no gap.
class Spooler {
 public:
  // A file that would have more waiting than this takes nothing further.
  static constexpr std::size_t max_waiting_bytes_per_file = std::size_t{256} << 10;
  static constexpr std::size_t max_waiting_bytes = std::size_t{64} << 20;

  /// Gets one printable line when the disk begins to fail, on either thread.
  using Warn = std::function<void(const std::string&)>;

  struct File;
  using Handle = std::shared_ptr<File>;

  explicit Spooler(Warn warn, std::chrono::milliseconds retry_interval = std::chrono::seconds{1});

  /// Waits until all has been written, or refused once more.
  ~Spooler();
  Spooler(const Spooler&) = delete;
  Spooler& operator=(const Spooler&) = delete;

  /// If the name is taken, `-2`, `-3` and so on go before its extension. `make_room` runs first, on the
  /// spooler's thread, and must not throw.
  static Handle create(std::filesystem::path path, std::function<void()> make_room = {});
  void append(const Handle& file, ByteView bytes);
  void close(const Handle& file);

 private:
  Duration write_round(bool is_last);
  void make_due(const Handle& file);
  bool write_out(File& file, std::unique_lock<std::mutex>& lock);
  void warn_once(const std::string& line, std::unique_lock<std::mutex>& lock);

  Warn warn_;
  std::chrono::milliseconds retry_interval_;
  std::mutex mutex_;
  std::vector<Handle> due_;
  std::size_t waiting_bytes_ = 0;
  bool has_warned_ = false;
  std::vector<Handle> refused_;  ///< the worker's alone
  Time retry_at_{0};
  std::optional<Worker> worker_;
};

}  // namespace forestep::os
