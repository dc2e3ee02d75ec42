// The lobby's heroes and spells, and what is said of them.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "client/ui/icons.hpp"
#include "client/ui/menu/state.hpp"

namespace forestep::menu {
namespace {

constexpr std::size_t hero_columns = 5;
constexpr std::size_t hero_rows = 2;

/// A passive, a skill or a spell.
struct Ability {
  std::string name;
  std::string kind;
  std::string description;
  ui::Colour colour;
  ui::DrawIcon icon;
};

Ability ability_of(const sim::StatusRules& status, std::string kind) {
  return {status.name, std::move(kind), status.description, palette::experience,
          [&status](const ui::Canvas& canvas, glm::vec2 centre, float radius) {
            ui::draw_status_icon(canvas, status, centre, radius * 0.7F, ui::colour_of(status));
          }};
}

std::vector<Ability> abilities_of(const sim::UnitRules& hero, const sim::Rules& rules) {
  std::vector<Ability> abilities;
  if (hero.passive) abilities.push_back(ability_of(rules.statuses[*hero.passive], "Passive"));
  for (int slot = 0; slot < protocol::skill_slots; ++slot) {
    const sim::SkillRules& skill = hero.skills[slot];
    if (skill.name.empty()) continue;
    const bool is_ultimate = slot + 1 == protocol::skill_slots;
    abilities.push_back({skill.name, is_ultimate ? "Ultimate" : fmt::format("Skill {}", slot + 1),
                         skill.description, is_ultimate ? palette::warning : palette::accent,
                         [&skill](const ui::Canvas& canvas, glm::vec2 centre, float radius) {
                           ui::draw_skill_icon(canvas, skill, centre, radius * 0.7F, ui::colour_of(skill));
                         }});
  }
  return abilities;
}

/// Those of one role come together, and the roles in the order in which the map first names them.
std::vector<std::size_t> heroes_by_role(const std::vector<sim::UnitRules>& heroes) {
  std::vector<std::size_t> order(heroes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t hero) {
    return std::ranges::find(heroes, heroes[hero].role, &sim::UnitRules::role);
  });
  return order;
}

class HeroChoice {
 public:
  HeroChoice(Page& page, State& state, const Lobby& lobby)
      : page_(page), state_(state), lobby_(lobby), rules_(*lobby.rules) {}

  void build(Rect room) {
    is_roomy_ = room.size.y >= 480 && room.size.x >= 700;
    add_cards(room);
    if (!rules_.spells.empty()) add_spells(room.take_bottom(is_roomy_ ? 50 : 44, gap()));
    add_hero(room, rules_.heroes[in_focus("hero", rules_.heroes.size()).value_or(lobby_.your_hero)]);
  }

 private:
  [[nodiscard]] float gap() const { return is_roomy_ ? 8 : 6; }

  static std::string id_of(std::string_view kind, std::size_t index) {
    return fmt::format("{} {}", kind, index);
  }

  [[nodiscard]] std::optional<std::size_t> in_focus(std::string_view kind, std::size_t count) const {
    for (std::size_t index = 0; index < count; ++index) {
      if (state_.focus == id_of(kind, index)) return index;
    }
    return std::nullopt;
  }

  /// A callback that changes one part of the pick.
  [[nodiscard]] std::function<void()> picking(std::uint8_t protocol::Pick::*part, std::size_t index) const {
    session::LobbyChoices wishes = lobby_.wishes;
    wishes.ready = false;
    wishes.pick.*part = static_cast<std::uint8_t>(index);
    return state_.requesting(wishes);
  }

  /// With two heroes for each role, each column is a role.
  void add_cards(Rect& room) {
    const std::vector<std::size_t> order = heroes_by_role(rules_.heroes);
    const std::size_t rows = order.size() > hero_columns ? hero_rows : 1;
    const std::size_t per_page = rows * hero_columns;
    const std::size_t pages = (order.size() + per_page - 1) / per_page;
    const float height = is_roomy_ ? 50 : 40;
    Rect grid = room.take_top((height + 4) * static_cast<float>(rows) - 4, gap());
    if (pages > 1) {
      page_.button(grid.take_right(40, 4), "→",
                   [&state = state_, pages] { state.list_page = ui::cycled(state.list_page, 1, pages); });
    }
    const std::size_t first = state_.list_page % pages * per_page;
    for (std::size_t place = 0; place < std::min(per_page, order.size() - first); ++place) {
      const std::size_t index = order[first + place];
      const sim::UnitRules& hero = rules_.heroes[index];
      Rect column = grid.column(place / rows, hero_columns, 4);
      column.take_top((height + 4) * static_cast<float>(place % rows), 0);
      page_.add({.box = column.take_top(height),
                 .id = id_of("hero", index),
                 .text = hero.name,
                 .detail = hero.role,
                 .font = is_roomy_ ? Font::large : Font::bold,
                 .colour = colour_of_team(lobby_.your_team),
                 .is_lit = index == lobby_.your_hero,
                 .icon = portrait_of(hero, lobby_.your_team),
                 .accept = picking(&protocol::Pick::hero, index)});
    }
    const bool shows_yours = page_.find(id_of("hero", lobby_.your_hero)) != nullptr;
    page_.first_focus = id_of("hero", shows_yours ? lobby_.your_hero : order[first]);
  }

  void add_spells(Rect box) {
    const std::size_t count = rules_.spells.size();
    page_.add({WidgetKind::panel, box});
    Rect room = box.inset(5);
    page_.label(room.take_left(46, 2), {"Spell", Font::bold, palette::muted}, ui::Align::centre);
    const Rect buttons = room.take_left(
        std::min(room.size.x * 0.62F, (is_roomy_ ? 124 : 112) * static_cast<float>(count)), 10);
    for (std::size_t index = 0; index < count; ++index) {
      const Ability spell = ability_of(rules_.statuses[rules_.spells[index]], "");
      page_.add({.box = buttons.column(index, count, 4),
                 .id = id_of("spell", index),
                 .text = count <= 4 ? spell.name : "",
                 .is_lit = index == lobby_.your_spell,
                 .icon = spell.icon,
                 .accept = picking(&protocol::Pick::spell, index)});
    }
    const std::size_t shown = in_focus("spell", count).value_or(lobby_.your_spell);
    const sim::StatusRules& spell = rules_.statuses[rules_.spells[shown]];
    page_.write(WidgetKind::caption, room,
                {{fmt::format("{}: {}", spell.name, spell.description), Font::small}});
  }

  void add_hero(Rect room, const sim::UnitRules& hero) {
    page_.add({.kind = WidgetKind::portrait,
               .box = room.take_left(is_roomy_ ? 220 : 130, gap()),
               .colour = ui::opaque(scene::team_colours[lobby_.your_team]),
               .hero = &hero});
    page_.add({WidgetKind::panel, room});
    room = room.inset(is_roomy_ ? 12 : 8);
    const Font body = is_roomy_ ? Font::regular : Font::small;
    const std::string title = hero.role.empty() ? hero.name : fmt::format("{}  ·  {}", hero.name, hero.role);
    page_.label(room.take_top(is_roomy_ ? 28 : 18, 0), {title, is_roomy_ ? Font::title : Font::bold});
    page_.write(WidgetKind::text, room.take_top(is_roomy_ ? 36 : 28, 2),
                {{hero.description, body, palette::muted}});

    const std::vector<Ability> abilities = abilities_of(hero, rules_);
    if (abilities.empty()) return;
    const float height = room.size.y / static_cast<float>(abilities.size());
    if (height < 44) return add_ability_tabs(room, abilities);
    for (const Ability& ability : abilities) {
      Rect row = room.take_top(std::min(height, 70.0F), 0);
      page_.add({.kind = WidgetKind::icon,
                 .box = row.take_left(is_roomy_ ? 40 : 34, 10).take_top(42),
                 .icon = ability.icon});
      add_ability_text(row, ability, body);
    }
  }

  /// Where there is room to describe only one.
  void add_ability_tabs(Rect room, const std::vector<Ability>& abilities) {
    const Rect tabs = room.take_top(30, 5);
    const std::size_t shown = in_focus("ability", abilities.size()).value_or(0);
    for (std::size_t index = 0; index < abilities.size(); ++index) {
      page_.add({.box = tabs.column(index, abilities.size(), 4),
                 .id = id_of("ability", index),
                 .text = abilities[index].kind,
                 .font = Font::small,
                 .is_lit = index == shown,
                 .icon = abilities[index].icon});
    }
    add_ability_text(room, abilities[shown], Font::small);
  }

  void add_ability_text(Rect room, const Ability& ability, Font body) {
    page_.label(room.take_top(18, 0),
                {fmt::format("{}  ·  {}", ability.name, ability.kind), Font::bold, ability.colour});
    page_.write(WidgetKind::text, room, {{ability.description, body}});
  }

  Page& page_;
  State& state_;
  const Lobby& lobby_;
  const sim::Rules& rules_;
  bool is_roomy_ = false;
};

}  // namespace

ui::Colour colour_of_team(std::size_t team) {
  return ui::mixed(ui::opaque(scene::team_colours[team]), palette::text, 0.15F);
}

ui::DrawIcon portrait_of(const sim::UnitRules& hero, std::size_t team) {
  return [&hero, team](const ui::Canvas& canvas, glm::vec2 centre, float radius) {
    ui::draw_portrait(canvas, hero, centre, radius, colour_of_team(team));
  };
}

void add_hero_choice(Page& page, State& state, const Lobby& lobby, Rect room) {
  HeroChoice(page, state, lobby).build(room);
}

}  // namespace forestep::menu
