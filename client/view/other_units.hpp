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
  presentation::RemotePicture show(Strategy strategy, const presentation::Moment& moment);

  presentation::Track track;

 private:
  struct Running {
    std::unique_ptr<presentation::Presenter> presenter;
    presentation::Seconds shown_at{0};
  };
  std::array<Running, strategy_names.size()> running_;
};

/// Turns frames into samples of the other heroes and the walkers, and shows them.
class OtherUnits {
 public:
  OtherUnits(const sim::World& world, const sim::Rules& rules, Seat own_seat, Time now);

  void frame_ran(const sim::World& world, const sim::FrameReport& report, Time arrived);

  /// The `watched` unit is shown by every strategy.
  std::vector<UnitPicture> draw(Strategy strategy, std::optional<sim::UnitId> watched,
                                const presentation::Moment& moment);

  [[nodiscard]] const std::vector<presentation::Polyline>& routes() const { return routes_; }

 private:
  struct Unit {
    TrackedUnit tracked;
    UnitPicture picture;
    std::array<Figure, strategy_names.size()> figures;
  };

  void add_unit(const UnitPicture& picture, const Figure& figure, const presentation::Sample& first,
                Time now);

  const sim::Rules& rules_;
  std::vector<presentation::Polyline> routes_;
  std::map<sim::UnitId, Unit> units_;
};

}  // namespace forestep::view
