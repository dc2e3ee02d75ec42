#include "client/ui/hud/elements/hero_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "client/ui/hud/elements/elements.hpp"
#include "client/ui/hud/elements/hero_panel_layout.hpp"
#include "client/ui/hud/messages/rules_text.hpp"
#include "client/ui/icons.hpp"
#include "shared/sim/progress.hpp"
#include "shared/sim/statuses.hpp"

namespace forestep::ui {
namespace {

/// What the panel has only for the hero's own player.
struct PlayerInput {
  const HeroControls& controls;
  const KeyLabels& key_labels;
  std::optional<std::uint8_t> suggestion;
  std::vector<platform::Edge>& clicks;
};

constexpr float button_y = 34;

std::string seconds_left_text(float left_s) {
  return left_s < 1 ? fmt::format("{:.1f}", std::ceil(left_s * 10) / 10)
                    : fmt::format("{:.0f}", std::ceil(left_s));
}

/// Null unless the unit has it; unlike sim::find_status, also with no stack.
const sim::Status* held_status(const sim::Mover& mover, std::uint8_t type) {
  const sim::Status* const status = std::ranges::find(mover.statuses, type, &sim::Status::type);
  return status != mover.statuses.end() ? status : nullptr;
}

class HeroPanel {
 public:
  HeroPanel(const Canvas& canvas, const MatchState& state, const PlayerInput* pressed, float bottom)
      : canvas_(canvas),
        state_(state),
        player_(pressed),
        layout_(canvas, bottom, pressed != nullptr),
        plate_(layout_.plate) {}

  float draw() {
    canvas_.plate(plate_);
    canvas_.take_mouse("hero panel", plate_);
    draw_hero();
    draw_passive();
    const bool by_mouse = player_ != nullptr && player_->key_labels.by_mouse();
    draw_plain_button(protocol::attack_slot, by_mouse ? Action::attack_move : Action::attack, Icon::sword);
    for (int slot = 0; slot < protocol::skill_slots; ++slot) draw_skill(slot);
    draw_extra(protocol::spell_slot);
    draw_extra(protocol::item_slot);
    draw_plain_button(protocol::recall_slot, Action::recall, Icon::home);
    draw_items();
    if (player_ != nullptr) draw_suggestion();
    return draw_tooltip();
  }

 private:
  using Action = platform::Action;

  [[nodiscard]] glm::vec2 at(float x, float y) const { return plate_.corner + glm::vec2(x, y); }
  /// As in a plate of the full width, but from its right.
  [[nodiscard]] glm::vec2 right_at(float x, float y) const { return at(x + plate_.size.x - 600, y); }
  [[nodiscard]] std::string key_of(Action action) const {
    return player_ != nullptr ? player_->key_labels(action) : "";
  }
  [[nodiscard]] bool holds(int slot) const { return player_ != nullptr && player_->controls.holds(slot); }
  void tap(Action action) const {
    if (player_ != nullptr) player_->clicks.insert(player_->clicks.end(), {{action, true}, {action, false}});
  }

  void draw_hero() {
    const sim::Hero& hero = state_.hero();
    const view::Vitals& vitals = state_.picture.own.vitals;
    const int needed = sim::experience_needed(hero.level);
    const glm::vec2 face = at(46, 44);
    draw_portrait(canvas_, state_.hero_rules(), face, 31,
                  vitals.dead ? palette::muted : team_colour(hero.team));
    canvas_.ring(face, 37, palette::tile, 4);
    canvas_.ring(
        face, 37, palette::experience, 4,
        hero.level == sim::max_level ? 1 : static_cast<float>(hero.experience) / static_cast<float>(needed));
    canvas_.disc(at(46, 82), 13, palette::dark);
    canvas_.ring(at(46, 82), 13, palette::experience, 1.5F);
    canvas_.text(at(46, 82), std::to_string(hero.level), palette::text, Font::bold, Align::centre);
    if (canvas_.is_hovered(square_around(face, 37)))
      tip_ = {state_.hero_rules().name,
              fmt::format("Level {}: {} of {} experience", hero.level, hero.experience, needed),
              stats_text(hero.stats, "")};

    const Rect health{at(92, 77), {plate_.size.x - 272, 16}};
    draw_health(
        canvas_, health, vitals,
        mixed(vitals.health * 4 < vitals.max_health ? palette::bad : palette::own, palette::dark, 0.3F));
    canvas_.text(health.centre(), fmt::format("{} / {}", vitals.health, vitals.max_health), palette::text,
                 Font::small, Align::centre);
  }

  [[nodiscard]] glm::vec2 centre_of(int slot) const { return layout_.button(slot).centre; }
  [[nodiscard]] float radius_of(int slot) const { return layout_.button(slot).radius; }
  [[nodiscard]] Rect square_of(int slot) const { return square_around(centre_of(slot), radius_of(slot)); }
  [[nodiscard]] bool is_read_by_pad(bool is_held) const {
    return is_held && (player_->key_labels.uses_pad || layout_.by_touch) && is_safe();
  }

  void draw_count(glm::vec2 centre, int count, Colour colour) const {
    canvas_.disc(centre, 9, palette::dark);
    canvas_.ring(centre, 9, colour, 1.5F);
    canvas_.text(centre, std::to_string(count), palette::text, Font::small, Align::centre);
  }

  void draw_passive() {
    constexpr float radius = 15;
    const std::optional<std::uint8_t> type = state_.hero_rules().passive;
    if (!type) return;
    const sim::StatusRules& passive = state_.rules.statuses[*type];
    const sim::Mover& mover = mover_of(state_);
    const sim::Status* const status = held_status(mover, *type);
    const glm::vec2 centre = at(105, button_y);
    const Rect tile = square_around(centre, radius);
    canvas_.box(tile, mixed(palette::dark, colour_of(passive), 0.25F), 7);
    draw_status_icon(canvas_, passive, centre, radius * 0.66F, colour_of(passive));
    if (status != nullptr && status->ready_at > mover.now) {
      canvas_.box(tile, faded(palette::dark, 0.7F), 7);
      canvas_.text(centre, seconds_left_text(presentation::in_seconds(status->ready_at - mover.now)),
                   palette::text, Font::small, Align::centre);
    }
    if (const int stacks = passive_stacks(*type); stacks > 0)
      draw_count(centre + glm::vec2(0, radius + 8), stacks, colour_of(passive));
    if (canvas_.is_hovered(tile) || is_read_by_pad(player_ != nullptr && player_->controls.is_learning()))
      tip_ = {passive.name + "  (passive)", passive.description};
  }

  /// Its own, or those of what it gives its bearer.
  [[nodiscard]] int passive_stacks(std::uint8_t type) const {
    std::vector<std::uint8_t> counted{type};
    for (const sim::Trigger& trigger : state_.rules.statuses[type].triggers) {
      const std::optional<sim::Effects>& self = state_.rules.skills[trigger.skill].self;
      if (self && self->gives) counted.push_back(self->gives->status);
    }
    for (const std::uint8_t each : counted) {
      const sim::Status* const status = sim::find_status(mover_of(state_), each);
      if (status != nullptr && state_.rules.statuses[each].max_stacks > 1) return status->stacks;
    }
    return 0;
  }

  /// `draw_its_icon` is given a colour.
  void draw_face(int slot, Colour colour, bool is_learnt, const auto& draw_its_icon) const {
    const view::OwnHeroPicture& own = state_.picture.own;
    const glm::vec2 centre = centre_of(slot);
    const float radius = radius_of(slot);
    const float left_s = own.cooldown_left_s[slot];
    const bool is_counted = slot != protocol::attack_slot && slot != protocol::recall_slot;
    const bool is_lit = is_learnt && !own.vitals.dead;
    const bool is_hindered = is_lit && !hindrance_of(state_, slot).empty();
    const bool is_held = holds(slot);
    canvas_.disc(centre, radius,
                 is_lit ? mixed(palette::dark, colour, is_held ? 0.5F : 0.25F) : palette::dark);
    const float brightness = !is_lit ? 0.25F : (is_hindered || (left_s > 0 && is_counted) ? 0.35F : 1);
    draw_its_icon(mixed(palette::tile, colour, brightness));
    if (left_s > 0)
      canvas_.sweep(centre, radius, faded(palette::dark, 0.78F),
                    left_s / std::max(left_s, own.cooldown_s[slot]));
    canvas_.ring(centre, radius, is_lit && left_s <= 0 && !is_hindered ? colour : palette::tile,
                 is_held ? 4 : 2);
    if (left_s > 0 && is_counted) {
      canvas_.text(centre, seconds_left_text(left_s), palette::text,
                   slot < protocol::skill_slots ? Font::large : Font::bold, Align::centre);
    } else if (is_hindered && hindrance_of(state_, slot) != no_charge) {
      draw_icon(canvas_, Icon::lock, centre, radius * 0.4F, palette::bad);
    }
    if (canvas_.is_clicked(square_of(slot))) tap(action_of_slot(slot));
    using Kind = platform::TouchZone::Kind;
    if (layout_.by_touch)
      canvas_.touch_zone(square_of(slot).inset(-4), is_counted ? Kind::aimed_button : Kind::button,
                         action_of_slot(slot));
  }

  void draw_plain_button(int slot, Action action, Icon icon) {
    draw_face(slot, palette::text, true, [&](Colour colour) {
      draw_icon(canvas_, icon, centre_of(slot), radius_of(slot) * 0.56F, colour);
    });
    canvas_.key_cap(centre_of(slot) + glm::vec2(0, 30), key_of(action));
    if (player_ == nullptr || !canvas_.is_hovered(square_of(slot))) return;
    if (slot == protocol::recall_slot) {
      tip_ = {"Recall", "Takes you to your fountain, unless you move or are hurt first."};
    } else if (action == Action::attack_move) {
      tip_ = {"Attack-move", "Walks to the pointer, and attacks the enemies that it meets."};
    } else {
      tip_ = {"Attack",
              fmt::format("Hold to keep attacking. {} prefers minions and towers.", key_of(Action::farm))};
    }
  }

  /// With its charges, or the time that is left for its second cast.
  void draw_cast(int slot, bool is_learnt) const {
    const sim::SkillRules& skill = skill_in(state_, slot);
    const sim::Mover& mover = mover_of(state_);
    const glm::vec2 centre = centre_of(slot);
    const float radius = radius_of(slot);
    const glm::vec2 badge = centre + radius * 0.72F;
    draw_face(slot, colour_of(skill), is_learnt,
              [&](Colour colour) { draw_skill_icon(canvas_, skill, centre, radius * 0.56F, colour); });

    if (const sim::Status* const lent = sim::status_in_slot(mover, slot, state_.rules)) {
      if (const std::optional<Ticks> whole = state_.rules.statuses[lent->type].duration) {
        const float left_s = presentation::in_seconds(lent->until - mover.now);
        canvas_.ring(centre, radius, palette::dark, 5);
        canvas_.ring(centre, radius, palette::gold, 4, left_s / presentation::in_seconds(*whole));
        canvas_.tag(centre + glm::vec2(0, radius - 8), fmt::format("{:.1f}", left_s), palette::gold);
        if (lent->stacks > 1)
          draw_count(centre + glm::vec2(0.72F, -0.72F) * radius, lent->stacks, palette::gold);
      }
    }
    if (!skill.spends || !is_learnt) return;
    const sim::Status* const charges = held_status(mover, *skill.spends);
    const sim::StatusRules& type = state_.rules.statuses[*skill.spends];
    const auto refill = std::ranges::find(type.triggers, sim::Moment::time, &sim::Trigger::on);
    const int count = charges != nullptr && charges->holds_at(mover.now) ? charges->stacks : 0;
    if (charges != nullptr && refill != type.triggers.end() && count < type.max_stacks)
      canvas_.ring(centre, radius, palette::text, 3,
                   presentation::in_seconds((mover.now - charges->since) % refill->interval) /
                       presentation::in_seconds(refill->interval));
    draw_count(badge, count, count > 0 ? colour_of(skill) : palette::bad);
  }

  void explain(int slot, const std::string& note, int rank) {
    const sim::SkillRules& skill = skill_in(state_, slot);
    const sim::Status* const lent = sim::status_in_slot(mover_of(state_), slot, state_.rules);
    const bool is_second = lent != nullptr && !state_.rules.statuses[lent->type].is_innate;
    std::string numbers = effects_text(skill, rank, state_.hero().stats, state_.rules);
    if (!is_second) {
      numbers += numbers.empty() ? "" : "; ";
      numbers += skill.spends
                     ? fmt::format("up to {} charges", state_.rules.statuses[*skill.spends].max_stacks)
                     : fmt::format("every {:.1f} s", state_.picture.own.cooldown_s[slot]);
    }
    tip_ = {fmt::format("{}  ({})", skill.name, is_second ? "second cast" : note), skill.description,
            numbers};
  }

  /// The spell, or the item that is used.
  void draw_extra(int slot) {
    const bool is_item = slot == protocol::item_slot;
    const bool is_empty = skill_in(state_, slot).name.empty();
    if (is_empty) {
      canvas_.ring(centre_of(slot), radius_of(slot), palette::tile, 2);
      if (is_item) draw_icon(canvas_, Icon::potion, centre_of(slot), 10, palette::tile);
    } else {
      draw_cast(slot, true);
      canvas_.key_cap(centre_of(slot) + glm::vec2(0, 30), key_of(action_of_slot(slot)));
    }
    if (!canvas_.is_hovered(square_of(slot)) && !is_read_by_pad(holds(slot))) return;
    if (!is_empty) explain(slot, is_item ? "item" : "spell", 1);
    if (is_empty && is_item) tip_ = {"No item to use", "An item that has a use goes here when you buy it."};
  }

  void draw_skill(int slot) {
    const glm::vec2 centre = centre_of(slot);
    const int rank = state_.hero().ranks[slot];
    draw_cast(slot, rank > 0);
    canvas_.key_cap(centre + glm::vec2(-19, -22), key_of(action_of_slot(slot)));
    const int ranks = sim::max_rank(slot);
    const float pitch = 48.0F / static_cast<float>(ranks);
    for (int pip = 0; pip < ranks; ++pip)
      canvas_.box(
          {centre + glm::vec2(-23 + pitch * static_cast<float>(pip), radius_of(slot) + 6), {pitch - 2, 4}},
          pip < rank ? palette::gold : faded(palette::muted, 0.35F));

    const Rect plus = layout_.plus(slot);
    const bool can_learn = player_ != nullptr && sim::can_learn(state_.hero(), slot);
    if (can_learn) draw_plus(slot, plus);
    if (canvas_.is_hovered(square_of(slot)) || (can_learn && canvas_.is_hovered(plus)) ||
        is_read_by_pad(holds(slot)))
      explain(slot, rank > 0 ? fmt::format("rank {} of {}", rank, ranks) : "not learnt", std::max(rank, 1));
  }

  /// With no enemy near, a tooltip covers nothing that matters.
  [[nodiscard]] bool is_safe() const {
    constexpr float near_m = 14;
    return find_target(state_, {.range_m = near_m}) == nullptr;
  }

  void draw_plus(int slot, Rect plus) {
    const float glow = player_->controls.is_learning()
                           ? 1
                           : 0.7F + 0.3F * std::sin(5 * presentation::in_seconds(state_.picture.age));
    canvas_.plate(plus);
    canvas_.frame(plus, faded(palette::gold, glow), 7, 2);
    canvas_.take_mouse(fmt::format("learn {}", slot).c_str(), plus);
    if (layout_.by_touch) {
      canvas_.touch_zone(plus, platform::TouchZone::Kind::mouse);
      draw_icon(canvas_, Icon::cross, plus.centre(), 12, palette::gold);
    } else {
      draw_icon(canvas_, Icon::cross, plus.centre() - glm::vec2(0, 6), 6, palette::gold);
      const std::string keys = fmt::format("{}+{}", key_of(Action::learn), key_of(action_of_slot(slot)));
      canvas_.text(plus.centre() + glm::vec2(0, 7), canvas_.fitted(keys, Font::small, plus.size.x - 2),
                   palette::text, Font::small, Align::centre);
    }
    if (!canvas_.is_clicked(plus)) return;
    player_->clicks.push_back({Action::learn, true});
    tap(action_of_slot(slot));
    player_->clicks.push_back({Action::learn, false});
  }

  void explain(const sim::ItemRules& item, std::string text) {
    for (const std::string& more : {passive_text(item, state_.rules), use_text(item, state_.rules)})
      text += (text.empty() || more.empty() ? "" : "\n") + more;
    tip_ = {item.name, text, stats_text(item.stats, "+")};
  }

  void draw_items() {
    const sim::Hero& hero = state_.hero();
    for (std::size_t place = 0; place < sim::max_items; ++place) {
      const Rect tile{right_at(493, 6) + glm::vec2(place % 3, place / 3) * glm::vec2(35, 33), {31, 31}};
      canvas_.box(tile, palette::dark, 4);
      if (place >= hero.items.size()) continue;
      const sim::ItemRules& item = state_.rules.items[hero.items[place]];
      draw_item(canvas_, item, tile);
      if (canvas_.is_hovered(tile)) explain(item, "");
    }
    draw_gold(canvas_, right_at(432, 85), hero.gold, palette::gold, Font::bold);
    if (player_ == nullptr) {
      canvas_.text(right_at(590, 84),
                   fmt::format("{} / {} / {}", hero.score.kills, hero.score.deaths, hero.score.assists),
                   palette::text, Font::small, Align::right);
      return;
    }
    const std::string key = key_of(Action::shop);
    const float key_width = canvas_.key_cap(right_at(594, 84), key, Align::right);
    if (key_width < 62)
      canvas_.text(right_at(589 - key_width, 84), "Shop", palette::text, Font::small, Align::right);
    if (canvas_.is_clicked({right_at(490, 0), {110, 98}})) tap(Action::shop);
  }

  void draw_suggestion() {
    const std::optional<std::uint8_t> index = player_->suggestion;
    if (!index) return;
    const sim::ItemRules& item = state_.rules.items[*index];
    const bool is_affordable = sim::can_buy(state_.hero(), *index, state_.rules);
    const Rect card = layout_.suggestion();
    canvas_.plate(card, is_affordable ? 1 : 0.75F);
    canvas_.take_mouse("suggestion", card);
    if (is_affordable) canvas_.frame(card, palette::gold, 7, 2);
    draw_item(canvas_, item, {card.corner + 5.0F, {30, 30}}, is_affordable ? 1 : 0.5F);
    canvas_.text(card.corner + glm::vec2(42, 11), canvas_.fitted(item.name, Font::small, 142),
                 is_affordable ? palette::text : palette::muted);
    draw_gold(canvas_, card.corner + glm::vec2(42, 28), sim::cost_of(state_.hero(), *index, state_.rules),
              is_affordable ? palette::gold : palette::muted);
    if (is_affordable)
      canvas_.key_cap(card.corner + glm::vec2(184, 28), key_of(Action::quick_buy), Align::right);
    if (canvas_.is_hovered(card) && !layout_.by_touch)
      explain(item, "Next in your build. Click to see it in the shop.");
    // It lies on the field, where a click may be meant for an enemy, but no finger's is.
    if (canvas_.is_clicked(card)) tap(layout_.by_touch && is_affordable ? Action::quick_buy : Action::shop);
  }

  /// Returns its top.
  float draw_tooltip() const {
    constexpr float width = 330;
    if (tip_.title.empty()) return layout_.suggestion().corner.y;
    const auto height_of = [&](const std::string& text) {
      return text.empty() ? 0 : canvas_.measure(text, Font::small, width).y + 4;
    };
    const float height = 36 + height_of(tip_.text) + height_of(tip_.numbers);
    const glm::vec2 corner = at(layout_.by_touch ? 30 : 100, -50 - height);
    canvas_.box({corner - glm::vec2(10, 0), {width + 20, height}}, faded(palette::dark, 0.95F), 7);
    canvas_.text(corner + glm::vec2(0, 17), tip_.title, palette::text, Font::bold);
    canvas_.paragraph(corner + glm::vec2(0, 31), tip_.text, palette::text, Font::small, width);
    canvas_.paragraph(corner + glm::vec2(0, 31 + height_of(tip_.text)), tip_.numbers, palette::gold,
                      Font::small, width);
    return corner.y;
  }

  struct Tooltip {
    std::string title;
    std::string text;
    std::string numbers;
  };

  const Canvas& canvas_;
  const MatchState& state_;
  const PlayerInput* player_;
  HeroPanelLayout layout_;
  Rect plate_;
  Tooltip tip_;
};

}  // namespace

float draw_hero_panel(const Canvas& canvas, const MatchState& state, const HeroControls& controls,
                      const KeyLabels& key_labels, std::optional<std::uint8_t> suggestion,
                      std::vector<platform::Edge>& clicks) {
  const PlayerInput pressed{controls, key_labels, suggestion, clicks};
  return HeroPanel(canvas, state, &pressed, canvas.size().y).draw();
}

glm::vec2 top_of_button(const Canvas& canvas, const MatchState& state, int slot) {
  const bool has_plus = slot < protocol::skill_slots && sim::can_learn(state.hero(), slot);
  const HeroPanelLayout layout(canvas, canvas.size().y, true);
  const auto [centre, radius] = layout.button(slot);
  if (has_plus) return {layout.plus(slot).centre().x, layout.plus(slot).corner.y};
  return centre - glm::vec2(0, radius);
}

glm::vec2 top_of_suggestion(const Canvas& canvas) {
  const Rect card = HeroPanelLayout(canvas, canvas.size().y, true).suggestion();
  return {card.centre().x, card.corner.y};
}

void draw_watched_hero_panel(const Canvas& canvas, const MatchState& state, float bottom) {
  HeroPanel(canvas, state, nullptr, bottom).draw();
}

}  // namespace forestep::ui
