#include "client/view/spectator_view.hpp"

#include "client/view/figures.hpp"

namespace forestep::view {

SpectatorView::SpectatorView(const sim::World& world, const sim::Rules& rules, const Choices& choices,
                             Time now)
    : world_(world), rules_(rules), choices_(choices), shared_(world, rules, std::nullopt, choices, now) {}

void SpectatorView::frame_ran(const sim::FrameReport& report, Time arrived) {
  take_viewpoint();
  shared_.frame_ran(report, arrived);
}

void SpectatorView::draw(Picture& next, const Picture& last) {
  take_viewpoint();
  next.spectated_from = shared_.viewpoint;
  const presentation::Moment moment = shared_.draw_units(next);
  single_out_hero(next);
  shared_.draw_action(next, last, moment);
}

/// A team's fog goes with the hero who is followed, so that it can never hide them.
void SpectatorView::take_viewpoint() {
  const Viewpoint wanted = choices_.viewpoint;
  const sim::Hero& hero = world_.heroes[std::min(index_of(wanted.seat), world_.heroes.size() - 1)];
  shared_.viewpoint = {hero.seat, wanted.fog == sim::Team::neutral ? wanted.fog : hero.team};
}

/// The HUD, the camera and the overlays look for their hero in `own`.
void SpectatorView::single_out_hero(Picture& next) const {
  const sim::Hero& hero = world_.heroes[index_of(shared_.viewpoint.seat)];
  const auto unit = std::ranges::find(next.units, hero.id, &UnitPicture::id);
  const presentation::Pose& pose = unit->active.shown.pose;
  next.own = {.seat = hero.seat,
              .presence = hero.presence,
              .mode = tuning::Mode::off,
              .logic = unit->logic,
              .stick = direction_of(hero.mover.stick),
              .speed = unit->speed,
              .vitals = *unit->vitals};
  next.own.modes[static_cast<std::size_t>(tuning::Mode::off)] = {{pose, unit->logic, unit->locked},
                                                                 unit->active.figure};
  describe_cooldowns(next.own, hero.mover, sim::rules_of(hero, rules_), rules_);
  next.units.erase(unit);
}

}  // namespace forestep::view
