#pragma once

// Maps to make seeds from, and a way to put a world to use.

#include "client/view/player_view.hpp"
#include "shared/content/bundle.hpp"

namespace forestep::fuzz {

/// Of a map in `assets`, or of "skirmish": every part that a battle can have, so close together that all of
/// it is in use within seconds.
const content::LoadedMap& map_named(const std::string& name);

/// Orders of every kind, for the heroes that people play.
protocol::Frame random_frame(const sim::World& world, Random& random);

/// Draws the world as a spectator would see it, from any hero and either fog.
void watch(const sim::World& world, const sim::Rules& rules);

/// Runs frames of such orders, and draws them as one of the seats would see them.
void play(sim::World& world, const sim::Rules& rules, int frames, Random& random,
          const tuning::Tuning& tuning = {});

}  // namespace forestep::fuzz
