#pragma once

#include "client/presentation/pose.hpp"
#include "client/view/picture.hpp"

namespace forestep::view {

/// Moves a figure to a pose, and keeps the ages of its animations.
void update_figure(scene::Figure& figure, const presentation::Pose& pose, presentation::Seconds dt);

/// Gives a figure all that does not come from its pose: its model, its colour and what ails or aids it.
void set_appearance(scene::Figure& figure, const sim::Unit& unit, const sim::Rules& rules);

Vitals vitals_of(const sim::Unit& unit, const sim::World& world, const sim::Rules& rules);

/// As of `mover.now`.
void describe_cooldowns(OwnHeroPicture& picture, const sim::Mover& mover, const sim::UnitRules& hero,
                        const sim::Rules& rules);

/// Where its missiles leave it.
glm::vec3 hand_of(const scene::Figure& figure);

/// A point on a figure, given for one that faces east.
glm::vec3 point_on(const scene::Figure& figure, glm::vec3 offset);

/// The splash or the dust that the figure's latest update calls for, if any.
void add_footing_effect(const scene::Figure& figure, std::vector<scene::Effect>& effects);

}  // namespace forestep::view
