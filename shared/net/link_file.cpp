#include "shared/net/link_file.hpp"

#include <fmt/format.h>
#include <lzma.h>

#include <array>
#include <charconv>
#include <filesystem>
#include <utility>

#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"
#include "shared/net/ping_text.hpp"
#include "shared/net/text_lines.hpp"
#include "shared/os/files.hpp"

namespace forestep::net {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_name_bytes = 40;

BadInput fault_in(const std::string& name, std::string_view cause) {
  return BadInput{fmt::format("{}: {}", printable(name), cause)};
}

bool is_file(const std::string& path) {
  std::error_code ignored;
  return fs::exists(path, ignored) && !fs::is_directory(path, ignored);
}

std::string without(std::string path, std::string_view ending) {
  if (path.ends_with(ending)) path.resize(path.size() - ending.size());
  return path;
}

/// The file, or else its .xz.
std::optional<std::string> find_file(const std::string& path) {
  if (is_file(path)) return path;
  return is_file(path + ".xz") ? std::optional(path + ".xz") : std::nullopt;
}

/// If the path is one of a Mahimahi pair's, or is what they begin with.
std::optional<std::string> pair_stem(const std::string& path) {
  const std::string plain = without(path, ".xz");
  if (plain.ends_with(".up") || plain.ends_with(".down"))
    return find_file(path) ? std::optional(plain.substr(0, plain.rfind('.'))) : std::nullopt;
  // A shell completes the name as far as the dot.
  const std::string stem = without(path, ".");
  const bool has_pair = !is_file(path) && (find_file(stem + ".up") || find_file(stem + ".down"));
  return has_pair ? std::optional(stem) : std::nullopt;
}

std::string read_unpacked(const std::string& path) {
  return unpacked(os::read_file(path, max_link_file_bytes), path);
}

LinkWay way_of(LinkRecording recording, const std::string& path, double delay_ms) {
  std::error_code ignored;
  recording.path = fs::absolute(path, ignored).string();
  recording.name = printable(fs::path(path).filename().string(), max_name_bytes);
  return {.delay_ms = delay_ms, .recording = std::make_shared<const LinkRecording>(std::move(recording))};
}

LinkSettings read_pair(const std::string& stem, const std::string& given) {
  const auto read_way = [&](const std::string& path) {
    const std::optional<std::string> file = given == path + ".xz" ? given : find_file(path);
    if (!file) throw fault_in(path, "missing; a Mahimahi link is a pair of files, NAME.up and NAME.down");
    return way_of(parse_mahimahi(read_unpacked(*file), *file), stem, mahimahi_round_trip_ms / 2);
  };
  return {read_way(stem + ".up"), read_way(stem + ".down")};
}

}  // namespace

bool names_a_link(const std::string& text) {
  const std::string path = os::expand_home(text);
  return find_link_profile(text) || is_file(path) || pair_stem(path);
}

bool is_link_file(const std::string& path) {
  if (pair_stem(path) || path.ends_with(".xz")) return true;
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored)) return false;  // a pipe can be read only once
  return is_ping_output(normalised_text(os::read_file(path, max_link_file_bytes)));
}

LinkSettings open_link(const std::string& text) {
  if (const std::optional<LinkSettings> profile = find_link_profile(text)) return *profile;
  std::error_code ignored;
  if (names_a_link(text) || fs::is_directory(text, ignored)) return read_link_file(os::expand_home(text));
  throw BadInput(fmt::format("no link profile named '{}', and no such file; there are {}", printable(text),
                             link_profile_names()));
}

LinkSettings read_link_file(const std::string& path) {
  if (const std::optional<std::string> stem = pair_stem(path)) return read_pair(*stem, path);
  auto [up, down] = parse_ping(read_unpacked(path), path);
  return {way_of(std::move(up), path, 0), way_of(std::move(down), path, 0)};
}

LinkRecording parse_mahimahi(std::string_view saved, const std::string& name) {
  constexpr std::size_t max_slots = 8'000'000;
  const std::string text = normalised_text(saved);
  LinkRecording recording;
  for_each_line(text, [&](std::string_view line, std::size_t number) {
    const auto fault = [&](std::string_view cause) {
      return BadInput(fmt::format("{}:{}: {}", printable(name), number, cause));
    };
    std::uint64_t slot_ms = 0;
    const auto [stop, error] = std::from_chars(line.data(), line.data() + line.size(), slot_ms);
    if (stop != line.data() + line.size()) {
      const std::string hint = typing_hint(line);
      throw fault(
          fmt::format("'{}' is not a time in whole milliseconds, as each line of a Mahimahi file is{}{}",
                      printable(line, 40), hint.empty() ? "" : "; ", hint));
    }
    if (error != std::errc{} ||
        std::cmp_greater(slot_ms, std::chrono::milliseconds{max_recording_length}.count()))
      throw fault(fmt::format("later than the limit of {} hours", max_recording_length.count()));
    const Time slot = std::chrono::milliseconds{slot_ms};
    if (slot < recording.length) {
      throw fault(
          fmt::format("{} is earlier than the line before; the times must be in order{}", slot_ms,
                      stop == text.data() + text.size() ? ", so the file may have been cut off" : ""));
    }
    if (recording.slots.size() == max_slots)
      throw fault(fmt::format("more than the limit of {} lines", number_text(std::uint64_t{max_slots})));
    recording.slots.push_back(recording.length = slot);
  });
  if (recording.slots.empty()) throw fault_in(name, "the file is empty");
  if (recording.length == Time{0}) throw fault_in(name, "the last time is 0, so the recording has no length");
  return recording;
}

std::string unpacked(std::string bytes, const std::string& name, std::size_t max_bytes) {
  constexpr std::uint64_t max_decoder_bytes = std::uint64_t{128} << 20;  // twice what `xz -9` needs
  if (!bytes.starts_with("\xFD"
                         "7zXZ"))
    return bytes;
  lzma_stream stream{};
  const std::unique_ptr<lzma_stream, decltype(&lzma_end)> ends_stream(&stream, lzma_end);
  lzma_ret result = lzma_stream_decoder(&stream, max_decoder_bytes, LZMA_CONCATENATED);
  stream.next_in = reinterpret_cast<const std::uint8_t*>(bytes.data());
  stream.avail_in = bytes.size();
  std::string text;
  std::array<std::uint8_t, 16384> chunk{};
  while (result == LZMA_OK && text.size() <= max_bytes) {
    stream.next_out = chunk.data();
    stream.avail_out = chunk.size();
    result = lzma_code(&stream, LZMA_FINISH);
    text.append(chunk.data(), stream.next_out);
  }
  if (text.size() > max_bytes || result == LZMA_MEMLIMIT_ERROR)
    throw fault_in(name, fmt::format("unpacking it takes more than the limit of {} bytes",
                                     number_text(std::uint64_t{max_bytes})));
  if (result != LZMA_STREAM_END) throw fault_in(name, "this .xz is damaged or cut off");
  return text;
}

}  // namespace forestep::net
