#pragma once

#include <map>

#include "client/presentation/missile_flight.hpp"
#include "client/view/other_units.hpp"

namespace forestep::view {

/// Shows each missile from the drawn hand to the drawn body, and its effect when it is seen to land.
class Missiles {
 public:
  /// The viewpoint must outlive it, and may change.
  Missiles(const sim::Rules& rules, const Viewpoint& viewpoint) : rules_(rules), viewpoint_(viewpoint) {}

  void frame_ran(const sim::World& world, const sim::FrameReport& report, Time arrived);

  /// Adds bolts and effects to a picture whose figures are in place.
  void draw(Picture& picture, tuning::Strategy strategy, const presentation::Moment& moment);

  /// Whether the logic has released a skill's missile of the player's that the picture has yet to show.
  [[nodiscard]] bool own_is_in_hand() const;

 private:
  struct Flying {
    sim::Missile missile;
    TrackedUnit tracked;
    std::optional<sim::Impact> impact;
    std::optional<presentation::MissileFlight> flight;
    glm::vec3 direction{0};
    std::array<bool, 2> seen_by{};  ///< by team
  };

  /// False once it has been seen to end.
  bool draw_one(Flying& flying, Picture& picture, tuning::Strategy strategy,
                const presentation::Moment& moment) const;

  const sim::Rules& rules_;
  const Viewpoint& viewpoint_;
  std::map<sim::UnitId, Flying> flying_;
};

}  // namespace forestep::view
