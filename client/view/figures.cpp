#include "client/view/figures.hpp"

#include "client/view/adapters.hpp"
#include "client/view/picture.hpp"

namespace forestep::view {
namespace {

Gait gait_of(const presentation::Pose& pose) {
  switch (pose.footing) {
    case presentation::Footing::swim: return pose.running ? Gait::swim : Gait::tread_water;
    case presentation::Footing::climb: return Gait::climb;
    case presentation::Footing::fall: return Gait::fall;
    case presentation::Footing::walk: break;
  }
  return pose.running ? Gait::run : Gait::idle;
}

bool is_wet(Gait gait) {
  return gait == Gait::swim || gait == Gait::tread_water;
}

}  // namespace

void update_figure(Figure& figure, const presentation::Pose& pose, presentation::Seconds dt) {
  const glm::vec3 forward = pose.rotation * glm::vec3(1, 0, 0);
  figure.position = pose.position;
  figure.facing = std::atan2(forward.y, forward.x);
  figure.gait_age_s += presentation::in_seconds(dt);
  figure.gesture_age_s += presentation::in_seconds(dt);
  if (const Gait gait = gait_of(pose); gait != figure.gait) {
    figure.previous_gait = std::exchange(figure.gait, gait);
    figure.gait_age_s = 0;
  }
  if (std::exchange(figure.gesture, gesture_of(pose)) != gesture_of(pose)) figure.gesture_age_s = 0;
}

glm::vec3 point_on(const Figure& figure, glm::vec3 offset) {
  return figure.position + glm::angleAxis(figure.facing, glm::vec3(0, 0, 1)) * offset;
}

void add_footing_effect(const Figure& figure, std::vector<Effect>& effects) {
  if (figure.gait_age_s > 0) return;
  if (is_wet(figure.gait) && !is_wet(figure.previous_gait)) {
    effects.push_back({EffectKind::splash, {glm::vec2(figure.position), 0}});
  } else if (figure.previous_gait == Gait::fall && figure.gait != Gait::climb) {
    effects.push_back({EffectKind::landing, figure.position});
  }
}

Scene scene_of(const Picture& picture) {
  const Figure& own = picture.own.active().figure;
  Scene scene{
      presentation::Seconds(picture.age).count(), own.position, {own}, picture.bolts, picture.effects};
  for (const UnitPicture& unit : picture.units) scene.figures.push_back(unit.active.figure);
  return scene;
}

glm::vec3 colour_of(Seat seat) {
  // The first two differ in lightness as well as hue, for colour-blind players.
  constexpr std::array<std::uint32_t, max_seats> colours{0x3B82F6, 0xF59E2B, 0xD45FB0, 0x2CC5B8, 0xE5484D,
                                                         0xF2E14C, 0x8B6CF0, 0xF4F1E8, 0x9A6238, 0x7DD3FC};
  const std::uint32_t rgb = colours[index_of(seat)];
  return glm::vec3(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF) / 255.0F;
}

}  // namespace forestep::view
