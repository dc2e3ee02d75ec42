#pragma once

#include <deque>

#include "client/view/picture.hpp"

namespace forestep::view {

/// Shows what a fight leaves in the picture beside its units and missiles, as far as the fog allows.
class BattleView {
 public:
  /// The viewpoint must outlive it, and may change.
  BattleView(const sim::Rules& rules, const Viewpoint& viewpoint) : rules_(rules), viewpoint_(viewpoint) {}

  void frame_ran(const sim::World& world, const sim::FrameReport& report);

  /// Into a picture whose figures are in place, and which shows the other units as of `shown_time`.
  void draw(Picture& picture, const sim::World& world, presentation::Seconds shown_time);

 private:
  struct Pending {
    Ticks time{0};
    std::variant<SeenEvent, sim::Blast> what;
  };

  void show(SeenEvent seen, Picture& picture) const;
  void show(const sim::Blast& blast, Picture& picture) const;
  void add_zones(Picture& picture, const sim::World& world) const;
  void add_sight(Picture& picture) const;
  [[nodiscard]] glm::vec3 place_of(const sim::Origin& origin, Vec2 logic, const Picture& picture) const;
  [[nodiscard]] bool sees(const sim::Origin& origin, Vec2 place, const sim::World& world) const;
  [[nodiscard]] MatchPicture match_of(const sim::World& world) const;

  const sim::Rules& rules_;
  const Viewpoint& viewpoint_;
  std::deque<Pending> pending_;
};

}  // namespace forestep::view
