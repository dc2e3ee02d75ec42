#pragma once

#include "shared/sim/effects.hpp"

namespace forestep::sim {

/// Lets every cast whose wind-up ends now act on the world.
void release_casts(FrameEnd& end);

/// While the world has this many missiles and areas, basic attacks apart, a skill adds none.
inline constexpr std::size_t max_skill_shots = 128;
/// While it has this many missiles, a basic attack adds none.
inline constexpr std::size_t max_missiles = 256;
std::size_t count_skill_shots(const World& world);

/// Puts the missiles, areas and summon of a cast into the world. `target` is where its target was seen.
void launch(const Origin& origin, const Unit& caster, const Cast& cast, std::optional<Vec2> target,
            FrameEnd& end);

}  // namespace forestep::sim
