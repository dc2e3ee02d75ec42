#include "shared/net/ping_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"
#include "shared/net/text_lines.hpp"

// Windows prints ping's words in the user's language and code page. So this goes by digits, signs and the few
// words that nobody translates, and treats all else as opaque bytes.

namespace forestep::net {
namespace {

using Millis = std::chrono::duration<double, std::milli>;

constexpr std::size_t nowhere = std::string_view::npos;

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != nowhere;
}

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

bool is_beyond_ascii(char letter) {
  return static_cast<unsigned char>(letter) >= 0x80;
}

/// Takes digits, with a decimal point or comma, from the front.
std::optional<double> take_number(std::string_view& text) {
  if (text.empty() || !is_digit(text.front())) return std::nullopt;
  constexpr double huge = 1e15;  // past every limit, and still a whole number
  double number = 0;
  for (; !text.empty() && is_digit(text.front()); text.remove_prefix(1))
    number = std::min(10 * number + (text.front() - '0'), huge);
  if (text.size() < 2 || (text[0] != '.' && text[0] != ',') || !is_digit(text[1])) return number;
  text.remove_prefix(1);
  for (double place = 1; !text.empty() && is_digit(text.front()); text.remove_prefix(1)) {
    place /= 10;
    number += place * (text.front() - '0');
  }
  return number;
}

std::optional<double> number_after(std::string_view line, std::string_view key) {
  const std::size_t place = line.find(key);
  if (place == nowhere) return std::nullopt;
  line.remove_prefix(place + key.size());
  return take_number(line);
}

/// Windows prints none.
std::optional<std::uint16_t> sequence_in(std::string_view line) {
  for (const std::string_view key : {"seq=", "icmp_req=", "icmp_seq "}) {
    if (const std::optional<double> number = number_after(line, key))
      return static_cast<std::uint16_t>(static_cast<std::uint64_t>(*number));
  }
  return std::nullopt;
}

/// The last `=NUMBER` or `<NUMBER` that has a unit.
std::optional<double> round_trip_ms_in(std::string_view line) {
  // Only in a whole reply can a foreign word after a space be told from the name of the next field.
  const bool is_whole = contains(line, "TTL=") || contains(line, "ttl=");
  std::optional<double> found;
  for (std::size_t sign = line.find_first_of("=<"); sign != nowhere;
       sign = line.find_first_of("=<", sign + 1)) {
    const std::string_view key = line.substr(0, sign);
    std::string_view rest = line.substr(sign + 1);
    const std::optional<double> number = take_number(rest);
    if (!number || key.ends_with("ttl") || key.ends_with("TTL")) continue;
    const std::size_t unit = rest.find_first_not_of(' ');
    if (unit == nowhere) continue;
    const bool is_foreign = is_beyond_ascii(rest[unit]) || rest[unit] == '?';
    if (rest.substr(unit).starts_with("ms") || (is_foreign && (unit == 0 || is_whole)))
      found = line[sign] == '<' ? *number / 2 : *number;
  }
  return found;
}

/// With a full stop that is not an address's, or with a Chinese or Japanese one in any encoding.
bool is_sentence(std::string_view line) {
  if (line.size() < 2) return false;
  const char before_last = line[line.size() - 2];
  return line.back() == '.' ? !is_digit(before_last) : is_beyond_ascii(before_last);
}

/// What is copied from a web page or a chat has no-break spaces.
std::string with_plain_spaces(std::string_view text) {
  constexpr std::string_view no_break_space = "\xC2\xA0";
  std::string plain;
  while (!text.empty()) {
    const bool is_space = text.starts_with(no_break_space);
    plain += is_space ? ' ' : text.front();
    text.remove_prefix(is_space ? no_break_space.size() : 1);
  }
  return plain;
}

class PingReader {
 public:
  PingReader(std::string_view text, std::string name) : name_(std::move(name)) {
    bool is_numbered = false;
    for_each_line(
        text, [&](std::string_view line, std::size_t) { is_numbered = is_numbered || sequence_in(line); });
    for_each_line(text, [&](std::string_view line, std::size_t number) {
      line_number_ = number;
      const bool is_last = line.data() + line.size() == text.data() + text.size();
      is_numbered ? read_numbered(line, is_last) : read_windows(line);
    });
    end_run(0);
    line_number_ = 0;
    const bool has_reply =
        std::ranges::any_of(round_trips_, [](const auto& ping) { return ping.has_value(); });
    if (has_reply) return;
    if (is_numbered || contains(text, "100%") || contains(text, "100.0%") || contains(text, "timed out"))
      fail("no ping was answered, so there is no link to play");
    if (text.find_first_not_of(" \t\n") == nowhere) fail("the file is empty");
    if (text.find_first_not_of("0123456789 \t\n") == nowhere)
      fail("this looks like half of a Mahimahi link, which is a pair of files named NAME.up and NAME.down");
    fail(
        "no line is a reply to ping, with a time such as time=23 ms, and the name ends in neither .up nor "
        ".down, as those of a Mahimahi pair do");
  }

  [[nodiscard]] RecordedWays recording() const {
    if (!probes_.empty()) return recording_of_probes(probes_);
    const Millis interval{std::max(stamped_interval_ms_.value_or(stated_interval_ms_), 1.0)};
    if (interval * round_trips_.size() > max_recording_length) fail_as_too_long();
    return recording_of_pings(round_trips_, std::chrono::round<Duration>(interval));
  }

 private:
  struct Stamp {
    std::int64_t ping = 0;
    double sent_ms = 0;
  };

  void read_windows(std::string_view line) {
    if (const std::optional<Duration> round_trip = delay_of(round_trip_ms_in(line))) {
      add(round_trip);
      has_begun_ = expects_replies_ = true;
    } else if (contains(line, " = ")) {
      expects_replies_ = false;  // the statistics
    } else if (line.ends_with(':')) {
      // What comes before the first heading is a banner, unless that heading is the statistics'.
      if (!std::exchange(has_begun_, true)) round_trips_.clear();
      expects_replies_ = true;
    } else if (expects_replies_ && is_sentence(line) && !contains(line, "=")) {
      add(std::nullopt);
    }
  }

  void read_numbered(std::string_view line, bool may_be_cut_off) {
    const std::optional<std::uint16_t> sequence = sequence_in(line);
    if (!sequence) return read_remark(line);
    const std::optional<Duration> round_trip = delay_of(round_trip_ms_in(line));
    if (!round_trip && may_be_cut_off && contains(line, "ytes")) return;
    if (const std::optional<double> sent_ms = number_after(line, " sent=")) read_probe(line, *sent_ms);
    // Numbers wrap at 16 bits.
    std::int64_t ping = last_ping_ + static_cast<std::int16_t>(*sequence - last_ping_);
    if (const auto known = run_.find(ping); round_trip && known != run_.end() && known->second) {
      if (ping == last_ping_ || contains(line, "DUP")) return;
      end_run(0);  // ping has been started again
    }
    if (run_.empty()) ping = *sequence;
    last_ping_ = ping;
    if (round_trip || !run_.contains(ping)) run_[ping] = round_trip;
    if (std::cmp_greater_equal(run_.rbegin()->first - run_.begin()->first, max_pings)) fail_as_too_many();
    if (const std::optional<double> printed_s = number_after(line, "[");
        printed_s && round_trip && line[0] == '[')
      read_stamp({ping, 1000 * *printed_s - Millis(*round_trip).count()});
  }

  /// The command, the heading and the statistics.
  void read_remark(std::string_view line) {
    if (line.starts_with("PING")) {
      end_run(0);
      has_begun_ = true;
    } else if (contains(line, "ping ") || contains(line, "ping6 ")) {
      for (const std::string_view flag : {" -i", " -i ", " -Di ", " -Oi "}) {
        if (const std::optional<double> seconds = number_after(line, flag))
          stated_interval_ms_ = 1000 * *seconds;
      }
    } else if (const std::optional<double> count = number_after(line, "");
               count && contains(line, "%") && contains(line, ", ")) {
      const std::string_view last_word = line.substr(line.rfind(' '));
      const std::optional<double> total_ms = number_after(last_word, " ");
      if (contains(last_word, "ms") && total_ms && *count > 1) stated_interval_ms_ = *total_ms / (*count - 1);
      // Without the heading, this may be only the end of a longer run.
      end_run(has_begun_ ? static_cast<std::size_t>(*count) : 0);
    }
  }

  void read_stamp(const Stamp& stamp) {
    if (!first_stamp_) first_stamp_ = stamp;
    if (stamp.ping <= first_stamp_->ping) return;
    stamped_interval_ms_ =
        (stamp.sent_ms - first_stamp_->sent_ms) / static_cast<double>(stamp.ping - first_stamp_->ping);
  }

  void read_probe(std::string_view line, double sent_ms) {
    if (Millis{sent_ms} > max_recording_length) fail_as_too_long();
    const Time sent = std::chrono::round<Time>(Millis{sent_ms});
    if (!contains(line, " down=")) return;  // it is cut off
    if (!probes_.empty() && sent < probes_.back().sent)
      fail("sent earlier than the line before; the lines must be in order");
    if (probes_.size() == max_pings) fail_as_too_many();
    probes_.push_back({sent, delay_of(number_after(line, " up=")), delay_of(number_after(line, " down="))});
  }

  /// Pings that were never mentioned were lost. A recording is a loop, so it does not matter at which end.
  void end_run(std::size_t pings_sent) {
    if (run_.empty()) return;
    const std::size_t before = round_trips_.size();
    for (std::int64_t ping = run_.begin()->first; ping <= run_.rbegin()->first; ++ping) {
      const auto found = run_.find(ping);
      add(found == run_.end() ? std::nullopt : found->second);
    }
    while (round_trips_.size() - before < pings_sent) add(std::nullopt);
    run_.clear();
    first_stamp_.reset();
    has_begun_ = false;
  }

  void add(std::optional<Duration> round_trip) {
    if (round_trips_.size() == max_pings) fail_as_too_many();
    round_trips_.push_back(round_trip);
  }

  [[nodiscard]] std::optional<Duration> delay_of(std::optional<double> milliseconds) const {
    if (!milliseconds) return std::nullopt;
    if (Millis{*milliseconds} > max_ping_delay)
      fail(fmt::format("a delay longer than the limit of {} minutes", max_ping_delay.count()));
    return std::chrono::round<Duration>(Millis{*milliseconds});
  }

  [[noreturn]] void fail_as_too_many() const {
    fail(fmt::format("more than the limit of {} pings", number_text(std::uint64_t{max_pings})));
  }

  [[noreturn]] void fail_as_too_long() const {
    fail(fmt::format("longer than the limit of {} hours", max_recording_length.count()));
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw BadInput(fmt::format("{}{}: {}", printable(name_),
                               line_number_ > 0 ? fmt::format(":{}", line_number_) : "", cause));
  }

  std::string name_;
  std::size_t line_number_ = 0;
  std::vector<std::optional<Duration>> round_trips_;
  std::vector<LinkProbe> probes_;                        ///< only a client's own recording has them
  std::map<std::int64_t, std::optional<Duration>> run_;  ///< by number, as replies come late and out of order
  std::int64_t last_ping_ = 0;
  std::optional<Stamp> first_stamp_;
  std::optional<double> stamped_interval_ms_;
  double stated_interval_ms_ = 1000;
  bool has_begun_ = false;
  bool expects_replies_ = true;
};

std::string delay_text(std::optional<Duration> delay) {
  return delay ? fmt::format("{:.1f}", Millis(std::min<Duration>(*delay, max_ping_delay)).count()) : "lost";
}

}  // namespace

bool is_ping_output(std::string_view text) {
  bool found = false;
  for_each_line(text, [&](std::string_view line, std::size_t) {
    line = line.substr(0, line.find('#'));
    found = found || line.starts_with("PING") || line.starts_with("Pinging") || sequence_in(line) ||
            round_trip_ms_in(line);
  });
  return found;
}

RecordedWays parse_ping(std::string_view saved, const std::string& name) {
  return PingReader(with_plain_spaces(normalised_text(saved)), name).recording();
}

std::string format_ping(std::span<const LinkProbe> probes) {
  std::string text = "PING server, from a match of Forestep; sent, up and down are in ms\n";
  std::uint16_t sequence = 0;
  for (const LinkProbe& probe : probes) {
    const std::string fields = fmt::format("icmp_seq={} sent={:.1f} up={} down={}", ++sequence,
                                           Millis(probe.sent - probes.front().sent).count(),
                                           delay_text(probe.up), delay_text(probe.down));
    const Time arrived = probe.sent + probe.up.value_or(Duration{0});
    const std::optional<Duration> back =
        std::prev(std::ranges::upper_bound(probes, arrived, {}, &LinkProbe::sent))->down;
    text += probe.up && back
                ? fmt::format("64 bytes from server: {} time={} ms\n", fields, delay_text(*probe.up + *back))
                : fmt::format("no answer yet for {}\n", fields);
  }
  return text;
}

}  // namespace forestep::net
