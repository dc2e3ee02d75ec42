#include "tests/replay/support.hpp"

#include "client/match/picture_loop.hpp"
#include "client/match/replay_source.hpp"

namespace forestep::test {

using protocol::Verb;

protocol::Order any_order(Random& random) {
  protocol::Order order{static_cast<Verb>(random.below(static_cast<int>(Verb::back) + 1))};
  if (order.verb == Verb::leave || random.below(2) == 0)
    order.verb = random.below(400) == 0 ? Verb::leave : Verb::move;
  const auto byte_below = [&](int limit) { return static_cast<std::uint8_t>(random.below(limit)); };
  if (order.verb == Verb::move || order.verb == Verb::cast)
    order.direction =
        Angle::wrapped(static_cast<int>(random.below(random.below(2) == 0 ? 300 : Angle::per_turn)) - 150);
  if (order.verb == Verb::learn) order.slot = byte_below(protocol::skill_slots);
  if (order.verb == Verb::buy || order.verb == Verb::sell || order.verb == Verb::ping)
    order.slot = byte_below(random.below(2) == 0 ? 6 : 256);
  if (order.verb == Verb::cast) {
    order.slot = byte_below(protocol::cast_slots);
    order.reach_dm = byte_below(256);
    order.view_delay = Ticks(random.below(protocol::max_view_delay.count() + 1));
    if (random.below(2) == 0)
      order.target = static_cast<std::uint32_t>(random.next() >> (32 + random.below(32)));
  }
  if (order.verb == Verb::ping) {
    order.x_dm = static_cast<std::int16_t>(random.next());
    order.y_dm = static_cast<std::int16_t>(random.next());
  }
  return order;
}

replay::Replay made_up_replay(const content::Bundle& bundle, std::size_t people, FrameNumber last_frame,
                              FrameNumber opening) {
  replay::Replay replay{.setup = {.room = "A room", .bot_level = 2, .seed = 7, .content = to_bytes(bundle)}};
  for (std::size_t seat = 0; seat < people; ++seat)
    replay.setup.names.push_back("Zoë " + std::to_string(seat));
  replay.setup.picks.resize(people);
  const sim::Rules rules = content::parse_rules(bundle);
  sim::World world = sim::new_world(rules, std::vector<sim::Pick>(people), 2, replay.setup.seed);
  sim::FrameReport report;
  Random random{last_frame};
  std::vector<protocol::Sequence> sequences(people);
  while (world.frame < last_frame) {
    protocol::Frame frame;
    for (std::size_t seat = 0; seat < people; ++seat) {
      Ticks offset{0};
      for (std::uint64_t left = random.below(3); left > 0; --left) {
        const protocol::Order order = any_order(random);
        if (!order.is_relays()) sequences[seat] += random.below(20) == 0 ? 3 : 1;
        offset += Ticks(random.below(2) * random.below(32));
        frame.commands.push_back({static_cast<Seat>(seat), sequences[seat], offset, order});
      }
    }
    std::ranges::stable_sort(frame.commands, protocol::runs_before);
    sim::run_frame(world, rules, frame, report);
    if (world.frame == opening) replay.setup.opening = {opening, to_bytes(world)};
    if (world.frame <= opening) continue;
    replay.frames.push_back(frame);
    replay.hashes.push_back({world.frame, static_cast<protocol::ShortHash>(sim::hash_of(world))});
  }
  return replay;
}

replay::Sight made_up_sight(const replay::Replay& replay) {
  using namespace std::chrono_literals;
  const Duration start = std::chrono::floor<std::chrono::milliseconds>(end_of_frame(replay.opening_frame()));
  replay::Sight sight{.offsets = {{0ms, start + 100ms}, {50ms, start + 99750us}},
                      .settings = {{0ms, "own.blend_ms", 0.1}, {70ms, "prediction.classic", 1}},
                      .link = {{0ms, 120ms, 9ms, 5, 100}}};
  for (FrameNumber frame = replay.opening_frame() + 1; frame <= replay.last_frame(); ++frame) {
    const Time end = std::chrono::floor<std::chrono::milliseconds>(end_of_frame(frame)) - start;
    sight.arrivals.push_back({end - 80ms + frame % 7 * 3ms, frame});
    for (const protocol::Command& command : replay.frame(frame).commands) {
      if (command.seat != sight.seat || command.order.is_relays()) continue;
      const Ticks acts_at = end_of_frame(frame - 1) + command.offset;
      sight.sent.push_back({std::max<Time>(end - 200ms, 0ms), command.sequence, command.order,
                            frame % 3 == 0 ? Ticks{0} : acts_at, acts_at});
    }
  }
  return sight;
}

replay::Writer::Sink into(Bytes& file) {
  return [&file](ByteView bytes) { file.insert(file.end(), bytes.begin(), bytes.end()); };
}

Bytes file_of(const replay::Replay& replay) {
  Bytes file;
  {
    replay::Writer writer(replay.setup, into(file));
    auto hash = replay.hashes.begin();
    for (FrameNumber frame = replay.opening_frame() + 1; frame <= replay.last_frame(); ++frame) {
      writer.add_frame(replay.frame(frame));
      if (hash != replay.hashes.end() && hash->frame == frame) writer.add_hash(frame, hash++->hash);
    }
    if (replay.sight) writer.add_sight(*replay.sight);
  }
  return file;
}

void see_again(replay::Playback& playback, std::span<const Time> times,
               const std::function<void(const view::Picture&)>& on_picture) {
  view::Choices choices;
  std::optional<view::Choices> recorded;
  const std::unique_ptr<match::ReplaySource> source = match::replay_as_played(playback, choices, recorded);
  match::PictureLoop loop(*source);
  for (const Time now : times) on_picture(loop.draw(now));
}

}  // namespace forestep::test
