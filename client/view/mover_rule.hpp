#pragma once

// How the simulation moves a unit, as presentation asks for it. It works on copies, never on the world.

#include <memory>

#include "client/presentation/exact_prediction.hpp"
#include "client/view/adapters.hpp"

namespace forestep::view {

/// The simulation's own walking, for a pose.
class TerrainGround final : public presentation::Ground {
 public:
  explicit TerrainGround(const sim::Terrain& terrain) : terrain_(terrain) {}

  [[nodiscard]] presentation::Pose walk(presentation::Pose pose, glm::vec2 stick, float speed,
                                        presentation::Seconds duration) const override;
  [[nodiscard]] presentation::Pose keep_out(presentation::Pose pose) const override;
  [[nodiscard]] float pace(const presentation::Pose& pose) const override;

  sim::Crowd crowd;  ///< that walking goes round

 private:
  const sim::Terrain& terrain_;
};

/// The simulation's own rules for one hero, which `exact` carries through the unconfirmed commands.
struct MoverRule {
  /// The simulation knows whole ticks only, and a picture falls between two.
  struct State {
    sim::Mover mover;
    double ticks_past = 0;
    std::shared_ptr<const sim::Hero>
        hero;                         ///< for its ranks, gold and items; without it no upgrade is foreseen
    std::vector<sim::Cast> released;  ///< since the last frame
    std::optional<sim::Mover> anchor;
    sim::GraceUsed grace_used;
  };
  using Command = protocol::Order;

  [[nodiscard]] State advance(State state, const std::optional<Command>& command,
                              presentation::Seconds duration) const;
  [[nodiscard]] State backdate(State state, const Command& command, presentation::Seconds late) const;
  [[nodiscard]] presentation::Pose pose(const State& state) const;
  [[nodiscard]] static bool is_locked(const State& state) {
    return state.mover.now < state.mover.locked_until();
  }

  const sim::Rules& rules;
  const sim::UnitRules& unit;
  const sim::Terrain& terrain;
  sim::Crowd crowd;
  sim::Team team = sim::Team::neutral;
  const sim::World* world = nullptr;  ///< whose enemies limit back-dating
};

/// A pose's `action` is one of these.
scene::Gesture gesture_of(const presentation::Pose& pose);

/// What the frame that has just run did to one hero.
presentation::LogicFrame logic_frame_of(const sim::Hero& hero, const sim::FrameReport& report,
                                        const sim::Rules& rules);

presentation::Sample sample_of(const sim::Mover& mover, const sim::UnitRules& unit, const sim::Rules& rules);

}  // namespace forestep::view
