#pragma once

#include <map>

#include "client/view/adapters.hpp"
#include "client/view/picture.hpp"

namespace forestep::view {

/// One track, shown by whichever strategy is asked for.
class TrackedUnit {
 public:
  TrackedUnit(const presentation::Sample& first, Time arrived) : track(first, arrived) {}

  /// A strategy that was not asked for in the picture before starts afresh.
  presentation::RemotePicture show(tuning::Strategy strategy, const presentation::Moment& moment);

  presentation::Track track;

 private:
  struct Running {
    std::unique_ptr<presentation::Presenter> presenter;
    presentation::Seconds shown_at{0};
  };
  std::array<Running, tuning::strategy_names.size()> running_;
};

/// Turns frames into samples of every unit but the own hero, and shows those that the fog does not hide.
class OtherUnits {
 public:
  /// A spectator has no hero of its own.
  OtherUnits(const sim::World& world, const sim::Rules& rules, std::optional<Seat> own_seat,
             bool with_creatures, Time now);

  void frame_ran(const sim::World& world, const sim::FrameReport& report, Time arrived);

  /// The `compared_unit` is shown by every strategy.
  void draw(Picture& into, const sim::World& world, sim::Team fog, tuning::Strategy strategy,
            std::optional<sim::UnitId> compared_unit, const presentation::Moment& moment);

  [[nodiscard]] const std::vector<presentation::Polyline>& routes() const { return routes_; }

 private:
  struct Entry {
    TrackedUnit tracked;
    std::array<scene::Figure, tuning::strategy_names.size()> figures;
    std::uint8_t teleports = 0;
    presentation::Seconds teleported_at{-1};
    glm::vec2 offset{0};  ///< of its samples from the logic: what is left to blend of back-dating's steps
  };

  Entry& add_sample(sim::UnitId id, const presentation::Sample& sample, Time arrived);
  void add_sample(const sim::Unit& unit, const sim::Mover& mover, Time arrived);

  const sim::Rules& rules_;
  bool with_creatures_;
  std::optional<sim::UnitId> own_id_;
  std::vector<presentation::Polyline> routes_;
  std::map<sim::UnitId, Entry> entries_;
};

}  // namespace forestep::view
