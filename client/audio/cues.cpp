#include "client/audio/cues.hpp"

#include <algorithm>

namespace forestep::audio {
namespace {

view::Look weapon_of(view::Model model) {
  using enum view::Model;
  switch (model) {
    case knight:
    case sentinel:
    case footman: return view::Look::steel;
    case ranger:
    case archer: return view::Look::arrow;
    case mage:
    case dragon: return view::Look::fire;
    case rogue:
    case wolf: return view::Look::shadow;
    case cleric: return view::Look::light;
    case catapult:
    case golem: return view::Look::stone;
    default: return view::Look::energy;
  }
}

/// There are many minions, and they must not drown the heroes.
float gain_of(view::Model model) {
  using enum view::Model;
  return model == footman || model == archer || model == catapult ? 0.4F : 1;
}

/// An attack sounds as it strikes or lets go, which was within the last `step_s`; all else as it starts.
std::optional<Sound> sound_from(const view::Figure& figure, float step_s) {
  const view::Look look = weapon_of(figure.model);
  if (figure.gesture == view::Gesture::attack) {
    const float since_s = figure.gesture_age_s - figure.wind_up_s;
    if (since_s >= 0 && since_s < step_s) return sound_of(Sound::attack, look);
  }
  if (figure.gesture_age_s != 0) return std::nullopt;
  switch (figure.gesture) {
    case view::Gesture::channel: return sound_of(Sound::cast, look);
    case view::Gesture::throw_missile:
      return sound_of(Sound::cast, figure.model == view::Model::knight ? view::Look::hook : look);
    case view::Gesture::dash: return Sound::dash;
    case view::Gesture::recall: return Sound::recall;
    default: return std::nullopt;
  }
}

Cue cue_from(const view::Effect& effect, glm::vec2 offset_m) {
  using enum view::EffectKind;
  switch (effect.kind) {
    case hit: return {sound_of(Sound::hit, effect.look), offset_m, 0.7F};
    case fizzle: return {sound_of(Sound::hit, effect.look), offset_m, 0.2F};
    case blast: return {sound_of(Sound::hit, effect.look), offset_m, 1.5F};
    case landing: return {sound_of(Sound::hit, view::Look::stone), offset_m, 0.5F};
    case splash: return {Sound::splash, offset_m};
    case heal: return {Sound::heal, offset_m};
    case shield: return {Sound::shield, offset_m};
    case blink: return {Sound::blink, offset_m};
    case death: return {Sound::death, offset_m, 0.7F};
    case collapse: return {Sound::collapse, offset_m / 4.0F};  // it carries far
    case level_up: return {Sound::level_up, offset_m};
    case gold: break;
  }
  return {Sound::gold, offset_m};
}

}  // namespace

std::vector<Cue> Cues::hear(const view::Scene& scene) {
  const bool stands_still = previous_time_s_ == scene.time_s;
  const auto step_s =
      static_cast<float>(std::max(scene.time_s - previous_time_s_.value_or(scene.time_s), 0.0));
  previous_time_s_ = scene.time_s;
  std::vector<Cue> cues;
  if (stands_still) return cues;
  for (const view::Figure& figure : scene.figures) {
    if (figure.opacity < 1) continue;
    if (const std::optional<Sound> sound = sound_from(figure, step_s))
      cues.push_back({*sound, glm::vec2(figure.position - scene.focus), gain_of(figure.model)});
  }
  for (const view::Effect& effect : scene.effects) {
    if (effect.age_s == 0) cues.push_back(cue_from(effect, glm::vec2(effect.position - scene.focus)));
  }
  return cues;
}

}  // namespace forestep::audio
