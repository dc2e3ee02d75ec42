#include "shared/os/log.hpp"

#include <spdlog/async_logger.h>
#include <spdlog/details/null_mutex.h>
#include <spdlog/details/thread_pool.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/sinks/rotating_file_sink.h>

#include <atomic>
#include <utility>

#include "shared/os/daemon.hpp"
#include "shared/os/system.hpp"

namespace forestep::os {
namespace {

/// Only the log's one thread uses a sink.
using UnlockedSink = spdlog::sinks::base_sink<spdlog::details::null_mutex>;

/// spdlog's own sink for stderr would hold the stream's lock while it is blocked, and so hold up our exit.
class FunctionSink final : public UnlockedSink {
 public:
  explicit FunctionSink(Log::Write write) : write_(std::move(write)) {}

 private:
  void sink_it_(const spdlog::details::log_msg& message) override {
    spdlog::memory_buf_t line;
    formatter_->format(message, line);
    write_({line.data(), line.size()});
  }
  void flush_() override {}

  Log::Write write_;
};

spdlog::sink_ptr open_sink(const Log::Options& options) {
  spdlog::sink_ptr sink;
  if (const auto* file = std::get_if<Log::RotatingFile>(&options.destination)) {
    survive_failed_writes();
    sink = std::make_shared<spdlog::sinks::rotating_file_sink_st>(file->path.string(), file->max_bytes,
                                                                  file->older_files);
  } else {
    sink = std::make_shared<FunctionSink>(std::get<Log::Write>(options.destination));
  }
  sink->set_formatter(std::make_unique<spdlog::pattern_formatter>(
      options.pattern, options.is_utc ? spdlog::pattern_time_type::utc : spdlog::pattern_time_type::local,
      "\n"));
  return sink;
}

}  // namespace

/// Passes lines on, and tells the reader how many never arrived, which spdlog does not.
class CountingSink final : public UnlockedSink {
 public:
  explicit CountingSink(const Log::Options& options) : options_(options), sink_(open_sink(options)) {}

  /// From any thread, before a line is queued. If false, the line counts as dropped.
  bool admit() {
    if (waiting_++ < options_.max_waiting_lines) return true;
    --waiting_;
    ++dropped_;
    return false;
  }

 private:
  void sink_it_(const spdlog::details::log_msg& message) override {
    --waiting_;
    if (!pass_on(message)) {
      ++dropped_;
      return;
    }
    if (dropped_ == 0 || !options_.describe_dropped) return;
    // The count follows the lines that came before the gap, and is still told if the queue never empties.
    if (waiting_ > 0 && ++lines_since_gap_ <= options_.max_waiting_lines) return;
    lines_since_gap_ = 0;
    const std::uint64_t count = dropped_;
    const std::string text = options_.describe_dropped(count);
    if (pass_on({"", spdlog::level::warn, text})) dropped_ -= count;
  }
  void flush_() override {}

  /// Flushes, because the last line before a crash is the one that matters.
  bool pass_on(const spdlog::details::log_msg& message) {
    try {
      sink_->log(message);
      sink_->flush();
      return true;
    } catch (const spdlog::spdlog_ex&) {
      return false;
    }
  }

  Log::Options options_;
  spdlog::sink_ptr sink_;
  std::atomic<std::size_t> waiting_ = 0;
  std::atomic<std::uint64_t> dropped_ = 0;
  std::size_t lines_since_gap_ = 0;
};

struct Log::Logger {
  explicit Logger(const Options& options)
      : sink(std::make_shared<CountingSink>(options)),
        // One more place is for the pool's own order to stop.
        pool(std::make_shared<spdlog::details::thread_pool>(options.max_waiting_lines + 1, 1)),
        front(std::make_shared<spdlog::async_logger>("", sink, pool,
                                                     spdlog::async_overflow_policy::overrun_oldest)) {
    front->set_level(spdlog::level::from_str(options.level));
  }

  std::shared_ptr<CountingSink> sink;
  std::shared_ptr<spdlog::details::thread_pool> pool;
  std::shared_ptr<spdlog::logger> front;
};

Log::Log(const Options& options) : logger_(std::make_shared<Logger>(options)) {}

Log::~Log() {
  // The pool's destructor waits for the last line, for ever if need be.
  const ExpendableThread closer([logger = std::move(logger_)]() mutable { logger.reset(); });
}

void Log::write(LogLevel level, std::string_view text) {
  constexpr std::array levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                              spdlog::level::err};
  const spdlog::level::level_enum own = levels[static_cast<std::size_t>(level)];
  if (logger_->front->should_log(own) && logger_->sink->admit())
    logger_->front->log(own, spdlog::string_view_t(text.data(), text.size()));
}

}  // namespace forestep::os
