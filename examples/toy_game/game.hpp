#pragma once

// A lockstep game as it was before: a tractor in a field, 25 frames a second. It knows nothing of Forestep.

#include <algorithm>
#include <deque>
#include <random>
#include <vector>

namespace toy {

constexpr int frame_ms = 40, speed_mm_per_ms = 6, fence_mm = 12'000;

struct Command {
  int x = 0, y = 0;  ///< a direction in thousandths, or zero to stop
};
using Frame = std::vector<Command>;

/// The east of the field is mud, where the tractor has half its speed.
constexpr int pace_percent(int x_mm) {
  return x_mm > 3'000 ? 50 : 100;
}

struct World {
  int time_ms = 0, x_mm = 0, y_mm = 0;
  Command held;

  void run(const Frame& frame) {
    if (!frame.empty()) held = frame.back();
    const int step_mm = speed_mm_per_ms * frame_ms * pace_percent(x_mm) / 100;
    x_mm = std::clamp(x_mm + held.x * step_mm / 1000, -fence_mm, fence_mm);
    y_mm = std::clamp(y_mm + held.y * step_mm / 1000, -fence_mm, fence_mm);
    time_ms += frame_ms;
  }
};

/// One way of a stream such as TCP: it loses nothing, keeps the order, and takes 70 to 100 ms.
template <class Message>
struct Stream {
  std::minstd_rand random;
  std::deque<std::pair<int, Message>> on_the_way{};

  void send(int now_ms, const Message& message) {
    on_the_way.emplace_back(now_ms + 70 + random() % 31, message);
  }

  std::vector<Message> receive(int now_ms) {
    std::vector<Message> arrived;
    for (; !on_the_way.empty() && on_the_way.front().first <= now_ms; on_the_way.pop_front())
      arrived.push_back(on_the_way.front().second);
    return arrived;
  }
};

/// The whole server: each frame is whatever has arrived. It has no sequence numbers, stamps or positions.
struct Relay {
  Stream<Command> up{std::minstd_rand(1)};
  Stream<Frame> down{std::minstd_rand(2)};
  int seals_at_ms = frame_ms;

  void run_until(int now_ms) {
    for (; seals_at_ms <= now_ms; seals_at_ms += frame_ms) down.send(seals_at_ms, up.receive(seals_at_ms));
  }
};

}  // namespace toy
