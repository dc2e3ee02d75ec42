// Adds pre-presentation to the game in game.hpp, and measures what that gains. Only steps 1 to 4 are new.

#include <array>
#include <cstdio>
#include <forestep/presentation/baselines.hpp>
#include <forestep/presentation/classic_prediction.hpp>

#include "game.hpp"

using namespace forestep::presentation;

// 1. The game's movement rule, in metres and for any length of time.
class Field final : public Ground {
 public:
  Pose walk(Pose pose, glm::vec2 stick, float speed, Seconds duration) const override {
    return keep_out(Ground::walk(pose, stick, speed * pace(pose), duration));
  }
  Pose keep_out(Pose pose) const override {
    pose.position = glm::clamp(pose.position, -toy::fence_mm / 1000.0F, toy::fence_mm / 1000.0F);
    return pose;
  }
  float pace(const Pose& pose) const override {
    return static_cast<float>(toy::pace_percent(static_cast<int>(pose.position.x * 1000))) / 100;
  }
};

LogicFrame describe(const toy::World& world) {
  return {.end = Milliseconds(world.time_ms),
          .length = Milliseconds(toy::frame_ms),
          .pose = {.position = glm::vec3(world.x_mm, world.y_mm, 0) / 1000.0F},
          .speed = toy::speed_mm_per_ms};
}

/// Five minutes of a restless player, who then lets go, at 100 pictures a second in virtual time.
template <class Mode>
void play(const char* title) {
  constexpr int picture_ms = 10, lets_go_ms = 300'000;
  constexpr std::array<toy::Command, 9> keys{{{0, 0},
                                              {1000, 0},
                                              {707, 707},
                                              {0, 1000},
                                              {-707, 707},
                                              {-1000, 0},
                                              {-707, -707},
                                              {0, -1000},
                                              {707, -707}}};
  std::minstd_rand player(3);
  toy::Relay relay;
  toy::World world;

  const Field field;
  Mode tractor(describe(world), field);
  CommandId last_sent = 0, last_confirmed = 0;

  Pose drawn;
  glm::vec2 stick{0};
  double asked_m = 0, dragged_m = 0;
  for (int now_ms = 0, changes_at_ms = 0; now_ms < lets_go_ms + 2000; now_ms += picture_ms) {
    const Pose asked = field.walk(drawn, stick, toy::speed_mm_per_ms, Milliseconds(picture_ms));
    asked_m += glm::distance(drawn.position, asked.position);
    relay.run_until(now_ms);

    // 2. Note each stick command as it is sent.
    std::vector<StickChange> sent;
    if (now_ms == lets_go_ms || (now_ms < lets_go_ms && now_ms >= changes_at_ms)) {
      const toy::Command command = keys[now_ms == lets_go_ms ? 0 : player() % keys.size()];
      changes_at_ms = now_ms + 150 + static_cast<int>(player() % 600);
      relay.up.send(now_ms, command);
      stick = glm::vec2(command.x, command.y) / 1000.0F;
      sent.push_back({++last_sent, stick});
    }

    // 3. Note what each frame did. This stream loses nothing, so counting the commands tells which they are.
    std::vector<LogicFrame> frames;
    for (const toy::Frame& frame : relay.down.receive(now_ms)) {
      const LogicFrame before = describe(world);
      world.run(frame);
      frames.push_back(describe(world));
      for (std::size_t count = 0; count < frame.size(); ++count)
        frames.back().confirmed.push_back({++last_confirmed, before.end, before.pose.position});
    }

    // 4. Draw the tractor here, and not where the world has it.
    drawn = tractor.draw({.dt = Milliseconds(picture_ms), .sent = sent, .frames = frames}).render;

    // Drag is the movement that the stick did not ask for, as a share of what it did ask for.
    dragged_m += glm::distance(drawn.position, asked.position);
  }
  std::printf("%-6s drag %5.1f %%, rests %.1f mm from its logic position (%d, %d)\n", title,
              100 * dragged_m / asked_m, 1000 * glm::distance(drawn.position, describe(world).pose.position),
              world.x_mm, world.y_mm);
}

int main() {
  play<NoPrediction>("before");  // the logic position, smoothed from frame to frame
  play<ClassicPrediction>("after");
}
