// Replays. No mutation would get past a checksum, so only an input that begins with F is taken for a file.
// Any other is a byte that picks the setup, and then chunks as they are after decompression, each after two
// bytes of length. After an S, the first of them is the setup.

#include "tests/fuzz/games.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/replay/support.hpp"

namespace forestep::fuzz::replays {
namespace {

using replay::ChunkKind;

/// Each with a few seconds of frames.
const std::vector<replay::Replay>& examples() {
  static const std::vector<replay::Replay> all = [] {
    const content::Bundle& field = map_named("field").bundle;
    const content::Bundle& skirmish = map_named("skirmish").bundle;
    return std::vector{test::made_up_replay(field, 2, 30), test::made_up_replay(field, 10, 13, 5),
                       test::made_up_replay(field, 1, 3), test::made_up_replay(skirmish, 3, 113, 100)};
  }();
  return all;
}

Bytes packed(ByteView input) {
  if (input.empty() || input.front() == 'F') return {input.begin(), input.end()};
  Bytes file = replay::write_header({replay::current_format_version, sim::current_rules_version});
  std::uint32_t index = 0;
  const auto add = [&](const Bytes& bytes) {
    test::into(file)(
        replay::write_chunk(index == 0 ? ChunkKind::setup : ChunkKind::slice, index, {&bytes, 1}));
    ++index;
  };
  if (input.front() != 'S')
    add(replay::encode_setup(examples()[input.front() % examples().size()].setup).bytes);
  for (ByteView rest = input.subspan(1); rest.size() >= 2;) {
    const ByteView chunk = rest.subspan(2, std::min<std::size_t>(rest[0] + 256 * rest[1], rest.size() - 2));
    add({chunk.begin(), chunk.end()});
    rest = rest.subspan(2 + chunk.size());
  }
  return file;
}

Bytes unpacked(std::uint8_t first, const replay::Replay& replay) {
  const Bytes file = test::file_of(replay);
  if (first == 'F') return {file.begin(), file.end()};
  Bytes input{first};
  replay::ChunkReader chunks(ByteView(file).subspan(replay::header_bytes));
  while (const std::optional<replay::Chunk> chunk = chunks.next()) {
    if (chunk->kind == ChunkKind::end || (chunk->kind == ChunkKind::setup && first != 'S')) continue;
    input.push_back(static_cast<std::uint8_t>(chunk->bytes.size()));
    input.push_back(static_cast<std::uint8_t>(chunk->bytes.size() >> 8));
    test::into(input)(chunk->bytes);
  }
  return input;
}

void check_round_trip(const replay::Replay& read) {
  std::size_t commands = 0;
  for (const protocol::Frame& frame : read.frames) commands += frame.commands.size();
  if (commands > replay::max_slice_entries) return;  // perhaps more in a second than a relay lets through
  const replay::Replay again = must_accept([&] { return replay::parse(test::file_of(read), ""); });
  require(again.ending == replay::Ending::whole && again.frames == read.frames && again.hashes == read.hashes,
          "a replay reads back the same");
}

void run(ByteView input) {
  constexpr FrameNumber most_frames_played = 30;
  replay::Replay read = replay::parse(packed(input), "fuzz.fsreplay");
  check_round_trip(read);
  // A map costs far more than all the above, and the examples' are known to be sound.
  if (input.front() != 'F' && input.front() != 'S' && read.frames.empty()) return;
  if (read.frames.size() > most_frames_played) read.frames.resize(most_frames_played);

  replay::Playback playback(std::move(read));
  const replay::Replay& played = playback.replay();
  watch(playback.world(), playback.rules());
  if (played.sight) {
    std::vector<Time> times;
    for (int tenths = 0; tenths < 20; tenths += 3) times.emplace_back(tenths * 100'000);
    if (!played.sight->sent.empty()) times.push_back(times.back() + played.sight->sent.back().at);
    test::see_again(playback, times, [](const view::Picture& picture) {
      for (const scene::Figure& figure : view::scene_of(picture).figures)
        require(std::isfinite(glm::length(figure.position)), "a figure is drawn somewhere");
    });
  }
  while (playback.step()) continue;
  playback.seek(played.opening_frame());
  require(playback.frame() == played.opening_frame(), "a seek arrives");
  playback.index(2);
}

std::vector<Bytes> seeds() {
  std::vector<Bytes> inputs;
  for (std::size_t index = 0; index < examples().size(); ++index) {
    replay::Replay example = examples()[index];
    inputs.push_back(unpacked(static_cast<std::uint8_t>(index), example));
    example.sight = test::made_up_sight(example);
    inputs.push_back(unpacked(static_cast<std::uint8_t>(index), example));
    if (index != 1 && index != 2) continue;
    for (const std::uint8_t first : {'F', 'S'}) inputs.push_back(unpacked(first, example));
  }
  return inputs;
}

/// Changes one order or one time. As bytes, that would put all that follows out of step.
Bytes mutate(ByteView input, Random& random) {
  replay::Replay changed;
  try {
    changed = replay::parse(packed(input), "");
  } catch (const BadInput&) {
    return {input.begin(), input.end()};
  }
  const auto with_one_of = [&](auto& list, const auto& change) {
    if (!list.empty()) change(list[random.below(list.size())]);
  };
  const auto any_number = [&] {
    return static_cast<std::int32_t>(random.next() >> (34 + random.below(30))) *
           (random.below(2) == 0 ? 1 : -1);
  };
  if (!changed.sight || random.below(3) == 0) {
    with_one_of(changed.frames, [&](protocol::Frame& frame) {
      with_one_of(frame.commands,
                  [&](protocol::Command& command) { command.order = test::any_order(random); });
    });
    return unpacked(input.front(), changed);
  }
  const Duration shift = 20 * Duration{any_number()};
  switch (replay::Sight& sight = *changed.sight; random.below(5)) {
    case 0: with_one_of(sight.arrivals, [&](replay::Arrival& arrival) { arrival.at += shift; }); break;
    case 1: with_one_of(sight.offsets, [&](replay::ClockOffset& offset) { offset.offset += shift; }); break;
    case 2:
      with_one_of(sight.sent, [&](replay::Sending& sent) { sent.acts_at += Ticks{any_number()}; });
      break;
    case 3: with_one_of(sight.sent, [&](replay::Sending& sent) { sent.sequence += any_number(); }); break;
    default: {
      tuning::Tuning tuning;
      const std::vector<tuning::Parameter> parameters = tuning::parameters_of(tuning);
      with_one_of(parameters, [&](const tuning::Parameter& parameter) {
        sight.settings.insert(
            sight.settings.begin(),
            {Time{0}, std::string(parameter.group).append(".").append(parameter.key), any_number() / 16.0});
      });
    }
  }
  return unpacked(input.front(), changed);
}

const Registration registration{{"replays", run, seeds, mutate, 200}};

}  // namespace
}  // namespace forestep::fuzz::replays
