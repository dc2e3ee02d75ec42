#pragma once

// What has just happened in a match, kept for as long as the HUD shows it.

#include <deque>

#include "client/audio/sound.hpp"
#include "client/ui/hud/match_state.hpp"
#include "client/ui/hud/messages/announcements.hpp"
#include "client/ui/icons.hpp"

namespace forestep::ui {

struct PingKind {
  std::string_view words;
  Icon icon;
  Colour colour;
};

/// By an order's slot. A tap sends the first; the others lie up, right, down and left on the wheel.
inline const std::array<PingKind, 5> ping_kinds{{{"Look here", Icon::eye, palette::text},
                                                 {"Attack", Icon::sword, palette::gold},
                                                 {"On my way", Icon::chevrons, palette::good},
                                                 {"Danger", Icon::warning, palette::bad},
                                                 {"Help", Icon::flag, palette::accent}}};

class EventFeed {
 public:
  static constexpr std::size_t max_numbers = 40;
  static constexpr std::size_t max_kills = 5;
  static constexpr std::size_t max_pings = 16;
  static constexpr float number_s = 1;
  static constexpr float kill_s = 8;
  static constexpr float ping_s = 4;

  struct Number {
    Time since;
    std::string text;
    glm::vec3 position;
    Colour colour;
    bool is_large = false;
    float drift = 0;  ///< sideways, from -1 to 1, so that numbers in a row do not cover each other
  };
  struct Kill {
    Time since;
    std::optional<std::size_t> killer;  ///< a seat, as is the victim
    std::size_t victim;
  };
  struct Ping {
    Time since;
    glm::vec2 position;
    std::size_t kind;
    std::size_t seat;
  };

  /// Once for each picture. Adds the sounds that go with what is new.
  void follow(const MatchState& state, std::vector<audio::Sound>& sounds);

  std::deque<Number> numbers;
  std::deque<Kill> kills;
  Announcements announcements;
  std::deque<Ping> pings;
  std::string slain_by;  ///< who last slew the own hero
  std::optional<Time> ended_at;

 private:
  void add_number(const MatchState& state, const view::SeenEvent& happening);
  void add_kill(const MatchState& state, const sim::Event& death);

  std::size_t numbers_ever_ = 0;
};

inline float age_s(const MatchState& state, Time since) {
  return presentation::in_seconds(state.now - since);
}

}  // namespace forestep::ui
