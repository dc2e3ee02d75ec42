#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "client/audio/sound.hpp"
#include "client/ui/canvas.hpp"
#include "client/ui/hud/match_state.hpp"
#include "client/ui/hud/messages/toast.hpp"

namespace forestep::ui {

/// The large words across the top of a match, such as "Your tower has fallen". They take turns, and each
/// sounds as it appears.
class Announcements {
 public:
  static constexpr std::size_t max_waiting = 4;
  static constexpr Duration shown_for = std::chrono::seconds{3};
  static constexpr Duration hurried = std::chrono::milliseconds{1600};  ///< while another waits
  static constexpr Ticks multi_kill_gap = std::chrono::seconds{10};
  static constexpr Ticks alarm_gap = std::chrono::seconds{25};

  /// An urgent one goes before the others; a minor one gives way when too many wait.
  enum class Weight { minor, usual, urgent };
  struct Announcement {
    std::string text;
    Colour colour;
    std::optional<audio::Sound> sound;
    std::string detail;
    Weight weight = Weight::usual;
  };

  /// Once for each picture. Adds the sounds that go with what is new.
  void follow(const MatchState& state, std::vector<audio::Sound>& sounds);
  /// From `top` down, unless the view is so narrow that the minimap is in the way.
  void draw(const Canvas& canvas, Time now, float top) const;

  [[nodiscard]] const std::optional<Announcement>& shown() const { return shown_; }

 private:
  struct Streak {
    int kills = 0;
    Ticks last{0};
  };

  void announce_kill(const MatchState& state, const sim::Event& death);
  void announce_objective(const MatchState& state, const view::SeenEvent& death);
  void watch_base(const MatchState& state, const view::SeenEvent& damage);
  void watch_large_monster(const MatchState& state);
  void announce(Announcement announcement);

  std::optional<Announcement> shown_;
  Time shown_since_{0};
  std::deque<Announcement> waiting_;
  PresenceWatcher presence_;
  bool has_begun_ = false;
  std::optional<Ticks> bloodless_at_;  ///< the last time at which nobody had a kill
  std::array<Streak, max_seats> streaks_{};
  std::array<Ticks, 2> alarmed_at_{sim::long_ago, sim::long_ago};  ///< for a tower and for the core
  std::optional<view::CampTimer> large_camp_;                      ///< as of the picture before
};

}  // namespace forestep::ui
