#pragma once

// Small drawings. A thing that names or draws none of its own gets one by what the rules say that it does.

#include "client/scene/scene.hpp"
#include "client/ui/canvas.hpp"

namespace forestep::ui {

/// In the order of `content::icon_names`.
enum class Icon {
  sword,
  dagger,
  fan,
  arrow,
  arrows,
  bow,
  flame,
  cone,
  snowflake,
  sun,
  waves,
  moon,
  hook,
  shield,
  chevrons,
  cross,
  home,
  boot,
  fang,
  wand,
  staff,
  book,
  orb,
  mail,
  cloak,
  heart,
  coin,
  skull,
  tower,
  lock,
  eye,
  warning,
  flag,
  comet,
  stake,
  drop,
  bolt,
  fist,
  swirl,
  gear,
  hourglass,
  mute,
  star,
  leaf,
  potion,
  bomb,
  hammer,
  target,
  thorns,
};

/// It fills about `radius` each way.
void draw_icon(const Canvas& canvas, Icon icon, glm::vec2 centre, float radius, Colour colour);

Icon icon_of(const sim::SkillRules& skill);
Colour colour_of(const sim::SkillRules& skill);
Colour colour_of(const sim::StatusRules& status);
void draw_skill_icon(const Canvas& canvas, const sim::SkillRules& skill, glm::vec2 centre, float radius,
                     Colour colour);
void draw_status_icon(const Canvas& canvas, const sim::StatusRules& status, glm::vec2 centre, float radius,
                      Colour colour);

void draw_item(const Canvas& canvas, const sim::ItemRules& item, Rect tile, float opacity = 1);
void draw_portrait(const Canvas& canvas, const sim::UnitRules& hero, glm::vec2 centre, float radius,
                   Colour colour);

/// Darkens a portrait, and counts the seconds until its hero is back.
void draw_respawn_timer(const Canvas& canvas, glm::vec2 centre, float radius, float left_s);

/// A coin and a number, from `left` on. Returns their width.
float draw_gold(const Canvas& canvas, glm::vec2 left, int amount, Colour colour = palette::gold,
                Font font = Font::small);

}  // namespace forestep::ui
