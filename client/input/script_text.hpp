#pragma once

// A script as text: one event a line, in order of time, which is in milliseconds. `#` starts a comment.
//
//   version 1                (optional)
//   1500 move 0.7071 0.7071
//   1900 cast 2 1 0
//   2400 stop
//   5000 quit

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "client/input/script.hpp"

namespace forestep::input {

inline constexpr int script_version = 1;
inline constexpr std::size_t max_script_bytes = std::size_t{16} << 20;

/// Throws BadInput as "file:line: cause".
Script parse_script(std::string_view saved_text, std::string_view file_name);

/// Text that `parse_script` reads back as the same events.
std::string format_script(const Script& script);

/// A script that is written while it plays. Its lines have no times: each event is due as it comes.
class LiveScript {
 public:
  static constexpr std::size_t max_line_bytes = 1000;
  static constexpr std::size_t max_bytes_per_poll = 4096;  ///< the rest waits for the next
  static constexpr int max_complaints = 20;

  /// Gives the bytes that are waiting, up to that many, and nothing once there will be no more.
  using Read = std::function<std::optional<std::string>(std::size_t max_bytes)>;
  using Complain = std::function<void(const std::string&)>;

  /// A bad line is skipped, with a complaint of "stdin:line: cause".
  LiveScript(Read read, Complain complain) : read_(std::move(read)), complain_(std::move(complain)) {}

  /// The events of the lines that have been completed since the last call.
  Script poll();

 private:
  void end_line(Script& events);

  Read read_;
  Complain complain_;
  std::string line_;
  std::uint64_t line_number_ = 0;
  int complaints_ = 0;
  bool follows_return_ = false;
  bool has_ended_ = false;
};

}  // namespace forestep::input
