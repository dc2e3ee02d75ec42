#include "client/ui/icons.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace forestep::ui {
namespace {

/// Draws in a square from -10 to 10, with y down.
struct Sketch {
  using Points = std::initializer_list<glm::vec2>;

  [[nodiscard]] glm::vec2 at(glm::vec2 place) const { return centre + place * step; }
  [[nodiscard]] std::vector<glm::vec2> all(Points places) const {
    std::vector<glm::vec2> points(places);
    for (glm::vec2& point : points) point = at(point);
    return points;
  }
  void fill(Points places) const { canvas.polygon(all(places), colour); }
  void line(Points places, float width = 2) const { canvas.line(all(places), colour, width * step); }
  void disc(glm::vec2 place, float radius) const { canvas.disc(at(place), radius * step, colour); }
  void ring(glm::vec2 place, float radius) const { canvas.ring(at(place), radius * step, colour, 2 * step); }
  void rays(int count, float from, float to) const {
    for (int ray = 0; ray < count; ++ray) {
      const float angle = 6.2832F * static_cast<float>(ray) / static_cast<float>(count);
      const glm::vec2 way{std::sin(angle), std::cos(angle)};
      line({way * from, way * to}, 1.8F);
    }
  }
  [[nodiscard]] Sketch dark() const { return {canvas, centre, step, faded(palette::dark, 0.8F * colour.w)}; }

  const Canvas& canvas;
  glm::vec2 centre;
  float step;
  Colour colour;
};

// clang-format off
void sketch(const Sketch& s, Icon icon) {
  switch (icon) {
    case Icon::sword:
      s.fill({{9, -9}, {8, -4}, {-2, 5}, {-5, 2}, {4, -8}});
      s.line({{-7, 0}, {0, 7}});
      return s.line({{-3, 3}, {-8, 8}}, 2.5F);
    case Icon::dagger:
      s.fill({{0, 10}, {-3, -2}, {3, -2}});
      s.line({{-6, -3}, {6, -3}});
      return s.line({{0, -3}, {0, -10}}, 2.5F);
    case Icon::fan:
      s.fill({{0, -10}, {2, -3}, {0, 6}, {-2, -3}});
      s.fill({{10, -5}, {7, 2}, {2, 8}, {4, 0}});
      return s.fill({{-10, -5}, {-4, 0}, {-2, 8}, {-7, 2}});
    case Icon::arrow:
      s.fill({{9, -9}, {7, 0}, {0, -7}});
      s.line({{5, -5}, {-8, 8}});
      return s.line({{-9, 4}, {-4, 4}, {-4, 9}});
    case Icon::arrows:
      for (const glm::vec2 tip : {glm::vec2(-7, 5), glm::vec2(0, 10), glm::vec2(7, 5)}) {
        s.fill({tip, tip + glm::vec2(-3, -6), tip + glm::vec2(3, -6)});
        s.line({tip + glm::vec2(0, -5), tip + glm::vec2(0, -15)}, 1.6F);
      }
      return;
    case Icon::bow:
      s.line({{-4, -10}, {1, -7}, {4, -2}, {4, 2}, {1, 7}, {-4, 10}}, 2.4F);
      s.line({{-4, -10}, {-4, 10}}, 1);
      s.line({{-9, 0}, {7, 0}}, 1.5F);
      return s.fill({{11, 0}, {6, 3}, {6, -3}});
    case Icon::flame:
      s.disc({0, 3}, 6.5F);
      s.fill({{1, -11}, {6, 1}, {-5, 0}});
      s.fill({{-6, -6}, {-1, 0}, {-6.5F, 3}});
      return s.dark().fill({{0, 0}, {3, 5}, {0, 8}, {-3, 5}});
    case Icon::cone:
      s.fill({{-10, 0}, {10, -3}, {10, 3}});
      s.fill({{-10, 0}, {5, -10}, {8, -5}});
      return s.fill({{-10, 0}, {8, 5}, {5, 10}});
    case Icon::snowflake: s.rays(6, 0, 10); return s.ring({0, 0}, 5.5F);
    case Icon::sun: s.rays(8, 6.5F, 10); return s.disc({0, 0}, 4.5F);
    case Icon::waves:
      for (const float r : {4.0F, 7.0F, 10.0F}) {
        const float x = 2 * r - 13;
        s.line({{x - r / 3, -r}, {x, -r / 2.5F}, {x, r / 2.5F}, {x - r / 3, r}});
      }
      return;
    case Icon::moon: s.disc({0, 0}, 9); return s.dark().disc({3, -2}, 6);
    case Icon::hook:
      s.ring({3, -8}, 2);
      s.line({{3, -6}, {3, 5}, {1, 8}, {-3, 9}, {-6, 6}, {-6, 2}}, 2.4F);
      return s.fill({{-6, -3}, {-2, 3}, {-8, 3}});
    case Icon::shield:
      s.fill({{0, -10}, {8, -7}, {7, 3}, {0, 10}, {-7, 3}, {-8, -7}});
      s.dark().line({{0, -6}, {0, 6}});
      return s.dark().line({{-4, -2}, {4, -2}});
    case Icon::chevrons:
      for (const float x : {-9.0F, -3.0F, 3.0F}) s.line({{x, -7}, {x + 6, 0}, {x, 7}}, 2.4F);
      return;
    case Icon::cross: s.line({{0, -9}, {0, 9}}, 5.5F); return s.line({{-9, 0}, {9, 0}}, 5.5F);
    case Icon::home:
      s.fill({{0, -10}, {10, 0}, {-10, 0}});
      s.line({{0, 0}, {0, 9}}, 13);
      return s.dark().line({{0, 2}, {0, 9}}, 4);
    case Icon::boot:
      s.fill({{-7, -9}, {1, -9}, {1, 8}, {-7, 8}});
      return s.fill({{0, 0}, {8, 4}, {9, 8}, {0, 8}});
    case Icon::fang:
      s.line({{-9, -7}, {9, -7}}, 3);
      s.fill({{-8, -6}, {-2, -6}, {-4, 10}});
      return s.fill({{2, -6}, {8, -6}, {4, 10}});
    case Icon::wand:
      s.line({{-9, 9}, {2, -2}}, 2.4F);
      s.fill({{4, -11}, {6, -4}, {4, 3}, {2, -4}});
      return s.fill({{-3, -4}, {4, -6}, {11, -4}, {4, -2}});
    case Icon::staff: s.line({{-7, 10}, {1, -2}}, 2.4F); s.ring({3, -5}, 5); return s.disc({3, -5}, 2);
    case Icon::book:
      s.fill({{-10, -7}, {-1, -5}, {-1, 8}, {-10, 6}});
      return s.fill({{1, -5}, {10, -7}, {10, 6}, {1, 8}});
    case Icon::orb: s.disc({0, -2}, 7); return s.fill({{-3, 6}, {3, 6}, {7, 10}, {-7, 10}});
    case Icon::mail:
      s.fill({{-5, -8}, {5, -8}, {10, -4}, {8, 0}, {-8, 0}, {-10, -4}});
      s.line({{0, -1}, {0, 9}}, 11);
      return s.dark().disc({0, -8}, 3);
    case Icon::cloak:
      s.disc({0, -6}, 4);
      s.fill({{-4, -4}, {4, -4}, {9, 9}, {-9, 9}});
      return s.dark().fill({{0, -2}, {2, 9}, {-2, 9}});
    case Icon::heart:
      s.disc({-4.2F, -3}, 5);
      s.disc({4.2F, -3}, 5);
      return s.fill({{-8.4F, 0}, {8.4F, 0}, {0, 9}});
    case Icon::coin: s.disc({0, 0}, 9); return s.dark().fill({{0, -5}, {3.5F, 0}, {0, 5}, {-3.5F, 0}});
    case Icon::skull:
      s.disc({0, -2}, 8);
      s.line({{0, 2}, {0, 10}}, 9);
      s.dark().disc({-3.4F, -1}, 2.4F);
      return s.dark().disc({3.4F, -1}, 2.4F);
    case Icon::tower:
      s.fill({{-4, -3}, {4, -3}, {6, 10}, {-6, 10}});
      s.line({{-7, -4}, {7, -4}}, 4);
      for (const float x : {-5.5F, 0.0F, 5.5F}) s.line({{x, -10}, {x, -5}}, 3);
      return;
    case Icon::lock: s.ring({0, -3}, 5); return s.line({{0, -2}, {0, 9}}, 15);
    case Icon::eye:
      s.fill({{-10, 0}, {-4, -6}, {4, -6}, {10, 0}, {4, 6}, {-4, 6}});
      return s.dark().disc({0, 0}, 3.5F);
    case Icon::warning:
      s.fill({{0, -10}, {10, 8}, {-10, 8}});
      s.dark().line({{0, -4}, {0, 2}}, 2.4F);
      return s.dark().disc({0, 5}, 1.4F);
    case Icon::comet:
      s.disc({4, -4}, 4.5F);
      s.line({{-1, 1}, {-8.5F, 8.5F}});
      s.line({{-3, -3.5F}, {-8, 1.5F}});
      return s.line({{3.5F, 3}, {-1.5F, 8}});
    case Icon::stake:
      s.line({{0, -9}, {0, 2.5F}});
      s.line({{-5, -2}, {0, 3}, {5, -2}});
      return s.line({{-8.5F, 7}, {8.5F, 7}});
    case Icon::drop: s.disc({0, 3.5F}, 6.5F); return s.fill({{0, -10}, {5.7F, 0.4F}, {-5.7F, 0.4F}});
    case Icon::bolt: s.fill({{3, -11}, {1, 2}, {-7, 2}}); return s.fill({{-1, -2}, {7, -2}, {-3, 11}});
    case Icon::fist:
      for (const float x : {-6.0F, -2.0F, 2.0F, 6.0F}) s.line({{x, -9 + std::abs(x) / 4}, {x, -1}}, 3.2F);
      s.fill({{-7.6F, -2}, {7.6F, -2}, {7.6F, 3}, {4, 10}, {-4, 10}, {-7.6F, 4}});
      return s.dark().line({{-8, -1}, {1, -1}, {1, 2}, {-3, 3}}, 1.2F);
    case Icon::swirl:
      return s.line({{1, 1}, {-1, 2}, {-3, 0}, {-2, -3}, {2, -4}, {5, -1}, {5, 3}, {1, 7}, {-4, 6.5F}, {-8, 2}, {-8, -3},
                     {-4, -8}, {2, -9}, {8, -7}}, 2.2F);
    case Icon::gear:
      for (const glm::vec2 end : {glm::vec2(10, 0), glm::vec2(7, 7), glm::vec2(0, 10), glm::vec2(-7, 7)})
        s.line({-end, end}, 4);
      s.disc({0, 0}, 7);
      return s.dark().disc({0, 0}, 3.2F);
    case Icon::hourglass:
      s.fill({{-6, -8}, {6, -8}, {0, 1}});
      s.fill({{0, -1}, {6, 8}, {-6, 8}});
      s.line({{-8, -9}, {8, -9}});
      return s.line({{-8, 9}, {8, 9}});
    case Icon::mute:
      s.fill({{-10, -3}, {-1, -9}, {-1, 9}, {-10, 3}});
      s.line({{2, -4}, {10, 4}});
      return s.line({{2, 4}, {10, -4}});
    case Icon::star:
      s.fill({{0, -10}, {6, 9}, {-3.7F, 2}});
      s.fill({{0, -10}, {3.7F, 2}, {-6, 9}});
      return s.fill({{-10, -3}, {10, -3}, {0, 4.5F}});
    case Icon::leaf:
      s.fill({{9, -9}, {8, 1}, {3, 6}, {-5, 5}, {-6, -3}, {-1, -8}});
      s.line({{-4, 4}, {-9, 9}});
      return s.dark().line({{-4, 4}, {4, -4}}, 1.3F);
    case Icon::potion:
      s.disc({0, 3.5F}, 6.8F);
      s.line({{0, -8}, {0, 0}}, 4.5F);
      s.line({{-4, -9}, {4, -9}});
      return s.dark().line({{-4.5F, 2}, {4.5F, 2}}, 1.4F);
    case Icon::bomb:
      s.disc({-2, 3}, 7.3F);
      s.line({{0, 0}, {4, -5}}, 4.5F);
      s.line({{3, -4}, {6, -8}, {8, -8}}, 1.4F);
      return s.disc({8.5F, -8}, 2);
    case Icon::hammer: s.line({{-9, 9}, {3, -3}}, 2.6F); return s.line({{-2, -8}, {8, 2}}, 7);
    case Icon::target: s.ring({0, 0}, 7); s.rays(4, 4.5F, 11); return s.disc({0, 0}, 1.8F);
    case Icon::thorns:
      s.line({{-9, 9}, {-2, 3}, {2, -3}, {9, -9}}, 2.6F);
      s.fill({{-7, 7}, {-8, -1}, {-3, 4}});
      s.fill({{-3, 4}, {0, 0}, {5, 7}});
      s.fill({{0, 0}, {-3, -8}, {3, -4}});
      return s.fill({{3, -4}, {7, -7}, {9, 1}});
    case Icon::flag: s.line({{-6, -10}, {-6, 10}}); return s.fill({{-6, -10}, {9, -4}, {-6, 2}});
  }
}
// clang-format on

/// Its own shapes, else the icon that it names, else `usual`.
void draw_own_icon(const Canvas& canvas, const sim::Icon& own, Icon usual, glm::vec2 centre, float radius,
                   Colour colour) {
  if (own.shapes.empty() || own.named)
    draw_icon(canvas, own.named ? static_cast<Icon>(*own.named) : usual, centre, radius, colour);
  for (const std::vector<Vec2>& shape : own.shapes) {
    std::vector<glm::vec2> points;
    points.reserve(shape.size());
    float area = 0;
    for (const Vec2 point : shape)
      points.push_back(glm::vec2(point.x.raw, -point.y.raw) / (10.0F * Fixed::one));
    for (std::size_t index = 0; index < points.size(); ++index) {
      const glm::vec2 next = points[(index + 1) % points.size()];
      area += points[index].x * next.y - next.x * points[index].y;
    }
    if (area < 0) std::ranges::reverse(points);  // a file may list them either way round
    for (glm::vec2& point : points) point = centre + point * radius;
    points.size() == 2 ? canvas.line(points, colour, radius / 5) : canvas.polygon(points, colour);
  }
}

Colour own_colour_or(const sim::Icon& own, Colour usual) {
  return own.colour ? opaque(scene::from_rgb(*own.colour)) : usual;
}

Icon usual_icon_of(const sim::StatusRules& status) {
  using enum sim::Condition;
  if (status.stops()) return Icon::star;
  if (status.has(rooted)) return Icon::thorns;
  if (status.has(silenced)) return Icon::mute;
  if (status.has(hidden)) return Icon::cloak;
  if (status.has(unstoppable)) return Icon::fist;
  return status.duration ? Icon::hourglass : Icon::orb;
}

Icon emblem_of(scene::Model model) {
  using enum scene::Model;
  switch (model) {
    case knight: return Icon::shield;
    case ranger: return Icon::bow;
    case mage: return Icon::flame;
    case rogue: return Icon::dagger;
    case cleric: return Icon::sun;
    case brute: return Icon::hammer;
    case gunner: return Icon::target;
    case witch: return Icon::potion;
    case monk: return Icon::fist;
    case tinker:
    case turret: return Icon::gear;
    case tower:
    case core: return Icon::tower;
    case wolf:
    case golem:
    case dragon: return Icon::fang;
    default: return Icon::sword;
  }
}

struct ItemLook {
  Icon icon;
  Colour colour;
};

ItemLook look_of(const sim::ItemRules& item) {
  using enum sim::Stat;
  const auto has = [&](sim::Stat stat) { return item.stats[stat] > 0; };
  const bool is_costly = item.price >= 1500;
  const Colour weapon = is_costly ? Colour(1, 0.5F, 0.4F, 1) : Colour(0.95F, 0.78F, 0.68F, 1);
  const Colour magic = is_costly ? Colour(0.8F, 0.55F, 1, 1) : Colour(0.7F, 0.72F, 1, 1);
  const Colour guard{0.5F, 0.85F, 0.75F, 1};
  if (has(speed_pct)) return {Icon::boot, {0.9F, 0.8F, 0.45F, 1}};
  if (has(lifesteal_pct)) return {Icon::fang, weapon};
  if (has(attack_speed_pct)) return {is_costly ? Icon::bow : Icon::dagger, weapon};
  if (has(attack)) return {Icon::sword, weapon};
  if (has(power) && has(cooldown_pct)) return {Icon::book, magic};
  if (has(power)) return {has(health) ? Icon::orb : (is_costly ? Icon::staff : Icon::wand), magic};
  if (has(armor)) return {has(resist) ? Icon::shield : Icon::mail, guard};
  return {has(resist) ? Icon::cloak : Icon::heart, guard};
}

}  // namespace

void draw_icon(const Canvas& canvas, Icon icon, glm::vec2 centre, float radius, Colour colour) {
  sketch({canvas, centre, radius / 10, colour}, icon);
}

Icon icon_of(const sim::SkillRules& skill) {
  if (skill.icon.named) return static_cast<Icon>(*skill.icon.named);
  const sim::AreaRules area = skill.areas.empty() ? sim::AreaRules{} : skill.areas.front();
  const bool is_cone = area.arc_steps < Angle::per_turn;
  if (skill.dash > Fixed{}) return Icon::chevrons;
  if (skill.blink > Fixed{}) return Icon::moon;
  if (area.heal.base > 0) return Icon::cross;
  switch (static_cast<scene::Look>(skill.look)) {
    case scene::Look::steel: return is_cone ? Icon::fan : Icon::sword;
    case scene::Look::arrow: return skill.areas.empty() ? Icon::arrow : Icon::arrows;
    case scene::Look::fire: return is_cone ? Icon::cone : Icon::flame;
    case scene::Look::frost: return Icon::snowflake;
    case scene::Look::light: return is_cone ? Icon::waves : Icon::sun;
    case scene::Look::shadow: return Icon::skull;
    case scene::Look::hook: return Icon::hook;
    case scene::Look::stone: return Icon::shield;
    case scene::Look::poison: return Icon::drop;
    case scene::Look::wind: return Icon::swirl;
    case scene::Look::spark: return Icon::bolt;
    default: return Icon::orb;
  }
}

Colour colour_of(const sim::SkillRules& skill) {
  static constexpr auto by_look = std::to_array<glm::vec3>({{0.5, 0.85, 1},
                                                            {0.82, 0.87, 0.95},
                                                            {0.65, 0.92, 0.5},
                                                            {1, 0.58, 0.25},
                                                            {0.6, 0.9, 1},
                                                            {1, 0.92, 0.55},
                                                            {0.78, 0.58, 1},
                                                            {0.95, 0.7, 0.5},
                                                            {0.82, 0.76, 0.62},
                                                            {0.65, 0.92, 0.3},
                                                            {0.7, 1, 0.88},
                                                            {0.5, 0.92, 1}});
  return own_colour_or(skill.icon, opaque(by_look[skill.look % by_look.size()]));
}

Colour colour_of(const sim::StatusRules& status) {
  return own_colour_or(status.icon, status.hinders() ? palette::gold : palette::text);
}

void draw_skill_icon(const Canvas& canvas, const sim::SkillRules& skill, glm::vec2 centre, float radius,
                     Colour colour) {
  draw_own_icon(canvas, skill.icon, icon_of(skill), centre, radius, colour);
}

void draw_status_icon(const Canvas& canvas, const sim::StatusRules& status, glm::vec2 centre, float radius,
                      Colour colour) {
  draw_own_icon(canvas, status.icon, usual_icon_of(status), centre, radius, colour);
}

void draw_item(const Canvas& canvas, const sim::ItemRules& item, Rect tile, float opacity) {
  ItemLook look = look_of(item);
  look.colour = own_colour_or(item.icon, look.colour);
  canvas.box(tile, mixed(palette::dark, look.colour, 0.25F * opacity), 4);
  draw_own_icon(canvas, item.icon, look.icon, tile.centre(), tile.size.x * 0.36F,
                mixed(palette::tile, look.colour, opacity));
}

void draw_portrait(const Canvas& canvas, const sim::UnitRules& hero, glm::vec2 centre, float radius,
                   Colour colour) {
  canvas.disc(centre, radius, mixed(palette::dark, colour, 0.5F));
  canvas.ring(centre, radius, colour, 1.5F);
  draw_own_icon(canvas, hero.icon, emblem_of(static_cast<scene::Model>(hero.model)), centre, radius * 0.64F,
                own_colour_or(hero.icon, palette::text));
}

void draw_respawn_timer(const Canvas& canvas, glm::vec2 centre, float radius, float left_s) {
  canvas.disc(centre, radius, faded(palette::dark, 0.8F));
  canvas.text(centre, std::to_string(std::lround(std::ceil(left_s))), palette::bad,
              radius < 15 ? Font::small : Font::bold, Align::centre);
}

float draw_gold(const Canvas& canvas, glm::vec2 left, int amount, Colour colour, Font font) {
  draw_icon(canvas, Icon::coin, left + glm::vec2(6, 0), 6.5F, colour);
  return 15 + canvas.text(left + glm::vec2(15, 0), std::to_string(amount), colour, font);
}

}  // namespace forestep::ui
