#pragma once

// Small drawings. Each is chosen by what the rules say of a thing, so that new heroes and items have one too.

#include "client/ui/pen.hpp"

namespace forestep::ui {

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
};

/// It fills about `radius` each way.
void draw_icon(const Pen& pen, Icon icon, glm::vec2 centre, float radius, ImVec4 colour);

Icon icon_of(const sim::SkillRules& skill);
ImVec4 colour_of(const sim::SkillRules& skill);

void draw_item(const Pen& pen, const sim::ItemRules& item, Rect tile, float opacity = 1);
void draw_portrait(const Pen& pen, const sim::UnitRules& hero, glm::vec2 centre, float radius, ImVec4 colour);

/// A coin and a number, from `left` on. Returns their width.
float draw_gold(const Pen& pen, glm::vec2 left, int amount, ImVec4 colour = ink::gold,
                Font font = Font::small);

}  // namespace forestep::ui
