#include "shared/os/spooler.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>

#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"
#include "shared/os/process.hpp"
#include "shared/os/system.hpp"

namespace forestep::os {

struct CloseStream {
  void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, CloseStream>;

namespace {

std::error_code last_error() {
  return {std::max(errno, 1), std::generic_category()};
}

/// Changes the path to the one that was free.
Stream create_unique(std::filesystem::path& path, std::error_code& error) {
  constexpr int max_namesakes = 10'000;
  std::filesystem::create_directories(path.parent_path(), error);
  for (int number = 1; !error && number <= max_namesakes; ++number) {
    std::filesystem::path tried = path;
    if (number > 1)
      tried.replace_filename(fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
    Stream stream(open_new(tried));
    if (stream) {
      std::setvbuf(stream.get(), nullptr, _IONBF, 0);
      path = tried;
      return stream;
    }
    if (errno != EEXIST || number == max_namesakes) error = last_error();
  }
  return nullptr;
}

}  // namespace

void prepare_folder(const std::filesystem::path& folder) {
  if (folder.empty()) throw BadInput("the folder's name is empty");
  std::filesystem::path trial = folder / "trial.part";
  std::error_code error;
  if (create_unique(trial, error) == nullptr)
    throw BadInput(fmt::format("cannot write in '{}': {}", printable(folder.string()), error.message()));
  std::filesystem::remove(trial, error);
}

struct Spooler::File {
  // The spooler's thread alone uses these:
  std::filesystem::path path;
  std::function<void()> make_room;
  Stream stream;
  std::size_t bytes_written = 0;

  // Under the mutex:
  Bytes waiting;
  bool is_due = false;  ///< or being written, or waiting for another try
  bool takes_more = true;
  bool is_closed = false;

  /// Returns how many of the bytes are in the file.
  std::size_t write(ByteView bytes, std::error_code& error) {
    if (make_room) std::exchange(make_room, {})();
    if (!stream) stream = create_unique(path, error);
    if (!stream) return 0;
    const std::size_t count = std::fwrite(bytes.data(), 1, bytes.size(), stream.get());
    if (count < bytes.size()) error = last_error();
    std::clearerr(stream.get());
    bytes_written += count;
    return count;
  }

  void finish() {
    const bool is_empty = stream && bytes_written == 0;
    stream.reset();
    std::error_code ignored;
    if (is_empty) std::filesystem::remove(path, ignored);
  }
};

Spooler::Spooler(Warn warn, std::chrono::milliseconds retry_interval)
    : warn_(std::move(warn)), retry_interval_(retry_interval) {
  survive_failed_writes();
  worker_.emplace([this] { return write_round(false); });
}

Spooler::~Spooler() {
  worker_.reset();
  write_round(true);
}

Spooler::Handle Spooler::create(std::filesystem::path path, std::function<void()> make_room) {
  return std::make_shared<File>(File{std::move(path), std::move(make_room)});
}

void Spooler::append(const Handle& file, ByteView bytes) {
  std::unique_lock lock(mutex_);
  if (!file->takes_more) return;
  if (file->waiting.size() > max_waiting_bytes_per_file || waiting_bytes_ > max_waiting_bytes) {
    file->takes_more = false;
    warn_once("the disk is too slow, so a file is cut short", lock);
    return;
  }
  file->waiting.insert(file->waiting.end(), bytes.begin(), bytes.end());
  waiting_bytes_ += bytes.size();
  make_due(file);
}

void Spooler::close(const Handle& file) {
  const std::lock_guard lock(mutex_);
  file->takes_more = false;
  file->is_closed = true;
  make_due(file);
}

void Spooler::make_due(const Handle& file) {
  if (std::exchange(file->is_due, true)) return;
  due_.push_back(file);
  worker_->wake();
}

Duration Spooler::write_round(bool is_last) {
  std::unique_lock lock(mutex_);
  std::vector<Handle> round = std::exchange(due_, {});
  if (is_last || refused_.empty() || now() >= retry_at_) {
    round.insert(round.end(), refused_.begin(), refused_.end());
    refused_.clear();
    retry_at_ = now() + retry_interval_;
  }
  bool all_went_well = !round.empty();
  for (const Handle& file : round) {
    if (write_out(*file, lock)) continue;
    all_went_well = false;
    if (file->is_due) refused_.push_back(file);
  }
  if (all_went_well && refused_.empty()) has_warned_ = false;
  return refused_.empty() ? Worker::until_woken : retry_at_ - now();
}

/// Returns whether the disk took it all. If not, the file stays due; but a closed one has had its last try.
bool Spooler::write_out(File& file, std::unique_lock<std::mutex>& lock) {
  std::error_code error;
  while (!error && !file.waiting.empty()) {
    const Bytes bytes = file.waiting;
    lock.unlock();
    const std::size_t count = file.write(bytes, error);
    lock.lock();
    file.waiting.erase(file.waiting.begin(), file.waiting.begin() + static_cast<std::ptrdiff_t>(count));
    file.waiting.shrink_to_fit();
    waiting_bytes_ -= count;
  }
  if (error)
    warn_once(fmt::format("cannot write {}: {}", printable(file.path.string()), error.message()), lock);
  file.is_due = error && !file.is_closed;
  if (file.is_closed) {
    waiting_bytes_ -= std::exchange(file.waiting, {}).size();
    lock.unlock();
    file.finish();
    lock.lock();
  }
  return !error;
}

void Spooler::warn_once(const std::string& line, std::unique_lock<std::mutex>& lock) {
  if (std::exchange(has_warned_, true)) return;
  lock.unlock();
  warn_(line);
  lock.lock();
}

}  // namespace forestep::os
