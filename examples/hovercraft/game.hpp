#pragma once

// A lockstep game with inertia, at 20 frames a second, and a bad link to play it on. It knows nothing of
// Forestep.

#include <cstdint>
#include <map>
#include <random>
#include <vector>

namespace hover {

constexpr int frame_ms = 50, top_speed = 8, time_constant_ms = 400;

struct Stick {
  int x = 0, y = 0;  ///< in thousandths
};

/// Its velocity nears stick × 8 m/s. Lengths are in nanometres, so that whole numbers do.
struct Craft {
  std::int64_t x = 0, y = 0, x_per_ms = 0, y_per_ms = 0;
  Stick stick;

  void run(int ms) {
    for (; ms > 0; --ms) {
      const std::int64_t x_gain = (stick.x * top_speed * 1000 - x_per_ms) / time_constant_ms;
      const std::int64_t y_gain = (stick.y * top_speed * 1000 - y_per_ms) / time_constant_ms;
      x += (x_per_ms += x_gain) - x_gain / 2;
      y += (y_per_ms += y_gain) - y_gain / 2;
    }
  }
};

/// One way of a mobile link: 40 to 80 ms, and one packet in twenty is lost.
template <class Packet>
struct Link {
  std::minstd_rand random;
  std::multimap<int, Packet> on_the_way{};

  void send(int now_ms, const Packet& packet) {
    if (random() % 20 != 0) on_the_way.emplace(now_ms + 40 + random() % 41, packet);
  }

  std::vector<Packet> receive(int now_ms) {
    std::vector<Packet> arrived;
    while (!on_the_way.empty() && on_the_way.begin()->first <= now_ms)
      arrived.push_back(on_the_way.extract(on_the_way.begin()).mapped());
    return arrived;
  }
};

/// After a second, it picks one of eight directions or lets go, every 120 to 700 ms.
struct Player {
  std::minstd_rand random{3};
  int changes_at_ms = 1000;
  Stick stick{};

  bool changes_stick(int now_ms) {
    if (now_ms < changes_at_ms) return false;
    changes_at_ms = now_ms + 120 + static_cast<int>(random() % 581);
    const int x = static_cast<int>(random() % 3) - 1, y = static_cast<int>(random() % 3) - 1;
    const int length = random() % 5 == 0 ? 0 : x != 0 && y != 0 ? 707 : 1000;
    stick = {x * length, y * length};
    return true;
  }
};

}  // namespace hover
