#pragma once

#include <deque>

#include "client/view/picture.hpp"

namespace forestep::view {

/// Shows what a fight leaves in the picture beside its units and shots, as far as the fog allows.
class BattleView {
 public:
  /// The viewpoint must outlive it, and may change.
  BattleView(const sim::Rules& rules, const Viewpoint& viewpoint) : rules_(rules), viewpoint_(viewpoint) {}

  void frame_ran(const sim::World& world, const sim::FrameReport& report);

  /// Into a picture whose figures are in place.
  void draw(Picture& picture, const sim::World& world);

 private:
  static constexpr std::size_t max_pending = 4096;

  struct Pending {
    Ticks time{0};
    SeenEvent seen;
  };

  void show(SeenEvent seen, Picture& picture) const;
  void watch_camps(const sim::World& world);
  void add_sight(Picture& picture) const;
  [[nodiscard]] MatchPicture match_of(const sim::World& world) const;

  const sim::Rules& rules_;
  const Viewpoint& viewpoint_;
  std::deque<Pending> pending_;
  /// By camp and team: when it returns, as of the last time that the team saw it cleared.
  std::vector<std::array<Ticks, 2>> camps_seen_cleared_{rules_.battle.camps.size()};
};

}  // namespace forestep::view
