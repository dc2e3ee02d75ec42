#pragma once

#include "client/presentation/missile_flight.hpp"
#include "client/view/anticipation.hpp"
#include "client/view/picture.hpp"

namespace forestep::view {

/// Shows each missile from the drawn hand to the drawn body, and its effect when it is seen to land. With an
/// anticipation, the own hero's and its enemies' fly true; all others are bent to fit the picture.
class Missiles {
 public:
  /// The viewpoint must outlive it, and may change.
  Missiles(const sim::Rules& rules, const Viewpoint& viewpoint) : rules_(rules), viewpoint_(viewpoint) {}

  void frame_ran(const sim::World& world, const sim::FrameReport& report);

  /// Adds bolts and effects to a picture whose figures are in place.
  void draw(Picture& picture, const Picture& last, presentation::Seconds dt,
            const std::optional<Anticipation>& anticipation);

  /// Whether the own hero has released a skill's missile that the picture has yet to show.
  [[nodiscard]] bool own_is_in_hand() const;

 private:
  struct Flying {
    sim::Missile missile;
    bool is_confirmed = true;
    std::optional<sim::Impact> impact;
    std::array<bool, 2> seen_by{true, true};  ///< by team

    // Once it has left the hand. One that flies straight is bent only at the end, into the body that it has
    // met.
    std::optional<presentation::StraightFlight> straight;
    std::optional<presentation::MissileFlight> bent;

    glm::vec3 position{0};
    glm::vec3 direction{0};
    std::optional<sim::Impact> touch;  ///< it was seen to meet a body, and awaits the logic's word
    bool is_over = false;              ///< on the screen
  };

  /// One picture, as a missile needs it.
  struct Drawing {
    Picture& picture;
    const Picture& last;
    presentation::Seconds dt;
    const std::optional<Anticipation>& anticipation;
  };

  [[nodiscard]] bool is_own(const Flying& flying) const;
  void follow_anticipation(const Drawing& drawing);
  void leave_hand(Flying& flying, const Drawing& drawing) const;
  void fly_straight(Flying& flying, const Drawing& drawing) const;
  void fly_bent(Flying& flying, const Drawing& drawing) const;
  void sweep(Flying& flying, const Drawing& drawing) const;
  [[nodiscard]] std::optional<sim::UnitId> touched_by(const Flying& flying, presentation::Seconds since,
                                                      const Drawing& drawing) const;
  void end(Flying& flying, const scene::Figure* victim, Picture& picture) const;
  [[nodiscard]] bool is_seen(const Flying& flying) const;

  const sim::Rules& rules_;
  const Viewpoint& viewpoint_;
  std::vector<Flying> flying_;

  // Since the last picture:
  std::vector<sim::Missile> launches_;
  std::vector<sim::Impact> impacts_;
};

}  // namespace forestep::view
