#include "tools/lab/duel/screen.hpp"

#include <algorithm>

#include "tools/lab/duel/player.hpp"

namespace forestep::lab::duel {
namespace {

/// The game bends a bolt into the body that it holds to be hit, and a stun stops that body. Neither may sway
/// the verdict, so from then on each goes on as it was going.
void follow_bolt(const Weapon& weapon, std::span<const Drawn> pictures, glm::vec2 from, SeenShot& seen) {
  const scene::Bolt& first = pictures.front().bolt.value();
  const glm::vec2 way = first.direction;
  glm::vec2 bolt = first.position;
  glm::vec2 body = pictures.front().victim;
  glm::vec2 body_step{0};
  bool is_straight = true;
  for (const Drawn& drawn : pictures.subspan(1)) {
    is_straight = is_straight && drawn.bolt && drawn.bolt->direction == first.direction;
    const glm::vec2 bolt_step = is_straight ? glm::vec2(drawn.bolt->position) - bolt
                                            : way * weapon.speed * presentation::in_seconds(picture_interval);
    if (!drawn.is_stunned) body_step = drawn.victim - body;
    const float range_left_m = weapon.range_m - glm::dot(bolt - from, way);
    const float share = range_left_m < glm::length(bolt_step) ? range_left_m / glm::length(bolt_step) : 1;
    const float gap_m = least_length(bolt - body, bolt - body + (bolt_step - body_step) * share) -
                        weapon.radius_m - weapon.body_radius_m;
    seen.gap_m = std::min(seen.gap_m, gap_m);
    if (gap_m <= 0 && seen.touch == nullptr) seen.touch = &drawn;
    if (share < 1) return;
    bolt += bolt_step;
    body += body_step;
  }
}

}  // namespace

Drawn::Drawn(const view::Picture& picture, Seat victim_seat)
    : time(picture.time),
      own_time(own_time_of(picture)),
      has_aim(!picture.aims.empty()),
      has_zone(!picture.zones.empty()) {
  const scene::Figure& figure = *picture.figure_of(sim::hero_id(victim_seat));
  victim = figure.position;
  is_stunned = figure.gesture == scene::Gesture::stunned;
  if (!picture.bolts.empty()) bolt = picture.bolts.front();
  for (const scene::Effect& effect : picture.effects) {
    if (effect.kind == scene::EffectKind::blast && effect.age_s == 0) blast = effect;
  }
}

SeenShot judge(const Weapon& weapon, std::span<const Drawn> pictures, glm::vec2 from) {
  const auto first = [&](const auto& shows) {
    const auto found = std::ranges::find_if(pictures, shows);
    return found == pictures.end() ? nullptr : &*found;
  };
  SeenShot seen{.warning = first([](const Drawn& drawn) { return drawn.has_aim || drawn.has_shot(); }),
                .appearance = first(&Drawn::has_shot),
                .stun = first(&Drawn::is_stunned)};
  if (seen.appearance != nullptr && seen.appearance->bolt) {
    follow_bolt(weapon, pictures.subspan(seen.appearance - pictures.data()), from, seen);
  } else if (const Drawn* strike = first([](const Drawn& drawn) { return drawn.blast.has_value(); })) {
    seen.gap_m =
        weapon.gap_to_blast(strike->blast.value().position, strike->blast.value().facing, strike->victim);
    if (seen.gap_m <= 0) seen.touch = strike;
  }
  return seen;
}

}  // namespace forestep::lab::duel
