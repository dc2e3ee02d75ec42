#include "client/input/script_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>
#include <utility>
#include <vector>

#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"

namespace forestep::input {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;
using Words = std::vector<std::string_view>;

constexpr double max_component = 1e6;

struct Keyword {
  std::string_view name;
  std::string_view usage;
  std::size_t word_count;
};

/// In the order of ScriptAction.
constexpr std::array<Keyword, 4> verbs{
    {{"move", "move X Y", 3}, {"stop", "stop", 1}, {"cast", "cast SLOT X Y", 4}, {"quit", "quit", 1}}};

std::string shown(std::string_view word) {
  return "'" + printable(word, 40) + "'";
}

bool is_word(std::string_view word, std::string_view lower_case) {
  return std::ranges::equal(word, lower_case,
                            [](char letter, char lower) { return letter == lower || letter == lower - 32; });
}

/// Stops at one word more than any event has, which is enough to refuse the line.
Words words_of(std::string_view line) {
  constexpr std::string_view blanks = " \t";
  constexpr std::size_t enough = 6;
  line = line.substr(0, line.find('#'));
  Words words;
  for (auto start = line.find_first_not_of(blanks); start < line.size() && words.size() < enough;) {
    const auto end = line.find_first_of(blanks, start);
    words.push_back(line.substr(start, end - start));
    start = line.find_first_not_of(blanks, end);
  }
  return words;
}

double read_number(std::string_view word, std::string_view meaning) {
  // Not every standard library has from_chars for doubles.
  std::istringstream digits{std::string(word)};
  double value = 0;
  if (!(digits >> value) || !digits.eof() || !std::isfinite(value) ||
      word.find_first_of("xX") != std::string_view::npos) {
    const bool has_comma = word.find(',') != std::string_view::npos;
    throw BadInput(fmt::format("{} must be a number, not {}{}", meaning, shown(word),
                               has_comma ? " (use '.' for decimals, and spaces between values)" : ""));
  }
  return value;
}

Duration read_time(std::string_view word) {
  const Milliseconds time{read_number(word, "the time in milliseconds")};
  if (time.count() < 0 || time > max_script_time) {
    throw BadInput(fmt::format("the time {} must be from 0 to {} ms", shown(word),
                               number_text(Milliseconds{max_script_time}.count())));
  }
  return std::chrono::round<Duration>(time);
}

float read_component(std::string_view word, std::string_view axis) {
  const double value = read_number(word, axis);
  if (std::abs(value) > max_component) {
    throw BadInput(
        fmt::format("{0} must be from -{1} to {1}, not {2}", axis, number_text(max_component), shown(word)));
  }
  return static_cast<float>(value);
}

int read_slot(std::string_view word) {
  const double slot = read_number(word, "SLOT");
  if (slot != 1 && slot != 2 && slot != 3) throw BadInput("SLOT must be 1, 2 or 3, not " + shown(word));
  return static_cast<int>(slot);
}

void check_version(const Words& words) {
  if (words.size() != 2) throw BadInput("expected 'version N'");
  if (read_number(words[1], "the version") == script_version) return;
  throw BadInput(
      fmt::format("this release reads scripts of version {}, not {}; a newer script needs a newer Forestep",
                  script_version, shown(words[1])));
}

ScriptEvent read_event(Words words, bool has_time) {
  ScriptEvent event;
  if (has_time) {
    event.time = read_time(words[0]);
    words.erase(words.begin());
    if (words.empty()) throw BadInput("expected move, stop, cast or quit after the time");
  }
  const auto verb =
      std::ranges::find_if(verbs, [&](const Keyword& known) { return is_word(words[0], known.name); });
  if (verb == verbs.end()) {
    throw BadInput(fmt::format("unknown event {}; expected move, stop, cast or quit{}", shown(words[0]),
                               has_time ? "" : ", with no time before it"));
  }
  if (words.size() != verb->word_count) {
    throw BadInput(fmt::format("too {} values; expected '{}{}'",
                               words.size() < verb->word_count ? "few" : "many", has_time ? "TIME " : "",
                               verb->usage));
  }
  event.action = static_cast<ScriptAction>(verb - verbs.begin());
  if (event.action == ScriptAction::cast) event.slot = read_slot(words[1]);
  if (words.size() > 1) {
    event.direction = {read_component(words[words.size() - 2], "X"), read_component(words.back(), "Y")};
  }
  return event;
}

std::string fault_in(std::string_view line, const BadInput& cause) {
  const std::string hint = typing_hint(line.substr(0, line.find('#')));
  return fmt::format("{}{}{}", cause.what(), hint.empty() ? "" : "; ", hint);
}

void read_line(std::string_view line, Script& script) {
  const Words words = words_of(line);
  if (words.empty()) return;
  if (is_word(words[0], "version")) {
    if (!script.empty()) throw BadInput("the version must come before the first event");
    check_version(words);
    return;
  }
  const ScriptEvent event = read_event(words, true);
  if (!script.empty() && event.time < script.back().time) {
    throw BadInput(fmt::format("the time {} is before the previous event's, {} ms; events must be in order",
                               shown(words[0]), Milliseconds{script.back().time}.count()));
  }
  if (script.size() == max_script_events) {
    throw BadInput(
        fmt::format("a script has at most {} events", number_text(std::uint64_t{max_script_events})));
  }
  script.push_back(event);
}

}  // namespace

Script parse_script(std::string_view saved_text, std::string_view file_name) {
  if (saved_text.size() > max_script_bytes) {
    throw BadInput(
        fmt::format("{}: a script has at most {} MiB", printable(file_name), max_script_bytes >> 20));
  }
  const std::string text = normalised_text(saved_text);
  Script script;
  std::size_t line_number = 1;
  for (std::size_t start = 0; start < text.size(); ++line_number) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    const std::string_view line = std::string_view{text}.substr(start, end - start);
    try {
      read_line(line, script);
    } catch (const BadInput& cause) {
      throw BadInput(fmt::format("{}:{}: {}", printable(file_name), line_number, fault_in(line, cause)));
    }
    start = end + 1;
  }
  return script;
}

std::string format_script(const Script& script) {
  std::string text = fmt::format("version {}\n", script_version);
  for (const ScriptEvent& event : script) {
    const Keyword& verb = verbs[static_cast<std::size_t>(event.action)];
    text += fmt::format("{} {}", Milliseconds{event.time}.count(), verb.name);
    if (event.action == ScriptAction::cast) text += fmt::format(" {}", event.slot);
    if (verb.word_count > 1) text += fmt::format(" {} {}", event.direction.x, event.direction.y);
    text += '\n';
  }
  return text;
}

Script LiveScript::poll() {
  if (has_ended_) return {};
  const std::optional<std::string> bytes = read_(max_bytes_per_poll);
  has_ended_ = !bytes;
  Script events;
  for (const char byte : bytes.value_or("\n")) {
    if (std::exchange(follows_return_, byte == '\r') && byte == '\n') continue;
    if (byte == '\n' || byte == '\r') {
      end_line(events);
    } else if (line_.size() <= max_line_bytes) {
      line_ += byte;
    }
  }
  return events;
}

void LiveScript::end_line(Script& events) {
  ++line_number_;
  const bool is_too_long = line_.size() > max_line_bytes;
  const std::string line = normalised_text(std::exchange(line_, {}));
  try {
    if (is_too_long)
      throw BadInput(fmt::format("a line has at most {} bytes", number_text(std::uint64_t{max_line_bytes})));
    const Words words = words_of(line);
    if (words.empty()) return;
    is_word(words[0], "version") ? check_version(words) : events.push_back(read_event(words, false));
  } catch (const BadInput& cause) {
    if (complaints_ == max_complaints) return;
    complain_(
        fmt::format("stdin:{}: {}; the line is skipped{}", line_number_, fault_in(line, cause),
                    ++complaints_ == max_complaints ? ", and further bad lines will be, silently" : ""));
  }
}

}  // namespace forestep::input
