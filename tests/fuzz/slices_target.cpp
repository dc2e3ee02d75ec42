// The slices of a replay alone, which is far faster than playing them. An input is one slice as
// it is after decompression. It is read twice over, as each is told by its differences from the one before.

#include "shared/replay/slice.hpp"
#include "tests/fuzz/target.hpp"

namespace forestep::fuzz::slices {
namespace {

constexpr std::size_t seats = 3;

Bytes joined(const std::vector<Bytes>& parts) {
  Bytes bytes;
  for (const Bytes& part : parts) bytes.insert(bytes.end(), part.begin(), part.end());
  return bytes;
}

void run(ByteView input) {
  replay::SliceCoder reader(seats);
  replay::SliceCoder writer(seats);
  replay::SliceCoder second_reader(seats);
  for (int round = 0; round < 2; ++round) {
    const std::optional<replay::Slice> slice = reader.decode(input);
    if (!slice) throw BadInput("a malformed slice");
    const std::optional<replay::Slice> again = second_reader.decode(joined(writer.encode(*slice)));
    require(again && again->frames == slice->frames && again->hashes == slice->hashes &&
                again->sight == slice->sight,
            "a slice reads back the same");
  }
}

std::vector<Bytes> seeds() {
  using namespace std::chrono_literals;
  using protocol::Verb;
  const protocol::Order cast{.verb = Verb::cast, .direction = {3000}, .slot = 1, .target = 40};
  replay::Slice slice{
      .frames = {{{{Seat{0}, 1, Ticks{3}, {Verb::move, {20}}}, {Seat{2}, 7, Ticks{60}, cast}}},
                 {{{Seat{1}, 1, Ticks{0}, {.verb = Verb::ping, .x_dm = -5}}}}},
      .hashes = {{1, 0xABCDEF}}};
  const Bytes servers = joined(replay::SliceCoder(seats).encode(slice));
  slice.sight = {Seat{2},       {{70ms, 1}},         {{5ms, 7, cast, Ticks{60}, Ticks{60}}},
                 {{0ms, 60ms}}, {{0ms, "a.b", 0.5}}, {{0ms, 120ms, 9ms, 5, 5}}};
  return {servers, joined(replay::SliceCoder(seats).encode(slice))};
}

const Registration registration{{"slices", run, seeds}};

}  // namespace
}  // namespace forestep::fuzz::slices
