#include "client/ui/hud/elements/hero_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "client/ui/hud/elements/elements.hpp"
#include "client/ui/hud/messages/rules_text.hpp"
#include "client/ui/icons.hpp"
#include "shared/sim/progress.hpp"

namespace forestep::ui {
namespace {

/// What the panel has only for the hero's own player.
struct PlayerInput {
  const HeroControls& controls;
  const KeyLabels& key_labels;
  std::vector<platform::Edge>& clicks;
};

class HeroPanel {
 public:
  HeroPanel(const Canvas& canvas, const MatchState& state, const PlayerInput* pressed, float bottom)
      : canvas_(canvas),
        state_(state),
        player_(pressed),
        plate_{{std::round(canvas.size().x / 2) - 300, bottom - watched_hero_panel_height}, {600, 98}} {}

  void draw() {
    canvas_.plate(plate_);
    canvas_.take_mouse("hero panel", plate_);
    draw_hero();
    draw_plain_button(protocol::attack_slot, Action::attack, Icon::sword, at(124, 34));
    for (int slot = 0; slot < protocol::skill_slots; ++slot)
      draw_skill(slot, at(190 + 68 * static_cast<float>(slot), 34));
    draw_plain_button(protocol::recall_slot, Action::recall, Icon::home, at(392, 34));
    draw_items();
    if (player_ != nullptr) draw_suggestion();
    draw_tooltip();
  }

 private:
  using Action = platform::Action;

  [[nodiscard]] glm::vec2 at(float x, float y) const { return plate_.corner + glm::vec2(x, y); }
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
    const glm::vec2 face = at(48, 46);
    draw_portrait(canvas_, state_.hero_rules(), face, 31,
                  vitals.dead ? palette::muted : team_colour(hero.team));
    canvas_.ring(face, 37, palette::tile, 4);
    canvas_.ring(
        face, 37, palette::experience, 4,
        hero.level == sim::max_level ? 1 : static_cast<float>(hero.experience) / static_cast<float>(needed));
    canvas_.disc(at(48, 82), 13, palette::dark);
    canvas_.ring(at(48, 82), 13, palette::experience, 1.5F);
    canvas_.text(at(48, 82), std::to_string(hero.level), palette::text, Font::bold, Align::centre);
    if (canvas_.is_hovered(square_around(face, 37)))
      tip_ = {state_.hero_rules().name,
              fmt::format("Level {}: {} of {} experience", hero.level, hero.experience, needed),
              stats_text(hero.stats, "")};

    const Rect health{at(100, 76), {316, 16}};
    draw_health(
        canvas_, health, vitals,
        mixed(vitals.health * 4 < vitals.max_health ? palette::bad : palette::own, palette::dark, 0.3F));
    canvas_.text(health.centre(), fmt::format("{} / {}", vitals.health, vitals.max_health), palette::text,
                 Font::small, Align::centre);
  }

  void draw_face(int slot, Icon icon, glm::vec2 centre, float radius, Colour colour, bool is_learnt) const {
    const view::OwnHeroPicture& own = state_.picture.own;
    const float left_s = own.cooldown_left_s[slot];
    const bool is_lit = is_learnt && !own.vitals.dead;
    const bool is_held = holds(slot);
    canvas_.disc(centre, radius,
                 is_lit ? mixed(palette::dark, colour, is_held ? 0.5F : 0.25F) : palette::dark);
    const float brightness = !is_lit ? 0.25F : (left_s > 0 && slot < protocol::skill_slots ? 0.35F : 1);
    draw_icon(canvas_, icon, centre, radius * 0.56F, mixed(palette::tile, colour, brightness));
    if (left_s > 0)
      canvas_.sweep(centre, radius, faded(palette::dark, 0.78F),
                    left_s / std::max(left_s, own.cooldown_s[slot]));
    canvas_.ring(centre, radius, is_lit && left_s <= 0 ? colour : palette::tile, is_held ? 4 : 2);
    if (left_s > 0 && slot < protocol::skill_slots)
      canvas_.text(centre,
                   left_s < 1 ? fmt::format("{:.1f}", std::ceil(left_s * 10) / 10)
                              : fmt::format("{:.0f}", std::ceil(left_s)),
                   palette::text, Font::large, Align::centre);
  }

  void draw_plain_button(int slot, Action action, Icon icon, glm::vec2 centre) {
    constexpr float radius = 21;
    draw_face(slot, icon, centre, radius, palette::text, true);
    canvas_.key_cap(centre + glm::vec2(0, 29), key_of(action));
    if (canvas_.is_clicked(square_around(centre, radius))) tap(action);
    if (player_ == nullptr || !canvas_.is_hovered(square_around(centre, radius))) return;
    if (slot == protocol::recall_slot) {
      tip_ = {"Recall", "Takes you to your fountain, unless you move or are hurt first."};
    } else {
      tip_ = {"Attack",
              fmt::format("Hold to keep attacking. {} prefers minions and towers.", key_of(Action::farm))};
    }
  }

  void draw_skill(int slot, glm::vec2 centre) {
    constexpr float radius = 27;
    const sim::SkillRules& skill = state_.hero_rules().skills[slot];
    const int rank = state_.hero().ranks[slot];
    draw_face(slot, icon_of(skill), centre, radius, colour_of(skill), rank > 0);
    canvas_.key_cap(centre + glm::vec2(-23, -20), key_of(action_of_skill(slot)));
    const int ranks = sim::max_rank(slot);
    const float pitch = 54.0F / static_cast<float>(ranks);
    for (int pip = 0; pip < ranks; ++pip)
      canvas_.box({centre + glm::vec2(-26 + pitch * static_cast<float>(pip), 32), {pitch - 2, 4}},
                  pip < rank ? palette::gold : faded(palette::muted, 0.35F));

    const Rect plus{centre + glm::vec2(-32, -68), {64, 32}};
    const bool can_learn = player_ != nullptr && sim::can_learn(state_.hero(), slot);
    if (can_learn) draw_plus(slot, plus);
    if (canvas_.is_clicked(square_around(centre, radius))) tap(action_of_skill(slot));
    const bool is_read_by_pad = holds(slot) && player_->key_labels.uses_pad && is_safe();
    if (!canvas_.is_hovered(square_around(centre, radius)) && !(can_learn && canvas_.is_hovered(plus)) &&
        !is_read_by_pad)
      return;
    tip_ = {fmt::format("{}  ({})", skill.name,
                        rank > 0 ? fmt::format("rank {} of {}", rank, ranks) : "not learnt"),
            skill.description,
            fmt::format("{}; every {:.1f} s", effects_text(skill, std::max(rank, 1), state_.hero().stats),
                        state_.picture.own.cooldown_s[slot])};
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
    draw_icon(canvas_, Icon::cross, plus.centre() - glm::vec2(0, 6), 6, palette::gold);
    const std::string keys = fmt::format("{}+{}", key_of(Action::learn), key_of(action_of_skill(slot)));
    canvas_.text(plus.centre() + glm::vec2(0, 7), canvas_.fitted(keys, Font::small, plus.size.x - 2),
                 palette::text, Font::small, Align::centre);
    if (!canvas_.is_clicked(plus)) return;
    player_->clicks.push_back({Action::learn, true});
    tap(action_of_skill(slot));
    player_->clicks.push_back({Action::learn, false});
  }

  void draw_items() {
    const sim::Hero& hero = state_.hero();
    for (std::size_t place = 0; place < sim::max_items; ++place) {
      const Rect tile{at(462, 6) + glm::vec2(place % 3, place / 3) * glm::vec2(36, 33), {31, 31}};
      canvas_.box(tile, palette::dark, 4);
      if (place >= hero.items.size()) continue;
      const sim::ItemRules& item = state_.rules.items[hero.items[place]];
      draw_item(canvas_, item, tile);
      if (canvas_.is_hovered(tile)) tip_ = {item.name, "", stats_text(item.stats, "+")};
    }
    draw_gold(canvas_, at(436, 84), hero.gold, palette::gold, Font::bold);
    if (player_ == nullptr) {
      canvas_.text(at(590, 84),
                   fmt::format("{} / {} / {}", hero.score.kills, hero.score.deaths, hero.score.assists),
                   palette::text, Font::small, Align::right);
      return;
    }
    const std::string key = key_of(Action::shop);
    const float key_width = canvas_.key_cap(at(594, 84), key, Align::right);
    if (key_width < 50)
      canvas_.text(at(589 - key_width, 84), "Shop", palette::text, Font::small, Align::right);
    if (canvas_.is_clicked({at(430, 0), {170, 98}})) tap(Action::shop);
  }

  void draw_suggestion() {
    const std::optional<std::uint8_t> index = sim::suggested_item(state_.hero(), state_.rules);
    if (!index) return;
    const sim::ItemRules& item = state_.rules.items[*index];
    const bool is_affordable = sim::can_buy(state_.hero(), *index, state_.rules);
    const Rect card{at(410, -44), {190, 40}};
    canvas_.plate(card, is_affordable ? 1 : 0.75F);
    canvas_.take_mouse("suggestion", card);
    if (is_affordable) canvas_.frame(card, palette::gold, 7, 2);
    draw_item(canvas_, item, {card.corner + 5.0F, {30, 30}}, is_affordable ? 1 : 0.5F);
    canvas_.text(card.corner + glm::vec2(42, 11), canvas_.fitted(item.name, Font::small, 142),
                 is_affordable ? palette::text : palette::muted);
    draw_gold(canvas_, card.corner + glm::vec2(42, 28), item.price,
              is_affordable ? palette::gold : palette::muted);
    if (is_affordable)
      canvas_.key_cap(card.corner + glm::vec2(184, 28), key_of(Action::quick_buy), Align::right);
    if (canvas_.is_hovered(card))
      tip_ = {item.name, "Next in the suggested build.", stats_text(item.stats, "+")};
    if (canvas_.is_clicked(card)) tap(Action::quick_buy);
  }

  void draw_tooltip() const {
    constexpr float width = 330;
    if (tip_.title.empty()) return;
    const auto height_of = [&](const std::string& text) {
      return text.empty() ? 0 : canvas_.measure(text, Font::small, width).y + 4;
    };
    const float height = 36 + height_of(tip_.text) + height_of(tip_.numbers);
    const glm::vec2 corner = at(100, -50 - height);
    canvas_.box({corner - glm::vec2(10, 0), {width + 20, height}}, faded(palette::dark, 0.95F), 7);
    canvas_.text(corner + glm::vec2(0, 17), tip_.title, palette::text, Font::bold);
    canvas_.paragraph(corner + glm::vec2(0, 31), tip_.text, palette::text, Font::small, width);
    canvas_.paragraph(corner + glm::vec2(0, 31 + height_of(tip_.text)), tip_.numbers, palette::gold,
                      Font::small, width);
  }

  struct Tooltip {
    std::string title;
    std::string text;
    std::string numbers;
  };

  const Canvas& canvas_;
  const MatchState& state_;
  const PlayerInput* player_;
  Rect plate_;
  Tooltip tip_;
};

}  // namespace

void draw_hero_panel(const Canvas& canvas, const MatchState& state, const HeroControls& controls,
                     const KeyLabels& key_labels, std::vector<platform::Edge>& clicks) {
  const PlayerInput pressed{controls, key_labels, clicks};
  HeroPanel(canvas, state, &pressed, canvas.size().y).draw();
}

void draw_watched_hero_panel(const Canvas& canvas, const MatchState& state, float bottom) {
  HeroPanel(canvas, state, nullptr, bottom).draw();
}

}  // namespace forestep::ui
