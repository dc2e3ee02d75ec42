#include "client/audio/cues.hpp"

#include <algorithm>

namespace forestep::audio {
namespace {

scene::Look weapon_of(scene::Model model) {
  using enum scene::Model;
  switch (model) {
    case knight:
    case sentinel:
    case footman: return scene::Look::steel;
    case ranger:
    case archer: return scene::Look::arrow;
    case mage:
    case dragon: return scene::Look::fire;
    case rogue:
    case wolf: return scene::Look::shadow;
    case cleric: return scene::Look::light;
    case catapult:
    case brute:
    case gunner:
    case golem: return scene::Look::stone;
    case witch:
    case spirit: return scene::Look::poison;
    case monk: return scene::Look::wind;
    case tinker:
    case turret: return scene::Look::spark;
    default: return scene::Look::energy;
  }
}

/// There are many minions, and they must not drown the heroes.
float gain_of(scene::Model model) {
  using enum scene::Model;
  return model == footman || model == archer || model == catapult || model == turret || model == spirit ? 0.4F
                                                                                                        : 1;
}

/// An attack sounds as it strikes or lets go, which was within the last `step_s`; all else as it starts.
std::optional<Sound> sound_from(const scene::Figure& figure, float step_s) {
  const scene::Look look = weapon_of(figure.model);
  if (figure.gesture == scene::Gesture::attack) {
    const float since_s = figure.gesture_age_s - figure.wind_up_s;
    if (since_s >= 0 && since_s < step_s) return sound_of(Sound::attack, look);
  }
  if (figure.gesture_age_s != 0) return std::nullopt;
  switch (figure.gesture) {
    case scene::Gesture::channel: return sound_of(Sound::cast, look);
    case scene::Gesture::throw_missile:
      return sound_of(Sound::cast, figure.model == scene::Model::knight ? scene::Look::hook : look);
    case scene::Gesture::dash: return Sound::dash;
    case scene::Gesture::recall: return Sound::recall;
    default: return std::nullopt;
  }
}

Cue cue_from(const scene::Effect& effect, glm::vec2 offset_m) {
  using enum scene::EffectKind;
  switch (effect.kind) {
    case hit: return {sound_of(Sound::hit, effect.look), offset_m, 0.7F};
    case fizzle: return {sound_of(Sound::hit, effect.look), offset_m, 0.2F};
    case blast: return {sound_of(Sound::hit, effect.look), offset_m, 1.5F};
    case landing: return {sound_of(Sound::hit, scene::Look::stone), offset_m, 0.5F};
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

std::vector<Cue> Cues::hear(const scene::Scene& scene) {
  const bool stands_still = previous_time_s_ == scene.time_s;
  const auto step_s =
      static_cast<float>(std::max(scene.time_s - previous_time_s_.value_or(scene.time_s), 0.0));
  previous_time_s_ = scene.time_s;
  std::vector<Cue> cues;
  if (stands_still) return cues;
  for (const scene::Figure& figure : scene.figures) {
    if (figure.opacity < 1) continue;
    if (const std::optional<Sound> sound = sound_from(figure, step_s))
      cues.push_back({*sound, glm::vec2(figure.position - scene.focus), gain_of(figure.model)});
  }
  for (const scene::Effect& effect : scene.effects) {
    if (effect.age_s == 0) cues.push_back(cue_from(effect, glm::vec2(effect.position - scene.focus)));
  }
  return cues;
}

}  // namespace forestep::audio
