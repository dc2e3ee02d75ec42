#pragma once

#include <array>

#include "client/ui/debug/history.hpp"

namespace forestep::debug {

/// One for each mode, or each strategy, in their order.
inline constexpr std::array<glm::vec4, 4> ghost_colours{
    {{1.0F, 0.45F, 0.40F, 1}, {1.0F, 0.75F, 0.45F, 1}, {0.82F, 0.62F, 1.0F, 1}, {0.45F, 1.0F, 0.88F, 1}}};

/// A see-through figure, with a label below its feet.
void add_ghost(scene::Figure figure, glm::vec4 colour, std::string label, scene::Scene& scene);

/// The own hero in each of the `wanted` modes but the active one. Only one whose run is true has figures, and
/// `exact` without its stamps is not shown at all.
void add_mode_ghosts(const view::Picture& picture, const std::array<bool, tuning::mode_names.size()>& wanted,
                     const presentation::OwnTuning& tuning, scene::Scene& scene);

/// Why the ghost of `mode` is not what a player of that mode would see, and so has no figures; empty if it
/// is. The hero has one logic, whose commands are either stamped or not.
std::string_view ghost_caveat(tuning::Mode mode, tuning::Mode active, const presentation::OwnTuning& tuning);

/// The unit that every strategy shows, if there is one.
const view::UnitPicture* watched_in(const view::Picture& picture);

/// That unit's logic position, and a ghost and a trail for each strategy.
void add_strategy_ghosts(const view::Picture& picture, const History& history, scene::Scene& scene);

/// The first unit after none, and none after the last.
std::optional<sim::UnitId> unit_after(std::optional<sim::UnitId> unit, const view::Picture& picture);

}  // namespace forestep::debug
