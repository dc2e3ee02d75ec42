#include <random>

#include "client/presentation/classic_prediction.hpp"
#include "client/presentation/feel_meter.hpp"
#include "tests/presentation/support.hpp"

namespace forestep::presentation {
namespace {

constexpr float top_speed = 8;

/// Its velocity nears the stick's, with a time constant of 400 ms.
struct Hovering final : Ground {
  [[nodiscard]] Pose walk(Pose pose, glm::vec2 stick, float speed, Seconds duration) const override {
    const glm::vec3 wanted(stick * speed, 0);
    const glm::vec3 gained = (wanted - pose.velocity) * blend_share(duration, Milliseconds{400});
    return {pose.position + wanted * in_seconds(duration) - gained * 0.4F, pose.velocity + gained,
            pose.rotation};
  }
};

/// Its velocity changes by 20 m/s in a second.
struct Accelerating final : Ground {
  [[nodiscard]] Pose walk(Pose pose, glm::vec2 stick, float speed, Seconds duration) const override {
    glm::vec3 gained = glm::vec3(stick * speed, 0) - pose.velocity;
    if (const float most = 20 * in_seconds(duration); glm::length(gained) > most)
      gained = glm::normalize(gained) * most;
    return {pose.position + (pose.velocity + gained / 2.0F) * in_seconds(duration), pose.velocity + gained,
            pose.rotation};
  }
};

/// It drives where it faces, and turns by a full circle in a second.
struct Steering final : Ground {
  [[nodiscard]] Pose walk(Pose pose, glm::vec2 stick, float speed, Seconds duration) const override {
    pose.velocity = {};
    if (is_zero(stick)) return pose;
    // A craft that is asked to turn right about goes by the left.
    const glm::vec3 ahead = pose.rotation * glm::vec3(1, 0, 0);
    float turn = std::atan2(ahead.x * stick.y - ahead.y * stick.x, glm::dot(glm::vec2(ahead), stick));
    if (turn < -3) turn += 2 * glm::pi<float>();
    const float most = 2 * glm::pi<float>() * in_seconds(duration);
    const glm::quat half = glm::angleAxis(std::clamp(turn, -most, most) / 2, glm::vec3(0, 0, 1));
    pose.velocity = half * ahead * speed;
    pose.position += pose.velocity * in_seconds(duration);
    pose.rotation = glm::normalize(half * half * pose.rotation);
    return pose;
  }
};

struct Outcome {
  double drag_pct = 0;
  float rest_m = 0;
};

/// Two minutes of the standard walk at 20 frames a second, with `mobile`'s delays; a loss costs a repeat.
/// The frames tell the craft's position and rotation, but not its velocity.
Outcome play(const Ground& ground) {
  constexpr int frame_ms = 50;
  constexpr int lets_go_ms = 120'000;
  std::minstd_rand random(1);  // NOLINT(cert-msc*, bugprone-random-generator-seed)
  const auto delay_ms = [&] { return 40 + static_cast<int>(random() % 41) + (random() % 20 == 0 ? 17 : 0); };
  std::deque<std::pair<int, StickChange>> up;
  std::deque<std::pair<int, LogicFrame>> down;
  Pose logic;
  glm::vec2 logic_stick{0};
  glm::vec2 stick{0};
  ClassicPrediction craft({.length = Milliseconds{frame_ms}, .speed = top_speed}, ground);
  FeelMeter meter;
  Pose drawn;
  CommandId last_id = 0;
  for (int now_ms = 10, changes_at_ms = 0; now_ms < lets_go_ms + 6000; now_ms += 10) {
    if (now_ms % frame_ms == 0) {
      LogicFrame frame{.end = Milliseconds{now_ms}, .length = Milliseconds{frame_ms}, .speed = top_speed};
      for (; !up.empty() && up.front().first <= now_ms; up.pop_front()) {
        logic_stick = up.front().second.stick;
        frame.confirmed.push_back({up.front().second.id, frame.end - frame.length, logic.position});
      }
      logic = ground.walk(logic, logic_stick, top_speed, frame.length);
      frame.pose = {.position = logic.position, .rotation = logic.rotation};
      down.emplace_back(now_ms + delay_ms(), frame);
    }
    std::vector<StickChange> sent;
    if (now_ms == lets_go_ms || (now_ms < lets_go_ms && now_ms >= changes_at_ms)) {
      changes_at_ms = now_ms + 120 + static_cast<int>(random() % 581);
      const float angle = glm::radians(45.0F) * static_cast<float>(random() % 8);
      stick =
          now_ms == lets_go_ms || random() % 10 < 3 ? released : glm::vec2(std::cos(angle), std::sin(angle));
      up.emplace_back(now_ms + delay_ms(), sent.emplace_back(StickChange{++last_id, stick}));
    }
    std::vector<LogicFrame> frames;
    for (; !down.empty() && down.front().first <= now_ms; down.pop_front())
      frames.push_back(down.front().second);
    drawn = craft.draw({Milliseconds{10}, sent, frames}).render;
    meter.add_picture(drawn, stick, top_speed, Milliseconds{10}, ground);
  }
  return {meter.drag_pct(), glm::distance(drawn.position, logic.position)};
}

TEST(ClassicPrediction, LetsACraftCoastAndRestsItOnItsLogicPosition) {
  for (const auto& [outcome, most_pct] : {std::pair(play(Hovering{}), 6), {play(Accelerating{}), 7}}) {
    EXPECT_LT(outcome.drag_pct, most_pct);
    EXPECT_LT(outcome.rest_m, 0.001);
  }
}

TEST(ClassicPrediction, LeavesTheHeadingToAGroundThatSteers) {
  const Outcome outcome = play(Steering{});
  EXPECT_LT(outcome.drag_pct, 9);
  EXPECT_LT(outcome.rest_m, 0.001);
}

}  // namespace
}  // namespace forestep::presentation
