#include "shared/net/link_file.hpp"
#include "shared/net/ping_text.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/net/link_samples.hpp"

namespace forestep::fuzz::links {
namespace {

void play(net::LinkRecording recording) {
  const Duration step = recording.length / 3 + Duration{1};
  const net::LinkWay way{.recording = std::make_shared<const net::LinkRecording>(std::move(recording))};
  net::DelayLine line(1);
  for (int count = 0; count < 8; ++count) {
    const Time now = count * step;
    const net::LinkSample sample = way.recording->sample_at(now);
    require(sample.loss >= 0 && sample.loss <= 1, "a loss is a share");
    line.put(Bytes(1000), way, now);
    require(!line.take(now - Duration{1}), "nothing arrives before it is sent");
    while (line.take(Time::max())) {
    }
  }
}

/// The input is a file, and counts as Mahimahi's if it begins with a line that could be.
void run(ByteView file) {
  const std::string text = net::unpacked(as_text(file), "fuzz", std::size_t{1} << 20);
  if (text.find_first_not_of("0123456789") == text.find('\n'))
    return play(net::parse_mahimahi(text, "fuzz.up"));
  net::RecordedWays ways = net::parse_ping(text, "fuzz.txt");
  play(std::move(ways.up));
  play(std::move(ways.down));
}

std::vector<Bytes> seeds() {
  using namespace std::chrono_literals;
  std::vector<Bytes> all{
      as_bytes("0\n0\n7\r\n1200\n"), as_bytes(test::packed_slots),
      as_bytes(net::format_ping({{{0ms, 20ms, {}}, {30ms, {}, 900ms}, {60ms, 5ms, 5ms}}}))};
  for (const std::string_view text : test::ping_outputs) all.push_back(as_bytes(text));
  return all;
}

const Registration registration{{"links", run, seeds, mutate_text, 1000}};

}  // namespace
}  // namespace forestep::fuzz::links
