#pragma once

// What has just happened in a match, kept for as long as the HUD shows it.

#include <algorithm>
#include <deque>
#include <vector>

#include "client/audio/sound.hpp"
#include "client/render/models/model_specs.hpp"
#include "client/ui/hud/death_recap.hpp"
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

/// What a bot says that it intends, and which of `ping_kinds` marks the place.
struct Intention {
  std::string_view words;
  std::size_t kind;
};

/// By a ping's reason, from the one after the wheel's last.
inline constexpr std::array<Intention, 5> intentions{{{"Defending", 4},
                                                      {"Pushing this lane", 1},
                                                      {"Taking the dragon", 1},
                                                      {"Falling back", 3},
                                                      {"Can't come", 0}}};

/// At or below this share of its health, the own hero is warned.
inline constexpr float low_health_share = 0.3F;

inline float health_share(const view::Vitals& vitals) {
  return static_cast<float>(vitals.health) / static_cast<float>(std::max(1, vitals.max_health));
}

class EventFeed {
 public:
  static constexpr std::size_t max_numbers = 40;
  static constexpr std::size_t max_kills = 5;
  static constexpr std::size_t max_pings = 16;
  static constexpr float number_s = 1;
  static constexpr float merging_s = 3;  ///< a number stops growing at this age
  static constexpr float kill_s = 8;
  static constexpr float ping_s = 4;

  /// A unit has at most one of each kind. What comes while it shows is added to it.
  struct Number {
    enum class Kind { damage, heal, gold, level };

    Time began;
    Time since;  ///< it last grew
    sim::UnitId unit;
    Kind kind;
    int amount;
    glm::vec3 position;
    Colour colour;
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
    std::string_view words;
  };

  /// Once for each picture. Adds the sounds that go with what is new.
  void follow(const MatchState& state, std::vector<audio::Sound>& sounds);

  std::deque<Number> numbers;
  std::deque<Kill> kills;
  Announcements announcements;
  std::deque<Ping> pings;
  DeathRecap recap;
  std::optional<Time> low_health_since;
  std::vector<std::size_t> bar_order;  ///< of the seats, for `separate_bars`
  std::optional<Time> ended_at;

 private:
  void add_number(const MatchState& state, const view::SeenEvent& happening);
  void add_ping(const MatchState& state, const view::SeenEvent& happening, std::vector<audio::Sound>& sounds);
  void follow_health(const MatchState& state, std::vector<audio::Sound>& sounds);
  void follow_bars(const MatchState& state);

  int heartbeats_ = 0;
};

/// Where the bottom of a hero's bar would be if no other were in its way.
inline glm::vec3 bar_anchor(const scene::Figure& figure) {
  return figure.position + glm::vec3(0, 0, render::spec_of(figure.model).height_m + 0.7F + figure.lift_m);
}

inline float age_s(const MatchState& state, Time since) {
  return presentation::in_seconds(state.now - since);
}

}  // namespace forestep::ui
