// The client of the game in game.hpp, with `exact`. It measures its own drag, without and with prediction.

#include <cstdio>
#include <forestep/presentation/baselines.hpp>
#include <forestep/presentation/exact_prediction.hpp>
#include <forestep/presentation/feel_meter.hpp>
#include <forestep/presentation/netcode/command_sender.hpp>
#include <forestep/presentation/netcode/relay_clock.hpp>

#include "relay.hpp"

// 1. The game's own rule, for one craft. Pictures fall between its milliseconds.
struct Rule {
  struct State {
    hover::Craft craft;
    double spare_ms = 0;
  };
  using Command = hover::Stick;

  static State advance(State state, std::optional<Command> command, Seconds duration) {
    state.craft.stick = command.value_or(state.craft.stick);
    state.spare_ms += Milliseconds(duration).count();
    for (; state.spare_ms > 0.999; state.spare_ms -= 1) state.craft.run(1);
    return state;
  }
  static Pose pose(const State& state) {
    const glm::dvec3 per_ms(state.craft.x_per_ms, state.craft.y_per_ms, 0);
    return {(glm::dvec3(state.craft.x, state.craft.y, 0) + per_ms * state.spare_ms) / 1e9, per_ms / 1e6};
  }
  static bool is_locked(const State&) { return false; }
};

/// Only the meter needs this: what an offline craft would do.
struct Ice final : Ground {
  Pose walk(Pose pose, glm::vec2 stick, float speed, Seconds duration) const override {
    const Milliseconds tau{hover::time_constant_ms};
    const glm::vec3 wanted(stick * speed, 0), gained = (wanted - pose.velocity) * blend_share(duration, tau);
    return {pose.position + wanted * in_seconds(duration) - gained * in_seconds(tau), pose.velocity + gained};
  }
};

/// Five minutes in virtual time, with a picture every 16 ms.
void play(const char* title, bool predicts) {
  constexpr Ms picture_time{16};
  hover::Player player;
  Relay relay;
  Rule::State logic;
  const Ice ice;
  const LogicFrame start{.length = Ms{hover::frame_ms}, .speed = hover::top_speed};
  NoPrediction plain(start, ice);
  ExactPrediction<Rule> exact(start, logic);
  RelayClock clock;
  CommandSender<Request> sender;
  RepeatTimer repeats;
  FeelMeter meter;
  Input input;
  Update last;
  std::vector<LogicFrame> frames;
  glm::vec2 stick{0};

  for (int match_ms = 0; match_ms < 300'000; ++match_ms) {
    relay.run(match_ms);
    const Ms now{match_ms + 123'456};  // the client's clock is its own

    // 2. Learn the relay's clock, and run each frame, split at its commands.
    for (const Update& update : relay.down.receive(match_ms)) {
      clock.observe(update.departed, update.arrived, now);
      sender.accepted_through(update.accepted_through);
      for (last = update; input.frames_run < last.first_frame + last.frames.size(); ++input.frames_run) {
        LogicFrame& frame = frames.emplace_back(start);
        frame.end = start.length * static_cast<double>(input.frames_run + 1);
        Ms done{0};
        for (const Queue::Sealed& sealed : last.frames[input.frames_run - last.first_frame]) {
          logic.craft.run(static_cast<int>((sealed.offset - std::exchange(done, sealed.offset)).count()));
          logic.craft.stick = sealed.command;
          frame.confirmed.push_back(
              {sealed.sequence, frame.end - frame.length + done, Rule::pose(logic).position});
          sender.confirm(sealed.sequence);
        }
        logic.craft.run(hover::frame_ms - static_cast<int>(done.count()));
        frame.pose = Rule::pose(logic);
      }
    }

    // 3. In each picture: stamp a change of the stick with the moment at which it can act, and draw.
    if (now % picture_time == Ms{0} && clock.has_samples()) {
      const bool at_rest = is_zero(stick) && glm::length(Rule::pose(exact.state()).velocity) < 0.05F;
      const Seconds acting_time = clock.advance(now, at_rest, last.lost_share);
      std::vector<StickChange> changes;
      std::vector<ExactPrediction<Rule>::Sent> sent;
      if (player.changes_stick(match_ms)) {
        const auto stamp = std::chrono::round<Ms>(acting_time);
        const CommandId id =
            sender.add({player.stick, predicts ? std::optional(stamp) : std::nullopt}, now).sequence;
        stick = glm::vec2(player.stick.x, player.stick.y) / 1000.0F;
        changes.push_back({id, stick});
        sent.push_back({id, stamp, player.stick});
      }
      const PictureInput picture{picture_time, changes, frames};
      const OwnPicture drawn =
          predicts ? exact.draw(picture, {acting_time, sent, logic, {}, ice}) : plain.draw(picture);
      meter.add_picture(drawn.render, stick, hover::top_speed, picture_time, ice);
      frames.clear();
    }

    // 4. Send at once, and again until the relay has it.
    if (repeats.take_turn(now, sender.has_new(), sender.has_repeats(), last.loss)) {
      ++input.serial;
      input.departed = now;
      input.first = sender.offer(input.requests, 16);
      relay.up.send(match_ms, input);
    }
  }
  std::printf("%-6s drag %5.2f %%, slide %.1f cm\n", title, meter.drag_pct(), meter.slide_p95_cm());
}

int main() {
  play("before", false);
  play("after", true);
}
