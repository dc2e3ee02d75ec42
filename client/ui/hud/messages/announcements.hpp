#pragma once

#include <deque>
#include <string>
#include <vector>

#include "client/audio/sound.hpp"
#include "client/ui/canvas.hpp"
#include "client/ui/hud/match_state.hpp"
#include "client/ui/hud/messages/toast.hpp"

namespace forestep::ui {

/// The large words across the top of a match, such as "Your tower has fallen". They take turns.
class Announcements {
 public:
  static constexpr std::size_t max_waiting = 4;
  static constexpr Duration shown_for = std::chrono::seconds{3};

  /// Once for each picture. Adds the sounds that go with what is new.
  void follow(const MatchState& state, std::vector<audio::Sound>& sounds);
  void draw(const Canvas& canvas, Time now) const;

 private:
  struct Announcement {
    Time since;
    std::string text;
    Colour colour;
  };

  void announce_death(const MatchState& state, const view::SeenEvent& happening,
                      std::vector<audio::Sound>& sounds);
  void announce(Time now, std::string text, Colour colour);

  std::deque<Announcement> waiting_;
  PresenceWatcher presence_;
  bool has_begun_ = false;
};

}  // namespace forestep::ui
