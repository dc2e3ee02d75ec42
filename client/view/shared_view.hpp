#pragma once

#include "client/view/areas.hpp"
#include "client/view/battle_view.hpp"
#include "client/view/choices.hpp"
#include "client/view/missiles.hpp"
#include "client/view/other_units.hpp"

namespace forestep::view {

/// The part of a picture that comes from frames alone, and so is the same for a player and a spectator.
class SharedView {
 public:
  /// It leaves out the hero of `own_seat`. The world, the rules and the choices must outlive it.
  SharedView(const sim::World& world, const sim::Rules& rules, std::optional<Seat> own_seat,
             const Choices& choices, Time now);
  SharedView(const SharedView&) = delete;
  SharedView& operator=(const SharedView&) = delete;

  void frame_ran(const sim::FrameReport& report, Time arrived);

  /// Adds the units to a picture whose time is set.
  presentation::Moment draw_units(Picture& next);

  /// Adds missiles, zones and effects, once `next.own` is in place too.
  void draw_action(Picture& next, const Picture& last, const presentation::Moment& moment,
                   const std::optional<Anticipation>& anticipation = {});

  [[nodiscard]] const Missiles& missiles() const { return missiles_; }

  Viewpoint viewpoint;

 private:
  static constexpr std::size_t max_effects = 512;

  [[nodiscard]] presentation::Seconds shown_time(const presentation::Moment& moment) const;
  void add_effects(Picture& next, const Picture& last, presentation::Seconds dt) const;

  const sim::World& world_;
  const Choices& choices_;
  TerrainGround ground_;
  OtherUnits units_;
  Missiles missiles_;
  Areas areas_;
  BattleView battle_;
  presentation::RemoteClock clock_{frame_length};
  std::optional<Time> newest_arrived_;
  bool has_drawn_ = false;
};

}  // namespace forestep::view
